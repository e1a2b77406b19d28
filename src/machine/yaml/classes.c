/* machine/yaml/classes.c: which opcodes have which class.
 *
 * A class in the document is a change to a class: to a plain one of one micro-op, or, in a model
 * that extends another, to the one that each of its opcodes had. So one entry can make many. An
 * entry that lists no opcodes changes the base's class of the same name. */
#include "machine/yaml/draft.h"

enum {
    MAX_PATTERNS = 4096,
};

const char *const class_keys[] = {
    "Opcodes",     "Regex",    "Families",  "Variants",    [FIRST_COST_KEY] = "Latency",
    "NumMicroOps", "Uses",     "ExactUses", "ReadAdvance", "Writes",
    "BeginGroup",  "EndGroup", "RetireOOO", NULL};

/* The document's classes, which become the draft's from `first` on, in order. */
typedef struct {
    Draft *draft;
    Items entries;
    uint32_t first;
    NameMap positions;
    const Item **owners;       /* by opcode: the entry that has claimed it */
    const Item **new_variants; /* by opcode: the entry that gives its class variants, by name */
    uint64_t *chosen;          /* the positions of the entries that some variant chooses */
    uint16_t *changed;         /* by class of the base: the last class that was made from it */
    OpcodeId *next_in_family;  /* a ring */
} Section;

static uint32_t read_variant_class(Section *section, const Item *name) {
    Reader *reader = section->draft->reader;
    Suggestion suggestion = {.typed = str_of(read_name(reader, name))};
    uint32_t position = names_get(&section->positions, suggestion.typed);
    if (position == NOT_FOUND) {
        EACH_ITEM (reader, entry, section->entries)
            suggestion_offer(&suggestion, entry->key->text);
        reader_unknown(reader, name, "class", suggestion.nearest);
    } else if (item_get(&section->entries.items[position], "Variants")) {
        reader_fail(reader, name, "'%s' has variants of its own; list them here", name->text);
    } else {
        bits_add(section->chosen, position);
    }
    return section->first + position;
}

static void read_variants(Section *section, const Item *entry) {
    static const char *const keys[] = {"When", "Class", NULL};
    Draft *draft = section->draft;
    Reader *reader = draft->reader;
    for (const char *const *key = class_keys + FIRST_COST_KEY; *key; key++)
        if (item_get(entry, *key))
            reader_fail(reader, item_get(entry, *key)->key,
                        "%s belongs in the classes that the Variants choose", *key);
    Items variants = read_list(reader, item_get(entry, "Variants"));
    if (!variants.count)
        reader_fail(reader, entry->key, "'%s' has an empty list of Variants", entry->key->text);
    SchedClass class = {.variants = {draft->variants.count, variants.count}};
    EACH_ITEM (reader, variant, variants) {
        expect_keys(reader, variant, keys);
        const Item *name = item_get(variant, "Class");
        Variant row = {.sched_class = name ? read_variant_class(section, name) : NO_CLASS};
        row.when = draft_condition(draft, item_get(variant, "When"));
        DRAFT_ADD(draft, variants, row);
    }
    draft_add_class(draft, &class, entry->key);
}

/* `fresh` is the first class that was made for this entry's opcodes. */
static void claim(Section *section, const Item *entry, OpcodeId opcode, const Item *origin,
                  uint32_t fresh) {
    Draft *draft = section->draft;
    const Item *owner = section->owners[opcode];
    if (owner && owner != entry)
        reader_fail(draft->reader, origin, "both '%s' and '%s' claim %s", owner->key->text,
                    entry->key->text, isa_opcode_name(draft->model.isa, opcode));
    if (owner || !reader_ok(draft->reader))
        return;
    section->owners[opcode] = entry;
    uint16_t *binding = &draft->bindings.items[opcode];
    uint32_t flags = draft->model.isa->opcodes[opcode].flags;
    bool keeps_latency = draft->base && !item_get(entry, "Latency") &&
                         model_default_latency(&draft->model, flags) != 1;
    if ((*binding == NO_CLASS && !keeps_latency) || item_get(entry, "Variants")) {
        *binding = (uint16_t)(section->first + (entry - section->entries.items));
    } else if (*binding == NO_CLASS) {
        draft_change_opcode(draft, opcode, entry->key, read_costs, entry);
    } else {
        if (section->changed[*binding] < fresh)
            section->changed[*binding] =
                draft_changed_class(draft, *binding, entry->key, read_costs, entry);
        *binding = section->changed[*binding];
    }
}

