/* simulator/timetable.h: units that are booked ahead, for loops with an AcquireAtCycle.
 *
 * An instruction that issues in cycle 0 may hold a unit only in cycle 3, and leave it to others
 * until then. One time at which each instance comes free cannot say that, so such a loop books its
 * units in a reservation table (schedule/timing/reservations.h).
 *
 * The choice of units still reads only Units.taken and `free_at`. Before each choice, these are set
 * from the table: a unit is shown as taken if it is full in a cycle for which the demand would hold
 * it. llvm-mca has no such table: it holds every unit from issue. */
#pragma once

#include "simulator/units.h"

/* Sets Units.taken and the pools' `free_at` as this demand finds them now, and brings
 * Units.next_release forward to the first cycle in which it may find more. */
void timetable_show(Units *units, const Demand *demand);

/* Holds one instance of the resource for a request that issues now. */
void timetable_book(Units *units, ResourceId resource, const Request *request);
