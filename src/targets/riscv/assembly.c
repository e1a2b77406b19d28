/* targets/riscv/assembly.c: what LLVM's description of a RISC-V instruction leaves out.
 *
 * Most of it concerns vectors. After `vsetvli t0, a0, e32, m4`, the instruction `vadd.vv v4, v8,
 * v12` works on three groups of four registers and takes four times as long, and neither its text
 * nor its opcode says so. The compiler has a pseudo-instruction for each case, PseudoVADD_VV_M4,
 * and the models describe those. In LLVM: RISCVInstrumentManager. */
#include "targets/riscv/riscv.h"

#include "language/asm/words.h"

#include <assert.h>
#include <stdarg.h>

enum {
    LARGEST_LMUL = 3, /* like all widths and multipliers here, a base-2 logarithm */
    VECTOR_REGISTERS = 32,
    LONGEST_NAME = 64
};

/* The register vtype, as far as it is known. */
typedef struct {
    bool has_lmul, has_sew;
    int lmul, sew;
} VectorType;

typedef struct {
    VectorType timed;   /* the last one that was set */
    VectorType certain; /* that one, if nothing can jump in between */
} VectorState;

static VectorState *vector_state(const Listing *listing) {
    return listing->dialect_state;
}

static void forget_certain_type(Listing *listing) {
    vector_state(listing)->certain = (VectorType){0};
}

enum {
    MARK_LMUL = MARK_OF_DIALECT,
    MARK_SEW
};

static const Keyword marks[] = {
    KEYWORD("LLVM-MCA-RISCV-LMUL", MARK_LMUL),
    KEYWORD("LLVM-MCA-RISCV-SEW", MARK_SEW),
    {{0}, 0},
};

static const Keyword multipliers[] = {
    KEYWORD("MF8", 0), KEYWORD("MF4", 1), KEYWORD("MF2", 2), KEYWORD("M1", 3),
    KEYWORD("M2", 4),  KEYWORD("M4", 5),  KEYWORD("M8", 6),  {{0}, 0},
};

static const Keyword widths[] = {
    KEYWORD("E8", 3), KEYWORD("E16", 4), KEYWORD("E32", 5), KEYWORD("E64", 6), {{0}, 0},
};

/* llvm-mca's way to state a vector type with no instruction: `# LLVM-MCA-RISCV-LMUL M2`. */
static bool read_vector_mark(Listing *listing, const Line *line) {
    VectorType *type = &vector_state(listing)->timed;
    bool is_lmul = line->mark == MARK_LMUL;
    const Keyword *found = line->mark_value.size
                               ? find_keyword(is_lmul ? multipliers : widths, line->mark_value)
                               : NULL;
    if (!found)
        return diag_error(listing->diag, listing->source, line->mark_value.text, "expected %s",
                          is_lmul ? "MF8, MF4, MF2, M1, M2, M4 or M8" : "E8, E16, E32 or E64");
    if (is_lmul) {
        type->has_lmul = true;
        type->lmul = (int)found->meaning - LARGEST_LMUL;
    } else {
        type->has_sew = true;
        type->sew = (int)found->meaning;
    }
    return true;
}

static bool finish_line(Listing *listing, const Line *line) {
    if (line->varies || line->is_seam ||
        (asm_is_fence(line) && line->first == line->end && line->mark == MARK_NONE))
        forget_certain_type(listing);
    return (line->mark != MARK_LMUL && line->mark != MARK_SEW) || read_vector_mark(listing, line);
}

/* Bits 0 to 2 of the immediate are the multiplier, signed, and bits 3 to 5 the width in bytes. */
static void set_vector_type(Listing *listing, const Operand *immediate) {
    forget_certain_type(listing);
    if (immediate->kind != OPERAND_IMMEDIATE)
        return;
    int lmul = (int)((immediate->value & 7) ^ 4) - 4, sew = (int)(immediate->value >> 3 & 7) + 3;
    if (lmul >= -LARGEST_LMUL && sew <= 6)
        vector_state(listing)->timed = vector_state(listing)->certain =
            (VectorType){true, true, lmul, sew};
}

