/* run/input/clang.c: from C or C++ to MIR.
 *
 *     bbsched -mcpu=cortex-a55 -DN=4 kernel.c
 *     clang -O2 --target=aarch64-linux-gnu -mcpu=cortex-a55 -DN=4 -S -o - \
 *           -mllvm -stop-before=machine-scheduler kernel.c
 * A project's file also gets the flags of its compile command, and the user's options win over
 * those. Read next: run/input/flags.c, which says which of them are taken. */
#include "run/input/parts.h"

#include "base/scan.h"
#include "machine/model/machine.h"
#include "program/isa/targets.h"
#include "targets/compilers.h"

#include <sys/utsname.h>

typedef struct {
    const Compilation *compilation;
    Arena *arena;
    Command command;    /* all zeros for a file that is in no project */
    const char *triple; /* NULL for clang's default, the host */
    const Isa *isa;     /* NULL if the host is none of our targets */
    bool is_retargeted; /* the command is for another target, so its machine flags do not apply */
} Clang;

/* The target */

static const Isa *host_isa(void) {
    struct utsname host;
    return uname(&host) >= 0 ? isa_for_triple(str_of(host.machine)) : NULL;
}

const Isa *command_isa(const Command *command) {
    return command->triple ? isa_for_triple(str_of(command->triple)) : host_isa();
}

/* For the bare name of a target, clang takes its oldest CPU, of which there may be no model. */
static const char *cpu_of(const Clang *clang) {
    const Compilation *compilation = clang->compilation;
    const Isa *isa = clang->isa;
    bool needs_one = isa && clang->is_retargeted && cpu_absence(isa, str_of("generic")) &&
                     str_is(str_of(compilation->models->triple), isa->name);
    return !compilation->options->cpu && needs_one ? isa->default_cpu : compilation->options->cpu;
}

static bool choose_target(Clang *clang) {
    const Compilation *compilation = clang->compilation;
    const char *own = clang->command.triple, *option = compilation->models->triple;
    const Isa *own_isa = command_isa(&clang->command);
    const Isa *wanted = compilation->options->isa;
    clang->triple = own;
    clang->isa = wanted ? wanted : own_isa;
    clang->is_retargeted = clang->isa != own_isa;
    const char *system = usual_system(clang->isa, cpu_of(clang));
    if (wanted && option && (clang->is_retargeted || strcmp(option, wanted->name) != 0))
        clang->triple = stated_triple(compilation, system);
    else if (clang->is_retargeted)
        clang->triple = arena_printf(clang->arena, "%s-%s", wanted->name, system);
    if (clang->isa)
        return true;
    TargetNames known = target_names("and");
    return diag_error(compilation->diag, &(Source){.path = compilation->input->name}, NULL,
                      "this would be compiled for %s, but the targets are %s; -mtriple or -mcpu "
                      "chooses one",
                      own ? own : "this computer", known.text);
}

/* Some of LLVM's CPUs are only a tuning, with no instruction set of either width to go with it. */
static bool is_only_tuning(const Isa *isa, const char *name) {
    uint32_t cpu = isa_find_cpu(isa, str_of(name)), wide = isa_find_feature(isa, str_of("64bit"));
    uint32_t narrow = isa_find_feature(isa, str_of("32bit"));
    return strcmp(name, "generic") == 0 || (cpu != NOT_FOUND && wide != NOT_FOUND &&
                                            !isa_list_has(isa, isa->cpus[cpu].features, wide) &&
                                            !isa_list_has(isa, isa->cpus[cpu].features, narrow));
}

static bool are_alike(const Isa *isa, const Cpu *a, const Cpu *b) {
    bool alike = a->model == b->model && a->features.count == b->features.count;
    for (uint32_t i = 0; alike && i < a->features.count; i++)
        alike = isa_list_has(isa, b->features, isa_ids(isa, a->features)[i]);
    return alike;
}

/* LLVM has second names with underscores, such as icelake_client, which clang does not take. */
static const char *name_for_clang(const Isa *isa, const char *name) {
    uint32_t cpu = strchr(name, '_') ? isa_find_cpu(isa, str_of(name)) : NOT_FOUND;
    for (uint32_t i = 0; cpu != NOT_FOUND && i < isa->cpu_count; i++) {
        const char *other = isa_name(isa, isa->cpus[i].name);
        if (!strchr(other, '_') && are_alike(isa, &isa->cpus[cpu], &isa->cpus[i]))
            return other;
    }
    return name;
}

