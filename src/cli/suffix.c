/* cli/suffix.c: refusing an output whose name promises what -o does not write.
 *
 * A compiler's -o names the next stage, but ours writes the language that it read. So
 * `bbsched f.mir -o f.s` would put MIR where a build expects assembly, and `-o f.c` would replace
 * the source. A name with no suffix, or with one that is not listed here, promises nothing. */
#include "cli/cli.h"

#include <string.h>
#include <strings.h>

enum {
    MOST_SUFFIXES = 12
};

typedef struct {
    const char *suffixes[MOST_SUFFIXES]; /* in any letter case */
    const char *content;
    BbschedLanguage language;
    const char *advice_on_mir, *advice_on_assembly; /* NULL if there is only the name to change */
} FileKind;

#define SCHEDULE_ASSEMBLY "schedule the output of clang -S in place of MIR"
#define REDIRECT "a report goes to standard output, so use -format and >"

static const FileKind kinds[] = {
    {{".mir"},
     "MIR",
     BBSCHED_MIR,
     .advice_on_assembly =
         "for MIR, schedule the output of clang -S -mllvm -stop-before=machine-scheduler"},
    {{".s", ".sx", ".asm"},
     "assembly",
     BBSCHED_ASSEMBLY,
     .advice_on_mir = "for assembly, " SCHEDULE_ASSEMBLY},
    {{".o", ".obj", ".ko", ".a", ".lib", ".so", ".dylib", ".dll", ".exe", ".elf", ".bin"},
     "machine code",
     .advice_on_mir = "for machine code, " SCHEDULE_ASSEMBLY ", and assemble that",
     .advice_on_assembly = "for machine code, give that file to clang or gcc"},
    {{".ll", ".bc"}, .content = "LLVM IR"},
    {{".c", ".h", ".cc", ".cpp", ".cxx", ".c++", ".hh", ".hpp"}, .content = "C or C++"},
    {{".td", ".yaml", ".yml"}, .content = "a model"},
    {{".json", ".csv", ".dot", ".html", ".htm"},
     "a report",
     .advice_on_mir = REDIRECT,
     .advice_on_assembly = REDIRECT},
};

static const FileKind *kind_by_suffix(const char *name) {
    const char *suffix = strrchr(name, '.');
    for (size_t k = 0; suffix && k < sizeof kinds / sizeof *kinds; k++)
        for (size_t i = 0; i < MOST_SUFFIXES && kinds[k].suffixes[i]; i++)
            if (strcasecmp(suffix, kinds[k].suffixes[i]) == 0)
                return &kinds[k];
    return NULL;
}

ExitStatus suffix_check(const char *name, BbschedLanguage language) {
    const FileKind *promised = kind_by_suffix(name);
    if (!promised || promised->language == language)
        return EXIT_DONE;
    bool is_mir = language == BBSCHED_MIR;
    const char *advice = is_mir ? promised->advice_on_mir : promised->advice_on_assembly;
    return complain(
        EXIT_USAGE,
        "the input is %s, and so is what -o writes, but '%s' promises %s; name it %s%s%s",
        is_mir ? "MIR" : "assembly", name, promised->content, is_mir ? "FILE.mir" : "FILE.s",
        advice ? "; " : "", advice ? advice : "");
}
