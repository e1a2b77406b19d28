/* schedule/mutation/mutation.h: edges that correctness does not need.
 *
 * Once the dependences are in, each of the target's mutations adds hints: edges that steer the
 * scheduler towards what later passes or the CPU's decoder can exploit. A hint that would close a
 * cycle is dropped. In LLVM: the ScheduleDAGMutations. */
#pragma once

#include "machine/target/corrections.h"
#include "schedule/dag/graph.h"

enum {
    OPCODES_REMEMBERED = 64
};

/* What applies to one function on one CPU. */
typedef struct {
    uint32_t in_force;     /* a bit for each of the target's mutations */
    uint64_t fusion_rules; /* and for each of its fusion rules */
    /* Of some opcodes met so far, the rules in which each can come second. */
    struct {
        OpcodeId opcode;
        uint64_t rules;
    } rules_by_opcode[OPCODES_REMEMBERED];
} Mutations;

Mutations mutations_for(const Scope *scope);

/* Applies them in the target's order. In LLVM: ScheduleDAGMI::postProcessDAG. */
void mutations_apply(Mutations *mutations, Graph *graph);

/* This one adds no hints. It states facts of the CPU, so every strategy gets it. */
void mutate_latencies(Graph *graph, const Corrections *core);

void mutate_copies(Graph *graph);
void mutate_clusters(Graph *graph, uint32_t load_or_store);
void mutate_fusion(Mutations *mutations, Graph *graph, NodeId first_to_try);
