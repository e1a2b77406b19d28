/* The embedded IR and its alias analysis. Most examples are in data/alias.ll. */
#include "harness.h"
#include "program/ir/alias.h"

#include <stdio.h>
#include <stdlib.h>

static const IrModule *read_module(Arena *arena, const char *text) {
    Diag diag = {0};
    const IrModule *module = ir_read(arena, str_of(text), "e-i64:64-i128:128", &diag);
    CU_ASSERT_PTR_NOT_NULL_FATAL(module);
    return module;
}

static AliasAnalysis *open_function(Arena *arena, const IrModule *module, Str name) {
    const IrFunction *function = ir_find_function(module, name);
    CU_ASSERT_PTR_NOT_NULL_FATAL(function);
    return alias_open(arena, module, function);
}

static const IrValue *value(AliasAnalysis *analysis, const char *name) {
    const IrValue *found = alias_value(analysis, str_of(name));
    CU_ASSERT_PTR_NOT_NULL_FATAL(found);
    return found;
}

static bool may_overlap(AliasAnalysis *analysis, IrLocation a, IrLocation b) {
    return alias_overlap(analysis, a, b) != OVERLAP_NONE;
}

/* The next `store iN 0, ptr NAME`, as a memory operand would name it. */
static IrLocation next_store(Arena *arena, AliasAnalysis *analysis, const char **at) {
    char *end = NULL;
    uint64_t bits = strtoull(strstr(*at, "store i") + strlen("store i"), &end, 10);
    const char *name = end + strlen(" 0, ptr ");
    int size = (int)strcspn(name, "\r\n");
    *at = name;
    name = *name == '%'   ? arena_printf(arena, "%%ir.%.*s", size - 1, name + 1)
           : *name == '@' ? arena_printf(arena, "%.*s", size, name)
                          : arena_printf(arena, "`ptr %.*s`", size, name);
    return (IrLocation){value(analysis, name), bits / 8, false};
}

/* The examples, with each line end replaced. */
static const char *examples(Arena *arena, const char *line_end) {
    FILE *in = fopen("test/unit/data/alias.ll", "r");
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    CU_ASSERT_FATAL(in && out);
    for (int c; (c = fgetc(in)) != EOF;)
        (void)(c == '\n' ? fputs(line_end, out) : fputc(c, out));
    (void)fclose(in);
    (void)fclose(out);
    const char *copy = arena_copy(arena, text, size);
    free(text);
    return copy;
}

static void check_examples(const char *line_end) {
    Arena arena = {0};
    const char *text = examples(&arena, line_end);
    const IrModule *module = read_module(&arena, text);
    unsigned count = 0;
    for (const char *at = text; (at = strstr(at, "define void @")); count++) {
        at += strlen("define void @");
        Str name = {at, strcspn(at, "(")};
        AliasAnalysis *analysis = open_function(&arena, module, name);
        IrLocation a = next_store(&arena, analysis, &at), b = next_store(&arena, analysis, &at);
        bool expected = !str_starts(name, "apart_");
        if (may_overlap(analysis, a, b) != expected || may_overlap(analysis, b, a) != expected) {
            printf("\nwrong answer in %.*s\n", STR_ARG(name));
            CU_FAIL("an answer differs from LLVM's");
        }
    }
    CU_ASSERT(count > 50);
    arena_free(&arena);
}

static void answers_equal_llvms(void) {
    check_examples("\n");
}

static void line_ends_and_indentation_change_nothing(void) {
    check_examples("\r\n  \t");
}

static void attributes_come_from_groups_and_headers(void) {
    Arena arena = {0};
    const IrModule *module = read_module(
        &arena, "target triple = \"riscv64\"\n"
                "define { i32 } @\"\\01a b\"(ptr %p) optnone #0 { ret { i32 } { i32 1 } }\n"
                "declare void @elsewhere()\n"
                "define void @plain() \"target-cpu\"=\"x\"\n{\n  ret void ; }\n}\n"
                "attributes #0 = { uwtable(sync) \"tune-cpu\"=\"nounwind\" \"target-cpu\"=\"y\" }");
    const IrFunction *quoted = ir_find_function(module, str_of("\001a b"));
    CU_ASSERT(ir_has_attribute(quoted, "optnone") && !ir_has_attribute(quoted, "nounwind"));
    CU_ASSERT(str_is(ir_attribute(quoted, "target-cpu"), "y"));
    CU_ASSERT(str_is(ir_attribute(quoted, "uwtable"), "sync"));
    CU_ASSERT(str_is(ir_attribute(ir_find_function(module, str_of("plain")), "target-cpu"), "x"));
    CU_ASSERT_PTR_NULL(ir_find_function(module, str_of("elsewhere")));
    CU_ASSERT(!ir_has_attribute(NULL, "optnone") && ir_attribute(NULL, "target-cpu").size == 0);
    arena_free(&arena);
}

