/* language/llc/instr.c: one instruction, in llc's spelling.
 *
 * The text is cut into its pieces. A register operand is printed afresh, with its flags in llc's
 * order; the others only get llc's numbers. In LLVM: printMI, and MachineOperand::print. */
#include "language/llc/parts.h"

#include "language/mir/reader.h"

#include <limits.h>

static const char *const instr_flag_ranks[] = {"frame-setup",   "frame-destroy",
                                               "nnan",          "ninf",
                                               "nsz",           "arcp",
                                               "contract",      "afn",
                                               "reassoc",       "nuw",
                                               "nsw",           "exact",
                                               "nofpexcept",    "nomerge",
                                               "unpredictable", "noconvergent",
                                               "nneg",          "disjoint",
                                               "nusw",          "samesign",
                                               "inbounds",      NULL};

/* An instruction that is being printed. */
typedef struct {
    Printer *printer;
    const Instr *instr;
    InstrStyle style;
    uint32_t last; /* the operand that was found last */
} Line;

/* The operand whose text is `piece`, or NULL. Most come in the order of the text. An
 * implicit one that the reader added has no text. */
static const Operand *find_operand(Line *line, Str piece) {
    const Instr *instr = line->instr;
    for (uint32_t tries = 0; tries < instr->operand_count; tries++) {
        uint32_t index = (line->last + tries) % instr->operand_count;
        const Operand *operand = &instr->operands[index];
        if (instr->text.text + operand->at == piece.text && (operand->at || index == 0)) {
            line->last = index;
            return operand;
        }
    }
    return NULL;
}

static const Opcode *opcode_of(const Line *line) {
    return &line->printer->function->scope->program->isa->opcodes[line->instr->opcode];
}

/* The result that the opcode ties this operand to, or NOT_FOUND. */
static uint32_t tied_def(const Line *line, const Operand *operand) {
    const Isa *isa = line->printer->function->scope->program->isa;
    IdList uses = opcode_of(line)->tied_uses;
    for (uint32_t def = 0; def < uses.count && operand_is_use(operand); def++)
        if (isa_ids(isa, uses)[def] == operand - line->instr->operands)
            return def;
    return NOT_FOUND;
}

static uint16_t flags_of(const Line *line, const Operand *operand) {
    const Instr *place = line->style.is_member ? NULL : line->instr;
    uint16_t flags = llc_flags_after_reading(line->printer->function, place, operand);
    ptrdiff_t index = operand - line->instr->operands;
    if (index < CHAR_BIT && (opcode_of(line)->early_clobbers >> index & 1))
        flags |= OPERAND_EARLY_CLOBBER;
    if (!line->style.is_killed)
        return flags;
    bool is_killed = line->style.is_killed[index];
    return (uint16_t)((flags & ~OPERAND_KILLED) | (is_killed ? OPERAND_KILLED : 0));
}

/* `is_result` holds before the `=`. */
static void put_flags(Printer *printer, uint16_t flags, bool is_result, bool is_renamable) {
    static const Keyword others[] = {
        KEYWORD("internal ", OPERAND_INTERNAL), KEYWORD("dead ", OPERAND_DEAD),
        KEYWORD("killed ", OPERAND_KILLED), KEYWORD("undef ", OPERAND_UNDEF),
        KEYWORD("early-clobber ", OPERAND_EARLY_CLOBBER)};
    if (flags & OPERAND_IMPLICIT)
        llc_put_word(printer, flags & OPERAND_DEF ? "implicit-def " : "implicit ");
    else if ((flags & OPERAND_DEF) && !is_result)
        llc_put_word(printer, "def ");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (flags & others[i].meaning)
            llc_put(printer, others[i].word);
    llc_put_word(printer, is_renamable ? "renamable " : "");
}

Str llc_class_of(const LlcFunction *function, Reg reg) {
    const Isa *isa = function->scope->program->isa;
    const VirtualRegister *virtual = &function->scope->function->virtuals[virtual_index(reg)];
    Str listed = function->registers.items[function->numbers[virtual_index(reg)]].class;
    return listed.size ? listed : str_of(isa_name(isa, isa->classes[virtual->register_class].name));
}

/* MIR gives the class at a result, or at a read if nothing defines the register. A trace gives it
 * everywhere. `name` has its sub-register, and `stated` is the class in the text. */
static void put_virtual(const Line *line, Reg reg, Str name, Str stated, bool is_result) {
    Printer *printer = line->printer;
    const LlcFunction *function = printer->function;
    llc_put_renumbered(printer, name);
    if (is_result || line->style.is_dump ||
        !function->scope->function->virtuals[virtual_index(reg)].def_count) {
        llc_put_word(printer, ":");
        llc_put(printer, stated.size ? stated : llc_class_of(function, reg));
    }
}

/* What follows a register in brackets: a tie or a type. MIR leaves out the ties that the opcode
 * implies, and a trace shows them. */
static void put_groups(const Line *line, const Operand *operand, Str stated) {
    uint32_t def = tied_def(line, operand);
    if (def != NOT_FOUND && line->style.is_dump) {
        llc_put_word(line->printer, "(tied-def ");
        llc_put_number(line->printer, def);
        llc_put_word(line->printer, ")");
    }
    if (str_starts(stated, "(") && !(def != NOT_FOUND && str_starts(stated, "(tied-def")))
        llc_put(line->printer, stated);
}

