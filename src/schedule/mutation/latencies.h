/* schedule/mutation/latencies.h: latencies that depend on both ends of an edge.
 *
 * A model gives a result one latency, less the ReadAdvance of its reader. Some cores have cases
 * that this cannot say, so their target corrects the finished DAG by a table of rules:
 *     SU(0): $r0 = t2LDRi12 $r1, 0
 *     SU(1): $r2 = t2MUL $r0, $r3      a Cortex-M7 cannot forward a load to its multiplier: 1 + 1
 * The DAG remembers the last rule that changed each edge, for the reports.
 * In LLVM: ARMOverrideBypasses. Read next: targets/arm/bypasses.c. */
#pragma once

#include "schedule/dag/graph.h"

/* An edge, with the latency that the earlier rules have left it. */
typedef struct {
    const Scope *scope;
    const Isa *isa;
    const SUnit *from, *to;
    Reg reg;
    uint32_t latency;
} Dependence;

typedef struct {
    EdgeKind kind;
    uint32_t (*latency)(const Dependence *edge); /* its present one, if the rule does not apply */
    const char *reason;                          /* a clause that can follow "as" */
} LatencyRule;

/* Applies the rules in order to each edge between two nodes. They end with a row of zeros. */
void mutate_latencies(Graph *graph, const LatencyRule *rules);

/* Whether the edge leads from a store to a load that surely starts at the same address. */
bool reloads_stored_value(const Dependence *edge);
