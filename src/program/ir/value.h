/* program/ir/value.h: the values of one function, read as they are asked for.
 *
 * Opening a body only notes which line defines which name. A value starts as a shell that knows its
 * line; ir_operand parses that line, which makes shells for the operands in turn. So a question
 * about one pointer reads the few lines that compute it, and no others.
 *
 * No function here returns NULL for lack of memory or of understanding: it returns a value whose
 * op is OP_UNKNOWN, about which nothing can be proved. Read next: program/ir/origin.h. */
#pragma once

#include "program/ir/alias.h"
#include "program/ir/lex.h"
#include "program/ir/module.h"
#include "program/ir/range.h"

typedef enum {
    OP_UNREAD,
    OP_UNKNOWN,
    /* Not instructions. */
    OP_INTEGER, /* or a vector with one integer in every lane */
    OP_NULL,
    OP_UNDEF,
    OP_ARGUMENT,
    OP_VARIABLE,
    OP_FUNCTION,
    OP_ALIAS,
    /* Memory and control. */
    OP_ALLOCA,
    OP_LOAD,
    OP_STORE,
    OP_ATOMIC,
    OP_GEP,
    OP_CALL,
    OP_PHI,
    OP_SELECT,
    OP_COMPARE,
    OP_RETURN,
    OP_VA_ARG,
    /* Conversions. */
    OP_CAST, /* bitcast and addrspacecast */
    OP_INTTOPTR,
    OP_EXTRACT_VALUE,
    OP_EXTRACT_ELEMENT,
    OP_TRUNC,
    OP_ZEXT,
    OP_SEXT,
    /* Arithmetic on two operands. */
    OP_ADD,
    OP_SUB,
    OP_MUL,
    OP_UDIV,
    OP_UREM,
    OP_SREM,
    OP_SHL,
    OP_LSHR,
    OP_ASHR,
    OP_AND,
    OP_OR,
    OP_XOR,
    /* Calls of intrinsics. */
    OP_UMIN,
    OP_UMAX,
    OP_SMIN,
    OP_SMAX,
    OP_VSCALE,
    OP_DEBUG,
} IrOp;

enum {
    IR_NUW = 1 << 0,
    IR_NSW = 1 << 1, /* on a GEP: nusw */
    IR_INBOUNDS = 1 << 2,
    IR_DISJOINT = 1 << 3,
    IR_NNEG = 1 << 4,
    IR_VOLATILE = 1 << 5,
    IR_HAS_VECTOR = 1 << 6, /* some operand is a vector */
    /* Of globals. */
    IR_EXTERNAL = 1 << 7,     /* defined elsewhere */
    IR_INTERPOSABLE = 1 << 8, /* the linker may choose another definition */
    IR_LOCAL = 1 << 9,
    /* Of calls. */
    IR_FORWARDS = 1 << 10, /* an intrinsic whose result points into its first argument's object */
    IR_SAME_ADDRESS = 1 << 11, /* and to the same byte */
    IR_MASKS = 1 << 12,        /* or to some other byte, or is null: llvm.ptrmask */
};

/* As much of a type as arithmetic needs. */
typedef struct {
    uint8_t width; /* of an integer, or of a vector's integers; 0 for all else, and past 64 */
    bool is_pointer, is_vector;
    bool is_foreign; /* a pointer into an address space other than 0 */
} IrShape;

/* The parts of a pointer that can be captured: `captures(address, read_provenance)`. */
enum {
    CAPTURES_NULLNESS = 1,
    CAPTURES_ADDRESS = 3,
    CAPTURES_READ_PROVENANCE = 4,
    CAPTURES_PROVENANCE = 12,
    CAPTURES_ALL = 15,
};

/* What attributes and metadata promise of a value. All zeros promises nothing. */
typedef struct {
    bool is_noalias, is_byval, is_returned;
    uint8_t not_kept, not_returned; /* what a callee does not capture: aside, and in its result */
    uint64_t dereferenceable, dereferenceable_or_null, alignment;
    Str pointee;   /* the type of the whole object that it points to */
    IrRange range; /* none if its width is 0 */
} IrTraits;

typedef struct {
    VEC(IrTraits) arguments;
    Str attributes, callee_attributes;
} IrCall;

#define NO_BLOCK UINT32_MAX

