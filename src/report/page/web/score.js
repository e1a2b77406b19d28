// Scoring an order, by the rules at the top of src/schedule/timing/length.h.
// The page must score the reader's own orders without the program, so this is a second version of
// those rules, which steps through a plain table of cycles. It is also a check on the program's:
// test/page/scoring.py compares the two.
'use strict';

/** @typedef {{to: number, pred: Pred}} Edge */
/** @typedef {{length: number, issue: number[], waits: string[]}} Timing - by position */
/**
 * `live` is by position: the registers that are live just after that node.
 * @typedef {{name: string, limit: number, live: number[], peak: number, isOver: boolean}} Pressure
 */

const HINT_KINDS = ['artificial', 'weak', 'cluster'];

/** @param {number} size @return {number[]} */
function inputOrder(size) {
    return Array.from({length: size}, (_, node) => node);
}

/** Whether it is a list that has each node once. @param {*} order @param {number} size */
function isOrderOf(order, size) {
    return Array.isArray(order) && order.length === size &&
           [...order].sort((a, b) => a - b).every((node, i) => node === i);
}

/** @param {Pred} pred @return {boolean} */
function isHard(pred) {
    return !HINT_KINDS.includes(pred[1]);
}

/**
 * The first edge that the order breaks, if any.
 * @param {Detail} detail @param {number[]} order @return {?Edge}
 */
function brokenEdge(detail, order) {
    const isPlaced = [];
    for (const to of order) {
        const broken = detail.nodes[to].preds.filter(pred => isHard(pred) && !isPlaced[pred[0]]);
        if (broken.length)
            return {to, pred: broken.find(pred => pred[1] === 'data') ?? broken[0]};
        isPlaced[to] = true;
    }
    return null;
}

/** @param {Detail} detail @param {number[]} order @return {Timing} */
function timingOf({model, nodes}, order) {
    const issued = [], waits = [], held = model.resources.map(() => []);
    let cycle = 0, slots = 0, written = 0, writer = 0, length = 0, banks = [];
    const fullResource = (node, start) => node.holds.find(([resource, begin, end]) => {
        for (let at = start + begin; at < start + end; at++)
            if (held[resource][at] >= model.resources[resource].units)
                return true;
        return false;
    });

    for (const id of order) {
        const node = nodes[id];
        let start = cycle, wait = '';
        const delay = (until, cause) => {
            if (until > start)
                [start, wait] = [until, cause];
        };
        for (const [pred, , latency, register, why] of node.preds.filter(isHard)) {
            const source = `${register ? `${register} from ` : ''}SU(${pred})`;
            delay(issued[pred] + latency, `for ${source}${why ? `, as ${why}` : ''}`);
        }
        if (node.writesInOrder)
            delay(written - node.firstWrite, `for SU(${writer}) to write its result first`);
        if (slots && (slots + node.microOps > model.width || node.beginsGroup))
            delay(cycle + 1, 'for an empty cycle');
        if (node.bank && banks.includes(node.bank))
            delay(cycle + 1, 'for its bank of memory');
        for (let full; (full = fullResource(node, start));)
            delay(start + 1, `for ${model.resources[full[0]].name}`);

        issued[id] = start;
        waits.push(wait);
        length = Math.max(length, start + Math.max(node.latency, 1));
        if (node.writesInOrder)
            [written, writer] = [start + node.latency, id];
        for (const [resource, begin, end] of node.holds)
            for (let at = start + begin; at < start + end; at++)
                held[resource][at] = (held[resource][at] ?? 0) + 1;
        banks = [...(start === cycle ? banks : []), node.bank];
        slots = (start === cycle ? slots : 0) + node.microOps;
        [cycle, slots] = [start + Math.floor(slots / model.width), slots % model.width];
        if (node.endsGroup && slots)
            [cycle, slots] = [cycle + 1, 0];
        if (cycle > start)
            banks = [];
    }
    return {length, issue: order.map(id => issued[id]), waits};
}

/**
 * The pressure set that the order overfills most, or else the first. The rules are those of
 * values_peaks in src/schedule/pressure/values.h.
 * @param {Detail} detail @param {number[]} order @return {?Pressure}
 */
function pressureOf({pressure}, order) {
    if (!pressure)
        return null;
    // Moment 0 is the region's entry, and moment k is just after the kth node.
    const moment = [], end = order.length + 1;
    order.forEach((node, i) => moment[node] = i + 1);
    const changes = pressure.sets.map(() => new Array(end + 1).fill(0));
    for (const [weight, def, escapes, readers, sets] of pressure.values) {
        const born = def < 0 ? 0 : moment[def];
        const dead = escapes ? end : Math.max(born + 1, ...readers.map(node => moment[node]));
        for (const set of sets) {
            changes[set][born] += weight;
            changes[set][dead] -= weight;
        }
    }
    const counts = pressure.sets.map(({name, limit, base}, set) => {
        let count = base;
        const live = changes[set].map(change => count += change), peak = Math.max(...live);
        return {name, limit, live: live.slice(1, end), peak, isOver: peak > limit};
    });
    const excess = ({peak, limit}) => Math.max(0, peak - limit);
    return counts.reduce((worst, next) => excess(next) > excess(worst) ? next : worst);
}
