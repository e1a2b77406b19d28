/* api/options.c: from an option's name and value to its field, and what one implies for another.
 * Read next: api/rows.c, which lists them. */
#include "api/session.h"

#include "api/rows.h"
#include "base/scan.h"
#include "program/isa/targets.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

Options default_options(void) {
    return (Options){
        .run = {.dag = {.cluster = true, .fusion = true, .tbaa = true, .scoped_noalias = true},
                .sched = DEFAULT_SCHED_OPTIONS,
                .llc.sorts_resources = true,
                .call_latency = ANY_NUMBER,
                .pipeliner_budget = 250,
                .selection.block = ANY_NUMBER},
        .report = {.width = 100, .column_width = 5, .header_width = 19},
        .simulator.timeline_cycles = ANY_NUMBER};
}

Options settled_options(Options options) {
    RunOptions *run = &options.run;
    ReportOptions *report = &options.report;
    WordList *cpus = &options.models.cpus;
    simulator_settle(&options);
    llc_settle(&options);
    run->renames |= run->pipelines;
    bool is_post_ra = run->job == JOB_POST_SCHED;
    run->dag.pass = is_post_ra ? PASS_POST_RA : PASS_PRE_RA;
    run->sched.direction = is_post_ra ? options.post_ra_direction : options.pre_ra_direction;
    if (report->exercise && report->format == FORMAT_TEXT)
        report->format = FORMAT_HTML;
    if (str_is(str_of(report->explain), "true")) /* -explain is a switch too */
        report->explain = "";
    if (str_is(str_of(report->explain), "false"))
        report->explain = NULL;
    if (report->explain && *report->explain)
        run->selection.instruction = report->explain;
    options.compile.function = run->selection.function;
    report->list_cpus = cpus->count == 1 && strcmp(cpus->items[0], "help") == 0;
    if (report->list_cpus)
        *cpus = (WordList){0};
    return options;
}

static const OptionTable *const tables[] = {
    &own_rows, &simulator_rows, &bisection_rows, &llc_rows, &compiler_rows,
};

/* Through all the tables; NULL past the last. */
static const Row *row_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(tables); index -= tables[i++]->count)
        if (index < tables[i]->count)
            return &tables[i]->rows[index];
    return NULL;
}

const BbschedOption *bbsched_option(size_t index) {
    return row_at(index) ? &row_at(index)->about : NULL;
}

const char *bbsched_target(size_t index) {
    return isa_builtin(index) ? isa_builtin(index)->name : NULL;
}

static void store_number(void *field, size_t size, uint64_t number) {
    if (size == sizeof(bool))
        *(bool *)field = number;
    else if (size == sizeof(uint32_t))
        memcpy(field, &(uint32_t){(uint32_t)number}, size);
    else
        *(uint64_t *)field = number;
}

static bool set_choice(const Row *row, void *field, const char *value, Diag *diag) {
    for (const Choice *choice = row->choices; choice->name; choice++)
        if (!value || strcmp(value, choice->name) == 0) {
            store_number(field, row->size, choice->value);
            return true;
        }
    const char *names = row->choices[0].name;
    for (const Choice *choice = row->choices + 1; names && choice->name; choice++)
        names = arena_printf(&diag->arena, "%s%s%s", names, choice[1].name ? ", " : " or ",
                             choice->name);
    return diag_fail(diag, FAULT_USAGE, "-%s takes %s, not '%s'", row->about.name,
                     row->about.value && names ? names : "true or false", value);
}

