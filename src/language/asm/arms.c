/* language/asm/arms.c: the conditions that the walk comes to.
 *
 *     .macro step r, twice
 *     .if \twice               settled: it asks only about an argument, so the expansion has
 *         add \r, \r, \r       just the arm that ran
 *     .endif
 *     #ifdef CLAMP             kept with all its arms. If one has code, both its ends are seams
 *         and \r, \r, #255
 *     #endif
 *     .endm
 * Read next: seams.c. */
#include "language/asm/walker.h"

/* What varies */

bool is_defined_variously(Walker *walker, uint32_t n) {
    if (walker->variations[n] == VARIATION_NOT_ASKED) {
        Str code = walker_code(walker, &(Run){0}, n);
        /* Either a line has the names, or its parts have. */
        bool varies = written_at(walker, n)->is_part == written_at(walker, n)->keeps_names &&
                      defines_vary(walker->listing->defines, code, n);
        walker->variations[n] = varies ? VARIATION_FOUND : VARIATION_NONE;
    }
    return walker->variations[n] == VARIATION_FOUND;
}

bool has_varying_name(const Walker *walker, const Run *run, uint32_t n) {
    return conditions_vary(&walker->conditions, line_at(walker, n)->statement) ||
           (run->echoes && walker->conditions.may_vary &&
            conditions_vary(&walker->conditions, walker_code(walker, run, n)));
}

bool walker_count_code(Walker *walker, const Run *run, uint32_t n) {
    bool is_code = !defines_are_inert(walker->listing->defines, walker_code(walker, run, n));
    walker->code_count += is_code;
    return is_code;
}

/* Arms */

static void skip_included(Walker *walker, Run *run, uint32_t n) {
    walker_add(walker, run, n)->is_dormant = true;
    unfolded_begin(&walker->unfolded, (Str){0}, NULL, false);
    walk_skipped(walker, run, n + 1, line_after(walker, n));
    unfolded_end(&walker->unfolded);
}

void walk_skipped(Walker *walker, Run *run, uint32_t first, uint32_t end) {
    for (uint32_t n = first; n < end; n = line_after(walker, n)) {
        if (written_at(walker, n)->includes && line_after(walker, n) <= end) {
            skip_included(walker, run, n);
            continue;
        }
        bool is_seam = false;
        for (uint32_t part = n; part < min_u32(end, line_after(walker, n)); part++) {
            if (written_at(walker, part)->hash)
                continue;
            Str code = walker_code(walker, run, part);
            conditions_skip(&walker->conditions, code);
            is_seam |= walker_count_code(walker, run, part);
            run->varies |= run->echoes && asm_mentions(code, ".exitm");
        }
        if (run->varies)
            unfolded_keep_closed(&walker->unfolded);
        Entry *entry = walker_add(walker, run, n);
        entry->is_dormant = true;
        entry->varies = !written_at(walker, n)->hash;
        entry->is_seam = is_seam;
    }
}

void leave_arms(Walker *walker, const Run *run, uint32_t n) {
    Entry *entries = walker->unfolded.entries.items;
    while (walker->arms.count > run->outer_arms &&
           walker->arms.items[walker->arms.count - 1].end <= n) {
        OpenArm arm = walker->arms.items[--walker->arms.count];
        conditions_leave_arm(&walker->conditions);
        if (arm.code_count != walker->code_count && !walker->listing->scratch.failed)
            entries[arm.entry].is_seam = entries[walker->unfolded.entries.count - 1].is_seam = true;
    }
}

void pass_condition(Walker *walker, const Run *run, uint32_t n, bool opens_arm) {
    const Written *written = written_at(walker, n);
    leave_arms(walker, run, n);
    OpenArm arm = {written->partner ? written->partner : UINT32_MAX,
                   walker->unfolded.entries.count - 1, walker->code_count};
    if (opens_arm && !written->is_guard && VEC_PUSH(&walker->listing->scratch, &walker->arms, arm))
        conditions_enter_arm(&walker->conditions);
}

/* A name that the file does not define may come from the assembler's command line. */
static bool is_fixed_condition(Walker *walker, const Run *run, uint32_t n) {
    Str statement = walker_statement(walker, run, n);
    Str name = asm_symbol_at(skip_blanks(str_end(asm_symbol_at(statement.text))));
    return !run->varies && !line_at(walker, n)->label_count &&
           !walker_refusal(walker, run, n, (Str){0}) && !is_defined_variously(walker, n) &&
           !has_varying_name(walker, run, n) &&
           (!asm_is_one_of(statement, ".ifdef$|.ifndef$|.ifnotdef$|") ||
            conditions_know(&walker->conditions, name));
}

/* For the `.if` of a body, and its partners before `end`. */
static void try_to_settle(Walker *walker, const Run *run, uint32_t first, uint32_t end) {
    for (uint32_t n = first;; n = written_at(walker, n)->partner) {
        if (!n || n >= end || written_at(walker, n)->arm != written_at(walker, first)->arm ||
            written_at(walker, n)->is_stray || !is_fixed_condition(walker, run, n))
            return;
        if (asm_is_directive(line_at(walker, n), ".endif$|"))
            break;
    }
    for (uint32_t n = first; n; n = written_at(walker, n)->partner)
        run->is_settled[n - run->first] = true;
}

/* The mark of an `.else` or `.endif` lies in the arm above it. */
uint32_t walk_condition(Walker *walker, Run *run, uint32_t n, uint32_t end) {
    const Written *written = written_at(walker, n);
    Str output = walker_take_output(walker, n);
    if (run->echoes && asm_is_directive(line_at(walker, n), ".if|"))
        try_to_settle(walker, run, n, end);
    bool is_settled = run->echoes && run->is_settled[n - run->first];
    if (!is_settled) {
        Entry *entry = walker_add(walker, run, n);
        entry->output = output;
        entry->first_refusal = walker_refusal(walker, run, n, output);
        pass_condition(walker, run, n, !asm_is_directive(line_at(walker, n), ".endif$|"));
    }
    uint32_t partner = written->partner;
    if (!partner || partner >= end || written_at(walker, partner)->file != written->file ||
        walker_comes_to(walker, n + 1, partner))
        return n + 1;
    if (written->is_guard)
        walker_add_definition(walker, run, n + 1, partner);
    else if (!is_settled)
        walk_skipped(walker, run, n + 1, partner);
    return partner;
}
