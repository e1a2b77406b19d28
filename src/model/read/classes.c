/* model/read/classes.c: what instructions cost, and which opcodes cost that.
 *
 * A class in the document is a change to a class: to a plain one of one micro-op, or, in a model
 * that extends another, to the one that each of its opcodes had. So one entry can make many. */
#include "model/pattern.h"
#include "model/read/draft.h"

enum {
    MAX_ADVANCES = 4096,     /* of one class, one for each name in ValidWrites */
    MAX_POOL_ROWS = 1 << 22, /* of writes, advances or variants in a whole model */
    MAX_PATTERNS = 4096,
};

const char *const class_keys[] = {
    "Opcodes",     "Regex",    "Families",  "Variants",    [FIRST_COST_KEY] = "Latency",
    "NumMicroOps", "Uses",     "ExactUses", "ReadAdvance", "Writes",
    "BeginGroup",  "EndGroup", "RetireOOO", NULL};
static const char *const advance_keys[] = {"Use", "Cycles", "ValidWrites", NULL};

static uint16_t write_id(const Draft *draft, const char *name) {
    uint32_t id = names_get(&draft->write_ids, str_of(name));
    return id == NOT_FOUND ? 0 : (uint16_t)id;
}

typedef void WriteVisitor(Draft *draft, const Item *name, const void *context);

static void visit_valid_writes(Draft *draft, Items entries, WriteVisitor *visit,
                               const void *context) {
    Reader *reader = draft->reader;
    EACH_ITEM (reader, entry, entries) {
        Items advances = read_list(reader, item_get(entry, "ReadAdvance"));
        EACH_ITEM (reader, advance, advances) {
            Items names = read_list(reader, item_get(advance, "ValidWrites"));
            EACH_ITEM (reader, name, names)
                visit(draft, name, context);
        }
    }
}

/* Only a name that some ReadAdvance looks for needs an id. */
static void declare_write(Draft *draft, const Item *name, const void *unused) {
    (void)unused;
    if (write_id(draft, read_name(draft->reader, name)))
        return;
    if (draft->write_names.count >= MAX_ROWS || strcmp(name->text, "_") == 0)
        reader_fail(draft->reader, name, "ValidWrites takes up to %d names, and not '_'", MAX_ROWS);
    names_put(draft->reader->scratch, &draft->write_ids, str_of(name->text),
              draft->write_names.count);
    DRAFT_ADD(draft, write_names, draft_name(draft, name->text));
}

static void check_is_written(Draft *draft, const Item *name, const void *written) {
    if (bits_has(written, write_id(draft, name->text)))
        return;
    Suggestion suggestion = {.typed = str_of(name->text)};
    for (uint32_t i = 0; i < draft->classes.count; i++)
        if (!str_is(suggestion.typed, draft->names.items + draft->classes.items[i].name))
            suggestion_offer(&suggestion, draft->names.items + draft->classes.items[i].name);
    reader_fail(draft->reader, name, "no class writes a result named '%s'%s", name->text,
                diag_hint(draft->reader->diag, suggestion.nearest));
}

/* An unknown latency is the longest. */
static int32_t slowness(int32_t latency) {
    return latency < 0 ? INT32_MAX : latency;
}

/* One number replaces the latency of the slowest results, and leaves none slower. */
static void set_latency(Write *writes, uint32_t count, int32_t latency) {
    int32_t slowest = 0;
    for (uint32_t i = 0; i < count; i++)
        if (slowness(writes[i].latency) > slowest)
            slowest = slowness(writes[i].latency);
    for (uint32_t i = 0; i < count; i++)
        if (slowness(writes[i].latency) == slowest || writes[i].latency > slowness(latency))
            writes[i].latency = (int16_t)latency;
}

static bool is_list(const Item *item) {
    return item && item->kind == ITEM_LIST;
}

/* Gives the class writes of its own, as many as the document speaks of. */
static Write *resize_writes(Draft *draft, SchedClass *class, const Item *latency,
                            const Item *names) {
    const SchedClass old = *class;
    const Item *list = is_list(latency)                     ? latency
                       : is_list(names) && old.writes_alike ? names
                                                            : NULL;
    class->writes = (Slice){draft->writes.count, list ? list->parts.count : old.writes.count};
    class->writes_alike &= !list;
    if (latency && !list && !old.writes.count) {
        class->writes.count = 1;
        class->writes_alike = true;
    }
    for (uint32_t i = 0; i < class->writes.count; i++) {
        const Write *kept = model_write(draft_view(draft), &old, i);
        Write write = kept ? *kept : (Write){.latency = 1};
        DRAFT_ADD(draft, writes, write);
    }
    return reader_ok(draft->reader) ? draft->writes.items + class->writes.first : NULL;
}

