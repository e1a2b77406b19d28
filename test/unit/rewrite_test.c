/* A rewrite is more than an order: each language writes its edits too. */
#include "base/source.h"
#include "harness.h"
#include "language/languages.h"
#include "machine/target/target.h"

#include <stdlib.h>

static const Program *read_text(Arena *arena, const char *name, const char *text) {
    Diag diag = {0};
    ReadOptions options = {.isa = isa_for_triple(str_of("aarch64"))};
    const Source *source = source_from_text(arena, name, str_of(text), &diag);
    const Program *program =
        source ? language_of(source, options.isa)->read(arena, source, &options, &diag) : NULL;
    diag_clear(&diag);
    return program;
}

static void edit(Arena *arena, Rewrite *rewrite, uint32_t position, const char *old,
                 const char *new) {
    FunctionRewrite *function = rewrite->functions;
    Str text = rewrite->program->functions->instrs[function->sequence[position]].text;
    TextEdit change = {position, {str_find(text, old), strlen(old)}, str_of(new)};
    CU_ASSERT_FATAL(VEC_PUSH(arena, &function->edits, change));
}

/* Swaps the first two of three instructions, and renames a register in the two that are then last.
 */
static void expect_rewrite(const Program *program, const char *old, const char *new,
                           const char *expected) {
    Arena arena = {0};
    Rewrite *rewrite = rewrite_open(&arena, program);
    CU_ASSERT_FATAL(rewrite != NULL);
    rewrite->functions->sequence[0] = 1;
    rewrite->functions->sequence[1] = 0;
    edit(&arena, rewrite, 2, old, new);
    edit(&arena, rewrite, 1, old, new);
    text_edits_sort(&rewrite->functions->edits);
    char *written = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&written, &size);
    CU_ASSERT_FATAL(out != NULL);
    CU_ASSERT(program->language->write(&arena, rewrite, out));
    fclose(out);
    CU_ASSERT_STRING_EQUAL(written, expected);
    free(written);
    arena_free(&arena);
}

static void mir_takes_edits_beside_its_own(void) {
    Arena arena = {0};
    const Program *program = read_text(&arena, "in.mir",
                                       "$x1 = ADDXrr $x0, $x9 ; first\n"
                                       "$x2 = SUBXrr killed $x0, $x9\n"
                                       "$x3 = EORXrr $x1, $x2\n");
    CU_ASSERT_FATAL(program != NULL);
    expect_rewrite(program, "$x1", "$x11",
                   "$x2 = SUBXrr $x0, $x9\n"
                   "$x11 = ADDXrr killed $x0, $x9 ; first\n"
                   "$x3 = EORXrr $x11, $x2\n");
    arena_free(&arena);
}

static void assembly_takes_edits(void) {
    Arena arena = {0};
    const Program *program = read_text(&arena, "in.s",
                                       "f:  add x1, x0, x9 // first\n"
                                       "    sub x2, x0, x9\n"
                                       "    eor x3, x1, x2\n");
    CU_ASSERT_FATAL(program != NULL);
    expect_rewrite(program, "x1", "x11",
                   "f:  sub x2, x0, x9\n"
                   "    add x11, x0, x9 // first\n"
                   "    eor x3, x11, x2\n");
    arena_free(&arena);
}

RUN_TESTS(TEST(mir_takes_edits_beside_its_own), TEST(assembly_takes_edits))
