/* language/asm/blocks.c: grouping instructions into the user's regions, or into basic blocks.
 *
 *     # LLVM-MCA-BEGIN name
 *     ...
 *     # LLVM-MCA-END
 * Regions may nest or overlap, as in llvm-mca. Each has its own copy of its instructions, and only
 * the region that began first may move them. */
#include "language/asm/listing.h"

#include "base/limits.h"

/* Labels that compilers make for the linker or for exception tables. Those for a debugger are
 * hidden from us. */
#define PASSING_LABELS ".Ltmp|Ltmp|.Lpcrel_hi|.Ltlsdesc_hi|Lloh|.Lfunc_|Lfunc_|.LFB|.LVL|.LBE|"

/* The items from `first` up to `end`. */
typedef struct {
    Str name;
    uint32_t first, end;
    Str function;
} Span;

typedef VEC(Span) SpanList;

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
        return LISTING_PUSH(listing, spans, (Span){name, .end = end});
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
        const Line *line = &listing->lines.items[n];
        Span span = {line->mark_value, line->end, .end = listing->items.count};
        if (line->mark == MARK_BEGIN && !begin_region(listing, spans, &open, span))
            return false;
        if (line->mark == MARK_END && !end_region(listing, spans, &open, span.name, line->end))
            return false;
        if (line->mark == MARK_END_ABOVE &&
            !end_region(listing, spans, &open, span.name, line->first))
            return false;
    }
    return true;
}

/* As the user wrote it, if they did: llvm-mc has a name of its own for `1:`. */
static Str spelling_of(const Listing *listing, const Label *label) {
    const Line *line = &listing->lines.items[label->line];
    if (!line->label_count || line->is_dormant ||
        (label > listing->labels.items && label[-1].line == label->line))
        return label->name;
    const char *start = skip_blanks(line->labels.text);
    return trimmed(start, memchr(start, ':', (size_t)(str_end(line->labels) - start)));
}

/* A block that is only fallen into goes by the label above it. */
static bool find_basic_blocks(Listing *listing, SpanList *spans) {
    Str name = {0};
    bool has_ended = true;
    uint32_t named_on = NOT_FOUND; /* of the labels on one line, the first gives the name */
    for (uint32_t i = 0, next = 0; i < listing->items.count; i++) {
        for (; next < listing->labels.count && listing->labels.items[next].item <= i; next++) {
            const Label *label = &listing->labels.items[next];
            Str spelling = spelling_of(listing, label);
            if ((starts_with_any(spelling, PASSING_LABELS) &&
                 !(label->flags & (LABEL_IS_JUMPED_TO | LABEL_IS_CALLED))) ||
                (has_ended && named_on == label->line && label[-1].item == i))
                continue;
            name = (Str){arena_copy(listing->arena, spelling.text, spelling.size), spelling.size};
            named_on = label->line;
            has_ended = true;
        }
        if (has_ended && !LISTING_PUSH(listing, spans, (Span){name, .first = i}))
            return false;
        spans->items[spans->count - 1].end = i + 1;
        has_ended = listing->items.items[i].instr.flags & (IS_TERMINATOR | IS_RETURN);
    }
    return !listing->arena->failed || diag_no_memory(listing->diag);
}

static bool find_unmarked_blocks(Listing *listing, SpanList *spans) {
    if (listing->reading.as_mca)
        return LISTING_PUSH(listing, spans, (Span){.end = listing->items.count});
    return find_basic_blocks(listing, spans);
}

/* A name is only for a reader, so this may take more labels for functions than a promise may: any
 * with a name of its own that is called, or that follows a frame or heads the file. */
static bool names_function(const Listing *listing, const Label *label, bool is_in_function) {
    if (!(label->flags & LABEL_IN_CODE))
        return false;
    return asm_starts_function(listing, label) ||
           (!asm_is_local(listing, label) && (!is_in_function || (label->flags & LABEL_IS_CALLED)));
}

/* A span is in the last function that starts at or above it. */
static bool name_functions(Listing *listing, const SpanList *spans) {
    const Label *labels = listing->labels.items;
    const Directive *directives = listing->directives.items;
    uint32_t next = 0, passed = 0; /* in `labels` and in `directives` */
    bool is_in_function = false;
    Str name = {0};
    for (Span *span = spans->items; span < spans->items + spans->count; span++) {
        for (; next < listing->labels.count && labels[next].item <= span->first; next++) {
            const Label *label = &labels[next];
            for (; passed < listing->directives.count && directives[passed].line < label->line;
                 passed++)
                is_in_function &= !starts_with_any(directives[passed].name, FRAME_ENDS);
            if (!names_function(listing, label, is_in_function))
                continue;
            Str spelling = spelling_of(listing, label);
            name = (Str){arena_copy(listing->arena, spelling.text, spelling.size), spelling.size};
            is_in_function = true;
        }
        span->function = name;
    }
    return !listing->arena->failed || diag_no_memory(listing->diag);
}

