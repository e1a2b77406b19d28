#include "language/disassembly/rows.h"

#include "language/asm/asm.h"
#include "program/isa/targets.h"

#include <inttypes.h>

static bool recognises(const Source *source, const Isa *isa) {
    (void)isa;
    return listing_is_recognised(source);
}

static Str triple_of(const Source *source) {
    const Isa *isa = listing_is_recognised(source) ? listing_isa(source) : NULL;
    return str_of(isa ? isa->name : NULL);
}

/* Refusals */

bool disassembly_refuse_format(const Source *source, Str format, Diag *diag) {
    TargetNames known = target_names("and");
    return diag_error(diag, source, format.text, "this is code for %.*s, but the targets are %s",
                      STR_ARG(format), known.text);
}

static bool refuse_target(const Disassembly *listing, const Isa *isa, Diag *diag) {
    return diag_error(diag, listing->source, NULL, "this is code for %s, but the target is %s",
                      isa->name, listing->isa->name);
}

static bool check_target(const Disassembly *listing, Diag *diag) {
    Str other = listing->other_format;
    if (!other.size) {
        const Isa *guess = listing->format.size ? NULL : listing_isa(listing->source);
        return !guess || guess->target->dialect == listing->isa->target->dialect ||
               refuse_target(listing, guess, diag);
    }
    if (!listing->format.size)
        return disassembly_isa(other) ? refuse_target(listing, disassembly_isa(other), diag)
                                      : disassembly_refuse_format(listing->source, other, diag);
    diag_warn(diag, listing->source, NULL, "only the code for %s is read, and not that for %.*s",
              listing->isa->name, STR_ARG(other));
    return true;
}

/* An object may well hold only data, but nobody saves such a listing of another tool. */
static bool check_rows(const Disassembly *listing, Diag *diag) {
    if (listing->lacks_address)
        return diag_error(diag, listing->source, listing->lacks_address,
                          "this listing does not show where its jumps lead; make it without %s",
                          listing_has_short_layout(listing->source)
                              ? "--asm-raw, or with --stdio"
                              : "--no-addresses and --symbolize-operands");
    if (listing->unlinked_branch)
        diag_warn(diag, listing->source, listing->unlinked_branch->code.text,
                  "the listing does not show where such a branch leads, so loops are missed; "
                  "give the object file itself, or link it first");
    return listing->rows.count || listing->format.size ||
           diag_error(diag, listing->source, NULL, "this listing has no instructions");
}

/* From the assembly's names and text back to the listing's */

typedef struct {
    const Disassembly *listing;
    const Source *assembly;
    Arena *arena;
    uint32_t function; /* the row that starts the present one */
    uint32_t exact;    /* the last row that has an address of its own */
    uint32_t passed;   /* how many rows these two are of */
} Restorer;

/* The first row from `from` on that is not dropped, or the last. */
static uint32_t next_live(const Disassembly *listing, uint32_t from) {
    from = min_u32(from, listing->rows.count - 1);
    while (from + 1 < listing->rows.count && listing->rows.items[from].is_dropped)
        from++;
    return from;
}

/* The row of an instruction, which is `from` or a later one. NOT_FOUND if its row became several
 * instructions, since those have llvm-mc's text. */
static uint32_t find_row(const Restorer *restorer, const Program *program, const Instr *instr,
                         uint32_t from) {
    const Disassembly *listing = restorer->listing;
    const char *at = instr->text.text;
    source_origin(program->source, &at);
    uintptr_t offset = (uintptr_t)at - (uintptr_t)restorer->assembly->text;
    if (offset >= restorer->assembly->size || from == listing->rows.count)
        return NOT_FOUND;
    while (from + 1 < listing->rows.count && listing->rows.items[from + 1].offset <= offset)
        from++;
    return from;
}

static void pass_rows(Restorer *restorer, uint32_t last) {
    const Row *rows = restorer->listing->rows.items;
    for (; restorer->passed <= last; restorer->passed++) {
        if (rows[restorer->passed].starts_function)
            restorer->function = restorer->exact = restorer->passed;
        if (rows[restorer->passed].is_exact)
            restorer->exact = restorer->passed;
    }
}

/* As the listing's own jumps name it. */
static Str place_name(Arena *arena, const Row *row) {
    uint64_t offset = row->address - row->symbol_address;
    if (!row->symbol.size || row->address < row->symbol_address)
        return str_of(arena_printf(arena, "0x%" PRIx64, row->address));
    if (!offset)
        return row->symbol;
    return str_of(arena_printf(arena, row->is_decimal ? "%.*s+%" PRIu64 : "%.*s+0x%" PRIx64,
                               STR_ARG(row->symbol), offset));
}

