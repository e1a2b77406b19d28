#include "machine/target/target.h"

#include <fnmatch.h>

bool program_wants(const Program *program, const char *feature, bool otherwise) {
    Str rest = program->features;
    for (const char *found; (found = str_find(rest, feature));) {
        bool has_sign = found > rest.text && (found[-1] == '+' || found[-1] == '-');
        rest = str_between(found + strlen(feature), str_end(rest));
        if (has_sign && (!rest.size || *rest.text == ','))
            otherwise = found[-1] == '+';
    }
    return otherwise;
}

/* Most patterns fail within their literal start, which is much cheaper to try than fnmatch. */
static bool name_matches(const char *name, const char *pattern) {
    while (*pattern && *pattern == *name) {
        pattern++;
        name++;
    }
    if (*pattern == '[' || *pattern == '*' || *pattern == '?')
        return fnmatch(pattern, name, 0) == 0;
    return *pattern == *name;
}

bool opcode_in(const Isa *isa, const Instr *instr, OpcodeSet set) {
    const char *name = isa_opcode_name(isa, instr->opcode);
    for (; *set; set++)
        if (name_matches(name, *set))
            return true;
    return false;
}

static const Operand *operand_of_kind(const Instr *instr, uint32_t index, OperandKind kind) {
    bool found = index < instr->operand_count && instr->operands[index].kind == kind;
    return found ? &instr->operands[index] : NULL;
}

bool has_immediate(const Instr *instr, uint32_t index, int64_t value) {
    const Operand *operand = operand_of_kind(instr, index, OPERAND_IMMEDIATE);
    return operand && operand->value == value;
}

bool has_register(const Isa *isa, const Instr *instr, uint32_t index, const char *name) {
    const Operand *operand = operand_of_kind(instr, index, OPERAND_REGISTER);
    return operand && reg_is_physical(operand->reg) &&
           strcmp(isa_name(isa, isa->registers[operand->reg].name), name) == 0;
}

bool writes_register(const Isa *isa, const Instr *instr, Reg reg) {
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        if (!operand_is_def(operand))
            continue;
        if (operand->reg == reg || (reg_is_physical(reg) && reg_is_physical(operand->reg) &&
                                    isa_registers_overlap(isa, reg, operand->reg)))
            return true;
    }
    return false;
}

bool base_and_immediate(const Instr *instr, Address *address) {
    if (instr->explicit_count < 2)
        return false;
    const Operand *base = &instr->operands[instr->explicit_count - 2], *offset = base + 1;
    if (base->kind != OPERAND_REGISTER && base->kind != OPERAND_FRAME_INDEX)
        return false;
    if (offset->kind != OPERAND_IMMEDIATE || offset->value != (int32_t)offset->value)
        return false;
    *address = (Address){.instr = instr, .base = base, .offset = offset->value};
    return true;
}

bool same_base(const Address *a, const Address *b) {
    if (a->base->kind != b->base->kind)
        return false;
    if (a->base->kind == OPERAND_FRAME_INDEX)
        return a->base->value == b->base->value;
    /* Two parts of one register may be different parts. */
    return a->base->reg == b->base->reg &&
           !((a->base->flags | b->base->flags) & OPERAND_SUBREGISTER);
}

bool access_is_ordered(const Isa *isa, const Instr *instr) {
    /* A toy machine's loads and stores are plain ones, as in a textbook. */
    if (!instr->access_count)
        return (instr->flags & (IS_LOAD | IS_STORE)) && !isa->is_stand_alone;
    for (uint32_t i = 0; i < instr->access_count; i++)
        if (instr->accesses[i].flags & (ACCESS_VOLATILE | ACCESS_ORDERED))
            return true;
    return false;
}

bool needs_realigned_stack(const Function *function) {
    bool wanted = function->frame.max_alignment > function->frame.stack_alignment ||
                  ir_has_attribute(function->ir, "stackrealign");
    return wanted && !ir_has_attribute(function->ir, "no-realign-stack");
}

bool needs_frame_pointer(const Function *function) {
    const Frame *frame = &function->frame;
    Str wish = ir_attribute(function->ir, "frame-pointer");
    return str_is(wish, "all") || (str_starts(wish, "non-leaf") && frame->has_calls) ||
           frame->has_variable_size_objects || frame->frame_address_taken ||
           needs_realigned_stack(function);
}
