#include "report/words/phrases.h"

#include "program/isa/targets.h"
#include "program/language.h"

#include <ctype.h>

static bool shares_block(const Setup *setup, const Region *region) {
    return (region > setup->regions && region[-1].block == region->block) ||
           (region + 1 < setup->regions + setup->region_count && region[1].block == region->block);
}

const char *region_origin(Arena *arena, const Setup *setup, const Region *region, bool is_brief) {
    const Program *program = setup->program;
    return program->fold_count ? program->language->describe_place(arena, program, region->first,
                                                                   region->end - 1, is_brief)
                               : NULL;
}

/* In disassembly, the block sum+0x18 does. */
static bool names_function_too(const Block *block) {
    size_t size = block->function.size;
    return block->name.size >= size && str_equal(block->function, (Str){block->name.text, size}) &&
           (block->name.size == size || block->name.text[size] == '+');
}

const char *block_title(const Terminal *term, const Program *program, const Function *function,
                        const Block *block) {
    if (!program->language->names_blocks)
        return term_format(term, "%.*s%sbb.%u", STR_ARG(function->name),
                           function->name.size ? ", " : "", block->number);
    if (!program->is_marked && block->function.size && !names_function_too(block))
        return term_format(term, "%.*s, %.*s", STR_ARG(block->function), STR_ARG(block->name));
    return block->name.size ? term_format(term, "%.*s", STR_ARG(block->name))
                            : term_format(term, "block %u", block->number);
}

const char *region_title(const Terminal *term, const Setup *setup, const Region *region) {
    const Block *block = region->block;
    const char *title = block_title(term, setup->program, region->function, block);
    const char *call = region_origin(term->arena, setup, region, true);
    if (call)
        title = term_format(term, "%s (%s)", title, call);
    if (block->loop_depth)
        title = term_format(term, "%s (in a loop)", title);
    if (!shares_block(setup, region))
        return title;
    return term_format(term, "%s, from instruction %u", title, region->first - block->first + 1);
}

const char *region_heading(const Terminal *term, const Setup *setup, const Region *region) {
    return term_format(term, "%s on %s%s", region_title(term, setup, region),
                       setup->machines[function_number(setup, region)]->name, setup->suffix);
}

const char *setup_label(const Terminal *term, const Result *result, const Setup *setup) {
    const char *with =
        term_format(term, "with%s %s", setup->is_changed ? "" : "out", setup->change);
    const char *cpu = !result_has_one_cpu(result) ? setup->cpu
                      : setup->setting            ? setup->setting
                                                  : with;
    if (result->strategy_count == 1)
        return result->cpu_count == 1 ? setup->cpu : cpu;
    return result->cpu_count == 1 ? setup->strategy->name
                                  : term_format(term, "%s, %s", cpu, setup->strategy->name);
}

static const char *chain_of(const Terminal *term, const NodeId *chain, uint32_t length) {
    enum {
        WHOLE = 6,
        START = 3
    };
    if (length == 1)
        return term_format(term, "the latency of SU(%u)", chain[0]);
    const char *text = "the chain";
    for (uint32_t i = 0; i < (length > WHOLE ? START : length - 1); i++)
        text = term_format(term, "%s SU(%u) ->", text, chain[i]);
    if (length > WHOLE)
        text = term_format(term, "%s (%u more) ->", text, length - START - 1);
    return term_format(term, "%s SU(%u)", text, chain[length - 1]);
}

const char *bound_cause(const Terminal *term, const Outcome *outcome) {
    const Bound *bound = &outcome->bound;
    switch (bound->kind) {
    case BOUND_CHAIN:
        return chain_of(term, bound->chain, bound->chain_length);
    case BOUND_RESOURCE:
        return model_resource_name(outcome->machine->model, bound->resource);
    case BOUND_ISSUE_WIDTH:
        return "the issue width";
    default:
        return "a search of the orders";
    }
}

/* Returns the new end of `brief`. */
static char *add_with_single_spaces(const char *brief, char *to, Str text) {
    for (size_t i = 0; i < text.size; i++)
        if (text.text[i] != ' ' && text.text[i] != '\t')
            *to++ = text.text[i];
        else if (to > brief && to[-1] != ' ')
            *to++ = ' ';
    return to;
}

const char *instr_brief(const Terminal *term, const Setup *setup, const Instr *instr) {
    const Language *language = setup->program->language;
    Str text = language->abridge ? language->abridge(term->arena, instr) : instr->text;
    char *brief = ARENA_NEW(term->arena, char, text.size + 1), *to = brief;
    if (!brief)
        return "";
    const char *no_condition = setup->program->isa->target->no_condition;
    const char *left_out = no_condition ? str_find(text, no_condition) : NULL;
    if (left_out) {
        to = add_with_single_spaces(brief, to, str_between(text.text, left_out));
        text = str_between(left_out + strlen(no_condition), str_end(text));
    }
    add_with_single_spaces(brief, to, text);
    return brief;
}

static uint32_t count_sharing(const Model *model, const char *name, size_t size) {
    uint32_t count = 0;
    for (uint32_t other = 1; other < model->resource_count; other++)
        count += strncmp(model_resource_name(model, (ResourceId)other), name, size) == 0;
    return count;
}

const char *resource_brief(const Model *model, ResourceId resource) {
    const char *name = model_resource_name(model, resource);
    for (size_t size = strlen(name); size-- > 2;) {
        bool starts_word =
            isupper((unsigned char)name[size]) &&
            (!isupper((unsigned char)name[size - 1]) || islower((unsigned char)name[size + 1]));
        if (starts_word && model->resource_count > 4 &&
            4 * count_sharing(model, name, size) >= 3 * (model->resource_count - 1))
            return name + size;
    }
    return name;
}

const char *lack_of(const Terminal *term, const Setup *setup, const Outcome *outcome) {
    const Instr *instr = outcome->unsupported;
    bool has_name = instr->opcode != UNKNOWN_OPCODE && !setup->program->language->has_mnemonics;
    bool is_of_cpu = setup->bare && !machine_runs(setup->bare, instr);
    return term_format(term, "%s%s lacks '%s'", is_of_cpu ? "" : "the model of ",
                       outcome->machine->name,
                       has_name ? isa_opcode_name(outcome->machine->isa, instr->opcode)
                                : instr_brief(term, setup, instr));
}
