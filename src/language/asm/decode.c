/* language/asm/decode.c: from what llvm-mc printed for a line to instructions.
 *
 *     add x0, x1, #4      // <MCInst #1731 ADDXri
 *                         //  <MCOperand Reg:X0>
 *                         //  <MCOperand Reg:X1>
 *                         //  <MCOperand Imm:4> ... */
#include "language/asm/refusals.h"

#include "base/limits.h"
#include "language/asm/older.h"
#include "language/asm/words.h"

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
    const Shapes *shapes = listing->dialect->shapes;
    size_t size = shapes ? shapes->rename(lower, name.size, &listing->printed_registers,
                                          &listing->meant_registers)
                         : name.size;
    return isa_find_register(listing->isa, (Str){lower, size});
}

/* Equal expressions get one number, until an assignment may have changed what they mean. */
static bool number_symbol(Listing *listing, Str symbol, Operand *operand) {
    uint32_t number = names_get(&listing->symbol_numbers, symbol);
    *operand = (Operand){OPERAND_SYMBOL, .value = number};
    if (number != NOT_FOUND)
        return true;
    operand->value = number = listing->symbols.count;
    Str kept = {arena_copy(listing->arena, symbol.text, symbol.size), symbol.size};
    return (kept.text && VEC_PUSH(listing->arena, &listing->symbols, kept) &&
            names_put(&listing->scratch, &listing->symbol_numbers, symbol, number)) ||
           diag_no_memory(listing->diag);
}

/* operand = "Reg:" name | "Imm:" number | "Expr:" text | another kind */
static bool read_operand(Listing *listing, Draft *draft, Str text) {
    const char *at = text.text;
    Operand operand = {.kind = OPERAND_OTHER};
    if (accept(&at, "Reg:")) {
        Str name = word_at(at);
        uint64_t number = 0;
        if (accept_number(&at, &number) && !older_name_register(listing, number, &name))
            return false;
        Reg reg = find_register(listing, name);
        operand = (Operand){OPERAND_REGISTER, .reg = reg == NOT_FOUND ? 0 : reg};
        if (reg == NOT_FOUND) {
            asm_pin_instr(&draft->instr, PIN_UNKNOWN);
            draft->instr.flags |= HAS_HIDDEN_RESULTS;
        }
    } else if (accept(&at, "Imm:")) {
        operand = (Operand){OPERAND_IMMEDIATE, .value = strtoll(at, NULL, 10)};
    } else if (accept(&at, "Expr:")) {
        draft->symbol = str_between(at, str_end(text));
        while (draft->symbol.size && str_end(draft->symbol)[-1] == '>')
            draft->symbol.size--;
        if (listing->is_older)
            draft->symbol = older_expression(listing, draft->symbol, draft->printed);
        if (!draft->symbol.text)
            return diag_no_memory(listing->diag);
        if (!number_symbol(listing, draft->symbol, &operand))
            return false;
    }
    return draft->operands.count >= MAX_OPERANDS ||
           LISTING_PUSH(listing, &draft->operands, operand);
}

/* Where the remarks on an instruction start: at its bytes, if those were asked for, and else at
 * its INSTR_TAG. NULL if the line is no instruction. */
static const char *find_remarks(const Listing *listing, const char *line) {
    if (line[0] != '\t' || line[1] == '.')
        return NULL;
    return listing->reading.encodes ? asm_find_encoding(line)
                                    : str_find(str_between(line, line_end(line)), INSTR_TAG);
}

/* `at` is the line that has the remarks, and is left on the instruction's last line. */
static bool read_instr(Listing *listing, Draft *draft, const char **at, const char *remarks) {
    const char *tag = listing->reading.encodes ? strstr(remarks, INSTR_TAG) : remarks;
    if (!tag)
        return diag_fail(listing->diag, FAULT_INPUT, "llvm-mc did not name an instruction");
    const char *name = skip_blanks(skip_chars(tag + strlen(INSTR_TAG), CHAR_DIGIT));
    const char *start = skip_blanks(*at),
               *end = remarks - strlen(listing->punctuation.printed_comment);
    Str printed = trimmed(start, end > start ? end : start);
    *draft = (Draft){.name = word_at(name), .printed = printed, .operands = draft->operands};
    draft->operands.count = 0;
    if (listing->reading.as_mca) {
        Str whole = {printed.text,
                     printed.size + (*str_end(printed) == '\t')}; /* as after `vpst` */
        draft->printing = asm_keep_printing(listing, whole, remarks == tag ? NULL : remarks);
        if (!draft->printing)
            return diag_no_memory(listing->diag);
    }
    for (const char *next = next_line(tag);; next = next_line(next)) {
        next += strspn(next, " ");
        if (!accept(&next, listing->punctuation.printed_comment) || !accept(&next, "  <MCOperand "))
            break;
        *at = line_end(next);
        if (!read_operand(listing, draft, str_between(next, *at)))
            return false;
        next = *at;
    }
    if (listing->is_older && !older_mend(listing, draft))
        return false;
    return listing->lines.items[listing->line].is_doubtful ? asm_add_unread(listing, printed)
                                                           : asm_add_effects(listing, draft);
}

