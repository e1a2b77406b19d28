/* report/orders.c: several orders of one region, side by side.
 *
 *     converge                        optimal
 *     0    SU(0) %a = LD %p           0    SU(0) %a = LD %p
 *     3    SU(1) %b = ADD %a, 1       1  ^ SU(2) %c = LD %q
 *     4    SU(2) %c = LD %q           3    SU(1) %b = ADD %a, 1
 * The marks are the fewest moves that turn the first order into another: every node outside a
 * longest run that the two have in the same sequence. */
#include "report/parts.h"

#include "report/words/table.h"

/* Finds a longest increasing subsequence of `places` by patience sorting: ends[k] is the position
 * of the smallest value that ends one of length k + 1. */
static const bool *find_unmoved(Arena *arena, const uint32_t *places, uint32_t count) {
    uint32_t *ends = ARENA_NEW(arena, uint32_t, count);
    uint32_t *previous = ARENA_NEW(arena, uint32_t, count);
    bool *is_unmoved = ARENA_NEW(arena, bool, count);
    if (arena->failed)
        return NULL;
    uint32_t longest = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t low = 0;
        for (uint32_t high = longest; low < high;) {
            uint32_t middle = (low + high) / 2;
            if (places[ends[middle]] < places[i])
                low = middle + 1;
            else
                high = middle;
        }
        previous[i] = low ? ends[low - 1] : NO_NODE;
        ends[low] = i;
        longest = max_u32(longest, low + 1);
    }
    for (uint32_t i = ends[longest - 1]; i != NO_NODE; i = previous[i])
        is_unmoved[i] = true;
    return is_unmoved;
}

/* By position in `order`: ' ', or '^' or 'v' for a node that is earlier or later than in `first`.
 */
static const char *mark_moves(Arena *arena, const NodeId *first, const NodeId *order,
                              uint32_t count) {
    uint32_t *place_of = ARENA_NEW(arena, uint32_t, count);
    uint32_t *places = ARENA_NEW(arena, uint32_t, count);
    char *marks = ARENA_NEW(arena, char, count);
    if (arena->failed)
        return NULL;
    for (uint32_t i = 0; i < count; i++)
        place_of[first[i]] = i;
    for (uint32_t i = 0; i < count; i++)
        places[i] = place_of[order[i]];
    const bool *is_unmoved = find_unmoved(arena, places, count);
    /* A node went up if it now comes before an unmoved one that it used to follow. */
    for (uint32_t i = count, next_unmoved = count; is_unmoved && i-- > 0;) {
        next_unmoved = is_unmoved[i] ? places[i] : next_unmoved;
        marks[i] = (char)(is_unmoved[i] ? ' ' : places[i] > next_unmoved ? '^' : 'v');
    }
    return is_unmoved ? marks : NULL;
}

/* One of the orders that stand side by side. */
typedef struct {
    const Setup *setup;
    const Outcome *outcome;
    const char *marks;
} Lane;

static int digits(uint32_t number) {
    return snprintf(NULL, 0, "%u", number);
}

/* Where lanes are narrow, the operation alone says more than the start of the instruction. Where
 * they are narrower still, the first lane names the nodes for all. */
static const char *lane_text(const Terminal *term, const Instr *instr, const Lane *lane,
                             bool is_first, uint32_t lane_count) {
    enum {
        ROOM_FOR_OPERANDS = 40,
        ROOM_FOR_OPERATION = 25
    };
    const char *brief = instr_brief(term, lane->setup, instr);
    if (term->width >= lane_count * ROOM_FOR_OPERANDS)
        return term_format(term, " %s", brief);
    if (term->width < lane_count * ROOM_FOR_OPERATION && !is_first)
        return "";
    if (lane->setup->program->language->has_mnemonics)
        return term_format(term, " %.*s", (int)strcspn(brief, " "), brief);
    return term_format(term, " %s", isa_opcode_name(lane->setup->program->isa, instr->opcode));
}

static void print_lanes(const Terminal *term, const Result *result, const Lane *lanes,
                        uint32_t lane_count, const Region *region) {
    enum {
        MAX_ROWS = 150 /* a summary must not become a flood */
    };
    const Instr *const *instrs = region_instrs(term->arena, region, NULL);
    if (!instrs)
        return;
    uint32_t count = region->node_count;
    bool is_asked_for = result->options.selection.block != ANY_NUMBER;
    uint32_t rows = is_asked_for ? count : min_u32(count, MAX_ROWS);
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_OPTIONAL, "");
    for (const Lane *lane = lanes; lane < lanes + lane_count; lane++)
        table_column(&table, COLUMN_SHRINKS, setup_label(term, result, lane->setup));
    for (uint32_t i = 0; i < rows; i++) {
        table_skip(&table, 1);
        for (const Lane *lane = lanes; lane < lanes + lane_count; lane++) {
            const Outcome *outcome = lane->outcome;
            NodeId node = outcome->order[i];
            const char *text = lane_text(term, instrs[node], lane, lane == lanes, lane_count);
            table_cell(&table, lane->marks[i] == ' ' ? STYLE_PLAIN : STYLE_MARKED,
                       "%*u %c SU(%u)%*s%s", digits(outcome->issue[count - 1]), outcome->issue[i],
                       lane->marks[i], node, *text ? digits(count - 1) - digits(node) : 0, "",
                       text);
        }
    }
    table_print(&table);
    if (rows < count)
        term_paragraph(term, 2, 2, "... and %u more; -block=%u shows them", count - rows,
                       region->block->number);
}

/* The heuristic goes before the optimum, so that the marks show how to improve on it. */
static uint32_t setup_in_lane(const Result *result, uint32_t lane) {
    const Setup *setup = &result->setups[lane];
    if (result->strategy_count == 2 && result->setups[0].strategy == &optimal_strategy &&
        result->setups[1].is_reference) {
        bool is_optimum = setup->strategy == &optimal_strategy;
        setup = result_setup_with(result, setup,
                                  is_optimum ? result->setups[1].strategy : &optimal_strategy);
    }
    return (uint32_t)(setup - result->setups);
}

bool print_orders(const Terminal *term, const Result *result, uint32_t number) {
    const Region *region = &result->setups[0].regions[number];
    Lane *lanes = ARENA_NEW(term->arena, Lane, result->setup_count);
    if (!lanes)
        return false;
    uint32_t lane_count = 0;
    bool differ = false;
    for (uint32_t i = 0; i < result->setup_count; i++) {
        uint32_t setup = setup_in_lane(result, i);
        const Outcome *outcome = result_outcome(result, number, setup);
        if (outcome_lacks_figures(result, outcome))
            continue;
        const NodeId *first = lane_count ? lanes[0].outcome->order : outcome->order;
        const char *marks = mark_moves(term->arena, first, outcome->order, region->node_count);
        if (!marks)
            return false;
        differ |= memcmp(first, outcome->order, region->node_count * sizeof *first) != 0;
        lanes[lane_count++] = (Lane){&result->setups[setup], outcome, marks};
    }
    if (lane_count < 2)
        return true;
    fputc('\n', term->out);
    if (!differ) {
        term_paragraph(term, 2, 2, "The orders are the same.");
        return true;
    }
    term_paragraph(term, 2, 2,
                   "Each order with its issue cycles; ^ and v mark moves from the first.");
    print_lanes(term, result, lanes, lane_count, region);
    return true;
}
