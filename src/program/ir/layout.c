#include "program/ir/layout.h"

#include "base/scan.h"
#include "program/ir/range.h"

/* The base-2 logarithm of the size in bytes, rounded up. */
static unsigned size_rank(uint64_t bits) {
    return bits > 8 ? bit_length(bits - 1) - 3 : 0;
}

static bool has_own_entry(uint64_t bits) {
    return size_rank(bits) < LAYOUT_SIZES && bits == UINT64_C(8) << size_rank(bits);
}

/* p:SIZE..., SALIGNMENT, or one of i, f and v with SIZE:ALIGNMENT... */
static void read_entry(IrLayout *layout, const char *at) {
    static const char letters[] = {
        [LAYOUT_INTEGER] = 'i', [LAYOUT_FLOAT] = 'f', [LAYOUT_VECTOR] = 'v'};
    const char *kind = memchr(letters, *at, sizeof letters);
    uint64_t size = 0, alignment = 0;
    if (accept(&at, "p:") && accept_number(&at, &size)) {
        layout->pointer_bits = size == 32 ? 32 : 64;
    } else if (accept(&at, "S") && accept_number(&at, &alignment) && alignment) {
        layout->stack_alignment = (uint32_t)(alignment / 8);
    } else if (kind) {
        at++;
        if (accept_number(&at, &size) && has_own_entry(size) && accept(&at, ":") &&
            accept_number(&at, &alignment))
            layout->alignments[kind - letters][size_rank(size)] = (uint32_t)(alignment / 8);
    }
}

IrLayout ir_parse_layout(Str text) {
    /* LLVM's defaults, by which an i64 is aligned only like an i32. */
    IrLayout layout = {64, 16, {[LAYOUT_INTEGER] = {1, 2, 4, 4}}};
    for (size_t i = 0; i < text.size; i++)
        if (i == 0 || text.text[i - 1] == '-')
            read_entry(&layout, text.text + i);
    return layout;
}

/* An integer is aligned like the next larger one that has an entry, or else like the largest. Any
 * other type without an entry is aligned to its size, rounded up to a power of two. */
uint64_t ir_alignment(const IrLayout *layout, LayoutKind kind, uint64_t bits) {
    const uint32_t *entries = layout->alignments[kind];
    unsigned rank = size_rank(bits);
    if (kind != LAYOUT_INTEGER)
        return has_own_entry(bits) && entries[rank] ? entries[rank] : UINT64_C(1) << rank;
    rank = min_u32(rank, LAYOUT_SIZES - 1);
    while (rank && !entries[rank])
        rank--;
    return max_u32(entries[rank], 1);
}
