/* The built-in models, and that printing a model loses nothing of it. */
#include "harness.h"

#include "machine/load/load.h"
#include "machine/model/rule.h"
#include "program/isa/targets.h"
#include "report/describe.h"

#include <stdlib.h>

static const Model *reload(Arena *arena, const Machine *machine, uint32_t *warning_count) {
    Source source = {.path = "printed.yaml"};
    char *text = NULL;
    Terminal term = {.out = open_memstream(&text, &source.size), .arena = arena};
    describe_model(&term, machine);
    fclose(term.out);
    source.text = text;
    Diag diag = {0};
    const Model *model = model_parse(arena, &source, NULL, &diag);
    if (!model)
        fprintf(stderr, "%s:%u: %s\n", machine->name, diag.error.line, diag.error.message);
    *warning_count = diag.warnings.count;
    diag_clear(&diag);
    free(text);
    return model;
}

/* These compare a row of model `a` with one of model `b`. Write ids may differ; their names not. */
#define SAME(field) (x->field == y->field)

static bool same_write(const Model *a, uint16_t x, const Model *b, uint16_t y) {
    return strcmp(a->names + a->write_names[x], b->names + b->write_names[y]) == 0;
}

static bool same_rule(const Model *a, uint32_t x, const Model *b, uint32_t y) {
    return strcmp(rule_text(a->rules + x), rule_text(b->rules + y)) == 0;
}

static bool same_ids(const Model *a, Slice x, const Model *b, Slice y) {
    return x.count == y.count &&
           memcmp(a->ids + x.first, b->ids + y.first, x.count * sizeof *a->ids) == 0;
}

static bool same_class(const Model *a, uint32_t a_id, const Model *b, uint32_t b_id) {
    const SchedClass *x = model_class(a, a_id), *y = model_class(b, b_id);
    if (!x || !y)
        return !x && !y;
    bool same = SAME(micro_ops) && SAME(begins_group) && SAME(ends_group) &&
                SAME(retires_out_of_order) && SAME(writes_alike) && SAME(uses.count) &&
                SAME(writes.count) && SAME(advances.count) && SAME(variants.count) &&
                memcmp(a->uses + x->uses.first, b->uses + y->uses.first,
                       x->uses.count * sizeof *a->uses) == 0;
    for (uint32_t i = 0; same && i < x->writes.count; i++) {
        Write p = a->writes[x->writes.first + i], q = b->writes[y->writes.first + i];
        same = p.latency == q.latency && same_write(a, p.id, b, q.id);
    }
    for (uint32_t i = 0; same && i < x->advances.count; i++) {
        ReadAdvance p = a->advances[x->advances.first + i], q = b->advances[y->advances.first + i];
        same = p.use == q.use && p.cycles == q.cycles && same_write(a, p.write_id, b, q.write_id);
    }
    for (uint32_t i = 0; same && i < x->variants.count; i++) {
        Variant p = a->variants[x->variants.first + i], q = b->variants[y->variants.first + i];
        same = same_rule(a, p.when, b, q.when) && same_class(a, p.sched_class, b, q.sched_class);
    }
    return same;
}

static bool same_resource(const Model *a, const Model *b, ResourceId id) {
    const Resource *x = &a->resources[id], *y = &b->resources[id];
    return strcmp(model_resource_name(a, id), model_resource_name(b, id)) == 0 && SAME(units) &&
           SAME(super) && SAME(buffer_size) && same_ids(a, x->members, b, y->members);
}

static bool same_file(const Model *a, const Model *b, uint32_t id) {
    const RegisterFile *x = &a->register_files[id], *y = &b->register_files[id];
    bool same =
        SAME(registers) && SAME(moves_per_cycle) && SAME(zero_moves_only) && SAME(costs.count);
    for (uint32_t i = 0; same && i < x->costs.count; i++) {
        RegisterCost p = a->register_costs[x->costs.first + i];
        RegisterCost q = b->register_costs[y->costs.first + i];
        same = p.register_class == q.register_class && p.cost == q.cost &&
               p.eliminates_moves == q.eliminates_moves;
    }
    return same;
}

static bool same_idiom(const Model *a, const Model *b, uint32_t id) {
    const IdiomRule *x = &a->idioms[id], *y = &b->idioms[id];
    return SAME(kind) && SAME(independent_reads) && same_rule(a, x->when, b, y->when) &&
           same_ids(a, x->opcodes, b, y->opcodes);
}

static bool same_opcode(const Model *a, const Model *b, OpcodeId id) {
    uint32_t twin = isa_find_opcode(b->isa, str_of(isa_opcode_name(a->isa, id)));
    return twin != NOT_FOUND && a->isa->opcodes[id].flags == b->isa->opcodes[twin].flags &&
           same_class(a, model_binding(a, id), b, model_binding(b, (OpcodeId)twin));
}

static bool same_model(const Model *x, const Model *y) {
    bool same = SAME(issue_width) && SAME(micro_op_buffer) && SAME(resource_lcm) &&
                SAME(load_latency) && SAME(high_latency) && SAME(has_classes) && SAME(intervals) &&
                SAME(writes_in_order) && SAME(loads_wait) && SAME(isa->unlisted_count) &&
                SAME(retire_width) && SAME(reorder_buffer) && SAME(load_queue) &&
                SAME(store_queue) && SAME(resource_count) && SAME(register_file_count) &&
                SAME(idiom_count) && SAME(isa->opcode_count) && SAME(isa->pressure_sets[0].limit);
    for (ResourceId id = 0; same && id < x->resource_count; id++)
        same = same_resource(x, y, id);
    for (uint32_t id = 0; same && id < x->register_file_count; id++)
        same = same_file(x, y, id);
    for (uint32_t id = 0; same && id < x->idiom_count; id++)
        same = same_idiom(x, y, id);
    for (OpcodeId id = 1; same && id < x->isa->opcode_count; id++)
        same = same_opcode(x, y, id);
    return same;
}

