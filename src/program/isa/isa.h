/* program/isa/isa.h: an instruction set, as data: its opcodes, registers, features and CPUs.
 *
 * The built-in ones are compiled in from models/; a stand-alone model brings its own. Rows hold no
 * pointers, only offsets into the Isa's two pools, so the tables cost nothing at start-up.
 * In LLVM: MCInstrInfo, TargetRegisterInfo and MCSubtargetInfo. Read next: machine/model/model.h.
 */
#pragma once

#include "base/names.h"

typedef uint32_t NameRef; /* offset in Isa.names */

/* A slice of Isa.ids. */
typedef struct {
    uint32_t first, count;
} IdList;

/* What an opcode, and so an instruction, does. */
enum {
    IS_LOAD = 1 << 0,
    IS_STORE = 1 << 1,
    HAS_SIDE_EFFECTS = 1 << 2,
    RAISES_FP_EXCEPTION = 1 << 3,
    IS_CALL = 1 << 4,
    IS_RETURN = 1 << 5,
    IS_TERMINATOR = 1 << 6,
    ENDS_FLOW = 1 << 7,     /* control never reaches the next line: LLVM's isBarrier */
    IS_BOUNDARY = 1 << 8,   /* never moves, whatever its operands: labels, CFI, DSB... */
    IS_DEBUG = 1 << 9,      /* DBG_* and PSEUDO_PROBE: not a node */
    IS_TRANSIENT = 1 << 10, /* expected to vanish: COPY, KILL, IMPLICIT_DEF... */
    IS_COPY = 1 << 11,      /* the COPY opcode */
    IS_MOVE_IMMEDIATE = 1 << 12,
    HAS_HIGH_LATENCY = 1 << 13, /* takes Model.high_latency if the model has no class for it */
    IS_VARIADIC = 1 << 14,
    VARIADIC_OPERANDS_ARE_DEFS = 1 << 15,
    IS_PSEUDO = 1 << 16,              /* exists only in MIR */
    IS_POST_INDEXED = 1 << 17,        /* AArch64: the immediate is added after the access */
    IS_SCALABLE = 1 << 18,            /* AArch64: offset and width count in multiples of vscale */
    IS_LMUL8 = 1 << 19,               /* RISC-V: a vector pseudo on groups of eight registers */
    CLEARS_SUPER_REGISTERS = 1 << 20, /* x86: VEX, EVEX or XOP, so a vector write zeroes the rest */
    IS_REDUCTION = 1 << 21,           /* Arm: Helium sums or compares across the lanes */
};

typedef uint16_t OpcodeId;
#define UNKNOWN_OPCODE ((OpcodeId)0) /* row 0 of every Isa: a boundary with side effects */
#define NO_CLASS UINT16_MAX

typedef struct {
    NameRef name;
    uint32_t flags;
    IdList operands; /* the declared ones, defs first: a register class each, or NO_CLASS */
    IdList implicit_uses, implicit_defs;
    IdList
        tied_uses;   /* by def, as far as any is tied: the operand that shares its register, or 0 */
    uint16_t family; /* opcodes of a family share a class in every built-in model */
    uint16_t extension; /* index in Isa.extensions */
    uint8_t def_count;
    uint8_t early_clobbers; /* a bit for each def that is written before the uses are read */
    /* AArch64 accesses of the form [base, #immediate]: the bytes per step of the immediate, and
     * the bytes accessed. Both are 0 for other opcodes. In LLVM: getMemOpInfo. */
    uint8_t offset_scale, access_width;
} Opcode;

/* The features that a CPU must have to run some opcodes. Row 0 asks for none. */
typedef struct {
    IdList all, one_of; /* an empty `one_of` asks for nothing */
} Extension;

/* Physical registers keep LLVM's numbers, since some orders depend on them. 0 is $noreg. */
typedef struct {
    NameRef name;      /* as in MIR, without the `$`: lower case */
    IdList units;      /* in LLVM's order; two registers overlap if they share one */
    IdList unit_lanes; /* per unit, its lane mask as four ids, lowest 16 bits first */
    IdList subs;       /* every sub-register */
    bool constant;     /* always reads the same: xzr */
    bool allocatable;  /* in some allocatable class */
} Register;

/* What one live register, or register unit, weighs, and on which pressure sets (ascending). */
typedef struct {
    IdList sets;
    uint16_t weight;
} Weight;

typedef struct {
    NameRef name; /* as in MIR: lower case */
    IdList members;
    Weight pressure;
} RegisterClass;

/* A function's limit is `limit`, less `weight` for each register that it cannot allocate of the
 * `class_size` in the set's largest class; `allocation_order` holds those that it might. */
typedef struct {
    NameRef name;
    uint16_t limit, weight, class_size;
    IdList allocation_order;
} PressureSet;

#define NO_REGISTER_LIMIT UINT16_MAX /* a stand-alone model may state none */

typedef enum {
    RESERVED_ALWAYS,
    RESERVED_WITH_FEATURE,
    RESERVED_WITHOUT_FEATURE,
    RESERVED_AS_FRAME_POINTER,
    RESERVED_AS_BASE_POINTER,
} ReservedWhen;

typedef struct {
    ReservedWhen when;
    uint16_t feature;
    IdList registers;
} ReservedRule;