static void claim_family(Section *section, const Item *entry, const Item *name, uint32_t fresh) {
    Draft *draft = section->draft;
    OpcodeId first = read_row(draft->reader, name, draft->model.isa, NAME_OF_OPCODE);
    OpcodeId opcode = first;
    for (bool is_new = section->owners[first] != entry; is_new; is_new = opcode != first) {
        claim(section, entry, opcode, name, fresh);
        opcode = section->next_in_family[opcode];
    }
}

/* A family of which the entry also lists one opcode gets the members that no other entry wants. */
static void claim_rest_of_families(Section *section, const Item *entry, uint64_t *finished) {
    Draft *draft = section->draft;
    const Isa *isa = draft->model.isa;
    uint32_t fresh = draft->classes.count;
    Items names = read_list(draft->reader, item_get(entry, "Families"));
    EACH_ITEM (draft->reader, name, names) {
        OpcodeId first = read_row(draft->reader, name, isa, NAME_OF_OPCODE);
        if (bits_has(finished, isa->opcodes[first].family))
            continue;
        bits_add(finished, isa->opcodes[first].family);
        for (OpcodeId opcode = section->next_in_family[first]; opcode != first;
             opcode = section->next_in_family[opcode])
            if (!section->owners[opcode])
                claim(section, entry, opcode, name, fresh);
    }
}

void read_pattern(Draft *draft, const Item *pattern, OpcodeList *matches) {
    Reader *reader = draft->reader;
    if (pattern->kind != ITEM_SCALAR || ++draft->pattern_count > MAX_PATTERNS)
        reader_fail(reader, pattern, "expected up to %d patterns, each in quotes", MAX_PATTERNS);
    const char *problem = pattern_match(reader->scratch, draft->model.isa, pattern->text,
                                        ANCHOR_EVERY_BRANCH, matches);
    if (problem)
        reader_fail(reader, pattern, "the pattern '%.200s' %s", pattern->text, problem);
}

static void bind_opcodes(Section *section, const Item *entry) {
    Reader *reader = section->draft->reader;
    const Isa *isa = section->draft->model.isa;
    uint32_t fresh = section->draft->classes.count;
    Items names = read_list(reader, item_get(entry, "Opcodes"));
    EACH_ITEM (reader, name, names)
        claim(section, entry, read_row(reader, name, isa, NAME_OF_OPCODE), name, fresh);

    names = read_list(reader, item_get(entry, "Families"));
    EACH_ITEM (reader, name, names)
        claim_family(section, entry, name, fresh);

    OpcodeList matches = {0};
    Items patterns = read_list(reader, item_get(entry, "Regex"));
    EACH_ITEM (reader, pattern, patterns) {
        matches.count = 0;
        read_pattern(section->draft, pattern, &matches);
        for (uint32_t i = 0; i < matches.count; i++)
            claim(section, entry, matches.items[i], pattern, fresh);
    }
}

bool class_lists_opcodes(const Item *entry) {
    static const char *const keys[] = {"Opcodes", "Regex", "Families"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const Item *list = item_get(entry, keys[i]);
        if (list && (list->kind == ITEM_SCALAR || list->parts.count))
            return true;
    }
    return false;
}

/* The entry that changes one of the base's classes by its name, or NULL. */
static const Item *entry_for_class(const Section *section, uint32_t id) {
    const Model *base = section->draft->base;
    uint32_t position =
        names_get(&section->positions, str_of(base->names + base->classes[id].name));
    if (position == NOT_FOUND || bits_has(section->chosen, position))
        return NULL;
    const Item *entry = &section->entries.items[position];
    return class_lists_opcodes(entry) ? NULL : entry;
}