static void check_round_trip(const Machine *machine) {
    Arena arena = {0};
    uint32_t warning_count = 0;
    const Model *model = reload(&arena, machine, &warning_count);
    CU_ASSERT_EQUAL(warning_count, 0);
    CU_ASSERT_PTR_NOT_NULL(model);
    if (model) {
        Machine again;
        machine_init_model(&again, model, (Str){0});
        bool same = same_model(machine->model, model) && strcmp(again.name, machine->name) == 0 &&
                    again.cache_line_size == machine->cache_line_size &&
                    memcmp(again.features, machine->features, sizeof again.features) == 0;
        if (!same)
            fprintf(stderr, "%s changed\n", machine->name);
        CU_ASSERT(same);
    }
    arena_free(&arena);
}

static Machine machine_for(const Isa *isa, const char *cpu, const char *features) {
    Machine machine = {0};
    Diag diag = {0};
    CU_ASSERT_FATAL(machine_init(&machine, isa, str_of(cpu), (Str){0}, str_of(features), &diag));
    return machine;
}

static void built_in_models_load_back(void) {
    for (size_t target = 0; isa_builtin(target); target++) {
        const Isa *isa = isa_builtin(target);
        for (uint32_t i = 0; i < isa->model_count; i++) {
            const char *cpu = isa_name(isa, isa->cpus[isa_typical_cpu(isa, i)].name);
            Machine machine = machine_for(isa, cpu, "");
            CU_ASSERT_PTR_EQUAL(machine.model, isa->models[i]);
            check_round_trip(&machine);
        }
    }
}

static void users_models_load_back(void) {
    static const struct {
        const char *path, *settings[2];
    } samples[] = {
        {"examples/models/toy.yaml", {"DIV.MUL.AcquireAtCycle=2", "EnableIntervals=true"}},
        {"examples/models/two-issue.yaml", {"MUL.Latency=[1, 5]", "NumRegisters=3"}},
        {"examples/models/gpu.yaml", {"V_ADD_F32_e32.RepeatRate=2", "MicroOpBufferSize=9"}},
        {"examples/models/slow-a55.yaml", {"ADDXrs.Latency=7", "ADDXrs.NumMicroOps=2"}},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        Arena arena = {0};
        Diag diag = {0};
        Machine machine;
        const Model *model = model_load(&arena, samples[i].path, NULL, &diag);
        CU_ASSERT_PTR_NOT_NULL_FATAL(model);
        machine_init_model(&machine, model, (Str){0});
        check_round_trip(&machine);
        model = model_change(&arena, model, samples[i].settings, 2, &diag);
        CU_ASSERT_PTR_NOT_NULL_FATAL(model);
        CU_ASSERT(model && !same_model(machine.model, model));
        machine_init_model(&machine, model, (Str){0});
        check_round_trip(&machine);
        arena_free(&arena);
    }
}

static void every_name_is_found(void) {
    for (size_t target = 0; isa_builtin(target); target++) {
        const Isa *isa = isa_builtin(target);
        uint32_t lost = 0;
        for (uint32_t id = 1; id < isa->opcode_count; id++)
            lost += isa_find_opcode(isa, str_of(isa_opcode_name(isa, (OpcodeId)id))) != id;
        for (uint32_t id = 0; id < isa->register_count; id++)
            lost += isa_find_register(isa, str_of(isa_name(isa, isa->registers[id].name))) != id;
        for (uint32_t id = 0; id < isa->class_count; id++)
            lost += isa_find_class(isa, str_of(isa_name(isa, isa->classes[id].name))) != id;
        CU_ASSERT_EQUAL(lost, 0);
        CU_ASSERT_EQUAL(isa_find_opcode(isa, (Str){"COPY", 3}), NOT_FOUND);
        CU_ASSERT_EQUAL(isa_find_opcode(isa, (Str){0}), NOT_FOUND);
    }
}

static void triples_choose_a_target(void) {
    CU_ASSERT_STRING_EQUAL(isa_for_triple(str_of("arm64-apple-macosx"))->name, "aarch64");
    CU_ASSERT_STRING_EQUAL(isa_for_triple(str_of("x86-64"))->name, "x86_64");
    CU_ASSERT_PTR_NULL(isa_for_triple(str_of("arm64_32-apple-watchos")));
    CU_ASSERT_PTR_NULL(isa_for_triple(str_of("riscv128")));
    CU_ASSERT_PTR_NULL(isa_for_triple((Str){0}));
}

static void features_follow_their_implications(void) {
    const Isa *isa = isa_for_triple(str_of("x86_64"));
    Machine machine = machine_for(isa, "x86-64", "+avx2,,+unheard-of");
    CU_ASSERT(machine_has(&machine, "sse4.2"));
    machine = machine_for(isa, "skylake", "-sse4.1");
    CU_ASSERT(machine_has(&machine, "ssse3"));
    CU_ASSERT_FALSE(machine_has(&machine, "avx2"));
}

RUN_TESTS(TEST(built_in_models_load_back), TEST(users_models_load_back), TEST(every_name_is_found),
          TEST(triples_choose_a_target), TEST(features_follow_their_implications))
