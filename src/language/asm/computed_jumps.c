/* language/asm/computed_jumps.c: code that a jump may enter because its address is worked out.
 *
 *     adr x1, 1f; add x1, x1, x0; br x1      this may land on any instruction near 1
 *     add x30, x30, #4; ret                  and this on one after the call
 * Whole functions then stay. To find such jumps, we follow where each register's value comes from.
 * A `switch` does arithmetic too, but only adds an entry of a table, and so lands on a label. */
#include "language/asm/listing.h"

#include "machine/target/formula.h"
#include "machine/target/target.h"

#include <limits.h>

/* Where two paths meet, the later kind wins. */
typedef enum {
    VALUE_GIVEN,    /* an argument, a whole address from memory, or the address of data */
    VALUE_ENTRY,    /* a load that may be of a distance in a table */
    VALUE_LINKED,   /* from the global offset table, where the linker has done the sums */
    VALUE_CODE,     /* the address of a label in code */
    VALUE_COMPUTED, /* by any other arithmetic */
} ValueKind;

typedef struct {
    uint8_t of[MOST_GENERAL_REGISTERS]; /* a ValueKind */
} Values;

/* The code from one declared function up to the next. */
typedef struct {
    bool has_table;         /* data lists one of its labels */
    bool may_have_sum;      /* in another configuration */
    bool counts_from_label; /* it does arithmetic on a label in code */
    bool jumps_to_unknown;  /* it jumps to a sum whose base is out of sight */
    bool stays;
} Routine;

typedef struct {
    Values values; /* what all the ways to the label bring */
    bool is_queued;
} Entry;

typedef struct {
    const Listing *listing;
    Routine *routines;
    uint32_t *routine_at; /* by item */
    Entry *entries;       /* by label */
    uint32_t *queue;      /* the labels whose code must be followed, or followed again */
    uint32_t queue_count;
} Search;

static Routine *routine_of(const Search *search, uint32_t item) {
    return &search->routines[search->routine_at[item]];
}

/* NOT_FOUND for all but a general register that may hold an address of code. */
static uint32_t register_number(const Listing *listing, const Operand *operand) {
    if (operand->kind != OPERAND_REGISTER || operand->reg == listing->isa->stack_pointer)
        return NOT_FOUND;
    return general_number(&listing->general, operand->reg);
}

static ValueKind kind_of_symbol(const Listing *listing, Str symbol) {
    if (str_find(symbol, "_GLOBAL_OFFSET_TABLE_") || str_find(symbol, "@GOTOFF") ||
        str_find(symbol, "@PLTOFF"))
        return VALUE_LINKED;
    const Label *label = asm_take_label(listing, &symbol);
    return label && (label->flags & LABEL_IN_CODE) ? VALUE_CODE : VALUE_GIVEN;
}

/* What an instruction makes its result from. The registers of an address are no part of it. */
typedef struct {
    uint32_t count;
    uint32_t kinds; /* a bit for each ValueKind */
    ValueKind last_kind;
    bool has_number;
} Inputs;

static void add_input(Inputs *inputs, ValueKind kind) {
    inputs->count++;
    inputs->kinds |= 1U << kind;
    inputs->last_kind = kind > inputs->last_kind ? kind : inputs->last_kind;
}

static bool is_addend(const Operand *operand) {
    return operand->kind == OPERAND_IMMEDIATE && operand->value &&
           !(operand->flags & OPERAND_CONDITION);
}

/* Tables have up to four bytes to an entry. Where an address has no more, only an index tells. */
static bool may_load_entry(const Listing *listing, const Formula *load, const Values *values) {
    if (load->size >= sizeof(uint64_t))
        return false;
    if (load->size * CHAR_BIT < listing->isa->target->pointer_bits)
        return true;
    uint32_t base = load->address.base ? register_number(listing, load->address.base) : NOT_FOUND;
    return load->address.index || (base != NOT_FOUND && values->of[base] == VALUE_COMPUTED);
}