static void read_writes(Draft *draft, SchedClass *class, const Item *entry) {
    Reader *reader = draft->reader;
    const Item *latency = item_get(entry, "Latency"), *names = item_get(entry, "Writes");
    /* A class may happen to be named like one of the base's writes, and must not become that. */
    uint32_t first_own_id = draft->base ? draft->base->write_name_count : 1;
    if (!names && write_id(draft, entry->key->text) >= first_own_id)
        names = entry->key;
    Write *writes = latency || names ? resize_writes(draft, class, latency, names) : NULL;
    if (!writes)
        return;
    uint32_t count = class->writes.count;
    if (is_list(names) && names->parts.count != count) {
        reader_fail(reader, names, "expected as many names as latencies: %u", count);
        return;
    }
    if (latency && !is_list(latency))
        set_latency(writes, count, read_number(reader, latency, -1, MAX_LATENCY, 1));
    for (uint32_t i = 0; i < count; i++) {
        if (is_list(latency))
            writes[i].latency =
                (int16_t)read_number(reader, &latency->parts.items[i], -1, MAX_LATENCY, 1);
        if (names)
            writes[i].id =
                write_id(draft, read_name(reader, is_list(names) ? &names->parts.items[i] : names));
    }
}

/* Keeps the class's advances, which are the last in the pool, in order of `use`. */
static void insert_advance(Draft *draft, Slice *advances, ReadAdvance advance, const Item *origin) {
    if (advances->count == MAX_ADVANCES)
        reader_fail(draft->reader, origin, "more than %d advances in one class", MAX_ADVANCES);
    if (!VEC_PUSH(draft->reader->arena, &draft->advances, advance))
        return;
    ReadAdvance *sorted = draft->advances.items + advances->first;
    uint32_t place = advances->count++;
    for (; place && sorted[place - 1].use > advance.use; place--)
        sorted[place] = sorted[place - 1];
    sorted[place] = advance;
}

static Slice read_advances(Draft *draft, const Item *list) {
    Reader *reader = draft->reader;
    Slice advances = {draft->advances.count, 0};
    Items entries = read_list(reader, list);
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, advance_keys);
        const Item *use = require(reader, entry, "Use"), *cycles = require(reader, entry, "Cycles");
        ReadAdvance advance = {
            .use = (uint16_t)read_number(reader, use, 0, MAX_OPERANDS - 1, 0),
            .cycles = (int16_t)read_number(reader, cycles, -MAX_LATENCY, MAX_LATENCY, 0)};
        Items names = read_list(reader, item_get(entry, "ValidWrites"));
        if (!names.count)
            insert_advance(draft, &advances, advance, entry);
        EACH_ITEM (reader, name, names) {
            advance.write_id = write_id(draft, name->text);
            insert_advance(draft, &advances, advance, name);
        }
    }
    return advances;
}

/* A ClassChange whose context is the document's entry. */
static void read_costs(Draft *draft, SchedClass *class, const void *context) {
    Reader *reader = draft->reader;
    const Item *entry = context;
    class->micro_ops = read_count(reader, entry, "NumMicroOps", 0, MAX_MICRO_OPS, class->micro_ops);
    class->begins_group = read_switch(reader, item_get(entry, "BeginGroup"), class->begins_group);
    class->ends_group = read_switch(reader, item_get(entry, "EndGroup"), class->ends_group);
    class->retires_out_of_order =
        read_switch(reader, item_get(entry, "RetireOOO"), class->retires_out_of_order);
    read_uses(draft, class, entry);
    read_writes(draft, class, entry);
    if (item_get(entry, "ReadAdvance"))
        class->advances = read_advances(draft, item_get(entry, "ReadAdvance"));
}

static uint16_t add_class(Draft *draft, SchedClass *class, const Item *name) {
    if (draft->classes.count >= MAX_ROWS)
        reader_fail(draft->reader, name, "more than %d classes", MAX_ROWS);
    if (draft->writes.count + draft->advances.count + draft->variants.count > MAX_POOL_ROWS)
        reader_fail(draft->reader, name, "more than %d latencies, advances and variants",
                    MAX_POOL_ROWS);
    class->name = draft_name(draft, name->text);
    DRAFT_ADD(draft, classes, *class);
    return reader_ok(draft->reader) ? (uint16_t)(draft->classes.count - 1) : NO_CLASS;
}