void draft_change_class(Draft *draft, uint32_t id, const Item *origin, ClassChange *change,
                        const void *context) {
    uint16_t changed = draft_changed_class(draft, id, origin, change, context);
    if (changed != NO_CLASS)
        draft->classes.items[id] = draft->classes.items[changed];
}

/* A variant cannot choose variants, so new ones go only to the opcodes that are bound to it. */
static void change_by_name(Section *section, uint32_t id, const Item *entry) {
    Draft *draft = section->draft;
    if (item_get(entry, "Variants")) {
        for (uint32_t opcode = 0; opcode < draft->bindings.count; opcode++)
            if (draft->bindings.items[opcode] == id)
                section->new_variants[opcode] = entry;
        return;
    }
    draft_change_class(draft, id, entry->key, read_costs, entry);
}

/* The classes that variants choose go first, so that a change to the variants builds on theirs. */
static void change_classes_by_name(Section *section) {
    const Model *base = section->draft->base;
    for (int has_variants = 0; base && has_variants <= 1; has_variants++)
        for (uint32_t id = 0; id < base->class_count && reader_ok(section->draft->reader); id++) {
            const Item *entry = entry_for_class(section, id);
            if (entry && (base->classes[id].variants.count > 0) == has_variants)
                change_by_name(section, id, entry);
        }
}

/* An entry that lists an opcode wins over one that reaches it through a class's name. */
static void bind_entries(Section *section) {
    Reader *reader = section->draft->reader;
    const Isa *isa = section->draft->model.isa;
    uint64_t *finished = ARENA_NEW(reader->scratch, uint64_t, bits_words(isa->family_count));
    change_classes_by_name(section);
    EACH_ITEM (reader, entry, section->entries)
        bind_opcodes(section, entry);
    EACH_ITEM (reader, entry, section->entries)
        claim_rest_of_families(section, entry, finished);
    for (OpcodeId opcode = 1; opcode < isa->opcode_count && reader_ok(reader); opcode++) {
        const Item *entry = section->new_variants[opcode];
        if (entry && !section->owners[opcode])
            claim(section, entry, opcode, entry->key, 0);
    }
}

static OpcodeId *link_families(Arena *arena, const Isa *isa) {
    OpcodeId *next = ARENA_NEW(arena, OpcodeId, isa->opcode_count);
    OpcodeId *first = ARENA_NEW(arena, OpcodeId, isa->family_count);
    for (OpcodeId opcode = 1; next && first && opcode < isa->opcode_count; opcode++) {
        OpcodeId *head = &first[isa->opcodes[opcode].family];
        if (!*head)
            *head = next[opcode] = opcode;
        next[opcode] = next[*head];
        next[*head] = opcode;
    }
    return next;
}

void read_classes(Draft *draft, const Item *map) {
    Reader *reader = draft->reader;
    const Isa *isa = draft->model.isa;
    Section section = {.draft = draft,
                       .entries = read_named(reader, map),
                       .first = draft->classes.count,
                       .owners = ARENA_NEW(reader->scratch, const Item *, isa->opcode_count),
                       .changed = ARENA_NEW(reader->scratch, uint16_t, draft->classes.count),
                       .next_in_family = link_families(reader->scratch, isa)};
    section.new_variants = ARENA_NEW(reader->scratch, const Item *, isa->opcode_count);
    section.chosen = ARENA_NEW(reader->scratch, uint64_t, bits_words(section.entries.count));
    EACH_ITEM (reader, entry, section.entries) {
        expect_keys(reader, entry, class_keys);
        names_put(reader->scratch, &section.positions, str_of(entry->key->text),
                  (uint32_t)(entry - section.entries.items));
    }
    declare_valid_writes(draft, section.entries);
    EACH_ITEM (reader, entry, section.entries) {
        if (item_get(entry, "Variants"))
            read_variants(&section, entry);
        else
            draft_changed_class(draft, NO_CLASS, entry->key, read_costs, entry);
    }
    bind_entries(&section);
    check_valid_writes(draft, section.entries);
}