/* Numbers start again in each function, so that they hold whether or not the others are read. */
static void name_block(Restorer *restorer, Block *block, uint32_t row, bool is_marked) {
    const Row *rows = restorer->listing->rows.items;
    uint32_t last_function = restorer->function;
    pass_rows(restorer, row);
    block->number = block->number && restorer->function == last_function ? block[-1].number + 1 : 0;
    const Row *start = &rows[restorer->function];
    block->function = start->symbol.size ? start->symbol : place_name(restorer->arena, start);
    block->loop_depth = is_marked ? 0 : rows[row].loop_depth;
    block->name = place_name(restorer->arena, &rows[restorer->exact]);
}

/* The program is ours until it is returned, and so is the assembly. No more messages will be about
 * that, so places in it need no longer lead back to the listing. */
static void restore(Restorer *restorer, Program *program) {
    const Disassembly *listing = restorer->listing;
    const Function *function = program->functions;
    ((Source *)restorer->assembly)->piece_count = 0;
    for (uint32_t b = 0, next = 0; b < function->block_count; b++) {
        Block *block = (Block *)&function->blocks[b];
        for (uint32_t i = block->first; i < block->end; i++) {
            Instr *instr = (Instr *)&function->instrs[i];
            bool is_wall = (instr->flags & IS_DEBUG) && !instr->pin;
            uint32_t row = is_wall ? NOT_FOUND : find_row(restorer, program, instr, next);
            if (i == block->first)
                name_block(restorer, block, row == NOT_FOUND ? next_live(listing, next) : row,
                           program->is_marked);
            if (row != NOT_FOUND && listing->rows.items[row].role != ROLE_PREFIX)
                instr->text = listing->rows.items[row].shown;
            next = row == NOT_FOUND ? next : row + 1;
        }
    }
    program->source = listing->source;
    program->fold_count = 0;
    program->language = &disassembly_language;
}

/* Reading */

static const Program *empty_program(Arena *arena, const Disassembly *listing) {
    Program program = {listing->source, &disassembly_language, .isa = listing->isa};
    return arena_copy(arena, &program, sizeof program);
}

static bool has_code(const Disassembly *listing) {
    for (uint32_t i = 0; i < listing->rows.count; i++)
        if (!listing->rows.items[i].is_dropped && listing->rows.items[i].role != ROLE_DATA)
            return true;
    return false;
}

/* The assembly is in the syntax of ELF, whatever system the code is for, and needs no preprocessor,
 * whatever the file's name. */
static const Program *read_rows(Arena *arena, Disassembly *listing, ReadOptions options,
                                Diag *diag) {
    if (!listing->source || !listing_collect_rows(listing))
        return NULL;
    listing_follow_flow(listing);
    if (!check_target(listing, diag) || !check_rows(listing, diag))
        return NULL;
    if (!has_code(listing))
        return empty_program(arena, listing);
    const Source *assembly = listing_find_loops(listing) ? listing_translate(listing, arena) : NULL;
    bool is_target_known = options.triple.size || listing_isa(listing->source);
    options.triple = str_of(is_target_known ? listing->isa->name : NULL);
    options.flags = NULL;
    AsmReading reading = {.is_disassembly = true};
    const Program *program = assembly ? asm_read(arena, assembly, &options, &reading, diag) : NULL;
    if (program)
        restore(&(Restorer){listing, assembly, .arena = arena}, (Program *)program);
    return arena->failed ? NULL : program;
}

static const Program *read_listing(Arena *arena, const Source *source, const ReadOptions *options,
                                   Diag *diag) {
    const Isa *isa = options->isa;
    if (!isa->target->notation)
        return diag_error(diag, source, NULL, "disassembly cannot be read for %s",
                          isa->is_stand_alone ? "a stand-alone model" : isa->name),
               NULL;
    Arena scratch = {0};
    Disassembly listing = {&scratch, listing_cleaned(arena, source), isa,
                           .notation = isa->target->notation};
    const Program *program = read_rows(arena, &listing, *options, diag);
    arena_free(&scratch);
    if (!program)
        diag_no_memory(diag); /* unless there is an error already */
    return diag->fault == FAULT_MEMORY ? NULL : program;
}

static Reg find_register(Arena *arena, const Isa *isa, Str name) {
    return assembly_language.find_register(arena, isa, name);
}

static const char *spell_register(const Isa *isa, Reg reg) {
    return assembly_language.spell_register(isa, reg);
}

static Str symbol_text(const Program *program, const Operand *operand) {
    return assembly_language.symbol_text(program, operand);
}

const Language disassembly_language = {
    .id = BBSCHED_DISASSEMBLY,
    .name = "disassembly",
    .suffixes = SUFFIXES(NULL),
    .recognises = recognises,
    .triple_of = triple_of,
    .may_be_for = listing_may_be_for,
    .read = read_listing,
    .is_named = disassembly_is_named,
    .find_register = find_register,
    .spell_register = spell_register,
    .register_sigil = "",
    .symbol_text = symbol_text,
    .has_mnemonics = true,
    .is_read_for_cpu = true,
    .names_blocks = true,
    .is_final = true,
    .hides_access_kinds = true,
    .runs_whole_blocks = true,
};
