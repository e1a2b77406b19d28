/* run/input/common.c: the arguments that clang and llc both take. */
#include "run/input/parts.h"

#include "program/isa/targets.h"
#include "targets/compilers.h"

void add_word(Arena *arena, WordList *words, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *word = arena_vprintf(arena, format, values);
    va_end(values);
    if (word)
        (void)VEC_PUSH(arena, words, word);
}

void add_words(Arena *arena, WordList *words, const WordList *more) {
    for (uint32_t i = 0; i < more->count; i++)
        (void)VEC_PUSH(arena, words, more->items[i]);
}

/* LLVM does not stop before a pass that is not in its pipeline; it runs to the end. x86-64 has an
 * older scheduler in place of postmisched, unless -misched-postra is given. The simulator runs code
 * as written, so it gets what the compiler's own schedulers leave: funclet-layout follows both. */
void add_stop(const Compilation *compilation, WordList *words, const char *before) {
    const char *last = compiler_facts(compilation->options->isa)->last_stop;
    const char *const stops[][3] = {
        [JOB_SCHED] = {"-stop-before=machine-scheduler"},
        [JOB_POST_SCHED] = {"-stop-before=postmisched", "-misched-postra"},
        [JOB_SIMULATE] = {last ? last : "-stop-before=funclet-layout"},
    };
    for (const char *const *option = stops[compilation->job]; *option; option++) {
        if (before)
            (void)VEC_PUSH(compilation->arena, words, before);
        (void)VEC_PUSH(compilation->arena, words, *option);
    }
}

/* A name that starts with - would be read as an option, and one with @ as a file of options. */
void add_input_file(const Compilation *compilation, WordList *words) {
    const char *path = compilation->input->path;
    if (compilation->is_piped)
        add_word(compilation->arena, words, "-");
    else
        add_word(compilation->arena, words, "%s%s", *path == '-' || *path == '@' ? "./" : "", path);
}

const char *stated_triple(const Compilation *compilation, const char *system) {
    const Isa *isa = compilation->options->isa;
    Str triple = str_of(compilation->models->triple);
    if (!triple.size || !isa)
        return NULL;
    Str stated = triple_system(isa->target, triple);
    Str architecture = {triple.text, triple.size - stated.size - (stated.size > 0)};
    if (str_find(architecture, "-")) /* a spelling of ours, such as x86-64 */
        architecture = str_of(isa->name);
    stated = stated.size ? stated : str_of(system);
    return arena_printf(compilation->arena, "%.*s%s%.*s", STR_ARG(architecture),
                        stated.size ? "-" : "", STR_ARG(stated));
}

const char *signed_feature(const Compilation *compilation, uint32_t index) {
    const char *feature = compilation->models->features.items[index];
    const char *with_plus = arena_printf(compilation->arena, "+%s", feature);
    return *feature == '+' || *feature == '-' || !with_plus ? feature : with_plus;
}

bool run_compiler(const Compilation *compilation, const char *name, WordList words,
                  ToolResult *result) {
    Arena *arena = compilation->arena;
    if (!VEC_PUSH(arena, &words, NULL) || arena->failed)
        return diag_no_memory(compilation->diag);
    Str input = compilation->is_piped ? compilation->bytes : (Str){0};
    *result = (ToolResult){0};
    return tool_run_compiler(arena, name, words.items, input, result, compilation->diag);
}
