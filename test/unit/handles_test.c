/* Models, programs and results as objects, and the details of a schedule. library_test.c shares
 * them between threads, and memory_test.c fails their allocations. */
#include "harness.h"

#include <bbsched/bbsched.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OK(call) CU_ASSERT_EQUAL_FATAL((call), BBSCHED_OK)
#define REFUSED(call) CU_ASSERT_EQUAL((call), BBSCHED_BAD_USAGE)
#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TOY "model", "examples/models/toy.yaml"

static const char two_loads[] = "%a = LD %p, 0\n%b = ADD %a, 1\n%c = LD %p, 8\n%d = ADD %c, 1\n";
static const char one_load[] = "%a = LDRXui %p, 0\n%b = ADDXrr %a, %a\n";

/* `options` are names and values by turns. */
static Bbsched *session_with(const char *const *options) {
    Bbsched *session = bbsched_new();
    CU_ASSERT_FATAL(session != NULL);
    for (; *options; options += 2)
        OK(bbsched_set(session, options[0], options[1]));
    return session;
}

static BbschedModel *model_with(const char *const *options) {
    Bbsched *session = session_with(options);
    BbschedModel *model = NULL;
    OK(bbsched_model_load(session, &model));
    bbsched_free(session);
    return model;
}

static BbschedProgram *program_of(Bbsched *session, const BbschedModel *model, const char *text) {
    BbschedProgram *program = NULL;
    OK(bbsched_program_read_text(session, model, "in.mir", text, strlen(text), &program));
    return program;
}

static BbschedResult first_result(const BbschedResults *results) {
    BbschedResult result = {0};
    CU_ASSERT(bbsched_results_get(results, 0, &result));
    return result;
}

/* Only the figures outlast the results. */
static BbschedResult figures_of(Bbsched *session, const BbschedModel *model,
                                const BbschedProgram *program) {
    BbschedResults *results = NULL;
    OK(bbsched_run_with(session, model, program, BBSCHED_FOR_REPORT, &results));
    BbschedResult result = first_result(results);
    bbsched_results_free(results);
    return result;
}

static bool error_holds(const Bbsched *session, const char *words) {
    BbschedMessage message;
    return bbsched_message(session, 0, &message) && message.is_error && strstr(message.text, words);
}

static void one_program_meets_several_models(void) {
    Bbsched *session = bbsched_new();
    BbschedModel *toy = model_with(OPTIONS(TOY));
    BbschedModel *slow = model_with(OPTIONS(TOY, "set", "LD.Latency=9"));
    BbschedProgram *program = program_of(session, toy, two_loads);
    CU_ASSERT_EQUAL(figures_of(session, toy, program).cycles, 5);
    CU_ASSERT_EQUAL(figures_of(session, slow, program).cycles, 11);
    CU_ASSERT_EQUAL(figures_of(session, toy, program).cycles, 5);

    OK(bbsched_set(session, "run-pass", "simulate"));
    CU_ASSERT(figures_of(session, toy, program).simulated_cycles >= 800); /* 8 an iteration */
    bbsched_program_free(program);
    bbsched_model_free(slow);
    bbsched_model_free(toy);
    bbsched_free(session);
}

static void results_outlast_all_that_made_them(void) {
    Bbsched *session = session_with(OPTIONS(TOY, "set", "LD.Latency=4", "explain", "ADD"));
    BbschedModel *model = NULL;
    BbschedResults *results = NULL;
    OK(bbsched_model_load(session, &model));
    BbschedProgram *program = program_of(session, model, two_loads);
    OK(bbsched_run_with(session, model, program, BBSCHED_FOR_REPORT | BBSCHED_FOR_OUTPUT,
                        &results));
    CU_ASSERT_PTR_NULL(bbsched_last_results(session));
    bbsched_free(session);
    bbsched_model_free(model);
    bbsched_program_free(program);

    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    Bbsched *other = session_with(OPTIONS("format", "json")); /* which the report does not heed */
    OK(bbsched_results_report(other, results, out));
    OK(bbsched_results_write(other, results, out));
    fclose(out);
    CU_ASSERT(strstr(text, "10 -> 6 cycles") && strstr(text, "without -set") &&
              strstr(text, "Pick ") && strstr(text, "%a = LD %p, 0\n%c = LD %p, 8\n"));
    CU_ASSERT_EQUAL(bbsched_results_count(results), 1);
    CU_ASSERT_FALSE(bbsched_results_get(results, 1, &(BbschedResult){0}));
    free(text);
    bbsched_results_free(results);
    bbsched_free(other);
}