static Inputs inputs_of(const Listing *listing, const Item *item, const Values *values) {
    const Instr *instr = &item->instr;
    const char *pairing = listing->dialect->pairing_specifiers;
    Inputs inputs = {0};
    Sum address = {0};
    if (instr->flags & IS_LOAD) {
        Formula formula = formula_of(listing->isa, instr);
        add_input(&inputs, may_load_entry(listing, &formula, values) ? VALUE_ENTRY : VALUE_GIVEN);
        address = formula.address;
        if (address.kind != SUM_EXACT)
            return inputs;
    } else if (item->symbol.size && !(pairing && starts_with_any(item->symbol, pairing))) {
        add_input(&inputs, kind_of_symbol(listing, item->symbol));
        /* With `:lo12:` or `%lo`, the register has the other half of the same address. */
        if (inputs.last_kind != VALUE_CODE || starts_with_any(item->symbol, ":|%|"))
            return inputs;
    }
    bool may_add_number = !(instr->flags & IS_LOAD) && !item->symbol.size;
    for (uint32_t i = 0; i < instr->operand_count; i++) {
        const Operand *operand = &instr->operands[i];
        uint32_t number = operand_is_use(operand) ? register_number(listing, operand) : NOT_FOUND;
        if (number != NOT_FOUND && operand != address.base && operand != address.index &&
            !(operand->flags & OPERAND_CONDITION))
            add_input(&inputs, (ValueKind)values->of[number]);
        inputs.has_number |= may_add_number && is_addend(operand);
    }
    return inputs;
}

/* With a label, as in `.LPC0: add r0, pc`, it adds the distance from there to another. */
static bool adds_to_own_address(const Item *item) {
    return item->reads_own_address && !(item->instr.flags & IS_LOAD) && !item->is_named;
}

static ValueKind kind_of_result(const Listing *listing, const Item *item, const Values *values,
                                Routine *routine) {
    if ((item->instr.flags & IS_STORE) || item->target != NOT_FOUND) /* a loop's count */
        return VALUE_GIVEN;
    Inputs inputs = inputs_of(listing, item, values);
    if (adds_to_own_address(item) && inputs.count + inputs.has_number)
        return VALUE_COMPUTED;
    Str name = instr_name(listing->isa, &item->instr);
    if (inputs.count + inputs.has_number <= 1 || starts_with_any(name, listing->dialect->selects))
        return inputs.last_kind;
    if (inputs.kinds & 1U << VALUE_LINKED)
        return VALUE_LINKED;
    bool adds_entry = inputs.count == 2 && (inputs.kinds & 1U << VALUE_ENTRY);
    bool cancels = inputs.count == 2 && inputs.kinds == 1U << VALUE_CODE; /* xor %eax, %eax */
    if (!(inputs.kinds & 1U << VALUE_CODE) || cancels)
        return adds_entry && inputs.last_kind == VALUE_ENTRY ? VALUE_GIVEN : VALUE_COMPUTED;
    routine->counts_from_label |= !(adds_entry && routine->has_table);
    return VALUE_GIVEN;
}

/* As in `push %rax; ret`. */
static bool writes_top_of_stack(const Listing *listing, const Instr *instr) {
    if (!(instr->flags & IS_STORE) || (instr->flags & IS_CALL))
        return false;
    Sum address = formula_of(listing->isa, instr).address;
    return writes_register(listing->isa, instr, listing->isa->stack_pointer) ||
           (address.base && address.base->reg == listing->isa->stack_pointer && !address.offset);
}

static bool jumps_to_sum(const Listing *listing, const Item *item, const Values *values,
                         Routine *routine) {
    const Instr *instr = &item->instr;
    if (!(item->is_jump || (instr->flags & IS_CALL)) || item->symbol.size || item->is_switch)
        return false;
    if (item->reads_own_address) /* through the table that follows it, or into the code there */
        return !(instr->flags & IS_LOAD) || !routine->has_table;
    if (!(instr->flags & IS_LOAD) && instr->explicit_count && operand_is_def(instr->operands) &&
        register_number(listing, instr->operands) == NOT_FOUND &&
        !listing->isa->registers[instr->operands->reg].constant) /* arithmetic, into the counter */
        return kind_of_result(listing, item, values, routine) == VALUE_COMPUTED;
    for (uint32_t i = 0; i < instr->explicit_count && !(instr->flags & IS_LOAD); i++) {
        const Operand *operand = &instr->operands[i];
        uint32_t number = operand_is_use(operand) ? register_number(listing, operand) : NOT_FOUND;
        bool has_offset = i + 1 < instr->explicit_count && is_addend(&operand[1]);
        if (number != NOT_FOUND)
            return has_offset || values->of[number] == VALUE_COMPUTED;
    }
    return (instr->flags & IS_RETURN) && item > listing->items.items &&
           writes_top_of_stack(listing, &item[-1].instr);
}