VectorShape riscv_vector_shape(Str name) {
    VectorShape shape = {.fields = 1, .may_fault = str_find(name, "FF_V")};
    for (const char *at = name.text; at < str_end(name); at++) {
        const char *next = at;
        uint64_t number = 0;
        if (accept(&next, "SEG") && accept_number(&next, &number))
            shape.fields = (uint32_t)number;
        next = at;
        bool is_index = accept(&next, "EI");
        if ((is_index || accept(&next, "E")) && accept_number(&next, &number) && number >= 8 &&
            number <= 64) {
            shape.width = (int)lowest_one(number);
            shape.is_indexed = is_index;
        }
    }
    return shape;
}

static const char *multiplier_name(int lmul) {
    bool exists = lmul >= -LARGEST_LMUL && lmul <= LARGEST_LMUL;
    return exists ? multipliers[lmul + LARGEST_LMUL].word.text : "";
}

PRINTF_LIKE(3, 4) static bool try_pseudo(const Isa *isa, Draft *draft, const char *format, ...) {
    char name[2 * LONGEST_NAME];
    va_list values;
    va_start(values, format);
    vsnprintf(name, sizeof name, format, values);
    va_end(values);
    uint32_t found = isa_find_opcode(isa, str_of(name));
    draft->instr.timed_as = found == NOT_FOUND ? UNKNOWN_OPCODE : (OpcodeId)found;
    return found != NOT_FOUND;
}

/* A pseudo names the width of a scalar floating-point operand: VFADD_VF has VFADD_VFPR32. */
static void name_pseudo(char *stem, Str name, int sew) {
    const char *split = str_end(name) - (str_end(name)[-1] == 'M');
    if (str_starts(name, "VF") || str_starts(name, "VMF"))
        if (split[-1] == 'F' && (split[-2] == '_' || split[-3] == '_')) {
            snprintf(stem, LONGEST_NAME, "Pseudo%.*sPR%d%.*s", (int)(split - name.text), name.text,
                     1 << sew, (int)(str_end(name) - split), split);
            return;
        }
    snprintf(stem, LONGEST_NAME, "Pseudo%.*s", STR_ARG(name));
}

/* A width in the name has a multiplier of its own, for as many elements. llvm-mca gives a segment
 * or fault-only-first access no pseudo unless that width is vtype's, and that of a mask none at
 * all. */
static bool find_pseudo(const Isa *isa, Draft *draft, VectorShape shape, VectorType type) {
    char stem[LONGEST_NAME];
    int sew = type.has_sew ? type.sew : 3;
    name_pseudo(stem, draft->name, sew);
    assert(type.lmul >= -LARGEST_LMUL);
    const char *lmul = multiplier_name(type.lmul);
    const char *emul = multiplier_name(type.lmul + shape.width - sew);
    if (shape.is_indexed)
        return try_pseudo(isa, draft, "%s_%s_%s", stem, emul, lmul) ||
               try_pseudo(isa, draft, "%s_%s_E%d_%s", stem, lmul, 1 << sew, emul);
    if (shape.width) {
        draft->instr.mca_lacks_pseudo = shape.width != sew && (shape.fields > 1 || shape.may_fault);
        return try_pseudo(isa, draft, "%s_%s", stem, emul);
    }
    draft->instr.mca_lacks_pseudo = starts_with_any(draft->name, "VLM_|VSM_|");
    return try_pseudo(isa, draft, "%s_%s_E%d", stem, lmul, 1 << sew) ||
           try_pseudo(isa, draft, "%s_%s", stem, lmul) ||
           try_pseudo(isa, draft, "%s_%s_MF2", stem, lmul) || /* VAESZ_VS, whatever its key's */
           try_pseudo(isa, draft, "%s_B%d", stem, (8 << sew) >> (type.lmul + LARGEST_LMUL));
}

/* The most registers that one field of any operand can span. */
static uint32_t largest_group(Str name, VectorShape shape, VectorType type) {
    if (!type.has_lmul)
        return 1U << LARGEST_LMUL;
    int lmul = type.lmul + starts_with_any(name, "VW|VFW|VNS|VNC|VFNC|");
    if (shape.width > type.sew)
        lmul += shape.width - type.sew;
    return 1U << (lmul < 0 ? 0 : lmul > LARGEST_LMUL ? LARGEST_LMUL : lmul);
}

