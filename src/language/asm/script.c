/* language/asm/script.c: the text that llvm-mc gets, and finding each line in its answer.
 *
 * Line n goes to it behind a mark of ours, the label .Lbbs<n>, which comes back before all that the
 * line became. So macros, pseudo-instructions and conditions need no code here.
 *
 * A body runs more than once, so its marks are assignments. It also prints itself as it starts,
 * and llvm-mc puts the arguments into that string as into any other line. This echo is the
 * expansion as the user would write it, with their names and comments:
 *     .macro square r
 *     .Lbbs_in=0
 *     .print "|    mul \r, \r, \r|"
 *     .Lbbs=1;    mul \r, \r, \r
 *     .Lbbs_out=.Lbbs_out+1
 *     .endm */
#include "language/asm/written.h"

#include "base/limits.h"
#include "language/asm/words.h"
#include "machine/target/locations.h"

#define MARK ".Lbbs"

/* What an echo has for the characters that a string cannot hold. */
#define ECHO_START "\1"
#define ECHO_BETWEEN "\2"
#define ECHO_QUOTE '\3'
#define ECHO_NEWLINE '\4'

/* A call that is written out keeps the number that `\@` gave it, and the other calls are then
 * numbered anew. This keeps their labels apart. */
#define BEFORE_CALL_NUMBER "\\()9000"

typedef struct {
    Listing *listing;
    VEC(char) text;
    uint32_t number; /* of the next line */
    bool names_short_form;
} Script;

static void put_char(Script *script, char c) {
    script->number += c == '\n';
    /* llvm-mc takes no form feed for a blank. */
    (void)VEC_PUSH(&script->listing->scratch, &script->text, c == '\f' ? (char)' ' : c);
}

static void put(Script *script, Str text) {
    for (size_t i = 0; i < text.size; i++)
        put_char(script, text.text[i]);
}

PRINTF_LIKE(2, 3) static void print(Script *script, const char *format, ...) {
    char text[256];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    put(script, str_of(text));
}

static void put_echo(Script *script, Str text) {
    for (const char *at = text.text; at < str_end(text); at++) {
        if (*at == '\\' && (at[1] == '@' || at[1] == '+'))
            put(script, str_of(BEFORE_CALL_NUMBER));
        if (*at != '\r')
            put_char(script, (char)(*at == '"' ? ECHO_QUOTE : *at == '\n' ? ECHO_NEWLINE : *at));
    }
    put(script, str_of(ECHO_BETWEEN));
}

/* `.end` stops llvm-mc, which would go on after an error for as long as the macros do. A true
 * comparison is 1 on some systems and -1 on others. */
static void put_limits(Script *script, uint32_t line_count) {
    const char *depth = "(" MARK "_calls-" MARK "_out)";
    print(script, MARK "_calls=" MARK "_calls+1\n");
    print(script, MARK "_lines=" MARK "_lines+%u*(%s-((%s>%d)&1)*(%s-%d))\n", line_count, depth,
          depth, MAX_LINE_WEIGHT, depth, MAX_LINE_WEIGHT);
    print(script,
          ".if %s>%d\n"
          ".error \"macros call each other more than %d deep; does one call itself without end?\"\n"
          ".end\n.endif\n",
          depth, MAX_MACRO_DEPTH, MAX_MACRO_DEPTH);
    print(script, ".if " MARK "_lines>%d\n.error \"" TOO_MANY_LINES "\"\n.end\n.endif\n",
          MAX_EXPANDED_LINES, MAX_EXPANDED_LINES);
}

/* llvm-mc makes all the copies before it runs the first. nesting.c has checked plain numbers. */
static void put_limit_of_count(Script *script, const Line *line) {
    Str count = line->statement;
    asm_take_word(&count);
    if (!asm_is_directive(line, ".rept$|.rep$|") || line->label_count ||
        skip_chars(skip_blanks(count.text), CHAR_DIGIT) >= str_end(count))
        return;
    put(script, str_of(".if ("));
    put(script, count);
    print(script, ")>%d\n.error \"more than %d repetitions\"\n.end\n.endif\n", MAX_ITERATIONS,
          MAX_ITERATIONS);
}

/* With no condition above the call. Its arguments may double at each level, and fill the memory
 * long before the depth is at its limit. */
static bool always_calls_itself(const Listing *listing, uint32_t opener) {
    Str name = asm_macro_name(listing->lines.items[opener].statement);
    for (uint32_t n = opener + 1; name.size && n < listing->written.items[opener].partner; n++) {
        const Line *line = &listing->lines.items[n];
        if (!line->statement.size)
            continue;
        Str word = asm_symbol_at(line->statement.text);
        if (*str_end(word) == '\\' || asm_is_directive(line, BODY_OPENERS ".if|.exitm$|.purgem$|"))
            return false;
        if (str_equal(word, name))
            return !asm_defined_name(line->statement).size;
        if (asm_is_macro(listing, line->statement))
            return false;
    }
    return false;
}