/* A new class: `old`, or the plain one for NO_CLASS, changed in each of its variants. */
static uint16_t changed_class(Draft *draft, uint32_t old, const Item *name, ClassChange *change,
                              const void *context) {
    SchedClass class = {.micro_ops = 1, .writes_alike = true, .writes = {draft->writes.count, 1}};
    if (old == NO_CLASS)
        DRAFT_ADD(draft, writes, (Write){.latency = 1});
    else
        class = draft->classes.items[old];
    Slice variants = class.variants;
    if (!variants.count && reader_ok(draft->reader))
        change(draft, &class, context);
    class.variants.first = draft->variants.count;
    for (uint32_t i = 0; i < variants.count && reader_ok(draft->reader); i++) {
        Variant variant = draft->variants.items[variants.first + i];
        if (variant.sched_class != NO_CLASS)
            variant.sched_class = changed_class(draft, variant.sched_class, name, change, context);
        DRAFT_ADD(draft, variants, variant);
    }
    return add_class(draft, &class, name);
}

void draft_change_opcode(Draft *draft, OpcodeId opcode, const Item *origin, ClassChange *change,
                         const void *context) {
    uint16_t *binding = &draft->bindings.items[opcode];
    *binding = changed_class(draft, *binding, origin, change, context);
}

/* The document's classes, which become the draft's from `first` on, in order. */
typedef struct {
    Draft *draft;
    Items entries;
    uint32_t first;
    NameMap positions;
    const Item **owners;      /* by opcode: the entry that has claimed it */
    uint16_t *changed;        /* by class of the base: the last class that was made from it */
    OpcodeId *next_in_family; /* a ring */
    uint32_t pattern_count;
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
    add_class(draft, &class, entry->key);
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
    if (*binding == NO_CLASS || item_get(entry, "Variants")) {
        *binding = (uint16_t)(section->first + (entry - section->entries.items));
        return;
    }
    if (section->changed[*binding] < fresh)
        section->changed[*binding] = changed_class(draft, *binding, entry->key, read_costs, entry);
    *binding = section->changed[*binding];
}

static void bind_opcodes(Section *section, const Item *entry) {
    Reader *reader = section->draft->reader;
    const Isa *isa = section->draft->model.isa;
    uint32_t fresh = section->draft->classes.count;
    Items names = read_list(reader, item_get(entry, "Opcodes"));
    EACH_ITEM (reader, name, names)
        claim(section, entry, read_row(reader, name, isa, NAME_OF_OPCODE), name, fresh);

    names = read_list(reader, item_get(entry, "Families"));
    EACH_ITEM (reader, name, names) {
        OpcodeId first = read_row(reader, name, isa, NAME_OF_OPCODE), opcode = first;
        for (bool is_new = section->owners[first] != entry; is_new; is_new = opcode != first) {
            claim(section, entry, opcode, name, fresh);
            opcode = section->next_in_family[opcode];
        }
    }

    OpcodeList matches = {0};
    Items patterns = read_list(reader, item_get(entry, "Regex"));
    EACH_ITEM (reader, pattern, patterns) {
        if (pattern->kind != ITEM_SCALAR || ++section->pattern_count > MAX_PATTERNS)
            reader_fail(reader, pattern, "expected up to %d patterns, each in quotes",
                        MAX_PATTERNS);
        matches.count = 0;
        const char *problem = pattern_match(reader->scratch, isa, pattern->text, &matches);
        if (problem)
            reader_fail(reader, pattern, "the pattern '%.200s' %s", pattern->text, problem);
        for (uint32_t i = 0; i < matches.count; i++)
            claim(section, entry, matches.items[i], pattern, fresh);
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
    EACH_ITEM (reader, entry, section.entries) {
        expect_keys(reader, entry, class_keys);
        names_put(reader->scratch, &section.positions, str_of(entry->key->text),
                  (uint32_t)(entry - section.entries.items));
    }
    visit_valid_writes(draft, section.entries, declare_write, NULL);
    EACH_ITEM (reader, entry, section.entries) {
        if (item_get(entry, "Variants"))
            read_variants(&section, entry);
        else
            changed_class(draft, NO_CLASS, entry->key, read_costs, entry);
    }
    EACH_ITEM (reader, entry, section.entries)
        bind_opcodes(&section, entry);

    uint64_t *written = ARENA_NEW(reader->scratch, uint64_t, bits_words(draft->write_names.count));
    for (uint32_t i = 0; i < draft->writes.count && reader_ok(reader); i++)
        bits_add(written, draft->writes.items[i].id);
    visit_valid_writes(draft, section.entries, check_is_written, written);
}
