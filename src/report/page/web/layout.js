// Where the DAG's boxes go: in layers, with each box pulled towards its neighbours.
// A long edge gets a bend in each layer that it crosses, so that it passes between the boxes.
'use strict';

/**
 * @typedef {{from: number, to: number, kind: string, latency: number, label: string,
 *             isExtra: boolean, points: Object[]}} Link
 */

const BOX_HEIGHT = 26, BOX_GAP = 12, MOST_BENDS = 4000;
const KIND_RANK = ['data', 'memory', 'barrier', 'output', 'anti', 'cluster', 'weak', 'artificial'];

/**
 * One link for all the edges between two nodes. Hints are extra, and so is an edge that carries no
 * value and that a longer path implies.
 * @param {Object[]} nodes @return {Link[]}
 */
function findLinks(nodes) {
    const links = [], ancestors = [];
    nodes.forEach((node, to) => {
        const hard = node.preds.filter(isHard);
        const implied = hard.reduce((set, [from]) => set | ancestors[from], 0n);
        ancestors[to] = hard.reduce((set, [from]) => set | 1n << BigInt(from), implied);
        for (const from of new Set(node.preds.map(pred => pred[0]))) {
            const edges = node.preds.filter(pred => pred[0] === from)
                              .sort((a, b) => KIND_RANK.indexOf(a[1]) - KIND_RANK.indexOf(b[1]));
            const kind = edges[0][1];
            links.push({
                from,
                to,
                kind,
                latency: Math.max(...edges.map(edge => edge[2])),
                label: edges
                           .map(([, name, , register, why]) =>
                                    `${name} ${register}`.trim() + (why ? ` (${why})` : ''))
                           .join(', '),
                isExtra:
                    !isHard(edges[0]) || (kind !== 'data' && (implied >> BigInt(from) & 1n) > 0n),
            });
        }
    });
    return links;
}

/**
 * As high as its predecessors allow; but a node with none sits just above its first user.
 * @param {number} count @param {Link[]} links @return {number[]}
 */
function findLayers(count, links) {
    const layers = new Array(count).fill(0), lowest = [];
    for (const {from, to} of links)
        layers[to] = Math.max(layers[to], layers[from] + 1);
    for (const {from, to} of links)
        lowest[from] = Math.min(lowest[from] ?? Infinity, layers[to] - 1);
    return layers.map((layer, node) => layer || (lowest[node] ?? 0));
}

/**
 * Puts each point as near its wish as it can be without overlap: points that collide form a run,
 * which settles at the mean of their wishes.
 * @param {Object[]} row
 */
function spread(row) {
    const runs = [];
    let offset = 0;
    for (const point of row) {
        point.offset = offset + point.width / 2;
        offset += point.width + BOX_GAP;
        const run = {sum: point.wish - point.offset, points: [point]};
        for (let last;
             (last = runs.at(-1)) && last.sum / last.points.length > run.sum / run.points.length;) {
            run.sum += runs.pop().sum;
            run.points = last.points.concat(run.points);
        }
        runs.push(run);
    }
    for (const run of runs)
        for (const point of run.points)
            point.x = run.sum / run.points.length + point.offset;
}

/** @param {Object[][]} rows */
function untangle(rows) {
    const mean = (points, otherwise) =>
        points.length ? points.reduce((sum, point) => sum + point.x, 0) / points.length : otherwise;
    for (let sweep = 0; sweep < 14; sweep++)
        for (const row of sweep % 2 ? [...rows].reverse() : rows) {
            for (const point of row) {
                const pulls = sweep >= 8  ? point.above.concat(point.below)
                              : sweep % 2 ? point.below
                                          : point.above;
                point.wish = mean(pulls, point.above.length + point.below.length ? point.x : 0);
            }
            spread(row.sort((a, b) => a.wish - b.wish));
        }
}

/**
 * @param {Object[]} nodes @param {number[]} widths
 * @return {{boxes: Object[], links: Link[], width: number, height: number}}
 */
function layOut(nodes, widths) {
    const links = findLinks(nodes), main = links.filter(link => !link.isExtra);
    const layers = findLayers(nodes.length, main), rows = [];
    const addPoint = (layer, width) => {
        const point = {x: 0, layer, width, above: [], below: []};
        (rows[layer] ??= []).push(point);
        return point;
    };
    const boxes = layers.map((layer, node) => addPoint(layer, widths[node]));
    for (const link of links)
        link.points = [boxes[link.from], boxes[link.to]];

    let bendsLeft = MOST_BENDS;
    const span = link => layers[link.to] - layers[link.from];
    for (const link of main.sort((a, b) => span(a) - span(b))) {
        if ((bendsLeft -= span(link) - 1) < 0 && span(link) > 1)
            break;
        for (let layer = layers[link.from] + 1; layer < layers[link.to]; layer++)
            link.points.splice(-1, 0, addPoint(layer, -4));
        link.points.slice(1).forEach((point, i) => {
            point.above.push(link.points[i]);
            link.points[i].below.push(point);
        });
    }
    untangle(rows);

    const points = rows.flat();
    const left = Math.min(...points.map(point => point.x - point.width / 2)) - BOX_GAP;
    const width = Math.max(...points.map(point => point.x + point.width / 2)) + BOX_GAP - left;
    // A wide graph has slanting edges, which need more room between the layers.
    const pitch = Math.max(52, Math.min(width / rows.length, 96));
    for (const point of points)
        [point.x, point.y] = [point.x - left, point.layer * pitch + BOX_HEIGHT];
    return {boxes, links, width, height: (rows.length - 1) * pitch + 2 * BOX_HEIGHT};
}
