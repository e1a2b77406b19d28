/* run/input/flags.c: what is taken from a project's compile command.
 *
 *     ccache aarch64-linux-gnu-gcc -Iinc -O3 -MD -MF a.d -flto -o a.o -c a.c
 *            the target            kept  level   the rest is dropped
 * The command is never run. A flag reaches clang only if the table says so, which is how nothing in
 * the project gets written, and no program or plugin that the command names gets run. */
#include "run/input/parts.h"

#include "base/scan.h"
#include "program/isa/targets.h"
#include "targets/compilers.h"

/* The first row that has a flag decides, and a flag that none has is refused. The lists are for
 * starts_with_any. */
static const struct {
    FlagKind kind;
    bool takes_next;
    const char *flags;
} rows[] = {
    {FLAG_KEPT, true,
     "-I$|-D$|-U$|-F$|-isystem$|-iquote$|-idirafter$|-imacros$|-iprefix$|-iwithprefix$|"
     "-iwithprefixbefore$|-iframework$|-cxx-isystem$|-stdlib++-isystem$|--std$|"
     "--include-directory$|--define-macro$|--undefine-macro$|"},
    {FLAG_MACHINE, true, "--sysroot$|-isysroot$|-arch$|"},
    {FLAG_INCLUDE, true, "-include$|--include$|"},
    {FLAG_LANGUAGE, true, "-x$|"},
    {FLAG_TARGET, true, "-target$|"},
    {FLAG_DROPPED, true,
     "-o$|--output$|-MF$|-MT$|-MQ$|-MJ$|-Xlinker$|-Xassembler$|-L$|-l$|-z$|-u$|-T$|-framework$|"
     "-dumpdir$|-dumpbase$|-dumpbase-ext$|-aux-info$|--serialize-diagnostics$|"
     "-serialize-diagnostics$|-dependency-file$|-dependency-dot$|-index-store-path$|"
     "-index-unit-output-path$|-gen-cdb-fragment-path$|-module-dependency-dir$|"
     "-fdebug-compilation-dir$|"},
    {FLAG_REFUSED, true,
     "-mllvm$|-mmlir$|-X|--param$|--config$|-B$|-specs$|-wrapper$|-include-pch$|-meabi$|"
     "-mthread-model$|-ftrapv-handler$|-filelist$|-fmodules-user-build-path$|"},

    /* Outputs, reports, debug information, and steps after the compiler. */
    {FLAG_DROPPED, false,
     "-c$|-S$|-E$|-M|-o|--output=|-g|-pipe$|-v$|-H$|-l|-L|-s$|-shared|-static|-rdynamic$|-pie$|"
     "-no-pie$|-nostdlib$|-nostartfiles$|-nodefaultlibs$|-Wl,|-Wa,|-Werror|-pedantic-errors$|"
     "-Winvalid-pch$|-Q|-R|-save-temps|--save-temps|-save-stats|--save-stats|--coverage$|"
     "-coverage$|-emit-llvm$|-no-canonical-prefixes$|--driver-mode=|--$|"},
    {FLAG_DROPPED, false,
     "-flto|-fno-lto$|-fthinlto|-fthin-link|-ffat-lto|-fno-fat-lto|-fsplit-lto|-funified-lto$|"
     "-fwhole-program|-fvirtual-function-elimination$|-fuse-l|-fembed-bitcode|-ftest-coverage$|"
     "-fprofile-arcs$|-fprofile-abs-path$|-fcoverage-|-ftime-|-fstack-usage$|-fcallgraph-info|"
     "-fsave-optimization-record|-foptimization-record|-fproc-stat-report|-fopt-info|-fdump-|"
     "-fcodegen-data-generate|-fcrash-diagnostics|-fsyntax-only$|-fdriver-only$|-fdeps-|"
     "-fmodule-mapper=|-fmodule-output|-fmodules-ts$|-fpch-|-fdiagnostics-|-fno-diagnostics-|"
     "-fcolor-diagnostics$|-fansi-escape-codes$|-fmessage-length=|-fno-show-|-fvar-tracking|"
     "-fno-var-tracking|-fintegrated-|-fno-integrated-|-fno-temp-file$|"},
    /* Plugins, a cache of modules, and the programs of other devices. */
    {FLAG_REFUSED, false,
     "-fplugin|-fpass-plugin|-fmodules|-fimplicit-modules$|-fcxx-modules$|-fmodule-header|"
     "-fopenmp-target|-foffload|-fsycl|-fcuda|-fhip|-fgpu|-fclangir$|-fsanitize=cfi|-mllvm|"
     "-mmlir|-module|-multi|-Wp,|-ObjC|"},

    {FLAG_LEVEL, false, "-O|"},
    {FLAG_LANGUAGE, false, "-x|"},
    {FLAG_TARGET, false, "--target=|"},
    {FLAG_CPU, false, "-mcpu=|-mtune=|"},
    {FLAG_MACHINE, false,
     "-m|-ffixed-|-fcf-protection|--sysroot=|-isysroot|--gcc-toolchain=|--gcc-install-dir=|"},
    {FLAG_KEPT, false,
     "-I|-D|-U|-F|-f|-W|-w$|-isystem|-iquote|-idirafter|-imacros|-std=|--std=|-stdlib=|-ansi$|"
     "-pedantic$|-pthread$|-nostdinc|-nostdlibinc$|-nobuiltininc$|-undef$|-trigraphs$|-pg$|"
     "--embed-dir=|--include-directory=|--define-macro=|--undefine-macro=|"},
};

