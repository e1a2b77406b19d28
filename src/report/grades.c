#include "report/grades.h"

#include "report/loops/parts.h"
#include "report/words/csv.h"
#include "report/words/message.h"
#include "report/words/table.h"

#include <inttypes.h>

static const char *const verdicts[] = {
    [GRADE_RIGHT] = "right", [GRADE_WRONG] = "wrong", [GRADE_UNREAD] = "unread"};

static const char *const shortcuts[] = {
    [SHORTCUT_LATE_WRITES] = "it uses a register or a word while a write to it is still under way, "
                             "which bbsched's schedules never do",
    [SHORTCUT_REGISTERS] = "it takes more registers than the search allows itself",
    [SHORTCUT_RENAMING] = "it renames registers, which bbsched does not do on such an input",
    [SHORTCUT_INPUT_NAMES] =
        "it renames a register that came in with a value, where bbsched leaves "
        "each register's last value its name",
    [SHORTCUT_DEPENDENCES] = "it does without a dependence that bbsched's DAG keeps, as when it "
                             "tells more addresses apart",
};

/* What there is to say of a right answer beside its figures; "" if nothing. */
static const char *note_on(const Terminal *term, const Grade *grade) {
    const Peak *excess = &grade->excess;
    const char *note = "";
    if (grade->shortcut)
        note = term_format(term, "%s shorter than the optimum because %s.",
                           grade->total.answer < grade->total.lower_bound ? "It is" : "A region is",
                           shortcuts[grade->shortcut]);
    if (excess->set)
        note = term_format(term, "%s%sIt needs %u registers of %s at once, but the model has %u.",
                           note, *note ? " " : "", excess->after, excess->set, excess->limit);
    return note;
}

/* Text */

static const char *optimum_of(const Terminal *term, const Lengths *lengths) {
    if (lengths->best == lengths->lower_bound)
        return term_format(term, "%" PRIu64, lengths->best);
    return term_format(term, "%" PRIu64 " to %" PRIu64, lengths->lower_bound, lengths->best);
}

static void add_row(Table *table, const char *title, const Lengths *lengths) {
    table_cell(table, STYLE_PLAIN, "%s", title);
    table_cell(table, lengths->answer <= lengths->lower_bound ? STYLE_GOOD : STYLE_PLAIN,
               "%" PRIu64, lengths->answer);
    table_cell(table, STYLE_PLAIN, "%" PRIu64, lengths->input);
    table_cell(table, STYLE_PLAIN, "%" PRIu64, lengths->list);
    table_cell(table, STYLE_PLAIN, "%s", optimum_of(table->term, lengths));
}

static bool differs(const Lengths *lengths) {
    return lengths->answer != lengths->list || lengths->answer != lengths->best;
}

static void print_lengths(const Terminal *term, const Grades *grades, const Grade *grade) {
    const Setup *setup = grades->result->setups;
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_SHRINKS, "");
    table_column(&table, COLUMN_RIGHT, "answer");
    table_column(&table, COLUMN_RIGHT, "input");
    table_column(&table, COLUMN_RIGHT, term_format(term, "list (%s)", grades->list_strategy->name));
    table_column(&table, COLUMN_RIGHT, "optimum");
    bool has_several = grade->region_count > 1;
    for (uint32_t i = 0; has_several && !term->options->summary && i < grade->region_count; i++)
        if (differs(&grade->regions[i].lengths))
            add_row(&table, region_title(term, setup, &setup->regions[grade->regions[i].region]),
                    &grade->regions[i].lengths);
    add_row(&table,
            has_several ? term_format(term, "all %u regions", grade->region_count) : "cycles",
            &grade->total);
    table_print(&table);
}

static void print_new_code(const Terminal *term, const Grades *grades, const Grade *grade) {
    const Pipelining *pipelining = &grades->result->pipelining;
    term_heading(term, term_format(term, "%s: right", grade->name),
                 term_format(term, ", on %s", grades->result->setups->cpu));
    Table table = {.term = term, .indent = 2};
    table_column(&table, COLUMN_SHRINKS, "cycles an iteration");
    table_column(&table, COLUMN_RIGHT, "answer");
    table_column(&table, COLUMN_RIGHT, "input");
    table_column(&table, COLUMN_RIGHT, "bbsched");
    for (const LoopGrade *own = grade->loops; own < grade->loops + grade->loop_count; own++) {
        table_text(&table, STYLE_PLAIN, loop_title(term, pipelining, own->loop));
        table_cell(&table, STYLE_PLAIN, "%.2f", own->interval);
        table_cell(&table, STYLE_PLAIN, "%.2f", own->loop->written_interval);
        table_cell(&table, STYLE_PLAIN, "%.2f", loop_figures(pipelining, own->loop).interval);
    }
    if (grade->loop_count)
        table_print(&table);
    if (grade->total.input)
        term_paragraph(term, 2, 2,
                       "Its %sregions take %" PRIu64 " cycles, and the input's %" PRIu64 ".",
                       grade->loop_count ? "other " : "", grade->total.answer, grade->total.input);
}

static void print_text(const Terminal *term, const Grades *grades, const Grade *grade) {
    if (grade->kind != GRADE_RIGHT) {
        message_print(term->out, verdicts[grade->kind], &grade->offence);
        return;
    }
    if (grade->is_new_code) {
        print_new_code(term, grades, grade);
        return;
    }
    term_heading(term, term_format(term, "%s: right", grade->name),
                 term_format(term, ", %" PRIu64 " cycle%s on %s", grade->total.answer,
                             plural(grade->total.answer), grades->result->setups->cpu));
    print_lengths(term, grades, grade);
    if (grade->is_beside_renamed)
        term_paragraph(term, 2, 2, "%she list scheduler and the optimum rename registers%s.",
                       grade->is_renamed ? "Like the answer, t" : "T",
                       grade->is_renamed ? "" : ", which the answer does not");
    const char *note = note_on(term, grade);
    if (*note)
        term_paragraph(term, 2, 2, "%s", note);
}

