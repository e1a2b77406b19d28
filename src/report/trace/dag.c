#include "machine/target/target.h"
#include "report/explain/words.h"
#include "report/trace/parts.h"

#include <ctype.h>
#include <stdlib.h>

/* An instruction's text, printed from left to right with some parts changed. */
typedef struct {
    const Tracer *tracer;
    TermLine *line;
    const char *next, *end;
} Spelling;

static void add(TermLine *line, const char *text) {
    line_add(line, 0, STYLE_PLAIN, str_of(text));
}

/* Prints up to `at`, and `text` in place of the `size` bytes there. */
static void replace(Spelling *spelling, const char *at, size_t size, const char *text) {
    line_add(spelling->line, 0, STYLE_PLAIN, str_between(spelling->next, at));
    add(spelling->line, text);
    spelling->next = at + size;
}

static const char *find(const Spelling *spelling, const char *from, Str text) {
    from = from > spelling->next ? from : spelling->next;
    return str_find_str(str_between(from, spelling->end), text);
}

static bool is_numbered(const VirtualRegister *reg) {
    return reg->name.size > 1 && isdigit((unsigned char)reg->name.text[1]);
}

/* llc numbers registers afresh as it reads. Beside our own table, the file's numbers are kept. */
static bool renumbers(const Tracer *tracer, const VirtualRegister *reg) {
    return options_trace(tracer->term.options) && is_numbered(reg) &&
           !tracer->dag->scope->program->isa->is_stand_alone;
}

const char *trace_register(const Tracer *tracer, Reg reg) {
    const VirtualRegister *virtuals = tracer->dag->region->function->virtuals;
    if (reg_is_virtual(reg) && renumbers(tracer, &virtuals[virtual_index(reg)]))
        return term_format(&tracer->term, "%%%u",
                           tracer->llc ? tracer->llc->numbers[virtual_index(reg)]
                                       : virtual_index(reg));
    return words_register(&tracer->term, tracer->dag, reg);
}

/* MIR gives a virtual register's class at its def alone; a dump gives it everywhere. Named
 * registers in a file without IR were typed by hand, and are left as they are. */
static void spell_virtual(Spelling *spelling, const char *start, const Operand *operand) {
    const Tracer *tracer = spelling->tracer;
    const Program *program = tracer->dag->scope->program;
    const Isa *isa = program->isa;
    const VirtualRegister *reg =
        &tracer->dag->region->function->virtuals[virtual_index(operand->reg)];
    const char *at = find(spelling, start, reg->name);
    if (!at || isa->is_stand_alone || !(program->ir || is_numbered(reg)))
        return;
    if (renumbers(tracer, reg)) {
        if (operand->flags == OPERAND_DEF && reg->use_count == 0)
            replace(spelling, at, 0, "dead ");
        replace(spelling, at, reg->name.size, trace_register(tracer, operand->reg));
    }
    at += reg->name.size;
    while (at < spelling->end && (isalnum((unsigned char)*at) || *at == '.' || *at == '_'))
        at++; /* a sub-register */
    if (at < spelling->end && *at == ':')
        return;
    replace(spelling, at, 0, ":");
    add(spelling->line, isa_name(isa, isa->classes[reg->register_class].name));
}

static void spell_mask(Spelling *spelling, const char *start, const RegisterMask *mask) {
    enum {
        SHOWN = 33
    };
    const Isa *isa = spelling->tracer->dag->scope->program->isa;
    Str name = str_of(isa_name(isa, mask->name));
    const char *at = find(spelling, start, name);
    if (!at)
        return;
    replace(spelling, at, name.size, "<regmask");
    for (uint32_t i = 0; i < min_u32(mask->preserved.count, SHOWN); i++) {
        add(spelling->line, " $");
        add(spelling->line, isa_name(isa, isa->registers[isa_ids(isa, mask->preserved)[i]].name));
    }
    if (mask->preserved.count > SHOWN)
        add(spelling->line,
            term_format(&spelling->tracer->term, " and %u more...", mask->preserved.count - SHOWN));
    add(spelling->line, ">");
}

/* LLVM drops the kill flags of virtual registers, and after allocation those of the nodes. */
static void spell_instruction(const Tracer *tracer, TermLine *line, const Instr *instr,
                              bool is_node) {
    const Dag *dag = tracer->dag;
    const Str killed = str_of("killed ");
    Spelling spelling = {tracer, line, instr->text.text, instr->text.text + instr->text.size};
    for (uint32_t i = 0; i < instr->operand_count && !(instr->flags & IS_ASSEMBLY); i++) {
        const Operand *operand = &instr->operands[i];
        const char *start = instr->text.text + operand->at;
        if (operand->kind == OPERAND_MASK && operand->value >= 0)
            spell_mask(&spelling, start, &dag->scope->program->isa->masks[operand->value]);
        if (operand->kind != OPERAND_REGISTER)
            continue;
        bool is_virtual = reg_is_virtual(operand->reg);
        const char *flag = operand->flags & OPERAND_KILLED ? find(&spelling, start, killed) : NULL;
        if (flag && (is_virtual || (is_node && tracer->is_post_ra)))
            replace(&spelling, flag, killed.size, "");
        if (is_virtual)
            spell_virtual(&spelling, start, operand);
    }
    const char *brace =
        instr->flags & IS_BUNDLE ? find(&spelling, spelling.next, str_of(" {")) : NULL;
    replace(&spelling, brace ? brace : spelling.end, 0, "");
}

