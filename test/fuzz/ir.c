/* fuzz/ir.c: the text is LLVM IR. It is embedded in MIR in which each function loads and stores
 * through the pointers that its IR mentions, so that alias analysis is asked about every pair. */
#include "trial.h"

#include "base/scan.h"

#include <stdlib.h>

enum {
    MAX_ACCESSES = 12 /* in one function */
};

static const char name_characters[] = "abcdefghijklmnopqrstuvwxyz0123456789._";
static const char *const sizes[] = {"(s32)", "(s8)", "(s128)", "unknown-size",
                                    "(<vscale x 1 x s128>)"};
static const char *const jobs[] = {"", "run-pass=postmisched", "explain", "misched-print-dags"};

/* From the last pointer backwards, since those are derived in the most steps. */
static void print_accesses(FILE *out, const char *start, const char *end) {
    for (unsigned count = 0; end > start && count < MAX_ACCESSES; end--) {
        const char *at = end - 1;
        if (!accept(&at, "ptr ") || (*at != '%' && *at != '@'))
            continue;
        int length = (int)strspn(at + 1, name_characters);
        bool loads = count % 3 == 2;
        if (!length)
            continue;
        fprintf(out, "    %s $x%u, 0 :: (%s %s %s %s%.*s)\n",
                loads ? "$w20 = LDRWui" : "STRWui $wzr,", count, loads ? "load" : "store",
                sizes[count / 2 % COUNT_OF(sizes)], loads ? "from" : "into",
                *at == '%' ? "%ir." : "@", length, at + 1);
        count++;
    }
}

static void print_mir(FILE *out, const char *ir) {
    fputs("--- |\n", out);
    for (const char *line = ir; *line;) {
        size_t size = strcspn(line, "\n");
        fprintf(out, "  %.*s\n", (int)size, line);
        line += size + (line[size] != '\0');
    }
    for (const char *at = ir; (at = strstr(at, "define ")) && (at = strchr(at, '@'));) {
        fprintf(out, "...\n---\nname: '%.*s'\nbody: |\n  bb.0:\n",
                (int)strspn(at + 1, name_characters), at + 1);
        const char *end = strstr(at, "define ");
        print_accesses(out, at, end ? end : at + strlen(at));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Trial trial = trial_open(data, size);
    trial_set(&trial, "enable-aa-sched-mi", NULL);
    trial_choose(&trial, jobs, COUNT_OF(jobs));
    char *ir = strndup(trial.texts.text, trial.texts.size), *mir = NULL;
    FILE *out = open_memstream(&mir, &size);
    if (!ir || !out)
        abort();
    print_mir(out, ir);
    if (fclose(out) != 0)
        abort();
    trial_finish(&trial, "in.mir", (Str){mir, size});
    free(mir);
    free(ir);
    return 0;
}
