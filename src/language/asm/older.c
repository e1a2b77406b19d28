#include "language/asm/older.h"

#include "base/tool.h"

#define PROBE ".Lprobe"

enum {
    MOST_REGISTERS = 2048,
    LONGEST_NAME = 64
};

static bool ask_for_families(Listing *listing, Str *output) {
    Arena *scratch = &listing->scratch;
    const RegisterFamily *families = listing->dialect->older->families;
    const char *script = "";
    for (uint32_t i = 0; families[i].probe && script; i++)
        script = arena_printf(scratch, "%s" PROBE "%u:\n%s\n", script, i, families[i].probe);
    const char *arguments[] = {
        "-show-inst", arena_printf(scratch, "-triple=%s", listing->isa->name),
        arena_printf(scratch, "-mattr=%s", listing->dialect->features), NULL};
    ToolResult result = {0};
    if (scratch->failed)
        return diag_no_memory(listing->diag);
    if (!tool_run(scratch, "llvm-mc", arguments, str_of(script), &result, listing->diag))
        return false;
    *output = result.output;
    return true;
}

/* False if it overlaps another family, and disagrees. */
static bool place_family(const Listing *listing, const RegisterFamily *family, uint64_t number) {
    uint32_t first = isa_find_register(listing->isa, str_of(family->first));
    if (first == NOT_FOUND || number > MOST_REGISTERS - family->count)
        return false;
    for (uint32_t i = 0; i < family->count; i++) {
        Reg *reg = &listing->numbered_registers[number + i];
        if (*reg && *reg != first + i)
            return false;
        *reg = first + i;
    }
    return true;
}

/* A probe that this release refuses leaves its family unknown. */
static bool number_registers(Listing *listing) {
    Str output = {0};
    listing->numbered_registers = ARENA_NEW(&listing->scratch, Reg, MOST_REGISTERS);
    if (!ask_for_families(listing, &output))
        return false;
    const char *at = output.text ? output.text : "";
    for (const RegisterFamily *family = listing->dialect->older->families; family->probe;
         family++) {
        at = strstr(at, PROBE);
        const char *next = at ? strstr(++at, PROBE) : NULL;
        const char *reg =
            at ? str_find(str_between(at, next ? next : at + strlen(at)), "Reg:") : NULL;
        uint64_t number = 0;
        if (!at || (reg && !(accept(&reg, "Reg:") && accept_number(&reg, &number) &&
                             place_family(listing, family, number))))
            return diag_fail(listing->diag, FAULT_INPUT,
                             "cannot tell how this llvm-mc numbers registers; use LLVM 22's");
    }
    return true;
}

bool older_name_register(Listing *listing, uint64_t number, Str *name) {
    if (!listing->numbered_registers && !number_registers(listing))
        return false;
    Reg reg = number < MOST_REGISTERS ? listing->numbered_registers[number] : 0;
    const Isa *isa = listing->isa;
    *name = str_of(reg ? isa_name(isa, isa->registers[reg].name) : number ? "unknown" : "");
    return true;
}

/* Up to release 20, all of it is in one more pair. */
static Str without_parentheses(Str text) {
    int64_t depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        depth += (text.text[i] == '(') - (text.text[i] == ')');
        if (!depth)
            return i && i + 1 == text.size ? (Str){text.text + 1, text.size - 2} : text;
    }
    return text;
}

static Str spliced(Listing *listing, Str text, Str old, Str before, Str middle, const char *after) {
    return str_of(arena_printf(&listing->scratch, "%.*s%.*s%.*s%s%.*s",
                               STR_ARG(str_between(text.text, old.text)), STR_ARG(before),
                               STR_ARG(middle), after,
                               STR_ARG(str_between(str_end(old), str_end(text)))));
}

/* Release 21 has a number for `:lo12:` or `%hi`: `specifier(26,f+4)`. A call has one that the text
 * does not show. */
static Str name_specifier(Listing *listing, Str text, Str printed) {
    const char *comma = str_find(text, ",");
    if (!str_starts(text, "specifier(") || !comma || str_end(text)[-1] != ')')
        return text;
    Str inner = str_between(comma + 1, str_end(text) - 1);
    const char *sign = printed.text + strcspn(printed.text, ":%\"\n");
    if (sign >= str_end(printed) || *sign == '"')
        return inner;
    Str opening = str_between(sign, str_end(asm_symbol_at(sign + 1)) + 1);
    return spliced(listing, text, text, opening, inner, *sign == '%' ? ")" : "");
}

