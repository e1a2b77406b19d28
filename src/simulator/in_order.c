/* simulator/in_order.c: a core that issues instructions as they are written.
 *
 * Nothing overtakes, so no clock needs to tick: each instruction issues at the latest of the times
 * when there is a slot for it, its operands are there, its result would not overtake an earlier
 * one, and its units are free. The cycles since the last issue are charged to whichever that was.
 *
 * These are llvm-mca's rules, and differ from those of schedule/timing/issue_stage.h. For example,
 * here an instruction that is wider than the core starts in a cycle that is partly full, and there
 * it waits for an empty one.
 * In LLVM: mca::InOrderIssueStage. */
#include "simulator/run.h"

typedef struct {
    SimRun *run;
    const Step *step; /* the next to issue */
    uint64_t position;
    Cycle *issued, *executed; /* rings, by position */
    size_t mask;

    Cycle open;        /* the first cycle that may have a slot left */
    uint32_t slots;    /* left in it */
    bool is_fresh;     /* no instruction has begun in it */
    Cycle last_write;  /* of those that keep the order of writes */
    bool is_in_call;   /* the last of those is a call */
    Cycle last_result; /* of all */
} Core;

static Cycle operands_ready(const Core *core, const Step *step) {
    Cycle ready = 0;
    for (const StepLink *link = step->links; link < step->links + step->link_count; link++)
        ready = max_i64(ready,
                        core->issued[(core->position - link->distance) & core->mask] + link->delay);
    return ready;
}

/* An input that is needed early has a lag. Once its producer has executed, llvm-mca counts that lag
 * from then, though the result may have come before. In LLVM: RegisterFile::checkRAWHazards. */
static Cycle past_lags(const Core *core, const Step *step, Cycle now) {
    for (uint32_t i = 0; core->run->loop.has_quirks && i < step->link_count; i++) {
        const StepLink *link = &step->links[i];
        Cycle executed = core->executed[(core->position - link->distance) & core->mask];
        if (now >= executed && now < executed + link->lag)
            return past_lags(core, step, executed + link->lag);
    }
    return now;
}

/* The first cycle with issue slots for the step. One that is wider than the core starts in whatever
 * is left of the open cycle, even if that is nothing. */
static Cycle first_slot(const Core *core, const Step *step) {
    bool fits = step->micro_ops <= core->slots || step->micro_ops > core->run->loop.width;
    return core->open + !(fits && (core->is_fresh || !step->begins_group));
}

static void take_slots(Core *core, const Step *step, Cycle now) {
    uint32_t width = core->run->loop.width;
    if (now > core->open) {
        core->open = now;
        core->slots = width;
        core->is_fresh = true;
    }
    if (step->micro_ops > core->slots) {
        uint32_t rest = step->micro_ops - core->slots;
        uint32_t cycles = (rest + width - 1) / width;
        core->open += cycles;
        core->slots = cycles * width - rest;
        core->is_fresh = true;
    } else {
        core->slots -= step->micro_ops;
        core->is_fresh &= !step->micro_ops;
    }
    if (step->ends_group)
        core->slots = 0;
}

/* Issues the next step in the first cycle that allows it, and counts what it waited for. */
static void issue_next(Core *core) {
    SimRun *run = core->run;
    const Model *model = run->loop.model;
    const Step *step = core->step;
    Cycle previous = run->units.now;
    Cycle slot = first_slot(core, step);
    Cycle ready = operands_ready(core, step);
    Cycle writable = step->keeps_write_order ? core->last_write - step->first_write : 0;

    Cycle earliest = max_i64(slot, max_i64(ready, writable)), now = past_lags(core, step, earliest);
    ready = now > earliest ? now : ready;
    uint32_t overtaking = core->is_in_call ? STALL_CALL : STALL_WRITE_ORDER;
    uint32_t cause = stall_number(model, now == slot    ? STALL_WIDTH
                                         : now == ready ? STALL_DEPENDENCE
                                                        : overtaking);
    for (units_advance(&run->units, now); !units_take(&run->units, step->demand, step->row);
         units_advance(&run->units, now)) {
        cause = units_obstacle(&run->units, step->demand);
        now = past_lags(core, step, run->units.next_release);
    }
    run->waited[cause] += (uint64_t)(now - previous);
    run->stalled[step->row] += (uint64_t)(now - slot);

    take_slots(core, step, now);
    Cycle done = max_i64(now + step->latency, core->open);
    if (step->keeps_write_order) {
        core->last_write = now + step->latency;
        core->is_in_call = step->is_call;
    }
    core->last_result = max_i64(core->last_result, done);
    core->issued[core->position & core->mask] = now;
    core->executed[core->position & core->mask] = now + step->latency;
    if (core->position < run->timeline_count)
        run->timeline[core->position] = (SimLife){(uint64_t)now,  (uint64_t)now,  (uint64_t)now,
                                                  (uint64_t)done, (uint64_t)done, (uint64_t)now};
}

/* Notes all that the future depends on, so that a repeat can be found: see simulator/run.h. */
static bool describe(SimRun *run, const void *pipeline) {
    const Core *core = pipeline;
    Cycle now = run->units.now;
    if (!run_note(run, core->slots * 2 + core->is_fresh) || !run_note_time(run, core->open, now) ||
        !run_note_time(run, core->last_write, now) || !run_note_time(run, core->last_result, now))
        return false;
    for (uint32_t distance = 1; distance <= run->loop.farthest_link; distance++) {
        Cycle issued = core->issued[(core->position - distance) & core->mask];
        if (!run_note_time(run, issued + run->loop.longest_delay, now))
            return false;
    }
    return true;
}

Cycle run_in_order(SimRun *run) {
    const Loop *loop = &run->loop;
    size_t size = ring_size(loop->farthest_link);
    Core core = {.run = run,
                 .step = loop->steps,
                 .issued = ARENA_NEW(run->arena, Cycle, size),
                 .executed = ARENA_NEW(run->arena, Cycle, size),
                 .mask = size - 1,
                 .slots = loop->width,
                 .is_fresh = true};
    if (!core.issued || !core.executed)
        return 0;
    for (size_t i = 0; i < size; i++) /* a load may look for a store before the first iteration */
        core.issued[i] = core.executed[i] = -(Cycle)loop->longest_delay;
    while (core.position < run->length) {
        issue_next(&core);
        core.position++;
        core.step = loop_next(loop, core.step);
        if (core.step == loop->again && core.position >= run->timeline_count)
            run_skip_repeats(run, describe, &core, core.position);
    }
    run->waited[stall_number(loop->model, STALL_WIDTH)] +=
        (uint64_t)(core.open + 1 - run->units.now);
    run->waited[stall_number(loop->model, STALL_DEPENDENCE)] +=
        (uint64_t)(core.last_result - core.open);
    return core.last_result + 1;
}
