// The DAG. A node's state shows in its outline and its sign as well as its colour.
'use strict';

const STATE_SIGNS = {
    picked: '▶',
    placed: '✓',
    available: '●',
    pending: '◌',
    unreleased: ''
};

/** @param {Link} link @return {string} */
function linkPath({points}) {
    const first = points[0], last = points.at(-1), down = Math.sign(last.y - first.y);
    const half = BOX_HEIGHT / 2;
    if (!down) // a hint within one layer arches over it
        return `M${first.x},${first.y - half}q${(last.x - first.x) / 2},-24 ${last.x - first.x},0`;
    let path = `M${first.x},${first.y + down * half}`;
    for (let i = 1; i < points.length; i++) {
        const from = points[i - 1], to = points[i], middle = (from.y + to.y) / 2;
        // Edges from different sides arrive at different places.
        const x = to === last
                      ? to.x + Math.max(-1, Math.min(1, (from.x - to.x) / 90)) * to.width / 3
                      : to.x;
        path += `C${from.x},${middle} ${x},${middle - down * 4} ${x},${to.y - down * half}`;
        if (to !== last)
            path += `v${down * BOX_HEIGHT}`;
    }
    return path;
}

/** @param {Link} link @param {boolean} isCritical @return {SVGElement} */
function drawLink(link, isCritical) {
    const [from, next] = link.points;
    const classes = `link ${link.kind}${link.isExtra && !isCritical ? ' extra' : ''}${
        isCritical ? ' critical' : ''}`;
    return svg('g', {class: classes, 'data-from': link.from, 'data-to': link.to},
               svg('title', {},
                   `SU(${link.from}) → SU(${link.to}): ${link.label}; latency ${link.latency}`),
               svg('path', {d: linkPath(link), 'marker-end': 'url(#arrow)'}),
               link.latency > 0 && svg('text', {
                   x: from.x + (next.x - from.x) * 0.42 + 4,
                   y: from.y + (next.y - from.y) * 0.45 + 4
               },
                                       link.latency));
}

/** @return {HTMLElement} */
function dagLegend(withStates) {
    const line = (classes, name) =>
        html('span', {},
             svg('svg', {width: 24, height: 8},
                 svg('g', {class: `link ${classes}`}, svg('path', {d: 'M0,4h24'}))),
             ` ${name}`);
    const states = ['picked', 'placed', 'available', 'pending'].map(
        state => html('span', {class: `chip ${state}`}, `${STATE_SIGNS[state]} ${state}`));
    return html('p', {class: 'legend'}, withStates && states, line('data', 'data'),
                line('anti', 'anti, output'), line('memory', 'memory'),
                line('data critical', 'longest chain'));
}

class DagPanel {
    /** @param {Detail} detail @param {boolean} withStates */
    constructor({nodes, chain}, withStates) {
        const labels =
            nodes.map((node, id) => `${id} ${node.opcode.replace(/^Pseudo/, '').slice(0, 14)}`);
        const {boxes, links, width, height} =
            layOut(nodes, labels.map(label => 7.3 * label.length + 26));
        const nextInChain = new Map(chain.map((node, i) => [node, chain[i + 1]]));
        this.boxes = boxes.map(
            (box, id) =>
                svg('g', {
                    class: 'box',
                    'data-node': id,
                    transform: `translate(${box.x - box.width / 2},${box.y})`
                },
                    svg('rect', {y: -BOX_HEIGHT / 2, width: box.width, height: BOX_HEIGHT, rx: 5}),
                    svg('text',
                        {x: box.width / 2 + (withStates ? 6 : 0), y: 4, 'text-anchor': 'middle'},
                        labels[id]),
                    svg('text', {x: 5, y: 4})));
        const arrow = svg('marker', {
            id: 'arrow',
            markerUnits: 'userSpaceOnUse',
            markerWidth: 8,
            markerHeight: 8,
            refX: 7,
            refY: 4,
            orient: 'auto'
        },
                          svg('polygon', {points: '0,0.5 8,4 0,7.5'}));
        this.picture =
            svg('svg', {
                viewBox: `0 0 ${width} ${height}`,
                style: `--width: ${width}px; --height: ${height}px`,
                role: 'img',
                'aria-label': 'The dependence graph'
            },
                arrow, links.map(link => drawLink(link, nextInChain.get(link.from) === link.to)),
                this.boxes);
        this.frame = html('div', {class: 'scroll', tabindex: 0}, this.picture);
        const options = html('span', {class: 'options'},
                             this.switchFor('all-links', ' hints and implied edges'),
                             this.switchFor('overview', ' overview'));
        this.element = panel('dag', ['DAG', options], this.frame, dagLegend(withStates));
    }

    /** A check box for a class of the picture. @param {string} name @param {string} label */
    switchFor(name, label) {
        const change = event => {
            this.picture.classList.toggle(name, event.target.checked);
            if (name === 'overview')
                reveal(this.focus);
        };
        return html('label', {}, html('input', {type: 'checkbox', change}), label);
    }

    /** @param {string[]} states by node */
    show(states) {
        this.boxes.forEach((box, id) => {
            box.setAttribute('class', `box ${states[id]}`);
            box.lastChild.textContent = STATE_SIGNS[states[id]];
        });
        reveal(this.focus = this.boxes[states.indexOf('picked')]);
    }

    /** Marks the edge that an order breaks, or none. @param {?{to: number, pred: Pred}} edge */
    blame(edge) {
        this.picture.querySelectorAll('.broken').forEach(part => part.classList.remove('broken'));
        if (!edge)
            return;
        const link =
            this.picture.querySelector(`[data-from="${edge.pred[0]}"][data-to="${edge.to}"]`);
        for (const part of [link, this.boxes[edge.pred[0]], this.boxes[edge.to]])
            part.classList.add('broken');
        reveal(this.focus = this.boxes[edge.to]);
    }
}