static Item *last_item(const Listing *listing) {
    return listing->items.count ? &listing->items.items[listing->items.count - 1] : NULL;
}

static bool follows_label(const Listing *listing) {
    uint32_t count = listing->labels.count;
    return count && listing->labels.items[count - 1].item == listing->items.count;
}

static bool add_other_item(Listing *listing, Pin pin, bool is_section) {
    Instr instr = {listing->lines.items[listing->line].statement,
                   .flags = IS_ASSEMBLY | IS_BOUNDARY | IS_DEBUG, .pin = (uint8_t)pin};
    return LISTING_PUSH(listing, &listing->items,
                        (Item){instr, listing->line, .target = NOT_FOUND, .is_section = is_section,
                               .offset = listing->layout.here});
}

/* Bytes that an instruction runs on into are code. A line of them is one item, and so is a run of
 * other data. */
static bool add_data(Listing *listing, Str name) {
    const Item *last = follows_label(listing) ? NULL : last_item(listing);
    bool is_code =
        starts_with_any(name, ".inst|.insn$|") || (last && item_is_code(last) && !last->ends_flow);
    if (last && (last->instr.flags & IS_DEBUG) && !last->is_section &&
        item_is_code(last) == is_code && (!is_code || last->line == listing->line))
        return true;
    return add_other_item(listing, is_code ? PIN_RAW_BYTES : NOT_PINNED, false);
}

/* So are bytes that run on into an instruction. */
static void claim_data_before(const Listing *listing) {
    Item *last = follows_label(listing) ? NULL : last_item(listing);
    if (last && (last->instr.flags & IS_DEBUG) && !last->is_section && !last->instr.pin)
        last->instr.pin = PIN_RAW_BYTES;
}

static bool read_label(Listing *listing, Str name) {
    listing->last_label = name;
    listing->is_past_jump = false;
    if (asm_find_label(listing, name)) /* in an answer that two lines share */
        return true;
    return (names_put(&listing->scratch, &listing->label_numbers, name, listing->labels.count) ||
            diag_no_memory(listing->diag)) &&
           LISTING_PUSH(
               listing, &listing->labels,
               (Label){name, listing->items.count, listing->line, .offset = listing->layout.here});
}

static bool change_section(Listing *listing, Str directive, Str section) {
    listing->section = section;
    return add_other_item(listing, NOT_PINNED, true) &&
           layout_change_section(listing, directive, section);
}

/* In Arm's tables for unwinding, the data from `.handlerdata` to `.fnend` go elsewhere. */
static bool follow_handler_data(Listing *listing, Str name) {
    Str code = listing->section_of_code;
    if (str_is(name, ".handlerdata")) {
        listing->section_of_code = listing->section.text ? listing->section : str_of("");
        return change_section(listing, name, str_of("except_table"));
    }
    if (!code.text || !str_is(name, ".fnend"))
        return true;
    listing->section_of_code = (Str){0};
    return change_section(listing, str_of(code.size ? ".section" : ".text"), code);
}

/* directive = tab name operands | name "=" expression | name ":" */
static bool read_other(Listing *listing, const char *at) {
    Str name = asm_printed_name(at + (*at == '\t'));
    const char *rest = skip_blanks(str_end(name)), *end = line_end(rest);
    const char *tag = str_is(name, ".insn") ? str_find(str_between(rest, end), INSTR_TAG) : NULL;
    if (tag)
        end = tag - strlen(listing->punctuation.printed_comment);
    listing->last_label = (Str){0};
    if (listing->dialect->pass_label_or_directive)
        listing->dialect->pass_label_or_directive(listing);
    if (starts_with_any(name, SECTION_DIRECTIVES) && *at == '\t')
        return change_section(listing, name, str_between(rest, end));
    if (asm_is_for_debugger(listing->section))
        return true;
    if (*at != '\t' && *rest == ':')
        return read_label(listing, name);
    if (*rest == '=' || str_is(name, ".set")) { /* some targets print `.set name, value` */
        rest = skip_blanks(*rest == '=' ? rest : str_end(asm_printed_name(rest)));
        rest = skip_blanks(rest + (rest < end));
        name = str_of("=");
        listing->symbol_numbers = (NameMap){0};
    }
    Directive directive = {name, trimmed(rest, end), listing->items.count, listing->line,
                           str_find(listing->section, "except_tab") != NULL};
    if (!LISTING_PUSH(listing, &listing->directives, directive) ||
        (starts_with_any(name, DATA_DIRECTIVES) && !add_data(listing, name)))
        return false;
    layout_add_directive(listing, name, directive.operands);
    return follow_handler_data(listing, name);
}

