/* run/check/parts.h: the steps that check.c calls for each answer. */
#pragma once

#include "run/check/check.h"
#include "run/loaded/answer.h"

/* order_file.c: an answer as the page saves it. */

/* What an order file says before its first region. */
typedef struct {
    const Source *source;
    const char *rest;
    const char *renamed; /* the line that says so, or NULL */
} OrderFile;

bool is_order_file(const Source *source);
/* Both return false with an error, which is the answer's offence unless memory ran out. */
bool order_file_open(OrderFile *file, const Source *source, Diag *diag);
/* Fills in the judgement's answer: its input, whose regions these are, in the file's orders. */
bool order_file_read(Arena *arena, const OrderFile *file, const Region *regions,
                     uint32_t region_count, Judgement *judgement, Diag *diag);

/* score.c: fills in the figures of a right answer, in `kept`. `regions` are those of the
 * judgement's input, and `result` has the lengths to compare with. */
bool score_answer(Arena *kept, const Judgement *judgement, const Region *regions,
                  const Result *result, const Strategy *list_strategy, Grade *grade, Diag *diag);

/* new_code.c: proves and times an answer whose loops and regions may be other code. `input` is read
 * for renaming, and `result` is the pipeliner's for it. False with an error; or else `*offence`
 * says whether it is right. */
bool judge_new_code(Arena *kept, const LoadedProgram *input, const Result *result,
                    const Program *answer, Grade *grade, Offence *offence, Diag *diag);
