/* schedule/list/remainder.h: the work that neither zone has placed yet.
 *
 * To tell which resource is the busiest, counts are scaled so that Model.resource_lcm of any of
 * them keeps the machine busy for one cycle. With an issue width of 2, three ALUs and one divider,
 * that figure is 6:
 *     a micro-op counts 3,  a cycle on an ALU counts 2,  a cycle on the divider counts 6.
 * The issue width is treated as one more resource, whose number is NO_RESOURCE.
 * In LLVM: SchedRemainder. */
#pragma once

#include "schedule/dag/dag.h"

typedef struct {
    uint64_t *counts; /* by resource. In LLVM: RemainingCounts, and at NO_RESOURCE RemIssueCount */
} SchedRemainder;

/* What one cycle on a unit of the resource counts, or for NO_RESOURCE one micro-op.
 * In LLVM: TargetSchedModel::getResourceFactor and getMicroOpFactor. */
static inline uint32_t resource_factor(const Model *model, ResourceId resource) {
    return model->resource_lcm /
           (resource == NO_RESOURCE ? model->issue_width : model->resources[resource].units);
}

static inline uint64_t scaled_micro_ops(const Model *model, const SUnit *node) {
    return (uint64_t)node->micro_ops * resource_factor(model, NO_RESOURCE);
}

static inline uint64_t scaled_use(const Model *model, const ResourceUse *use) {
    return (uint64_t)use_span(use) * resource_factor(model, use->resource);
}

/* Adds up the work of the whole region. False if memory ran out. In LLVM: SchedRemainder::init. */
bool remainder_init(SchedRemainder *remainder, Arena *arena, const Dag *dag);
