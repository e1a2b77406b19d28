/* language/asm/replace.c: the user's file, with new code in the place of some loops and regions.
 *
 *     the user wrote           llvm-mc printed       with x2 renamed to x9
 *     add acc, acc, term       add x1, x1, x2        add acc, acc, x9
 * Registers are renamed in the printed text, where each has its own name. An operand that this
 * leaves as it was is then taken from the user's text. Read next: verify/loop.h, which checks the
 * result as llvm-mc reads it. */
#include "language/asm/listing.h"

#include "base/source.h"
#include "language/asm/copier.h"
#include "machine/target/counter.h"
#include "machine/target/footprint.h"

#include <inttypes.h>
#include <strings.h>

enum {
    MOST_PIECES = 12,
    REMARK_COLUMN = 48,
    TAB_WIDTH = 8
};

typedef struct {
    Arena *arena;
    const Program *program;
    Locations locations;
    Copier copier;
    DebugEdits debug;
    uint32_t next_added; /* in debug.lines */
    bool *has_led;       /* by instruction: its lead is written */
    const char *comment, *label_prefix;
    /* Of the replacement that is being written. */
    const Operations *operations;
    ParityTest parity;
    uint32_t number;
    Str indentation;
} Replacer;

/* One instruction */

static uint32_t renamed(Renamings renamings, uint32_t location) {
    for (uint32_t i = 0; i < renamings.count; i++)
        if (renamings.items[i].from == location)
            return renamings.items[i].to;
    return NOT_FOUND;
}

/* A symbol may have the name of a register, as in `lui a0, %hi(t1)`. */
static Str printed_symbol(const Replacer *replacer, Str printed, const Instr *instr) {
    const Program *program = replacer->program;
    for (uint32_t k = 0; k < instr->explicit_count; k++) {
        if (instr->operands[k].kind != OPERAND_SYMBOL)
            continue;
        Str symbol = program->language->symbol_text(program, &instr->operands[k]);
        for (size_t end = printed.size; end >= symbol.size && end; end--)
            if (str_equal((Str){printed.text + end - symbol.size, symbol.size}, symbol))
                return (Str){printed.text + end - symbol.size, symbol.size};
    }
    return (Str){printed.text, 0};
}

/* The results that the text names. Of a group of RISC-V's, that is only the first register. */
static LocationSet named_results(const Replacer *replacer, const Instr *instr) {
    LocationSet set = {0};
    for (uint32_t k = 0; k < instr->explicit_count; k++)
        if (operand_is_def(&instr->operands[k]))
            set = set_union(set, location_set_of(&replacer->locations, instr->operands[k].reg));
    return set;
}

/* A register that is both read and written is printed first as the result, unless the two are one
 * operand, and then they have one new name. */
static const char *rename_registers(const Replacer *replacer, Str printed, const CodeStep *step) {
    const RenameHooks *hooks = replacer->locations.hooks;
    const char *text = "", *copied = printed.text;
    const Instr *instr = &replacer->operations->instrs[step->operation];
    Str symbol = printed_symbol(replacer, printed, instr);
    LocationSet results = named_results(replacer, instr), seen = {0};
    for (const char *at = str_end(asm_symbol_at(copied)); text && at < str_end(printed); at++) {
        Str word = asm_symbol_at(at);
        bool is_in_symbol = at >= symbol.text && at < str_end(symbol);
        LocationRun old =
            word.size && !is_in_symbol ? hooks->read_register(word) : (LocationRun){0};
        at += word.size ? word.size - 1 : 0;
        if (!old.count)
            continue;
        bool is_result = set_has(set_minus(results, seen), old.first);
        uint32_t new = renamed(is_result ? step->writes : step->reads, old.first);
        set_add_run(&seen, old);
        const char *name =
            new == NOT_FOUND ? NULL : hooks->spell_register(replacer->arena, word, (Location)new);
        if (!name)
            continue;
        text = arena_printf(replacer->arena, "%s%.*s%s", text,
                            STR_ARG(str_between(copied, word.text)), name);
        copied = str_end(word);
    }
    return text ? arena_printf(replacer->arena, "%s%.*s", text,
                               STR_ARG(str_between(copied, str_end(printed))))
                : NULL;
}

/* The mnemonic, and then what stands between the commas. */
typedef struct {
    Str items[MOST_PIECES];
    uint32_t count;
} Pieces;