/* The compiler */

/* From /opt/bin/aarch64-linux-gnu-g++-12.exe, `kind` is g++ and `prefix` what comes before it. */
typedef struct {
    Str prefix, kind;
} CompilerName;

static Str without_ending(Str name, const char *ending) {
    size_t size = strlen(ending);
    bool has_it = name.size > size && str_is((Str){str_end(name) - size, size}, ending);
    return (Str){name.text, name.size - (has_it ? size : 0)};
}

static CompilerName take_name_apart(const char *path) {
    Str name = str_of(path);
    for (const char *at = path; *at; at++)
        name = *at == '/' || *at == '\\' ? str_of(at + 1) : name;
    name = without_ending(without_ending(name, ".exe"), "-posix");
    while (name.size && strchr("0123456789.-", name.text[name.size - 1]))
        name.size--;
    const char *dash = str_find_last(name, '-');
    return dash ? (CompilerName){str_between(name.text, dash), str_between(dash + 1, str_end(name))}
                : (CompilerName){.kind = name};
}

/* Launchers such as ccache and env come first. If no name is known, the first word is taken. */
static uint32_t find_compiler(const WordList *words) {
    for (uint32_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (starts_with_any(str_of(word), "-I|-D|-O|-W|-f|-c$|-o$|-std=|"))
            break;
        if (*word != '-' && !strchr(word, '=') &&
            starts_with_any(take_name_apart(word).kind, "gcc$|g++$|cc$|c++$|clang$|clang++$|cl$|"))
            return i;
    }
    return 0;
}

/* A prefix of one word, as in musl-gcc, is seldom a target. */
static const char *triple_in_name(Arena *arena, Str prefix) {
    bool is_triple = str_find(prefix, "-") || str_is(prefix, "avr") || isa_for_triple(prefix);
    return is_triple ? arena_copy(arena, prefix.text, prefix.size) : NULL;
}

/* The flags */

static Flag read_flag(const WordList *words, uint32_t *next) {
    Flag flag = {FLAG_REFUSED, words->items[(*next)++], NULL};
    if (flag.word[0] != '-' || !flag.word[1])
        return (Flag){.kind = FLAG_DROPPED}; /* a file */
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (!starts_with_any(str_of(flag.word), rows[i].flags))
            continue;
        if (rows[i].takes_next && *next == words->count)
            return flag;
        flag.kind = rows[i].kind;
        flag.value = rows[i].takes_next ? words->items[(*next)++] : NULL;
        break;
    }
    /* Should clang part the words otherwise than this table, such a value would become a flag. */
    if (flag.kind != FLAG_DROPPED && flag.value && *flag.value == '-')
        flag.kind = FLAG_REFUSED;
    return flag;
}

