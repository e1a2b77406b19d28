#include "language/asm/live.h"

#include "language/asm/words.h"

/* Until one of these, an unwinder looks for the caller's value in the register itself. */
#define SAVING_DIRECTIVES ".cfi_offset$|.cfi_rel_offset$|.cfi_register$|.cfi_escape$|.seh_save_|"
/* After one of these, it reads the registers that are named. */
#define NAMING_DIRECTIVES ".cfi_def_cfa$|.cfi_def_cfa_register$|.cfi_register$|.setfp$|.movsp$|"

/* The code from one declared function up to the next. */
typedef struct {
    LocationSet written;
    LocationSet for_unwinder; /* live throughout */
    LocationSet for_callers;  /* live where it returns to, in this file */
} Routine;

typedef struct {
    const Listing *listing;
    const Locations *locations;
    LivePoint *points;
    Routine *routines;
    LocationSet kept; /* by a callee */
    bool has_aliases; /* of labels in code */
    bool has_grown;   /* in this sweep */
} Analysis;

static Routine *routine_at(const Analysis *analysis, uint32_t item) {
    return &analysis->routines[analysis->points[item].routine];
}

/* One instruction */

static bool is_control(const Instr *instr) {
    return instr->flags & (IS_CALL | IS_RETURN | IS_TERMINATOR);
}

/* Of an instruction with side effects, LLVM's operands are not the whole story: it has `mrs x0,
 * nzcv` write the flags, and not read them. */
static void find_operands(Footprints footprints, const Instr *instr, LivePoint *point) {
    for (const Footprint *own = footprints.items; own < footprints.items + footprints.count; own++)
        for (uint32_t i = 0; i < own->list.count; i++) {
            if (own->is_written)
                set_add(&point->writes, own->list.items[i]);
            if (own->is_read || (instr->pin && !is_control(instr)))
                set_add(&point->reads, own->list.items[i]);
        }
}

/* An access that is pinned may be one whose fault a table sends elsewhere. A jump to `f+4` seems to
 * lead to `f`, but passes over instructions. */
static bool is_opaque(const Listing *listing, const Item *item) {
    const Instr *instr = &item->instr;
    for (uint32_t n = item > listing->items.items ? item[-1].line + 1 : 0; n <= item->line; n++)
        if (listing->lines.items[n].is_seam || listing->lines.items[n].varies)
            return true;
    bool may_be_caught = instr->access_count && instr->pin && instr->pin != PIN_UNWINDING;
    return (instr->flags & IS_DEBUG) || instr->opcode == UNKNOWN_OPCODE ||
           instr->pin == PIN_LANDING_PAD || instr->pin == PIN_INLINE_ASM ||
           item->is_entered_unseen ||
           (!is_control(instr) && (may_be_caught || (instr->flags & HAS_HIDDEN_RESULTS)));
}

/* A compiler's own helpers, such as __chkstk, take arguments in other general registers than the
 * convention's. Those are set just above the call. */
static bool read_items(const Analysis *analysis) {
    const Listing *listing = analysis->listing;
    BankSet just_written = 0;
    Arena arena = {0};
    for (uint32_t i = 0, next = 0, routine = 0; i <= listing->items.count; i++) {
        for (; next < listing->labels.count && listing->labels.items[next].item <= i; next++)
            routine += (listing->labels.items[next].flags & LABEL_IS_FUNCTION) != 0;
        LivePoint *point = &analysis->points[i];
        point->routine = routine;
        if (i == listing->items.count || arena.failed)
            break;
        const Instr *instr = &listing->items.items[i].instr;
        arena_reset(&arena);
        find_operands(footprints_of(&arena, analysis->locations, instr, point->context), instr,
                      point);
        Routine *own = &analysis->routines[routine];
        own->written = set_union(own->written, point->writes);
        if (instr->flags & IS_CALL)
            point->reads.of[GENERAL_BANK] |= just_written;
        just_written = is_control(instr) ? 0 : just_written | point->writes.of[GENERAL_BANK];
    }
    bool is_read = !arena.failed;
    arena_free(&arena);
    return is_read;
}

/* Directives, and callers that we cannot follow */