/* A label's kinds only ever rise, so it is queued a bounded number of times. */
static void arrive(Search *search, uint32_t label, const Values *values) {
    if (search->listing->labels.items[label].flags & LABEL_IS_FUNCTION)
        return;
    Entry *entry = &search->entries[label];
    for (uint32_t n = 0; n < MOST_GENERAL_REGISTERS; n++) {
        if (values->of[n] <= entry->values.of[n])
            continue;
        entry->values.of[n] = values->of[n];
        if (!entry->is_queued)
            search->queue[search->queue_count++] = label;
        entry->is_queued = true;
    }
}

/* Another configuration may add to such an address, here or in the function called, and jump. */
static bool shows_code_to_seam(const Search *search, const Item *item, const Values *values) {
    Str text = item->symbol;
    bool leaves = item->instr.flags & (IS_CALL | IS_TERMINATOR);
    const Label *callee = leaves ? asm_take_label(search->listing, &text) : NULL;
    bool hands_over = callee && (callee->flags & LABEL_IS_FUNCTION) &&
                      routine_of(search, callee->item)->may_have_sum;
    return (item->is_at_seam || hands_over) && memchr(values->of, VALUE_CODE, sizeof values->of);
}

static void step(Search *search, uint32_t i, Values *values) {
    const Listing *listing = search->listing;
    const Item *item = &listing->items.items[i];
    Routine *routine = routine_of(search, i);
    routine->counts_from_label |= shows_code_to_seam(search, item, values);
    routine->jumps_to_unknown |=
        jumps_to_sum(listing, item, values, routine) || item->may_move_return;
    if (item->target != NOT_FOUND)
        arrive(search, item->target, values);
    if (item->ends_flow || (item->instr.flags & IS_CALL)) { /* a call's results are implicit */
        *values = (Values){0};
        return;
    }
    bool is_unread = (item->instr.flags & IS_DEBUG) && item_is_code(item);
    for (uint32_t n = 0; is_unread && n < MOST_GENERAL_REGISTERS; n++)
        if (values->of[n] == VALUE_CODE)
            values->of[n] = VALUE_COMPUTED;
    const Values before = *values;
    for (uint32_t k = 0; k < item->instr.operand_count; k++) {
        const Operand *operand = &item->instr.operands[k];
        uint32_t number = operand_is_def(operand) ? register_number(listing, operand) : NOT_FOUND;
        if (number == NOT_FOUND)
            continue;
        ValueKind kind = kind_of_result(listing, item, &before, routine);
        if (!item->is_conditional || kind > before.of[number])
            values->of[number] = (uint8_t)kind;
    }
    routine->counts_from_label |= shows_code_to_seam(search, item, values);
}

/* Follows the code from item `first` to label `next`, or to the end if there is no such label. */
static void follow_stretch(Search *search, uint32_t first, uint32_t next, Values values) {
    const Listing *listing = search->listing;
    bool is_last = next == listing->labels.count;
    uint32_t end = is_last ? listing->items.count : listing->labels.items[next].item;
    for (uint32_t i = first; i < end; i++)
        step(search, i, &values);
    if (!is_last)
        arrive(search, next, &values);
}

