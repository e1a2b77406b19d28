/* schedule/timing/reservations.h: the reservation table: how many units of each resource are held
 * in each cycle.
 *
 * A textbook draws a row for each resource and a column for each cycle. Here a row keeps only the
 * cycles in which the count changes, so a hold of thousands of cycles costs no more than a hold of
 * one. Holds over [2, 6) and [4, 5) make four periods:
 *     from cycle   2  4  5  6
 *     held         1  2  1  0
 * The length of an order, the exact search and the simulator all book their units here. LLVM's
 * list scheduler follows other rules, which are in schedule/list/reserved_cycles.h. */
#pragma once

#include "base/arena.h"
#include "machine/model/model.h"

typedef int64_t Cycle;
#define NEVER INT64_MAX

/* From this cycle until the next period begins, so many units are held. */
typedef struct {
    Cycle from;
    uint32_t held;
    uint32_t owner; /* the last instruction to book one of them, by any number that names it */
} Period;

/* Ascending. The last period holds nothing, and has no end. */
typedef VEC(Period) ReservationRow;

typedef struct {
    Arena *arena; /* rows grow in it, so its `failed` tells whether a booking was lost */
    const Model *model;
    ReservationRow *rows; /* by ResourceId */
} ReservationTable;

/* A resource that had no free unit, and one of the instructions that held it. */
typedef struct {
    ResourceId resource;
    uint32_t owner;
} Hazard;

/* Makes an empty table. False if memory ran out. */
bool reservations_init(ReservationTable *table, Arena *arena, const Model *model);

/* The first cycle from `start` on in which an instruction with these uses can issue. If that is
 * later than `start`, `hazard` is the last thing that was in its way. */
Cycle reservations_first_fit(const ReservationTable *table, const ResourceUse *uses, uint32_t count,
                             Cycle start, Hazard *hazard);

/* Books the uses of an instruction that issues in `cycle`. */
void reservations_book(const ReservationTable *table, const ResourceUse *uses, uint32_t count,
                       Cycle cycle, uint32_t owner);

/* Holds one unit of a resource from cycle `from` up to, not including, `until`. */
void reservations_hold(const ReservationTable *table, ResourceId resource, Cycle from, Cycle until,
                       uint32_t owner);

/* The most units that are held in any cycle of [from, until). `next_change` is the first cycle in
 * which one of the periods that hold them ends, or NEVER. */
uint32_t reservations_most_held(const ReservationTable *table, ResourceId resource, Cycle from,
                                Cycle until, Cycle *next_change);

/* Drops the periods of a resource that are over by cycle `now`. NEVER drops them all. */
void reservations_forget(const ReservationTable *table, ResourceId resource, Cycle now);

/* If the holds on a resource begin in the order in which they are booked, none can use a gap before
 * another. Its row then shrinks to one number for each unit, the cycle in which that is free again,
 * which is much cheaper to copy and to compare. `free_at` has those numbers, in ascending order.
 * This holds the unit that is free first until cycle `until`: 2 5 9 and 7 give 5 7 9. */
static inline void hold_first_free(Cycle *free_at, uint32_t units, Cycle until) {
    uint32_t at = 0;
    for (; at + 1 < units && free_at[at + 1] < until; at++)
        free_at[at] = free_at[at + 1];
    free_at[at] = until;
}
