#include "machine/target/pointers.h"

#include "program/isa/targets.h"

/* What a root stands for, where the same thing may be met again. */
typedef enum {
    ROOT_OF_SUM,
    ROOT_OF_ZERO_EXTENSION,
    ROOT_OF_SIGN_EXTENSION,
    ROOT_OF_SYMBOL,
    ROOT_OF_STACK_OBJECT,
} RootKind;

static Pointer new_root(PointerWalk *walk) {
    return (Pointer){++walk->root_count, 0};
}

/* `key` must outlive the walk. */
static Pointer add_root(PointerWalk *walk, Str key) {
    Pointer root = new_root(walk);
    if (key.text)
        (void)names_put(walk->arena, &walk->roots, key, root.root);
    return root;
}

static Pointer root_named(PointerWalk *walk, Str name) {
    uint32_t known = names_get(&walk->roots, name);
    return known == NOT_FOUND ? add_root(walk, name) : (Pointer){known, 0};
}

static Pointer root_of(PointerWalk *walk, RootKind kind, int64_t a, int64_t b, int64_t c) {
    const int64_t words[] = {kind, a, b, c};
    uint32_t known = names_get(&walk->roots, (Str){(const char *)words, sizeof words});
    if (known != NOT_FOUND)
        return (Pointer){known, 0};
    return add_root(walk, (Str){arena_copy(walk->arena, words, sizeof words), sizeof words});
}

/* NULL if memory ran out. */
static Pointer *virtual_slot(PointerWalk *walk, Reg reg) {
    Str key = {(const char *)&reg, sizeof reg};
    uint32_t number = names_get(&walk->virtual_numbers, key);
    if (number != NOT_FOUND)
        return &walk->in_virtual.items[number];
    number = walk->in_virtual.count;
    key.text = arena_copy(walk->arena, &reg, sizeof reg);
    bool is_added = key.text && VEC_PUSH(walk->arena, &walk->in_virtual, new_root(walk)) &&
                    names_put(walk->arena, &walk->virtual_numbers, key, number);
    return is_added ? &walk->in_virtual.items[number] : NULL;
}

/* A part of a general register stands for the whole only with `takes_part`. */
static Pointer value_of(PointerWalk *walk, const Operand *operand, bool takes_part) {
    if (operand && operand->kind == OPERAND_FRAME_INDEX)
        return root_of(walk, ROOT_OF_STACK_OBJECT, operand->value, 0, 0);
    if (operand && operand->kind == OPERAND_IMMEDIATE && operand->value == (int32_t)operand->value)
        return (Pointer){ZERO_ROOT, operand->value};
    if (operand && (operand->kind != OPERAND_REGISTER || (operand->flags & OPERAND_SUBREGISTER)))
        return new_root(walk);
    if (!operand || !operand->reg)
        return (Pointer){ZERO_ROOT, 0};
    if (reg_is_virtual(operand->reg)) {
        const Pointer *slot = virtual_slot(walk, operand->reg);
        return slot ? *slot : new_root(walk);
    }
    if (walk->general.isa->registers[operand->reg].constant)
        return (Pointer){ZERO_ROOT, 0};
    uint32_t number = general_number(&walk->general, operand->reg);
    bool is_known =
        number != NOT_FOUND && (takes_part || walk->general.registers[number] == operand->reg);
    return is_known ? walk->in_register[number] : new_root(walk);
}

/* Two addresses that are farther apart may be the same after all: 32 bits wrap round, and the top
 * of 64 may be a tag that the CPU ignores. */
static int64_t farthest_offset(const Isa *isa) {
    return (int64_t)1 << min_u32(isa->target->pointer_bits - 2, 40);
}

/* a + b * scale, for a scale of at most 2^16 either way. */
static Pointer add(PointerWalk *walk, Pointer a, Pointer b, int64_t scale) {
    int64_t offset = a.offset + b.offset * scale;
    if (offset > walk->farthest_offset || offset < -walk->farthest_offset)
        return new_root(walk);
    if (b.root == ZERO_ROOT)
        return (Pointer){a.root, offset};
    if (a.root == ZERO_ROOT && scale == 1)
        return (Pointer){b.root, offset};
    if (a.root == b.root && scale == -1)
        return (Pointer){ZERO_ROOT, offset};
    bool swaps = scale == 1 && b.root < a.root; /* a + b is b + a */
    Pointer sum =
        root_of(walk, ROOT_OF_SUM, swaps ? b.root : a.root, swaps ? a.root : b.root, scale);
    return (Pointer){sum.root, offset};
}

