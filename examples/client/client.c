/* A client of libbbsched, as a course compiler might be: it describes its own machine, builds a
 * block by calls, and sets a strategy of its own beside LLVM's and the optimum. */
#include <bbsched/bbsched.h>

#include <stdlib.h>
#include <string.h>

static const char machine[] = "Version: 1\n"
                              "IssueWidth: 1\n"
                              "Resources: {ALU: 1, MEM: 1}\n"
                              "Classes:\n"
                              "  Add: {Opcodes: [ADD], Latency: 1, Uses: [ALU]}\n"
                              "  Load: {Opcodes: [LD], Latency: 3, Uses: [MEM]}\n"
                              "Opcodes:\n"
                              "  - {Names: [LD], Flags: [mayLoad]}\n";

static void check(Bbsched *session, BbschedStatus status) {
    bbsched_print_messages(session, stderr);
    if (status != BBSCHED_OK) {
        bbsched_free(session);
        exit(EXIT_FAILURE);
    }
}

static void emit(Bbsched *session, const char *result, const char *opcode, const char *source,
                 int64_t immediate) {
    BbschedOperand operands[] = {
        {.kind = BBSCHED_DEF, .name = result},
        {.kind = BBSCHED_USE, .name = source},
        {.kind = BBSCHED_IMMEDIATE, .value = immediate},
    };
    check(session, bbsched_add_instruction(session, opcode, operands, 3));
}

static int64_t slowest_first(void *context, const BbschedDag *dag, uint32_t node, uint32_t cycle) {
    (void)context;
    (void)cycle;
    return bbsched_dag_node(dag, node).latency;
}

static void print_pick(void *context, const BbschedEvent *event) {
    if (event->kind == BBSCHED_EVENT_PICK && strcmp(event->strategy, "slowest-first") == 0)
        fprintf(context, "slowest-first picks SU(%u): %s\n", event->node, event->reason);
}

int main(void) {
    Bbsched *session = bbsched_new();
    if (!session)
        return EXIT_FAILURE;
    BbschedStrategy own = {.name = "slowest-first", .priority = slowest_first};
    check(session, bbsched_add_model(session, "machine.yaml", machine, strlen(machine)));
    check(session, bbsched_add_strategy(session, &own));
    check(session, bbsched_set(session, "misched", "slowest-first,converge,optimal"));
    bbsched_on_event(session, print_pick, stdout);

    emit(session, "%a", "LD", "%p", 0);
    emit(session, "%b", "ADD", "%a", 1);
    emit(session, "%c", "LD", "%p", 8);
    emit(session, "%d", "ADD", "%c", 1);
    check(session, bbsched_run(session, BBSCHED_FOR_REPORT));

    for (size_t i = 0; i < bbsched_result_count(session); i++) {
        BbschedResult result;
        check(session, bbsched_result(session, i, &result));
        printf("%s: %u -> %u cycles, order", result.strategy, result.input_cycles, result.cycles);
        for (uint32_t position = 0; position < result.node_count; position++)
            printf(" %u", result.order[position]);
        putchar('\n');
    }
    bbsched_free(session);
    return EXIT_SUCCESS;
}
