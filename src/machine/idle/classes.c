/* machine/idle/classes.c: classes that no opcode has, and parts of a class that can never apply.
 *
 * Every class that is made from an entry has the entry's name, which is how the two are matched. */
#include "machine/idle/idle.h"

#include "base/limits.h"
#include "machine/model/rule.h"

const uint64_t *live_classes(Arena *arena, const Model *model) {
    uint64_t *live = ARENA_NEW(arena, uint64_t, bits_words(model->class_count));
    for (OpcodeId opcode = 1; live && opcode < model->isa->opcode_count; opcode++) {
        uint16_t id = model_binding(model, opcode);
        if (id == NO_CLASS || bits_has(live, id))
            continue;
        bits_add(live, id);
        Slice variants = model->classes[id].variants;
        for (uint32_t i = variants.first; i < variants.first + variants.count; i++)
            if (model->variants[i].sched_class != NO_CLASS)
                bits_add(live, model->variants[i].sched_class);
    }
    return live;
}

/* What the opcodes that have an entry's class tell of it. */
typedef struct {
    bool is_live;
    uint32_t most_reads;
} Usage;

typedef struct {
    const Audit *audit;
    Reader *reader;
    NameMap positions; /* of the entries, by name */
    Usage *usages;     /* by position */
    NameMap written;   /* the names of the results of live classes */
    NameMap wanted;    /* the names that a ReadAdvance looks for */
} Checker;

static bool has_name(const NameMap *set, const char *name) {
    return names_get(set, str_of(name)) != NOT_FOUND;
}

static void add_name(Checker *checker, NameMap *set, const char *name) {
    if (!has_name(set, name))
        names_put(checker->reader->scratch, set, str_of(name), 0);
}

/* The simulator counts immediates too, and a call or a bundle reads any number of registers. */
static uint32_t most_reads(const Opcode *opcode) {
    if (opcode->flags & (IS_VARIADIC | IS_CALL))
        return MAX_OPERANDS;
    return excess_u32(opcode->operands.count, opcode->def_count) + opcode->implicit_uses.count;
}

static void note_class(Checker *checker, uint32_t id, uint32_t reads) {
    const Model *model = checker->audit->model;
    const SchedClass *class = model_class(model, id);
    uint32_t position =
        class ? names_get(&checker->positions, str_of(model->names + class->name)) : NOT_FOUND;
    if (position != NOT_FOUND)
        checker->usages[position] =
            (Usage){true, max_u32(checker->usages[position].most_reads, reads)};
}

static void note_usage(Checker *checker, const uint64_t *live) {
    const Model *model = checker->audit->model;
    for (OpcodeId opcode = 1; opcode < model->isa->opcode_count; opcode++)
        note_class(checker, model_binding(model, opcode), most_reads(&model->isa->opcodes[opcode]));
    for (uint32_t id = 0; id < model->class_count; id++) {
        const SchedClass *class = &model->classes[id];
        if (!bits_has(live, id))
            continue;
        for (uint32_t i = 0; i < class->variants.count; i++) {
            uint32_t chosen = model->variants[class->variants.first + i].sched_class;
            bool is_same_entry =
                chosen != NO_CLASS &&
                strcmp(model->names + model->classes[chosen].name, model->names + class->name) == 0;
            note_class(checker, chosen, is_same_entry ? 0 : MAX_OPERANDS);
        }
        for (uint32_t i = 0; i < class->writes.count; i++)
            add_name(checker, &checker->written,
                     model->names + model->write_names[model->writes[class->writes.first + i].id]);
    }
    for (uint32_t id = 1; id < model->write_name_count; id++)
        add_name(checker, &checker->wanted, model->names + model->write_names[id]);
}

static void warn_of_unused(const Checker *checker, const Item *entry) {
    const Model *base = checker->audit->base;
    const char *name = entry->key->text;
    if (!base || class_lists_opcodes(entry)) {
        reader_warn(checker->reader, entry->key,
                    "no opcode has the class '%s'; list some in its Opcodes or Regex", name);
        return;
    }
    Suggestion suggestion = {.typed = str_of(name)};
    for (uint32_t id = 0; id < base->class_count; id++) {
        const char *known = base->names + base->classes[id].name;
        if (strcmp(known, name) == 0) {
            reader_warn(checker->reader, entry->key,
                        "no opcode is left with the CPU's class '%s'; list some in Opcodes", name);
            return;
        }
        suggestion_offer(&suggestion, known);
    }
    reader_warn(checker->reader, entry->key,
                "'%s' lists no opcodes, and the CPU has no class of that name%s", name,
                diag_hint(checker->reader->diag, suggestion.nearest));
}

