/* asm/decode.c: from what llvm-mc printed for a line to instructions.
 *
 *     add x0, x1, #4      // <MCInst #1731 ADDXri
 *                         //  <MCOperand Reg:X0>
 *                         //  <MCOperand Reg:X1>
 *                         //  <MCOperand Imm:4> ... */
#include "asm/listing.h"

#include "support/limits.h"

#define INSTR_TAG " <MCInst #"

enum {
    LONGEST_REGISTER = 128
};

static Reg find_register(const Listing *listing, Str name) {
    char lower[LONGEST_REGISTER + 2];
    if (!name.size || name.size > LONGEST_REGISTER)
        return name.size ? NOT_FOUND : 0;
    for (size_t i = 0; i < name.size; i++)
        lower[i] = to_lower(name.text[i]);
    lower[name.size] = '\0';
    size_t size =
        shape_rename(lower, name.size, &listing->printed_registers, &listing->meant_registers);
    return isa_find_register(listing->isa, (Str){lower, size});
}

/* operand = "Reg:" name | "Imm:" number | "Expr:" text | another kind */
static bool read_operand(Listing *listing, Draft *draft, Str text) {
    const char *at = text.text;
    Operand operand = {.kind = OPERAND_OTHER};
    if (accept(&at, "Reg:")) {
        if (char_is(*at, CHAR_DIGIT))
            return diag_fail(listing->diag, FAULT_INPUT,
                             "this llvm-mc is too old to name registers; on Debian or Ubuntu, "
                             "install the package llvm-22");
        Reg reg = find_register(listing, word_at(at));
        operand = (Operand){OPERAND_REGISTER, .reg = reg == NOT_FOUND ? 0 : reg};
        if (reg == NOT_FOUND)
            asm_pin_draft(draft);
    } else if (accept(&at, "Imm:")) {
        operand = (Operand){OPERAND_IMMEDIATE, .value = strtoll(at, NULL, 10)};
    } else if (accept(&at, "Expr:")) {
        operand.kind = OPERAND_SYMBOL;
        draft->symbol = str_between(at, str_end(text));
        while (draft->symbol.size && str_end(draft->symbol)[-1] == '>')
            draft->symbol.size--;
        operand.value = names_get(&listing->symbol_numbers, draft->symbol);
        if (operand.value == NOT_FOUND) {
            operand.value = listing->symbol_count++;
            if (!names_put(&listing->scratch, &listing->symbol_numbers, draft->symbol,
                           (uint32_t)operand.value))
                return diag_no_memory(listing->diag);
        }
    }
    return draft->operands.count >= MAX_OPERANDS ||
           LISTING_PUSH(listing, &draft->operands, operand);
}

/* `tag` is the INSTR_TAG on the line at `at`, which is left on the instruction's last line. */
static bool read_instr(Listing *listing, Draft *draft, const char **at, const char *tag) {
    const char *name = skip_blanks(skip_chars(tag + strlen(INSTR_TAG), CHAR_DIGIT));
    const char *start = skip_blanks(*at), *end = tag - strlen(listing->comment);
    Str printed = trimmed(start, end > start ? end : start);
    *draft = (Draft){.name = word_at(name), .printed = printed, .operands = draft->operands};
    draft->operands.count = 0;
    for (const char *next = next_line(tag);; next = next_line(next)) {
        next += strspn(next, " ");
        if (!accept(&next, listing->comment) || !accept(&next, "  <MCOperand "))
            break;
        *at = line_end(next);
        if (!read_operand(listing, draft, str_between(next, *at)))
            return false;
        next = *at;
    }
    return asm_add_effects(listing, draft);
}

static bool decode_line(Listing *listing, Line *line, Draft *draft) {
    const Line *original = &listing->lines.items[line->original];
    Str output = original->output;
    listing->printed_registers.count = 0;
    if (!str_equal(original->statement, line->statement)) {
        listing->printed_registers = shape_registers(original->statement);
        listing->meant_registers = shape_registers(line->statement);
    }
    line->first = listing->instrs.count;
    for (const char *at = output.text; output.size && at < str_end(output); at = next_line(at)) {
        if (*at == '\n' || *at == ' ') /* a remark on the instruction before */
            continue;
        const char *tag = at[0] == '\t' && at[1] != '.'
                              ? str_find(str_between(at, line_end(at)), INSTR_TAG)
                              : NULL;
        if (tag && !read_instr(listing, draft, &at, tag))
            return false;
        bool is_label = !tag && asm_is_printed_label(at);
        listing->last_label = is_label ? asm_symbol_at(at) : (Str){0};
        if (!tag) {
            line->other_count++;
            listing->is_past_jump &= !is_label;
            listing->certain_type = (VectorType){0};
        }
    }
    line->end = listing->instrs.count;
    return true;
}

bool asm_decode(Listing *listing) {
    const Isa *isa = listing->isa;
    listing->verdicts =
        ARENA_NEW(&listing->scratch, uint8_t, isa->opcode_count + 2 * isa->register_count);
    if (!listing->verdicts)
        return diag_no_memory(listing->diag);
    Draft draft = {0};
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Line *line = &listing->lines.items[n];
        if (!decode_line(listing, line, &draft))
            return false;
        if (listing->dialect->finish_line)
            listing->dialect->finish_line(listing, line);
    }
    return true;
}
