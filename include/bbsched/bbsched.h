/* bbsched.h: scheduling basic blocks as LLVM's MachineScheduler does.
 *
 *     Bbsched *session = bbsched_new();
 *     bbsched_set(session, "mcpu", "cortex-a53");       the command line's options, by name
 *     bbsched_read_file(session, "kernel.mir");         or bbsched_add_instruction
 *     bbsched_run(session, BBSCHED_FOR_REPORT);
 *     bbsched_result(session, 0, &result);              or bbsched_report, or bbsched_write
 *     bbsched_free(session);
 *
 * A session owns all its memory, and copies the strings that it is given. It belongs to one thread
 * at a time; sessions share nothing, so each thread may have its own. The library never exits, and
 * prints only to a FILE that it is handed.
 *
 * A pointer may be NULL only where a comment says so. Otherwise the call returns BBSCHED_BAD_USAGE;
 * if it has no status, it does nothing and returns false or 0. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BBSCHED_VERSION "0.1.0"
#define BBSCHED_LLVM_VERSION "22.1.8" /* the release that the built-in models come from */

/* Sessions and errors ---------------------------------------------------------------------------*/

typedef struct Bbsched Bbsched;

typedef enum {
    BBSCHED_OK,
    BBSCHED_BAD_INPUT, /* a file is wrong, missing or past a limit */
    BBSCHED_BAD_USAGE, /* an option or an argument is wrong */
    BBSCHED_NO_MEMORY, /* the session is then good only for its messages and bbsched_free */
    BBSCHED_INTERNAL,  /* one of the library's own checks failed */
} BbschedStatus;

/* NULL if memory ran out. */
Bbsched *bbsched_new(void);
void bbsched_free(Bbsched *session);

typedef struct {
    bool is_error; /* else a warning */
    const char *text;
    const char *path;      /* NULL if no file is to blame */
    uint32_t line, column; /* from 1; 0 if the file as a whole is to blame */
    const char *line_text;
} BbschedMessage;

/* Each call that returns a status leaves its warnings, then its error if it failed, until the next
 * such call. False if there is no message with this index. */
bool bbsched_message(const Bbsched *session, size_t index, BbschedMessage *message);

/* Prints them as a compiler does, each with its line and a caret. */
void bbsched_print_messages(const Bbsched *session, FILE *out);

/* Options and models ----------------------------------------------------------------------------*/

/* `name` has no dash. A NULL value turns a switch on. "model", "set" and "mattr" add to what was
 * given before; any other option replaces it. */
BbschedStatus bbsched_set(Bbsched *session, const char *name, const char *value);

typedef struct {
    const char *name;
    const char *value; /* what it takes: "N", "FILE", "text|json"; NULL for a switch */
    const char *help;
    const char *section; /* of the list of options, if this one begins it; else NULL */
    bool needs_value;
    bool asks_for_report;
} BbschedOption;

/* The options in order, then NULL. */
const BbschedOption *bbsched_option(size_t index);

/* The names of the targets that the option "mtriple" takes, then NULL. */
const char *bbsched_target(size_t index);

/* As the option "model", for a YAML model that is in memory. `name` is for messages. */
BbschedStatus bbsched_add_model(Bbsched *session, const char *name, const char *text, size_t size);

/* The program -----------------------------------------------------------------------------------*/

/* Each replaces the session's program. A name that ends in .s means assembly, and the path "-"
 * standard input. Errors in the text come from bbsched_run, which knows the instruction set. */
BbschedStatus bbsched_read_file(Bbsched *session, const char *path);
BbschedStatus bbsched_read_text(Bbsched *session, const char *name, const char *text, size_t size);

typedef enum {
    BBSCHED_DEF,
    BBSCHED_USE,
    BBSCHED_IMMEDIATE,
} BbschedOperandKind;

typedef struct {
    BbschedOperandKind kind;
    const char *name; /* of a register: "%sum" is virtual, "$x0" physical */
    int64_t value;    /* of an immediate */
} BbschedOperand;

/* Appends an instruction to a program of one block, which the first call after bbsched_new or
 * bbsched_run begins. Operands come in the opcode's order, defs first; with none, `operands` may
 * be NULL. */
BbschedStatus bbsched_add_instruction(Bbsched *session, const char *opcode,
                                      const BbschedOperand *operands, size_t operand_count);

/* Running ---------------------------------------------------------------------------------------*/

/* What a run is for; the two may be joined with `|`. It does no work that they do not need. */
enum {
    BBSCHED_FOR_REPORT = 1 << 0, /* bbsched_result and bbsched_report */
    BBSCHED_FOR_OUTPUT = 1 << 1, /* bbsched_write */
};

/* Reads the program, and schedules it or simulates it, as the options say. What it finds lasts
 * until the next run or the next program, and a change of options has no effect on it. */
BbschedStatus bbsched_run(Bbsched *session, unsigned purposes);