static void add_for_frontend(const Clang *clang, WordList *words, const char *flag,
                             const char *value) {
    add_word(clang->arena, words, "-Xclang");
    add_word(clang->arena, words, "%s", flag);
    add_word(clang->arena, words, "-Xclang");
    add_word(clang->arena, words, "%s", value ? value : "");
}

/* clang looks last in a folder that cannot exist, where it is told to see an empty file. */
static void add_empty_header(const Clang *clang, WordList *words, const char *name) {
    add_word(clang->arena, words, "-idirafter/dev/null/include");
    add_for_frontend(clang, words, "-remap-file",
                     arena_printf(clang->arena, "/dev/null/include/%s;/dev/null", name));
}

static void add_machine(const Clang *clang, WordList *words) {
    const Compilation *compilation = clang->compilation;
    const CompilerFacts *facts = compiler_facts(clang->isa);
    const char *cpu = cpu_of(clang);
    if (clang->triple)
        add_word(clang->arena, words, "--target=%s", clang->triple);
    if (cpu)
        add_word(clang->arena, words, "%s%s",
                 is_only_tuning(clang->isa, cpu) ? "-mtune=" : facts->cpu_flag,
                 name_for_clang(clang->isa, cpu));
    if (facts->usual_flag)
        add_word(clang->arena, words, "%s", facts->usual_flag);
    for (uint32_t i = 0; i < compilation->models->features.count; i++)
        add_for_frontend(clang, words, "-target-feature", signed_feature(compilation, i));
    if (facts->headers && !str_find(str_of(clang->triple), "-linux"))
        add_word(clang->arena, words, "-idirafter%s", facts->headers);
    if (facts->empty_header)
        add_empty_header(clang, words, facts->empty_header);
}

/* The arguments */

static bool applies(const Clang *clang, const Flag *flag) {
    if (flag->kind == FLAG_CPU)
        return !clang->is_retargeted && !clang->compilation->options->cpu;
    return flag->kind == FLAG_KEPT || (flag->kind == FLAG_MACHINE && !clang->is_retargeted);
}

/* A project that builds with gcc, or an older clang, must not fail on what they only warn of. */
static const char *const project_flags[] = {
    "-Qunused-arguments",
    "-Wno-unknown-warning-option",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types",
    "-fdiagnostics-absolute-paths",
};

static void add_project_flags(const Clang *clang, WordList *words) {
    add_word(clang->arena, words, "-working-directory=%s", clang->compilation->input->directory);
    for (uint32_t i = 0; i < clang->command.flags.count; i++) {
        const Flag *flag = &clang->command.flags.items[i];
        /* The driver's own -include would pick up a precompiled header of another compiler. */
        if (flag->kind == FLAG_INCLUDE)
            add_for_frontend(clang, words, "-include", flag->value);
        if (!applies(clang, flag))
            continue;
        (void)VEC_PUSH(clang->arena, words, flag->word);
        if (flag->value)
            (void)VEC_PUSH(clang->arena, words, flag->value);
    }
    for (size_t i = 0; i < COUNT_OF(project_flags); i++)
        (void)VEC_PUSH(clang->arena, words, project_flags[i]);
}

static void add_include_folders(const Clang *clang, WordList *words) {
    const Compilation *compilation = clang->compilation;
    const WordList *folders = &compilation->models->include_folders;
    for (uint32_t i = 0; i < folders->count; i++) {
        const char *folder = folders->items[i];
        folder = compilation->input->directory ? absolute_path(clang->arena, folder) : folder;
        add_word(clang->arena, words, "-I%s", folder ? folder : "");
    }
    const char *name = compilation->input->name, *slash = strrchr(name, '/');
    if (compilation->is_piped && slash)
        add_word(clang->arena, words, "-iquote%.*s", (int)(slash + 1 - name), name);
}