/* llvm-mca prints a region's name with the blanks that follow it. */
static Str shown_name(const Listing *listing, Str name) {
    if (listing->reading.as_mca && name.size)
        name.size += strspn(str_end(name), " \t");
    return name;
}

static void find_walls(const Listing *listing) {
    Str wall = {0};
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        bool has_code = false;
        for (uint32_t i = line->first; i < line->end; i++)
            has_code |= item_is_code(&listing->items.items[i]);
        Str text = has_code ? line->labels : line->text;
        if (has_code ? line->label_count > 0 : asm_is_fence(line))
            wall = trimmed(skip_blanks(text.text), str_end(text));
        if (has_code) {
            listing->items.items[line->first].wall = wall;
            wall = (Str){0};
        }
    }
}

typedef struct {
    Listing *listing;
    VEC(Instr) instrs;
    VEC(Passage) passages; /* one for each */
    VEC(uint32_t) items;   /* the same: see DebugInfo.items */
    VEC(LoopBody) loops;
    uint32_t owned;     /* the first item that no earlier span has */
    uint32_t next_loop; /* of the listing's */
    uint32_t open_loop; /* the one that the last of `loops` is made from, or NOT_FOUND */
    uint32_t covered;   /* instructions that are in some span */
} Builder;

static bool add_instr(Builder *builder, Instr instr, Passage passage, uint32_t item) {
    return LISTING_PUSH(builder->listing, &builder->instrs, instr) &&
           LISTING_PUSH(builder->listing, &builder->items, item) &&
           LISTING_PUSH(builder->listing, &builder->passages, passage);
}

/* Extends the loop, if any, that holds `item`, which was added last. */
static bool follow_loop(Builder *builder, uint32_t item) {
    const Listing *listing = builder->listing;
    while (builder->next_loop < listing->loops.count &&
           listing->loops.items[builder->next_loop].end <= item)
        builder->next_loop++;
    if (builder->next_loop == listing->loops.count ||
        listing->loops.items[builder->next_loop].first > item)
        return true;
    uint32_t end = builder->instrs.count;
    if (builder->open_loop == builder->next_loop) {
        builder->loops.items[builder->loops.count - 1].end = end;
        return true;
    }
    builder->open_loop = builder->next_loop;
    return LISTING_PUSH(
        builder->listing, &builder->loops,
        (LoopBody){end - 1, end, listing->loops.items[builder->next_loop].has_one_path});
}

static bool add_span(Builder *builder, Span span) {
    bool last_moves = false;
    for (uint32_t i = span.first; i < span.end; i++) {
        const Item *item = &builder->listing->items.items[i];
        if (!item_is_code(item))
            continue;
        Instr instr = item->instr;
        bool is_own = i >= builder->owned;
        if (!is_own)
            asm_pin_instr(&instr, PIN_MARKER);
        bool moves = !(instr.flags & IS_BOUNDARY);
        Instr wall = {item->wall, .flags = IS_ASSEMBLY | IS_BOUNDARY | IS_DEBUG};
        if (item->wall.size && last_moves && moves &&
            !add_instr(builder, wall, (Passage){0}, NOT_FOUND))
            return false;
        if (!add_instr(builder, instr, item->passage, moves ? i : NOT_FOUND) ||
            (is_own && !follow_loop(builder, i)))
            return false;
        builder->covered += is_own;
        last_moves = moves;
    }
    builder->owned = max_u32(builder->owned, span.end);
    return true;
}

/* People mark the body of a loop, or put it in a file by itself, and often leave out the branch. */
static bool add_kernel(Builder *builder, Span span) {
    LoopBody kernel = {.first = builder->instrs.count};
    uint32_t loop_count = builder->loops.count;
    builder->open_loop = NOT_FOUND;
    if (!add_span(builder, span))
        return false;
    kernel.end = builder->instrs.count;
    if (kernel.end == kernel.first || builder->loops.count > loop_count ||
        (builder->instrs.items[kernel.end - 1].flags & (IS_TERMINATOR | IS_RETURN)))
        return true;
    return LISTING_PUSH(builder->listing, &builder->loops, kernel);
}

