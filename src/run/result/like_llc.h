/* run/result/like_llc.h: a result as llc would hold it, function by function, for -like=llc.
 *
 * llc's flags depend on whether its pass ran, and on which instructions it moved. A result keeps
 * only orders, so the moves are found by a replay. Read next: language/llc/llc.h. */
#pragma once

#include "language/llc/llc.h"
#include "run/result/view.h"

/* Whether the options let the pass run on a function with this machine. */
bool pass_is_enabled(const RunOptions *options, const Machine *machine, const Function *function);

/* The functions of a program, in llc's order: that of the embedded IR. */
typedef struct {
    const Setup *setup;
    Arena arena, function_arena;
    struct WalkEntry *entries;
    uint32_t left; /* of those, the ones still to come */
    Scope scope;
    LlcFunction function; /* the current one */
    uint32_t first, end;  /* its regions, in Setup.regions */
} LlcWalk;

/* Both return false if memory ran out. The walk must be closed even then. */
bool llc_walk_open(LlcWalk *walk, const Result *result);
bool llc_walk_next(LlcWalk *walk); /* while some are `left` */
void llc_walk_close(LlcWalk *walk);

/* Tells the function which of the view's instructions move. False if memory ran out. */
bool llc_replay_moves(LlcFunction *function, const View *view);

/* Writes the program in its new order. False if memory ran out. */
bool llc_write(const Result *result, FILE *out);
