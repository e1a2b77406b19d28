/* simulator/decode.c: an instruction's class, latency, reads and writes. */
#include "simulator/decode.h"

#include "simulator/hooks.h"

/* What LLVM's scheduler assumes where there is no class. Neither holds a unit. */
static const SchedClass plain_class = {.micro_ops = 1};
static const SchedClass transient_class = {.retires_out_of_order = true};

typedef struct {
    Arena *arena;
    const SimTask *task;
    const SimHooks *hooks;
    OpList *ops;
    VEC(uint32_t) patterns; /* the first op of each opcode and class: see pattern_of */
    Reg split_flags;        /* NOT_FOUND if the target has no such register */
} Decoder;

static bool is_constant(const Isa *isa, const Operand *operand) {
    return operand->kind == OPERAND_REGISTER && reg_is_physical(operand->reg) &&
           isa->registers[operand->reg].constant;
}

static bool has_class_elsewhere(const Isa *isa, OpcodeId opcode) {
    for (uint32_t i = 0; i < isa->model_count; i++)
        if (isa->models[i]->has_classes && model_binding(isa->models[i], opcode) != NO_CLASS)
            return true;
    return false;
}

static bool is_gap_in_model(const Machine *machine, const Instr *instr) {
    return machine->isa->target->simulation->has_incomplete_models &&
           instr->opcode != UNKNOWN_OPCODE && machine_runs(machine, instr);
}

/* llvm-mca has a figure for a block with a gap in the model only if it leaves that out. */
bool is_left_out(const SimTask *task, const Instr *instr) {
    return (task->options.skip & SKIP_UNMODELLED) ||
           (has_quirks(task, instr) && is_gap_in_model(task->machine, instr));
}

/* NULL if the CPU lacks the instruction. A pseudo that no model describes is not lacking: it is
 * still to be expanded. */
static const SchedClass *default_class(const SimTask *task, const Instr *instr) {
    const Machine *machine = task->machine;
    if (instr->opcode == UNKNOWN_OPCODE)
        return NULL;
    if (instr->flags & IS_TRANSIENT)
        return &transient_class;
    /* LLVM's defaults, which have no resources, and a toy machine take whatever they are given. */
    if (machine->model->resource_count == 1 || machine->isa->is_stand_alone)
        return &plain_class;
    if (is_gap_in_model(machine, instr) && !is_left_out(task, instr))
        return &plain_class;
    bool is_pseudo = instr->flags & IS_PSEUDO;
    return is_pseudo && !has_class_elsewhere(machine->isa, instr->opcode) ? &plain_class : NULL;
}

static uint32_t class_latency(const Model *model, const Instr *instr, const SchedClass *class) {
    if (class == &plain_class)
        return model_default_latency(model, instr->flags);
    int32_t latency = longest_latency(model, class);
    return latency < 0 ? ASSUMED_LATENCY : (uint32_t)latency;
}

/* A model gives a negative latency to a branch that takes no time, such as the end of a hardware
 * loop. llvm-mca takes that for an unknown one. */
static bool is_folded(const SimTask *task, const Op *op) {
    return op->assumption == ASSUMES_UNKNOWN_LATENCY && (op->instr->flags & IS_TERMINATOR) &&
           !has_quirks(task, op->instr);
}

/* A comment in the text goes before an option, and an option before the model. */
static void set_latency(const SimTask *task, Op *op) {
    const Instr *instr = op->instr;
    if (instr->flags & HAS_STATED_LATENCY) {
        op->latency = instr->stated_latency;
    } else if ((instr->flags & IS_CALL) && task->has_call_latency) {
        op->latency = task->call_latency;
        op->assumption = ASSUMES_GIVEN_CALL;
    } else if (op->assumption == ASSUMES_CALL) {
        op->latency = ASSUMED_LATENCY;
    } else if (is_folded(task, op)) {
        op->flags |= OP_IS_FOLDED;
        op->assumption = ASSUMES_NOTHING;
    } else {
        op->latency = class_latency(task->machine->model, instr, op->class);
    }
}

static uint32_t flags_of(const SimTask *task, const Instr *instr, Idiom idiom) {
    const Isa *isa = task->machine->isa;
    uint32_t declared = isa->opcodes[instr->opcode].flags;
    if ((instr->flags & IS_ASSEMBLY) && task->without_quirks) /* its dialect may know better */
        declared &= instr->flags;
    uint32_t flags = (declared & IS_LOAD ? OP_LOADS : 0) | (declared & IS_STORE ? OP_STORES : 0);
    const char *name = isa_opcode_name(isa, instr->opcode);
    const MemoryEffect *effect = flags ? isa->target->simulation->memory_effects : NULL;
    for (; effect && effect->prefix; effect++)
        if (name[0] == effect->prefix[0] && str_starts(str_of(name), effect->prefix) &&
            (effect->is_known_to_mca || !has_quirks(task, instr)))
            flags |= effect->flags;
    return flags | (idiom.gives_zero ? OP_GIVES_ZERO : 0) |
           (idiom.is_eliminable_move ? OP_MOVES : 0);
}