static WordList make_arguments(const Clang *clang) {
    const Compilation *compilation = clang->compilation;
    const CompileOptions *options = compilation->options;
    Arena *arena = clang->arena;
    WordList words = {0};
    add_word(arena, &words, "-x%s", compilation->language);
    if (options->level)
        add_word(arena, &words, "-O%c", options->level);
    else
        add_word(arena, &words, "%s", clang->command.level ? clang->command.level : "-O2");
    add_include_folders(clang, &words);
    if (compilation->input->directory)
        add_project_flags(clang, &words);
    add_machine(clang, &words);
    add_words(arena, &words, &options->flags);
    static const char *const last[] = {"-fno-lto", "-fno-crash-diagnostics",
                                       "-fno-color-diagnostics", "-S", "-o-"};
    for (size_t i = 0; i < COUNT_OF(last); i++)
        (void)VEC_PUSH(arena, &words, last[i]);
    add_stop(compilation, &words, "-mllvm");
    add_input_file(compilation, &words);
    return words;
}

/* Flags that clang does not take */

/* clang quotes a flag whole, or as in "unsupported argument 'x' to option '-march='". */
static bool is_named_in(Arena *arena, Str line, const char *flag) {
    int name_size = (int)strcspn(flag, "=") + 1;
    const char *whole = arena_printf(arena, "'%s'", flag);
    const char *name = arena_printf(arena, "'%.*s'", name_size, flag);
    return whole && name && (str_find(line, whole) || str_find(line, name));
}

/* The flag stays, since the rest of it says what the CPU can do. */
static bool refuse_extension(Clang *clang, Flag *flag, Str line) {
    Str part = rejected_extension(flag->word, line);
    if (!part.size)
        return false;
    const char *rest = arena_printf(clang->arena, "%.*s%s",
                                    STR_ARG(str_between(flag->word, part.text)), str_end(part));
    const char *refused = arena_printf(clang->arena, "-march=...%.*s", STR_ARG(part));
    if (!rest || !refused)
        return false;
    flag->word = rest;
    return VEC_PUSH(clang->arena, &clang->command.flags, (Flag){FLAG_REFUSED, refused, NULL});
}

/* Only clang knows which of gcc's flags it lacks. It says so before it compiles anything, in errors
 * that have no position. Returns whether there was any such flag. */
static bool refuse_rejected_flags(Clang *clang, Str errors) {
    bool has_refused = false;
    for (const char *at = errors.text; *at; at = next_line(at)) {
        Str line = str_between(at, line_end(at));
        const char *mark = str_find(line, "fatal error: ");
        mark = mark ? mark : str_find(line, "error: ");
        bool is_of_flags = mark && (mark == at || (str_starts(line, "clang") &&
                                                   str_find(line, ":") + strlen(": ") == mark));
        for (uint32_t i = 0; is_of_flags && i < clang->command.flags.count; i++) {
            Flag *flag = &clang->command.flags.items[i];
            if (!applies(clang, flag) || !starts_with_any(str_of(flag->word), "-f|-m|"))
                continue;
            bool is_named = is_named_in(clang->arena, line, flag->word);
            if (is_named)
                flag->kind = FLAG_REFUSED;
            has_refused |= is_named || refuse_extension(clang, flag, line);
        }
    }
    return has_refused;
}

static void warn_of_refused_flags(const Clang *clang) {
    const char *list = "";
    for (uint32_t i = 0; list && i < clang->command.flags.count; i++) {
        const Flag *flag = &clang->command.flags.items[i];
        if (flag->kind == FLAG_REFUSED)
            list = arena_printf(clang->arena, "%s %s%s%s", list, flag->word, flag->value ? " " : "",
                                flag->value ? flag->value : "");
    }
    if (list && *list)
        diag_warn(clang->compilation->diag, &(Source){.path = clang->compilation->input->name},
                  NULL, "compiled without these flags of its command:%s", list);
}

/* What the user may not expect */

static void warn_of_level_zero(const Clang *clang, const WordList *words) {
    const char *level = "";
    for (uint32_t i = 0; i < words->count; i++)
        level = str_starts(str_of(words->items[i]), "-O") ? words->items[i] : level;
    if (strcmp(level, "-O0") == 0 && clang->compilation->job != JOB_SIMULATE)
        diag_warn(clang->compilation->diag, &(Source){.path = clang->compilation->input->name},
                  NULL, "-O0 marks functions optnone, which no scheduler touches; try -O2");
}

