/* schedule/dag/untold_effects.h: the edges that hold an instruction in place when its model does
 * not say what it does.
 *
 * A stand-alone model may name ST and LD in its classes, and forget to mark them:
 *     SU(0): ST %w, %p
 *     SU(1): %b = LD %p      0 -> 1, barrier
 * An instruction with operands but no result is there for some effect, such as a store or a branch.
 * Any other may feel that effect, so none passes it. LLVM has no such case, as its targets describe
 * every opcode. */
#pragma once

#include "schedule/dag/graph.h"

bool has_untold_effect(const Isa *isa, const Instr *instr);

typedef struct {
    Graph *graph;
    NodeId next; /* the nearest pinned node below the one being visited, or NO_NODE */
} UntoldEffects;

static inline UntoldEffects untold_effects_open(Graph *graph) {
    return (UntoldEffects){graph, NO_NODE};
}

/* Call for each node, from last to first. */
void add_untold_effect_edges(UntoldEffects *untold, NodeId node);
