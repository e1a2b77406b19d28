/* run/options.h: everything that a user can ask of a run. api/options.c gives each its name. */
#pragma once

#include "schedule/list/strategy.h"

typedef enum {
    JOB_SCHED,
    JOB_POST_SCHED,
    JOB_SIMULATE,
} Job;

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_DOT,
    FORMAT_HTML,
} Format;

typedef VEC(const char *) WordList;

#define ANY_NUMBER UINT32_MAX

typedef struct {
    Job job;
    const char *triple; /* NULL unless given, like the other strings */
    WordList cpus, features, settings, strategies;
    DagOptions dag;
    SchedOptions sched;
    Direction pre_ra_direction, post_ra_direction; /* the pass's own becomes sched.direction */
    WordList restricted; /* becomes dag.restricted, once the target is known */
    uint32_t iterations;
    uint32_t call_latency; /* or ANY_NUMBER */
    bool mca_quirks;
    uint32_t threads; /* 0: one for each core */

    Format format;
    const char *function;
    uint32_t block; /* or ANY_NUMBER */
    uint32_t width;
    bool colour;
    bool summary;              /* only the totals and the regions that stand out */
    bool trace;                /* -debug-only=machine-scheduler */
    bool dump_reserved_cycles; /* implies `trace` */
    bool print_dags, dump_schedule_trace;
    bool booking_detail, node_cycles;    /* -misched-detail-resource-booking, -sched-print-cycles */
    uint32_t column_width, header_width; /* of the schedule trace */
    /* NULL: no explanation; "": of everything; else of SU(n), or of the instructions with this
     * text. */
    const char *explain;
    bool bottleneck; /* -bottleneck-analysis */
    bool timeline;
    uint32_t timeline_iterations;

    bool dump_resources, dump_resource_masks, print_model;
    const char *opcode_pattern; /* -dump-opcodes */
} Options;

static inline bool options_list_cpus(const Options *options) {
    return options->cpus.count == 1 && strcmp(options->cpus.items[0], "help") == 0;
}

/* Whether they ask for something that needs no file. */
static inline bool options_describe(const Options *options) {
    return options->dump_resources || options->dump_resource_masks || options->print_model ||
           options->opcode_pattern || options_list_cpus(options);
}

/* Whether they ask for any of LLVM's debug output. */
static inline bool options_trace(const Options *options) {
    return options->trace || options->print_dags || options->dump_schedule_trace;
}

/* Whether the report follows a strategy's picks, and so must show its own order. */
static inline bool options_show_picks(const Options *options) {
    return options_trace(options) || options->explain || options->format == FORMAT_HTML;
}