/* As getUnderlyingObjectsForCodeGen lists them in LLVM 22.1.8. */
static void objects_come_in_llvms_order(void) {
    Arena arena = {0};
    const IrModule *module = read_module(&arena, "@g = global i32 0\n"
                                                 "define void @f(ptr %p, i1 %c) {\n"
                                                 "  %a = alloca i32\n"
                                                 "  %\"b b\" = alloca i32\n"
                                                 "  %two = select i1 %c, ptr %a, ptr %\"b b\"\n"
                                                 "  %all = select i1 %c, ptr @g, ptr %two\n"
                                                 "  %any = select i1 %c, ptr %a, ptr %p\n"
                                                 "  %in = getelementptr i8, ptr %any, i64 1\n"
                                                 "  ret void\n}");
    AliasAnalysis *analysis = open_function(&arena, module, str_of("f"));
    IrValueList objects = alias_objects(analysis, value(analysis, "%ir.all"));
    CU_ASSERT_FATAL(objects.count == 3);
    CU_ASSERT(objects.items[0] == value(analysis, "%ir.\"b b\""));
    CU_ASSERT(objects.items[1] == value(analysis, "%ir.a"));
    CU_ASSERT(objects.items[2] == value(analysis, "@g"));
    CU_ASSERT(alias_objects(analysis, value(analysis, "%ir.in")).count == 0);
    CU_ASSERT(alias_origin(analysis, value(analysis, "%ir.in")) == value(analysis, "%ir.any"));
    CU_ASSERT_PTR_NULL(alias_origin(analysis, value(analysis, "`ptr poison`")));
    CU_ASSERT_PTR_NULL(alias_value(analysis, str_of("%ir.absent")));
    arena_free(&arena);
}

static void unknown_and_scalable_sizes(void) {
    Arena arena = {0};
    const IrModule *module = read_module(&arena, "define void @f(ptr %p) vscale_range(1,4) {\n"
                                                 "  %near = getelementptr i8, ptr %p, i64 63\n"
                                                 "  %far = getelementptr i8, ptr %p, i64 64\n"
                                                 "  %v = call i64 @llvm.vscale.i64()\n"
                                                 "  %next = getelementptr i128, ptr %p, i64 %v\n"
                                                 "  ret void\n}");
    AliasAnalysis *analysis = open_function(&arena, module, str_of("f"));
    IrLocation vector = {value(analysis, "%ir.p"), 16, true};
    IrLocation far = {value(analysis, "%ir.far"), 1, false};
    CU_ASSERT(!may_overlap(analysis, vector, far));
    CU_ASSERT(may_overlap(analysis, vector, (IrLocation){value(analysis, "%ir.near"), 1, false}));
    CU_ASSERT(!may_overlap(analysis, vector, (IrLocation){value(analysis, "%ir.next"), 16, true}));
    far.size = UINT64_MAX;
    CU_ASSERT(may_overlap(analysis, vector, far));
    arena_free(&arena);
}

static IrLocation word_at(AliasAnalysis *analysis, const char *name) {
    return (IrLocation){value(analysis, name), 4, false};
}

/* If %p is a multiple of 8, then %masked is %p. */
static void a_mask_moves_a_pointer(void) {
    Arena arena = {0};
    const IrModule *module =
        read_module(&arena, "define void @f(ptr %p) {\n"
                            "  %ahead = getelementptr i8, ptr %p, i64 4\n"
                            "  %masked = call ptr @llvm.ptrmask.p0.i64(ptr %ahead, i64 -8)\n"
                            "  %a = getelementptr i8, ptr %masked, i64 1\n"
                            "  ret void\n}");
    AliasAnalysis *analysis = open_function(&arena, module, str_of("f"));
    CU_ASSERT(may_overlap(analysis, word_at(analysis, "%ir.a"), word_at(analysis, "%ir.p")));
    arena_free(&arena);
}