static uint32_t cycles_after_run(Bbsched *session, const char *text) {
    OK(bbsched_read_text(session, "in.mir", text, strlen(text)));
    OK(bbsched_run(session, BBSCHED_FOR_REPORT));
    return first_result(bbsched_last_results(session)).cycles;
}

/* The file is gone after the first run, so a second load would fail. */
static void a_session_loads_a_model_once(void) {
    static const char yaml[] = "Version: 1\nIssueWidth: 1\nResources: {U: 1}\n"
                               "Classes: {All: {Opcodes: [LD, ADD], Latency: 2, Uses: [U]}}\n";
    char path[] = "/tmp/bbsched-model-XXXXXX";
    int file = mkstemp(path);
    CU_ASSERT_FATAL(file >= 0 && write(file, yaml, strlen(yaml)) == (ssize_t)strlen(yaml));
    close(file);
    Bbsched *session = session_with(OPTIONS("model", path));
    CU_ASSERT_EQUAL(cycles_after_run(session, two_loads), 5);
    unlink(path);
    CU_ASSERT_EQUAL(cycles_after_run(session, "%a = LD %p\n%b = ADD %a\n"), 4);
    OK(bbsched_set(session, "set", "LD.Latency=7"));
    CU_ASSERT_EQUAL(cycles_after_run(session, "%a = LD %p\n%b = ADD %a\n"), 9);
    OK(bbsched_set(session, "set", "ADD.Latency=1"));
    CU_ASSERT_EQUAL(cycles_after_run(session, "%a = LD %p\n%b = ADD %a\n"), 8);
    bbsched_free(session);
}

static void a_session_follows_a_change_of_cpu(void) {
    Bbsched *session = session_with(OPTIONS("set", "LDRXui.Latency=20", "set", "ADDXrr.Latency=1"));
    for (int i = 0; i < 4; i++) {
        const char *cpu = i % 2 ? "cortex-a53" : "neoverse-n1";
        OK(bbsched_set(session, "mcpu", cpu));
        CU_ASSERT(cycles_after_run(session, one_load) >= 20);
        CU_ASSERT_STRING_EQUAL(first_result(bbsched_last_results(session)).cpu, cpu);
    }
    bbsched_free(session);
}

static void bad_models_and_programs_leave_null(void) {
    Bbsched *session = session_with(OPTIONS("mcpu", "cortex-a53,cortex-a55"));
    BbschedModel *arm = model_with(OPTIONS("mcpu", "cortex-a53")), *model = arm;
    REFUSED(bbsched_model_load(session, &model));
    CU_ASSERT(!model && error_holds(session, "is one CPU"));
    OK(bbsched_set(session, "mcpu", "cortex-a5333"));
    REFUSED(bbsched_model_load(session, &model));

    BbschedProgram *good = program_of(session, arm, one_load), *program = good;
    CU_ASSERT_EQUAL(bbsched_program_read_text(session, arm, "in.mir", "%a = , ,", 8, &program),
                    BBSCHED_BAD_INPUT);
    CU_ASSERT_PTR_NULL(program);
    CU_ASSERT_EQUAL(
        bbsched_program_read_file(session, arm, "mir-inputs/butterfly-riscv64.mir", &program),
        BBSCHED_BAD_INPUT);
    CU_ASSERT(error_holds(session, "this file is for riscv64, but the model is for aarch64"));

    BbschedResults *results = NULL;
    model = model_with(OPTIONS("mtriple", "riscv64"));
    OK(bbsched_program_read_file(session, model, "mir-inputs/butterfly-riscv64.mir", &program));
    CU_ASSERT_EQUAL(bbsched_run_with(session, arm, program, BBSCHED_FOR_REPORT, &results),
                    BBSCHED_BAD_INPUT);
    CU_ASSERT_PTR_NULL(results);
    bbsched_program_free(program);
    bbsched_program_free(good);
    bbsched_model_free(model);
    bbsched_model_free(arm);
    bbsched_free(session);
}

