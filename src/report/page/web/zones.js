// The scheduler's state at one pick: each zone's queues, and its ReservedCycles.
'use strict';

const SIDE_NAMES = ['Top', 'Bottom'];
const MOST_SLOTS_SHOWN = 24;

/** The queues as the strategy saw them, just before the pick. @param {Pick} pick @return {Array} */
function queueTables(pick) {
    return pick.zones.map((zone, side) => {
        if (!zone)
            return null;
        const queue = (name, state, nodes) =>
            html('tr', {}, html('th', {}, `${STATE_SIGNS[state]} ${name}`),
                 html('td', {},
                      nodes.length
                          ? nodes.map(node => chip(node, node === pick.node && side === pick.side
                                                             ? 'picked'
                                                             : state))
                          : 'empty'));
        const caption = SIDE_NAMES[side] + (zone.cycle >= 0 ? `, cycle ${zone.cycle}` : '') +
                        (zone.isConsulted ? '' : ' (not asked this time)');
        return html('table', {}, html('caption', {}, caption),
                    queue('Available', 'available', zone.available),
                    queue('Pending', 'pending', zone.pending));
    });
}

/**
 * By side and slot: the last booking among the first `step` picks.
 * @param {Pick[]} picks @param {number} step @return {Object[][]}
 */
function replayBookings(picks, step) {
    const books = [[], []];
    picks.slice(0, step).forEach(({side, node, bookings}, i) => {
        for (const [slot, value] of bookings)
            books[side][slot] =
                {value, node, isNew: i === step - 1, before: books[side][slot]?.value};
    });
    return books;
}

/** @param {?Object} booking @return {HTMLElement} */
function slotCell(booking) {
    if (!booking)
        return html('td', {class: 'slot never', title: 'Never reserved: 4294967295 in the dump'},
                    '–');
    const {value, node, isNew, before} = booking;
    return html(
        'td',
        {class: isNew ? 'slot picked' : 'slot', 'data-node': node, title: `Booked by SU(${node})`},
        isNew && typeof value === 'number' ? `${before ?? '–'} → ${value}` : value);
}

/**
 * A card for each resource, with its slots under its ReservedCyclesIndex.
 * @param {Object} model @param {Pick[]} picks @param {number} step @return {Array}
 */
function reservedCards(model, picks, step) {
    const books = replayBookings(picks, step), sides = [0, 1].filter(side => picks[0].zones[side]);
    const everBooked = new Set(picks.flatMap(pick => pick.bookings.map(([slot]) => slot)));
    if (!everBooked.size)
        return [html(
            'p', {class: 'note'},
            'Nothing is booked here: only units without a buffer, or with a repeat rate, are.')];
    let next = 0;
    const resources = model.resources.map(
        ({name, units}) => ({name, slots: Array.from({length: units}, () => next++)}));
    const shown = resources.filter(({slots}) => next > MOST_SLOTS_SHOWN
                                                    ? slots.some(slot => everBooked.has(slot))
                                                    : slots.length);
    const cards = shown.map(
        ({name, slots}) => html(
            'table', {},
            html('tr', {},
                 html('th', {colspan: slots.length}, name, html('small', {}, `index ${slots[0]}`))),
            sides.map(side => html('tr', {}, slots.map(slot => slotCell(books[side][slot]))))));
    const key =
        html('table', {class: 'key'},
             html('tr', {}, html('th', {}, 'resource', html('small', {}, 'ReservedCyclesIndex'))),
             sides.map(side => html('tr', {}, html('td', {}, SIDE_NAMES[side]))));
    const meanings = [
        'At the top, a slot holds the cycle in which its unit is free again. ',
        'At the bottom, a slot holds the cycle of its last issue, counted from the end. '
    ];
    return [
        html('div', {class: 'cards'}, key, cards),
        html('p', {class: 'note'},
             model.intervals ? 'A slot holds the spans of cycles in which its unit is taken.'
                             : sides.map(side => meanings[side]))
    ];
}
