/* language/asm/elsewhere.h: all that a line may stand for in other configurations.
 *
 *     #ifdef FAST
 *         finish 1f            no assembler has seen this call, yet it may jump, or define a name
 *     #endif
 * So we go by the text. A macro of either kind stands for each of its definitions, run or skipped,
 * with all their arms and with no arguments put in. That is more than any configuration has. */
#pragma once

#include "language/asm/written.h"

typedef struct {
    Statement statement;
    Str operands;   /* its own or, if `is_value`, what a name among them is defined as */
    Str parameters; /* of the macro that `operands` lie in */
    bool is_value;
    bool is_in_define; /* so that any of its words may be a parameter */
    bool is_call;      /* of a macro of either kind */
    bool calls_wanted; /* the visitor has said yes to something that it stands for */
} Possible;

typedef bool Visitor(void *context, const Possible *possible);

/* NULL if memory ran out. */
struct Elsewhere *elsewhere_start(Listing *listing);
/* Shows each statement, after all that it stands for. False if that is too much to go through; the
 * caller must then assume the worst. */
bool elsewhere_visit(Listing *listing, Str text, Visitor *visitor, void *context);
/* Whether some configuration has a `.macro` of that name. */
bool elsewhere_is_macro(const Listing *listing, Str name);
