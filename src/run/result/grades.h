/* run/result/grades.h: what came of -check: a grade for each answer. Nothing changes it afterwards.
 */
#pragma once

#include "run/result/result.h"

typedef enum {
    GRADE_RIGHT,
    GRADE_WRONG,
    GRADE_UNREAD, /* its file cannot be opened */
} GradeKind;

/* The cycles of a region, or their sums. */
typedef struct {
    uint64_t answer, input, list;
    uint64_t best, lower_bound; /* the optimum is between these, and proved if they are equal */
} Lengths;

typedef struct {
    uint32_t region;
    Lengths lengths;
} RegionGrade;

/* How an answer can be shorter than the optimum. */
typedef enum {
    NO_SHORTCUT,
    SHORTCUT_LATE_WRITES,
    SHORTCUT_REGISTERS,   /* it needs more than the search allows itself */
    SHORTCUT_RENAMING,    /* of a kind that bbsched does not do */
    SHORTCUT_INPUT_NAMES, /* see schedule/rename/rename.h for the edges that renaming leaves */
    SHORTCUT_DEPENDENCES, /* it does without one that the DAG has */
} Shortcut;

typedef struct {
    const LoopOutcome *loop; /* in Grades.result */
    double interval;         /* the simulator's, of the answer's kernel */
} LoopGrade;

typedef struct {
    const char *name;
    GradeKind kind;
    Diagnostic offence; /* unless it is right */

    /* The rest is of a right answer, over the regions of RunOptions.selection. */
    bool is_renamed;
    bool is_beside_renamed; /* the other lengths are those with -rename-registers */
    Lengths total;
    const RegionGrade *regions;
    uint32_t region_count;
    Shortcut shortcut;
    Peak excess; /* `after` is the most registers of a set that it overfills; else all zeros */
    /* An answer in assembly that may be renamed or pipelined has no regions. Its `total` has only
     * the simulator's cycles of the answer and the input, outside these loops. */
    bool is_new_code;
    const LoopGrade *loops;
    uint32_t loop_count;
} Grade;

typedef struct {
    Shared *shared;
    /* The input's own schedules, as the options ask for them. */
    const Result *result;
    const Strategy *list_strategy;
    const Grade *grades;
    uint32_t count;
    bool has_folder; /* among the answers that were named */
} Grades;