static bool is_constant_in(Pointer value, int64_t least, int64_t most) {
    return value.root == ZERO_ROOT && value.offset >= least && value.offset <= most;
}

/* a * b, or a << b. */
static Pointer multiply(PointerWalk *walk, Pointer a, Pointer b, bool is_shift) {
    const Pointer zero = {ZERO_ROOT, 0};
    const int64_t most_bits = 16, most = (int64_t)1 << most_bits;
    if (is_shift)
        return is_constant_in(b, 0, most_bits) ? add(walk, zero, a, (int64_t)1 << b.offset)
                                               : new_root(walk);
    if (is_constant_in(b, -most, most))
        return add(walk, zero, a, b.offset);
    return is_constant_in(a, -most, most) ? add(walk, zero, b, a.offset) : new_root(walk);
}

/* The reader of assembly numbers its symbols. In MIR one goes by its text. */
static Pointer value_of_symbol(PointerWalk *walk, const Instr *instr, const Operand *symbol) {
    if (instr->flags & IS_ASSEMBLY)
        return root_of(walk, ROOT_OF_SYMBOL, symbol->value, 0, 0);
    Str text = str_between(instr->text.text + symbol->at, str_end(instr->text));
    const char *comma = str_find(text, ", "), *colons = str_find(text, " :: ");
    const char *end = comma && (!colons || comma < colons) ? comma : colons;
    return root_named(walk, end ? str_between(text.text, end) : text);
}

static Pointer evaluate(PointerWalk *walk, const Instr *instr, const Sum *sum) {
    if (sum->kind != SUM_EXACT)
        return new_root(walk);
    Pointer index = value_of(walk, sum->index, sum->index_width != INDEX_WHOLE);
    if (sum->index_width != INDEX_WHOLE)
        index = root_of(walk,
                        sum->index_width == INDEX_ZERO_EXTENDED ? ROOT_OF_ZERO_EXTENSION
                                                                : ROOT_OF_SIGN_EXTENSION,
                        index.root, index.offset, 0);
    if (sum->factor)
        index = multiply(walk, index, value_of(walk, sum->factor, false), sum->is_factor_a_shift);
    Pointer value =
        add(walk, value_of(walk, sum->base, false), index, sum->factor ? 1 : sum->scale);
    if (sum->symbol)
        value = add(walk, value, value_of_symbol(walk, instr, sum->symbol), 1);
    return add(walk, value, (Pointer){ZERO_ROOT, sum->offset}, 1);
}

static void forget(PointerWalk *walk, GeneralSet set) {
    for (uint32_t number = 0; set && number < walk->general.count; number++, set >>= 1)
        if (set & 1)
            walk->in_register[number] = new_root(walk);
}

static void assign(PointerWalk *walk, Reg reg, Pointer value) {
    if (reg_is_virtual(reg)) {
        Pointer *slot = virtual_slot(walk, reg);
        if (slot)
            *slot = value;
        return;
    }
    uint32_t number = general_number(&walk->general, reg);
    if (number != NOT_FOUND && walk->general.registers[number] == reg)
        walk->in_register[number] = value;
    else
        forget(walk, general_overlapped(&walk->general, reg));
}

PointerWalk pointer_walk_start(Arena *arena, const GeneralRegisters *general) {
    PointerWalk walk = {
        .general = *general, .arena = arena, .farthest_offset = farthest_offset(general->isa)};
    forget(&walk, ALL_GENERAL);
    return walk;
}

Pointer pointer_walk_address(PointerWalk *walk, const Instr *instr, const Formula *formula) {
    return evaluate(walk, instr, &formula->address);
}

void pointer_walk_step(PointerWalk *walk, const Instr *instr, const Formula *formula) {
    Pointer result = formula->result ? evaluate(walk, instr, &formula->value) : (Pointer){0};
    for (uint32_t i = 0; i < instr->operand_count; i++)
        if (operand_is_def(&instr->operands[i]) && instr->operands[i].reg)
            assign(walk, instr->operands[i].reg, new_root(walk));
    if (formula->result)
        assign(walk, formula->result, result);
    if (instr_may_write_any_register(instr))
        forget(walk, ALL_GENERAL);
}