/* Most arithmetic on x86 and in Thumb writes the flags, and writes keep their order unless both are
 * dead. One is dead if all its flags are written again before anything can read them. */
static void mark_dead_flags(const Isa *isa, const FlagsRegister *flags, Instr *first, Instr *end) {
    Reg reg = isa_find_register(isa, str_of(flags->name));
    unsigned live = EVERY_FLAG;
    for (Instr *instr = end; instr-- != first;) {
        bool reads = instr->flags & IS_BOUNDARY;
        FlagWrite write = {0};
        for (uint32_t i = 0; i < instr->operand_count; i++) {
            Operand *operand = (Operand *)&instr->operands[i]; /* ours until it is returned */
            if (operand->kind != OPERAND_REGISTER || operand->reg != reg)
                continue;
            reads |= operand_is_use(operand);
            if (!operand_is_def(operand))
                continue;
            write = flags_write_of(isa, flags, instr);
            if (!(live & write.perhaps))
                operand->flags |= OPERAND_DEAD;
        }
        live = reads ? EVERY_FLAG : live & ~(unsigned)write.surely;
    }
}

static uint32_t count_code(const Listing *listing) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < listing->items.count; i++)
        count += item_is_code(&listing->items.items[i]);
    return count;
}

static bool keep(Builder *builder, Program *program, Function *function) {
    Arena *arena = builder->listing->arena;
    function->instr_count = builder->instrs.count;
    function->loop_count = builder->loops.count;
    function->instrs =
        arena_copy(arena, builder->instrs.items, function->instr_count * sizeof(Instr));
    function->loops =
        arena_copy(arena, builder->loops.items, function->loop_count * sizeof(LoopBody));
    program->passages =
        arena_copy(arena, builder->passages.items, function->instr_count * sizeof(Passage));
    DebugInfo *debug = &builder->listing->debug;
    if (debug->floaters.count || debug->ranges.count || debug->views.count) {
        debug->items =
            arena_copy(arena, builder->items.items, function->instr_count * sizeof(uint32_t));
        program->debug = arena_copy(arena, debug, sizeof *debug);
    }
    program->unmarked_count = count_code(builder->listing) - builder->covered;
    return !arena->failed || diag_no_memory(builder->listing->diag);
}

bool asm_make_blocks(Listing *listing, Program *program, Function *function) {
    SpanList spans = {0};
    if (!find_regions(listing, &spans))
        return false;
    program->is_marked = spans.count > 0;
    if (!program->is_marked && !find_unmarked_blocks(listing, &spans))
        return false;
    if (!name_functions(listing, &spans))
        return false;
    find_walls(listing);
    Builder builder = {listing, .open_loop = NOT_FOUND};
    VEC_RESERVE(&listing->scratch, &builder.instrs, listing->items.count);
    VEC_RESERVE(&listing->scratch, &builder.passages, listing->items.count);
    Block *blocks = ARENA_NEW(listing->arena, Block, spans.count);
    if (!blocks || listing->scratch.failed)
        return diag_no_memory(listing->diag);
    uint32_t count = 0;
    for (const Span *span = spans.items; span < spans.items + spans.count; span++) {
        uint32_t first = builder.instrs.count;
        bool may_be_kernel = program->is_marked || spans.count == 1;
        if (may_be_kernel ? !add_kernel(&builder, *span) : !add_span(&builder, *span))
            return false;
        if (builder.instrs.count == first)
            continue;
        blocks[count] = (Block){count, shown_name(listing, span->name), span->function,
                                .first = first, .end = builder.instrs.count};
        count++;
        for (const FlagsRegister *flags = listing->dialect->flags; flags && flags->name; flags++)
            mark_dead_flags(listing->isa, flags, builder.instrs.items + first,
                            builder.instrs.items + builder.instrs.count);
    }
    if (!count && (count_code(listing) || listing->reading.as_mca || !asm_has_statements(listing)))
        return diag_error(listing->diag, listing->source, NULL, "there are no instructions%s",
                          count_code(listing) ? " in any LLVM-MCA-BEGIN region" : "");
    asm_warn_of_uncalled(listing, count > 0);
    *function = (Function){.name = str_of(""), .blocks = blocks, .block_count = count};
    return keep(&builder, program, function);
}
