/* simulator/timetable.h: units that are booked ahead, for loops with an AcquireAtCycle.
 *
 * An instruction that issues in cycle 0 may hold a unit only in cycle 3, and leave it to others
 * until then. So one time at which each instance comes free no longer tells all, and a unit keeps
 * a timetable of how many of its instances are held in each cycle to come:
 *
 *     from cycle 3: 1 held; from 4: 0; from 6: 2; from 7: 0
 *
 * Before each choice of units, the timetable shows as taken those that are full in the cycles for
 * which the demand would hold them. llvm-mca has none: it holds every unit from issue. */
#pragma once

#include "simulator/units.h"

/* Sets Units.taken and the pools' `free_at` as this demand finds them now, and brings
 * Units.next_release forward to the first cycle in which it may find more. */
void timetable_show(Units *units, const Demand *demand);

/* Holds one instance of the resource for a request that issues now. */
void timetable_book(Units *units, ResourceId resource, const Request *request);