static void check_repeats(Checker *checker, const Item *list) {
    NameMap seen = {0};
    Items names = read_list(checker->reader, list);
    EACH_ITEM (checker->reader, name, names) {
        if (has_name(&seen, name->text))
            reader_warn(checker->reader, name, "'%s' is listed twice", name->text);
        add_name(checker, &seen, name->text);
    }
}

static void check_variants(Checker *checker, const Item *entry, const SchedClass *class) {
    const Model *model = checker->audit->model;
    NameMap conditions = {0};
    bool is_settled = false;
    Items variants = read_list(checker->reader, item_get(entry, "Variants"));
    for (uint32_t i = 0; i < variants.count; i++) {
        const RuleWord *when = model->rules + model->variants[class->variants.first + i].when;
        if (is_settled || has_name(&conditions, rule_text(when)))
            reader_warn(checker->reader, &variants.items[i],
                        "this variant is never chosen, as an earlier one holds whenever it does");
        add_name(checker, &conditions, rule_text(when));
        is_settled |= rule_is_always(when);
    }
}

/* `taken` has "USE NAME" for each earlier advance, and "USE " for one that takes every write. */
static void check_advance(Checker *checker, NameMap *taken, int32_t use, const Item *place,
                          const char *write) {
    Reader *reader = checker->reader;
    const char *any = arena_printf(reader->scratch, "%d ", use);
    const char *key = arena_printf(reader->scratch, "%d %s", use, write);
    if (!reader_ok(reader))
        return;
    if (has_name(taken, any) || has_name(taken, key))
        reader_warn(reader, place, "this never applies, as an earlier entry for Use %d wins", use);
    else if (*write && !has_name(&checker->written, write))
        reader_warn(reader, place, "this never applies, as no opcode writes a result named '%s'",
                    write);
    add_name(checker, taken, key);
}

static void check_advances(Checker *checker, const Item *entry, uint32_t reads) {
    Reader *reader = checker->reader;
    NameMap taken = {0};
    Items advances = read_list(reader, item_get(entry, "ReadAdvance"));
    EACH_ITEM (reader, advance, advances) {
        int32_t use = read_number(reader, item_get(advance, "Use"), 0, MAX_OPERANDS, 0);
        if ((uint32_t)use >= reads && !checker->audit->original)
            reader_warn(reader, advance,
                        "this never applies: Use counts from 0, and no opcode of '%s' has more "
                        "than %u input(s)",
                        entry->key->text, reads);
        Items names = read_list(reader, item_get(advance, "ValidWrites"));
        if (!names.count)
            check_advance(checker, &taken, use, advance, "");
        EACH_ITEM (reader, name, names)
            check_advance(checker, &taken, use, name, name->text);
    }
}

static void check_results(const Checker *checker, const Item *entry) {
    Reader *reader = checker->reader;
    const Audit *audit = checker->audit;
    Items names = read_list(reader, item_get(entry, "Writes"));
    EACH_ITEM (reader, name, names)
        if (strcmp(name->text, "_") != 0 && !has_name(&checker->wanted, name->text))
            reader_warn(reader, name, "no ValidWrites names '%s'", name->text);
    const Item *exempt = item_get(entry, "RetireOOO");
    if (read_switch(reader, exempt, false) && !audit->model->writes_in_order &&
        !(audit->original && audit->original->writes_in_order))
        reader_warn(reader, exempt, "RetireOOO has no effect, as results are written in any order");
}

void warn_of_idle_classes(const Audit *audit) {
    Reader *reader = audit->reader;
    Items entries = read_named(reader, item_get(audit->root, "Classes"));
    Checker checker = {audit, reader, .usages = ARENA_NEW(reader->scratch, Usage, entries.count)};
    const uint64_t *live = entries.count ? live_classes(reader->scratch, audit->model) : NULL;
    EACH_ITEM (reader, entry, entries)
        names_put(reader->scratch, &checker.positions, str_of(entry->key->text),
                  (uint32_t)(entry - entries.items));
    if (!live || !reader_ok(reader))
        return;
    note_usage(&checker, live);
    /* The entries are the model's next classes after the base's, in order. */
    uint32_t first = audit->base ? audit->base->class_count : 0;
    EACH_ITEM (reader, entry, entries) {
        uint32_t position = (uint32_t)(entry - entries.items);
        Usage usage = checker.usages[position];
        if (item_get(entry, "Variants") ? !bits_has(live, first + position) : !usage.is_live) {
            warn_of_unused(&checker, entry);
            continue;
        }
        check_repeats(&checker, item_get(entry, "Opcodes"));
        check_repeats(&checker, item_get(entry, "Regex"));
        check_repeats(&checker, item_get(entry, "Families"));
        check_variants(&checker, entry, &audit->model->classes[first + position]);
        check_advances(&checker, entry, usage.most_reads);
        check_results(&checker, entry);
    }
}
