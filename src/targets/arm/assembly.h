/* targets/arm/assembly.h: the parts of Arm's record that are for assembly, and what they share. */
#pragma once

#include "language/asm/listing.h"
#include "targets/arm/arm.h"

extern const SimHooks arm_simulation;
extern const Dialect arm_dialect;
extern const struct Older arm_older;
extern const struct Notation arm_notation;
extern const struct RenameHooks arm_renaming;

#define NEON_LISTS "VLD1|VLD2|VLD3|VLD4|VST1|VST2|VST3|VST4|VTBL|VTBX|"

/* formula.c */

void arm_formula(const Isa *isa, const Instr *instr, Formula *formula);

/* An opcode's name without the `t` or `t2` of Thumb. */
static inline Str arm_stem(Str name) {
    size_t size = str_starts(name, "t2") ? 2 : str_starts(name, "t");
    return (Str){name.text + size, name.size - size};
}

/* The name of the class of a declared operand; "" if it has none. */
static inline Str arm_class_of(const Isa *isa, const Instr *instr, uint32_t index) {
    IdList operands = isa->opcodes[instr->opcode].operands;
    uint16_t class = index < operands.count ? isa_ids(isa, operands)[index] : NO_CLASS;
    return str_of(class == NO_CLASS ? "" : isa_name(isa, isa->classes[class].name));
}

/* The index of the number that gives its condition, or NOT_FOUND. A register follows that: cpsr,
 * or none if it always runs. */
uint32_t arm_condition_at(const Isa *isa, const Instr *instr);
/* The index of its optional result, which is cpsr or no register; or NOT_FOUND. */
uint32_t arm_optional_def_at(const Isa *isa, const Instr *instr);

/* assembly.c: whether the file is read for a Cortex-M. */
bool arm_has_only_thumb(const Listing *listing);

/* assembly_operands.c: makes a draft's operands say all that it reads and writes. */
bool arm_complete_operands(Listing *listing, Draft *draft);

/* assembly_context.c: what instructions do because of others. */
void arm_begin_block(Draft *draft);
bool arm_finish_line(Listing *listing, const Line *line);
bool arm_finish(Listing *listing);

/* respelling.c */
void arm_respell(struct Respelling *respelling);

static inline Reg arm_register(const Listing *listing, const char *name) {
    return isa_find_register(listing->isa, str_of(name));
}
