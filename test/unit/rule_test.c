/* The conditions of variants and idioms: what they mean, and what a mistake in one is told. */
#include "harness.h"

#include "base/limits.h"
#include "machine/model/machine.h"
#include "machine/model/rule.h"
#include "program/isa/targets.h"

static Operand physical(const char *name) {
    return (Operand){.reg = isa_find_register(isa_for_triple(str_of("aarch64")), str_of(name))};
}

static Operand number(int64_t value) {
    return (Operand){.kind = OPERAND_IMMEDIATE, .value = value};
}

/* On cortex-a55: $x0 = OP $xzr, %0:fpr128, 67, $x0, $noreg, @global, -3, 67, %stack.0 */
static bool holds_with(const char *text, uint32_t flags) {
    const Isa *isa = isa_for_triple(str_of("aarch64"));
    Operand operands[] = {physical("x0"),
                          physical("xzr"),
                          {.reg = VIRTUAL_BIT},
                          number(67),
                          physical("x0"),
                          {.reg = 0},
                          {.kind = OPERAND_GLOBAL},
                          number(-3),
                          number(67),
                          {.kind = OPERAND_FRAME_INDEX}};
    Instr instr = {.operands = operands, .operand_count = COUNT_OF(operands), .flags = flags};
    VirtualRegister vector = {.register_class = (uint16_t)isa_find_class(isa, str_of("fpr128"))};
    Function function = {.virtuals = &vector, .virtual_count = 1};

    Arena arena = {0};
    Diag diag = {0};
    Machine machine;
    RuleWords words = {0};
    RuleError error;
    CU_ASSERT_FATAL(machine_init(&machine, isa, str_of("cortex-a55"), (Str){0}, (Str){0}, &diag));
    CU_ASSERT_FATAL(rule_parse(&arena, isa, str_of(text), &words, &error));
    bool result = rule_holds(words.items, &machine, &function, &instr);
    arena_free(&arena);
    diag_clear(&diag);
    return result;
}

static bool holds(const char *text) {
    return holds_with(text, 0);
}

static void compares_registers(void) {
    CU_ASSERT(holds("op0 == op4") && !holds("op0 == op1") && holds("op0 != op1"));
    CU_ASSERT(holds("op1 == xzr") && holds("op1 == $xzr") && !holds("op1 == wzr"));
    CU_ASSERT(holds("op1 in [wzr, xzr]") && !holds("op0 in [wzr, xzr]"));
    CU_ASSERT(holds("op5 == noreg") && holds("op0 != noreg"));
    CU_ASSERT(holds("op0 in gpr64") && !holds("op0 in gpr32"));
    CU_ASSERT(holds("op2 in fpr128") && !holds("op2 in fpr128_lo"));
}

static void compares_numbers(void) {
    CU_ASSERT(holds("op3 == 67") && holds("op3 == 0x43") && holds("op3 == 067"));
    CU_ASSERT(holds("op3 == op8") && !holds("op3 == op7"));
    CU_ASSERT(holds("op3 in 60..67") && holds("op3 in 67..70") && !holds("op3 in [0..66, 68]"));
    CU_ASSERT(holds("op7 in -4..-3") && !holds("op7 in 0..2147483647"));
    CU_ASSERT(holds("op3 & 63 == 3") && holds("op7&7 in 4..5") && !holds("op3 & 64 == 0"));
}

static void knows_kinds_and_context(void) {
    CU_ASSERT(holds("op0 is physical and op2 is virtual and op3 is immediate"));
    CU_ASSERT(holds("op5 is register") && !holds("op5 is physical or op5 is virtual"));
    CU_ASSERT(holds("op6 is global and op9 is frame-index") && !holds("op6 is symbol"));
    CU_ASSERT(holds("has neon and has v8.2a") && !holds("has sve"));
    CU_ASSERT(holds_with("assembly", IS_ASSEMBLY) && !holds("assembly"));
}