static void print_instruction(const Tracer *tracer, const char *label, const Instr *instr,
                              bool is_node) {
    TermLine line;
    line_begin(&line, &tracer->term);
    add(&line, label);
    if (tracer->llc)
        line_add(&line, 0, STYLE_PLAIN,
                 llc_dump(tracer->term.arena, tracer->llc, instr, is_node && tracer->is_post_ra));
    else
        spell_instruction(tracer, &line, instr, is_node);
    line_finish(&line);
}

static void print_node(const Tracer *tracer, const char *label, NodeId node) {
    print_instruction(tracer, label, tracer->dag->nodes[node].instr,
                      node < tracer->dag->node_count);
}

void trace_instruction(const Tracer *tracer, NodeId node) {
    print_node(tracer, "", node);
}

static const char *name_of(const Tracer *tracer, NodeId node) {
    return node == tracer->dag->node_count ? "ExitSU" : term_format(&tracer->term, "SU(%u)", node);
}

void trace_node(const Tracer *tracer, NodeId node) {
    const Terminal *term = &tracer->term;
    const ListScheduler *scheduler = tracer->scheduler;
    const char *cycles = term->options->node_cycles && scheduler
                             ? term_format(term, " [TopReadyCycle = %u, BottomReadyCycle = %u]",
                                           scheduler->zones[TOP].ready_cycle[node],
                                           scheduler->zones[BOTTOM].ready_cycle[node])
                             : "";
    print_node(tracer, term_format(term, "%s%s:   ", name_of(tracer, node), cycles), node);
}

void trace_heading(const Tracer *tracer) {
    const Region *region = tracer->dag->region;
    trace_print(tracer, "********** MI Scheduling **********\n%.*s:%%bb.%u %.*s\n",
                STR_ARG(region->function->name), trace_block_number(tracer),
                STR_ARG(region->block->name));
    print_instruction(tracer, "  From: ", &region->function->instrs[region->first], false);
    if (region_boundary(region))
        print_instruction(tracer, "    To: ", region_boundary(region), false);
    else
        trace_print(tracer, "    To: End\n");
    trace_print(tracer, " RegionInstrs: %u\n", region->node_count);
}

/* The loads, or the stores, that a cluster mutation looks at. */
static void print_addresses(const Tracer *tracer, uint32_t load_or_store) {
    const Dag *dag = tracer->dag;
    const SchedHooks *target = dag->scope->target;
    const Isa *isa = dag->scope->machine->isa;
    for (const SUnit *node = dag->nodes; node < dag->nodes + dag->node_count; node++) {
        Address address;
        if ((node->instr->flags & load_or_store) && target->address(isa, node->instr, &address) &&
            address.width != UNKNOWN_SIZE)
            trace_print(tracer,
                        "Num BaseOps: 1, Offset: %lld, OffsetIsScalable: %d, "
                        "Width: LocationSize::precise(%s%llu)\n",
                        (long long)address.offset, address.scalable,
                        address.scalable ? "vscale x " : "", (unsigned long long)address.width);
    }
}

void trace_addresses(const Tracer *tracer) {
    const Scope *scope = tracer->dag->scope;
    const Mutation *mutations = scope->target->mutations[scope->options.pass];
    if (!scope->options.cluster || tracer->view->setup->strategy->wants_plain_dag)
        return;
    for (unsigned i = 0; mutations && mutations[i].kind != MUTATIONS_END; i++) {
        MutationKind kind = mutations[i].kind;
        if ((tracer->view->workspace->mutations.in_force >> i & 1) &&
            (kind == MUTATION_LOAD_CLUSTERS || kind == MUTATION_STORE_CLUSTERS))
            print_addresses(tracer, kind == MUTATION_LOAD_CLUSTERS ? IS_LOAD : IS_STORE);
    }
}

typedef struct {
    uint32_t cluster;
    NodeId first, second;
} NodePair;

static int compare_pairs(const void *left, const void *right) {
    const NodePair *a = left, *b = right;
    if (a->cluster != b->cluster)
        return prefer_lower(a->cluster, b->cluster).order;
    return a->first != b->first ? prefer_lower(a->first, b->first).order
                                : prefer_lower(a->second, b->second).order;
}

