/* language/asm/effects.c: from what llvm-mc printed to all that an instruction does.
 *
 * The compiler knows things that the text does not say: which accesses are atomic, what belongs to
 * a sequence that the linker rewrites. Here they are guessed from opcodes, always on the safe side.
 * This file has the rules that hold on every target. */
#include "language/asm/listing.h"

#include <strings.h>

/* Empty if the operand is no register. */
Str asm_register_name(const Listing *listing, const Operand *operand) {
    if (operand->kind != OPERAND_REGISTER || !operand->reg)
        return (Str){0};
    return str_of(isa_name(listing->isa, listing->isa->registers[operand->reg].name));
}

bool asm_add_operand(Listing *listing, Draft *draft, Reg reg, uint16_t flags) {
    return LISTING_PUSH(listing, &draft->operands,
                        (Operand){OPERAND_REGISTER, flags | OPERAND_IMPLICIT, .reg = reg});
}

bool asm_add_operand_later(Listing *listing, Instr *instr, Reg reg, uint16_t flags) {
    Operand *operands = ARENA_NEW(listing->arena, Operand, instr->operand_count + 1U);
    if (!operands)
        return false;
    memcpy(operands, instr->operands, instr->operand_count * sizeof *operands);
    operands[instr->operand_count++] =
        (Operand){OPERAND_REGISTER, flags | OPERAND_IMPLICIT, .reg = reg};
    instr->operands = operands;
    return true;
}

static bool add_implicit(Listing *listing, Draft *draft, IdList list, uint16_t flags) {
    for (uint32_t i = 0; i < list.count; i++)
        if (!asm_add_operand(listing, draft, isa_ids(listing->isa, list)[i], flags))
            return false;
    return true;
}

/* An opcode that this release lacks, or lists otherwise, is an unknown one. */
static bool apply_opcode(Listing *listing, Draft *draft) {
    const Isa *isa = listing->isa;
    uint32_t id = isa_find_opcode(isa, draft->name), count = draft->operands.count;
    if (id == NOT_FOUND || count < isa->opcodes[id].operands.count)
        id = UNKNOWN_OPCODE;
    const Opcode *opcode = &isa->opcodes[id];
    draft->instr.opcode = (OpcodeId)id;
    draft->instr.flags |= opcode->flags | IS_ASSEMBLY;
    draft->instr.explicit_count = (uint16_t)count;
    for (uint32_t i = 0; i < count; i++)
        if (i < opcode->def_count ||
            (i >= opcode->operands.count && (opcode->flags & VARIADIC_OPERANDS_ARE_DEFS)))
            draft->operands.items[i].flags |= OPERAND_DEF;
    return add_implicit(listing, draft, opcode->implicit_defs, OPERAND_DEF) &&
           add_implicit(listing, draft, opcode->implicit_uses, 0);
}

/* The linker rewrites the sequences that find thread-local data, and expects them as they were. */
static bool is_thread_local(Str symbol) {
    for (size_t i = 0; i + strlen("@tls") <= symbol.size; i++)
        if (strchr("@:%", symbol.text[i]) && strncasecmp(symbol.text + i + 1, "tls", 3) == 0)
            return true;
    return false;
}

/* llvm-mc turns `.+8` into a label just before the instruction, plus 8. A branch or call to some
 * other label plus a distance could land anywhere. */
static void find_symbolic_reach(const Listing *listing, Draft *draft) {
    Str name = asm_symbol_at(draft->symbol.text);
    char sign = *str_end(name);
    bool is_own = name.size && str_equal(name, listing->last_label);
    if (sign != '+' && sign != '-') { /* `b.ne .` stands for any branch in llvm-mca's inputs */
        draft->counts_from_itself = is_own && (draft->instr.flags & IS_TERMINATOR);
        return;
    }
    char *end = NULL;
    int64_t distance = strtoll(str_end(name), &end, 0);
    draft->counts_from_itself = is_own;
    if (is_own)
        draft->reach = end == str_end(draft->symbol) ? distance : INT64_MAX;
    else if ((draft->instr.flags & (IS_TERMINATOR | IS_CALL)) && !(draft->instr.flags & IS_LOAD))
        draft->reach = INT64_MAX;
}

enum {
    NOT_ASKED,
    LISTED,
    NOT_LISTED
};

/* A file asks about the same few names again and again. */
static bool is_listed(uint8_t *verdict, const Isa *isa, NameRef name, const char *list) {
    if (*verdict == NOT_ASKED)
        *verdict = starts_with_any(str_of(isa_name(isa, name)), list) ? LISTED : NOT_LISTED;
    return *verdict == LISTED;
}

static bool is_special(const Listing *listing, const Instr *instr) {
    const Isa *isa = listing->isa;
    return (instr->flags & HAS_SIDE_EFFECTS) ||
           is_listed(&listing->verdicts[instr->opcode], isa, isa->opcodes[instr->opcode].name,
                     listing->dialect->pinned);
}

