/* machine/model/rule.h: conditions on an instruction's operands, which choose a variant or mark an
 * idiom.
 *
 *     op1 == op2                        both sources are one register: xor eax, eax
 *     op3 in 0..4                       a shift left by at most four
 *     op1 in [wzr, xzr] and op3 == 0    a plain move
 *
 * `opN` is operand N as MIR lists them, results first, from 0. The tests are:
 *
 *     op1 == op2, op1 != op2            the same register, or the same number
 *     op2 == 0, op2 != xzr              a number, a register, or `noreg`
 *     op3 in [0, 2..4], op0 in fpr128   any of some numbers, ranges, registers or register classes
 *     op3 & 7 == 0                      any of those on some of a number's bits
 *     op4 is immediate                  or register, physical, virtual, frame-index, global, symbol
 *     operands in 5..6, words == 2      its operands, or the 4-byte words that it accesses, up to
 * 32 has sve                           a feature of the CPU assembly                          the
 * instruction was read from assembly, not from MIR always
 *
 * They combine with `not`, `and`, `or` and parentheses. `!=` is `not ==`; every other test of an
 * operand that is missing or of another kind is false. A virtual register is in its own class only.
 * In LLVM: MCInstPredicate and SchedPredicate, which are compiled to C++. */
#pragma once

#include "program/program.h"

struct Machine;

/* A rule is a run of words that holds no pointer and knows its own length, so many can share one
 * array and be named by their offsets. It is valid only with the Isa that it was parsed for. */
typedef uint32_t RuleWord;
typedef VEC(RuleWord) RuleWords;

typedef struct {
    const char *message; /* in the arena; NULL if memory ran out */
    size_t at;           /* bytes from the start of the text */
} RuleError;

/* Appends the rule to `words`, so it starts at the count that `words` had before. The Isa needs
 * only its registers, classes and features. */
bool rule_parse(Arena *arena, const Isa *isa, Str text, RuleWords *words, RuleError *error);

/* Whether it is the rule `always`. */
bool rule_is_always(const RuleWord *rule);
/* The rule on one line, as it was written. It parses back to the same words. */
const char *rule_text(const RuleWord *rule);

/* `function` gives the classes of virtual registers. */
bool rule_holds(const RuleWord *rule, const struct Machine *machine, const Function *function,
                const Instr *instr);
