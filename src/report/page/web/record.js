// From the records that src/report/page writes, which are terse to keep the file small, to objects.
'use strict';

/** @typedef {[number, string, number, string]} Pred - predecessor, kind, latency, register */
/**
 * @typedef {{node: number, side: number, reason: string, zones: ?Object[], sentences: string[],
 *             bookings: Array[], moves: number[]}} Pick
 */
/**
 * @typedef {{model: Object, nodes: Object[], order: number[], issue: number[], waits: string[],
 *             chain: number[], bestOrder: number[], pressure: ?Object, picks: Pick[]}} Detail
 */
/**
 * @typedef {{names: Object, lack: ?string, notes: ?string[], cycles: number, inputCycles: number,
 *             listCycles: number, bestCycles: number, lowerBound: number, boundCause: string,
 *             detail: ?Detail}} Schedule
 */

/**
 * `holds` has every resource that the node takes, and `units` only those that its class names.
 * @param {Array} record @return {Object}
 */
function unpackNode([
    text, opcode, [latency, firstWrite, microOps, depth, height],
    [beginsGroup, endsGroup, writesInOrder], holds, units, preds
]) {
    return {
        text,
        opcode,
        latency,
        firstWrite,
        microOps,
        depth,
        height,
        beginsGroup,
        endsGroup,
        writesInOrder,
        holds,
        units,
        preds
    };
}

/** @param {{picks: Array[], shared: Array}} record @return {Pick[]} */
function unpackPicks({picks, shared}) {
    const unpackZone = ([cycle, isConsulted, available, pending]) =>
        ({cycle, isConsulted, available: shared[available], pending: shared[pending]});
    return picks.map(([node, side, reason, zones, sentences, bookings, moves]) => ({
                         node,
                         side,
                         reason,
                         bookings,
                         moves,
                         zones: zones.map(zone => zone && unpackZone(zone)),
                         sentences: sentences.map(index => shared[index]),
                     }));
}

/** @param {string} text a region's record @return {Schedule[]} */
function unpackRegion(text) {
    const schedules = JSON.parse(text);
    for (const {detail} of schedules.filter(schedule => schedule.detail)) {
        detail.nodes = detail.nodes.map(unpackNode);
        detail.picks = unpackPicks(detail.picks);
    }
    return schedules;
}