static void null_is_refused(void) {
    Bbsched *session = session_with(OPTIONS(TOY));
    BbschedModel *model = model_with(OPTIONS(TOY)), *no_model = NULL;
    BbschedProgram *program = program_of(session, model, two_loads), *no_program = NULL;
    BbschedResults *results = NULL;
    BbschedDetails *details = NULL;
    REFUSED(bbsched_model_load(NULL, &no_model));
    REFUSED(bbsched_model_load(session, NULL));
    REFUSED(bbsched_program_read_file(NULL, model, "x", &no_program));
    REFUSED(bbsched_program_read_file(session, NULL, "x", &no_program));
    REFUSED(bbsched_program_read_file(session, model, NULL, &no_program));
    REFUSED(bbsched_program_read_file(session, model, "x", NULL));
    REFUSED(bbsched_program_read_text(NULL, model, "x", "x", 1, &no_program));
    REFUSED(bbsched_program_read_text(session, NULL, "x", "x", 1, &no_program));
    REFUSED(bbsched_program_read_text(session, model, NULL, "x", 1, &no_program));
    REFUSED(bbsched_program_read_text(session, model, "x", NULL, 1, &no_program));
    REFUSED(bbsched_program_read_text(session, model, "x", "x", 1, NULL));
    REFUSED(bbsched_run_with(NULL, model, program, BBSCHED_FOR_REPORT, &results));
    REFUSED(bbsched_run_with(session, NULL, program, BBSCHED_FOR_REPORT, &results));
    REFUSED(bbsched_run_with(session, model, NULL, BBSCHED_FOR_REPORT, &results));
    REFUSED(bbsched_run_with(session, model, program, 0, &results));
    REFUSED(bbsched_run_with(session, model, program, BBSCHED_FOR_REPORT, NULL));
    CU_ASSERT(error_holds(session, "bbsched_run_with: 'results' is NULL"));

    OK(bbsched_run_with(session, model, program, BBSCHED_FOR_REPORT, &results));
    REFUSED(bbsched_results_report(NULL, results, stdout));
    REFUSED(bbsched_results_report(session, NULL, stdout));
    REFUSED(bbsched_results_report(session, results, NULL));
    REFUSED(bbsched_results_write(session, NULL, stdout));
    REFUSED(bbsched_results_write(session, results, stdout)); /* the run was not for that */
    REFUSED(bbsched_results_details(NULL, results, 0, &details));
    REFUSED(bbsched_results_details(session, NULL, 0, &details));
    REFUSED(bbsched_results_details(session, results, 1, &details));
    REFUSED(bbsched_results_details(session, results, 0, NULL));
    REFUSED(bbsched_check_output_name(session, NULL));
    REFUSED(bbsched_check_output_name(session, "out.mir")); /* it has made no run of its own */
    CU_ASSERT(!bbsched_last_results(NULL) && bbsched_results_count(NULL) == 0);
    CU_ASSERT_FALSE(bbsched_results_get(NULL, 0, &(BbschedResult){0}));
    CU_ASSERT_FALSE(bbsched_results_get(results, 0, NULL));
    bbsched_details_free(NULL);
    bbsched_results_free(NULL);
    bbsched_program_free(NULL);
    bbsched_model_free(NULL);
    bbsched_results_free(results);
    bbsched_program_free(program);
    bbsched_model_free(model);
    bbsched_free(session);
}

/* The details outlast their session. */
static BbschedDetails *details_of(const char *const *options, const char *text) {
    Bbsched *session = session_with(options);
    BbschedDetails *details = NULL;
    cycles_after_run(session, text);
    OK(bbsched_results_details(session, bbsched_last_results(session), 0, &details));
    bbsched_free(session);
    return details;
}

