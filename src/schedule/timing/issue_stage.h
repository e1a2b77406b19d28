/* schedule/timing/issue_stage.h: the issue stage of an in-order core, one instruction at a time.
 *
 * These are the rules of schedule/timing/length.h for the issue width, for groups and for writing
 * in order. timing_of applies them along one order, and the exact search along every order that it
 * tries. On a core of width 2 that writes in order:
 *
 *     micro-ops   latency   issues in   then: cycle   slots   written
 *     1           3         0                 0       1       3
 *     2           3         1                 2       0       4         2 did not fit beside 1
 *     1           1         3                 3       1       4         it may not write before 4
 *
 * Read next: schedule/timing/reservations.h, which has the rule for resources. */
#pragma once

#include "schedule/dag/dag.h"

/* The last thing that held a node back. */
typedef enum {
    WAIT_NONE,        /* it issues in the same cycle as the node before it, or first */
    WAIT_EDGE,        /* for a predecessor */
    WAIT_WRITE_ORDER, /* its result would be written before that of an earlier node */
    WAIT_ISSUE_WIDTH,
    WAIT_GROUP,
    WAIT_BANK, /* a load in the cycle has the bank of memory that it needs */
    WAIT_RESOURCE,
} WaitKind;

/* All that the issue stage needs to know of a node. */
typedef struct {
    uint32_t micro_ops;
    uint32_t first_write, latency; /* the cycles from issue to its first result, and to its last */
    uint32_t duration;             /* see node_duration */
    bool writes_in_order, begins_group, ends_group;
    uint8_t bank;
} IssueCost;

/* All zeros is the stage before the first node. */
typedef struct {
    uint32_t cycle, slots; /* the first cycle with room, and the micro-ops that are in it */
    uint32_t written;      /* the cycle of the last result that had to come in order */
    uint32_t length;       /* of the order so far */
    uint64_t banks;        /* a bit for each bank that is in use in `cycle` */
} IssueStage;

static inline bool node_writes_in_order(const Model *model, const SUnit *node) {
    return model->writes_in_order && node->micro_ops && !node->retires_out_of_order;
}

/* The cycles from a node's issue until it no longer adds to the length. */
static inline uint32_t node_duration(const SUnit *node) {
    return max_u32(node->latency, 1);
}

/* The number of cycles in which it takes issue slots. */
static inline uint32_t node_issue_cycles(const Model *model, const SUnit *node) {
    return (node->micro_ops + model->issue_width - 1) / model->issue_width;
}

static inline IssueCost node_issue_cost(const Model *model, const SUnit *node) {
    return (IssueCost){.micro_ops = node->micro_ops,
                       .first_write = node->first_write,
                       .latency = node->latency,
                       .duration = node_duration(node),
                       .writes_in_order = node_writes_in_order(model, node),
                       .begins_group = node->begins_group,
                       .ends_group = node->ends_group,
                       .bank = node->bank};
}

/* The first cycle, from the stage's own on, in which the node's results would come in order. */
static inline uint32_t stage_first_in_order(const IssueStage *stage, const IssueCost *cost) {
    uint32_t cycle = cost->writes_in_order ? excess_u32(stage->written, cost->first_write) : 0;
    return max_u32(stage->cycle, cycle);
}

/* Why the node cannot join the stage's cycle, or WAIT_NONE. An empty cycle takes any node. */
static inline WaitKind stage_slot_hazard(const IssueStage *stage, const IssueCost *cost,
                                         uint32_t width) {
    if (stage->slots && stage->slots + cost->micro_ops > width)
        return WAIT_ISSUE_WIDTH;
    if (stage->slots && cost->begins_group)
        return WAIT_GROUP;
    return stage->banks >> cost->bank & 1 ? WAIT_BANK : WAIT_NONE;
}

/* Issues the node in `cycle`. Returns why no other can follow it in that cycle, or WAIT_NONE. */
static inline WaitKind stage_issue(IssueStage *stage, const IssueCost *cost, uint32_t width,
                                   uint32_t cycle) {
    if (cost->writes_in_order)
        stage->written = cycle + cost->latency;
    stage->length = max_u32(stage->length, cycle + cost->duration);

    bool joins = cycle == stage->cycle;
    uint32_t slots = (joins ? stage->slots : 0) + cost->micro_ops;
    uint64_t banks = (joins ? stage->banks : 0) | (cost->bank ? UINT64_C(1) << cost->bank : 0);
    stage->banks = slots < width ? banks : 0;
    stage->cycle = cycle + slots / width;
    stage->slots = slots % width;
    if (cost->ends_group && stage->slots) {
        stage->cycle++;
        stage->slots = 0;
        stage->banks = 0;
        return WAIT_GROUP;
    }
    return slots >= width ? WAIT_ISSUE_WIDTH : WAIT_NONE;
}