static bool is_for_frontend(const WordList *words, uint32_t at, const char *flag) {
    return at + 3 < words->count && strcmp(words->items[at], "-Xclang") == 0 &&
           strcmp(words->items[at + 1], flag) == 0 && strcmp(words->items[at + 2], "-Xclang") == 0;
}

/* Some flags come wrapped. CMake names a precompiled header, and then the header that it was made
 * of, each through -Xclang. Distributions define _FORTIFY_SOURCE through -Wp. */
static Flag read_wrapped_flag(const WordList *words, uint32_t *next) {
    bool is_header = is_for_frontend(words, *next, "-include");
    if (is_header || is_for_frontend(words, *next, "-include-pch")) {
        *next += 4;
        return (Flag){is_header ? FLAG_INCLUDE : FLAG_DROPPED, "-include", words->items[*next - 1]};
    }
    Flag flag = read_flag(words, next);
    Str word = str_of(flag.word);
    if (starts_with_any(word, "-Wp,-M|"))
        flag.kind = FLAG_DROPPED;
    if (starts_with_any(word, "-Wp,-D|-Wp,-U|") && word.size > strlen("-Wp,-D") &&
        !strchr(word.text + strlen("-Wp,"), ','))
        flag = (Flag){FLAG_KEPT, word.text + strlen("-Wp,"), NULL};
    if (flag.kind == FLAG_REFUSED && !flag.value && starts_with_any(word, "-include|--include=|"))
        flag = (Flag){FLAG_INCLUDE, "-include",
                      word.text + strlen(word.text[1] == '-' ? "--include=" : "-include")};
    return flag;
}

static const char *find_language(const char *stated, const char *path, CompilerName compiler) {
    if (stated && strcmp(stated, "none") != 0)
        return starts_with_any(str_of(stated), "c$|c++$|cpp-output$|c++-cpp-output$|") ? stated
                                                                                       : NULL;
    Str suffix = str_of(strrchr(path, '.'));
    const char *language = str_is(suffix, ".i") ? "cpp-output" : language_by_suffix(path);
    if (!language || strcmp(language, "ir") == 0 || starts_with_any(suffix, ".h|.H$|"))
        return NULL;
    return strcmp(language, "c") == 0 && str_find(compiler.kind, "++") ? "c++" : language;
}

static bool is_assembly(const char *stated, const char *path) {
    if (stated && strcmp(stated, "none") != 0)
        return str_starts(str_of(stated), "assembler");
    return starts_with_any(str_of(strrchr(path, '.')), ".S$|.s$|.sx$|");
}

/* As && does in a shell. */
static bool ends_command(const char *word) {
    return *word && !word[strspn(word, "&|;")];
}

bool command_read(Arena *arena, const WordList *words, const char *path, Command *command) {
    uint32_t next = find_compiler(words);
    CompilerName compiler = take_name_apart(words->count ? words->items[next++] : "");
    *command = (Command){.triple = triple_in_name(arena, compiler.prefix),
                         .is_msvc = str_is(compiler.kind, "cl")};
    const char *language = NULL;
    while (next < words->count && !command->is_msvc && !ends_command(words->items[next])) {
        Flag flag = read_wrapped_flag(words, &next);
        if (flag.kind == FLAG_LEVEL)
            command->level = flag.word;
        else if (flag.kind == FLAG_LANGUAGE)
            language = flag.value ? flag.value : flag.word + strlen("-x");
        else if (flag.kind == FLAG_TARGET)
            command->triple = flag.value ? flag.value : flag.word + strlen("--target=");
        else if (flag.kind != FLAG_DROPPED)
            (void)VEC_PUSH(arena, &command->flags, flag);
    }
    for (uint32_t i = 0; i < command->flags.count; i++)
        command->triple = triple_after_flag(arena, command->triple, command->flags.items[i].word);
    command->language = find_language(language, path, compiler);
    command->is_assembly = !command->is_msvc && is_assembly(language, path);
    return !arena->failed;
}
