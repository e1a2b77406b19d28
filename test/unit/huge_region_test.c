/* The short cuts through a long Pending queue change no order. A run that is watched takes none. */
#include "harness.h"

#include <bbsched/bbsched.h>

#include <string.h>

#define OK(call) CU_ASSERT_EQUAL_FATAL((call), BBSCHED_OK)

enum {
    NODES = 750
};

static void ignore_event(void *context, const BbschedEvent *event) {
    (void)context;
    (void)event;
}

/* Mostly divisions, of which a few wait for an earlier result. */
static void add_block(Bbsched *session) {
    static const char *const opcodes[] = {"DIV", "DIV", "LD", "DIV", "DIV", "MUL", "DIV", "ADD"};
    for (unsigned i = 0; i < NODES; i++) {
        char def[16], use[16];
        snprintf(def, sizeof def, "%%v%u", i);
        snprintf(use, sizeof use, "%%v%u", i % 11 == 3 ? i * 2 / 3 : NODES);
        BbschedOperand operands[] = {{BBSCHED_DEF, def, 0}, {BBSCHED_USE, use, 0}};
        OK(bbsched_add_instruction(session, opcodes[i * i / 7 % 8], operands, 2));
    }
}

static void watching_changes_no_order(void) {
    uint32_t orders[2][NODES];
    for (int is_watched = 0; is_watched < 2; is_watched++) {
        Bbsched *session = bbsched_new();
        OK(bbsched_set(session, "model", "examples/models/two-issue.yaml"));
        OK(bbsched_set(session, "set", "MUL.NumMicroOps=7"));
        OK(bbsched_set(session, "misched-prera-direction", "bidirectional"));
        OK(bbsched_set(session, "misched-limit", "16"));
        add_block(session);
        bbsched_on_event(session, is_watched ? ignore_event : NULL, NULL);
        OK(bbsched_run(session, BBSCHED_FOR_REPORT));
        BbschedResult result;
        OK(bbsched_result(session, 0, &result));
        CU_ASSERT_EQUAL_FATAL(result.node_count, NODES);
        memcpy(orders[is_watched], result.order, sizeof orders[0]);
        bbsched_free(session);
    }
    CU_ASSERT(memcmp(orders[0], orders[1], sizeof orders[0]) == 0);
}

RUN_TESTS(TEST(watching_changes_no_order))
