// One schedule, pick by pick. Step 0 is before the first pick, and step k just after pick k.
'use strict';

/** @param {Schedule} schedule @return {string} */
function scheduleName({names}) {
    return `${names.cpu}, ${names.strategy}`;
}

/** @param {Schedule} schedule @return {string} */
function verdictOn({cycles, inputCycles, bestCycles, lowerBound}) {
    const best =
        bestCycles === lowerBound ? `is ${bestCycles}` : `lies in ${lowerBound}..${bestCycles}`;
    return `${inputCycles} cycles as written, ${cycles} as scheduled; ${
        cycles === lowerBound ? 'that is optimal' : `the optimum ${best}`}`;
}

/** What stands in for a schedule that cannot be drawn. @param {Schedule} schedule */
function excuseFor(schedule) {
    return html('article', {class: 'excuse'}, html('h2', {}, scheduleName(schedule)),
                html('p', {},
                     schedule.lack ? `No schedule: ${schedule.lack}.`
                                   : `${verdictOn(schedule)}. The region is too large to draw.`));
}

class Stepper {
    /** @param {Schedule} schedule */
    constructor(schedule) {
        const detail = this.detail = schedule.detail;
        const timing = {issue: detail.issue, waits: detail.waits, length: schedule.cycles};
        const order = orderTable(detail, detail.order, timing);
        this.rows = order.rows;
        this.dag = new DagPanel(detail, true);
        this.chart = new ChartPanel();
        this.chart.draw(detail, detail.order, timing);
        this.title = html('span');
        [this.why, this.queues, this.reserved] =
            [1, 2, 3].map(() => html('div', {class: 'scroll', tabindex: 0}));
        this.why.setAttribute('aria-live', 'polite');
        const caveat = detail.model.inOrder
                           ? ''
                           : ' Cycles are counted as if this core issued in order; it does not.';
        this.element = html(
            'article', {class: 'stepper'},
            html('h2', {}, scheduleName(schedule),
                 html('small', {},
                      withChips(`${verdictOn(schedule)}. The lower bound comes from ${
                          schedule.boundCause}.${caveat}`))),
            panel('order', ['The order', html('span', {class: 'options'}, order.peak)],
                  html('div', {class: 'scroll'}, order.table)),
            this.dag.element, panel('why', this.title, this.why),
            panel('queues', 'Queues, before the pick', this.queues),
            panel('reserved', 'ReservedCycles, after the pick', this.reserved), this.chart.element);
    }

    /** @param {number} step @return {string[]} by node */
    statesAt(step) {
        const {nodes, picks} = this.detail,
                      states = nodes.map(() => picks.length ? 'unreleased' : 'placed');
        const pick = picks[Math.max(step - 1, 0)];
        for (const state of ['pending', 'available'])
            for (const zone of pick?.zones ?? [])
                zone?.[state].forEach(node => states[node] = state);
        picks.slice(0, step).forEach(({node}) => states[node] =
                                         node === pick.node ? 'picked' : 'placed');
        return states;
    }

    /** @param {Pick} pick @param {number} step */
    explain(pick, step) {
        this.title.replaceChildren(`Pick ${step}: `, chip(pick.node, 'picked'),
                                   ` at the ${SIDE_NAMES[pick.side].toLowerCase()}, by `,
                                   html('code', {}, pick.reason));
        const moves = pick.moves.map(
            node => `SU(${node}) then moves next to it, to keep a physical register's life short.`);
        this.why.replaceChildren(...pick.sentences.concat(moves).map(
            text => html('p', {class: text.startsWith(' ') ? 'detail' : null}, withChips(text))));
    }

    introduce() {
        const zones = this.detail.picks[0]?.zones;
        const ends = zones?.[0] && zones[1] ? 'both ends, until they meet'
                     : zones?.[0]           ? 'the top down'
                                            : 'the bottom up';
        const lines = zones ? [
            `This strategy fills the order from ${ends}.`,
            'A node is queued once all its neighbours on that side are placed. It is Available if it could issue in the zone\'s cycle, and Pending if it must wait.',
            'Press → for the first pick. Point at a node to find it in every panel.'
        ] : ['This order was not made pick by pick, so there is nothing to step through.'];
        this.title.replaceChildren(zones ? 'Before the first pick' : 'No picks');
        this.why.replaceChildren(...lines.map(line => html('p', {}, line)));
    }

    /** @param {number} step */
    show(step) {
        const {picks, model} = this.detail, states = this.statesAt(step), pick = picks[step - 1];
        pick ? this.explain(pick, step) : this.introduce();
        if (picks.length) {
            this.queues.replaceChildren(
                ...queueTables(pick ?? {...picks[0], node: -1}).filter(Boolean));
            this.reserved.replaceChildren(...reservedCards(model, picks, step));
        }
        for (const row of this.rows) {
            const state = states[row.dataset.node],
                  isPlaced = state === 'picked' || state === 'placed';
            row.className = isPlaced ? state : 'ghost';
            row.querySelector('.chip').className = `chip ${isPlaced ? state : ''}`;
        }
        this.why.scrollTop = 0;
        for (const part of [this.queues, this.reserved])
            reveal(part.querySelector('.picked'));
        this.dag.show(states);
        this.chart.show(states);
        reveal(this.rows.find(row => row.className === 'picked'));
    }
}
