/* run/warnings.c: mistakes that break no rule, and would only show as a puzzling figure. */
#include "run/stages.h"

#include "machine/load/load.h"
#include "machine/model/writes.h"
#include "schedule/dag/untold_effects.h"

static void add_opcodes(uint64_t *present, const Instr *instrs, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        bits_add(present, instrs[i].opcode);
        bits_add(present, instrs[i].timed_as);
    }
}

/* The set of opcodes that the file has. NULL if memory ran out. */
static const uint64_t *opcodes_of(Arena *arena, const Program *program) {
    uint64_t *present = ARENA_NEW(arena, uint64_t, bits_words(program->isa->opcode_count));
    for (uint32_t f = 0; present && f < program->function_count; f++) {
        const Function *function = &program->functions[f];
        add_opcodes(present, function->instrs, function->instr_count);
        for (uint32_t i = 0; i < function->instr_count; i++)
            add_opcodes(present, function->instrs[i].members, function->instrs[i].member_count);
    }
    return present;
}

/* One mnemonic has many opcodes: in assembly, `add x0, x1, x2` is ADDXrs and not ADDXrr. */
static void check_opcode(const Program *program, const uint64_t *present, const char *setting,
                         uint32_t opcode, Diag *diag) {
    const Isa *isa = program->isa;
    if (bits_has(present, opcode))
        return;
    const char *name = isa_opcode_name(isa, (OpcodeId)opcode);
    Suggestion suggestion = {.typed = str_of(name)};
    for (uint32_t other = 0; other < isa->opcode_count; other++)
        if (other != UNKNOWN_OPCODE && bits_has(present, other))
            suggestion_offer(&suggestion, isa_opcode_name(isa, (OpcodeId)other));
    diag_warn(diag, program->source, NULL, "-set=%s changes nothing, as this file has no %s%s",
              setting, name, diag_hint(diag, suggestion.nearest));
}

/* Whether an opcode of the file lists the write or read, on the CPU of some function. */
static bool is_listed(Arena *arena, const Result *result, const uint64_t *present,
                      const char *setting) {
    VEC(const Model *) seen = {0};
    for (const Setup *setup = result->setups; setup < result->setups + result->setup_count; setup++)
        for (uint32_t f = 0; setup->is_changed && f < setup->program->function_count; f++) {
            const Model *model = setup->machines[f]->model;
            uint32_t place = 0;
            while (place < seen.count && seen.items[place] != model)
                place++;
            if (place < seen.count)
                continue;
            WriteIndex index;
            uint32_t rw = model_setting_subject(model, setting).rw;
            if (rw == NOT_FOUND || !VEC_PUSH(arena, &seen, model) ||
                !write_index_unpack(arena, model, &index))
                return true;
            for (OpcodeId opcode = 1; opcode < model->isa->opcode_count; opcode++)
                if (model->isa->opcode_count != result->setups->program->isa->opcode_count ||
                    (bits_has(present, opcode) && opcode_has(&index, opcode, (RwId)rw)))
                    return true;
        }
    return false;
}

/* A class with variants may choose any other. */
static bool may_have_class(const Model *model, const Isa *isa, const uint64_t *present,
                           uint32_t sched_class) {
    for (OpcodeId opcode = 1; model->isa == isa && opcode < isa->opcode_count; opcode++) {
        uint32_t id = bits_has(present, opcode) ? model_binding(model, opcode) : NO_CLASS;
        if (id != NO_CLASS && (id == sched_class || model->classes[id].variants.count))
            return true;
    }
    return model->isa != isa;
}

static void check_setting(Run *run, const Program *program, const uint64_t *present,
                          const char *setting, Diag *diag) {
    const Model *model = run->result->setups->machine->model;
    Subject subject = model_setting_subject(model, setting);
    if (subject.opcode != NOT_FOUND)
        check_opcode(program, present, setting, subject.opcode, diag);
    else if (subject.sched_class != NOT_FOUND &&
             !may_have_class(model, program->isa, present, subject.sched_class))
        diag_warn(diag, program->source, NULL,
                  "-set=%s changes nothing, as no instruction of this file is of that class",
                  setting);
    else if (subject.rw != NOT_FOUND && !is_listed(run->arena, run->result, present, setting))
        diag_warn(diag, program->source, NULL,
                  "-set=%s changes nothing, as no instruction of this file has %.*s; -dump-opcodes "
                  "shows an opcode's writes",
                  setting, (int)strcspn(setting, "."), setting);
}

/* A stand-alone model does not say which operands are results, so `ADD %b, %a, %a` reads three.
 * Returns whether the file has any result. */
