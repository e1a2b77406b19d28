/* run/input/preprocess.c: the user's -I, -D and -U, on their way to the reader of assembly.
 *
 * Whether a file needs the C preprocessor is for that reader to say, and what the preprocessor
 * makes of it depends on the CPU. So a text only carries the options, and a way to run clang with
 * them. Read next: language/asm/preprocessor.c. */
#include "run/input/parts.h"

#include "base/scan.h"
#include "program/isa/targets.h"

#define PROGRESS "bbsched has come to byte "

enum {
    MOST_SECONDS = 2 /* of CPU time. A few macros or includes can make a text of any size */
};

typedef struct {
    BuildFlags flags; /* first, so that a pointer to it is one to this */
    WordList include_folders;
    WordList user_folders; /* the first of those: the ones that are not a project's */
    WordList clang_flags;
    Input entry; /* of a project; else all zeros */
} Build;

static WordList copy_words(Arena *arena, const WordList *words) {
    WordList copy = {0};
    for (uint32_t i = 0; i < words->count; i++)
        add_word(arena, &copy, "%s", words->items[i]);
    return copy;
}

static WordList split_features(Arena *arena, Str features) {
    WordList words = {0};
    for (const char *at = features.text; features.size && at < str_end(features); at++) {
        const char *comma = str_find(str_between(at, str_end(features)), ",");
        Str feature = str_between(at, comma ? comma : str_end(features));
        if (feature.size)
            add_word(arena, &words, "%.*s", STR_ARG(feature));
        at = str_end(feature);
    }
    return words;
}

/* With an `#error` before each line, which clang reports at once, and then goes on. */
static Str with_progress(Arena *arena, Str text) {
    WordList parts = {0};
    size_t size = 0;
    text.text = arena_copy(arena, text.text, text.size); /* for a NUL */
    for (const char *at = text.text, *end = at; at && *at; at = end) {
        Str line = {0};
        do {
            line = trimmed(end, line_end(end));
            end = next_line(end);
        } while (*end && line.size && str_end(line)[-1] == '\\');
        add_word(arena, &parts, "#error " PROGRESS "%zu\n%.*s", (size_t)(at - text.text),
                 STR_ARG(str_between(at, end)));
    }
    for (uint32_t i = 0; i < parts.count && !arena->failed; i++)
        size += strlen(parts.items[i]);
    char *start = ARENA_NEW(arena, char, size + 1), *end = start;
    for (uint32_t i = 0; i < parts.count && !arena->failed; i++)
        end = stpcpy(end, parts.items[i]);
    return (Str){start, (size_t)(end - start)};
}

/* A second run shows at which line the first was stopped. */
static bool refuse_endless(Compilation compilation, const Source *source) {
    ToolResult result = {0};
    compilation.bytes = with_progress(compilation.arena, compilation.bytes);
    if (compilation.arena->failed)
        return diag_no_memory(compilation.diag);
    if (!preprocess_with_clang(&compilation, "-ferror-limit=0", 1, &result))
        return false;
    uint64_t offset = UINT64_MAX;
    for (const char *at = result.errors.text; (at = strstr(at, PROGRESS));) {
        at += strlen(PROGRESS);
        accept_number(&at, &offset);
    }
    return diag_error(compilation.diag, source,
                      result.was_stopped && offset < source->size ? source->text + offset : NULL,
                      "the preprocessor has run out of memory, or of its %d seconds; do macros or "
                      "includes multiply each other?",
                      MOST_SECONDS);
}

/* A file's own `#error` is most often about the target, which the user may not have named. */
static const char *advise(Arena *arena, const ReadOptions *target, Str errors) {
    if (str_find(errors, "' file not found"))
        return "\nnote: -I names a folder to look in";
    if (!str_find(errors, "#error") && !str_find(errors, "# error"))
        return "";
    const char *advice =
        arena_printf(arena, "\nnote: this was preprocessed for %s; see -D, -mtriple and -mcpu",
                     target->isa->name);
    return advice ? advice : "";
}