static bool set_number(const Row *row, void *field, const char *value, Diag *diag) {
    errno = 0;
    uint64_t number = strtoull(value, NULL, 10);
    if (value[strspn(value, "0123456789")] || errno || number < row->least || number > row->most)
        return diag_fail(diag, FAULT_USAGE,
                         "-%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                         row->about.name, row->least, row->most, value);
    store_number(field, row->size, number);
    return true;
}

/* Cuts `words` up in place. */
static bool add_words(Arena *arena, const Row *row, WordList *list, char *words, Diag *diag) {
    const char *separators = row->kind == KIND_ONE_MORE ? "" : ", ";
    if (!words[strspn(words, separators)])
        return diag_fail(diag, FAULT_USAGE, "-%s needs a value", row->about.name);
    if (row->kind == KIND_LIST)
        *list = (WordList){0};
    for (char *rest = words, *word; (word = strtok_r(rest, separators, &rest));) {
        if (row->kind == KIND_FEATURES && *word != '+' && *word != '-')
            word = arena_printf(arena, "+%s", word);
        if (!word || !VEC_PUSH(arena, list, word))
            return false;
    }
    return true;
}

/* As in -DN=4 and -std=c99. */
static bool add_flag(Arena *arena, const char *name, WordList *list, const char *value) {
    const char *flag = arena_printf(arena, "-%s%s%s", name, name[1] ? "=" : "", value);
    return flag && VEC_PUSH(arena, list, flag);
}

static bool set_option(Arena *arena, Options *options, const Row *row, const char *value,
                       Diag *diag) {
    void *field = (char *)options + row->offset;
    if (row->about.needs_value && (!value || !*value))
        return diag_fail(diag, FAULT_USAGE, "-%s needs a value", row->about.name);
    if (row->kind == KIND_CHOICE) {
        bool is_set = set_choice(row, field, value, diag);
        options->names_format |= is_set && strcmp(row->about.name, "format") == 0;
        return is_set;
    }
    value = value ? value : "";
    if (row->kind == KIND_NUMBER)
        return set_number(row, field, value, diag);
    char *copy = arena_printf(arena, "%s", value);
    if (!copy)
        return false;
    if (row->kind == KIND_READER)
        return row->read(field, copy, diag);
    if (row->kind == KIND_MODEL)
        return VEC_PUSH(arena, &options->models.sources, (ModelSource){.path = copy});
    if (row->kind == KIND_ANSWER)
        return VEC_PUSH(arena, &options->answers, (AnswerSource){.path = copy});
    if (row->kind == KIND_FLAG)
        return add_flag(arena, row->about.name, field, value);
    if (row->kind != KIND_TEXT)
        return add_words(arena, row, field, copy, diag);
    *(const char **)field = copy;
    return true;
}

static void refuse_option(const char *name, Diag *diag) {
    Suggestion suggestion = {.typed = str_of(name)};
    for (size_t i = 0; row_at(i); i++)
        suggestion_offer(&suggestion, row_at(i)->about.name);
    bool is_compilers = starts_with_any(
        str_of(name), "g$|mthumb$|marm$|mabi$|mfpu$|mfloat-abi$|mtune$|mcmodel$|mno-|");
    if (suggestion.nearest && !is_compilers && strlen(name) > 1)
        diag_fail(diag, FAULT_USAGE, "unknown option '-%s'; did you mean '-%s'?", name,
                  suggestion.nearest);
    else if (is_compilers || name[0] == 'f' || name[0] == 'W')
        diag_fail(diag, FAULT_USAGE,
                  "unknown option '-%s'; -help-all lists them, and -cflag=FLAG passes one to clang",
                  name);
    else
        diag_fail(diag, FAULT_USAGE, "unknown option '-%s'; -help-all lists them", name);
}

/* NULL if there is none. */
static const Row *row_named(const char *name) {
    size_t index = 0;
    while (row_at(index) && strcmp(row_at(index)->about.name, name) != 0)
        index++;
    return row_at(index);
}

bool option_exists(const char *name) {
    return row_named(name) != NULL;
}

static bool lies_in(const Row *row, size_t offset, size_t size) {
    return row->offset - offset < size;
}

bool option_shapes_orders(const char *name) {
    const Row *row = row_named(name);
    return lies_in(row, offsetof(Options, run.dag), sizeof(DagOptions)) ||
           lies_in(row, offsetof(Options, run.sched), sizeof(SchedOptions)) ||
           row->offset == offsetof(Options, pre_ra_direction) ||
           row->offset == offsetof(Options, post_ra_direction);
}

bool option_set(Arena *arena, Options *options, const char *name, const char *value, Diag *diag) {
    const Row *row = row_named(name);
    if (!row)
        refuse_option(name, diag);
    return row && set_option(arena, options, row, value, diag);
}

static void note_option(Arena *arena, Options *options, const char *name, const char *value) {
    GivenOption given = {row_named(name)->about.name,
                         value ? arena_printf(arena, "%s", value) : NULL};
    if (!value || given.value)
        (void)VEC_PUSH(arena, &options->report.given, given);
}

BbschedStatus bbsched_set(Bbsched *session, const char *name, const char *value) {
    Diag *diag = session_begin(session);
    if (diag && CHECK_GIVEN(diag, name) &&
        option_set(session_arena(session), &session->options, name, value, diag))
        note_option(session_arena(session), &session->options, name, value);
    return session_status(session);
}