/* llvm-mca lists an opcode's operands once per block, from its first instruction, and leaves out
 * those that are the zero register there. After `mul x0, x1, x2`, which is a `madd` of xzr, no
 * `madd` waits for its addend; after `cmp`, a `subs` gives its result at once. Where that fault
 * is copied, the row is marked. Returns the instruction that this one's operands are listed from.
 */
static const Instr *pattern_of(Decoder *decoder, const Op *op) {
    const Instr *instr = op->instr;
    if (!has_quirks(decoder->task, instr) || (instr->flags & (IS_VARIADIC | HAS_STATED_LATENCY)) ||
        op->class == &plain_class || machine_has_variants(decoder->task->machine, instr))
        return instr;
    for (uint32_t i = 0; i < decoder->patterns.count; i++) {
        const Op *first = &decoder->ops->items[decoder->patterns.items[i]];
        if (first->instr->opcode == instr->opcode && first->class == op->class)
            return first->instr;
    }
    VEC_PUSH(decoder->arena, &decoder->patterns, decoder->ops->count);
    return instr;
}

static bool is_hidden(const Isa *isa, const Instr *pattern, uint32_t operand) {
    return operand < pattern->explicit_count && is_constant(isa, &pattern->operands[operand]);
}

static bool is_independent(Idiom idiom, const Operand *operand, uint32_t number) {
    if (!idiom.breaks_dependence && !idiom.gives_zero)
        return false;
    if (!idiom.independent_reads)
        return !(operand->flags & OPERAND_IMPLICIT);
    return number < 32 && (idiom.independent_reads >> number & 1);
}

/* llvm-mca numbers reads by their place among all the inputs, immediates included. A stand-alone
 * model's author counts registers only, as the scheduler does.
 * In LLVM: mca::InstrBuilder::populateReads. */
static void list_reads(const Isa *isa, const Instr *pattern, const Operand *operands, Idiom idiom,
                       Op *op, OpRead *reads) {
    uint16_t next = 0;
    for (uint32_t i = 0; i < op->instr->operand_count; i++) {
        const Operand *operand = &operands[i];
        if (operand_is_def(operand) || (isa->is_stand_alone && !operand_reads(operand)))
            continue;
        uint16_t number = next++;
        if (!operand_is_use(operand) || !operand->reg || is_constant(isa, operand) ||
            (operand->flags & (OPERAND_UNDEF | OPERAND_UNDECLARED)))
            continue;
        if (is_hidden(isa, pattern, i))
            op->flags |= OP_MISREAD;
        else
            reads[op->read_count++] = (OpRead){
                operand->reg, number, .independent = is_independent(idiom, operand, number)};
    }
    op->reads = reads;
}

/* What the model says of result number `def`. A user's latency for a call is that of the callee,
 * and does not delay the return address, which keeps the CPU's own. */
static const Write *modelled_write(const Model *model, const Op *op, uint32_t def) {
    const Model *origin = op->assumption == ASSUMES_GIVEN_CALL ? built_in_origin(model) : NULL;
    const SchedClass *class =
        origin ? model_class(origin, model_binding(origin, op->instr->opcode)) : NULL;
    return class ? model_write(origin, class, def) : model_write(model, op->class, def);
}

OpWrite op_write(const Model *model, const Op *op, Reg reg, uint32_t def) {
    const Write *stated = def == NOT_FOUND ? NULL : modelled_write(model, op, def);
    bool is_modelled = stated && stated->latency >= 0 && !(op->instr->flags & HAS_STATED_LATENCY);
    return (OpWrite){.reg = reg,
                     .latency = is_modelled ? (uint16_t)stated->latency : (uint16_t)op->latency,
                     .id = stated ? stated->id : 0};
}

/* Each result, with its latency. In LLVM: mca::InstrBuilder::populateWrites. */
static void list_writes(const Model *model, const Instr *pattern, const Operand *operands, Op *op,
                        OpWrite *writes) {
    const Isa *isa = model->isa;
    uint32_t next = 0;
    for (uint32_t i = 0; i < op->instr->operand_count; i++) {
        const Operand *operand = &operands[i];
        if (!operand_is_def(operand) || (operand->flags & OPERAND_UNDECLARED))
            continue;
        OpWrite write = op_write(model, op, operand->reg, next++);
        bool skipped = (op->flags & OP_KEEPS_STACK_POINTER) && (operand->flags & OPERAND_IMPLICIT);
        if (skipped || !operand->reg || is_constant(isa, operand))
            continue;
        write.is_partial = operand_reads(operand);
        if (is_hidden(isa, pattern, i)) {
            op->flags |= OP_MISREAD;
            write.latency = write.id = 0;
        }
        writes[op->write_count++] = write;
    }
    op->writes = writes;
}