/* An echo that llvm-mc cannot print is missing after its start, and the later ones stay in step. */
static void put_entry(Script *script, uint32_t opener) {
    const Written *written = script->listing->written.items;
    if (always_calls_itself(script->listing, opener))
        put(script, str_of(".error \"this macro calls itself without end\"\n.end\n"));
    put_limits(script, written[opener].partner - opener);
    print(script, MARK "_in=%u\n.print \"" ECHO_START "\"\n.print \"" ECHO_BETWEEN, opener);
    for (uint32_t n = opener + 1; n < written[opener].partner; n++)
        put_echo(script, written[n].text);
    put(script, str_of("\"\n"));
}

bool asm_opens_traced_body(const Listing *listing, uint32_t n) {
    return n + 1 < listing->written.count &&
           asm_is_directive(&listing->lines.items[n], BODY_OPENERS) &&
           !listing->written.items[n + 1].is_untraced;
}

bool asm_script_echoes(const Listing *listing) {
    for (uint32_t n = 0; n < listing->written.count; n++)
        if (asm_opens_traced_body(listing, n))
            return true;
    return false;
}

/* `.print` would write into the middle of the output, `.loc` fails in a snippet, and `.file`
 * as gcc numbers it. */
static bool is_sent(const Line *line) {
    if (line->label_count || line->is_compound)
        return true;
    return line->statement.size && !asm_is_directive(line, LOC_DIRECTIVES ".file$|.print$|");
}

/* A short form has other operands than the long one, and a new register may change which is used.
 * So a file that is to be renamed is read without them, but for those that it asks for by name. */
static void ask_for_plain_encodings(Script *script) {
    const Listing *listing = script->listing;
    const RenameHooks *hooks = listing->isa->target->renaming;
    if (asm_is_for_renaming(listing) && hooks->plain_encodings)
        print(script, "%s\n",
              script->names_short_form ? hooks->exact_encodings : hooks->plain_encodings);
}

static void put_line(Script *script, uint32_t n) {
    Listing *listing = script->listing;
    Line *line = &listing->lines.items[n];
    bool is_traced = line->is_dormant && !listing->written.items[n].is_untraced;
    if (!line->is_dormant)
        print(script, MARK "%u:\n", n);
    uint32_t first = script->number;
    put_limit_of_count(script, line);
    if (is_traced && !asm_is_directive(line, BODY_CLOSERS))
        print(script, MARK "=%u%s", n, listing->punctuation.separator);
    if (is_traced && asm_is_directive(line, BODY_CLOSERS ".exitm$|"))
        put(script, str_of(MARK "_out=" MARK "_out+1\n"));
    line->number = first;
    put(script, line->sent);
    put_char(script, '\n');
    if (asm_is_directive(line, ".attribute$|.option$|"))
        ask_for_plain_encodings(script);
    if (asm_opens_traced_body(listing, n))
        put_entry(script, n);
}

Str asm_write_script(Listing *listing) {
    Script script = {listing, .number = 1};
    VEC_RESERVE(&listing->scratch, &script.text, (uint32_t)listing->source->size);
    for (uint32_t n = 0; n < listing->lines.count && asm_is_for_renaming(listing); n++)
        script.names_short_form |=
            starts_with_any(listing->lines.items[n].statement, "c.|cm.|qc.|");
    ask_for_plain_encodings(&script);
    if (asm_script_echoes(listing))
        put(&script, str_of(MARK "_calls=0\n" MARK "_out=0\n" MARK "_lines=0\n"));
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Line *line = &listing->lines.items[n];
        if (listing->written.count && listing->written.items[n].is_endless) {
            line->number = script.number;
            put(&script, str_of(".error \"files include each other without end\"\n.end\n"));
        } else if (line->original == n && is_sent(line)) {
            put_line(&script, n);
        }
    }
    print(&script, MARK "%u:\n", listing->lines.count);
    return listing->scratch.failed ? (Str){0} : (Str){script.text.items, script.text.count};
}

const char *asm_locate(const Listing *listing, const char *report) {
    const char *at = strstr(report, "<stdin>:");
    uint64_t number = 0, column = 1;
    if (!at || !accept(&at, "<stdin>:") || !accept_number(&at, &number))
        return NULL;
    if (accept(&at, ":") && !accept_number(&at, &column))
        column = 1;
    const Line *line = NULL;
    for (uint32_t n = 0; n < listing->lines.count; n++)
        if (listing->lines.items[n].number && listing->lines.items[n].number <= number)
            line = &listing->lines.items[n];
    if (!line)
        return NULL;
    const char *place = line->text.text;
    for (uint64_t i = line->number; i < number && line_end(place) < str_end(line->text); i++)
        place = next_line(place);
    for (; column > 1 && !char_is(*place, CHAR_LINE_END); column--)
        place++;
    return place;
}

