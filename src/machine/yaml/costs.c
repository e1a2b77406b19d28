/* machine/yaml/costs.c: what a class costs: its latencies, micro-ops, uses and read advances.
 *
 * An entry's costs are a change to a class, and give a new one. With {Latency: 6}, a load of
 * three cycles on the unit Ld becomes one of six cycles on Ld. Read next: machine/yaml/classes.c.
 */
#include "machine/yaml/draft.h"

enum {
    MAX_ADVANCES = 4096,     /* of one class, one for each name in ValidWrites */
    MAX_POOL_ROWS = 1 << 22, /* of writes, advances or variants in a whole model */
};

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

void declare_valid_writes(Draft *draft, Items entries) {
    visit_valid_writes(draft, entries, declare_write, NULL);
}

void check_valid_writes(Draft *draft, Items entries) {
    Reader *reader = draft->reader;
    uint64_t *written = ARENA_NEW(reader->scratch, uint64_t, bits_words(draft->write_names.count));
    for (uint32_t i = 0; i < draft->writes.count && reader_ok(reader); i++)
        bits_add(written, draft->writes.items[i].id);
    visit_valid_writes(draft, entries, check_is_written, written);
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

static void read_writes(Draft *draft, SchedClass *class, const Item *entry, const Item *names) {
    Reader *reader = draft->reader;
    const Item *latency = item_get(entry, "Latency");
    Write *writes = latency || names ? resize_writes(draft, class, latency, names) : NULL;
    if (!writes)
        return;
    uint32_t count = class->writes.count;
    /* A class that is changed by its name may have any number of results. */
    bool must_match = is_list(latency) || class_lists_opcodes(entry);
    if (is_list(names) && names->parts.count != count && must_match) {
        reader_fail(reader, names, "expected as many names as latencies: %u", count);
        return;
    }
    if (latency && !is_list(latency))
        set_latency(writes, count, read_number(reader, latency, LEAST_LATENCY, MAX_LATENCY, 1));
    for (uint32_t i = 0; i < count; i++) {
        if (latency && is_list(latency))
            writes[i].latency = (int16_t)read_number(reader, &latency->parts.items[i],
                                                     LEAST_LATENCY, MAX_LATENCY, 1);
        if (names && (!is_list(names) || i < names->parts.count))
            writes[i].id =
                write_id(draft, read_name(reader, is_list(names) ? &names->parts.items[i] : names));
    }
}

void draft_add_advance(Draft *draft, Slice *advances, ReadAdvance advance, const Item *origin) {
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
            draft_add_advance(draft, &advances, advance, entry);
        EACH_ITEM (reader, name, names) {
            advance.write_id = write_id(draft, name->text);
            if (advance.write_id) /* a SchedRead may look for a result that no class has */
                draft_add_advance(draft, &advances, advance, name);
        }
    }
    return advances;
}

void read_stated_costs(Draft *draft, SchedClass *class, const Item *entry, const Item *names) {
    Reader *reader = draft->reader;
    class->micro_ops = read_count(reader, entry, "NumMicroOps", 0, MAX_MICRO_OPS, class->micro_ops);
    class->begins_group = read_switch(reader, item_get(entry, "BeginGroup"), class->begins_group);
    class->ends_group = read_switch(reader, item_get(entry, "EndGroup"), class->ends_group);
    class->retires_out_of_order =
        read_switch(reader, item_get(entry, "RetireOOO"), class->retires_out_of_order);
    read_uses(draft, class, entry);
    read_writes(draft, class, entry, names);
    if (item_get(entry, "ReadAdvance"))
        class->advances = read_advances(draft, item_get(entry, "ReadAdvance"));
}

void read_costs(Draft *draft, SchedClass *class, const void *context) {
    const Item *entry = context, *names = item_get(entry, "Writes");
    /* A class may happen to be named like one of the base's writes, and must not become that. */
    uint32_t first_own_id = draft->base ? draft->base->write_name_count : 1;
    if (!names && write_id(draft, entry->key->text) >= first_own_id)
        names = entry->key;
    read_stated_costs(draft, class, entry, names);
}

uint16_t draft_add_class(Draft *draft, SchedClass *class, const Item *name) {
    if (draft->classes.count >= MAX_ROWS)
        reader_fail(draft->reader, name, "more than %d classes", MAX_ROWS);
    if (draft->writes.count + draft->advances.count + draft->variants.count > MAX_POOL_ROWS)
        reader_fail(draft->reader, name, "more than %d latencies, advances and variants",
                    MAX_POOL_ROWS);
    class->name = draft_name(draft, name->text);
    DRAFT_ADD(draft, classes, *class);
    return reader_ok(draft->reader) ? (uint16_t)(draft->classes.count - 1) : NO_CLASS;
}

static bool can_fall_through(const Draft *draft, Slice variants) {
    for (uint32_t i = variants.first; i < variants.first + variants.count; i++)
        if (rule_is_always(draft->rules.items + draft->variants.items[i].when))
            return false;
    return variants.count > 0;
}

uint16_t draft_changed_class(Draft *draft, uint32_t old, const Item *name, ClassChange *change,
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
    class.variants.count += can_fall_through(draft, variants);
    for (uint32_t i = 0; i < class.variants.count && reader_ok(draft->reader); i++) {
        Variant variant = i < variants.count ? draft->variants.items[variants.first + i]
                                             : (Variant){draft_condition(draft, NULL), NO_CLASS};
        variant.sched_class =
            draft_changed_class(draft, variant.sched_class, name, change, context);
        DRAFT_ADD(draft, variants, variant);
    }
    return draft_add_class(draft, &class, name);
}

/* A class with the costs that the opcode has while it has none, for a change to start from. */
static uint16_t default_class(Draft *draft, OpcodeId opcode, const Item *name) {
    uint32_t flags = draft->model.isa->opcodes[opcode].flags;
    SchedClass class = {.micro_ops = flags & IS_TRANSIENT ? 0 : 1,
                        .writes_alike = true,
                        .writes = {draft->writes.count, 1}};
    DRAFT_ADD(draft, writes,
              (Write){.latency = (int16_t)model_default_latency(&draft->model, flags)});
    return draft_add_class(draft, &class, name);
}

void draft_change_opcode(Draft *draft, OpcodeId opcode, const Item *origin, ClassChange *change,
                         const void *context) {
    uint16_t *binding = &draft->bindings.items[opcode];
    uint16_t old = *binding == NO_CLASS ? default_class(draft, opcode, origin) : *binding;
    *binding = draft_changed_class(draft, old, origin, change, context);
}
