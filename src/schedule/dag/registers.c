#include "schedule/dag/registers.h"

#include "schedule/dag/latency.h"
#include "schedule/dag/region_regs.h"

enum {
    NO_OPERAND = UINT16_MAX
}; /* a use by the exit through which no data moves */

typedef struct {
    NodeId node;
    uint16_t operand;
} Site;

typedef VEC(Site) SiteList;

/* One for each register. Only the first of `defs` can be live: dead ones pile up behind it. */
struct Exposure {
    SiteList uses, defs;
};

/* The touches of one operand. */
typedef struct {
    Site site;
    const Operand *operand;
    const RegOperand *first, *end;
} Visit;

static const Operand *operand_at(const Graph *graph, Site site) {
    return &graph->dag->nodes[site.node].instr->operands[site.operand];
}

/* Two results that nobody reads can be written in either order. Virtual registers keep theirs. */
static bool is_dead(const Operand *operand) {
    return (operand->flags & OPERAND_DEAD) && !reg_is_virtual(operand->reg);
}

static void add_output_edges(Graph *graph, const SiteList *defs, const Visit *visit) {
    NodeId node = visit->site.node;
    for (uint32_t i = 0; i < defs->count; i++) {
        const Operand *later = operand_at(graph, defs->items[i]);
        if (is_dead(visit->operand) && is_dead(later))
            return;
        if (defs->items[i].node != node)
            graph_depend(graph, node, defs->items[i].node, EDGE_OUTPUT, later->reg,
                         output_latency(graph->dag->model, &graph->dag->nodes[node]));
    }
}

static void add_data_edges(Graph *graph, const SiteList *uses, Site def) {
    const SUnit *writer = &graph->dag->nodes[def.node];
    for (uint32_t i = 0; i < uses->count; i++) {
        Site use = uses->items[i];
        bool is_real = use.operand != NO_OPERAND;
        const SUnit *reader = is_real ? &graph->dag->nodes[use.node] : NULL;
        graph_depend(graph, def.node, use.node, is_real ? EDGE_DATA : EDGE_ARTIFICIAL,
                     is_real ? operand_at(graph, use)->reg : 0,
                     data_latency(graph->scope, writer, def.operand, reader, use.operand));
    }
}

static void visit_def(Graph *graph, Exposure *exposure, const Visit *visit) {
    /* LLVM adds the two kinds in this order, and later ties depend on it. */
    bool is_virtual = reg_is_virtual(visit->operand->reg);
    for (const RegOperand *entry = visit->first; entry < visit->end && !is_virtual; entry++)
        add_output_edges(graph, &exposure[entry->reg_index].defs, visit);
    for (const RegOperand *entry = visit->first; entry < visit->end; entry++) {
        Exposure *exposed = &exposure[entry->reg_index];
        add_data_edges(graph, &exposed->uses, visit->site);
        if (is_virtual)
            add_output_edges(graph, &exposed->defs, visit);
        exposed->uses.count = 0;
        if (!is_dead(visit->operand))
            exposed->defs.count = 0;
        VEC_PUSH(graph->arena, &exposed->defs, visit->site);
    }
}

static void visit_use(Graph *graph, Exposure *exposure, const Visit *visit) {
    if (reg_is_virtual(visit->operand->reg) && !operand_reads(visit->operand))
        return;
    for (const RegOperand *entry = visit->first; entry < visit->end; entry++) {
        Exposure *exposed = &exposure[entry->reg_index];
        for (uint32_t i = 0; i < exposed->defs.count; i++) {
            Site def = exposed->defs.items[i];
            if (def.node != visit->site.node)
                graph_depend(graph, visit->site.node, def.node, EDGE_ANTI,
                             operand_at(graph, def)->reg, 0);
        }
        VEC_PUSH(graph->arena, &exposed->uses, visit->site);
    }
}

/* Steps `visit` to the node's next register operand; start with `end` NULL. */
static bool next_operand(const Graph *graph, Visit *visit) {
    const RegionRegs *regs = graph->dag->regs;
    NodeId node = visit->site.node;
    if (regs->first[node] == regs->first[node + 1])
        return false;
    const RegOperand *last = &regs->operands.items[regs->first[node + 1]];
    visit->first = visit->end ? visit->end : &regs->operands.items[regs->first[node]];
    if (visit->first == last)
        return false;
    visit->site.operand = visit->first->operand;
    visit->operand = operand_at(graph, visit->site);
    visit->end = visit->first + 1;
    while (visit->end < last && visit->end->operand == visit->site.operand)
        visit->end++;
    return true;
}

Exposure *exposure_open(Graph *graph) {
    const RegionRegs *regs = graph->dag->regs;
    Exposure *exposure = ARENA_NEW(graph->arena, Exposure, regs->names.count);
    if (!exposure)
        return NULL;
    NodeId exit = graph->dag->node_count;
    const Instr *boundary = graph->dag->nodes[exit].instr;
    for (Visit visit = {.site.node = exit}; next_operand(graph, &visit);) {
        if (operand_is_def(visit.operand))
            continue;
        if (is_bookkeeping(graph->scope->machine->isa, boundary, visit.site.operand))
            visit.site.operand = NO_OPERAND;
        visit_use(graph, exposure, &visit);
    }
    for (uint32_t i = 0; i < regs->live_out.count; i++) {
        SiteList *uses = &exposure[regs->live_out.items[i]].uses;
        if (!uses->count)
            VEC_PUSH(graph->arena, uses, (Site){exit, NO_OPERAND});
    }
    return exposure;
}

static bool feeds_anything(const SUnit *node) {
    for (uint32_t i = 0; i < node->succs.count; i++)
        if (node->succs.items[i].kind == EDGE_DATA)
            return true;
    return false;
}

void add_register_edges(Graph *graph, Exposure *exposure, NodeId id) {
    bool defines_virtual = false;
    for (Visit visit = {.site.node = id}; next_operand(graph, &visit);)
        if (operand_is_def(visit.operand)) {
            visit_def(graph, exposure, &visit);
            defines_virtual |= reg_is_virtual(visit.operand->reg);
        }
    for (Visit visit = {.site.node = id}; next_operand(graph, &visit);)
        if (!operand_is_def(visit.operand))
            visit_use(graph, exposure, &visit);

    /* A slow result that nothing here reads is presumably wanted soon after the region. */
    const SUnit *node = &graph->dag->nodes[id];
    if (node->latency > 1 && (defines_virtual || (node->instr->flags & IS_LOAD)) &&
        !feeds_anything(node))
        graph_depend(graph, id, graph->dag->node_count, EDGE_ARTIFICIAL, 0, node->latency - 1);
}