/* Adds the other registers that each operand's group may hold. A group starts at a multiple of its
 * size, which bounds it even where the vector type is not certain. To name too many is safe. */
static bool add_groups(Listing *listing, Draft *draft, uint32_t largest, uint32_t fields) {
    Reg v0 = isa_find_register(listing->isa, str_of("v0"));
    for (uint32_t i = 0; i < draft->instr.explicit_count; i++) {
        Operand operand = draft->operands.items[i];
        uint32_t number = operand.reg - v0;
        bool is_mask =
            number == 0 && i + 1 == draft->instr.explicit_count && str_find(draft->printed, "v0.t");
        if (operand.kind != OPERAND_REGISTER || number >= VECTOR_REGISTERS || is_mask)
            continue;
        uint32_t size = min_u32(largest, 1U << lowest_one(number | 1U << LARGEST_LMUL));
        uint32_t end =
            min_u32(number + min_u32(size * fields, 1U << LARGEST_LMUL), VECTOR_REGISTERS);
        operand.flags |= OPERAND_IMPLICIT | OPERAND_UNDECLARED;
        for (operand.reg++; operand.reg < v0 + end; operand.reg++)
            if (!VEC_PUSH(&listing->scratch, &draft->operands, operand))
                return false;
    }
    return true;
}

static bool refine_vector(Listing *listing, Draft *draft) {
    if (starts_with_any(draft->name, "VSETVL|VSETIVL|")) {
        set_vector_type(listing, asm_last_operand(draft));
        asm_pin_instr(&draft->instr, PIN_SIDE_EFFECTS);
        return true;
    }
    VectorShape shape = riscv_vector_shape(draft->name);
    if (shape.may_fault)
        asm_pin_instr(&draft->instr, PIN_SIDE_EFFECTS);
    if (vector_state(listing)->timed.has_lmul)
        find_pseudo(listing->isa, draft, shape, vector_state(listing)->timed);
    return add_groups(listing, draft,
                      largest_group(draft->name, shape, vector_state(listing)->certain),
                      shape.fields);
}

/* The opcodes that jump and link are calls or not by their operands, and LLVM says neither. */
static void refine_jump(Listing *listing, Draft *draft) {
    const Operand *first = draft->operands.items, *last = asm_last_operand(draft);
    if (starts_with_any(draft->name, "JAL|C_J|")) {
        bool links = str_starts(draft->name, "C_JAL") ||
                     (operand_is_def(first) && !listing->isa->registers[first->reg].constant);
        draft->instr.flags |= links ? IS_CALL : IS_TERMINATOR;
    }
    if (!(draft->instr.flags & (IS_CALL | IS_TERMINATOR)))
        return;
    if (draft->instr.flags & IS_CALL)
        forget_certain_type(listing);
    if (last->kind == OPERAND_IMMEDIATE && !starts_with_any(draft->name, "JALR|CM_|"))
        draft->reach = last->value;
}

/* `auipc` adds to its own address. If it adds a number, the instruction that uses the sum may add
 * up to 2 KiB more, either way. With x0 as its result, it is `lpad`. */
static bool refine_auipc(Listing *listing, Draft *draft) {
    enum {
        PAGE = 4096,
        PAGES = 1 << 20
    };
    const Operand *pages = asm_last_operand(draft);
    asm_pin_instr(&draft->instr, PIN_ADDRESS);
    if (pages->kind != OPERAND_IMMEDIATE ||
        listing->isa->registers[draft->operands.items->reg].constant)
        return true;
    int64_t bytes = PAGE * (pages->value < PAGES / 2 ? pages->value : pages->value - PAGES);
    draft->reach = bytes + PAGE / 2;
    return VEC_PUSH(&listing->scratch, &listing->reaches,
                    (Reach){listing->items.count, bytes - PAGE / 2});
}

