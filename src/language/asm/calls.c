/* language/asm/calls.c: the lines that the walk finds to stand for others. Each becomes a fold.
 *
 * The marks show which body ran, and its echo shows it with the arguments in place. A body that has
 * no marks, or whose echo failed, is not entered: its call is then one line of many instructions.
 * Read next: folds.h. */
#include "language/asm/walker.h"

static bool has_whole_echo(const Walker *walker, const Trace *enter) {
    uint32_t count = written_at(walker, enter->line)->partner - enter->line - 1;
    return enter->leave && asm_count_echoes(enter->echo) == count;
}

bool can_follow_call(const Walker *walker, uint32_t n, Str name) {
    Listing *listing = walker->listing;
    char lower[LONGEST_WORD];
    uint32_t opener = *name.text == '.' && asm_is_directive(line_at(walker, n), BODY_OPENERS)
                          ? n
                          : names_get(&listing->macros, asm_lower_into(name, lower));
    if (opener != NOT_FOUND && !asm_opens_traced_body(listing, opener))
        return false;
    for (uint32_t i = walker->next_trace;
         i < listing->traces.count && listing->traces.items[i].kind == TRACE_ENTER;
         i = listing->traces.items[i].leave + 1)
        if (!asm_opens_traced_body(listing, listing->traces.items[i].line) ||
            !has_whole_echo(walker, &listing->traces.items[i]))
            return false;
    return opener == n || next_trace(walker)->kind == TRACE_ENTER;
}

Str skip_bodies(Walker *walker, Str output) {
    while (next_trace(walker)->kind == TRACE_ENTER) {
        walker->next_trace = max_u32(next_trace(walker)->leave, walker->next_trace);
        Str last = walker->listing->traces.items[walker->next_trace++].output;
        if (last.text && output.text)
            output = str_between(output.text, str_end(last));
    }
    return output;
}

static void walk_body(Walker *walker, bool varies) {
    Arena *arena = &walker->listing->scratch;
    Trace enter = walker->listing->traces.items[walker->next_trace++];
    uint32_t first = enter.line + 1, end = written_at(walker, enter.line)->partner;
    Str *echoes = ARENA_NEW(arena, Str, end - first);
    Run run = {echoes, ARENA_NEW(arena, bool, end - first), first, walker->arms.count, varies,
               false};
    for (uint32_t n = first; n < end && !arena->failed; n++)
        echoes[n - first] = asm_take_echo(&enter.echo);
    walk_lines(walker, &run, first, end);
    if (walker->arms.count > run.outer_arms) { /* as after an `.exitm` under a condition */
        unfolded_keep_closed(&walker->unfolded);
        walker->code_count++;
        leave_arms(walker, &run, UINT32_MAX);
    }
    walker->next_trace = enter.leave + 1;
}

/* An argument goes into the body as text, so only the lines that use a varying name vary, unless
 * `%` takes its value. */
static bool call_varies(Walker *walker, const Run *run, uint32_t n, Str name) {
    Str statement = walker_statement(walker, run, n);
    bool takes_values = asm_is_one_of(statement, ".rept$|.rep$|") || str_find(statement, "%");
    return run->varies || is_defined_variously(walker, n) ||
           (takes_values ? has_varying_name(walker, run, n)
                         : conditions_vary(&walker->conditions, name));
}

uint32_t walk_call(Walker *walker, const Run *run, uint32_t n, Str name, Str output) {
    bool repeats = asm_is_directive(line_at(walker, n), BODY_OPENERS);
    uint32_t end = repeats ? written_at(walker, n)->partner + 1 : n + 1;
    bool varies = call_varies(walker, run, n, name) ||
                  written_at(walker, n)->arm != written_at(walker, end - 1)->arm;
    Entry *entry = walker_add(walker, run, n);
    entry->output = output;
    entry->varies = entry->is_seam = varies;
    walker->code_count += varies;
    for (uint32_t more = n + 1; more < end; more = line_after(walker, more))
        walker_extend(walker, run, more);
    unfolded_begin(&walker->unfolded, name,
                   repeats ? NULL : written_at(walker, next_trace(walker)->line),
                   !varies && !walker->listing->counts_calls);
    while (next_trace(walker)->kind == TRACE_ENTER)
        walk_body(walker, varies);
    unfolded_end(&walker->unfolded);
    for (uint32_t more = n; varies && more < end; more++)
        conditions_skip(&walker->conditions, walker_code(walker, run, more));
    return end;
}

/* A line that comes to one statement is never written out, which would only lose its names. */
void walk_parts(Walker *walker, Run *run, uint32_t n) {
    const Written *written = written_at(walker, n);
    bool outer_varies = run->varies;
    bool varies = (!written->includes || written->is_computed) && is_defined_variously(walker, n);
    run->varies |= varies;
    bool is_seam = run->varies && !written->includes && walker_count_code(walker, run, n);
    Entry *entry = walker_add(walker, run, n);
    entry->varies = varies;
    entry->is_seam = is_seam;
    unfolded_begin(&walker->unfolded, written->includes ? str_of("included file") : (Str){0}, NULL,
                   !written->includes && !run->varies);
    walk_lines(walker, run, n + 1, written->parts_end);
    if (written->parts_end == n + 2 && walker->unfolded.fold + 1 == walker->listing->folds.count)
        unfolded_keep_closed(&walker->unfolded);
    unfolded_end(&walker->unfolded);
    if (varies)
        conditions_skip(&walker->conditions, walker_code(walker, run, n));
    run->varies = outer_varies;
}
