/* targets/riscv/vector_footprints.c: the registers that a vector instruction uses under a vtype,
 * and the others that it could.
 *
 *     vsetvli  t0, a0, e16, m2, tu, ma
 *     vwadd.vv v8, v4, v6        writes v8 to v11, as its elements are twice as wide
 * A group starts at a multiple of its size. A result must lie apart from the inputs if their
 * elements differ in width or in place. And unless vtype calls them agnostic, the elements past vl
 * and those that the mask leaves out keep what the register held. The rules are those of the V
 * extension's chapters on vector operands and on vtype. Read next: machine/target/footprint.h. */
#include "targets/riscv/riscv.h"

#include "base/scan.h"
#include "machine/target/footprint.h"

enum {
    VECTOR_REGISTERS = 32,
    LARGEST_LMUL = 3, /* like all widths and multipliers here, a base-2 logarithm */
    /* The bits of a mode are vtype's, and one more so that none is UNKNOWN_MODE. */
    TAIL_AGNOSTIC = 1 << 6,
    MASK_AGNOSTIC = 1 << 7,
    IS_KNOWN = 1 << 8,
    MAY_BE_EMPTY = 1 << 9 /* vl may be 0 */
};

#define WHOLE_REGISTERS "VL1R|VL2R|VL4R|VL8R|VS1R|VS2R|VS4R|VS8R|VMV1R|VMV2R|VMV4R|VMV8R|"
#define REDUCTIONS "VRED|VFRED|VWRED|VFWRED|"
#define COMPARISONS "VMSEQ|VMSNE|VMSL|VMSG|VMF|VMADC|VMSBC|"
#define NARROWINGS "VNSR|VNCLIP|VFNCVT|"
#define PERMUTATIONS "VSLIDEUP|VSLIDE1UP|VFSLIDE1UP|VRGATHER|VCOMPRESS|VIOTA|VMSBF|VMSIF|VMSOF|"
#define ONE_REGISTER_EACH                                                                          \
    "VLM_|VSM_|VMV_S_|VMV_X_|VFMV_S_|VFMV_F_|VCPOP_M|VFIRST|VMSBF|VMSIF|VMSOF|"
/* These have rules of their own, such as groups of elements. */
#define IRREGULAR "VAES|VGH|VGM|VSHA|VSM3|VSM4|VQDOT|"

static int lmul_of(uint32_t vtype) {
    return (int)((vtype & 7) ^ 4) - 4;
}

static int sew_of(uint32_t vtype) {
    return (int)(vtype >> 3 & 7) + 3;
}

/* Asking for the length in `zero` gives the longest, or with no result either keeps it as it is. */
static bool may_be_empty(const Isa *isa, const Instr *instr, uint16_t mode_before) {
    const Operand *length = &instr->operands[1];
    if (length->kind != OPERAND_REGISTER)
        return length->kind != OPERAND_IMMEDIATE || length->value == 0;
    if (!isa->registers[length->reg].constant)
        return true;
    return isa->registers[instr->operands[0].reg].constant &&
           (mode_before == UNKNOWN_MODE || (mode_before & MAY_BE_EMPTY));
}

uint16_t riscv_mode_after(const Isa *isa, const Instr *instr, uint16_t mode) {
    Str name = instr_name(isa, instr);
    if (!starts_with_any(name, "VSETVL|VSETIVL|"))
        return mode;
    const Operand *type = &instr->operands[instr->explicit_count - 1];
    bool is_known = type->kind == OPERAND_IMMEDIATE && type->value >= 0 && type->value < IS_KNOWN &&
                    lmul_of((uint32_t)type->value) >= -LARGEST_LMUL &&
                    sew_of((uint32_t)type->value) <= 6;
    if (!is_known)
        return UNKNOWN_MODE;
    return (uint16_t)(IS_KNOWN | type->value | (may_be_empty(isa, instr, mode) ? MAY_BE_EMPTY : 0));
}

typedef struct {
    Str name;
    VectorShape shape;
    uint16_t mode;
} Operation;

/* `input` counts the vector inputs from 1, and is 0 for the result. */
static int multiplier_of(const Operation *operation, uint32_t input) {
    Str name = operation->name;
    int lmul = lmul_of(operation->mode);
    int emul = lmul + operation->shape.width - sew_of(operation->mode);
    if (starts_with_any(name, ONE_REGISTER_EACH) || str_find(name, "_MM"))
        return 0;
    if (operation->shape.is_indexed)
        return input == (str_starts(name, "VL") ? 1U : 2U) ? emul : lmul;
    if (operation->shape.width)
        return emul;
    if (starts_with_any(name, REDUCTIONS))
        return input == 1 ? lmul : 0;
    if (starts_with_any(name, "VW|VFW|"))
        return lmul + (input == 0 || (input == 1 && str_find(name, "_W")));
    if (starts_with_any(name, NARROWINGS))
        return lmul + (input == 1) * (str_end(name)[-1] == 'Q' ? 2 : 1);
    if (starts_with_any(name, "VSEXT|VZEXT|"))
        return input ? lmul - (int)lowest_one((uint64_t)(str_end(name)[-1] - '0')) : lmul;
    bool is_mask = input == 0 ? starts_with_any(name, COMPARISONS)
                              : starts_with_any(name, input == 1 ? "VIOTA|" : "VCOMPRESS|");
    return is_mask ? 0 : lmul;
}

static bool must_lie_apart(const Operation *operation) {
    Str name = operation->name;
    return !starts_with_any(name, REDUCTIONS) &&
           (operation->shape.is_indexed ||
            starts_with_any(name, "VW|VFW|VSEXT|VZEXT|" NARROWINGS PERMUTATIONS) ||
            (starts_with_any(name, COMPARISONS) && lmul_of(operation->mode) > 0));
}

