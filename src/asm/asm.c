#include "asm/listing.h"

#include "system/guess.h"
#include "system/source.h"

bool asm_is_assembly(const Source *source, const Isa *isa) {
    Guess guess = LOOKS_LIKE_MIR;
    if (!guess_by_suffix(source, &guess) && isa->arch != ARCH_STAND_ALONE)
        guess = guess_language(source);
    return guess == LOOKS_LIKE_ASSEMBLY;
}

static const Dialect *dialect_of(const Isa *isa) {
    switch (isa->arch) {
    case ARCH_AARCH64:
        return &aarch64_dialect;
    case ARCH_RISCV64:
        return &riscv_dialect;
    case ARCH_X86_64:
        return &x86_dialect;
    default:
        return NULL;
    }
}

bool asm_is_apple(Str triple) {
    for (size_t i = 0; i < triple.size; i++)
        if (starts_with_any((Str){triple.text + i, triple.size - i}, "-darwin|-macos|-ios|"))
            return true;
    return false;
}

static bool read_listing(Listing *listing, Function *function) {
    if (!listing->dialect)
        return diag_error(listing->diag, listing->source, NULL,
                          "a stand-alone model has no assembly language; write its opcodes as MIR");
    bool is_apple_arm = asm_is_apple(listing->target.triple) && listing->isa->arch == ARCH_AARCH64;
    listing->comment = is_apple_arm ? ";" : listing->dialect->comment;
    listing->separator = is_apple_arm ? "%%" : ";";
    if (!listing->target.cpu.size)
        listing->target.cpu = str_of(listing->isa->default_cpu);
    return asm_split_lines(listing) && asm_refuse_preprocessor(listing) &&
           asm_run_assembler(listing) && asm_decode(listing) && asm_pin(listing) &&
           asm_make_blocks(listing, function);
}

const Program *asm_read(Arena *arena, const Source *source, const Isa *isa, AsmTarget target,
                        Diag *diag) {
    Program *program = ARENA_NEW(arena, Program, 1);
    Function *function = ARENA_NEW(arena, Function, 1);
    if (!program || !function) {
        diag_no_memory(diag);
        return NULL;
    }
    *program =
        (Program){source, LANGUAGE_ASSEMBLY, isa, .functions = function, .function_count = 1};
    Listing listing = {arena,        .source = source, .isa = isa,
                       .diag = diag, .target = target, .dialect = dialect_of(isa)};
    bool is_read = read_listing(&listing, function);
    arena_free(&listing.scratch);
    return is_read ? program : NULL;
}

/* An instruction that can move has the rest of its line to itself, and takes it along. */
static Str slot_of(const Instr *instr) {
    const char *end = line_end(str_end(instr->text));
    return str_between(instr->text.text, end - (end[-1] == '\r'));
}

bool asm_write(Arena *scratch, const Program *program, const uint32_t *const *sequences,
               FILE *out) {
    (void)scratch;
    const Source *source = program->source;
    const Function *function = program->functions;
    const char *copied = source->text;
    if (source->has_byte_order_mark)
        fputs(BYTE_ORDER_MARK, out);
    for (uint32_t i = 0; sequences[0] && i < function->instr_count; i++) {
        if (sequences[0][i] == i)
            continue;
        Str old = slot_of(&function->instrs[i]), new = slot_of(&function->instrs[sequences[0][i]]);
        fwrite(copied, 1, (size_t)(old.text - copied), out);
        fwrite(new.text, 1, new.size, out);
        copied = str_end(old);
    }
    fwrite(copied, 1, (size_t)(source->text + source->size - copied), out);
    return true;
}