static Pieces split(Str text) {
    Pieces pieces = {{asm_symbol_at(text.text)}, 1};
    for (const char *at = str_end(pieces.items[0]); at < str_end(text);) {
        const char *start = skip_blanks(at);
        const char *comma = pieces.count + 1 < MOST_PIECES
                                ? str_find(str_between(start, str_end(text)), ",")
                                : NULL;
        pieces.items[pieces.count++] = trimmed(start, comma ? comma : str_end(text));
        at = comma ? comma + 1 : str_end(text);
    }
    return pieces;
}

/* What to write before the user's operands, or NULL if those may mean something else. */
static const char *spell_mnemonic(const Replacer *replacer, Str own, Str printed) {
    const RenameHooks *hooks = replacer->locations.hooks;
    if (own.size == printed.size && strncasecmp(own.text, printed.text, own.size) == 0)
        return arena_printf(replacer->arena, "%.*s", STR_ARG(own));
    return hooks->spell_mnemonic ? hooks->spell_mnemonic(replacer->arena, own, printed) : NULL;
}

static const char *keep_own_operands(const Replacer *replacer, Str own, Str printed,
                                     const char *changed) {
    Arena *arena = replacer->arena;
    if (!changed || str_is(printed, changed))
        return arena_printf(arena, "%.*s", STR_ARG(own));
    Pieces users = split(own), old = split(printed), new = split(str_of(changed));
    const char *text = spell_mnemonic(replacer, users.items[0], old.items[0]);
    const char *copied = str_end(users.items[0]);
    if (users.count != old.count || !text)
        return changed;
    for (uint32_t i = 1; text && i < old.count; i++) {
        if (str_equal(old.items[i], new.items[i]))
            continue;
        text =
            arena_printf(arena, "%s%.*s%.*s", text,
                         STR_ARG(str_between(copied, users.items[i].text)), STR_ARG(new.items[i]));
        copied = str_end(users.items[i]);
    }
    return text ? arena_printf(arena, "%s%.*s", text, STR_ARG(str_between(copied, str_end(own))))
                : NULL;
}

static const char *spell_label(const Replacer *replacer, uint32_t label) {
    const char *name =
        label >= LABEL_OF_FIRST_EXIT
            ? arena_printf(replacer->arena, "%s%u_exit%u", replacer->label_prefix, replacer->number,
                           label - LABEL_OF_FIRST_EXIT + 1)
            : arena_printf(replacer->arena, "%s%u_%s", replacer->label_prefix, replacer->number,
                           label == LABEL_OF_KERNEL  ? "kernel"
                           : label == LABEL_OF_PAIRS ? "pairs"
                           : label == LABEL_OF_END   ? "end"
                                                     : "prologue");
    return name ? name : "";
}

/* The printed form is used, since GNU as has other mnemonics for the same conditions. */
static const char *spell_branch(const Replacer *replacer, const char *text, const CodeStep *step) {
    Pieces pieces = split(str_of(text));
    Str mnemonic = pieces.items[0];
    Str operands = str_between(str_end(mnemonic), pieces.items[pieces.count - 1].text);
    if (step->is_inverted)
        mnemonic = str_of(replacer->locations.hooks->invert(mnemonic));
    return arena_printf(replacer->arena, "%.*s%.*s%s", STR_ARG(mnemonic), STR_ARG(operands),
                        spell_label(replacer, step->label));
}

/* The immediate of an increment is printed last. */
static const char *spell_doubled(const Replacer *replacer, const Instr *instr, Str text) {
    const char *digits = str_end(text);
    while (char_is(digits[-1], CHAR_DIGIT))
        digits--;
    int64_t step =
        replacer->locations.hooks->counting->addition(replacer->program->isa, instr).amount;
    return arena_printf(replacer->arena, "%.*s%" PRId64, STR_ARG(str_between(text.text, digits)),
                        2 * (int64_t)llabs(step));
}

static const char *spell_operation(const Replacer *replacer, const CodeStep *step) {
    const Instr *instr = &replacer->operations->instrs[step->operation];
    Str printed = replacer->operations->settings[step->operation].printed;
    const char *changed = rename_registers(replacer, printed, step);
    if (changed && (instr->flags & IS_TERMINATOR))
        return spell_branch(replacer, changed, step);
    if (changed && step->is_doubled)
        changed = spell_doubled(replacer, instr, str_of(changed));
    const char *text = keep_own_operands(replacer, instr->text, printed, changed);
    if (!changed || !text || !step->has_new_offset)
        return text;
    const RenameHooks *hooks = replacer->locations.hooks;
    const Isa *isa = replacer->program->isa;
    text = hooks->spell_offset(replacer->arena, isa, instr, str_of(text), step->offset);
    return text ? text
                : hooks->spell_offset(replacer->arena, isa, instr, str_of(changed), step->offset);
}

