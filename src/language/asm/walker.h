/* language/asm/walker.h: going through the first text as the assembler did, to make the second.
 *
 *     unfold.c    takes each line in turn
 *     calls.c     enters the macros, repetitions and files that it stands for
 *     arms.c      follows conditions, and finds what depends on the configuration
 *     walker.c    reads the marks that came back from llvm-mc, and adds to the second text
 * `n` is always a line of the first text. A function that returns one gives the next to walk. */
#pragma once

#include "language/asm/unfolded.h"

/* One run through some lines of the first text: the file, or a body. */
typedef struct {
    const Str *echoes; /* of a body, by line from `first` */
    bool *is_settled;  /* likewise: it is a line of a condition that is left out */
    uint32_t first;
    uint32_t outer_arms; /* that were open when it began */
    bool varies;         /* all that it does, from here on */
    bool has_exited;
} Run;

typedef struct {
    uint32_t end;               /* its line in the first text */
    uint32_t entry, code_count; /* when it began */
} OpenArm;

/* What defines_vary has said of a line. */
typedef enum {
    VARIATION_NOT_ASKED,
    VARIATION_NONE,
    VARIATION_FOUND,
} Variation;

typedef struct {
    Listing *listing;
    Unfolded unfolded;
    Conditions conditions;
    uint32_t next_trace;
    uint32_t top; /* the line outside all bodies that is running */
    VEC(OpenArm) arms;
    uint32_t code_count; /* of the lines so far that are not inert */
    uint8_t *variations; /* by line, a Variation */
} Walker;

static inline const Written *written_at(const Walker *walker, uint32_t n) {
    return &walker->listing->written.items[n];
}

static inline const Line *line_at(const Walker *walker, uint32_t n) {
    return &walker->listing->lines.items[n];
}

/* The next line that is no part of this one. */
static inline uint32_t line_after(const Walker *walker, uint32_t n) {
    return max_u32(n + 1, written_at(walker, n)->parts_end);
}

/* walker.c */

/* The line as the user would write it here. */
Str walker_text(const Walker *walker, const Run *run, uint32_t n);
/* The same from its first label to the end of its last statement. */
Str walker_code(const Walker *walker, const Run *run, uint32_t n);
/* As the assembler takes it, as far as an echo shows that. */
Str walker_statement(const Walker *walker, const Run *run, uint32_t n);

const Trace *next_trace(const Walker *walker);
/* Whether the next line to run is one from `first` to `last`. */
bool walker_comes_to(const Walker *walker, uint32_t first, uint32_t last);
/* What llvm-mc printed for the line itself. It has no text if the line did not run. */
Str walker_take_output(Walker *walker, uint32_t n);
/* For Line.first_refusal. */
uint32_t walker_refusal(const Walker *walker, const Run *run, uint32_t n, Str output);

Entry *walker_add(Walker *walker, const Run *run, uint32_t n);
/* Makes the last entry go on to this line. */
void walker_extend(Walker *walker, const Run *run, uint32_t n);
/* Adds lines that run in no configuration where they stand. */
void walker_add_definition(Walker *walker, const Run *run, uint32_t first, uint32_t end);

/* arms.c */

/* Whether the preprocessor may make something else of the line. */
bool is_defined_variously(Walker *walker, uint32_t n);
/* Whether the assembler may. */
bool has_varying_name(const Walker *walker, const Run *run, uint32_t n);
/* Counts the line if it matters to its neighbours, and says so. */
bool walker_count_code(Walker *walker, const Run *run, uint32_t n);

/* Lines that do not run here, but may in another configuration. */
void walk_skipped(Walker *walker, Run *run, uint32_t first, uint32_t end);
/* Ends the arms that last up to line `n`, for which the last entry stands. */
void leave_arms(Walker *walker, const Run *run, uint32_t n);
/* The same, and begins the one that the line may open. */
void pass_condition(Walker *walker, const Run *run, uint32_t n, bool opens_arm);
/* One of the assembler's, in a run that ends at `end`. */
uint32_t walk_condition(Walker *walker, Run *run, uint32_t n, uint32_t end);

/* calls.c */

/* Whether the bodies that run next are the line's own, and can be followed. */
bool can_follow_call(const Walker *walker, uint32_t n, Str name);
/* Any other bodies that run next count as the output of the line. */
Str skip_bodies(Walker *walker, Str output);
/* Of a macro or a repetition. */
uint32_t walk_call(Walker *walker, const Run *run, uint32_t n, Str name, Str output);
/* Of a line that is several statements, or an included file. */
void walk_parts(Walker *walker, Run *run, uint32_t n);

/* unfold.c */

void walk_lines(Walker *walker, Run *run, uint32_t first, uint32_t end);