/* One region on one CPU with one strategy. A node is an instruction, numbered from 0 in its region.
 */
typedef struct {
    uint32_t region;      /* counted from 0 through the file */
    const char *function; /* in assembly, the region's name or label */
    uint32_t block;
    const char *cpu, *strategy;
    bool is_supported; /* if not, the CPU lacks an instruction, and the figures mean nothing */
    uint32_t node_count;
    const uint32_t *order, *issue; /* nodes, and the cycle of each; NULL after "simulate" */
    uint32_t cycles, input_cycles, lower_bound;
    uint64_t simulated_cycles; /* of all iterations; 0 unless the run simulated the region */
    const char *assumption;    /* what the figures rest on that the model does not know, or NULL */
    /* Of all the blocks that the run reports on: the instructions, and those that are in no region.
     */
    uint32_t total_instructions, held_instructions;
} BbschedResult;

size_t bbsched_result_count(const Bbsched *session);
BbschedStatus bbsched_result(Bbsched *session, size_t index, BbschedResult *result);

/* The report that the options ask for, and the program in its new order. A write that fails shows
 * in ferror(out), which is for the caller to check. */
BbschedStatus bbsched_report(Bbsched *session, FILE *out);
BbschedStatus bbsched_write(Bbsched *session, FILE *out);

typedef enum {
    BBSCHED_NO_LANGUAGE, /* no run has read a program */
    BBSCHED_MIR,
    BBSCHED_ASSEMBLY,
} BbschedLanguage;

/* What the last run found the program to be, which is what bbsched_write writes. */
BbschedLanguage bbsched_language(const Bbsched *session);

/* Fails if the suffix of a file's name promises something else, as "out.s" does for MIR. */
BbschedStatus bbsched_check_output_name(Bbsched *session, const char *name);

/* Watching --------------------------------------------------------------------------------------*/

typedef enum {
    BBSCHED_EVENT_WAIT,  /* `node` cannot issue in `cycle`, because of `reason` */
    BBSCHED_EVENT_PICK,  /* `node` goes next, and `reason` names the rule that chose it */
    BBSCHED_EVENT_ISSUE, /* `node` issues in `cycle` */
} BbschedEventKind;

typedef struct {
    BbschedEventKind kind;
    uint32_t region;
    const char *cpu, *strategy;
    bool from_bottom; /* the end being filled; cycles count away from it */
    uint32_t node, cycle;
    const char *reason;
} BbschedEvent;

/* Both are called only on the thread that calls bbsched_run. A NULL function takes the old one
 * away, and a context may be anything. A run that begins with no function for events sends none.
 *
 * A callback, a strategy's priority included, may call these two, and so remove or replace itself.
 * Any call on its own session that returns a status is refused with BBSCHED_BAD_USAGE, and the run
 * goes on. bbsched_free frees nothing there, and makes the run or report fail with that status. */
void bbsched_on_event(Bbsched *session, void (*notify)(void *context, const BbschedEvent *event),
                      void *context);
void bbsched_on_progress(Bbsched *session, void (*notify)(void *context, size_t done, size_t total),
                         void *context);

/* Strategies of your own ------------------------------------------------------------------------*/

typedef struct BbschedDag BbschedDag;

typedef struct {
    const char *opcode;
    uint32_t latency, micro_ops;
    uint32_t depth, height; /* the longest sums of latencies from above and to below */
    uint32_t pred_count, succ_count;
} BbschedNode;

typedef struct {
    uint32_t node; /* the other end; the DAG's size stands for whatever follows the region */
    uint32_t latency;
    const char *kind; /* "data", "anti", "memory", ... */
    bool is_hint;     /* LLVM would like this order, but correctness does not need it */
} BbschedEdge;

/* A node or an edge that does not exist is all zeros, with "" as its opcode or kind. */
uint32_t bbsched_dag_size(const BbschedDag *dag);
BbschedNode bbsched_dag_node(const BbschedDag *dag, uint32_t node);
BbschedEdge bbsched_dag_pred(const BbschedDag *dag, uint32_t node, uint32_t index);
BbschedEdge bbsched_dag_succ(const BbschedDag *dag, uint32_t node, uint32_t index);

/* A list scheduler that, of the nodes that could issue in `cycle`, takes the one of the highest
 * priority, and on a tie keeps the input order. Whatever it answers, the schedule is legal. */
typedef struct {
    const char *name;
    bool from_bottom;
    /* Must depend on its arguments alone: a run with several CPUs calls it from several threads,
     * and a report may ask again. */
    int64_t (*priority)(void *context, const BbschedDag *dag, uint32_t node, uint32_t cycle);
    void *context;
} BbschedStrategy;

/* Makes its name a choice of the option "misched". */
BbschedStatus bbsched_add_strategy(Bbsched *session, const BbschedStrategy *strategy);

#ifdef __cplusplus
}
#endif