static const char *advice_on_headers(const Clang *clang, Str errors) {
    const char *package = compiler_facts(clang->isa)->package;
    const char *system = usual_system(clang->isa, cpu_of(clang));
    if (!clang->triple || !package || !str_find(errors, "' file not found") ||
        (clang->isa == host_isa() && str_find(str_of(clang->triple), system)))
        return "";
    bool is_usual = str_find(str_of(clang->triple), system);
    const char *advice =
        arena_printf(clang->arena, "\nnote: if that is a system header, %s needs its own: %s%s%s%s",
                     clang->triple, is_usual ? "install Debian's " : "", is_usual ? package : "",
                     is_usual ? ", or " : "", "give -cflag=--sysroot=DIR");
    return advice ? advice : "";
}

static bool read_command(Clang *clang, Compilation *compilation) {
    const Input *input = compilation->input;
    WordList words = {0};
    if (!expand_response_files(clang->arena, input, &words, compilation->diag))
        return false;
    if (!command_read(clang->arena, &words, input->path, &clang->command))
        return diag_no_memory(compilation->diag);
    if (input->isa)
        return true;
    compilation->language = clang->command.language;
    if (clang->command.is_msvc || !compilation->language)
        return diag_error(compilation->diag, &(Source){.path = input->name}, NULL,
                          "its command is not one for C or C++ with the options of gcc or clang");
    return true;
}

bool compile_with_clang(const Compilation *given, Str *mir) {
    Compilation compilation = *given;
    Clang clang = {.compilation = &compilation, .arena = compilation.arena};
    if ((compilation.input->directory && !read_command(&clang, &compilation)) ||
        !choose_target(&clang))
        return false;
    WordList words;
    ToolResult result;
    do {
        words = make_arguments(&clang);
        if (!run_compiler(&compilation, "clang", words, &result))
            return false;
    } while (!result.succeeded && refuse_rejected_flags(&clang, result.errors));
    warn_of_refused_flags(&clang);
    if (result.succeeded)
        warn_of_level_zero(&clang, &words);
    *mir = result.output;
    return pass_on_messages(&compilation, "clang", &result,
                            advice_on_headers(&clang, result.errors));
}

/* The preprocessor alone */

/* The text comes on standard input. If there is a file of its name, clang is told to take the one
 * for the other, so that it looks for headers beside it, and not in our working folder. */
static WordList make_preprocessor_arguments(const Clang *clang, const char *errors_flag) {
    const Compilation *compilation = clang->compilation;
    WordList words = {0};
    const char *const first[] = {
        "-E", "-dD", "-w", "-fno-crash-diagnostics", "-fno-color-diagnostics", errors_flag};
    for (size_t i = 0; i < COUNT_OF(first); i++)
        (void)VEC_PUSH(clang->arena, &words, first[i]);
    add_word(clang->arena, &words, "-x%s", compilation->language);
    add_include_folders(clang, &words);
    if (compilation->input->directory)
        add_project_flags(clang, &words);
    add_machine(clang, &words);
    add_words(clang->arena, &words, &compilation->options->flags);
    if (!compilation->is_piped)
        add_for_frontend(clang, &words, "-remap-file",
                         arena_printf(clang->arena, "%s;/dev/stdin", compilation->input->path));
    add_input_file(compilation, &words);
    (void)VEC_PUSH(clang->arena, &words, NULL);
    return words;
}

bool preprocess_with_clang(const Compilation *given, const char *errors_flag, size_t seconds,
                           ToolResult *result) {
    Compilation compilation = *given;
    const char *path = compilation.input->path;
    compilation.is_piped = !can_be_read_again(path) || strchr(path, ';') || strchr("-@", *path);
    Clang clang = {.compilation = &compilation, .arena = compilation.arena};
    if ((compilation.input->directory && !read_command(&clang, &compilation)) ||
        !choose_target(&clang))
        return false;
    do {
        WordList words = make_preprocessor_arguments(&clang, errors_flag);
        if (clang.arena->failed)
            return diag_no_memory(compilation.diag);
        if (!tool_try(clang.arena, "clang", words.items, compilation.bytes, seconds, result,
                      compilation.diag))
            return false;
    } while (!result->succeeded && refuse_rejected_flags(&clang, result->errors));
    return true;
}