static const char *spell_copy(const Replacer *replacer, const CodeStep *step, Location original) {
    const Isa *isa = replacer->program->isa;
    const Instr *writer = &replacer->operations->instrs[step->operation];
    Footprints footprints = footprints_of(replacer->arena, &replacer->locations, writer,
                                          replacer->operations->settings[step->operation].context);
    if (!footprints.count)
        return NULL;
    const Operand *result = &writer->operands[footprint_writing(footprints, original)];
    return replacer->locations.hooks->spell_copy(
        replacer->arena, original, step->reads.items->from,
        str_of(isa_name(isa, isa->registers[result->reg].name)));
}

static const char *spell(const Replacer *replacer, const CodeStep *step) {
    switch (step->kind) {
    case STEP_OPERATION:
        return spell_operation(replacer, step);
    case STEP_COPY:
        return spell_copy(replacer, step, step->reads.items->to);
    case STEP_PARITY:
        return replacer->locations.hooks->counting->spell_test(
            replacer->arena, replacer->parity, step->operation, spell_label(replacer, step->label));
    case STEP_JUMP:
        return arena_printf(replacer->arena, "%s\t%s", replacer->locations.hooks->jump,
                            spell_label(replacer, step->label));
    default:
        return "nop";
    }
}

/* Lines */

static uint32_t column_after(uint32_t column, Str text) {
    for (size_t i = 0; i < text.size; i++)
        column = text.text[i] == '\t' ? (column / TAB_WIDTH + 1) * TAB_WIDTH : column + 1;
    return column;
}

static void put_remark(const Replacer *replacer, const CodeStep *step, uint32_t column) {
    fprintf(replacer->copier.out, "%*s%s ", (int)max_u32(1, excess_u32(REMARK_COLUMN, column)), "",
            replacer->comment);
    if (step->part == PART_KERNEL)
        fprintf(replacer->copier.out, "cycle %u, ", step->cycle);
    if (step->part == PART_ODD)
        fputs(step->kind == STEP_PARITY ? "is the trip count even?" : "the odd iteration",
              replacer->copier.out);
    else if (step->part == PART_PROLOGUE)
        fprintf(replacer->copier.out, "iteration %d", step->iteration);
    else
        fprintf(replacer->copier.out, step->iteration ? "iteration i%+d" : "iteration i",
                step->iteration);
}

/* The comments above an instruction go into the kernel. But a .loc of its own may mark the end of
 * the function's prologue, and so goes with the copy that runs first. */
static void put_lead(Replacer *replacer, uint32_t instr, bool is_first_copy) {
    const Passage *passage = &replacer->program->passages[instr];
    if (replacer->has_led[instr] || !(is_first_copy || passage->first_loc.size)) {
        copier_set_line(&replacer->copier, passage->own);
        return;
    }
    copier_put_lead(&replacer->copier, passage);
    replacer->has_led[instr] = true;
}

/* The comments before an instruction and after it. A label is no part of either. */
static Str head_of(const Replacer *replacer, uint32_t instr) {
    return str_between(replacer->program->passages[instr].body.text,
                       replacer->program->functions->instrs[instr].text.text);
}

static Str tail_of(const Replacer *replacer, uint32_t instr) {
    return trimmed(str_end(replacer->program->functions->instrs[instr].text),
                   str_end(replacer->program->passages[instr].body));
}

static void put_step(Replacer *replacer, const CodeReplacement *replacement, const CodeStep *step) {
    FILE *out = replacer->copier.out;
    if (step->kind == STEP_LABEL) {
        fprintf(out, "%s:%s", spell_label(replacer, step->label), replacer->copier.line_end);
        return;
    }
    Str text = str_of(spell(replacer, step));
    bool is_own = step->kind == STEP_OPERATION;
    uint32_t instr =
        replacement->first + operation_origin(replacer->operations, is_own ? step->operation : 0);
    if (is_own || step->kind == STEP_PARITY)
        put_lead(replacer, instr, step->is_first_copy);
    Str head = step->is_first_copy ? head_of(replacer, instr) : str_of("");
    fprintf(out, "%.*s%.*s%.*s", STR_ARG(replacer->indentation), STR_ARG(head), STR_ARG(text));
    Str tail = step->is_first_copy ? tail_of(replacer, instr) : (Str){0};
    /* A comment of the user's that goes on for more lines must open its own. */
    if (replacement->is_loop && (is_own || step->kind == STEP_PARITY) && !str_find(tail, "/*"))
        put_remark(replacer, step,
                   column_after(column_after(column_after(0, replacer->indentation), head), text));
    if (replacement->is_loop && tail.size)
        fprintf(out, " %.*s", STR_ARG(trimmed(skip_blanks(tail.text), str_end(tail))));
    else
        fprintf(out, "%.*s", STR_ARG(tail));
    fputs(replacer->copier.line_end, out);
}

