/* bbsched.h: scheduling basic blocks as LLVM's MachineScheduler does.
 *
 *     Bbsched *session = bbsched_new();
 *     bbsched_set(session, "mcpu", "cortex-a53");       the command line's options, by name
 *     bbsched_read_file(session, "kernel.mir");         or bbsched_add_instruction
 *     bbsched_run(session, BBSCHED_FOR_REPORT);
 *     bbsched_result(session, 0, &result);              or bbsched_report, or bbsched_write
 *     bbsched_free(session);
 *
 * That is the simple way in. The last three sections of this file give handles to models, programs
 * and results, which threads can share, verdicts on answers, and the details of a schedule as data.
 *
 * A session copies the strings that it is given. It belongs to one thread at a time, and each
 * thread may have its own. The library never exits, and prints only to a FILE that it is handed.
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

/* `name` has no dash. A NULL value turns a switch on. "model", "set", "mattr" and "check" add to
 * what was given before; any other option replaces it. */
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
 * standard input. Errors in the text come from bbsched_run, which knows the instruction set.
 * C, C++ and LLVM IR are compiled by each run, for its options, from the file as it is then. */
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
 * until the next run or the next program, and a change of options has no effect on it. A model is
 * loaded by the first run that needs it, and serves the later ones. */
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
    uint32_t unrenamed_cycles; /* with "rename-registers", the strategy's length without; else 0 */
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
    BBSCHED_ILOC,
    BBSCHED_DISASSEMBLY, /* a listing, an object or a program: for reports, and never written */
} BbschedLanguage;

/* What the last run found the program to be, which is what bbsched_write writes. */
BbschedLanguage bbsched_language(const Bbsched *session);

/* Fails if the suffix of a file's name promises something else, as "out.s" does for MIR. */
BbschedStatus bbsched_check_output_name(Bbsched *session, const char *name);

/* Runs each of these files, on all cores, and prints one report on them all. A file may be in any
 * language, or be a project. The session's own program and results stay as they are.
 *
 * A file that is wrong is left out, and its error is among the messages. The rest are still
 * reported on, and the status is then BBSCHED_BAD_INPUT. Progress counts files; there are no
 * events.
 */
BbschedStatus bbsched_report_files(Bbsched *session, const char *const *paths, size_t count,
                                   FILE *out);

/* Whether the path is that of a compile_commands.json, or of a folder that holds one. */
bool bbsched_is_project(const char *path);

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
    const char *kind;  /* "data", "anti", "memory", ... */
    bool is_hint;      /* LLVM would like this order, but correctness does not need it */
    const char *reg;   /* of a data, anti or output edge: "%sum", "$X0"; else "" */
    uint32_t distance; /* in iterations of a loop; 0 but in a BbschedCarriedEdge */
} BbschedEdge;

/* A node or an edge that does not exist is all zeros, with "" for its strings. */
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

/* Models, programs and results as objects -------------------------------------------------------*/

/* These never change once they are made, so any number of sessions and threads may use one at the
 * same time. Each keeps alive what it was made from: free them, and their sessions, in any order.
 * A call that makes one leaves NULL in its last argument if it fails, and freeing NULL is harmless.
 * The session of a call lends it options, callbacks and strategies, and gets its messages. */
typedef struct BbschedModel BbschedModel;
typedef struct BbschedProgram BbschedProgram;
typedef struct BbschedResults BbschedResults;

/* The one CPU or model file that the options "mtriple", "mcpu" and "model" name, with "mattr" and
 * "set" applied. If they name none, it stands for the CPU that each function asks for. */
BbschedStatus bbsched_model_load(Bbsched *session, BbschedModel **model);
void bbsched_model_free(BbschedModel *model);

/* As bbsched_read_file and bbsched_read_text, but the text is parsed at once, with the model's
 * instruction set. Source code is compiled at once, for the model's CPU. */
BbschedStatus bbsched_program_read_file(Bbsched *session, const BbschedModel *model,
                                        const char *path, BbschedProgram **program);
BbschedStatus bbsched_program_read_text(Bbsched *session, const BbschedModel *model,
                                        const char *name, const char *text, size_t size,
                                        BbschedProgram **program);
void bbsched_program_free(BbschedProgram *program);

/* As bbsched_run, with this model and this program in place of the session's own. The model need
 * not be the one that the program was read with. */
BbschedStatus bbsched_run_with(Bbsched *session, const BbschedModel *model,
                               const BbschedProgram *program, unsigned purposes,
                               BbschedResults **results);
void bbsched_results_free(BbschedResults *results);

/* Those of the last bbsched_run, or NULL. The session frees them at its next run or program. */
const BbschedResults *bbsched_last_results(const Bbsched *session);

/* As bbsched_result_count, bbsched_result, bbsched_report and bbsched_write. The second is false if
 * there is no result with this index. A report follows the options that its run began with. */
size_t bbsched_results_count(const BbschedResults *results);
bool bbsched_results_get(const BbschedResults *results, size_t index, BbschedResult *result);
BbschedStatus bbsched_results_report(Bbsched *session, const BbschedResults *results, FILE *out);
BbschedStatus bbsched_results_write(Bbsched *session, const BbschedResults *results, FILE *out);

/* Loops -----------------------------------------------------------------------------------------*/

/* An innermost loop of assembly, after "run-pass" = "pipeliner" or "rename-registers". A pipelined
 * kernel is in no BbschedResult; those are of the other regions of the new code. */
