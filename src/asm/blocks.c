/* asm/blocks.c: grouping instructions into the user's regions, or into basic blocks.
 *
 *     # LLVM-MCA-BEGIN name
 *     ...
 *     # LLVM-MCA-END
 * Regions may nest or overlap, as in llvm-mca. Each has its own copy of its instructions, and only
 * the region that began first may move them. */
#include "asm/listing.h"

#include "support/limits.h"

/* Labels that compilers make for other reasons than to jump to them. */
#define PASSING_LABELS ".Ltmp|Ltmp|.Lpcrel_hi|.Ltlsdesc_hi|Lloh|.Lfunc_|Lfunc_|.LFB|.LVL|.LBE|"

/* The lines from `first` up to `end`. */
typedef struct {
    Str name;
    uint32_t first, end;
} Span;

typedef VEC(Span) SpanList;

typedef enum {
    MARK_NONE,
    MARK_BEGIN,
    MARK_END
} Mark;

static Mark mark_on(const Line *line, Str *name) {
    if (!line->comment.size || line->is_in_body)
        return MARK_NONE;
    const char *at = skip_blanks(line->comment.text), *end = str_end(line->comment);
    Mark mark = accept(&at, "LLVM-MCA-BEGIN") ? MARK_BEGIN
                : accept(&at, "LLVM-MCA-END") ? MARK_END
                                              : MARK_NONE;
    at = skip_blanks(at);
    *name = trimmed(at < end ? at : end, end);
    return mark;
}

typedef struct {
    uint32_t spans[MAX_NESTING], count;
} OpenRegions;

static uint32_t find_open(const SpanList *spans, const OpenRegions *open, Str name) {
    for (uint32_t i = 0; i < open->count; i++)
        if (str_equal(spans->items[open->spans[i]].name, name))
            return i;
    return NOT_FOUND;
}

static bool begin_region(Listing *listing, SpanList *spans, OpenRegions *open, Span span) {
    if (find_open(spans, open, span.name) != NOT_FOUND)
        return diag_error(listing->diag, listing->source, span.name.text,
                          "a region of this name is open already; end it with LLVM-MCA-END");
    if (open->count == MAX_NESTING)
        return diag_error(listing->diag, listing->source, span.name.text,
                          "more than %d regions are open", MAX_NESTING);
    open->spans[open->count++] = spans->count;
    return LISTING_PUSH(listing, spans, span);
}

/* With no name, it ends the only open region; with no region at all, the start of the file. */
static bool end_region(Listing *listing, SpanList *spans, OpenRegions *open, Str name,
                       uint32_t end) {
    if (!spans->count && !name.size)
        return LISTING_PUSH(listing, spans, (Span){name, 0, end});
    uint32_t found = !name.size && open->count == 1 ? 0 : find_open(spans, open, name);
    if (found == NOT_FOUND)
        return diag_error(listing->diag, listing->source, name.text,
                          "this LLVM-MCA-END does not name an open region");
    spans->items[open->spans[found]].end = end;
    open->spans[found] = open->spans[--open->count];
    return true;
}

static bool find_regions(Listing *listing, SpanList *spans) {
    OpenRegions open = {0};
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Str name = {0};
        Mark mark = mark_on(&listing->lines.items[n], &name);
        if (mark == MARK_BEGIN &&
            !begin_region(listing, spans, &open, (Span){name, n + 1, listing->lines.count}))
            return false;
        if (mark == MARK_END && !end_region(listing, spans, &open, name, n + 1))
            return false;
    }
    return true;
}

/* The label that starts a block on this line, if any. */
static Str leading_label(const Line *line) {
    if (!line->label_count || line->is_in_body)
        return (Str){0};
    const char *start = skip_blanks(line->labels.text);
    Str name = trimmed(start, memchr(start, ':', (size_t)(str_end(line->labels) - start)));
    return starts_with_any(name, PASSING_LABELS) ? (Str){0} : name;
}

/* A block that is only fallen into goes by the label above it. */
static bool find_basic_blocks(Listing *listing, SpanList *spans) {
    Str name = {0};
    bool has_ended = true;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        Str label = leading_label(line);
        name = label.size ? label : name;
        if ((has_ended || label.size) && !LISTING_PUSH(listing, spans, (Span){name, n, n}))
            return false;
        spans->items[spans->count - 1].end = n + 1;
        has_ended = line->end > line->first &&
                    (listing->instrs.items[line->end - 1].flags & (IS_TERMINATOR | IS_RETURN));
    }
    return true;
}

