/* targets/arm/assembly_context.c: what an instruction does because of others.
 *
 *     itt    eq                the next two run only if the flags say so
 *     vpst                     the next one works only on the lanes that p0 has
 *     dlstp.32 lr, r2          up to `letp`, every vector instruction works on lr lanes at most
 *     .syntax divided          `add r0, r1` in Thumb sets the flags
 */
#include "targets/arm/assembly.h"

#include "language/asm/words.h"

enum {
    LONGEST_BLOCK = 4,
    TIMES_FOUR = 2 << 3 | 2, /* LLVM's number for `lsl #2` */
    LOWER_OR_SAME = 9        /* and for `ls` */
};

/* Blocks. The lowest bit of a mask that is set gives the size. */

void arm_begin_block(Draft *draft) {
    bool is_it = str_is(draft->name, "t2IT");
    if (is_it || starts_with_any(draft->name, "MVE_VPT|MVE_VPST$|"))
        draft->block_size =
            LONGEST_BLOCK - lowest_one((uint64_t)draft->operands.items[is_it].value | 8);
}

static bool is_it_mnemonic(Str word) {
    return word.size >= 2 && word.size <= 1 + LONGEST_BLOCK && asm_word_is(word, "it|") &&
           strspn(word.text + 2, "teTE") == word.size - 2;
}

/* In Arm's own encoding `it` makes no instruction, but the assembler still checks its block. In
 * Thumb it may be left out, and the assembler then makes one for as many neighbours as it can. */
bool arm_finish_line(Listing *listing, const Line *line) {
    Str word = asm_symbol_at(line->statement.size ? line->statement.text : "");
    if (line->first == line->end && !line->is_dormant && is_it_mnemonic(word))
        listing->block_rest = (uint32_t)word.size - 1;
    if (line->end > line->first + 1 &&
        str_is(instr_name(listing->isa, &listing->items.items[line->first].instr), "t2IT"))
        asm_pin_items(listing, line->first, line->end, PIN_PREFIX);
    return true;
}

/* Where this configuration is Arm's own encoding, another may be Thumb and have an `it`. */
static void hold_unseen_blocks(const Listing *listing) {
    uint32_t rest = 0;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if (line->is_seam || line->varies)
            rest = LONGEST_BLOCK;
        for (uint32_t i = line->first; rest && i < line->end; i++) {
            Item *item = &listing->items.items[i];
            rest = item->is_conditional ? rest - 1 : 0;
            if (item->is_conditional)
                asm_pin_instr(&item->instr, PIN_CONDITION);
        }
    }
}

static bool is_among(const Listing *listing, const Item *item, const char *opcodes) {
    return starts_with_any(instr_name(listing->isa, &item->instr), opcodes);
}

/* `vmsr vpr` writes the masks too, and so may open a block of any size. */
static void hold_blocks_opened_by_hand(const Listing *listing) {
    uint32_t count = listing->items.count;
    for (uint32_t i = 0; i < count; i++)
        if (is_among(listing, &listing->items.items[i], "VMSR_VPR$|VLDR_VPR|"))
            asm_pin_items(listing, i, min_u32(i + 1 + LONGEST_BLOCK, count), PIN_PREFIX);
}

/* gcc's `switch` in Arm's own encoding. pc is two instructions ahead, so it passes the default:
 *     cmp r0, #1;  addls pc, pc, r0, lsl #2;  b default;  b case0;  b case1 */

/* How many branches the jump must be followed by, or 0 if it is another kind. */
static uint32_t size_of_switch(const Listing *listing, const Item *test, const Item *jump) {
    if (!jump->is_jump || !is_among(listing, jump, "ADDrsi$|") ||
        !is_among(listing, test, "CMPri$|") || test->is_conditional ||
        jump->line != test->line + 1 || listing->lines.items[jump->line].label_count)
        return 0;
    const Operand *index = test->instr.operands, *last = index + 1;
    bool is_bounded = has_register(listing->isa, &jump->instr, 1, "pc") &&
                      jump->instr.operands[2].reg == index->reg &&
                      has_immediate(&jump->instr, 3, TIMES_FOUR) &&
                      has_immediate(&jump->instr, 4, LOWER_OR_SAME) &&
                      last->kind == OPERAND_IMMEDIATE && (uint64_t)last->value <= UINT8_MAX;
    return is_bounded ? (uint32_t)last->value + 2 : 0;
}

