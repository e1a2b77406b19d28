// The exercise: the reader reorders the region, and the page scores each attempt.
'use strict';

/** @param {{to: number, pred: Pred}} edge @return {string} */
function refusal({to, pred: [from, kind, , register]}) {
    const reasons = {
        data: `it reads ${register}, which SU(${from}) writes`,
        anti: `it overwrites ${register}, which SU(${from}) has yet to read`,
        output: `both write ${register}, and the later value must be the one that stays`,
        memory: 'they may touch the same memory',
        barrier: 'one of them has effects that nothing may pass',
    };
    return `✗ SU(${to}) must stay after SU(${from}): ${reasons[kind]} (${kind} edge).`;
}

class Exercise {
    /** @param {Schedule[]} schedules those that can be drawn */
    constructor(schedules) {
        this.schedules = schedules;
        this.element = html('article', {class: 'exercise'});
        this.order = schedules[0].detail.nodes.map((_, node) => node);
        this.choose(0);
    }

    /** @param {number} index of the schedule whose CPU scores the order */
    choose(index) {
        const {detail} = this.schedule = this.schedules[index];
        const input = detail.nodes.map((_, node) => node);
        if (brokenEdge(detail, this.order))
            this.order = input;
        this.dag = new DagPanel(detail, false);
        this.chart = new ChartPanel();
        [this.list, this.peak, this.scores] =
            [html('div', {class: 'scroll'}), html('span', {class: 'options'}), html('div')];
        this.message = html('p', {class: 'message', role: 'status'});
        const start = (label, order) => html('button', {click: () => this.tryOrder(order)}, label);
        const choice =
            this.schedules.length > 1 &&
            html('label', {}, 'Score on ',
                 html('select', {change: event => this.choose(event.target.selectedIndex)},
                      this.schedules.map((schedule, i) => html('option', {selected: i === index},
                                                               scheduleName(schedule)))));
        this.element.replaceChildren(
            html(
                'h2', {}, `Find a shorter order for ${this.schedule.names.cpu}`,
                html(
                    'small', {},
                    'Drag an instruction, use its buttons, or focus it and press Shift with ↑ or ↓.')),
            panel('order', ['Your order', this.peak], this.list), this.dag.element,
            panel('score', 'Score',
                  html('div', {class: 'scroll'}, choice, this.scores, this.message,
                       html('p', {class: 'starts'}, 'Start again from ', start('the input', input),
                            start('the scheduler\'s order', detail.order),
                            start('the best known', detail.bestOrder)))),
            this.chart.element);
        this.tryOrder(this.order);
    }

    /**
     * Takes the order if it is legal, and otherwise shows the edge that it breaks.
     * @param {number[]} order @return {boolean}
     */
    tryOrder(order) {
        const {detail} = this.schedule, edge = brokenEdge(detail, order);
        this.dag.blame(edge);
        this.message.classList.toggle('refused', Boolean(edge));
        if (edge) {
            this.message.replaceChildren(...withChips(refusal(edge)));
            return false;
        }
        const timing = timingOf(detail, this.order = order);
        this.drawList(timing);
        this.chart.draw(detail, order, timing);
        this.drawScores(timing.length);
        return true;
    }

    /** @param {number} from @param {number} to positions */
    move(from, to) {
        const order = [...this.order];
        order.splice(to, 0, ...order.splice(from, 1));
        if (to >= 0 && to < order.length && this.tryOrder(order))
            focusRow(this.rows[to]);
    }

    /** @param {Object} timing */
    drawList(timing) {
        const {table, rows, peak} = orderTable(this.schedule.detail, this.order, timing);
        rows.forEach((row, i) => {
            const button = (sign, label, by) =>
                html('button',
                     {tabindex: -1, 'aria-label': label, click: () => this.move(i, i + by)}, sign);
            fill(row, {
                draggable: 'true',
                dragstart: event => event.dataTransfer.setData('text/plain', this.dragged = i),
                dragover: event => event.preventDefault(),
                drop: event => {
                    event.preventDefault();
                    this.move(this.dragged ?? i, i);
                },
                dragend: () => this.dragged = null,
                keydown: event => {
                    const by = {ArrowUp: -1, ArrowDown: +1}[event.key];
                    if (!by || !event.shiftKey)
                        return;
                    event.preventDefault();
                    this.move(i, i + by);
                },
            },
                 [html('td', {class: 'movers'}, button('↑', 'Move up', -1),
                       button('↓', 'Move down', +1))]);
        });
        table.tHead.rows[0].append(html('th'));
        this.rows = rows;
        this.peak.textContent = peak;
        this.list.replaceChildren(table);
    }

    /** @param {number} length */
    drawScores(length) {
        const {inputCycles, listCycles, bestCycles, lowerBound} = this.schedule,
                                                    isProved = bestCycles === lowerBound;
        const scores = [
            ['Yours', length], ['As written', inputCycles], ['LLVM\'s list scheduler', listCycles],
            ...(isProved ? [['The optimum', bestCycles]]
                         : [['The best known', bestCycles], ['Lower bound', lowerBound]])
        ];
        const longest = Math.max(length, inputCycles, listCycles);
        this.scores.replaceChildren(html('table', {}, scores.map(([name, cycles], i) => {
            const bar = html('span', {class: 'bar'});
            bar.style.width = `${100 * cycles / longest}%`;
            return html('tr', {class: i ? null : 'yours'}, html('th', {}, name),
                        html('td', {class: 'number'}, cycles), html('td', {}, bar));
        })));
        const against = length < listCycles     ? 'You beat the list scheduler. '
                        : length === listCycles ? 'You match the list scheduler. '
                                                : '';
        const rest = length === lowerBound ? '✓ No order is shorter.'
                     : length > bestCycles
                         ? `${counted(length - bestCycles, 'cycle')} can still be saved.`
                         : 'The search knows no shorter order that fits the registers.';
        this.message.textContent = against + rest;
    }
}
