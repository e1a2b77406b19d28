#include "schedule/timing/reservations.h"

bool reservations_init(ReservationTable *table, Arena *arena, const Model *model) {
    *table =
        (ReservationTable){arena, model, ARENA_NEW(arena, ReservationRow, model->resource_count)};
    return table->rows != NULL;
}

/* The number of periods that begin in or before `cycle`. */
static uint32_t periods_through(const ReservationRow *row, Cycle cycle) {
    uint32_t low = 0, high = row->count;
    if (!high || row->items[high - 1].from <= cycle) /* most bookings come after all others */
        return high;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (row->items[middle].from <= cycle)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The index of the period that `cycle` is in, or 0 if it is before them all. */
static uint32_t period_at(const ReservationRow *row, Cycle cycle) {
    return excess_u32(periods_through(row, cycle), 1);
}

/* Moves `start` past each full period that the use would run into. */
static Cycle fit_use(const ReservationTable *table, const ResourceUse *use, Cycle start,
                     Hazard *hazard) {
    const ReservationRow *row = &table->rows[use->resource];
    for (uint32_t i = period_at(row, start + use->acquire);
         i + 1 < row->count && row->items[i].from < start + use_end(use); i++) {
        if (row->items[i].held >= table->model->resources[use->resource].units) {
            start = row->items[i + 1].from - use->acquire;
            *hazard = (Hazard){use->resource, row->items[i].owner};
        }
    }
    return start;
}

/* Waiting for one resource can run into a later hold on another, so this asks until all agree. */
Cycle reservations_first_fit(const ReservationTable *table, const ResourceUse *uses, uint32_t count,
                             Cycle start, Hazard *hazard) {
    Cycle asked = 0;
    do {
        asked = start;
        for (uint32_t i = 0; i < count; i++)
            if (use_span(&uses[i]))
                start = fit_use(table, &uses[i], start, hazard);
    } while (start != asked);
    return start;
}

/* Makes a period begin in `cycle`, and returns its index; NOT_FOUND if memory ran out. */
static uint32_t split_at(Arena *arena, ReservationRow *row, Cycle cycle) {
    uint32_t at = periods_through(row, cycle);
    Period period = at ? row->items[at - 1] : (Period){0};
    if (at && period.from == cycle)
        return at - 1;
    period.from = cycle;
    if (!VEC_PUSH(arena, row, period))
        return NOT_FOUND;
    for (uint32_t i = row->count - 1; i > at; i--)
        row->items[i] = row->items[i - 1];
    row->items[at] = period;
    return at;
}

void reservations_hold(const ReservationTable *table, ResourceId resource, Cycle from, Cycle until,
                       uint32_t owner) {
    ReservationRow *row = &table->rows[resource];
    uint32_t first = split_at(table->arena, row, from), end = split_at(table->arena, row, until);
    for (uint32_t i = first; i < end && end != NOT_FOUND; i++) {
        row->items[i].held++;
        row->items[i].owner = owner;
    }
}

void reservations_book(const ReservationTable *table, const ResourceUse *uses, uint32_t count,
                       Cycle cycle, uint32_t owner) {
    for (uint32_t i = 0; i < count; i++)
        if (use_span(&uses[i]))
            reservations_hold(table, uses[i].resource, cycle + uses[i].acquire,
                              cycle + use_end(&uses[i]), owner);
}

uint32_t reservations_most_held(const ReservationTable *table, ResourceId resource, Cycle from,
                                Cycle until, Cycle *next_change) {
    const ReservationRow *row = &table->rows[resource];
    uint32_t most = 0;
    *next_change = NEVER;
    for (uint32_t i = period_at(row, from); i + 1 < row->count && row->items[i].from < until; i++) {
        if (row->items[i].held && !most)
            *next_change = row->items[i + 1].from;
        most = max_u32(most, row->items[i].held);
    }
    return most;
}

void reservations_forget(const ReservationTable *table, ResourceId resource, Cycle now) {
    ReservationRow *row = &table->rows[resource];
    uint32_t over = period_at(row, now);
    if (over + 1 >= row->count) {
        row->count = 0;
        return;
    }
    row->count -= over;
    memmove(row->items, row->items + over, row->count * sizeof *row->items);
}