static void print_pair(const Tracer *tracer, NodePair pair) {
    const Isa *isa = tracer->dag->scope->program->isa;
    const Instr *first = tracer->dag->nodes[pair.first].instr;
    const Instr *second = tracer->dag->nodes[pair.second].instr;
    if (first->flags & second->flags & (IS_LOAD | IS_STORE)) {
        trace_print(tracer, "Cluster ld/st SU(%u) - SU(%u)\n", pair.first, pair.second);
        return;
    }
    trace_print(tracer, "Macro fuse: SU(%u) - %s /  %s - %s\n", pair.first,
                name_of(tracer, pair.second), isa_opcode_name(isa, first->opcode),
                isa_opcode_name(isa, second->opcode));
}

/* Clusters are numbered as they are made, which gives back the order of LLVM's lines. */
void trace_pairs(const Tracer *tracer) {
    const Dag *dag = tracer->dag;
    VEC(NodePair) pairs = {0};
    for (NodeId id = 0; id < dag->node_count; id++) {
        const SUnit *node = &dag->nodes[id];
        for (uint32_t i = 0; i < node->succs.count; i++)
            if (node->succs.items[i].kind == EDGE_CLUSTER)
                (void)VEC_PUSH(tracer->view->arena, &pairs,
                               (NodePair){node->cluster, id, node->succs.items[i].node});
    }
    if (pairs.count)
        qsort(pairs.items, pairs.count, sizeof *pairs.items, compare_pairs);
    for (uint32_t i = 0; i < pairs.count; i++)
        print_pair(tracer, pairs.items[i]);
}

static void print_edges(const Tracer *tracer, const char *title, const SDepList *edges) {
    static const char *const words[][2] = {
        [EDGE_DATA] = {"Data", " Reg="},       [EDGE_ANTI] = {"Anti", ""},
        [EDGE_OUTPUT] = {"Out ", ""},          [EDGE_MEMORY] = {"Ord ", " Memory"},
        [EDGE_BARRIER] = {"Ord ", " Barrier"}, [EDGE_ARTIFICIAL] = {"Ord ", " Artificial"},
        [EDGE_WEAK] = {"Ord ", " Weak"},       [EDGE_CLUSTER] = {"Ord ", " Cluster"},
    };
    if (edges->count)
        trace_print(tracer, "  %s:\n", title);
    for (uint32_t i = 0; i < edges->count; i++) {
        const SDep *edge = &edges->items[i];
        trace_print(tracer, "    %s: %s Latency=%u%s%s\n", name_of(tracer, edge->node),
                    words[edge->kind][0], edge->latency, words[edge->kind][1],
                    edge->kind == EDGE_DATA ? trace_register(tracer, edge->reg) : "");
    }
}

static uint32_t count_weak(const SDepList *edges) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < edges->count; i++)
        count += edge_is_weak(&edges->items[i]);
    return count;
}

static void print_node_in_full(const Tracer *tracer, NodeId id) {
    const SUnit *node = &tracer->dag->nodes[id];
    uint32_t weak_preds = count_weak(&node->preds), weak_succs = count_weak(&node->succs);
    trace_node(tracer, id);
    trace_print(tracer, "  # preds left       : %u\n  # succs left       : %u\n",
                node->preds.count - weak_preds, node->succs.count - weak_succs);
    if (weak_preds)
        trace_print(tracer, "  # weak preds left  : %u\n", weak_preds);
    if (weak_succs)
        trace_print(tracer, "  # weak succs left  : %u\n", weak_succs);
    trace_print(tracer,
                "  # rdefs left       : 0\n  Latency            : %u\n"
                "  Depth              : %u\n  Height             : %u\n",
                id < tracer->dag->node_count ? node->latency : 0, node->depth, node->height);
    if (node->cluster != NO_CLUSTER)
        trace_print(tracer, "  Parent Cluster Index: %u\n", node->cluster);
    print_edges(tracer, "Predecessors", &node->preds);
    print_edges(tracer, "Successors", &node->succs);
}

void trace_dag(const Tracer *tracer) {
    const Dag *dag = tracer->dag;
    for (NodeId id = 0; id < dag->node_count; id++) {
        print_node_in_full(tracer, id);
        if (tracer->is_post_ra)
            continue;
        if (tracer->scheduler && tracer->scheduler->pressure) {
            trace_print(tracer, "  Pressure Diff      : ");
            trace_pressure_diff(tracer, id);
        }
        trace_print(tracer, "  Single Issue       : %s;\n",
                    dag->nodes[id].begins_group && dag->nodes[id].ends_group ? "true" : "false");
    }
    if (dag->nodes[dag->node_count].instr)
        print_node_in_full(tracer, dag->node_count);
}
