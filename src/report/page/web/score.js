// Scoring an order, by the rules at the top of src/schedule/timing/length.h.
// The page must score the reader's own orders without the program, so this is a second version of
// those rules, which steps through a plain table of cycles. It is also a check on the program's:
// test/page_test.py compares the two.
'use strict';

const HINT_KINDS = ['artificial', 'weak', 'cluster'];

/** @param {Pred} pred @return {boolean} */
function isHard(pred) {
    return !HINT_KINDS.includes(pred[1]);
}

/**
 * The first edge that the order breaks, if any.
 * @param {Detail} detail @param {number[]} order @return {?{to: number, pred: Pred}}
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

/**
 * `issue` and `waits` are by position.
 * @param {Detail} detail @param {number[]} order
 * @return {{length: number, issue: number[], waits: string[]}}
 */
function timingOf({model, nodes}, order) {
    const issued = [], waits = [], held = model.resources.map(() => []);
    let cycle = 0, slots = 0, written = 0, writer = 0, length = 0;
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
        for (const [pred, , latency, register] of node.preds.filter(isHard))
            delay(issued[pred] + latency, `for ${register ? `${register} from ` : ''}SU(${pred})`);
        if (node.writesInOrder)
            delay(written - node.firstWrite, `for SU(${writer}) to write its result first`);
        if (slots && (slots + node.microOps > model.width || node.beginsGroup))
            delay(cycle + 1, 'for an empty cycle');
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
        slots = (start === cycle ? slots : 0) + node.microOps;
        [cycle, slots] = [start + Math.floor(slots / model.width), slots % model.width];
        if (node.endsGroup && slots)
            [cycle, slots] = [cycle + 1, 0];
    }
    return {length, issue: order.map(id => issued[id]), waits};
}

/**
 * By position: the registers that are live just after that node.
 * @param {Detail} detail @param {number[]} order @return {number[]}
 */
function pressureOf({pressure}, order) {
    const position = [], change = new Array(order.length + 1).fill(0);
    order.forEach((node, i) => position[node] = i);
    for (const [weight, def, escapes, readers] of pressure.values) {
        const born = def < 0 ? 0 : position[def];
        const lastRead = readers.length ? Math.max(...readers.map(r => position[r])) : born + 1;
        change[born] += weight;
        change[escapes ? order.length : lastRead] -= weight;
    }
    let live = pressure.base;
    return order.map((_, i) => live += change[i]);
}
