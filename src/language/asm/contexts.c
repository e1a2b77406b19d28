/* language/asm/contexts.c: what the code around an instruction says about its operands.
 *
 *         vsetvli t0, a0, e32, m2, ta, ma     the mode on every way to the label,
 *     1:  vadd.vv v4, v4, v8                  so v4 stands for v4 and v5
 *
 *         mov v0.d[0], x1                     keeps the upper half of v0,
 *         mov v0.d[1], x2                     which nobody reads: so v0 is dead above the two
 * The first is a forward analysis over the file, and the second a backward one between branches.
 * Read next: language/asm/live.c. */
#include "language/asm/live.h"

/* Modes. An item that is not reached yet has NO_MODE. */

static bool arrive(LivePoint *point, uint16_t mode) {
    uint16_t old = point->context.mode;
    point->context.mode = old == NO_MODE || old == mode ? mode : UNKNOWN_MODE;
    return point->context.mode != old;
}

/* Code below a jump is reached only by branches if some branch names it. */
static void mark_entries(const Listing *listing, LivePoint *points) {
    for (uint32_t i = 0; i <= listing->items.count; i++)
        points[i].context.mode =
            i == 0 || listing->items.items[i - 1].ends_flow ? UNKNOWN_MODE : NO_MODE;
    const Label *labels = listing->labels.items, *end = labels + listing->labels.count;
    for (const Label *label = labels; label < end; label++)
        if (label->item && (label->flags & LABEL_IS_JUMPED_TO))
            points[label->item].context.mode = NO_MODE;
    for (const Label *label = labels; label < end; label++)
        if (label->flags & ((LABEL_IS_USED & ~LABEL_IS_JUMPED_TO) | LABEL_IS_AT_SEAM))
            points[label->item].context.mode = UNKNOWN_MODE;
    for (uint32_t i = 0; i < listing->items.count; i++)
        if (points[i].is_opaque)
            points[i].context.mode = UNKNOWN_MODE;
}

/* Returns whether a backward branch brought news. */
static bool sweep_modes(const Listing *listing, const RenameHooks *hooks, LivePoint *points) {
    bool has_news = false;
    for (uint32_t i = 0; i < listing->items.count; i++) {
        const Item *item = &listing->items.items[i];
        if (points[i].context.mode == NO_MODE)
            continue;
        uint16_t mode = points[i].is_opaque || (item->instr.flags & IS_CALL)
                            ? UNKNOWN_MODE
                            : hooks->mode_after(listing->isa, &item->instr, points[i].context.mode);
        if (!item->ends_flow)
            arrive(&points[i + 1], mode);
        if (item->target != NOT_FOUND) {
            uint32_t target = listing->labels.items[item->target].item;
            has_news |= arrive(&points[target], mode) && target <= i;
        }
    }
    return has_news;
}

static void find_modes(const Listing *listing, const RenameHooks *hooks, LivePoint *points) {
    bool has_news = true;
    mark_entries(listing, points);
    for (uint32_t sweep = 0; has_news && sweep < MOST_SWEEPS; sweep++)
        has_news = sweep_modes(listing, hooks, points);
    for (uint32_t i = 0; i <= listing->items.count; i++)
        if (has_news || points[i].context.mode == NO_MODE)
            points[i].context.mode = UNKNOWN_MODE;
}

/* Partial writes */

/* By location: the parts that are surely replaced before anything reads them. */
typedef struct {
    Parts of[LOCATION_COUNT];
} DeadParts;

static bool keeps_nothing_needed(const DeadParts *dead, Footprints footprints) {
    for (const Footprint *old = footprints.items; old < footprints.items + footprints.count; old++)
        for (uint32_t i = 0; old->kept_by != NOT_FOUND && i < old->list.count; i++)
            if ((dead->of[old->list.items[i]] | footprints.items[old->kept_by].parts) != ALL_PARTS)
                return false;
    return true;
}

static void step_back(DeadParts *dead, Footprints footprints) {
    const Footprint *end = footprints.items + footprints.count;
    for (const Footprint *result = footprints.items; result < end; result++)
        for (uint32_t i = 0; result->is_written && i < result->list.count; i++)
            if (result->list.items[i] < LOCATION_COUNT)
                dead->of[result->list.items[i]] |= result->parts;
    for (const Footprint *input = footprints.items; input < end; input++)
        for (uint32_t i = 0; input->is_read && i < input->list.count; i++)
            if (input->list.items[i] < LOCATION_COUNT && input->kept_by == NOT_FOUND)
                dead->of[input->list.items[i]] = 0;
}

bool asm_find_contexts(const Listing *listing, const Locations *locations, LivePoint *points) {
    if (locations->hooks->mode_after)
        find_modes(listing, locations->hooks, points);
    Arena arena = {0};
    DeadParts dead = {0};
    for (uint32_t i = listing->items.count; i-- > 0 && !arena.failed;) {
        const Instr *instr = &listing->items.items[i].instr;
        if (points[i].is_opaque || instr->pin) {
            dead = (DeadParts){0};
            continue;
        }
        arena_reset(&arena);
        Footprints footprints = footprints_of(&arena, locations, instr, points[i].context);
        points[i].context.keeps_nothing_needed = keeps_nothing_needed(&dead, footprints);
        step_back(&dead, footprints);
    }
    bool is_found = !arena.failed;
    arena_free(&arena);
    return is_found;
}
