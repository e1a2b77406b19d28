// The chart of units by cycle: a lane for each issue slot, and for each unit that is in use.
'use strict';

const LANE_HEIGHT = 20, AXIS_HEIGHT = 18, MOST_CYCLES_DRAWN = 5000;

/** Deals spans to as few lanes as hold them. @param {Object[]} spans @return {Object[][]} */
function dealToLanes(spans) {
    const lanes = [];
    for (const span of spans.sort((a, b) => a.begin - b.begin)) {
        const lane = lanes.find(taken => taken.at(-1).end <= span.begin);
        lane ? lane.push(span) : lanes.push([span]);
    }
    return lanes;
}

/**
 * @param {Detail} detail @param {number[]} order @param {number[]} issue
 * @return {{name: string, spans: Object[]}[]}
 */
function findLanes({model, nodes}, order, issue) {
    const issued = [], held = model.resources.map(() => []);
    order.forEach((node, i) => {
        issued.push({node, begin: issue[i], end: issue[i] + 1});
        for (const [resource, begin, end] of nodes[node].units)
            held[resource].push({node, begin: issue[i] + begin, end: issue[i] + end});
    });
    const named = (name, spans, isNumbered) => dealToLanes(spans).map(
        (lane, i) => ({name: isNumbered ? `${name} ${i}` : name, spans: lane}));
    return [
        ...named('issue', issued, model.width > 1),
        ...model.resources.flatMap(({name, units}, resource) =>
                                       named(name, held[resource], units > 1))
    ];
}

class ChartPanel {
    constructor() {
        this.frame = html('div', {class: 'scroll', tabindex: 0});
        this.element =
            panel('chart',
                  ['Units by cycle', html('span', {class: 'options'}, 'hatched: nothing issues')],
                  this.frame);
    }

    /**
     * @param {Detail} detail @param {number[]} order @param {{issue: number[], length: number}}
     *     timing
     */
    draw(detail, order, {issue, length}) {
        const lanes = findLanes(detail, order, issue), busy = new Set(issue);
        const cycles = Math.min(MOST_CYCLES_DRAWN,
                                Math.max(length, ...lanes.map(lane => lane.spans.at(-1).end)));
        const step = cycles > 40 ? 28 : 36, height = AXIS_HEIGHT + lanes.length * LANE_HEIGHT;
        const columns = Array.from(
            {length: cycles},
            (_, cycle) => [svg('rect', {
                               class: busy.has(cycle) ? 'cycle' : 'cycle empty',
                               x: cycle * step,
                               y: AXIS_HEIGHT,
                               width: step,
                               height: height - AXIS_HEIGHT
                           }),
                           svg('text', {class: 'axis', x: (cycle + 0.5) * step, y: 12}, cycle)]);
        this.bars = lanes.flatMap(
            (lane, row) => lane.spans.map(
                ({node, begin, end}) => svg('g', {
                    class: 'box',
                    'data-node': node,
                    transform:
                        `translate(${begin * step + 1.5},${AXIS_HEIGHT + row * LANE_HEIGHT + 1.5})`
                },
                                            svg('rect', {
                                                width: (end - begin) * step - 3,
                                                height: LANE_HEIGHT - 3,
                                                rx: 3
                                            }),
                                            svg('text',
                                                {x: step / 2 - 1.5, y: 13, 'text-anchor': 'middle'},
                                                node))));
        const hatching =
            svg('pattern', {id: 'hatching', width: 6, height: 6, patternUnits: 'userSpaceOnUse'},
                svg('path', {d: 'M0,6L6,0'}));
        this.frame.replaceChildren(html('div', {class: 'lanes'},
                                        html('div', {class: 'axis'}, 'cycle'),
                                        lanes.map(lane => html('div', {}, lane.name))),
                                   svg('svg', {
                                       width: cycles * step + 1,
                                       height: height + 1,
                                       role: 'img',
                                       'aria-label': 'Units by cycle'
                                   },
                                       hatching, columns, this.bars));
    }

    /** Nodes that are not placed yet are only outlined. @param {string[]} states by node */
    show(states) {
        for (const bar of this.bars) {
            const state = states[bar.dataset.node];
            bar.setAttribute('class',
                             `box ${state === 'picked' || state === 'placed' ? state : 'ghost'}`);
        }
        reveal(this.frame.querySelector('.picked'));
    }
}
