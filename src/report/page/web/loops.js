// The view of loops: what the pipeliner made of each. The program has worked out every table
// (src/report/loops/tables.c); here each node gets the colour of its stage, and lights up in all.
'use strict';

/** @typedef {{title: string, caption: string, columns: string[], cells: string[]}} LoopTable */
/**
 * Only a loop that is pipelined has `tables` and a `kernel`, and only one of many files a `file`.
 * @typedef {{file: ?string, title: string, cpu: string, facts: [string, string][],
 *     tables: ?LoopTable[], kernel: ?{node: number, stage: number, cycle: number}[]}} Loop
 */

/** @param {Loop} loop @param {number} value @return {HTMLElement} */
function loopOption({file, title, tables}, value) {
    const name = file ? `${file.split('/').at(-1)}: ${title}` : title;
    return html('option', {value}, tables ? name : `${name} (not taken)`);
}

/** @param {Map<number, number>} stages by node @param {string} text @return {Array} */
function withStageChips(stages, text) {
    const chipOf = node => html('span', {
        class: `chip stage-${stages.get(node)}`,
        'data-operation': node,
        title: `Stage ${stages.get(node)}`,
    },
                                `SU(${node})`);
    return text.split(/SU\((\d+)\)/).map((part, i) => i % 2 ? chipOf(Number(part)) : part);
}

/** @param {Map<number, number>} stages @param {LoopTable} table @param {string} name */
function loopPanel(stages, {title, caption, columns, cells}, name) {
    // The kernel's last column is the user's own text.
    const content = (text, column) => name === 'kernel' && column === columns.length - 1
                                          ? html('code', {}, text)
                                          : withStageChips(stages, text === '.' ? '' : text);
    const rows = [];
    for (let first = 0; first < cells.length; first += columns.length) {
        const row = cells.slice(first, first + columns.length);
        rows.push(html('tr', {class: row[0] ? null : 'goes-on'},
                       row.map((text, column) => html('td', {}, content(text, column)))));
    }
    const head = html('tr', {}, columns.map(text => html('th', {scope: 'col'}, text)));
    const table = html('table', {}, html('thead', {}, head), html('tbody', {}, rows));
    return panel(name, title, caption ? html('p', {class: 'note'}, caption) : null,
                 html('div', {class: 'scroll', tabindex: 0}, table));
}

/** @param {Loop} loop @param {Map<number, number>} stages @return {HTMLElement} */
function loopFacts({facts}, stages) {
    const legend = [...new Set(stages.values())].sort().map(
        stage => html('span', {class: `chip stage-${stage}`}, `stage ${stage}`));
    const list = facts.map(([name, text]) => [html('dt', {}, name), html('dd', {}, text)]);
    return panel('facts', ['The figures', html('span', {}, legend)],
                 html('dl', {class: 'scroll'}, list));
}

/** @implements {View} */
class LoopsView {
    /** @param {App} app */
    constructor(app) {
        const loop = app.page.loops[app.state.loop], names = ['kernel', 'modulo', 'overlap'];
        const stages = new Map(loop.kernel?.map(({node, stage}) => [node, stage]));
        const light = ({target}) => this.light(target.closest('[data-operation]'));
        this.app = app;
        this.dock = null;
        this.columns = [];
        this.help = '[ and ] choose a loop. SU(n) is instruction n of the loop as it was written' +
                    (loop.facts.some(([name]) => name === 'pairs') ? ', taken twice.' : '.');
        this.element =
            html('article', {class: loop.tables ? 'loop taken' : 'loop', mousemove: light},
                 html('h2', {}, `Loop ${loop.title} on ${loop.cpu}`), loopFacts(loop, stages),
                 (loop.tables ?? []).map((table, i) => loopPanel(stages, table, names[i])));
    }

    /** @param {?HTMLElement} pointed */
    light(pointed) {
        for (const part of this.element.querySelectorAll('[data-operation]'))
            part.classList.toggle('lit', part.dataset.operation === pointed?.dataset.operation);
    }

    show() {}

    keys() {
        const {app} = this, go = by => () => app.update(openLoop(app.page, app.state.loop + by));
        return {'[': go(-1), ']': go(+1)};
    }
}
