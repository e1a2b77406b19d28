/* schedule/timing/verify.h: the check that every order passes before anything is written.
 * It shares no logic with the schedulers. */
#pragma once

#include "schedule/dag/dag.h"

/* True if `order` holds each node once and keeps every hard edge. Otherwise the Diag names the
 * first fault, as FAULT_INTERNAL. */
bool verify_order(Arena *scratch, const Dag *dag, const NodeId *order, Diag *diag);