static void fails_tests_of_other_kinds_and_missing_operands(void) {
    CU_ASSERT(!holds("op5 == 0") && !holds("op9 == 0") && !holds("op9 == noreg"));
    CU_ASSERT(!holds("op6 == op6") && !holds("op5 == op9"));
    CU_ASSERT(!holds("op10 == 0") && !holds("op0 == op10") && holds("op10 != 0"));
}

static void counts_operands_and_words(void) {
    CU_ASSERT(holds("operands == 10") && holds("operands in 9..32") && !holds("operands != 10"));
    CU_ASSERT(holds("words == 0") && holds("operands & 3 == 2") && !holds("words in 1..32"));
}

static void binds_not_then_and_then_or(void) {
    CU_ASSERT(holds("always or always and assembly") && !holds("(always or always) and assembly"));
    CU_ASSERT(!holds("not assembly and assembly") && holds("not (assembly and assembly)"));
}

static void keeps_its_text_among_other_rules(void) {
    const Isa *isa = isa_for_triple(str_of("aarch64"));
    Arena arena = {0};
    RuleWords words = {0};
    RuleError error;
    CU_ASSERT_FATAL(rule_parse(&arena, isa, str_of(" op1\t in [ 1,2]\r\n"), &words, &error));
    uint32_t second = words.count;
    CU_ASSERT_FATAL(rule_parse(&arena, isa, str_of("op1 in [ 1,2]"), &words, &error));
    CU_ASSERT_STRING_EQUAL(rule_text(words.items), "op1 in [ 1,2]");
    CU_ASSERT_FATAL(words.count == 2 * second);
    CU_ASSERT(memcmp(words.items, words.items + second, second * sizeof(RuleWord)) == 0);
    CU_ASSERT(!rule_is_always(words.items));
    uint32_t third = words.count;
    CU_ASSERT_FATAL(rule_parse(&arena, isa, str_of("(always)"), &words, &error));
    CU_ASSERT(rule_is_always(words.items + third));
    arena_free(&arena);
}

static bool is_refused(const char *text, size_t at, const char *message) {
    Arena arena = {0};
    RuleWords words = {0};
    RuleError error = {0};
    bool parsed =
        rule_parse(&arena, isa_for_triple(str_of("aarch64")), str_of(text), &words, &error);
    bool as_expected = !parsed && error.at == at && strstr(error.message, message);
    arena_free(&arena);
    return as_expected;
}

static void points_at_mistakes(void) {
    CU_ASSERT(is_refused("", 0, "expected an operand"));
    CU_ASSERT(is_refused("op1 = 0", 4, "expected '==', '!=', 'in' or 'is', not '='"));
    CU_ASSERT(is_refused("op1 == 0 && op2 == 0", 9, "expected 'and' or 'or'"));
    CU_ASSERT(is_refused("op1 in [1, 2", 12, "expected ',' or ']' at the end"));
    CU_ASSERT(is_refused("(always", 7, "')'"));
    CU_ASSERT(is_refused("op1 in 4..0", 10, "range is empty"));
    CU_ASSERT(is_refused("op1 == 4294967296", 7, "at most 32 bits"));
    CU_ASSERT(is_refused("op1 & 7 == xzr", 11, "expected a number"));
    CU_ASSERT(is_refused("op1 in fpr1288", 7, "did you mean 'fpr128'?"));
    CU_ASSERT(is_refused("has neonn", 4, "did you mean 'neon'?"));
    CU_ASSERT(is_refused("op1 is large", 7, "immediate"));

    char deep[2 * MAX_NESTING] = {0};
    memset(deep, '(', sizeof deep - 1);
    CU_ASSERT(is_refused(deep, MAX_NESTING, "nested too deeply"));
}

RUN_TESTS(TEST(compares_registers), TEST(compares_numbers), TEST(knows_kinds_and_context),
          TEST(fails_tests_of_other_kinds_and_missing_operands), TEST(counts_operands_and_words),
          TEST(binds_not_then_and_then_or), TEST(keeps_its_text_among_other_rules),
          TEST(points_at_mistakes))