/* Once through the file, and then again wherever a backward branch brings something new. */
static void follow_values(Search *search) {
    const Listing *listing = search->listing;
    for (uint32_t label = listing->labels.count; label-- > 0;) {
        search->queue[search->queue_count++] = label;
        search->entries[label].is_queued = true;
    }
    follow_stretch(search, 0, 0, (Values){0});
    while (search->queue_count) {
        uint32_t label = search->queue[--search->queue_count];
        search->entries[label].is_queued = false;
        follow_stretch(search, listing->labels.items[label].item, label + 1,
                       search->entries[label].values);
    }
}

static void find_routines(const Search *search) {
    const Listing *listing = search->listing;
    for (uint32_t i = 0, next = 0, routine = 0; i <= listing->items.count; i++)
        for (search->routine_at[i] = routine;
             next < listing->labels.count && listing->labels.items[next].item <= i; next++) {
            uint32_t flags = listing->labels.items[next].flags;
            routine += (flags & LABEL_IS_FUNCTION) != 0;
            search->routine_at[i] = routine;
            routine_of(search, i)->has_table |=
                (flags & (LABEL_IS_LISTED | LABEL_IS_FUNCTION | LABEL_IN_CODE)) ==
                (LABEL_IS_LISTED | LABEL_IN_CODE);
        }
}

/* A base that is out of sight may be any address that the file gives away, or a return address. */
static void choose_routines(const Search *search) {
    const Listing *listing = search->listing;
    bool has_unknown_base = false;
    for (uint32_t i = 0; i < listing->items.count; i++) {
        const Item *item = &listing->items.items[i];
        Routine *own = routine_of(search, i);
        own->stays |= own->counts_from_label || own->jumps_to_unknown;
        has_unknown_base |= own->jumps_to_unknown;
        Str text = item->symbol;
        const Label *label = asm_take_label(listing, &text);
        if (!label || !(label->flags & LABEL_IN_CODE))
            continue;
        Routine *named = routine_of(search, label->item);
        if (item->instr.flags & (IS_CALL | IS_TERMINATOR))
            own->stays |= named->jumps_to_unknown;
        else
            named->stays |= own->counts_from_label;
    }
    for (uint32_t i = 0; has_unknown_base && i < listing->labels.count; i++) {
        const Label *label = &listing->labels.items[i];
        if ((label->flags & LABEL_IN_CODE) && (label->flags & (LABEL_IS_TAKEN | LABEL_IS_LISTED)))
            routine_of(search, label->item)->stays = true;
    }
}

/* A function's address is taken to call it. That of any other label in code is rare enough to
 * distrust wherever it goes, so the code from there to the next label in use stays too. */
static void freeze_chosen(const Search *search) {
    const Listing *listing = search->listing;
    bool follows_taken = false;
    for (uint32_t i = 0, next = 0; i < listing->items.count; i++) {
        uint32_t flags = 0; /* of all the labels here, since a function may have several names */
        for (; next < listing->labels.count && listing->labels.items[next].item <= i; next++)
            flags |= listing->labels.items[next].flags;
        if (flags & LABEL_IS_USED)
            follows_taken = (flags & (LABEL_IN_CODE | LABEL_IS_TAKEN | LABEL_IS_FUNCTION)) ==
                            (LABEL_IN_CODE | LABEL_IS_TAKEN);
        if (follows_taken || routine_of(search, i)->stays)
            asm_freeze(listing, i);
    }
}

bool asm_pin_computed_targets(Listing *listing) {
    Arena *scratch = &listing->scratch;
    size_t labels = (size_t)listing->labels.count + 1;
    Search search = {.listing = listing,
                     .routines = ARENA_NEW(scratch, Routine, labels),
                     .routine_at = ARENA_NEW(scratch, uint32_t, (size_t)listing->items.count + 1),
                     .entries = ARENA_NEW(scratch, Entry, labels),
                     .queue = ARENA_NEW(scratch, uint32_t, labels)};
    if (scratch->failed)
        return diag_no_memory(listing->diag);
    find_routines(&search);
    for (uint32_t i = 0; i < listing->items.count; i++)
        routine_of(&search, i)->may_have_sum |= listing->items.items[i].may_have_sum;
    follow_values(&search);
    choose_routines(&search);
    freeze_chosen(&search);
    return true;
}