/* If %p is 4 bytes before @x, both accesses are to @x. */
static void a_plain_step_may_come_back_to_its_object(void) {
    Arena arena = {0};
    const IrModule *module = read_module(&arena, "@x = global i32 0\n"
                                                 "define void @f(ptr %p, i1 %c) {\n"
                                                 "  %before = getelementptr i8, ptr @x, i64 -4\n"
                                                 "  %s = select i1 %c, ptr %before, ptr %before\n"
                                                 "  %a = getelementptr i8, ptr %s, i64 4\n"
                                                 "  %b = getelementptr i8, ptr %p, i64 4\n"
                                                 "  ret void\n}");
    AliasAnalysis *analysis = open_function(&arena, module, str_of("f"));
    CU_ASSERT(may_overlap(analysis, word_at(analysis, "%ir.a"), word_at(analysis, "%ir.b")));
    arena_free(&arena);
}

/* While %s is taken to be apart from @x, so is %a. Then the last arm of %s proves both wrong. */
static void a_false_hypothesis_leaves_nothing_behind(void) {
    Arena arena = {0};
    const IrModule *module =
        read_module(&arena, "@x = global i32 0\n@y = global i32 0\n"
                            "define void @f(i1 %c) {\n"
                            "entry:\n  br label %loop\n"
                            "loop:\n"
                            "  %a = phi ptr [ %s, %loop ], [ @y, %entry ]\n"
                            "  %s = select i1 %c, ptr %a, ptr @x\n"
                            "  %t = select i1 %c, ptr %a, ptr @y\n"
                            "  br label %loop\n"
                            "later:\n  %b = phi ptr [ %t, %loop ], [ @y, %entry ]\n}");
    AliasAnalysis *analysis = open_function(&arena, module, str_of("f"));
    CU_ASSERT(may_overlap(analysis, word_at(analysis, "%ir.a"), word_at(analysis, "@x")));
    CU_ASSERT(may_overlap(analysis, word_at(analysis, "%ir.b"), word_at(analysis, "@x")));
    arena_free(&arena);
}

/* Whether a word at %p, and one at `definitions`' %a, may overlap. */
static bool meets_p(const char *layout, const char *definitions) {
    Arena arena = {0};
    const IrModule *module = read_module(
        &arena, arena_printf(
                    &arena, "target datalayout = \"%s\"\ndefine void @f(ptr %%p, i32 %%i) {\n%s\n}",
                    layout, definitions));
    AliasAnalysis *analysis = open_function(&arena, module, str_of("f"));
    bool meets = may_overlap(analysis, word_at(analysis, "%ir.a"), word_at(analysis, "%ir.p"));
    arena_free(&arena);
    return meets;
}

static void addresses_wrap_at_the_width_of_a_pointer(void) {
    const char *narrow = "e-p:32:32-i64:64", *wide = "e-p:64:64-i64:64";
    const char *next = "%a = getelementptr i32, ptr %p, i32 1";
    const char *once_round = "%a = getelementptr i32, ptr %p, i32 1073741824";
    const char *may_go_round = "%j = lshr i32 %i, 2\n%b = getelementptr i32, ptr %p, i32 %j\n"
                               "%a = getelementptr i32, ptr %b, i32 1";
    CU_ASSERT(!meets_p(narrow, next) && !meets_p(wide, next));
    CU_ASSERT(meets_p(narrow, once_round) && !meets_p(wide, once_round));
    CU_ASSERT(meets_p(narrow, may_go_round) && !meets_p(wide, may_go_round));
}