typedef struct {
    const char *function, *name; /* either may be ""; the second is its label */
    const char *verdict;         /* "pipelined", or why not: "at_bound", "several_blocks", ... */
    uint32_t input_size, size;   /* in instructions; the second with prologue and epilogues */
    uint32_t stages, copies;
    bool is_paired; /* a pass of the kernel holds two iterations */

    /* The rest is in cycles an iteration, and all zeros if the loop was not tried. */
    double input_interval, interval; /* by the simulator */
    double resource_bound, recurrence_bound;
    bool is_optimal; /* the interval is proved the least */
} BbschedLoop;

/* In file order. False if there is no loop with this index. Its strings last as long as the
 * results.
 */
bool bbsched_results_loop(const BbschedResults *results, size_t index, BbschedLoop *loop);

/* Judging answers -------------------------------------------------------------------------------*/

/* An answer is someone's schedule of the program. While a session has answers, a run with
 * BBSCHED_FOR_REPORT judges them, and its report gives their verdicts. A wrong answer is no failure
 * of the run. This is as the option "check", for an answer in memory; `name` is for its verdict. */
BbschedStatus bbsched_add_answer(Bbsched *session, const char *name, const char *text, size_t size);
BbschedStatus bbsched_clear_answers(Bbsched *session);

typedef struct {
    const char *name;
    bool is_right;
    bool is_unread;         /* its file cannot be opened */
    BbschedMessage offence; /* the first, unless it is right; else all zeros */

    /* The rest is of a right answer. Cycles are sums over the regions that the run reports on. If
     * the answer renames registers, so do the list scheduler and the optimum, where they can. */
    bool is_renamed;
    uint64_t cycles, input_cycles, list_cycles;
    uint64_t best_cycles,
        lower_bound; /* the optimum is between these, and proved if they are equal */
    uint32_t registers_needed, register_limit; /* both 0 unless it needs more than the model has */
} BbschedVerdict;

/* In the order in which the answers were given. False if there is no verdict with this index. Its
 * strings last as long as the results. */
bool bbsched_results_verdict(const BbschedResults *results, size_t index, BbschedVerdict *verdict);

/* The details of one schedule -------------------------------------------------------------------*/

/* In a loop, `edge.node` of a later iteration reads what `from` wrote. */
typedef struct {
    uint32_t from;
    BbschedEdge edge;
} BbschedCarriedEdge;

typedef struct {
    const char *name;
    uint32_t units;
    bool is_group; /* of other resources; a node that uses one of those uses the group too */
} BbschedResource;

/* `node` holds one unit of `resource` from cycle `begin` up to, not including, `end`. */
typedef struct {
    uint32_t node, resource;
    uint32_t begin, end;
} BbschedUse;

#define BBSCHED_NO_LIMIT UINT32_MAX

/* The most registers of one pressure set that are live at once. */
typedef struct {
    const char *set;
    uint32_t limit;         /* that the set has, or BBSCHED_NO_LIMIT */
    uint32_t before, after; /* in the input order, and in the result's */
} BbschedPressure;

#define BBSCHED_NEVER_RESERVED UINT32_MAX

typedef struct {
    int64_t begin, end; /* the cycles from `begin` up to, not including, `end` */
} BbschedInterval;

/* One entry of LLVM's ReservedCycles: one unit, as one end of the schedule has booked it. */
typedef struct {
    /* From the top, the first cycle in which the unit is free again; from the bottom, the cycle of
     * its last issue. BBSCHED_NEVER_RESERVED until it is booked. */
    uint32_t cycle;
    /* A model with EnableIntervals books these instead. */
    uint32_t interval_count;
    const BbschedInterval *intervals;
} BbschedSlot;

/* One step of a list scheduler. */
typedef struct {
    uint32_t node, cycle;
    bool from_bottom;         /* the end being filled; cycles count away from it */
    const char *reason;       /* the rule that chose the node */
    const BbschedSlot *slots; /* that end's slot_count slots, once the node has issued */
} BbschedPick;

typedef struct {
    const BbschedDag *dag; /* with LLVM's hints, which a strategy of your own does not see */
    /* Those through virtual registers, in a block that is its own successor. */
    const BbschedCarriedEdge *carried;
    uint32_t carried_count;

    const BbschedResource *resources; /* number 0 is LLVM's InvalidUnit, and has no units */
    uint32_t resource_count;
    /* In the result's order, and by the cycles of BbschedResult.issue. */
    const BbschedUse *uses;
    uint32_t use_count;

    /* The register files that the region uses, and any set that overflows; the fullest first. */
    const BbschedPressure *pressure;
    uint32_t pressure_count;

    const uint32_t *reserved_cycles_index; /* by resource: the first of its slots, one a unit */
    uint32_t slot_count;
    /* "optimal" makes none, and nor does a region that is left alone. They give the strategy's own
     * order, even where the result keeps the written order of assembly. */
    const BbschedPick *picks;
    uint32_t pick_count;
} BbschedDetails;

/* Builds the DAG of one result again, and replays its strategy. A simulation has no details. */
BbschedStatus bbsched_results_details(Bbsched *session, const BbschedResults *results, size_t index,
                                      BbschedDetails **details);
void bbsched_details_free(BbschedDetails *details);

#ifdef __cplusplus
}
#endif
