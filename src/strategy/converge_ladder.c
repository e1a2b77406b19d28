/* strategy/converge_ladder.c: how LLVM chooses between two nodes. The ladders are at the end.
 *
 * Figures of time cannot be compared between the top and the bottom, so most rungs tie when the
 * candidates are of different zones. In LLVM: tryCandidate. */
#include "dag/access.h"
#include "strategy/converge.h"

static const Verdict tie = {0};

static const Node *node_of(const Candidate *candidate) {
    return &candidate->zone->dag->nodes[candidate->node];
}

/* Physical registers */

static bool is_physical(const Instr *instr, uint32_t index) {
    return index < instr->operand_count && instr->operands[index].kind == OPERAND_REGISTER &&
           reg_is_physical(instr->operands[index].reg);
}

static bool defines_only_physical(const Instr *instr) {
    for (uint32_t i = 0; i < instr->explicit_count; i++)
        if (operand_is_def(&instr->operands[i]) && !is_physical(instr, i))
            return false;
    return true;
}

/* +1 to place it now, -1 to put it off: whichever keeps a physical register's life short. */
static int physical_bias(const ListScheduler *scheduler, const Candidate *candidate) {
    const Instr *instr = node_of(candidate)->instr;
    bool at_top = candidate->zone->side == TOP;
    if (!(instr->flags & (IS_COPY | IS_MOVE_IMMEDIATE)) || (instr->flags & IS_BUNDLE))
        return 0;
    if (!(instr->flags & IS_COPY))
        return !defines_only_physical(instr) ? 0 : at_top ? -1 : +1;
    if (is_physical(instr, at_top ? 1 : 0))
        return +1;
    if (!is_physical(instr, at_top ? 0 : 1))
        return 0;
    return scheduler->zones[at_top ? BOTTOM : TOP].edges_left[candidate->node] ? +1 : -1;
}

static Verdict compare_bias(const ListScheduler *scheduler, const Candidate *a,
                            const Candidate *b) {
    return prefer_higher(physical_bias(scheduler, a), physical_bias(scheduler, b));
}

/* Pressure */

static Verdict compare_changes(const Candidate *a, PressureChange x, const Candidate *b,
                               PressureChange y) {
    Verdict verdict = prefer_lower(x.units, y.units);
    if ((x.units < 0) != (y.units < 0))
        return verdict;
    if (a->zone != b->zone)
        return tie;
    /* Sets with lower numbers are scarcer: relieve those first, and burden them last. */
    if (x.units && y.units && x.set != y.set)
        verdict.order = (x.set < y.set) == (x.units < 0) ? -1 : +1;
    return verdict;
}

static Verdict compare_excess(const ListScheduler *scheduler, const Candidate *a,
                              const Candidate *b) {
    (void)scheduler;
    return compare_changes(a, a->pressure.excess, b, b->pressure.excess);
}

static Verdict compare_critical(const ListScheduler *scheduler, const Candidate *a,
                                const Candidate *b) {
    (void)scheduler;
    return compare_changes(a, a->pressure.critical, b, b->pressure.critical);
}

static Verdict compare_maximum(const ListScheduler *scheduler, const Candidate *a,
                               const Candidate *b) {
    (void)scheduler;
    return compare_changes(a, a->pressure.maximum, b, b->pressure.maximum);
}

/* Latency */

/* It counts only if one of the two would have to wait. */
static Verdict nearer(const Candidate *a, const Candidate *b) {
    uint32_t x = zone_near(a->zone, a->node), y = zone_near(b->zone, b->node);
    return a->zone == b->zone && max_u32(x, y) > zone_scheduled_latency(a->zone)
               ? prefer_lower(x, y)
               : tie;
}

static Verdict farther(const Candidate *a, const Candidate *b) {
    return a->zone == b->zone
               ? prefer_higher(zone_far(a->zone, a->node), zone_far(b->zone, b->node))
               : tie;
}

static bool latency_comes_first(const ListScheduler *scheduler, const Candidate *a) {
    return scheduler->latency_bound_loop && !a->zone->cycle_micro_ops;
}

static bool latency_matters(const ListScheduler *scheduler, const Candidate *a) {
    const Scope *scope = scheduler->dag->scope;
    return a->policy.reduce_latency && !scheduler->latency_bound_loop &&
           !(scope->ignores_latency && scope->options.pass == PASS_PRE_RA);
}

static Verdict compare_loop_near(const ListScheduler *scheduler, const Candidate *a,
                                 const Candidate *b) {
    return latency_comes_first(scheduler, a) ? nearer(a, b) : tie;
}

static Verdict compare_loop_far(const ListScheduler *scheduler, const Candidate *a,
                                const Candidate *b) {
    return latency_comes_first(scheduler, a) ? farther(a, b) : tie;
}

static Verdict compare_near(const ListScheduler *scheduler, const Candidate *a,
                            const Candidate *b) {
    return latency_matters(scheduler, a) ? nearer(a, b) : tie;
}

static Verdict compare_far(const ListScheduler *scheduler, const Candidate *a, const Candidate *b) {
    return latency_matters(scheduler, a) ? farther(a, b) : tie;
}

static uint32_t stall_in(const Zone *zone, const Candidate *candidate) {
    return node_of(candidate)->waits_in_order
               ? excess_u32(zone->ready_cycle[candidate->node], zone->cycle)
               : 0;
}

static Verdict compare_stall(const ListScheduler *scheduler, const Candidate *a,
                             const Candidate *b) {
    (void)scheduler;
    return a->zone == b->zone ? prefer_lower(stall_in(a->zone, a), stall_in(b->zone, b)) : tie;
}