static void put_register(const Line *line, Str piece, const Operand *operand, bool is_result) {
    Printer *printer = line->printer;
    const char *start = piece.text;
    bool is_renamable = false;
    for (; start < str_end(piece) && !starts_register(start);
         start = skip_blanks(skip_chars(start + 1, CHAR_WORD)))
        is_renamable |= str_is(word_at(start), "renamable");
    put_flags(printer, flags_of(line, operand), is_result,
              is_renamable && reg_is_physical(operand->reg));

    const char *group = llc_find_outside(str_between(start, str_end(piece)), "(/");
    Str stated = trimmed(start, group), name = llc_take_item(&stated, ":");
    if (reg_is_virtual(operand->reg))
        put_virtual(line, operand->reg, name, llc_take_item(&stated, ":"), is_result);
    else
        llc_put(printer, str_is(name, "_") ? str_of("$noreg") : name);
    put_groups(line, operand, str_between(group, str_end(piece)));
}

static void put_mask(Printer *printer, const Isa *isa, const Operand *operand) {
    enum {
        SHOWN = 33
    };
    IdList preserved = isa->masks[operand->value].preserved;
    llc_put_word(printer, "<regmask");
    for (uint32_t i = 0; i < min_u32(preserved.count, SHOWN); i++) {
        llc_put_word(printer, " $");
        llc_put_word(printer, isa_name(isa, isa->registers[isa_ids(isa, preserved)[i]].name));
    }
    if (preserved.count > SHOWN) {
        llc_put_word(printer, " and ");
        llc_put_number(printer, preserved.count - SHOWN);
        llc_put_word(printer, " more...");
    }
    llc_put_word(printer, ">");
}

/* MIR explains some numbers in a comment after them, such as Arm's conditions. A trace does not. */
static Str without_remark(Str piece) {
    const char *number_end = skip_chars(piece.text, CHAR_DIGIT), *next = skip_blanks(number_end);
    return number_end > piece.text && accept(&next, "/*") ? str_between(piece.text, number_end)
                                                          : piece;
}

static void put_operands(Line *line, Str list, bool are_results) {
    for (bool is_first = true; list.size; is_first = false) {
        Str piece = llc_take_item(&list, ",");
        const Operand *operand = find_operand(line, piece);
        llc_put_word(line->printer, is_first ? "" : ", ");
        if (operand && operand->kind == OPERAND_REGISTER)
            put_register(line, piece, operand, are_results);
        else if (operand && operand->kind == OPERAND_MASK && operand->value >= 0 &&
                 line->style.is_dump)
            put_mask(line->printer, line->printer->function->scope->program->isa, operand);
        else if (str_is(piece, "_"))
            llc_put_word(line->printer, "$noreg");
        else
            llc_put_renumbered(line->printer, line->style.is_dump ? without_remark(piece) : piece);
    }
}

static void put_accesses(const Line *line, Str list) {
    for (uint32_t i = 0; list.size; i++) {
        llc_put_word(line->printer, i ? ", " : " :: ");
        Str piece = llc_take_item(&list, ",");
        if (i < line->instr->access_count)
            llc_put_access(line->printer, piece, &line->instr->accesses[i]);
        else
            llc_put_renumbered(line->printer, piece);
    }
}

static bool has_results(Str text) {
    return starts_register(text.text) || find_keyword(mir_register_flags, word_at(text.text));
}

/* Where the opcode starts, after flags such as `nsw`. */
static const char *find_opcode(const Isa *isa, const char *at, const char *end) {
    for (;;) {
        Str word = word_at(at);
        const char *next = skip_blanks(str_end(word));
        if (!char_is(*at, CHAR_LOWER) || isa_find_opcode(isa, word) != NOT_FOUND || next >= end ||
            !char_is(*next, CHAR_LOWER | CHAR_LETTER))
            return at;
        at = next;
    }
}

/* Where the `::` is, or the end. */
static const char *find_accesses(Str text) {
    const char *at = llc_find_outside(text, ":");
    while (at < str_end(text) && at[1] != ':')
        at = llc_find_outside(str_between(at + 1, str_end(text)), ":");
    return at;
}

void llc_put_instr(Printer *printer, const Instr *instr, InstrStyle style) {
    Line line = {printer, instr, style, 0};
    Str text = instr->text;
    if (instr->flags & IS_BUNDLE)
        text = trimmed(text.text, str_end(text) - strlen("{"));
    if (has_results(text)) {
        put_operands(&line, llc_take_item(&text, "="), true);
        llc_put_word(printer, " = ");
    }
    const char *start = skip_blanks(text.text), *end = str_end(text);
    Str opcode = word_at(find_opcode(printer->function->scope->program->isa, start, end));
    llc_put_ranked(printer, trimmed(start, opcode.text), " \t", instr_flag_ranks);
    llc_put_word(printer, opcode.text > start ? " " : "");
    llc_put(printer, opcode);

    const char *accesses = find_accesses(str_between(str_end(opcode), end));
    Str operands = trimmed(str_end(opcode), accesses);
    llc_put_word(printer, operands.size ? " " : "");
    put_operands(&line, operands, false);
    if (accesses < end)
        put_accesses(&line, str_between(accesses + strlen("::"), end));
}

Str llc_dump(Arena *arena, const LlcFunction *function, const Instr *instr, bool drops_kills) {
    Printer printer = {.arena = arena, .function = function};
    const bool *is_killed = drops_kills ? ARENA_NEW(arena, bool, instr->operand_count) : NULL;
    llc_put_instr(&printer, instr, (InstrStyle){.is_dump = true, .is_killed = is_killed});
    return printer.text.count ? printed(&printer) : str_of("");
}
