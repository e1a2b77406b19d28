#include "language/asm/written.h"

#include "base/guess.h"

/* Those whose objects are Mach-O, unless the triple ends with another format. */
#define APPLE_SYSTEMS                                                                              \
    "-darwin|-macos|-ios|-tvos|-watchos|-xros|-visionos|-bridgeos|-driverkit|-macho$|"

/* By the name of the file if that tells, else by its first statement. That is no guide for a
 * stand-alone model, whose opcodes may look like anything. */
static bool recognises(const Source *source, const Isa *isa) {
    Guess guess = LOOKS_LIKE_MIR;
    if (!guess_by_suffix(source, &guess) && !isa->is_stand_alone)
        guess = guess_language(source);
    return guess == LOOKS_LIKE_ASSEMBLY;
}

bool asm_is_apple(Str triple) {
    bool is_apple = false;
    for (size_t i = 0; i < triple.size; i++) {
        Str rest = {triple.text + i, triple.size - i};
        is_apple |= starts_with_any(rest, APPLE_SYSTEMS);
        is_apple &= !starts_with_any(rest, "-elf$|-coff$|");
    }
    return is_apple;
}

static bool choose_dialect(Listing *listing) {
    if (!listing->dialect && !listing->isa->is_stand_alone)
        return diag_error(listing->diag, listing->source, NULL, "only MIR can be read for %s",
                          listing->isa->name);
    if (!listing->dialect)
        return diag_error(listing->diag, listing->source, NULL,
                          "a stand-alone model has no assembly language; write its opcodes as MIR");
    if (listing->reading.syntax && !listing->dialect->syntaxes)
        return diag_fail(listing->diag, FAULT_USAGE, "-%s is not for %s", syntax_option_name,
                         listing->isa->name);
    const AppleSyntax *apple =
        asm_is_apple(listing->target.triple) ? listing->dialect->apple : NULL;
    listing->punctuation = apple ? apple->punctuation : listing->dialect->punctuation;
    if (!listing->target.cpu.size)
        listing->target.cpu = str_of(listing->isa->default_cpu);
    if (listing->dialect->flags)
        listing->flags_register =
            isa_find_register(listing->isa, str_of(listing->dialect->flags->name));
    return general_registers_init(&listing->scratch, listing->isa, &listing->general) ||
           diag_no_memory(listing->diag);
}

/* llvm-mc would follow the file from one width to the other, but addresses would not wrap right. */
static bool check_stated_target(const Listing *listing) {
    Str stated = listing->reading.as_mca ? (Str){0} : asm_stated_triple(listing->source);
    const Isa *isa = stated.size ? isa_for_triple(stated) : NULL;
    return !isa || isa == listing->isa || isa->target->dialect != listing->dialect ||
           diag_error(listing->diag, listing->source, NULL,
                      "this file is for %s, but the target is %s", isa->name, listing->isa->name);
}

static bool state_features(const Listing *listing, Program *program) {
    const Dialect *dialect = listing->dialect;
    program->features = str_of(arena_printf(
        listing->arena, "%s,%.*s", dialect->find_features ? dialect->find_features(listing) : "",
        STR_ARG(listing->target.features)));
    return program->features.text || diag_no_memory(listing->diag);
}