static bool check_results(const Program *program, Diag *diag) {
    const Instr *reader = NULL;
    for (uint32_t f = 0; f < program->function_count; f++)
        for (uint32_t i = 0; i < program->functions[f].instr_count; i++) {
            const Instr *instr = &program->functions[f].instrs[i];
            for (uint32_t o = 0; o < instr->operand_count; o++) {
                if (operand_is_def(&instr->operands[o]))
                    return true;
                if (!reader && operand_is_use(&instr->operands[o]))
                    reader = instr;
            }
        }
    if (reader)
        diag_warn(diag, program->source, reader->text.text,
                  "no instruction in this file has a result; a result goes before '=', as in "
                  "'%%b = ADD %%a, %%a'");
    return false;
}

/* The order is safe, but a mark would let it be shorter. One warning for each opcode is enough. */
static void check_marks(Arena *arena, const Program *program, Diag *diag) {
    uint64_t *warned = ARENA_NEW(arena, uint64_t, bits_words(program->isa->opcode_count));
    if (!warned)
        diag_no_memory(diag);
    for (uint32_t f = 0; warned && f < program->function_count; f++)
        for (uint32_t i = 0; i < program->functions[f].instr_count; i++) {
            const Instr *instr = &program->functions[f].instrs[i];
            if (!has_untold_effect(program->isa, instr) || bits_has(warned, instr->opcode))
                continue;
            bits_add(warned, instr->opcode);
            diag_warn(diag, program->source, instr->text.text,
                      "nothing passes %s, as it has no result and the model does not say what it "
                      "does; give its Flags under Opcodes",
                      isa_opcode_name(program->isa, instr->opcode));
        }
}

static uint32_t latency_of(const Machine *machine, const Function *function, const Instr *instr) {
    const SchedClass *class = machine_class(machine, function, instr);
    const Write *write = class ? model_write(machine->model, class, 0) : NULL;
    return write ? (uint32_t)write->latency : model_default_latency(machine->model, instr->flags);
}

/* The first instruction of the block that reads a register whose new value is still on its way.
 * `ready` has room for each register. */
static const Instr *first_early_reader(const Machine *machine, const Function *function,
                                       const Block *block, uint64_t *ready) {
    uint64_t start = (uint64_t)block->number << 32; /* so that earlier blocks are all done */
    for (uint32_t i = block->first; i < block->end; i++) {
        const Instr *instr = &function->instrs[i];
        for (uint32_t o = instr->operand_count; o-- > 0;) { /* the result last */
            const Operand *operand = &instr->operands[o];
            uint64_t now = start + function->lines[i];
            if (operand_is_use(operand) && ready[virtual_index(operand->reg)] > now)
                return instr;
            if (operand_is_def(operand))
                ready[virtual_index(operand->reg)] = now + latency_of(machine, function, instr);
        }
    }
    return NULL;
}

static bool has_shared_line(const Function *function, const Block *block) {
    for (uint32_t i = block->first + 1; i < block->end; i++)
        if (function->lines[i] == function->lines[i - 1])
            return true;
    return false;
}

/* An input runs a line after another. One that is a schedule already may mean something else. */
static void check_timing(Arena *arena, const Program *program, const Machine *machine, Diag *diag) {
    const Function *function = program->functions;
    uint64_t *ready = ARENA_NEW(arena, uint64_t, function->virtual_count);
    const Instr *reader = NULL;
    for (uint32_t b = 0; ready && !reader && b < function->block_count; b++)
        if (has_shared_line(function, &function->blocks[b]))
            reader = first_early_reader(machine, function, &function->blocks[b], ready);
    if (reader)
        diag_warn(diag, program->source, reader->text.text,
                  "run as it stands on %s, this would read a register before its new value is "
                  "there; it is taken to read the new one, and -check judges a schedule",
                  machine->name);
}

bool warn_of_likely_mistakes(Run *run, Diag *diag) {
    const Setup *setup = run->result->setups;
    const Program *program = setup->unrenamed ? setup->unrenamed->program : setup->program;
    const WordList *settings = &run->request->choice.models.items[0]->settings;
    if (program->isa->is_stand_alone && !program->language->has_mnemonics &&
        check_results(program, diag))
        check_marks(run->arena, program, diag);
    if (program->isa->lacks_interlocks && program->language->states_cycles)
        check_timing(run->arena, program, setup->machine, diag);
    if (settings->count && !run->result->options.is_one_of_many) {
        const uint64_t *present = opcodes_of(run->arena, program);
        if (!present)
            return diag_no_memory(diag);
        for (uint32_t i = 0; i < settings->count; i++)
            check_setting(run, program, present, settings->items[i], diag);
    }
    return diag->fault == FAULT_NONE;
}
