// From the records that src/report/page writes, which are terse to keep the file small, to objects.
'use strict';

/**
 * Predecessor, kind, latency and register; and why the latency is not the model's, if it is not.
 * @typedef {[number, string, number, string, string?]} Pred
 */
/** @typedef {{cycle: number, isConsulted: boolean, available: number[], pending: number[]}} Zone */
/**
 * @typedef {{node: number, side: number, reason: {code: string, meaning: string},
 *     zones: Array<?Zone>, sentences: string[], bookings: Array[], moves: number[]}} Pick
 */
/**
 * @typedef {{model: Object, nodes: Object[], order: number[], issue: number[], waits: string[],
 *     chain: number[], bestOrder: number[], pressure: ?Object, picks: Pick[]}} Detail
 */
/**
 * One region under one CPU and strategy. With a `lack` it has no figures, and if it is too large to
 * draw it has no `detail`.
 * @typedef {{names: {cpu: string, strategy: string}, lack: ?string, notes: ?Object[],
 *     cycles: number, inputCycles: number, unrenamedCycles: number, bestCycles: number,
 *     isHeldByPressure: boolean, lowerBound: number, boundCause: string, detail: ?Detail}} Schedule
 */
/**
 * `file` counts the page's files, and `number` counts through that whole file, as an order file
 * does. `lost` is by schedule.
 * @typedef {{file: number, number: number, group: string, title: string, size: number,
 *     lost: number[]}} Region
 */

/**
 * `holds` has every resource that the node takes, and `units` only those that its class names.
 * @param {Array} record @return {Object}
 */
function unpackNode([
    text, opcode, [latency, firstWrite, microOps, depth, height],
    [beginsGroup, endsGroup, writesInOrder, bank], holds, units, preds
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
        bank,
        holds,
        units,
        preds
    };
}

/** @param {{picks: Array[], shared: Array}} record @return {Pick[]} */
function unpackPicks({picks, shared}) {
    const unpackZone = ([cycle, isConsulted, available, pending]) =>
        ({cycle, isConsulted, available: shared[available], pending: shared[pending]});
    const unpackPick = ([node, side, [code, meaning], zones, sentences, bookings, moves]) => ({
        node,
        side,
        reason: {code: shared[code], meaning: shared[meaning]},
        zones: zones.map(zone => zone && unpackZone(zone)),
        sentences: sentences.map(index => shared[index]),
        bookings,
        moves,
    });
    return picks.map(unpackPick);
}

/** @param {Schedule} schedule @return {string} */
function scheduleName({names}) {
    return `${names.cpu}, ${names.strategy}`;
}

/** @param {string} text a region's record @return {Schedule[]} */
function unpackRegion(text) {
    const schedules = JSON.parse(text), seen = new Map();
    for (const schedule of schedules) {
        const {names, detail} = schedule, name = scheduleName(schedule);
        seen.set(name, (seen.get(name) ?? 0) + 1);
        if (seen.get(name) > 1) // two model files may give one name, which an address cannot share
            names.cpu += ` (${seen.get(name)})`;
        if (detail) {
            detail.nodes = detail.nodes.map(unpackNode);
            detail.picks = unpackPicks(detail.picks);
        }
    }
    return schedules;
}

/** All that the program wrote into the file. Nothing that the reader does changes it. */
class Page {
    constructor() {
        const index = JSON.parse(document.querySelector('script.index').textContent);
        /** @type {string} its name; or "3 files" */
        this.file = index.file;
        /** @type {string} a sentence on the instructions that are in no region, or nothing */
        this.held = index.held;
        /** @type {string} the same only for pages of the same regions and schedules */
        this.fingerprint = index.fingerprint;
        /** @type {boolean} it was made with -exercise */
        this.isExercise = index.isExercise;
        /** @type {boolean} it was made with -rename-registers */
        this.isRenamed = index.isRenamed;
        /** @type {{column: ?number, base: ?number, isAsked: boolean}[]} by schedule */
        this.roles = index.roles;
        /** @type {number} the schedule to open on, which with -set is a changed one */
        this.firstAsked = this.roles.findIndex(({isAsked}) => isAsked);
        /** @type {?{options: string[], operands: string[], folder: string}} only for many files */
        this.command = index.command ?? null;
        /** @type {boolean} so only some regions have records */
        this.hasManyFiles = this.command !== null;
        /** @type {string[]} the files that had errors */
        this.leftOut = index.leftOut ?? [];
        /** @type {Region[]} */
        this.regions = index.regions;
        /** @type {Loop[]} those that the pipeliner saw */
        this.loops =
            [...document.querySelectorAll('script.loop')].map(text => JSON.parse(text.textContent));
        this.records = document.querySelectorAll('script.region');
        this.unpacked = [];
        /** @type {?Survey} */
        this.survey =
            index.comparison && new Survey(index.comparison, this.regions, this.hasManyFiles);
        for (const [place, region] of this.hasManyFiles ? this.regions.entries() : []) {
            region.group = `${this.fileOf(place)}: ${region.group}`;
            region.title = `${this.fileOf(place)}: ${region.title}`;
        }
    }

    /** @param {number} region @return {string} */
    fileOf(region) {
        return this.hasManyFiles ? this.survey.files[this.regions[region].file].name : this.file;
    }

    /** A record is parsed when it is first wanted. @param {number} region @return {Schedule[]} */
    schedules(region) {
        return this.unpacked[region] ??= unpackRegion(this.records[region].textContent);
    }
}
