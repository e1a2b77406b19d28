#include "schedule/dag/latency.h"

#include "machine/target/target.h"

enum {
    UNKNOWN_LATENCY = 1000
};

static uint32_t write_latency(const Write *write) {
    return write->latency < 0 ? UNKNOWN_LATENCY : (uint32_t)write->latency;
}

static void apply_class(const Model *model, SUnit *node) {
    const SchedClass *class = node->sched_class;
    node->micro_ops = class->micro_ops;
    node->begins_group = class->begins_group;
    node->ends_group = class->ends_group;
    node->retires_out_of_order = class->retires_out_of_order;
    for (uint32_t i = 0; i < class->writes.count; i++) {
        uint32_t latency = write_latency(&model->writes[class->writes.first + i]);
        node->latency = max_u32(node->latency, latency);
        node->first_write = i ? min_u32(node->first_write, latency) : latency;
    }
    node->use_count = class->uses.count;
    node->uses = node->use_count ? &model->uses[class->uses.first] : NULL;
    for (uint32_t i = 0; i < node->use_count; i++) {
        int32_t buffer = model->resources[node->uses[i].resource].buffer_size;
        node->books_units |= buffer == BUFFER_RESERVED || node->uses[i].repeat_rate;
        node->waits_in_order |= buffer == 1;
    }
}

static inline void describe_one(const Scope *scope, const Instr *instr, SUnit *node) {
    const Model *model = scope->machine->model;
    *node = (SUnit){.instr = instr,
                    .sched_class = machine_class(scope->machine, scope->function, instr),
                    .cluster = NO_CLUSTER};
    if (node->sched_class) {
        apply_class(model, node);
    } else {
        node->micro_ops = instr->flags & IS_TRANSIENT ? 0 : 1;
        node->latency = node->first_write = model_default_latency(model, instr->flags);
    }
    if (instr->flags & HAS_STATED_LATENCY)
        node->latency = node->first_write = instr->stated_latency;
}

static bool is_opaque_bundle(const Isa *isa, const Instr *bundle) {
    return isa->target->scheduling->bundle_latency && !(bundle->flags & IS_ASSEMBLY);
}

/* As in LLVM, a bundle is one micro-op that needs no unit. But LLVM gives it a latency of 1. */
static void describe_bundle(const Scope *scope, const Instr *instr, SUnit *bundle) {
    *bundle = (SUnit){.instr = instr, .micro_ops = 1, .cluster = NO_CLUSTER};
    const Isa *isa = scope->machine->isa;
    if (is_opaque_bundle(isa, instr)) {
        describe_one(scope, instr, bundle);
        bundle->latency = bundle->first_write = isa->target->scheduling->bundle_latency(isa, instr);
        return;
    }
    for (uint32_t m = 0; m < instr->member_count; m++) {
        SUnit member;
        describe_one(scope, &instr->members[m], &member);
        bundle->latency = bundle->first_write = max_u32(bundle->latency, member.latency);
    }
}

void node_describe(const Scope *scope, const Instr *instr, SUnit *node) {
    if (instr->flags & IS_BUNDLE)
        describe_bundle(scope, instr, node);
    else
        describe_one(scope, instr, node);
}

static uint32_t count_before(const Instr *instr, uint32_t index, bool (*counts)(const Operand *)) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < index; i++)
        count += counts(&instr->operands[i]);
    return count;
}

static bool is_reading_use(const Operand *operand) {
    return operand_is_use(operand) && operand_reads(operand);
}

static int32_t read_advance(const Model *model, const SUnit *reader, uint32_t use, uint16_t write) {
    if (!reader || !reader->sched_class || !reader->sched_class->advances.count)
        return 0;
    uint32_t read = count_before(reader->instr, use, is_reading_use);
    Slice advances = reader->sched_class->advances;
    for (uint32_t i = advances.first; i < advances.first + advances.count; i++) {
        const ReadAdvance *advance = &model->advances[i];
        if (advance->use == read && (!advance->write_id || advance->write_id == write))
            return advance->cycles;
    }
    return 0;
}

static inline uint32_t operand_latency(const Model *model, const SUnit *writer, uint32_t def,
                                       const SUnit *reader, uint32_t use) {
    uint32_t result = count_before(writer->instr, def, operand_is_def);
    const Write *write =
        writer->sched_class ? model_write(model, writer->sched_class, result) : NULL;
    bool is_stated = writer->instr->flags & HAS_STATED_LATENCY;
    if (!write)
        return is_stated ? writer->latency : model_default_latency(model, writer->instr->flags);
    int32_t latency = (int32_t)(is_stated ? writer->latency : write_latency(write)) -
                      read_advance(model, reader, use, write->id);
    return latency > 0 ? (uint32_t)latency : 0;
}

/* The result of a bundle comes from the last member that writes the register. LLVM does this on
 * AArch64 alone, and elsewhere takes such a result to be ready at once. */
static uint32_t bundle_latency(const Scope *scope, const SUnit *bundle, uint32_t def,
                               const SUnit *reader, uint32_t use) {
    const Model *model = scope->machine->model;
    Reg reg = bundle->instr->operands[def].reg;
    for (uint32_t m = bundle->instr->member_count; m-- > 0;) {
        const Instr *member = &bundle->instr->members[m];
        for (uint32_t o = member->operand_count; o-- > 0;)
            if (operand_is_def(&member->operands[o]) && member->operands[o].reg == reg) {
                SUnit writer;
                describe_one(scope, member, &writer);
                return operand_latency(model, &writer, o, reader, use);
            }
    }
    return model_default_latency(model, bundle->instr->flags);
}

uint32_t data_latency(const Scope *scope, const SUnit *writer, uint32_t def, const SUnit *reader,
                      uint32_t use) {
    const Isa *isa = scope->machine->isa;
    if (reader && (writer->instr->flags & IS_BUNDLE) && !is_opaque_bundle(isa, writer->instr))
        return bundle_latency(scope, writer, def, reader, use);
    bool into_bundle =
        reader && (reader->instr->flags & IS_BUNDLE) && !is_opaque_bundle(isa, reader->instr);
    if (!into_bundle && (is_bookkeeping(isa, writer->instr, def) ||
                         (reader && is_bookkeeping(isa, reader->instr, use))))
        return 0;
    uint32_t latency = operand_latency(scope->machine->model, writer, def, reader, use);
    return max_u32(latency, isa->lacks_interlocks); /* there, one cycle's inputs are all old */
}

uint32_t simulated_latency(const Scope *scope, const SUnit *writer, uint32_t def,
                           const SUnit *reader, uint32_t use) {
    uint32_t result = count_before(writer->instr, def, operand_is_def);
    return writer->sched_class && !model_write(scope->machine->model, writer->sched_class, result)
               ? writer->latency
               : data_latency(scope, writer, def, reader, use);
}

/* Without interlocks, a quick result must not land before a slow one that issued earlier. An
 * out-of-order core renames the register, so both writes can issue at once. */
uint32_t output_latency(const Model *model, const SUnit *writer, const SUnit *later) {
    if (model->isa->lacks_interlocks)
        return max_u32(excess_u32(writer->latency + 1, max_u32(later->first_write, 1)), 1);
    if (model_is_in_order(model))
        return 1;
    for (uint32_t i = 0; i < writer->use_count; i++)
        if (model->resources[writer->uses[i].resource].buffer_size == BUFFER_RESERVED)
            return 1;
    return 0;
}