static void span(Footprint *footprint, uint32_t count) {
    uint32_t first = footprint->list.items[0];
    footprint->list.count = min_u32(count, VECTOR_REGISTERS - first % BANK_SIZE);
    for (uint32_t i = 0; i < footprint->list.count; i++)
        footprint->list.items[i] = (Location)(first + i);
}

/* False if no such group can start there, so that the instruction is not valid. */
static bool fit_group(Footprint *footprint, int multiplier, uint32_t fields) {
    uint32_t size = 1U << (multiplier < 0 ? 0 : multiplier), count = size * fields;
    uint32_t first = footprint->list.items[0] % BANK_SIZE;
    if (count > 1U << LARGEST_LMUL || first % size || first + count > VECTOR_REGISTERS)
        return false;
    span(footprint, count);
    footprint->starts = 0;
    for (uint32_t start = size; start + count <= VECTOR_REGISTERS; start += size)
        footprint->starts |= location_bit(start); /* never v0, which masks need */
    return true;
}

static bool is_vector(const Footprint *footprint) {
    return footprint->list.count && footprint->list.items[0] / BANK_SIZE == VECTOR_BANK;
}

static bool is_mask_operand(const Isa *isa, const Instr *instr, uint32_t k) {
    IdList classes = isa->opcodes[instr->opcode].operands;
    uint16_t class = k < classes.count ? isa_ids(isa, classes)[k] : NO_CLASS;
    return class != NO_CLASS && strcmp(isa_name(isa, isa->classes[class].name), "vmv0") == 0;
}

/* An accumulator is listed as an input too, tied to the result. */
static bool fit_groups(const Isa *isa, const Instr *instr, const Operation *operation,
                       Footprints footprints) {
    const Opcode *opcode = &isa->opcodes[instr->opcode];
    for (uint32_t k = 0, inputs = 0; k < instr->explicit_count; k++) {
        if (!is_vector(&footprints.items[k]) || is_mask_operand(isa, instr, k))
            continue;
        bool is_result = k < opcode->def_count ||
                         (opcode->tied_uses.count && *isa_ids(isa, opcode->tied_uses) == k);
        if (!fit_group(&footprints.items[k], multiplier_of(operation, is_result ? 0 : ++inputs),
                       k == 0 ? operation->shape.fields : 1))
            return false;
    }
    return true;
}

/* A carry and the choice of a merge are in v0 too, but leave no element out. With a vl of 0 no
 * element is written, whatever the policy. */
static bool may_keep_elements(const Isa *isa, const Instr *instr, const Operation *operation,
                              Footprints footprints) {
    uint32_t last = instr->explicit_count - 1U;
    bool is_masked = is_mask_operand(isa, instr, last) && footprints.items[last].list.count &&
                     !starts_with_any(operation->name, "VADC|VSBC|VMADC|VMSBC|VMERGE|VFMERGE|");
    return !(operation->mode & TAIL_AGNOSTIC) || (operation->mode & MAY_BE_EMPTY) ||
           (is_masked && !(operation->mode & MASK_AGNOSTIC)) ||
           str_starts(operation->name, "VSLIDEUP");
}

/* Each operand may be any group that could start there, and a result may keep any of that. */
static void assume_the_worst(const Isa *isa, const Instr *instr, uint32_t fields,
                             Footprints footprints) {
    for (uint32_t k = 0; k < instr->explicit_count; k++) {
        Footprint *footprint = &footprints.items[k];
        if (!is_vector(footprint) || is_mask_operand(isa, instr, k))
            continue;
        uint32_t size = 1U << lowest_one(footprint->list.items[0] % BANK_SIZE | 1U << LARGEST_LMUL);
        span(footprint, min_u32(size * fields, 1U << LARGEST_LMUL));
        footprint->starts = 0;
        footprint->is_read = true;
    }
}

void riscv_refine_footprints(const Isa *isa, const Instr *instr, uint16_t mode,
                             Footprints *footprints) {
    bool has_vectors = false;
    for (uint32_t k = 0; k < instr->explicit_count; k++)
        has_vectors |= is_vector(&footprints->items[k]);
    if (!has_vectors)
        return;
    /* The reader's guesses at the groups, which are for the scheduler. */
    while (instr->operands[footprints->count - 1].flags & OPERAND_UNDECLARED)
        footprints->count--;
    Str name = instr_name(isa, instr);
    Operation operation = {name, riscv_vector_shape(name), mode};
    Footprint *result = footprints->items;
    if (starts_with_any(name, WHOLE_REGISTERS)) {
        /* A copy after the loop would need a valid vtype. */
        for (uint32_t k = 0; k < instr->explicit_count; k++)
            if (is_vector(&result[k]))
                result[k].starts &= mode == UNKNOWN_MODE ? 0 : ~location_bit(0);
    } else if (*name.text != 'V') {
        assume_the_worst(isa, instr, 1U << LARGEST_LMUL, *footprints);
    } else if (mode == UNKNOWN_MODE || starts_with_any(name, IRREGULAR) ||
               !fit_groups(isa, instr, &operation, *footprints)) {
        assume_the_worst(isa, instr, operation.shape.fields, *footprints);
    } else if (result->is_written && is_vector(result)) {
        result->is_early = must_lie_apart(&operation);
        if (may_keep_elements(isa, instr, &operation, *footprints) &&
            !isa->opcodes[instr->opcode].tied_uses.count)
            footprint_write_parts(isa, instr, *footprints, 0, 0);
    }
}