static bool is_switch(const Listing *listing, uint32_t i) {
    const Item *items = listing->items.items;
    uint32_t last = i + size_of_switch(listing, &items[i - 1], &items[i]);
    if (last == i || last >= listing->items.count)
        return false;
    for (uint32_t k = i + 1; k <= last; k++)
        if (!items[k].ends_flow)
            return false;
    for (uint32_t n = items[i - 1].line; n <= items[last].line; n++)
        if (listing->lines.items[n].is_seam || listing->lines.items[n].varies)
            return false;
    return true;
}

/* Tail predication */

typedef struct {
    const Listing *listing;
    bool *is_predicated; /* by item */
    uint32_t *stack, depth;
} TailSearch;

static void reach_item(TailSearch *search, uint32_t item) {
    if (item < search->listing->items.count && !search->is_predicated[item]) {
        search->is_predicated[item] = true;
        search->stack[search->depth++] = item;
    }
}

/* A jump through a register or a table may lead anywhere. A call has no way to keep lr. */
static void follow_item(TailSearch *search, uint32_t i) {
    const Listing *listing = search->listing;
    const Item *item = &listing->items.items[i];
    if (item->target != NOT_FOUND)
        reach_item(search, listing->labels.items[item->target].item);
    else if (item->is_jump && !item->symbol.size && !(item->instr.flags & IS_RETURN) &&
             !search->is_predicated[0])
        for (uint32_t any = 0; any < listing->items.count; any++)
            reach_item(search, any);
    if (!item->ends_flow && !is_among(listing, item, "MVE_LETP$|MVE_LCTP$|"))
        reach_item(search, i + 1);
}

/* Lanes that are off keep their values. */
static bool predicate_on_count(Listing *listing, Instr *instr) {
    for (uint32_t i = 0, count = instr->operand_count; i < count; i++)
        if (operand_is_def(&instr->operands[i]) && !(instr->flags & IS_LOAD) &&
            !str_find(arm_class_of(listing->isa, instr, i), "gpr") &&
            !asm_add_operand_later(listing, instr, instr->operands[i].reg,
                                   OPERAND_CONDITION | OPERAND_UNDECLARED))
            return false;
    return asm_add_operand_later(listing, instr, arm_register(listing, "lr"),
                                 OPERAND_CONDITION | OPERAND_UNDECLARED);
}

/* A file that has only the loop shows it by its `letp`. */
static bool find_tail_predication(Listing *listing) {
    uint32_t count = listing->items.count;
    Item *items = listing->items.items;
    TailSearch search = {listing, ARENA_NEW(&listing->scratch, bool, count),
                         ARENA_NEW(&listing->scratch, uint32_t, count), 0};
    if (listing->scratch.failed)
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (is_among(listing, &items[i], "MVE_DLSTP|MVE_WLSTP|"))
            reach_item(&search, i + 1);
        else if (is_among(listing, &items[i], "MVE_LETP$|"))
            reach_item(&search, i);
    while (search.depth)
        follow_item(&search, search.stack[--search.depth]);
    for (uint32_t i = 0; i < count; i++)
        if (search.is_predicated[i] && is_among(listing, &items[i], "MVE_V|") &&
            !predicate_on_count(listing, &items[i].instr))
            return false;
    return true;
}

/* The divided syntax */