/* Each steps to the second field, and then back by 8 bytes. */
static void fields_lie_where_the_layout_says(void) {
#define SECOND_FIELD(type)                                                                         \
    "%b = getelementptr " type ", ptr %p, i32 0, i32 1\n%a = getelementptr i8, ptr %b, i32 -8"
    CU_ASSERT(meets_p("e-p:64:64", SECOND_FIELD("{ i8, ptr }")));
    CU_ASSERT(!meets_p("e-p:32:32-i64:64", SECOND_FIELD("{ i8, ptr }")));
    CU_ASSERT(meets_p("e-p:32:32-i64:64", SECOND_FIELD("{ i8, i128 }")));
    CU_ASSERT(!meets_p("e-p:32:32", SECOND_FIELD("{ i8, i64 }")));
    CU_ASSERT(meets_p("e-p:32:32-v128:64:128", SECOND_FIELD("{ i8, <4 x i32> }")));
    CU_ASSERT(!meets_p("e-p:32:32", SECOND_FIELD("{ i8, <4 x i32> }")));
    CU_ASSERT(ir_parse_layout(str_of("e-m:e-p:32:32-i64:64-n32-S32")).stack_alignment == 4);
}

/* %sN has 2^N paths, which all end at @x. */
static AliasAnalysis *open_selects(Arena *arena, unsigned count) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort();
    fputs("@x = global i32 0\n@y = global i32 0\ndefine void @f(i1 %c) {\n"
          "%s0 = select i1 %c, ptr @x, ptr @x\n",
          out);
    for (unsigned i = 1; i <= count; i++)
        fprintf(out, "%%s%u = select i1 %%c, ptr %%s%u, ptr %%s%u\n", i, i - 1, i - 1);
    fputs("}", out);
    (void)fclose(out);
    const IrModule *module = read_module(arena, arena_copy(arena, text, size));
    free(text);
    return open_function(arena, module, str_of("f"));
}

static void many_paths_are_few_questions(void) {
    Arena arena = {0};
    AliasAnalysis *analysis = open_selects(&arena, 50000);
    IrLocation y = word_at(analysis, "@y");
    CU_ASSERT(!may_overlap(analysis, word_at(analysis, "%ir.s150"), y));
    CU_ASSERT(may_overlap(analysis, word_at(analysis, "%ir.s50000"), y)); /* too deep to follow */
    /* Each search ends where the one before began, or the last would run out of steps. */
    for (unsigned i = 5000; i <= 50000; i += 5000) {
        const IrValue *select = value(analysis, arena_printf(&arena, "%%ir.s%u", i));
        IrValueList objects = alias_objects(analysis, select);
        CU_ASSERT(objects.count == 1 && objects.items[0] == value(analysis, "@x"));
    }
    arena_free(&arena);
}

static void nonsense_may_overlap(void) {
    static const char *const definitions[] = {
        "%a = getelementptr i8, ptr %a, i64 0",
        "%a = getelementptr i8, ptr %p, i64 8,",
        "%a = getelementptr %itself, ptr %p, i64 1",
        "%a = getelementptr { i64 }, ptr %p, i64 1, i32 7",
        "%a = getelementptr [99999999999999 x [99999999999 x i8]], ptr %p, i64 1",
        "%a = getelementptr i8, ptr @circle, i64 8",
        "%a = phi ptr [ null, %nowhere ]",
        "%a = teleport ptr %p, i64 8",
    };
    for (size_t i = 0; i < COUNT_OF(definitions); i++) {
        Arena arena = {0};
        const IrModule *module = read_module(
            &arena,
            arena_printf(&arena,
                         "%%itself = type { i64, %%itself }\n@circle = alias i8, ptr @circle\n"
                         "define void @f(ptr %%p) {\n%s\n}",
                         definitions[i]));
        AliasAnalysis *analysis = open_function(&arena, module, str_of("f"));
        CU_ASSERT(may_overlap(analysis, (IrLocation){value(analysis, "%ir.a"), 4, false},
                              (IrLocation){value(analysis, "%ir.p"), 4, false}));
        arena_free(&arena);
    }
}

RUN_TESTS(TEST(answers_equal_llvms), TEST(line_ends_and_indentation_change_nothing),
          TEST(attributes_come_from_groups_and_headers), TEST(objects_come_in_llvms_order),
          TEST(unknown_and_scalable_sizes), TEST(a_mask_moves_a_pointer),
          TEST(a_plain_step_may_come_back_to_its_object),
          TEST(a_false_hypothesis_leaves_nothing_behind), TEST(many_paths_are_few_questions),
          TEST(nonsense_may_overlap), TEST(addresses_wrap_at_the_width_of_a_pointer),
          TEST(fields_lie_where_the_layout_says))
