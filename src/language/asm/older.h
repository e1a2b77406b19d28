/* language/asm/older.h: what llvm-mc 18 to 21 print, in the terms of release 22.
 *
 *     <MCOperand Reg:235>                 is      <MCOperand Reg:X0>
 *     <MCOperand Expr:(:lo12:f)>          is      <MCOperand Expr::lo12:f>
 * Each release numbers the registers anew, but keeps a family, such as x0 to x28, in a row. So we
 * ask llvm-mc itself for the first of each. A register or an opcode that we cannot place is
 * unknown, and its instruction stays where it is. */
#pragma once

#include "language/asm/listing.h"

typedef struct {
    const char *probe; /* an instruction whose first register operand is `first` */
    const char *first;
    uint32_t count;
} RegisterFamily;

typedef struct Older {
    const RegisterFamily *families; /* ends with a row of zeros */
    /* Release 22's opcode for one that it has no name of, or NOT_FOUND. */
    uint32_t (*find_renamed)(const Isa *isa, const Draft *draft); /* may be NULL */
    void (*mend)(const Isa *isa, Draft *draft); /* for one that it has; may be NULL */
} Older;

/* The name of the register with this number. False with an error. */
bool older_name_register(Listing *listing, uint64_t number, Str *name);
/* It has no text if memory ran out. */
Str older_expression(Listing *listing, Str expression, Str printed);
/* Gives a draft its present name and operands. */
bool older_mend(Listing *listing, Draft *draft);

/* The opcode whose name is `name` with `old` in place of its end, `present`; or NOT_FOUND. */
uint32_t older_with_ending(const Isa *isa, Str name, const char *old, const char *present);