static void add_registers_named_in(const Analysis *analysis, Str text, LocationSet *set) {
    for (const char *at = text.text; at < str_end(text); at++) {
        Str word = asm_symbol_at(at);
        if (word.size)
            set_add_run(set, analysis->locations->hooks->read_register(word));
        at += word.size;
    }
}

/* Returns whether the text names a label in code. */
static bool distrust_returns(const Analysis *analysis, Str text) {
    bool has_one = false;
    for (const Label *label; (label = asm_take_label(analysis->listing, &text));)
        if (label->flags & LABEL_IN_CODE) {
            routine_at(analysis, label->item)->for_callers = set_of_all();
            has_one = true;
        }
    return has_one;
}

static void read_directives(Analysis *analysis) {
    const Listing *listing = analysis->listing;
    const Convention *convention = &analysis->locations->hooks->convention;
    for (uint32_t i = 0; i < listing->directives.count; i++) {
        const Directive *directive = &listing->directives.items[i];
        if (convention->variant_directive && str_is(directive->name, convention->variant_directive))
            analysis->kept = set_union(analysis->kept, convention->preserved_by_variants);
        if (str_is(directive->name, "="))
            analysis->has_aliases |= distrust_returns(analysis, directive->operands);
        if (directive->item && starts_with_any(directive->name, SAVING_DIRECTIVES)) {
            LivePoint *above = &analysis->points[directive->item - 1];
            above->reads = set_union(above->reads, convention->preserved);
        }
        if (starts_with_any(directive->name, NAMING_DIRECTIVES))
            add_registers_named_in(analysis, directive->operands,
                                   &routine_at(analysis, directive->item)->for_unwinder);
    }
}

/* As in `ldr lr, =1f`. */
static bool loads_return_address(const Listing *listing, const Item *item) {
    Str operands = item->printed;
    return (item->instr.flags & IS_LOAD) && item->symbol.size && asm_take_word(&operands).size &&
           asm_word_is(asm_take_word(&operands), listing->dialect->return_address);
}

/* Code of another configuration may call a routine, and a label whose address is taken may be where
 * one returns to. */
static void find_unseen_callers(const Analysis *analysis) {
    const Listing *listing = analysis->listing;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if (line->is_dormant && line->statement.size && *line->statement.text != '.')
            distrust_returns(analysis, line->statement);
    }
    for (uint32_t i = 0; i < listing->items.count; i++)
        if (loads_return_address(listing, &listing->items.items[i]))
            routine_at(analysis, i)->for_callers = set_of_all();
    for (uint32_t i = 0; i < listing->labels.count; i++) {
        const Label *label = &listing->labels.items[i];
        if ((label->flags & (LABEL_IN_CODE | LABEL_IS_TAKEN | LABEL_IS_FUNCTION)) ==
            (LABEL_IN_CODE | LABEL_IS_TAKEN))
            routine_at(analysis, label->item)->for_callers = set_of_all();
    }
}

/* The sweeps */

static void grow(Analysis *analysis, LocationSet *set, LocationSet more) {
    analysis->has_grown |= set_size(set_minus(more, *set)) != 0;
    *set = set_union(*set, more);
}

/* `ret x5` may lead anywhere. */
static bool is_return(const Analysis *analysis, const Item *item) {
    const RenameHooks *hooks = analysis->locations->hooks;
    if (hooks->is_return)
        return hooks->is_return(analysis->listing->isa, &item->instr);
    return item->ends_flow && (str_is(item->printed, "ret") || str_is(item->printed, "retaa") ||
                               str_is(item->printed, "retab"));
}

/* Whether it calls or jumps to a function that the file does not define. */
static bool leads_elsewhere(const Analysis *analysis, const Item *item) {
    if (!item->symbol.size)
        return (item->instr.flags & IS_CALL) && !item->ends_flow;
    return !asm_label_named_by(analysis->listing, item) && !analysis->has_aliases &&
           !asm_is_local(analysis->listing, &(Label){.name = item->symbol});
}

/* The linker may put another function in the place of one here. And an endless loop reads nothing,
 * but may still be unwound. */