static uint32_t resource_named(const BbschedDetails *details, const char *name) {
    uint32_t id = 0;
    while (id < details->resource_count && strcmp(details->resources[id].name, name) != 0)
        id++;
    CU_ASSERT_FATAL(id < details->resource_count);
    return id;
}

static void details_give_the_dag_and_the_pressure(void) {
    BbschedDetails *details = details_of(OPTIONS(TOY), two_loads);
    CU_ASSERT_EQUAL(bbsched_dag_size(details->dag), 4);
    BbschedEdge down = bbsched_dag_succ(details->dag, 2, 0);
    BbschedEdge up = bbsched_dag_pred(details->dag, 1, 0);
    CU_ASSERT(down.node == 3 && down.latency == 3 && down.distance == 0 && up.node == 0);
    CU_ASSERT(!strcmp(down.kind, "data") && !strcmp(down.reg, "%c") && !strcmp(up.reg, "%a"));
    CU_ASSERT_STRING_EQUAL(bbsched_dag_pred(details->dag, 0, 0).reg, "");
    CU_ASSERT_EQUAL(details->carried_count, 0);
    bbsched_details_free(details);

    /* Once the loads go first, both their results are live beside the pointer. */
    details =
        details_of(OPTIONS(TOY), "%a = LD %p, 0\n%b = ADD %a, 1\n%c = LD %p, 8\n%d = ADD %c, %p\n");
    CU_ASSERT_FATAL(details->pressure_count == 1);
    CU_ASSERT(details->pressure->before == 2 && details->pressure->after == 3);
    CU_ASSERT_EQUAL(details->pressure->limit, BBSCHED_NO_LIMIT);
    bbsched_details_free(details);
}

static void details_give_a_loops_carried_edges(void) {
    BbschedDetails *details =
        details_of(OPTIONS("mcpu", "cortex-a55"),
                   "bb.0:\n%x = LDRXui %p, 0\n%p = ADDXri %p, 8, 0\nCBNZX %x, %bb.0\n");
    CU_ASSERT_FATAL(details->carried_count == 2);
    for (uint32_t i = 0; i < 2; i++) {
        const BbschedCarriedEdge *carried = &details->carried[i];
        CU_ASSERT(carried->from == 1 && carried->edge.node == i && carried->edge.distance == 1);
        CU_ASSERT_STRING_EQUAL(carried->edge.reg, "%p");
    }
    bbsched_details_free(details);
}

/* A division holds MUL for 6 cycles, so the second waits for the first. */
static void details_give_reserved_cycles_and_unit_use(void) {
    static const char divisions[] = "%a = DIV %x, 3\n%b = DIV %y, 5\n";
    BbschedDetails *details =
        details_of(OPTIONS(TOY, "misched-prera-direction", "topdown"), divisions);
    uint32_t mul = resource_named(details, "MUL"), slot = details->reserved_cycles_index[mul];
    uint32_t idle = details->reserved_cycles_index[resource_named(details, "MEM")];
    CU_ASSERT(details->slot_count == 3 && slot == 1 && details->resources[mul].units == 1);
    CU_ASSERT_FATAL(details->pick_count == 2 && details->use_count == 2);
    for (uint32_t i = 0; i < 2; i++) {
        const BbschedPick *pick = &details->picks[i];
        const BbschedUse *use = &details->uses[i];
        CU_ASSERT(pick->node == i && pick->cycle == 6 * i && !pick->from_bottom && *pick->reason);
        CU_ASSERT_EQUAL(pick->slots[slot].cycle, 6 * i + 6);
        CU_ASSERT_EQUAL(pick->slots[idle].cycle, BBSCHED_NEVER_RESERVED);
        CU_ASSERT(use->node == i && use->resource == mul);
        CU_ASSERT(use->begin == 6 * i && use->end == 6 * i + 6);
    }
    bbsched_details_free(details);

    details = details_of(OPTIONS(TOY, "misched-prera-direction", "bottomup"), divisions);
    CU_ASSERT(details->picks[0].node == 1 && details->picks[0].from_bottom);
    CU_ASSERT(details->picks[0].slots[slot].cycle == details->picks[0].cycle);
    bbsched_details_free(details);

    details = details_of(OPTIONS(TOY, "misched", "optimal"), divisions);
    CU_ASSERT(details->pick_count == 0 && details->use_count == 2 && details->slot_count == 3);
    bbsched_details_free(details);
}