/* In that, these are their short forms, which set the flags. llvm-mc knows only the unified. */
static bool may_set_flags_unasked(const Listing *listing, const Item *item) {
    return is_among(listing, item,
                    "t2ADDr|t2SUBr|t2RSBri$|t2ADCrr$|t2SBCrr$|t2ANDrr$|t2ORRrr$|t2EORrr$|t2BICrr$|"
                    "t2MOVi$|t2MVN|t2MUL$|t2LSL|t2LSR|t2ASR|t2RORrr$|tADDhirr$|tMOVr$|") &&
           !writes_register(listing->isa, &item->instr, listing->flags_register);
}

/* Thumb's `adds` and its like, and `.w`. But GNU as takes `movs`, `it` and Helium in both. */
static bool is_only_unified(const Listing *listing, const Item *item) {
    if (item->instr.flags & IS_DEBUG)
        return false;
    return (is_among(listing, item,
                     "tADD|tSUB|tADC$|tSBC$|tRSB$|tAND$|tORR$|tEOR$|tBIC$|tLS|tASR|tMUL$|t2ADD|"
                     "t2SUB|t2ADC|t2SBC|") &&
            writes_register(listing->isa, &item->instr, listing->flags_register)) ||
           asm_mentions(asm_symbol_at(listing->lines.items[item->line].statement.text), ".w");
}

static bool states_syntax(const Line *line) {
    return asm_is_directive(line, ".syntax$|") && !line->is_dormant;
}

/* GNU as starts in the divided syntax, and clang in the other. */
static bool may_start_divided(const Listing *listing) {
    const Line *line = listing->lines.items, *end = line + listing->lines.count;
    for (; line < end && !states_syntax(line); line++)
        for (uint32_t i = line->first; i < line->end; i++)
            if (is_only_unified(listing, &listing->items.items[i]))
                return false;
    return !listing->reading.is_disassembly;
}

/* Flags that nothing here reads may be a function's result. */
static bool has_flags(const Listing *listing) {
    for (uint32_t i = 0; i < listing->items.count; i++) {
        const Instr *instr = &listing->items.items[i].instr;
        for (uint32_t k = 0; k < instr->operand_count; k++)
            if (instr->operands[k].kind == OPERAND_REGISTER &&
                instr->operands[k].reg == listing->flags_register)
                return true;
    }
    return false;
}

/* It keeps the flags or not, so it both reads and writes them. Nor may it be written with `.w`. */
static bool doubt_flags(Listing *listing, Item *item, bool flags_matter) {
    item->keeps_text = true;
    return !flags_matter || (asm_add_operand_later(listing, &item->instr, listing->flags_register,
                                                   OPERAND_DEF | OPERAND_UNDECLARED) &&
                             asm_add_operand_later(listing, &item->instr, listing->flags_register,
                                                   OPERAND_UNDECLARED));
}

static bool allow_for_divided_syntax(Listing *listing) {
    bool is_divided = may_start_divided(listing), flags_matter = has_flags(listing);
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        const Line *line = &listing->lines.items[n];
        if (states_syntax(line))
            is_divided = asm_mentions(line->statement, "divided");
        for (uint32_t i = line->first; is_divided && i < line->end; i++) {
            Item *item = &listing->items.items[i];
            item->keeps_text |= item->is_conditional; /* llvm-mc would spell `addeqs` otherwise */
            if (may_set_flags_unasked(listing, item) && !doubt_flags(listing, item, flags_matter))
                return false;
        }
    }
    return true;
}

bool arm_finish(Listing *listing) {
    if (listing->target.is_for_simulation)
        return true;
    for (uint32_t i = 0; i < listing->items.count; i++) {
        Item *item = &listing->items.items[i];
        item->is_switch = i && is_switch(listing, i);
        /* It may be the user's `mov`, respelt, and have a short form. */
        item->keeps_text |= item->symbol.size && is_among(listing, item, "MVNi$|t2MVNi$|");
    }
    hold_unseen_blocks(listing);
    hold_blocks_opened_by_hand(listing);
    return find_tail_predication(listing) && allow_for_divided_syntax(listing);
}