/* Narrows each read and write of the flags to the parts that are meant, or drops it if none is. */
static void split_flags(const Decoder *decoder, Op *op) {
    const Isa *isa = decoder->task->machine->isa;
    for (uint32_t i = op->read_count; i-- > 0;) {
        OpRead *read = &op->reads[i];
        if (read->reg != decoder->split_flags)
            continue;
        read->flags = decoder->hooks->flag_use(isa, op->instr).reads;
        if (!read->flags)
            *read = op->reads[--op->read_count];
    }
    for (uint32_t i = op->write_count; i-- > 0;) {
        OpWrite *write = &op->writes[i];
        if (write->reg != decoder->split_flags)
            continue;
        write->flags = decoder->hooks->flag_use(isa, op->instr).writes;
        if (!write->flags)
            *write = op->writes[--op->write_count];
    }
}

/* The scheduler's OPERAND_UNDECLARED registers are all that a vector group may hold, which is more
 * than it does. So those are passed over, and the named register stands for its exact group. */
static const Operand *operands_of(const Decoder *decoder, const Instr *instr) {
    if (!instr->timed_as || !decoder->hooks->widen_operands || has_quirks(decoder->task, instr))
        return instr->operands;
    Operand *operands =
        arena_copy(decoder->arena, instr->operands, instr->operand_count * sizeof *operands);
    if (operands)
        decoder->hooks->widen_operands(decoder->task->machine->isa, instr, operands);
    return operands;
}

static void list_operands(Decoder *decoder, Idiom idiom, Op *op) {
    const Machine *machine = decoder->task->machine;
    const Operand *operands = operands_of(decoder, op->instr);
    OpRead *reads = ARENA_NEW(decoder->arena, OpRead, op->instr->operand_count + 1U);
    OpWrite *writes = ARENA_NEW(decoder->arena, OpWrite, op->instr->operand_count + 1U);
    if (decoder->arena->failed)
        return;
    if (decoder->hooks->list_as_mca && has_quirks(decoder->task, op->instr)) {
        op->reads = reads;
        op->writes = writes;
        decoder->hooks->list_as_mca(machine->model, op);
        return;
    }
    const Instr *pattern = pattern_of(decoder, op);
    list_reads(machine->isa, pattern, operands, idiom, op, reads);
    list_writes(machine->model, pattern, operands, op, writes);
    if (!has_quirks(decoder->task, op->instr))
        split_flags(decoder, op);
}

/* llvm-mca cannot run the conditions that a model has in C++, and misses the classes that they
 * choose: on apple-m1, `mov x0, #0` takes no time. The compiler sees them all. */
static const SchedClass *class_of(const SimTask *task, const Instr *instr) {
    Instr seen = *instr;
    if (task->without_quirks)
        seen.flags &= ~(uint32_t)IS_ASSEMBLY;
    else if (instr->mca_lacks_pseudo)
        seen.timed_as = UNKNOWN_OPCODE;
    return machine_class(task->machine, task->function, &seen);
}

static bool is_executed(const Instr *instr) {
    if (instr->flags & (IS_DEBUG | IS_CFI))
        return false;
    if (!(instr->flags & IS_TRANSIENT))
        return true;
    for (uint32_t i = 0; i < instr->operand_count; i++)
        if (operand_is_def(&instr->operands[i]))
            return true;
    return false;
}

bool can_decode(const SimTask *task, const Instr *instr) {
    return !is_executed(instr) || class_of(task, instr) || default_class(task, instr);
}

/* Appends the op for one instruction. False if the CPU lacks it.
 * In LLVM: mca::InstrBuilder::createInstruction. */
static bool decode(Decoder *decoder, const Instr *instr) {
    const Machine *machine = decoder->task->machine;
    if (!is_executed(instr))
        return true;
    Idiom idiom = machine_idiom(machine, decoder->task->function, instr);
    Op op = {.instr = instr,
             .class = class_of(decoder->task, instr),
             .flags = flags_of(decoder->task, instr, idiom)};
    op.assumption = assumption_of(machine, instr, op.class);
    if (!op.class)
        op.class = default_class(decoder->task, instr);
    if (!op.class)
        return false;
    set_latency(decoder->task, &op);
    list_operands(decoder, idiom, &op);
    VEC_PUSH(decoder->arena, decoder->ops, op);
    return true;
}

bool decode_block(Arena *arena, const SimTask *task, OpList *ops, const Instr **unsupported) {
    const Isa *isa = task->machine->isa;
    const SimHooks *hooks = isa->target->simulation;
    Decoder decoder = {
        .arena = arena, .task = task, .hooks = hooks, .ops = ops, .split_flags = NOT_FOUND};
    if (hooks->split_flags)
        decoder.split_flags = isa_find_register(isa, str_of(hooks->split_flags));
    VEC_RESERVE(arena, ops, task->instr_count);
    for (uint32_t i = 0; i < task->instr_count && !*unsupported; i++) {
        const Instr *instr = task->instrs[i];
        for (uint32_t part = 0; part < instr_part_count(instr) && !*unsupported; part++)
            if (!decode(&decoder, instr_part(instr, part)) &&
                !is_left_out(task, instr_part(instr, part)))
                *unsupported = instr_part(instr, part);
    }
    return !arena->failed;
}