struct IrValue {
    uint8_t op; /* an IrOp */
    IrShape shape;
    uint32_t flags;
    uint32_t line;  /* of an argument or an instruction: its index in IrBody.lines */
    uint32_t block; /* NO_BLOCK for all but instructions */
    uint32_t operand_count;
    IrValue **operands;
    Str text; /* a shell's definition; once read, a GEP's source type */
    union {
        uint64_t number;     /* OP_INTEGER */
        uint32_t *incomings; /* OP_PHI: the block that each operand comes from */
        IrCall *call;        /* OP_CALL */
    };
    const IrTraits *traits; /* never NULL */
    /* What the analyses have found, each made on first use. */
    IrValue *origin, *stripped;
    const struct IrExtent *extent;
    const struct IrLinear *linear;
    const IrRange *range;
    const IrValueList *objects;
    uint32_t visit; /* the last walk that came here: see IrBody.visit */
    bool has_escape_answer, escapes;
};

/* An argument, a label or an instruction. */
typedef struct {
    Str text; /* after any `%name =`; empty for a label */
    IrValue *value;
    uint32_t block;
    uint32_t last_mention; /* 1 + an index in IrBody.mentions, or 0 */
} IrLine;

typedef struct {
    uint32_t line;
    uint32_t previous; /* like IrLine.last_mention */
} IrMention;

typedef struct {
    uint32_t last_line;
    uint32_t visit;
    VEC(uint32_t) successors;
    bool has_successors, has_cycle_answer, may_be_in_cycle;
} IrBlock;

typedef VEC(IrValue *) IrValues;

typedef struct {
    NameMap names;
    IrValues values;
} IrValueMap;

typedef struct {
    Arena *arena;
    const IrModule *module;
    const IrFunction *function;
    VEC(IrLine) lines;
    VEC(IrBlock) blocks;
    VEC(uint32_t) numbered; /* the line of each %N */
    NameMap named;          /* the line of each %name */
    VEC(IrMention) mentions;
    bool is_indexed, skips_numbers, has_mentions;
    IrValueMap globals, constants;
    NameMap type_names;
    VEC(const struct IrType *) types;
    uint32_t visit; /* a walk takes the next number, and marks with it what it has seen */
    uint32_t fuel;  /* the steps that the present question may still take */
    IrValue unknown;
} IrBody;

/* body.c */

void ir_body_open(IrBody *body, Arena *arena, const IrModule *module, const IrFunction *function);
IrValue *ir_new_value(IrBody *body, IrOp op);

/* The line that defines the local with this token text, or NOT_FOUND. */
uint32_t ir_find_line(IrBody *body, Str name);

/* These may return shells. The second returns NULL if there is no such global. */
IrValue *ir_line_value(IrBody *body, uint32_t line);
IrValue *ir_global(IrBody *body, Str name);

IrValue *ir_map_get(const IrValueMap *map, Str name);
void ir_map_put(IrBody *body, IrValueMap *map, Str name, IrValue *value);

/* The instructions that name a local, once for each time that they do:
 *     for (uint32_t at = ir_first_use(body, value); at;) { user = ir_next_user(body, &at); } */
uint32_t ir_first_use(IrBody *body, const IrValue *value);
IrValue *ir_next_user(IrBody *body, uint32_t *at);

/* parse.c */

void ir_parse(IrBody *body, IrValue *shell);

/* A global or a constant pointer, as a memory operand writes it. */
IrValue *ir_parse_name(IrBody *body, Str text);

static inline IrValue *ir_parsed(IrBody *body, IrValue *value) {
    if (value->op == OP_UNREAD)
        ir_parse(body, value);
    return value;
}

static inline IrValue *ir_operand(IrBody *body, const IrValue *value, uint32_t index) {
    return index < value->operand_count ? ir_parsed(body, value->operands[index]) : &body->unknown;
}

/* Of an integer of up to 64 bits; 0 for all else. */
static inline unsigned ir_width(const IrValue *value) {
    return value->shape.is_vector ? 0 : value->shape.width;
}

/* What a `range` attribute or `!range` says that an integer lies in. */
static inline IrRange ir_promised(const IrValue *value) {
    IrRange range = value->traits->range;
    return range.width == ir_width(value) ? range : range_full(ir_width(value));
}

static inline bool ir_is_min_or_max(const IrValue *value) {
    return value->op >= OP_UMIN && value->op <= OP_SMAX;
}

/* Such a value has two operands. */
static inline bool ir_is_arithmetic(const IrValue *value) {
    return value->op >= OP_ADD && value->op <= OP_XOR;
}

/* Takes a step's worth of fuel, if there is any. */
static inline bool ir_step(IrBody *body) {
    if (body->fuel == 0)
        return false;
    body->fuel--;
    return true;
}
