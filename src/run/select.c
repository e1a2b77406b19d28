/* run/select.c: -function, -block and -explain=..., which narrow the reports but never what -o
 * writes. */
#include "run/stages.h"

#include <stdlib.h>

/* In assembly, the names that a user sees are those of the regions and labels. */
static bool has_function(const Options *options, const Program *program, const Function *function,
                         const Block *block) {
    return !options->function || str_is(function->name, options->function) ||
           (program->language->names_blocks && str_is(block->name, options->function));
}

static bool has_block(const Options *options, const Block *block) {
    return options->block == ANY_NUMBER || options->block == block->number;
}

bool node_is_named(const char *wanted, NodeId node, const Instr *instr) {
    const char *digits = wanted + (str_starts(str_of(wanted), "SU(") ? strlen("SU(") : 0);
    size_t length = strspn(digits, "0123456789");
    if (length && strcmp(digits + length, digits == wanted ? "" : ")") == 0)
        return strtoull(digits, NULL, 10) == node;
    return str_find(instr->text, wanted) != NULL;
}

static bool is_narrowed_to_nodes(const Options *options) {
    return options->explain && *options->explain;
}

static bool has_named_node(const Options *options, const Region *region) {
    const Instr *instrs = region->function->instrs;
    for (uint32_t i = region->first, node = 0; i < region->end; i++)
        if (!(instrs[i].flags & IS_DEBUG) && node_is_named(options->explain, node++, &instrs[i]))
            return true;
    return false;
}

bool block_is_selected(const Options *options, const Program *program, const Function *function,
                       const Block *block) {
    return has_function(options, program, function, block) && has_block(options, block);
}

bool region_is_selected(const Options *options, const Program *program, const Region *region) {
    return block_is_selected(options, program, region->function, region->block) &&
           (!is_narrowed_to_nodes(options) || has_named_node(options, region));
}

static void offer(Arena *arena, Suggestion *suggestion, Str name) {
    const char *copy = arena_copy(arena, name.text, name.size);
    if (copy)
        suggestion_offer(suggestion, copy);
}

static bool no_such_function(Run *run, const Program *program, Diag *diag) {
    const char *wanted = run->options->function;
    Suggestion suggestion = {.typed = str_of(wanted)};
    const Function *containing = NULL; /* a C++ name is found in its mangled form */
    for (uint32_t f = program->function_count; f-- > 0;) {
        const Function *function = &program->functions[f];
        offer(&run->arena, &suggestion, function->name);
        for (uint32_t b = 0; program->language->names_blocks && b < function->block_count; b++)
            offer(&run->arena, &suggestion, function->blocks[b].name);
        if (function->name.size &&
            (program->function_count == 1 || str_find(function->name, wanted)))
            containing = function;
    }
    if (!suggestion.nearest && containing)
        suggestion.nearest = arena_copy(&run->arena, containing->name.text, containing->name.size);
    if (run->arena.failed)
        return diag_no_memory(diag);
    return diag_fail(diag, FAULT_USAGE, "%s has no function '%s'%s", program->source->path, wanted,
                     diag_hint(diag, suggestion.nearest));
}

/* No region is selected. That is an error, unless the block exists and has nothing that can move.
 */
static bool check_names(Run *run, const Program *program, Diag *diag) {
    const Options *options = run->options;
    uint32_t lowest = UINT32_MAX, highest = 0;
    for (uint32_t f = 0; f < program->function_count; f++) {
        const Function *function = &program->functions[f];
        for (uint32_t b = 0; b < function->block_count; b++) {
            const Block *block = &function->blocks[b];
            if (!has_function(options, program, function, block))
                continue;
            if (has_block(options, block))
                return true;
            lowest = min_u32(lowest, block->number);
            highest = max_u32(highest, block->number);
        }
    }
    if (lowest > highest)
        return !options->function || no_such_function(run, program, diag);
    const char *place = options->function ? options->function : program->source->path;
    if (lowest == highest)
        return diag_fail(diag, FAULT_USAGE, "%s has no block %u, only block %u", place,
                         options->block, lowest);
    return diag_fail(diag, FAULT_USAGE, "%s has no block %u; its blocks run from %u to %u", place,
                     options->block, lowest, highest);
}

bool select_regions(Run *run, Diag *diag) {
    const Setup *setup = &run->setups[0];
    uint32_t *shown = ARENA_NEW(&run->arena, uint32_t, run->region_count);
    if (!shown)
        return diag_no_memory(diag);
    for (uint32_t i = 0; i < run->region_count; i++)
        if (region_is_selected(run->options, setup->program, &setup->regions[i]))
            shown[run->shown_count++] = i;
    run->shown = shown;
    if (run->shown_count > 0)
        return true;
    if (!check_names(run, setup->program, diag))
        return false;
    return !is_narrowed_to_nodes(run->options) ||
           diag_fail(diag, FAULT_USAGE, "no instruction that can move matches -explain=%s",
                     run->options->explain);
}