static LocationSet live_at_label(const Analysis *analysis, uint32_t i, const Label *label,
                                 bool has_abi, LocationSet for_any_function) {
    const Routine *routine = routine_at(analysis, i);
    LocationSet live = analysis->points[label->item].live[has_abi];
    if ((label->flags & LABEL_IS_FUNCTION) && routine_at(analysis, label->item) != routine)
        return set_union(live, for_any_function);
    return label->item <= i ? set_union(live, set_minus(analysis->kept, routine->written)) : live;
}

/* What is live where the item sends control, other than to the next. */
static LocationSet live_at_target(const Analysis *analysis, uint32_t i, bool has_abi) {
    const Listing *listing = analysis->listing;
    const Item *item = &listing->items.items[i];
    const Convention *convention = &analysis->locations->hooks->convention;
    if (!is_control(&item->instr))
        return (LocationSet){0};
    bool comes_back = (item->instr.flags & IS_CALL) && !item->ends_flow;
    LocationSet always = !has_abi ? set_of_all()
                         : comes_back
                             ? analysis->kept
                             : set_union(analysis->kept, routine_at(analysis, i)->for_callers);
    if (item->target != NOT_FOUND)
        return live_at_label(analysis, i, &listing->labels.items[item->target], has_abi,
                             set_union(always, convention->arguments));
    if (is_return(analysis, item)) /* `pop {r4, pc}` makes its own r4 */
        return set_minus(set_union(always, convention->results), analysis->points[i].writes);
    return leads_elsewhere(analysis, item) ? set_union(always, convention->arguments)
                                           : set_of_all();
}

/* A routine that is jumped or fallen into returns to the callers of the one before. */
static void tell_callees(Analysis *analysis, uint32_t i) {
    const Item *item = &analysis->listing->items.items[i];
    LocationSet for_callers = routine_at(analysis, i)->for_callers;
    const Label *label =
        is_control(&item->instr) ? asm_label_named_by(analysis->listing, item) : NULL;
    if (label)
        grow(analysis, &routine_at(analysis, label->item)->for_callers,
             item->target == NOT_FOUND ? analysis->points[i + 1].live[true] : for_callers);
    if (!item->ends_flow && item_is_code(item))
        grow(analysis, &routine_at(analysis, i + 1)->for_callers, for_callers);
}

static void step_back(Analysis *analysis, uint32_t i, bool has_abi) {
    const Item *item = &analysis->listing->items.items[i];
    LivePoint *point = &analysis->points[i];
    LocationSet through =
        item->ends_flow ? (LocationSet){0} : set_minus(point[1].live[has_abi], point->writes);
    LocationSet elsewhere =
        set_union(routine_at(analysis, i)->for_unwinder, live_at_target(analysis, i, has_abi));
    grow(analysis, &point->live[has_abi],
         point->is_opaque ? set_of_all() : set_union(set_union(through, point->reads), elsewhere));
    if (has_abi)
        tell_callees(analysis, i);
}

/* A sweep carries news over one backward branch, so a chain of them is cut short. */
static void settle(Analysis *analysis, bool has_abi) {
    uint32_t count = analysis->listing->items.count;
    analysis->points[count].live[has_abi] = set_of_all();
    for (uint32_t sweep = 0; sweep < MOST_SWEEPS; sweep++) {
        analysis->has_grown = false;
        for (uint32_t i = count; i-- > 0;)
            step_back(analysis, i, has_abi);
        if (!analysis->has_grown)
            return;
    }
    for (uint32_t i = 0; i < count; i++)
        analysis->points[i].live[has_abi] = set_of_all();
}

const LivePoint *asm_find_live(Listing *listing, const Locations *locations) {
    Arena *scratch = &listing->scratch;
    Analysis analysis = {listing, locations,
                         ARENA_NEW(scratch, LivePoint, (size_t)listing->items.count + 1),
                         ARENA_NEW(scratch, Routine, (size_t)listing->labels.count + 1),
                         .kept = locations->hooks->convention.preserved};
    if (scratch->failed)
        return NULL;
    for (uint32_t i = 0; i < listing->items.count; i++)
        analysis.points[i].is_opaque = is_opaque(listing, &listing->items.items[i]);
    if (!asm_find_contexts(listing, locations, analysis.points) || !read_items(&analysis))
        return NULL;
    read_directives(&analysis);
    find_unseen_callers(&analysis);
    settle(&analysis, false);
    settle(&analysis, true);
    return analysis.points;
}