typedef VEC(Instr) InstrList;

/* `owned` is the first line that no earlier region has. */
static bool add_span(Listing *listing, InstrList *instrs, Span span, uint32_t owned) {
    const Line *fence = NULL;
    bool last_moves = false;
    for (uint32_t n = span.first; n < span.end; n++) {
        const Line *line = &listing->lines.items[n];
        Str name = {0};
        if (line->first == line->end ? asm_is_fence(line) || mark_on(line, &name) != MARK_NONE
                                     : line->label_count > 0)
            fence = line;
        for (uint32_t i = line->first; i < line->end; i++) {
            Instr instr = listing->instrs.items[i];
            instr.flags |= n < owned ? IS_BOUNDARY : 0U;
            bool moves = !(instr.flags & IS_BOUNDARY);
            if (fence && last_moves && moves) {
                Str text = fence == line ? line->labels : fence->text;
                Instr wall = {trimmed(skip_blanks(text.text), str_end(text)),
                              .flags = IS_ASSEMBLY | IS_BOUNDARY | IS_DEBUG};
                if (!LISTING_PUSH(listing, instrs, wall))
                    return false;
            }
            if (!LISTING_PUSH(listing, instrs, instr))
                return false;
            fence = NULL;
            last_moves = moves;
        }
    }
    return true;
}

/* Most arithmetic on x86 writes the flags, and writes keep their order unless both are dead. One is
 * dead if all the flags are written again before anything can read them. */
static void mark_dead_flags(const Listing *listing, Reg flags, Instr *first, Instr *end) {
    bool is_live = true;
    for (Instr *instr = end; instr-- != first;) {
        bool reads = instr->flags & IS_BOUNDARY, writes = false;
        for (uint32_t i = 0; i < instr->operand_count; i++) {
            Operand *operand = (Operand *)&instr->operands[i]; /* ours until it is returned */
            if (operand->kind != OPERAND_REGISTER || operand->reg != flags)
                continue;
            reads |= operand_is_use(operand);
            writes |= operand_is_def(operand);
            if (operand_is_def(operand) && !is_live)
                operand->flags |= OPERAND_DEAD;
        }
        if (writes && starts_with_any(str_of(isa_opcode_name(listing->isa, instr->opcode)),
                                      listing->dialect->flag_setters))
            is_live = false;
        is_live |= reads;
    }
}

bool asm_make_blocks(Listing *listing, Function *function) {
    SpanList spans = {0};
    if (!find_regions(listing, &spans) || (!spans.count && !find_basic_blocks(listing, &spans)))
        return false;
    InstrList instrs = {0};
    Block *blocks = ARENA_NEW(listing->arena, Block, spans.count);
    if (!blocks)
        return diag_no_memory(listing->diag);
    uint32_t count = 0, owned = 0;
    for (uint32_t i = 0; i < spans.count; i++) {
        uint32_t first = instrs.count;
        if (!add_span(listing, &instrs, spans.items[i], owned))
            return false;
        owned = max_u32(owned, spans.items[i].end);
        if (instrs.count > first) {
            blocks[count] =
                (Block){count, spans.items[i].name, .first = first, .end = instrs.count};
            count++;
        }
    }
    if (!count)
        return diag_error(listing->diag, listing->source, NULL, "there are no instructions%s",
                          listing->instrs.count ? " in any LLVM-MCA-BEGIN region" : "");
    if (listing->dialect->flags_register) {
        Reg flags = isa_find_register(listing->isa, str_of(listing->dialect->flags_register));
        for (uint32_t b = 0; b < count; b++)
            mark_dead_flags(listing, flags, instrs.items + blocks[b].first,
                            instrs.items + blocks[b].end);
    }
    *function = (Function){
        .name = str_of(""),
        .blocks = blocks,
        .instrs = arena_copy(listing->arena, instrs.items, instrs.count * sizeof(Instr)),
        .block_count = count,
        .instr_count = instrs.count,
    };
    return function->instrs || diag_no_memory(listing->diag);
}
