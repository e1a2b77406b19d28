/* language/asm/layout.h: how far apart two places in the file can be, once it is assembled.
 *
 *         vldr s0, 1f       reaches 1020 bytes
 *         ldr  r0, 1f       takes two bytes within 1020, and four within 4095
 *         ...
 *     1:  .word 5
 * Assemblers differ in the encodings that they choose, so we work with bounds: each instruction has
 * between the smallest and the largest size, and each alignment between no padding and the most.
 * An instruction that names a label moves only if it has one size, and is in reach, wherever in its
 * region it ends up. No other size depends on the order. So each region keeps its size, and every
 * label, branch and table keeps its address.
 *
 * New registers may make an assembler choose another size. So code is renamed only where every
 * distance that spans it would hold with all instructions at the largest size. */
#pragma once

#include "base/names.h"
#include "language/asm/dialect.h"

/* From the start of a section, in bytes. */
typedef struct {
    uint32_t section;
    uint64_t least, most;
} Offset;

typedef struct {
    Offset here;
    NameMap section_numbers;
    VEC(Offset) section_ends; /* by number; that of the present one is out of date */
    bool is_lost;             /* the file has subsections, or a section that we cannot tell */
} Layout;

/* While decoding. The first returns where the instruction starts. */
Offset layout_add_instr(Listing *listing);
void layout_add_directive(Listing *listing, Str name, Str operands);
void layout_add_unknown(Listing *listing);
/* `section` has no text if it is not known. False with an error. */
bool layout_change_section(Listing *listing, Str directive, Str section);