/* JSON and CSV. A row of CSV is the plain values of the same entry. */

static const char *const columns[] = {"file", "verdict", "cycles",      "input",
                                      "list", "optimum", "lower_bound", "renamed",
                                      "line", "column",  "offence",     "note"};

static json_t *lengths_entry(const Lengths *lengths) {
    return json_pack("{sI sI sI sI sI}", "cycles", (json_int_t)lengths->answer, "input",
                     (json_int_t)lengths->input, "list", (json_int_t)lengths->list, "optimum",
                     (json_int_t)lengths->best, "lower_bound", (json_int_t)lengths->lower_bound);
}

static json_t *region_entries(const Terminal *term, const Grades *grades, const Grade *grade) {
    const Setup *setup = grades->result->setups;
    json_t *array = json_array();
    for (const RegionGrade *part = grade->regions; part < grade->regions + grade->region_count;
         part++) {
        const Region *region = &setup->regions[part->region];
        bool has_label = setup->program->language->names_blocks;
        json_t *place = json_pack(
            "{so sI sI}", has_label ? "name" : "function",
            json_text(term->arena, has_label ? region->block->name : region->function->name),
            "block", (json_int_t)region->block->number, "region", (json_int_t)part->region);
        array = json_appended(array, json_joined(place, lengths_entry(&part->lengths)));
    }
    return array;
}

static json_t *new_code_entry(const Terminal *term, const Grades *grades, const Grade *grade) {
    const Pipelining *pipelining = &grades->result->pipelining;
    json_t *loops = json_array();
    for (const LoopGrade *own = grade->loops; own < grade->loops + grade->loop_count; own++)
        loops = json_appended(loops, json_pack("{so sf sf sf}", "name",
                                               json_text(term->arena, own->loop->block->name),
                                               "interval", own->interval, "input_interval",
                                               own->loop->written_interval, "own_interval",
                                               loop_figures(pipelining, own->loop).interval));
    return json_pack("{sI sI so so}", "cycles", (json_int_t)grade->total.answer, "input",
                     (json_int_t)grade->total.input, "cpu",
                     json_text(term->arena, str_of(grades->result->setups->cpu)), "loops", loops);
}

static json_t *entry_of(const Terminal *term, const Grades *grades, const Grade *grade) {
    const Diagnostic *offence = &grade->offence;
    json_t *entry = json_pack("{so ss}", "file", json_text(term->arena, str_of(grade->name)),
                              "verdict", verdicts[grade->kind]);
    if (grade->kind != GRADE_RIGHT) {
        if (offence->line)
            entry = json_joined(entry, json_pack("{sI sI}", "line", (json_int_t)offence->line,
                                                 "column", (json_int_t)offence->column));
        return json_joined(
            entry, json_pack("{so}", "offence", json_text(term->arena, str_of(offence->message))));
    }
    if (grade->is_new_code)
        return json_joined(entry, new_code_entry(term, grades, grade));
    entry = json_joined(json_joined(entry, lengths_entry(&grade->total)),
                        json_pack("{sb so}", "renamed", grade->is_renamed, "note",
                                  json_text(term->arena, str_of(note_on(term, grade)))));
    if (term->options->format == FORMAT_JSON)
        entry = json_joined(entry,
                            json_pack("{so so so}", "cpu",
                                      json_text(term->arena, str_of(grades->result->setups->cpu)),
                                      "strategy",
                                      json_text(term->arena, str_of(grades->list_strategy->name)),
                                      "regions", region_entries(term, grades, grade)));
    return entry;
}

static bool print_entry(const Terminal *term, const Grades *grades, const Grade *grade) {
    json_t *entry = entry_of(term, grades, grade);
    bool is_printed = entry != NULL;
    if (entry && term->options->format == FORMAT_JSON) {
        fputs(grade == grades->grades ? "\n" : ",\n", term->out);
        is_printed = json_print(term->out, entry);
    }
    for (size_t i = 0; entry && term->options->format == FORMAT_CSV && i < COUNT_OF(columns); i++) {
        csv_print_value(term, json_object_get(entry, columns[i]));
        fputc(i + 1 < COUNT_OF(columns) ? ',' : '\n', term->out);
    }
    json_decref(entry);
    return is_printed;
}

static void print_head(const Terminal *term) {
    for (size_t i = 0; term->options->format == FORMAT_CSV && i < COUNT_OF(columns); i++)
        fprintf(term->out, "%s%c", columns[i], i + 1 < COUNT_OF(columns) ? ',' : '\n');
    if (term->options->format == FORMAT_JSON)
        fputs("{\"version\": 1, \"answers\": [", term->out);
}

bool grades_print(const Grades *grades, const ReportOptions *options, FILE *out, Diag *diag) {
    Arena scratch = {0};
    bool is_text = options->format == FORMAT_TEXT;
    Terminal term = {out, options->width, options->colour && is_text, &scratch, options};
    print_head(&term);
    bool is_printed = true;
    for (uint32_t i = 0; is_printed && i < grades->count; i++) {
        fputs(is_text && i ? "\n" : "", out);
        if (is_text)
            print_text(&term, grades, &grades->grades[i]);
        is_printed =
            (is_text || print_entry(&term, grades, &grades->grades[i])) && term_next(&term);
    }
    fputs(options->format == FORMAT_JSON ? "\n]}\n" : "", out);
    arena_free(&scratch);
    return is_printed || diag_no_memory(diag);
}