/* A directive that llvm-mc refused may change the section, or be data of any kind. */
static bool add_refused(Listing *listing, Str statement) {
    Str name = asm_symbol_at(statement.text);
    if (asm_defined_name(statement).size)
        return asm_note_names(listing, statement);
    if (!str_starts(name, "."))
        return asm_add_unread(listing, statement);
    if (asm_word_is(name, CONDITION_OPENERS ".error$|.err$|"))
        return true;
    if (asm_word_is(name, SECTION_DIRECTIVES ".pushsection$|.popsection$|.previous$|"))
        return change_section(listing, name, (Str){0});
    Directive directive = {name, str_between(str_end(name), str_end(statement)),
                           listing->items.count, listing->line, false};
    if (asm_is_plain_directive(listing, name))
        return LISTING_PUSH(listing, &listing->directives, directive);
    return asm_is_for_debugger(listing->section) ||
           (asm_note_names(listing, statement) && add_data(listing, name));
}

static bool add_refusals(Listing *listing, const Line *line) {
    if (line->is_refused)
        return add_refused(listing, asm_statements_of(line));
    for (const Refusal *refusal = NULL;
         line->is_doubtful && (refusal = asm_next_refusal(listing, line, refusal));)
        if (!add_refused(listing, refusal->statement))
            return false;
    return true;
}

/* In a pool, each label has one constant. */
static bool read_in_pool(Listing *listing, const char *at) {
    if (listing->last_label.size && follows_label(listing) &&
        starts_with_any(asm_printed_name(at + 1), DATA_DIRECTIVES))
        listing->labels.items[listing->labels.count - 1].constant = trimmed(at + 1, line_end(at));
    return read_other(listing, at);
}

static bool decode_line(Listing *listing, Line *line, Draft *draft) {
    const Line *original = &listing->lines.items[line->original];
    Str output = original->output;
    listing->printed_registers.count = 0;
    if (!str_equal(original->statement, line->statement)) {
        listing->printed_registers = listing->dialect->shapes->registers(original->statement);
        listing->meant_registers = listing->dialect->shapes->registers(line->statement);
    }
    line->first = listing->items.count;
    bool is_pool = listing->dialect->has_pools && line->statement.size &&
                   asm_word_is(asm_symbol_at(line->statement.text), ".ltorg$|.pool$|");
    if (line->varies || line->is_seam || line->is_refused || line->is_doubtful)
        layout_add_unknown(listing);
    for (const char *at = output.text; output.size && at < str_end(output); at = next_line(at)) {
        if (*at == '\n' || *at == ' ') /* a remark on the instruction before */
            continue;
        const char *remarks = find_remarks(listing, at);
        if (remarks)
            claim_data_before(listing);
        if (remarks ? !read_instr(listing, draft, &at, remarks)
                    : !(is_pool ? read_in_pool : read_other)(listing, at))
            return false;
        line->other_count += !remarks;
    }
    if (!add_refusals(listing, line))
        return false;
    line->end = listing->items.count;
    return true;
}

/* A pool may list a label in code. Messages put it on the last line. */
static bool decode_pools(Listing *listing) {
    Str pools = listing->lines.count ? listing->pools : (Str){0};
    listing->line = listing->lines.count - 1;
    for (const char *at = pools.text; pools.size && at < str_end(pools); at = next_line(at))
        if (*at != '\n' && *at != ' ' && !read_in_pool(listing, at))
            return false;
    return true;
}

bool asm_decode(Listing *listing) {
    const Isa *isa = listing->isa;
    listing->verdicts =
        ARENA_NEW(&listing->scratch, uint8_t, isa->opcode_count + 2 * isa->register_count);
    if (listing->dialect->state_size)
        listing->dialect_state = ARENA_NEW(&listing->scratch, char, listing->dialect->state_size);
    VEC_RESERVE(&listing->scratch, &listing->items, listing->lines.count);
    if (listing->scratch.failed)
        return diag_no_memory(listing->diag);
    if (listing->refusals.count && !asm_spread_doubt(listing))
        return false;
    Draft draft = {0};
    for (listing->line = 0; listing->line < listing->lines.count; listing->line++) {
        Line *line = &listing->lines.items[listing->line];
        if (!decode_line(listing, line, &draft) ||
            (listing->dialect->finish_line && !listing->dialect->finish_line(listing, line)))
            return false;
    }
    return decode_pools(listing) && asm_name_temporaries(listing) &&
           (!listing->refusals.count || asm_take_numbered_labels(listing));
}