uint32_t asm_take_body_mark(const Listing *listing, const char **quoted) {
    const char *at = *quoted;
    uint64_t n = 0;
    if (!accept(&at, MARK "=") || !accept_number(&at, &n) || n >= listing->written.count ||
        !accept(&at, listing->punctuation.separator))
        return NOT_FOUND;
    *quoted = at;
    return (uint32_t)n;
}

Str asm_warn_at_marks(Listing *listing, Str text) {
    Script script = {listing, .number = 1};
    for (Str rest = text; rest.size;) {
        const char *end = str_find(rest, "\n"), *at = rest.text;
        Str line = str_between(at, end ? end + 1 : str_end(rest));
        uint64_t n = 0;
        if (end && accept(&at, MARK) && accept_number(&at, &n))
            print(&script, ".warning \"" PROGRESS "%u\"\n", (uint32_t)n);
        put(&script, line);
        rest = str_between(str_end(line), str_end(rest));
    }
    return (Str){script.text.items, script.text.count};
}

/* The answer */

bool asm_ran_to_end(Listing *listing, Str output) {
    const char *last = arena_printf(&listing->scratch, MARK "%u:", listing->lines.count);
    return last && strstr(output.text, last);
}

/* The next line that is a mark, or the end. `rest` is left after MARK. Some releases and targets
 * print an assignment as `.set name, value`. */
static const char *find_mark(Str text, const char **rest) {
    for (Str left = text; (*rest = str_find(left, MARK));) {
        const char *start = str_find_last(str_between(text.text, *rest), '\n');
        start = start ? start + 1 : text.text;
        Str before = trimmed(skip_blanks(start), *rest);
        bool is_mark = start == *rest || str_is(before, ".set");
        left = str_between(*rest += strlen(MARK), str_end(text));
        if (is_mark)
            return start;
    }
    return str_end(text);
}

static Str take_echo_of_body(Str *echoes) {
    const char *start = str_find(*echoes, ECHO_START "\n");
    if (!start)
        return (Str){0};
    *echoes = str_between(next_line(start), str_end(*echoes));
    start = echoes->text;
    return accept(&start, ECHO_BETWEEN) ? str_between(start, line_end(start)) : (Str){0};
}

uint32_t asm_count_echoes(Str echo) {
    uint32_t count = 0;
    for (size_t i = 0; i < echo.size; i++)
        count += echo.text[i] == *ECHO_BETWEEN;
    return echo.text ? count : NOT_FOUND;
}

Str asm_take_echo(Str *echo) {
    const char *end = echo->size ? str_find(*echo, ECHO_BETWEEN) : NULL;
    if (!end)
        return (Str){0};
    Str line = str_between(echo->text, end);
    for (char *at = (char *)line.text; at < end; at++) /* llvm-mc's output is ours */
        *at = (char)(*at == ECHO_QUOTE ? '"' : *at == ECHO_NEWLINE ? '\n' : *at);
    *(char *)end = '\0';
    *echo = str_between(end + 1, str_end(*echo));
    return line;
}

typedef struct {
    Listing *listing;
    Str echoes;
    VEC(uint32_t) entered; /* the traces of the bodies that are running */
} Tracer;

static bool add_trace(Tracer *tracer, const char *mark, Str output) {
    Listing *listing = tracer->listing;
    Trace trace = {TRACE_LINE, .output = output};
    if (accept(&mark, "_in"))
        trace = (Trace){TRACE_ENTER, .output = output, .echo = take_echo_of_body(&tracer->echoes)};
    else if (tracer->entered.count && accept(&mark, "_out"))
        trace.kind = TRACE_LEAVE;
    else if (*mark == '_')
        return true;
    uint64_t n = 0;
    mark += strspn(mark, " \t=,");
    if (trace.kind != TRACE_LEAVE && (!accept_number(&mark, &n) || n > listing->lines.count))
        return true;
    trace.line = (uint32_t)n;
    uint32_t number = listing->traces.count;
    if (trace.kind == TRACE_LEAVE)
        listing->traces.items[tracer->entered.items[--tracer->entered.count]].leave = number;
    return (trace.kind != TRACE_ENTER || LISTING_PUSH(listing, &tracer->entered, number)) &&
           LISTING_PUSH(listing, &listing->traces, trace);
}

/* A mark that is missing, in a false `.if`, leaves its line empty. */
bool asm_share_out(Listing *listing, Str output, Str echoes) {
    Tracer tracer = {.listing = listing, .echoes = echoes};
    const char *mark = NULL, *next = NULL;
    for (find_mark(output, &mark); mark; mark = next) {
        const char *start = next_line(mark);
        const char *end = find_mark(str_between(start, str_end(output)), &next);
        if (!add_trace(&tracer, mark, str_between(start, end)))
            return false;
    }
    for (uint32_t i = 0; i < listing->traces.count; i++) {
        const Trace *trace = &listing->traces.items[i];
        if (trace->kind == TRACE_LINE && trace->line == listing->lines.count)
            listing->pools = trace->output;
        else if (trace->kind == TRACE_LINE)
            listing->lines.items[trace->line].output = trace->output;
    }
    return true;
}