/* What seems to have no result is there for an effect that we do not know. So is a write to
 * the zero register: RISC-V's hints, and the marks around a semihosting call, are such. */
static bool has_known_effects(const Listing *listing, const Draft *draft) {
    const Isa *isa = listing->isa;
    const Dialect *dialect = listing->dialect;
    uint8_t *mentions = listing->verdicts + isa->opcode_count,
            *results = mentions + isa->register_count;
    bool has_result = draft->instr.flags & IS_STORE;
    for (uint32_t i = 0; i < draft->operands.count; i++) {
        const Operand *operand = &draft->operands.items[i];
        if (operand->kind != OPERAND_REGISTER)
            continue;
        NameRef name = isa->registers[operand->reg].name;
        has_result |= operand_is_def(operand) && !isa->registers[operand->reg].constant;
        if (is_listed(&mentions[operand->reg], isa, name, dialect->pinned_registers) ||
            (operand_is_def(operand) &&
             is_listed(&results[operand->reg], isa, name, dialect->pinned_results)))
            return false;
    }
    return has_result && !is_special(listing, &draft->instr);
}

static Pin reason_to_pin(const Listing *listing, const Draft *draft) {
    if (draft->instr.opcode == UNKNOWN_OPCODE)
        return PIN_UNKNOWN;
    if (draft->instr.flags & (IS_CALL | IS_RETURN | IS_TERMINATOR))
        return PIN_CONTROL_FLOW;
    if (listing->is_prefixed || draft->pins_next)
        return PIN_PREFIX;
    if (listing->is_past_jump)
        return PIN_COMPUTED_JUMP;
    if (draft->reach || draft->reads_own_address || is_thread_local(draft->symbol))
        return PIN_ADDRESS;
    return has_known_effects(listing, draft) ? NOT_PINNED : PIN_SIDE_EFFECTS;
}

/* An instruction of a block is bound to its neighbours there, whatever stands between them. */
static void bind_to_block(Listing *listing, Draft *draft) {
    if (listing->block_rest) {
        draft->instr.ties |= BOUND_BEFORE;
        listing->block_rest--;
    }
    listing->block_rest = max_u32(listing->block_rest, draft->block_size);
    if (listing->block_rest)
        draft->instr.ties |= BOUND_AFTER;
}

static bool keep(Listing *listing, Draft *draft, bool ends_flow) {
    Instr *instr = &draft->instr;
    instr->text = draft->printed;
    instr->operand_count = (uint16_t)draft->operands.count;
    instr->operands =
        arena_copy(listing->arena, draft->operands.items, draft->operands.count * sizeof(Operand));
    if (instr->flags & (IS_LOAD | IS_STORE)) {
        Access access = {.flags = (uint16_t)((instr->flags & IS_LOAD ? ACCESS_LOADS : 0) |
                                             (instr->flags & IS_STORE ? ACCESS_STORES : 0)),
                         .size = draft->access_size ? draft->access_size : UNKNOWN_SIZE};
        instr->accesses = arena_copy(listing->arena, &access, sizeof access);
        instr->access_count = 1;
    }
    if (listing->arena->failed)
        return diag_no_memory(listing->diag);
    return (!draft->reach || LISTING_PUSH(listing, &listing->reaches,
                                          (Reach){listing->items.count, draft->reach})) &&
           LISTING_PUSH(listing, &listing->items,
                        (Item){*instr, listing->line, draft->symbol, .target = NOT_FOUND,
                               .is_conditional = draft->is_conditional, .is_jump = draft->is_jump,
                               .ends_flow = ends_flow,
                               .reads_own_address = draft->reads_own_address,
                               .offset = layout_add_instr(listing),
                               .counts_from_itself = draft->counts_from_itself,
                               .printed = draft->printed, .passage.printing = draft->printing});
}

bool asm_add_effects(Listing *listing, Draft *draft) {
    const Dialect *dialect = listing->dialect;
    if (!apply_opcode(listing, draft))
        return false;
    if (draft->instr.opcode != UNKNOWN_OPCODE && !dialect->refine(listing, draft))
        return diag_no_memory(listing->diag);
    if (draft->symbol.size)
        find_symbolic_reach(listing, draft);
    Pin pin = reason_to_pin(listing, draft);
    if (pin)
        asm_pin_instr(&draft->instr, pin);
    if (is_special(listing, &draft->instr) &&
        !starts_with_any(draft->name, dialect->without_hidden_results))
        draft->instr.flags |= HAS_HIDDEN_RESULTS;
    draft->is_jump |= (draft->instr.flags & (IS_RETURN | IS_TERMINATOR)) &&
                      starts_with_any(draft->name, dialect->jumps);
    bool ends_flow = draft->is_jump && !draft->is_conditional;
    bind_to_block(listing, draft);
    listing->last_label = (Str){0};
    listing->is_prefixed = draft->pins_next;
    listing->is_past_jump |= ends_flow;
    return keep(listing, draft, ends_flow);
}