static void put_unless_blank(const Replacer *replacer, const char *at, const char *end) {
    for (; at < end; at = next_line(at))
        if (*skip_blanks(at) != '\n')
            copier_put(&replacer->copier, str_between(at, next_line(at)));
}

static void add_lines(Replacer *replacer, uint32_t position, bool is_after) {
    for (; replacer->next_added < replacer->debug.lines.count; replacer->next_added++) {
        const AddedLine *line = &replacer->debug.lines.items[replacer->next_added];
        if (line->position != position || line->is_after != is_after)
            return;
        fprintf(replacer->copier.out, "%.*s%s", STR_ARG(line->text), replacer->copier.line_end);
    }
}

/* What stands between two instructions and belongs to neither is comments, which go first. Returns
 * where the user's text goes on. */
static const char *put_replacement(Replacer *replacer, const CodeReplacement *replacement,
                                   uint32_t position, const char *copied) {
    const Program *program = replacer->program;
    const Passage *first = &program->passages[replacement->first];
    Str opening = str_between(str_end(first->lead), first->body.text);
    bool has_label = skip_blanks(opening.text) < str_end(opening);
    copier_put(&replacer->copier, str_between(copied, first->lead.text));
    replacer->copier.current = first->before;
    add_lines(replacer, position, false);
    if (has_label)
        fprintf(replacer->copier.out, "%.*s%s", STR_ARG(trimmed(opening.text, str_end(opening))),
                replacer->copier.line_end);
    const char *last = source_line_start(
        program->source, program->functions->instrs[replacement->end - 1].text.text);
    replacer->indentation = str_between(last, skip_blanks(last));
    for (uint32_t i = replacement->first; i < replacement->end; i++) {
        const Passage *passage = &program->passages[i];
        if (i > replacement->first && passage->before.loc.text != passage[-1].own.loc.text) {
            copier_set_line(&replacer->copier, passage[-1].own); /* a .loc there inherits from it */
            replacer->copier.current = passage->before;
        }
        if (i > replacement->first)
            put_unless_blank(replacer, copied, passage->lead.text);
        copied = next_line(str_end(tail_of(replacer, i)));
    }
    for (uint32_t i = 0; i < replacement->step_count; i++)
        put_step(replacer, replacement, &replacement->steps[i]);
    add_lines(replacer, position, true);
    const Passage *closing = &program->passages[replacement->end - 1];
    if (closing->lends_loc || closing->own.is_statement != replacer->copier.current.is_statement)
        copier_set_line(&replacer->copier, closing->own);
    return copied;
}

/* One that no label of the file starts with. */
static const char *choose_label_prefix(Arena *arena, const Program *program, bool is_apple) {
    const char *prefix = is_apple ? "Lloop" : ".Lloop";
    for (const char *at = program->source->text; prefix && (at = strstr(at, prefix));)
        if (char_is(at[strlen(prefix)], CHAR_DIGIT)) {
            prefix = arena_printf(arena, "%s_", prefix);
            at = program->source->text;
        } else {
            at++;
        }
    return prefix;
}

bool asm_replace(Arena *arena, const Program *program, const CodeReplacement *replacements,
                 uint32_t count, FILE *out) {
    const Source *source = program->source;
    const Dialect *dialect = program->isa->target->dialect;
    const char *copied = source->text;
    bool is_apple = dialect->apple && asm_is_apple(program->triple);
    Replacer replacer = {
        arena, program, .has_led = ARENA_NEW(arena, bool, program->functions->instr_count),
        .comment = is_apple ? dialect->apple->punctuation.comment : dialect->punctuation.comment,
        .label_prefix = choose_label_prefix(arena, program, is_apple)};
    HiddenText hidden = {0};
    if (arena->failed || !locations_init(arena, program->isa, &replacer.locations) ||
        !folds_hide_but(arena, program, replacements, count, &hidden) ||
        !debug_edits_of_replacements(arena, program, replacements, count, replacer.label_prefix,
                                     &replacer.debug) ||
        !copier_open(arena, source, replacer.debug.edits, hidden, out, &replacer.copier))
        return false;
    for (uint32_t i = 0; i < count && !arena->failed; i++) {
        replacer.number += replacements[i].is_loop;
        replacer.operations = &replacements[i].operations;
        replacer.parity = replacements[i].parity;
        copied = put_replacement(&replacer, &replacements[i], i, copied);
    }
    copier_put(&replacer.copier, str_between(copied, source->text + source->size));
    return !arena->failed;
}