/* And one for `@PLT`: `f@<variant 18>`. */
static Str name_variant(Listing *listing, Str text, Str printed) {
    const char *start = str_find(text, "@<variant ");
    const char *sign = str_find(printed, "@");
    if (!start || !sign)
        return text;
    const char *end = skip_chars(start + strlen("@<variant "), CHAR_DIGIT);
    end += end < str_end(text);
    const char *own = str_find_str(printed, str_between(text.text, start + 1));
    sign = own ? own + (start - text.text) : sign;
    return spliced(listing, text, str_between(start, end), (Str){sign, 1}, asm_symbol_at(sign + 1),
                   "");
}

/* A label that needs quotes has them, but the same name in an operand does not. */
static Str add_quotes(Listing *listing, Str text, Str printed) {
    const char *quote = str_find(printed, "\"");
    Str name = quote && !str_find(text, "\"") ? asm_printed_name(quote) : (Str){0};
    const char *found =
        name.size > 2 ? str_find_str(text, (Str){name.text + 1, name.size - 2}) : NULL;
    return found ? spliced(listing, text, (Str){found, name.size - 2}, name, (Str){0}, "") : text;
}

Str older_expression(Listing *listing, Str expression, Str printed) {
    Str text = name_specifier(listing, without_parentheses(expression), printed);
    text = add_quotes(listing, name_variant(listing, text, printed), printed);
    /* Readers look at the character after it. */
    return (Str){listing->scratch.failed ? NULL
                                         : arena_copy(&listing->scratch, text.text, text.size),
                 text.size};
}

uint32_t older_with_ending(const Isa *isa, Str name, const char *old, const char *present) {
    char renamed[2 * LONGEST_NAME];
    size_t size = strlen(old);
    if (name.size < size || name.size > LONGEST_NAME ||
        !str_is((Str){str_end(name) - size, size}, old))
        return NOT_FOUND;
    snprintf(renamed, sizeof renamed, "%.*s%s", (int)(name.size - size), name.text, present);
    return isa_find_opcode(isa, str_of(renamed));
}

static bool find_opcode(Listing *listing, const Draft *draft, uint32_t *opcode) {
    *opcode = isa_find_opcode(listing->isa, draft->name);
    if (*opcode == NOT_FOUND)
        *opcode = names_get(&listing->renamed_opcodes, draft->name);
    if (*opcode != NOT_FOUND)
        return true;
    const Older *older = listing->dialect->older;
    *opcode = older->find_renamed ? older->find_renamed(listing->isa, draft) : NOT_FOUND;
    *opcode = *opcode == NOT_FOUND ? UNKNOWN_OPCODE : *opcode;
    return names_put(&listing->scratch, &listing->renamed_opcodes, draft->name, *opcode) ||
           diag_no_memory(listing->diag);
}

/* Some opcodes, such as x86's BSF, have since been found to read their result. */
static bool add_tied_use(Listing *listing, Draft *draft, const Opcode *opcode) {
    uint32_t count = draft->operands.count;
    if (!count || count + 1 != opcode->operands.count || opcode->tied_uses.count != 1 ||
        isa_ids(listing->isa, opcode->tied_uses)[0] != 1)
        return true;
    if (!LISTING_PUSH(listing, &draft->operands, (Operand){.kind = OPERAND_OTHER}))
        return false;
    memmove(draft->operands.items + 1, draft->operands.items, count * sizeof(Operand));
    return true;
}

bool older_mend(Listing *listing, Draft *draft) {
    const Isa *isa = listing->isa;
    uint32_t id = UNKNOWN_OPCODE;
    if (!find_opcode(listing, draft, &id))
        return false;
    if (id == UNKNOWN_OPCODE)
        return true;
    draft->name = str_of(isa_opcode_name(isa, (OpcodeId)id));
    if (listing->dialect->older->mend)
        listing->dialect->older->mend(isa, draft);
    return add_tied_use(listing, draft, &isa->opcodes[id]);
}
