#include "cli/cli.h"

static const char usage[] =
    "usage: bbsched [options] FILE...  (MIR, assembly, binary, ILOC, C, C++, IR, -)\n";

static void print_targets(void) {
    for (size_t i = 0; bbsched_target(i); i++)
        printf("%s%s", !i ? "" : bbsched_target(i + 1) ? ", " : " or ", bbsched_target(i));
}

void print_help(void) {
    fputs(usage, stdout);
    fputs("Schedules basic blocks as LLVM's MachineScheduler does, and shows why.\n"
          "\n"
          "  -run-pass=PASS   sched (the default), postmisched, pipeliner or simulate\n"
          "  -mcpu=CPU        one CPU; or a,b,c or all to compare them; or help for a list\n"
          "  -mtriple=TARGET  ",
          stdout);
    print_targets();
    fputs(", if not the file's\n"
          "  -model=FILE      a CPU model of your own, in YAML or TableGen\n"
          "  -set=KEY=VALUE   change one figure of the model, and see what it does\n"
          "  -sweep=KEY=A,B   the same with each value in turn\n"
          "  -misched=NAME    converge (LLVM's), source, critical-path, ilpmax, ilpmin,\n"
          "                   shuffle, optimal; or a,b,c to compare them\n"
          "  -explain         why each pick was made and each cycle stalled\n"
          "  -format=FORMAT   text, json, csv, dot or html\n"
          "  -function=NAME   report only on this function; -block=N, on this block\n"
          "  -check=FILE      judge a schedule of the input that someone else made\n"
          "  -o FILE          write the scheduled program\n"
          "  -help-all        list every option\n"
          "\n"
          "Examples:\n"
          "  bbsched -mcpu=cortex-a55 -Iinclude dot.c    compile it, and schedule it\n"
          "  bbsched -dump-reserved-cycles dot.c         each pick, and the units it books\n"
          "  bbsched -misched=optimal dot.c              what the heuristic leaves behind\n"
          "  bbsched -mcpu=all -run-pass=simulate dot.s  which CPU runs it best\n"
          "  bbsched -format=html dot.c > dot.html       a page to step through\n",
          stdout);
}

static void print_option(const BbschedOption *option) {
    enum {
        HELP_COLUMN = 28
    };
    if (option->section)
        printf("\n%s:\n", option->section);
    int width = printf("  -%s", option->name);
    if (option->value)
        width += printf(option->needs_value ? "=%s" : "[=%s]", option->value);
    if (width + 2 > HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

void print_all_options(void) {
    static const BbschedOption own[] = {
        {.name = "o FILE", .help = "write the scheduled program; - is stdout", .section = "Other"},
        {.name = "help", .help = "the main options, with examples"},
        {.name = "help-all", .help = "this list"},
        {.name = "version", .help = "the version, and that of LLVM's models"},
    };
    fputs(usage, stdout);
    fputs("Options take one dash or two. Switches take =true or =false.\n", stdout);
    for (size_t i = 0; bbsched_option(i); i++)
        print_option(bbsched_option(i));
    for (size_t i = 0; i < sizeof own / sizeof own[0]; i++)
        print_option(&own[i]);
}

void print_version(void) {
    puts("bbsched " BBSCHED_VERSION ", with the CPU models of LLVM " BBSCHED_LLVM_VERSION);
}
