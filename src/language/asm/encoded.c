/* language/asm/encoded.c: branches that are written as their bytes.
 *
 *     .inst 0x14000004            is `b .+16`
 *     .byte 0x74, 0x03            is `je .+5`
 * People write so what their assembler does not know. The target is then a distance that no label
 * shows. The dialect tells a branch by its first four bytes, and jumps.c holds the code. */
#include "language/asm/listing.h"

#include "language/asm/words.h"

/* The item that a directive of data is a part of. One may go on over many directives. */
static uint32_t item_of(const Listing *listing, const Directive *directive) {
    bool starts_item = directive->item < listing->items.count &&
                       listing->items.items[directive->item].line == directive->line &&
                       (listing->items.items[directive->item].instr.flags & IS_DEBUG);
    return starts_item ? directive->item : directive->item - 1;
}

/* Up to four, which are all that we look at. 0 unless the directive has a plain number. */
static uint32_t size_of_number(const Directive *directive) {
    uint32_t size = min_u32(asm_size_of_value(directive->name), sizeof(uint32_t));
    return size && asm_ends_with_number(directive->operands) ? size : 0;
}

/* The first four bytes from directive `first` on, with the lowest first. Zeros stand for any that
 * are no plain numbers, or that are not there. */
static uint32_t first_bytes(const Listing *listing, const Directive *first) {
    const Directive *end = listing->directives.items + listing->directives.count;
    uint32_t bytes = 0, count = 0, item = item_of(listing, first);
    for (const Directive *next = first; next < end && count < sizeof bytes; next++) {
        uint32_t size = size_of_number(next);
        if (!size || item_of(listing, next) > item + 1)
            break;
        const char *comma = str_find_last(next->operands, ',');
        uint64_t value = strtoull(comma ? comma + 1 : next->operands.text, NULL, 0);
        bytes |= (uint32_t)(value & ((UINT64_C(1) << 8 * size) - 1)) << 8 * count;
        count += size;
        item = item_of(listing, next);
    }
    return bytes;
}

/* Of a line of bytes, only the first is known to start an instruction. */
static bool may_start_instruction(const Listing *listing, const Directive *directive) {
    const Directive *first = listing->directives.items;
    if (size_of_number(directive) != 1 || directive == first)
        return true;
    return directive[-1].line != directive->line || size_of_number(&directive[-1]) != 1;
}

bool asm_encodes_branch(const Listing *listing, const Directive *directive) {
    uint32_t item = item_of(listing, directive);
    if (item >= listing->items.count || listing->items.items[item].instr.pin != PIN_RAW_BYTES)
        return false;
    return size_of_number(directive) && may_start_instruction(listing, directive) &&
           listing->dialect->encodes_branch(directive->name, directive->operands,
                                            first_bytes(listing, directive));
}
