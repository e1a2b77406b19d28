// An order as a table: each instruction with its cycle, the registers live after it, and its stall.
'use strict';

const NO_LIMIT = 65535;

/** @param {number} live @param {number} limit @param {number} scale @return {HTMLElement} */
function pressureCell(live, limit, scale) {
    const bar = html('span', {class: 'bar'});
    bar.style.width = `${34 * live / scale}px`;
    return html('td', {class: live > limit ? 'pressure over' : 'pressure'}, bar,
                ` ${live}${live > limit ? ' !' : ''}`);
}

/**
 * `rows` is by position. A stall's cause stands under the instruction that waited.
 * @param {Detail} detail @param {number[]} order @param {{issue: number[], waits: string[]}} timing
 * @return {{table: HTMLElement, rows: HTMLElement[], peak: string}}
 */
function orderTable(detail, order, {issue, waits}) {
    const {pressure} = detail, live = pressure && pressureOf(detail, order);
    const highest = live && Math.max(1, ...live);
    const rows = order.map((node, i) => {
        const empty = i ? issue[i] - issue[i - 1] - 1 : 0;
        const stall =
            empty > 0 && html('div', {class: 'stall'}, `after ${counted(empty, 'empty cycle')}`,
                              waits[i] && withChips(`: waits ${waits[i]}`));
        return html('tr', {'data-node': node, tabindex: i ? -1 : 0},
                    html('td', {class: 'number'}, issue[i]), html('td', {}, chip(node)),
                    html('td', {class: 'text'}, html('code', {}, detail.nodes[node].text), stall),
                    live && pressureCell(live[i], pressure.limit, highest));
    });
    const headings = ['cycle', 'node', 'instruction', ...(live ? ['registers'] : [])];
    const limit = pressure?.limit < NO_LIMIT ? ` of ${pressure.limit}` : '';
    return {
        table: html('table', {},
                    html('thead', {}, html('tr', {}, headings.map(name => html('th', {}, name)))),
                    html('tbody', {keydown: walkRows}, rows)),
        rows,
        peak: live ? `pressure peaks at ${highest}${limit} (${pressure.name})` : '',
    };
}

/**
 * The up and down arrows move the focus, which lights a node up as hovering does.
 * @param {KeyboardEvent} event
 */
function walkRows(event) {
    const row = event.target.closest('tr');
    const next = {ArrowUp: row.previousElementSibling,
                  ArrowDown: row.nextElementSibling}[event.key];
    if (!next || event.shiftKey || event.altKey)
        return;
    event.preventDefault();
    focusRow(next);
}

/** One row of a table is in the tab order at a time. @param {HTMLElement} row */
function focusRow(row) {
    row.parentElement.querySelector('[tabindex="0"]').tabIndex = -1;
    row.tabIndex = 0;
    row.focus({preventScroll: true});
    reveal(row);
}
