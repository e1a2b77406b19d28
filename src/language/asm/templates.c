#include "language/asm/templates.h"

#include "language/asm/words.h"

/* The preprocessor and `.altmacro` need no backslash. To the first, a dot ends a name. */
bool template_is_parameter(Str parameters, Str word) {
    if (word.text[-1] == '\\')
        return true;
    const char *dot = str_find(word, ".");
    Str name = dot ? str_between(word.text, dot) : word;
    for (Str parameter; (parameter = asm_take_word(&parameters)).size;)
        if ((str_equal(parameter, name) && parameter.text[-1] != '=') ||
            str_is(name, "__VA_ARGS__"))
            return true;
    return false;
}

/* Whether what lies between two words makes them one. */
static bool joins(Str between) {
    return starts_with_any(between, "\\$|\\()$|\\()\\$|&$|") ||
           str_is(trimmed(skip_blanks(between.text), str_end(between)), "##");
}

static Str without_local_prefix(const Listing *listing, Str name) {
    const char *prefix = listing->debug.local_prefix;
    return str_starts(name, prefix) ? str_between(name.text + strlen(prefix), str_end(name)) : name;
}

/* The next words that are joined. They may have no parameter. */
static Template take_joined(Str parameters, Str *text) {
    Str word = asm_take_word(text);
    Template template = {word, .start = {word.text, 0}};
    while (word.size) {
        bool is_open = template_is_parameter(parameters, word);
        template.parameter_count += is_open;
        template.start = !template.parameter_count && !template.start.size ? word : template.start;
        template.end = is_open ? (Str){word.text, 0} : word;
        template.text = str_between(template.text.text, str_end(word));
        Str rest = *text;
        word = asm_take_word(&rest);
        if (!word.size || !joins(str_between(text->text, word.text)))
            break;
        *text = rest;
    }
    return template;
}

bool template_take(const Listing *listing, Str parameters, Str *text, Template *template) {
    do
        *template = take_joined(parameters, text);
    while (template->text.size && !template->parameter_count);
    template->start = without_local_prefix(listing, template->start);
    return template->parameter_count > 0;
}

bool template_fits(const Listing *listing, Template template, Str label) {
    Str name = without_local_prefix(listing, label), start = template.start, end = template.end;
    return name.size >= start.size + end.size && str_equal((Str){name.text, start.size}, start) &&
           str_equal((Str){str_end(name) - end.size, end.size}, end);
}

Template template_starting_with(const Listing *listing, Str word) {
    return (Template){word, without_local_prefix(listing, word), {word.text, 0}, 1};
}
