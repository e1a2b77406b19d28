/* run/weights.c: how often each region runs, so that a cycle in a loop counts for more. */
#include "run/stages.h"

#include "program/frequency.h"
#include "program/ir/ir.h"

bool weigh_regions(Run *run) {
    Result *result = run->result;
    const Setup *setup = result->setups;
    if (!run->request->wanted.frequencies || !setup->program->has_probabilities)
        return true;
    double *frequencies = ARENA_NEW(run->arena, double, result->region_count);
    const double *by_block = frequencies;
    const Function *function = NULL;
    uint64_t calls = 1;
    Arena scratch = {0};
    for (uint32_t i = 0; by_block && i < result->shown_count; i++) {
        const Region *region = &setup->regions[result->shown[i]];
        if (i == 0 || region->function != function) {
            function = region->function;
            arena_reset(&scratch);
            by_block = frequencies_find(&scratch, function);
            bool is_profiled = ir_entry_count(function->ir, &calls);
            calls = is_profiled ? calls : 1;
            result->has_profile |= is_profiled;
        }
        if (by_block)
            frequencies[result->shown[i]] =
                (double)calls * by_block[region->block - function->blocks];
    }
    arena_free(&scratch);
    result->frequencies = frequencies;
    return by_block != NULL;
}

/* The first of the loops that run most often, of those that are not `taken`; or NOT_FOUND. */
static uint32_t hottest_loop(const Result *result, const uint64_t *taken) {
    uint32_t hottest = NOT_FOUND;
    for (uint32_t i = 0; i < result->shown_count; i++) {
        uint32_t number = result->shown[i];
        const Region *region = &result->setups->regions[number];
        if ((hottest == NOT_FOUND || result->frequencies[number] > result->frequencies[hottest]) &&
            !bits_has(taken, number) && region->node_count > 1 && region_is_in_loop(region))
            hottest = number;
    }
    return hottest;
}

bool find_hot_loops(Run *run) {
    Result *result = run->result;
    if (!result->simulates_loops_only || !result->frequencies)
        return true;
    uint64_t *hot = ARENA_NEW(run->arena, uint64_t, bits_words(result->region_count));
    uint32_t next = hot ? hottest_loop(result, hot) : NOT_FOUND;
    for (uint32_t count = 0; count < HOT_LOOPS && next != NOT_FOUND; count++) {
        bits_add(hot, next);
        next = hottest_loop(result, hot);
    }
    result->hot_loops = next == NOT_FOUND ? NULL : hot;
    return hot != NULL;
}