/* New code is written as llvm-mc prints it, and older assemblers lack its alias `zext.b`. */
static bool spell_as_mask(Listing *listing, Draft *draft) {
    Str operands = str_between(draft->printed.text + strlen("zext.b"), str_end(draft->printed));
    draft->printed = str_of(arena_printf(listing->arena, "andi%.*s, 255", STR_ARG(operands)));
    return draft->printed.text;
}

static bool refine(Listing *listing, Draft *draft) {
    if (draft->name.text[0] == 'V' && !str_starts(draft->name, "VT_"))
        return refine_vector(listing, draft);
    if (str_starts(draft->name, "NDS_") && str_find(draft->name, "GP")) /* nds.lwgp a0, 8 */
        return asm_add_operand(listing, draft, isa_find_register(listing->isa, str_of("x3")),
                               OPERAND_UNDECLARED);
    if (asm_is_for_renaming(listing) && str_starts(draft->printed, "zext.b"))
        return spell_as_mask(listing, draft);
    refine_jump(listing, draft);
    /* No model times a prefetch, and a loop is pipelined only if all of it is timed. */
    if (asm_is_for_renaming(listing) && str_starts(draft->name, "PREFETCH_"))
        try_pseudo(listing->isa, draft, "ORI"); /* as which it is encoded */
    /* A vendor's vector instruction has groups that we know nothing of. */
    for (uint32_t i = 0; i < draft->instr.explicit_count; i++)
        if (str_starts(asm_register_name(listing, &draft->operands.items[i]), "v"))
            asm_pin_instr(&draft->instr, PIN_SIDE_EFFECTS);
    /* `ntl.all` and its like, which are about the next access, add a register to x0. */
    draft->pins_next = starts_with_any(draft->name, "ADD$|C_ADD$|C_ADD_HINT$|") &&
                       listing->isa->registers[draft->operands.items->reg].constant;
    return !str_is(draft->name, "AUIPC") || refine_auipc(listing, draft);
}

static bool is_ever_written(const Listing *listing, Reg reg) {
    for (uint32_t i = 0; i < listing->items.count; i++)
        if (writes_register(listing->isa, &listing->items.items[i].instr, reg))
            return true;
    return false;
}

/* Only a file that sets the register, as a trap handler may, needs to know who reads it. */
static bool add_relaxed_base(Listing *listing, const char *specifiers, const char *name) {
    Reg base = isa_find_register(listing->isa, str_of(name));
    if (!is_ever_written(listing, base))
        return true;
    for (uint32_t i = 0; i < listing->items.count; i++) {
        Item *item = &listing->items.items[i];
        if (item->symbol.size && starts_with_any(item->symbol, specifiers) &&
            !asm_add_operand_later(listing, &item->instr, base, OPERAND_UNDECLARED))
            return false;
    }
    return true;
}

/* The linker may drop the first half of an address, and count the second from gp or tp:
 *     lui a0, %hi(n); lw a0, %lo(n)(a0)      becomes      lw a0, -2040(gp) */
static bool allow_for_relaxation(Listing *listing) {
    return add_relaxed_base(listing, "%lo|%pcrel_lo|", "x3") &&
           add_relaxed_base(listing, "%tprel_lo|", "x4");
}

static const Stranger strangers[] = {
    {"this is a macro of RARS, and only those of GNU as are read", ".end_macro$|", NULL},
    {0},
};

static const Nickname nicknames[] = {
    {"ra", "x1"},  {"sp", "x2"},  {"gp", "x3"},   {"tp", "x4"},
    {"t0", "x5"},  {"t1", "x6"},  {"t2", "x7"},   {"s0", "x8"},
    {"fp", "x8"},  {"s1", "x9"},  {"a0", "x10"},  {"a1", "x11"},
    {"a2", "x12"}, {"a3", "x13"}, {"a4", "x14"},  {"a5", "x15"},
    {"a6", "x16"}, {"a7", "x17"}, {"s2", "x18"},  {"s3", "x19"},
    {"s4", "x20"}, {"s5", "x21"}, {"s6", "x22"},  {"s7", "x23"},
    {"s8", "x24"}, {"s9", "x25"}, {"s10", "x26"}, {"s11", "x27"},
    {"t3", "x28"}, {"t4", "x29"}, {"t5", "x30"},  {"t6", "x31"},
    {0},
};