typedef struct {
    NameRef name;
    IdList implies;
} Feature;

typedef struct {
    NameRef name;
    IdList features, tune_features;
    uint16_t model;           /* index in Isa.models */
    uint16_t cache_line_size; /* 0 if LLVM has none */
} Cpu;

/* Why a CPU that LLVM knows is not among ours. */
typedef enum {
    CPU_HAS_ITINERARIES, /* LLVM's older kind of model, with no costs by operand */
    CPU_HAS_NO_MODEL,
    CPU_HAS_OTHER_SCHEDULER,
    CPU_ABSENCE_COUNT
} CpuAbsence;

/* A call's register mask: `csr_aarch64_aapcs`. */
typedef struct {
    NameRef name;
    IdList preserved;
} RegisterMask;

/* The tables whose rows have names. Each such row starts with its NameRef. */
typedef enum {
    NAME_OF_OPCODE,
    NAME_OF_REGISTER,
    NAME_OF_CLASS,
    NAME_OF_MASK,
    NAME_OF_FEATURE,
    NAME_OF_CPU,
    NAME_KIND_COUNT
} NameKind;

/* A hash table with open addressing, which needs no pointers and so can be compiled in. */
typedef struct {
    const uint16_t *slots; /* a row + 1, or 0; at least half are 0 */
    uint32_t slot_count;   /* a power of two, or 0 */
} NameIndex;

typedef struct Isa {
    const struct Target *target; /* what is code and not data: see program/isa/targets.h */
    bool is_stand_alone;         /* a model file describes it, and no target of LLVM's */
    /* No instruction waits for another. Each reads its inputs when it issues, and its result, in a
     * register or in memory, is there when its latency ends. So a program must state its cycles. */
    bool lacks_interlocks;
    const char *name;        /* the target's, such as "aarch64", or the stand-alone model's */
    const char *default_cpu; /* when neither the options nor the file name one */
    const char *names;
    const uint16_t *ids;

    const Opcode *opcodes;
    const Register *registers;
    const Weight *units;
    const RegisterClass *classes;
    const PressureSet *pressure_sets;
    const ReservedRule *reserved;
    const RegisterMask *masks;
    const Feature *features;
    const Extension *extensions; /* NULL in a stand-alone model */
    const Cpu *cpus;
    const struct Model *const *models;
    uint32_t opcode_count, register_count, unit_count, class_count, pressure_set_count;
    uint32_t reserved_count, mask_count, feature_count, extension_count, cpu_count, model_count;
    uint32_t names_size, id_count, family_count;
    /* A stand-alone model's last opcodes: a class names them, but no entry says what they do. */
    uint32_t unlisted_count;
    NameIndex indices[NAME_KIND_COUNT];
    IdList other_cpus[CPU_ABSENCE_COUNT]; /* slices of `names`: one name after another */

    uint16_t stack_pointer;
    uint16_t integer_class; /* of a general register; also of a register whose class is not known */
} Isa;

static inline const char *isa_name(const Isa *isa, NameRef name) {
    return isa->names + name;
}

static inline const uint16_t *isa_ids(const Isa *isa, IdList list) {
    return isa->ids + list.first;
}

static inline const char *isa_opcode_name(const Isa *isa, OpcodeId opcode) {
    return isa->names + isa->opcodes[opcode].name;
}

/* Each returns an index, or NOT_FOUND. */
uint32_t isa_find(const Isa *isa, NameKind kind, Str name);

static inline uint32_t isa_find_opcode(const Isa *isa, Str name) {
    return isa_find(isa, NAME_OF_OPCODE, name);
}

static inline uint32_t isa_find_register(const Isa *isa, Str name) {
    return isa_find(isa, NAME_OF_REGISTER, name);
}

static inline uint32_t isa_find_class(const Isa *isa, Str name) {
    return isa_find(isa, NAME_OF_CLASS, name);
}

static inline uint32_t isa_find_mask(const Isa *isa, Str name) {
    return isa_find(isa, NAME_OF_MASK, name);
}

static inline uint32_t isa_find_feature(const Isa *isa, Str name) {
    return isa_find(isa, NAME_OF_FEATURE, name);
}

static inline uint32_t isa_find_cpu(const Isa *isa, Str name) {
    return isa_find(isa, NAME_OF_CPU, name);
}

/* The name that was probably meant, or NULL. */
const char *isa_suggest(const Isa *isa, NameKind kind, Str typed);
/* Makes a table's rows findable, once their names are in place. False if memory ran out. */
bool isa_index(Arena *arena, Isa *isa, NameKind kind);

static inline bool isa_list_has(const Isa *isa, IdList list, uint32_t id) {
    for (uint32_t i = 0; i < list.count; i++)
        if (isa->ids[list.first + i] == id)
            return true;
    return false;
}

bool isa_list_has_register(const Isa *isa, IdList registers, const char *name);

static inline bool isa_registers_overlap(const Isa *isa, uint32_t a, uint32_t b) {
    IdList units = isa->registers[a].units;
    for (uint32_t i = 0; i < units.count; i++)
        if (isa_list_has(isa, isa->registers[b].units, isa->ids[units.first + i]))
            return true;
    return false;
}
