/* Alias metadata, by the LangRef's rules. The examples are in data/tags.ll. */
#include "base/limits.h"
#include "harness.h"
#include "program/ir/tags.h"

#include <stdio.h>

static Arena arena;
static TagReader reader;

static void open_module(const char *text) {
    Diag diag = {0};
    reader = (TagReader){.arena = &arena, .metadata = {.arena = &arena}};
    reader.metadata.module = ir_read(&arena, str_of(text), "", &diag);
    CU_ASSERT_PTR_NOT_NULL_FATAL(reader.metadata.module);
}

static void open_examples(void) {
    static char text[8192];
    FILE *in = fopen("test/unit/data/tags.ll", "r");
    CU_ASSERT_FATAL(in != NULL);
    text[fread(text, 1, sizeof text - 1, in)] = 0;
    (void)fclose(in);
    open_module(text);
}

static bool types_alias(const char *a, const char *b) {
    AliasTags x = {.type = tags_read_type(&reader, str_of(a))};
    AliasTags y = {.type = tags_read_type(&reader, str_of(b))};
    CU_ASSERT_EQUAL(tags_differ_in_type(&x, &y), tags_differ_in_type(&y, &x));
    return !tags_differ_in_type(&x, &y);
}

static bool scopes_alias(const char *scopes, const char *noalias) {
    AliasTags x = {.scopes = tags_read_scopes(&reader, str_of(scopes))};
    AliasTags y = {.noalias = tags_read_scopes(&reader, str_of(noalias))};
    CU_ASSERT_EQUAL(tags_differ_in_scope(&x, &y), tags_differ_in_scope(&y, &x));
    return !tags_differ_in_scope(&x, &y);
}

#define CHAR "!{!1, !1, i64 0}"
#define INT "!{!2, !2, i64 0}"
#define FLOAT "!{!3, !3, i64 0}"

static void a_type_aliases_itself_and_its_ancestors(void) {
    open_examples();
    CU_ASSERT(types_alias(INT, INT));
    CU_ASSERT(types_alias(INT, CHAR));
    CU_ASSERT(!types_alias(INT, FLOAT));
    CU_ASSERT(types_alias(INT, "!{!2, !2, i64 0, i64 1}")); /* constant */
    CU_ASSERT(!types_alias(FLOAT, "!{!2, !2, i64 0, i64 1}"));
    CU_ASSERT(types_alias(INT, "!{!7, !7, i64 0}")); /* under another root */
    arena_free(&arena);
}

static void a_field_aliases_what_lies_on_its_path(void) {
    open_examples();
    const char *nested_y = "!{!5, !3, i64 16}";
    CU_ASSERT(types_alias(nested_y, "!{!4, !3, i64 8}"));
    CU_ASSERT(types_alias(nested_y, FLOAT));
    CU_ASSERT(types_alias(nested_y, CHAR));
    CU_ASSERT(!types_alias(nested_y, "!{!4, !3, i64 4}"));
    CU_ASSERT(!types_alias(nested_y, "!{!5, !3, i64 0}"));
    CU_ASSERT(!types_alias(nested_y, INT));
    CU_ASSERT(types_alias("!{!6, !2, i64 0}", INT)); /* after an empty field */
    CU_ASSERT(!types_alias("!{!6, !2, i64 0}", FLOAT));
    arena_free(&arena);
}

static void equal_contents_are_one_type(void) {
    open_examples();
    CU_ASSERT(types_alias(INT, "!{!8, !8, i64 0}"));
    CU_ASSERT(!types_alias(FLOAT, "!{!8, !8, i64 0}"));
    CU_ASSERT(!types_alias(INT, "!{!9, !9, i64 0}")); /* distinct */
    arena_free(&arena);
}

static void the_scalar_and_sized_formats(void) {
    open_examples();
    CU_ASSERT(!types_alias("!11", "!12"));
    CU_ASSERT(types_alias("!11", "!10"));
    CU_ASSERT(types_alias("!12", "!13"));
    CU_ASSERT(!types_alias("!11", "!13"));

    const char *second = "!{!23, !22, i64 4, i64 4}";
    CU_ASSERT(types_alias(second, "!{!22, !22, i64 0, i64 4}"));
    CU_ASSERT(types_alias(second, "!{!20, !20, i64 0, i64 1}"));
    CU_ASSERT(!types_alias(second, "!{!21, !21, i64 0, i64 4}"));
    CU_ASSERT(types_alias("!{!23, !23, i64 0, i64 8}", "!{!22, !22, i64 0, i64 4}")); /* whole */
    CU_ASSERT(types_alias("!{!21, !21, i64 0, i64 4}", INT)); /* in two formats */
    arena_free(&arena);
}

