#include "schedule/dag/carried.h"

#include "program/liveness.h"
#include "schedule/dag/region_regs.h"

/* The block's last write of the register feeds the reads that come before its first. */
static void add_deps_through(Arena *arena, const Dag *dag, Reg reg, CarriedDeps *deps) {
    const Region *region = dag->region;
    const Block *block = region->block;
    Mentions all = liveness_mentions(dag->scope->liveness, reg, block->first, block->end);
    uint32_t last_def = all.count;
    while (last_def > 0 && !all.items[last_def - 1].writes)
        last_def--;
    if (!last_def || !liveness_of_virtual(dag->scope->liveness, reg, block, block->end))
        return;
    uint32_t def = all.items[last_def - 1].instr;
    if (def < region->first || def >= region->end)
        return;
    NodeId from = dag_node_at(dag, def);
    for (const Mention *mention = all.items;; mention++) {
        if (mention->reads && mention->instr >= region->first) {
            SDep edge = {dag_node_at(dag, mention->instr), reg, (uint16_t)dag->nodes[from].latency,
                         EDGE_DATA, .distance = 1};
            VEC_PUSH(arena, deps, (CarriedDep){from, edge});
        }
        if (mention->writes)
            return;
    }
}

CarriedDeps dag_carried_deps(Arena *arena, const Dag *dag) {
    CarriedDeps deps = {0};
    if (!region_is_in_loop(dag->region))
        return deps;
    for (uint32_t i = 0; i < dag->regs->names.count; i++)
        if (reg_is_virtual(dag->regs->names.items[i]))
            add_deps_through(arena, dag, dag->regs->names.items[i], &deps);
    return deps;
}