static void details_give_the_intervals_of_a_model_that_books_them(void) {
    BbschedDetails *details = details_of(
        OPTIONS(TOY, "set", "EnableIntervals=true", "misched-prera-direction", "topdown"),
        "%a = DIV %x, 3\n%b = LD %p, 0\n%c = DIV %y, 5\n");
    uint32_t slot = details->reserved_cycles_index[resource_named(details, "MUL")];
    CU_ASSERT_FATAL(details->pick_count == 3);
    const BbschedSlot *first = &details->picks[0].slots[slot];
    const BbschedSlot *last = &details->picks[2].slots[slot];
    CU_ASSERT_FATAL(first->interval_count == 1 && last->interval_count == 1);
    CU_ASSERT(first->intervals->begin == 0 && first->intervals->end == 6);
    CU_ASSERT(last->intervals->begin == 0 && last->intervals->end == 12);
    bbsched_details_free(details);
}

/* Each details object stays whole while later ones are made, and agrees with its result. */
static void details_of_every_result_stand_side_by_side(void) {
    Bbsched *session = session_with(OPTIONS("mcpu", "cortex-a53,cortex-a55", "misched", "source"));
    cycles_after_run(session, "bb.0:\n%a = LDRXui %p, 0\n%b = ADDXrr %a, %a\n%c = LDRXui %p, 1\n"
                              "bb.1:\n%d = ADDXrr %b, %c\n"
                              "bb.2:\n%e = SUBXrr %d, %c\n%f = SUBXrr %d, %b\n");
    const BbschedResults *results = bbsched_last_results(session);
    BbschedDetails *all[6];
    size_t count = bbsched_results_count(results), picks = 0;
    CU_ASSERT_FATAL(count == 6);
    for (size_t i = 0; i < count; i++)
        OK(bbsched_results_details(session, results, i, &all[i]));
    for (size_t i = 0; i < count; i++) {
        BbschedResult result = {0};
        CU_ASSERT_FATAL(bbsched_results_get(results, i, &result));
        CU_ASSERT_EQUAL(bbsched_dag_size(all[i]->dag), result.node_count);
        CU_ASSERT_FATAL(all[i]->pick_count == (result.node_count > 1 ? result.node_count : 0));
        uint32_t top = 0, bottom = result.node_count;
        for (uint32_t p = 0; p < all[i]->pick_count; p++, picks++) {
            const BbschedPick *pick = &all[i]->picks[p];
            uint32_t position = pick->from_bottom ? --bottom : top++;
            CU_ASSERT_EQUAL(pick->node, result.order[position]);
        }
        bbsched_details_free(all[i]);
    }
    CU_ASSERT(picks > 0);
    bbsched_free(session);
}

static void a_simulation_has_no_details(void) {
    Bbsched *session = session_with(OPTIONS(TOY, "run-pass", "simulate"));
    BbschedDetails *details = NULL;
    cycles_after_run(session, two_loads);
    REFUSED(bbsched_results_details(session, bbsched_last_results(session), 0, &details));
    CU_ASSERT(!details && error_holds(session, "a simulation"));
    bbsched_free(session);
}

RUN_TESTS(TEST(one_program_meets_several_models), TEST(results_outlast_all_that_made_them),
          TEST(a_session_loads_a_model_once), TEST(a_session_follows_a_change_of_cpu),
          TEST(bad_models_and_programs_leave_null), TEST(null_is_refused),
          TEST(details_give_the_dag_and_the_pressure), TEST(details_give_a_loops_carried_edges),
          TEST(details_give_reserved_cycles_and_unit_use),
          TEST(details_give_the_intervals_of_a_model_that_books_them),
          TEST(details_of_every_result_stand_side_by_side), TEST(a_simulation_has_no_details))