/* After register allocation LLVM asks the top zone, whichever the candidates are of. */
static Verdict compare_top_stall(const ListScheduler *scheduler, const Candidate *a,
                                 const Candidate *b) {
    const Zone *top = &scheduler->zones[TOP];
    return prefer_lower(stall_in(top, a), stall_in(top, b));
}

/* Hints */

static bool continues_cluster(const Candidate *candidate) {
    uint32_t cluster = node_of(candidate)->cluster;
    return cluster != NO_CLUSTER && cluster == candidate->zone->last_cluster;
}

static Verdict compare_cluster(const ListScheduler *scheduler, const Candidate *a,
                               const Candidate *b) {
    (void)scheduler;
    return prefer_higher(continues_cluster(a), continues_cluster(b));
}

static Verdict compare_weak(const ListScheduler *scheduler, const Candidate *a,
                            const Candidate *b) {
    (void)scheduler;
    const uint32_t *left = a->zone->weak_left;
    return a->zone == b->zone ? prefer_lower(left[a->node], left[b->node]) : tie;
}

static Verdict compare_store_address(const ListScheduler *scheduler, const Candidate *a,
                                     const Candidate *b) {
    const Scope *scope = scheduler->dag->scope;
    const Target *target = scope->target;
    const Instr *first = node_of(a)->instr, *second = node_of(b)->instr;
    Address x, y;
    if (!target->stores_ascend || !(first->flags & second->flags & IS_STORE) ||
        !target->address(scope->machine->isa, first, &x) ||
        !target->address(scope->machine->isa, second, &y) || !addresses_are_disjoint(&x, &y) ||
        !target->stores_ascend(scope, &x, &y))
        return tie;
    return prefer_lower(x.offset, y.offset);
}

/* Resources */

static uint32_t cycles_on(const Candidate *candidate, ResourceId resource) {
    const Node *node = node_of(candidate);
    uint32_t cycles = 0;
    for (uint32_t i = 0; i < node->use_count; i++)
        if (node->uses[i].resource == resource)
            cycles += use_end(&node->uses[i]);
    return cycles;
}

static Verdict compare_avoided(const ListScheduler *scheduler, const Candidate *a,
                               const Candidate *b) {
    (void)scheduler;
    ResourceId avoid = a->policy.avoid;
    return avoid && a->zone == b->zone ? prefer_lower(cycles_on(a, avoid), cycles_on(b, avoid))
                                       : tie;
}

static Verdict compare_demanded(const ListScheduler *scheduler, const Candidate *a,
                                const Candidate *b) {
    (void)scheduler;
    ResourceId demand = a->policy.demand;
    return demand && a->zone == b->zone ? prefer_higher(cycles_on(a, demand), cycles_on(b, demand))
                                        : tie;
}

static Verdict compare_earlier(const ListScheduler *scheduler, const Candidate *a,
                               const Candidate *b) {
    (void)scheduler;
    return prefer_lower(a->node, b->node);
}

/* The ladders */

#define BOTH(text) {text, text}
#define NEAR_RUNG(why, compare) {{"TOP-DEPTH", "BOT-HEIGHT"}, {"depth", "height"}, why, compare}
#define FAR_RUNG(why, compare) {{"TOP-PATH", "BOT-PATH"}, {"height", "depth"}, why, compare}
#define STALL_RUNG(compare)                                                                        \
    {BOTH("STALL"), BOTH("cycles until ready"), "a node that waits would idle its in-order unit",  \
     compare}
#define CLUSTER_RUNG                                                                               \
    {BOTH("CLUSTER"), BOTH("membership of the last node's cluster"),                               \
     "fused or paired instructions should stay side by side", compare_cluster}
#define RESOURCE_AND_LATENCY_RUNGS                                                                 \
    {BOTH("RES-REDUCE"), BOTH("cycles on the zone's busiest resource"),                            \
     "that resource already limits this end of the schedule", compare_avoided},                    \
        {BOTH("RES-DEMAND"), BOTH("cycles on the resource that is busiest elsewhere"),             \
         "work done here relieves the rest of the region", compare_demanded},                      \
        NEAR_RUNG("the other would have to wait for its chain", compare_near),                     \
        FAR_RUNG("latency limits the schedule, so the longest chain goes first", compare_far)

const Rung pre_ra_ladder[] = {
    {BOTH("PHYS-REG"), BOTH("physical-register bias"),
     "a physical register should be live as briefly as possible", compare_bias},
    {BOTH("REG-EXCESS"), BOTH("change in pressure beyond the limit"),
     "a spill usually costs more than a stall", compare_excess},
    {BOTH("REG-CRIT"), BOTH("rise in the peak of an overfull pressure set"),
     "each register more in such a set is one more spill", compare_critical},
    NEAR_RUNG("latency limits this loop, and the other would have to wait", compare_loop_near),
    FAR_RUNG("latency limits this loop, so the longest chain goes first", compare_loop_far),
    STALL_RUNG(compare_stall),
    CLUSTER_RUNG,
    {BOTH("WEAK"), BOTH("hint edges not yet met"),
     "keeping to the hints saves a copy or keeps a pair in order", compare_weak},
    {BOTH("REG-MAX"), BOTH("rise in peak pressure"),
     "the order should need no more registers than the input's", compare_maximum},
    RESOURCE_AND_LATENCY_RUNGS,
    NODE_ORDER_RUNG,
    {.compare = NULL},
};

const Rung post_ra_ladder[] = {
    {BOTH("ORDER"), BOTH("offset from the base"),
     "this CPU writes memory faster in ascending order", compare_store_address},
    STALL_RUNG(compare_top_stall),
    CLUSTER_RUNG,
    RESOURCE_AND_LATENCY_RUNGS,
    {BOTH("ORDER"), BOTH("position in the input"),
     "nothing else differs, so the earlier instruction is taken", compare_earlier},
    {.compare = NULL},
};