static bool encodes_branch(Str directive, Str operands, uint32_t bytes) {
    if (str_is(directive, ".insn") && char_is(*operands.text, CHAR_LOWER)) /* by its format */
        return starts_with_any(operands, "b |j |cb |cj |u 23,|");
    return (bytes & 0x7F) == 0x63 || (bytes & 0x7F) == 0x6F || /* beq and its kin; jal */
           (bytes & 0x7F) == 0x17 ||                           /* auipc */
           (bytes & 0x6003) == 0x2001 ||                       /* c.j, c.jal */
           (bytes & 0xC003) == 0xC001 ||                       /* c.beqz, c.bnez */
           (bytes & 0x707F) == 0x402B;                         /* CORE-V's hardware loops */
}

const Dialect riscv_dialect = {
    .title = "RISC-V",
    .punctuation = {.comment = "#", .printed_comment = "#", .separator = ";"},
    /* All that can be on at once, but for the compressed forms, which are the CPU's choice. */
    .features = "+m,+a,+f,+d,+q,+v,+h,+zba,+zbb,+zbc,+zbs,+zbkb,+zbkc,+zbkx,+zk,+zks,+zfa,+zfh,"
                "+zfbfmin,+zicond,+zicbom,+zicbop,+zicboz,+zifencei,+zihintntl,+zihintpause,+zimop,"
                "+zabha,+zacas,+zalasr,+zawrs,+svinval,+zvbb,+zvbc,+zvfh,+zvfbfwma,+zvkg,+zvkned,"
                "+zvknhb,+zvksed,+zvksh",
    .pinned = "AMO|LR_|SC_|LB_AQ|LH_AQ|LW_AQ|LD_AQ|SB_|SH_|SW_|SD_AQ|SD_RL|" /* atomics */
              "CM_|QC_CM_|QC_LWM|QC_SWM|QC_EXTD|" /* with more registers than they name */
              "CSR|FENCE|CBO_|Pseudo|",
    .pinned_registers = "",
    .pinned_results = "",
    .without_hidden_results = "V|AMO|LR_|SC_|CSRRS|CSRRC|CSRRWI|FENCE|C_NOP|PREFETCH|",
    .return_address = "ra$|x1$|",
    .selects = "CZERO_|OR$|C_OR$|",
    .jumps = "JAL|C_J|PseudoTAIL|PseudoJump|CM_POPRET|MRET|SRET|MNRET|DRET|"
             "QC_E_J$|QC_CM_POPRET|QC_C_MRET|QC_C_MNRET|QC_C_MILEAVERET|",
    .plain_directives = ".attribute$|.option$|.variant_cc$|",
    .encodes_branch = encodes_branch,
    .smallest_size = 2,
    .refine = refine,
    .older = &riscv_older,
    .respell = riscv_respell,
    .stated_triple = riscv_stated_triple,
    .find_needed_features = riscv_needed_features,
    .find_features = riscv_stated_features,
    .branches =
        "j$|jal$|jump$|call$|tail$|beq|bne|blt|bge|bgt|ble|c.j$|c.beqz$|c.bnez$|"
        "c.jal$|nds.bb|nds.beq|nds.bne|cv.beq|cv.bne|qc.beq|qc.bne|qc.blt|qc.bge|qc.e.b|qc.e.j|"
        "p.beq|p.bne|lp.setup|lp.start|lp.end|cv.setup|cv.start|cv.end|esp.lp.setup|esp.lp.start|"
        "esp.lp.end|",
    .landing_marks = "lpad$|nop$|",
    .nicknames = nicknames,
    .marks = marks,
    .pairing_specifiers = "%pcrel_lo|%tlsdesc_|", /* these name an `auipc` */
    .state_size = sizeof(VectorState),
    .pass_label_or_directive = forget_certain_type,
    .finish_line = finish_line,
    .finish = allow_for_relaxation,
    .has_mode_bit = true, /* of mtvec */
    .strangers = strangers,
};
