/* api/dag.h: a DAG as a client sees it, in a strategy's priority or in the details of a result. */
#pragma once

#include <bbsched/bbsched.h>

#include "schedule/dag/dag.h"

/* A copy, which lasts as long as `arena` and the program do. NULL if memory ran out. */
const BbschedDag *public_dag(Arena *arena, const Dag *dag);

/* The name of its register is in `arena`. */
BbschedEdge public_edge(Arena *arena, const Dag *dag, const SDep *edge);