static bool read_listing(Listing *listing, Program *program, Function *function) {
    if (!choose_dialect(listing) || !check_stated_target(listing) || !asm_refuse_go(listing) ||
        !asm_split_lines(listing) || !asm_gather(listing) || !asm_respell(listing) ||
        !asm_find_repeats(listing) || !asm_run_assembler(listing) || !asm_unfold(listing) ||
        !asm_read_marks(listing) || !asm_hide_floaters(listing) || !asm_decode(listing))
        return false;
    if (!listing->reading.as_mca && !asm_read_byte_markers(listing))
        return false;
    asm_state_latencies(listing);
    asm_classify_labels(listing);
    if (listing->dialect->finish && !listing->dialect->finish(listing))
        return diag_no_memory(listing->diag);
    if (!asm_place_floaters(listing) || !asm_find_ranges(listing) || !asm_find_views(listing) ||
        !asm_pin(listing))
        return false;
    if (!listing->target.is_for_simulation) {
        if (!asm_follow_pointers(listing) || !asm_find_loops(listing))
            return false;
        asm_find_passages(listing);
    }
    asm_tie_instructions(listing);
    program->source = listing->source;
    program->folds = listing->folds.items;
    program->fold_count = listing->folds.count;
    asm_number_items(listing);
    return asm_make_blocks(listing, program, function) && state_features(listing, program) &&
           (!asm_is_for_renaming(listing) || asm_find_settings(listing, program));
}

/* What the reader makes: a Program, and the expressions that its OPERAND_SYMBOLs number. */
typedef struct {
    Program program;
    const Str *symbols;
} Assembly;

static Str symbol_text(const Program *program, const Operand *operand) {
    return ((const Assembly *)program)->symbols[operand->value];
}

const Program *asm_read(Arena *arena, const Source *source, const ReadOptions *options,
                        const AsmReading *reading, Diag *diag) {
    const Isa *isa = options->isa;
    Assembly *assembly = ARENA_NEW(arena, Assembly, 1);
    Function *function = ARENA_NEW(arena, Function, 1);
    if (!assembly || !function) {
        diag_no_memory(diag);
        return NULL;
    }
    Program *program = &assembly->program;
    *program =
        (Program){source, &assembly_language, isa, .functions = function, .function_count = 1};
    Listing listing = {
        arena,        .file = source,     .source = source,    .isa = isa,
        .diag = diag, .target = *options, .reading = *reading, .dialect = isa->target->dialect};
    bool is_read = read_listing(&listing, program, function);
    assembly->symbols = listing.symbols.items;
    arena_free(&listing.scratch);
    return is_read ? program : NULL;
}

static const Program *read_assembly(Arena *arena, const Source *source, const ReadOptions *options,
                                    Diag *diag) {
    return asm_read(arena, source, options, &(AsmReading){0}, diag);
}

static Reg find_register(Arena *arena, const Isa *isa, Str name) {
    char *lower = arena_copy(arena, name.text, name.size);
    if (!lower)
        return NOT_FOUND;
    for (size_t i = 0; i < name.size; i++)
        lower[i] = to_lower(lower[i]);
    name = str_of(lower + (*lower == '%'));
    for (const Nickname *row = isa->target->dialect->nicknames; row && row->written; row++)
        if (str_is(name, row->written))
            return isa_find_register(isa, str_of(row->llvm));
    return isa_find_register(isa, name);
}

static const char *spell_register(const Isa *isa, Reg reg) {
    const char *name = isa_name(isa, isa->registers[reg].name);
    for (const Nickname *row = isa->target->dialect->nicknames; row && row->written; row++)
        if (strcmp(name, row->llvm) == 0)
            return row->written;
    return name;
}

const Language assembly_language = {
    .id = BBSCHED_ASSEMBLY,
    .name = "assembly",
    .suffixes = SUFFIXES(".s", ".sx", ".asm"),
    .advice_to_get = "for assembly, schedule the output of clang -S in place of MIR",
    .advice_to_assemble = "for machine code, give that file to clang or gcc",
    .recognises = recognises,
    .triple_of = asm_stated_triple,
    .cpu_of = asm_stated_cpu,
    .read = read_assembly,
    .write = asm_write,
    .replace = asm_replace,
    .find_register = find_register,
    .spell_register = spell_register,
    .register_sigil = "",
    .symbol_text = symbol_text,
    .describe_place = folds_describe,
    .has_mnemonics = true,
    .is_read_for_cpu = true,
    .names_blocks = true,
    .is_final = true,
    .hides_access_kinds = true,
    .runs_whole_blocks = true,
};
