#include "schedule/dag/banks.h"

static bool is_banked(const Instr *instr, const BankRule *rule) {
    return (instr->flags & (IS_LOAD | IS_STORE)) == IS_LOAD && instr->access_count == 1 &&
           instr->accesses->size <= rule->widest_load;
}

static BankedLoad locate(const Scope *scope, const Instr *instr, const BankRule *rule) {
    const Access *access = instr->accesses;
    BankedLoad load = {.place = access->place};
    uint64_t start = 0;
    if (access->place == PLACE_IR_VALUE) {
        const IrValue *pointer = alias_value(scope->alias, access->name);
        load.base = pointer ? alias_constant_base(scope->alias, pointer, &start) : NULL;
        load.place = pointer ? PLACE_IR_VALUE : PLACE_UNKNOWN;
    } else if (access->place == PLACE_STACK_OBJECT) {
        start = (uint64_t)frame_object(&scope->function->frame, access->index)->offset;
    } else if (access->place == PLACE_ROOT) {
        load.root = access->index;
        start = (uint64_t)access->offset;
    } else if (access->place != PLACE_CONSTANT_POOL) {
        load.place = PLACE_UNKNOWN;
    }
    /* A constant pool is in the memory of the code, which is one bank. */
    bool has_offset = load.place == PLACE_IR_VALUE || load.place == PLACE_STACK_OBJECT;
    load.offset = (int64_t)start & rule->bank_bits;
    load.exact_offset =
        (int64_t)(start + (has_offset ? (uint64_t)access->offset : 0)) & rule->bank_bits;
    /* In assembly, the stack pointer is a root like any other. */
    load.is_on_stack = load.place != PLACE_ROOT &&
                       rule->stack_offset(scope->machine->isa, instr, &load.stack_offset);
    load.stack_offset &= rule->bank_bits;
    return load;
}

static bool have_one_origin(const BankedLoad *a, const BankedLoad *b) {
    return a->place != PLACE_UNKNOWN && a->place == b->place && a->base == b->base &&
           a->root == b->root;
}

bool banks_conflict_in_llvm(const Dag *dag, NodeId first, NodeId second) {
    const BankedLoad *a = &dag->banked_loads[first], *b = &dag->banked_loads[second];
    if (have_one_origin(a, b))
        return a->offset == b->offset;
    return a->is_on_stack && b->is_on_stack && a->stack_offset == b->stack_offset;
}

/* The stack pointer relates all that is on the stack, so it comes first. */
static bool share_a_bank(const BankedLoad *a, const BankedLoad *b) {
    if (a->is_on_stack || b->is_on_stack)
        return a->is_on_stack && b->is_on_stack && a->stack_offset == b->stack_offset;
    return have_one_origin(a, b) && a->exact_offset == b->exact_offset;
}

/* A load for each bank that has a number, and the latest loads whose banks had none. */
typedef struct {
    NodeId numbered[MOST_BANKS + 1]; /* by number */
    NodeId lone[MOST_BANKS];         /* a ring */
    uint32_t bank_count, lone_count;
} FirstLoads;

/* A bank gets a number when its second load is met, since a lone load conflicts with none. */
static void number_bank(Dag *dag, FirstLoads *firsts, NodeId node) {
    const BankedLoad *loads = dag->banked_loads;
    for (uint32_t bank = 1; bank <= firsts->bank_count; bank++)
        if (share_a_bank(&loads[firsts->numbered[bank]], &loads[node])) {
            dag->nodes[node].bank = (uint8_t)bank;
            return;
        }
    for (uint32_t i = 0; i < min_u32(firsts->lone_count, MOST_BANKS); i++)
        if (firsts->bank_count < MOST_BANKS &&
            share_a_bank(&loads[firsts->lone[i]], &loads[node])) {
            firsts->numbered[++firsts->bank_count] = node;
            dag->nodes[node].bank = dag->nodes[firsts->lone[i]].bank = (uint8_t)firsts->bank_count;
            return;
        }
    firsts->lone[firsts->lone_count++ % MOST_BANKS] = node;
}

void banks_find(Graph *graph, const BankRule *rule) {
    Dag *dag = graph->dag;
    BankedLoad *loads = ARENA_NEW(graph->arena, BankedLoad, dag->node_count);
    dag->banked_loads = loads;
    FirstLoads firsts = {0};
    for (NodeId node = 0; loads && node < dag->node_count; node++) {
        if (!is_banked(dag->nodes[node].instr, rule))
            continue;
        dag->nodes[node].is_banked = true;
        loads[node] = locate(graph->scope, dag->nodes[node].instr, rule);
        number_bank(dag, &firsts, node);
    }
}