static void a_malformed_tag_aliases_everything(void) {
    static const char *const tags[] = {
        "!99",
        "!",
        "!{}",
        "!{!2, !2",
        "!{!2 !2, i64 0}",
        "!{!2, !2}",
        "!{!2, null, i64 0}",
        "!{!2, !2, i64 4}",   /* an offset in a scalar */
        "!{!4, !2, i64 4}",   /* the field there is no int */
        "!{!4, !2, i64 2}",   /* inside a field */
        "!{!4, !4, i64 0}",   /* no scalar access */
        "!{!30, !30, i64 0}", /* its own parent */
        "!{!31, !31, i64 0}", /* its own grandparent */
        "!{!33, !33, i64 0}", /* no tuple */
        "!{!34, !2, i64 0}",  /* a field with no offset */
    };
    open_examples();
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        CU_ASSERT_PTR_NULL(tags_read_type(&reader, str_of(tags[i])));
    CU_ASSERT(types_alias(tags[0], FLOAT));
    arena_free(&arena);
}

static void a_chain_of_any_length_ends(void) {
    const char *text = "!0 = !{!\"root\"}\n";
    for (unsigned i = 1; i <= 2 * MAX_NESTING; i++)
        text = arena_printf(&arena, "%s!%u = !{!\"type\", !%u}\n", text, i, i - 1);
    const char *last = arena_printf(&arena, "!%u", 2 * MAX_NESTING);
    open_module(text);
    CU_ASSERT_PTR_NULL(tags_read_type(&reader, str_of(last)));
    open_module(text);
    for (unsigned i = 1; i <= 2 * MAX_NESTING; i++)
        CU_ASSERT_EQUAL(tags_read_type(&reader, str_of(arena_printf(&arena, "!%u", i))) != NULL,
                        i < MAX_NESTING);
    arena_free(&arena);
}

static void all_scopes_of_one_domain_must_be_excluded(void) {
    open_examples();
    CU_ASSERT(!scopes_alias("!{!42}", "!{!42}"));
    CU_ASSERT(!scopes_alias("!{!42}", "!{!44, !43, !42}"));
    CU_ASSERT(scopes_alias("!{!42}", "!{!43, !44}"));
    CU_ASSERT(scopes_alias("!{!42, !44, !43}", "!{!43}"));
    CU_ASSERT(!scopes_alias("!{!42, !44, !43}", "!{!44}"));
    CU_ASSERT(scopes_alias("!{}", "!{!42}"));
    CU_ASSERT(scopes_alias("!{!42, !99}", "!{!42}"));
    CU_ASSERT(scopes_alias("!{!40}", "!{!40}"));      /* no domain */
    CU_ASSERT(!scopes_alias("!{!45}", "!{!46}"));     /* one name */
    CU_ASSERT(scopes_alias("!{!45, !42}", "!{!45}")); /* in the domain of !42 */
    arena_free(&arena);
}

static void a_functions_nodes_are_its_own(void) {
    open_examples();
    md_define_in_function(&reader.metadata, str_of("!50 = !{!42}"));
    md_define_in_function(&reader.metadata, str_of("!2 = !{!42}"));
    CU_ASSERT(!scopes_alias("!50", "!2"));
    CU_ASSERT(!types_alias("!47", FLOAT)); /* the module still means its own !2 */
    md_begin_function(&reader.metadata);
    CU_ASSERT(scopes_alias("!50", "!{!42}"));
    md_begin_function(&reader.metadata);
    md_define_in_function(&reader.metadata, str_of("!50 = !{!43}"));
    CU_ASSERT(!scopes_alias("!50", "!{!43}"));
    arena_free(&arena);
}

RUN_TESTS(TEST(a_type_aliases_itself_and_its_ancestors),
          TEST(a_field_aliases_what_lies_on_its_path), TEST(equal_contents_are_one_type),
          TEST(the_scalar_and_sized_formats), TEST(a_malformed_tag_aliases_everything),
          TEST(a_chain_of_any_length_ends), TEST(all_scopes_of_one_domain_must_be_excluded),
          TEST(a_functions_nodes_are_its_own))