static bool preprocess(Arena *arena, const Source *source, Str text, const ReadOptions *target,
                       Str *output, Diag *diag) {
    const Build *build = (const Build *)target->flags;
    CompileOptions options = {
        .flags = build->clang_flags,
        .is_prepared = true,
        .isa = isa_for_triple(str_of(target->isa->name)),
        .cpu = target->cpu.size ? arena_printf(arena, "%.*s", STR_ARG(target->cpu)) : NULL};
    ModelOptions models = {.triple = target->triple.size
                                         ? arena_printf(arena, "%.*s", STR_ARG(target->triple))
                                         : target->isa->name,
                           .features = split_features(arena, target->features),
                           .include_folders = build->user_folders};
    if (arena->failed)
        return diag_no_memory(diag);
    Input input = build->entry;
    input.name = input.path = source->path;
    Compilation compilation = {
        arena,       &input, "assembler-with-cpp", text, .options = &options, .models = &models,
        .diag = diag};
    ToolResult result = {0};
    if (!preprocess_with_clang(&compilation, "-Wfatal-errors", MOST_SECONDS, &result))
        return false;
    if (result.was_stopped)
        return refuse_endless(compilation, source);
    *output = result.output;
    return pass_on_messages(&compilation, "clang", &result, advise(arena, target, result.errors));
}

/* clang gets the command's flags. The reader needs its folders too, for `.include`. */
static bool adopt_entry(Arena *arena, Build *build, const Input *entry, Diag *diag) {
    WordList words = {0};
    Command command;
    if (!expand_response_files(arena, entry, &words, diag) ||
        !command_read(arena, &words, entry->path, &command))
        return false;
    build->entry = (Input){.directory = arena_printf(arena, "%s", entry->directory),
                           .command = copy_words(arena, &entry->command),
                           .isa = entry->isa};
    build->flags.directory = build->entry.directory;
    for (uint32_t i = 0; i < command.flags.count; i++) {
        const Flag *flag = &command.flags.items[i];
        build->flags.has_definitions |=
            flag->kind == FLAG_INCLUDE || starts_with_any(str_of(flag->word), "-D|-U|");
        if (flag->kind == FLAG_KEPT && str_starts(str_of(flag->word), "-I"))
            (void)VEC_PUSH(arena, &build->include_folders,
                           path_from(arena, entry->directory,
                                     flag->value ? flag->value : flag->word + strlen("-I")));
    }
    return VEC_PUSH(arena, &build->include_folders, build->entry.directory);
}

/* An answer to -check gets these flags too, and may lie elsewhere than the headers. */
static void add_own_folder(Arena *arena, Build *build, const char *path) {
    const char *slash = strrchr(path, '/');
    Str folder = slash ? str_between(path, slash + 1) : str_of(".");
    add_word(arena, &build->clang_flags, "-idirafter%.*s", STR_ARG(folder));
    add_word(arena, &build->include_folders, "%.*s", STR_ARG(folder));
}

static bool fill_build(Arena *arena, Build *build, const char *path, const Input *entry,
                       const CompileOptions *options, const ModelOptions *models, Diag *diag) {
    build->include_folders = copy_words(arena, &models->include_folders);
    build->user_folders = build->include_folders;
    build->clang_flags = copy_words(arena, &options->flags);
    build->flags =
        (BuildFlags){.has_definitions = options->flags.count > 0, .preprocess = preprocess};
    if (entry && !adopt_entry(arena, build, entry, diag))
        return false;
    add_own_folder(arena, build, path);
    build->flags.include_folders = build->include_folders.items;
    build->flags.include_folder_count = build->include_folders.count;
    return !arena->failed;
}

const ProgramText *text_with_flags(const ProgramText *given, const Input *entry,
                                   const CompileOptions *options, const ModelOptions *models,
                                   Diag *diag) {
    ProgramText *text = SHARED_NEW(ProgramText);
    if (!text)
        return diag_no_memory(diag), NULL;
    Shared *shared = text->shared;
    *text = *given;
    text->shared = shared;
    Build *build = ARENA_NEW(&shared->arena, Build, 1);
    text->flags = build ? &build->flags : NULL;
    bool is_made =
        build &&
        fill_build(&shared->arena, build, given->source->path, entry, options, models, diag) &&
        shared_keep(shared, given->shared);
    return shared_finish(shared, is_made, diag) ? text : NULL;
}
