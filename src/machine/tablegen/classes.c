/* machine/tablegen/classes.c: the classes that the instructions' lists of writes and reads make.
 *
 * An instruction has a list: its own SchedRW, unless an InstRW gives it another. Write number n in
 * the list describes result n, and read number n operand n. Each distinct list becomes a class. */
#include "machine/tablegen/instructions.h"
#include "machine/yaml/read.h"

enum {
    MAX_LIST = 256,
    MAX_SEQUENCE_STEPS = 1000, /* in one write, once aliases and sequences are followed */
};

typedef struct {
    Record *origin; /* the InstRW or the instruction that first had the list */
    const json_t *list;
    const char *name;
    Item opcodes, costs;
    bool is_unsupported;
} Class;

typedef struct {
    Records *records;
    Arena *arena;
    RecordList write_resources, read_advances, aliases;
    VEC(Class) classes;
    NameMap class_ids;
    Instructions instructions;
    NameMap unmet;   /* the ValidWrites that have had their warning */
    NameMap written; /* the writes that some class ends a result with */
} Translator;

static void add_name(Translator *translator, NameMap *set, const char *name) {
    if (names_get(set, str_of(name)) == NOT_FOUND)
        names_put(translator->arena, set, str_of(name), 0);
}

static bool has_name(const NameMap *set, const char *name) {
    return names_get(set, str_of(name)) != NOT_FOUND;
}

static Class *class_for(Translator *translator, Record *origin, const json_t *list) {
    const char *key = "";
    if (json_array_size(list) > MAX_LIST) {
        record_fail(translator->records, origin, "more than %d writes and reads", MAX_LIST);
        return NULL;
    }
    for (size_t i = 0; i < json_array_size(list) && key; i++)
        key = arena_printf(translator->arena, "%s%s%s", key, i ? "+" : "",
                           record_name(record_at(translator->records, json_array_get(list, i))));
    uint32_t id = names_get(&translator->class_ids, str_of(key));
    if (id != NOT_FOUND)
        return &translator->classes.items[id];
    id = translator->classes.count;
    Item empty = record_item(translator->records, origin, ITEM_LIST, NULL);
    Class class = {origin,
                   list,
                   key,
                   empty,
                   item_like(&empty, ITEM_MAP, NULL),
                   .is_unsupported = !json_array_size(list)};
    if (key && (!*key || strlen(key) > 100))
        class.name = arena_printf(translator->arena, "Class%u", id);
    return class.name && VEC_PUSH(translator->arena, &translator->classes, class) &&
                   names_put(translator->arena, &translator->class_ids, str_of(key), id)
               ? &translator->classes.items[id]
               : NULL;
}

/* The one record of the list whose `field` is `subject`, or NULL. */
static Record *find_about(Translator *translator, RecordList list, const char *field,
                          Record *subject) {
    Record *found = NULL;
    for (uint32_t i = 0; i < list.count; i++) {
        if (record_field(translator->records, list.items[i], field) != subject)
            continue;
        if (found)
            record_fail(translator->records, list.items[i], "'%s' is described twice",
                        record_name(subject));
        found = list.items[i];
    }
    record_consult(translator->records, found);
    return found;
}

static Record *alias_of(Translator *translator, Record *record) {
    return record_field(translator->records,
                        find_about(translator, translator->aliases, "MatchRW", record), "AliasRW");
}

typedef struct {
    Record *origin;
    const char *resource;
    json_int_t figures[3]; /* as in use_keys */
} Use;

/* What a class's writes add up to. */
typedef struct {
    json_int_t latency; /* of the result that is being read, like the next two */
    Record *last_write;
    uint32_t steps;
    json_int_t micro_ops;
    bool begins_group, ends_group, retires_out_of_order, is_unsupported;
    VEC(Use) uses;
} Sum;

/* A figure past every limit stays past it, without overflowing a sum. */
static json_int_t bounded(json_int_t figure) {
    return figure > INT32_MAX ? INT32_MAX : figure < INT32_MIN ? INT32_MIN : figure;
}

/* A resource that comes again is held for the sum of the times. */
static void add_use(Translator *translator, Sum *sum, Record *costs, size_t position) {
    /* Older releases of LLVM have another name for the first. */
    const char *const lists[] = {json_object_get(costs, "ReleaseAtCycles") ? "ReleaseAtCycles"
                                                                           : "ResourceCycles",
                                 "AcquireAtCycles", "RepeatRate"};
    Records *records = translator->records;
    const json_t *kinds = json_object_get(costs, "ProcResources");
    Use use = {costs,
               resource_of_kind(records, record_at(records, json_array_get(kinds, position))),
               {1, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const json_t *list = json_object_get(costs, lists[i]);
        if (json_array_size(list) == json_array_size(kinds))
            use.figures[i] = bounded(json_integer_value(json_array_get(list, position)));
        else if (list && (json_array_size(list) || !json_is_array(list)))
            record_fail(records, costs, "%s must list a figure for each of the %zu ProcResources",
                        lists[i], json_array_size(kinds));
    }
    for (uint32_t i = 0; i < sum->uses.count; i++) {
        Use *earlier = &sum->uses.items[i];
        if (strcmp(earlier->resource, use.resource) == 0) {
            if (use.figures[1] != earlier->figures[1])
                record_warn(records, costs,
                            "as in LLVM, '%s' is acquired in the cycle of the first write that "
                            "holds it, and not in this one's",
                            use.resource);
            earlier->figures[0] += use.figures[0];
            earlier->figures[2] += use.figures[2];
            return;
        }
    }
    (void)VEC_PUSH(translator->arena, &sum->uses, use);
}

static void add_costs(Translator *translator, Sum *sum, Record *write) {
    Record *costs = record_is(write, "SchedWriteRes")
                        ? write
                        : find_about(translator, translator->write_resources, "WriteType", write);
    if (!costs)
        record_fail(translator->records, write, "no WriteRes or SchedAlias describes '%s'",
                    record_name(write));
    record_consult(translator->records, costs);
    sum->last_write = write;
    sum->latency += bounded(record_int(costs, "Latency"));
    sum->micro_ops += bounded(record_int(costs, "NumMicroOps"));
    sum->begins_group |= record_int(costs, "BeginGroup") || record_int(costs, "SingleIssue");
    sum->ends_group |= record_int(costs, "EndGroup") || record_int(costs, "SingleIssue");
    sum->retires_out_of_order |= record_int(costs, "RetireOOO") != 0;
    sum->is_unsupported |= record_int(costs, "Unsupported") != 0;
    for (size_t i = 0; i < json_array_size(json_object_get(costs, "ProcResources")); i++)
        add_use(translator, sum, costs, i);
}

static void add_write(Translator *translator, Sum *sum, Record *write) {
    Records *records = translator->records;
    if (++sum->steps > MAX_SEQUENCE_STEPS)
        record_fail(records, write, "'%s' refers to itself, or has more than %d steps",
                    record_name(write), MAX_SEQUENCE_STEPS);
    if (!reader_ok(records->reader))
        return;
    Record *alias = alias_of(translator, write);
    const json_t *steps = json_object_get(write, "Writes");
    if (!alias)
        record_consult(records, write);
    if (alias)
        add_write(translator, sum, alias);
    else if (!record_is(write, "WriteSequence"))
        add_costs(translator, sum, write);
    else
        for (json_int_t round = record_int(write, "Repeat");
             round > 0 && json_array_size(steps) && reader_ok(records->reader); round--)
            for (size_t i = 0; i < json_array_size(steps); i++)
                add_write(translator, sum, record_at(records, json_array_get(steps, i)));
}

static Item translate_uses(Translator *translator, const Sum *sum, const Item *origin) {
    Item uses = item_like(origin, ITEM_MAP, NULL);
    for (uint32_t i = 0; i < sum->uses.count; i++) {
        const Use *use = &sum->uses.items[i];
        Item cycles = record_item(translator->records, use->origin, ITEM_MAP, NULL);
        for (size_t key = 0; key < COUNT_OF(use->figures); key++)
            item_put(translator->arena, &cycles, use_keys[key],
                     record_number(translator->records, use->origin, use->figures[key]));
        item_put(translator->arena, &uses, arena_printf(translator->arena, "%s", use->resource),
                 cycles);
    }
    return uses;
}

static void translate_writes(Translator *translator, Class *class) {
    Records *records = translator->records;
    Arena *arena = translator->arena;
    Item latencies = item_like(&class->costs, ITEM_LIST, NULL), names = latencies;
    Sum sum = {0};
    for (size_t i = 0; i < json_array_size(class->list); i++) {
        Record *write = record_at(records, json_array_get(class->list, i));
        if (!record_is(write, "SchedWrite"))
            continue;
        sum.latency = sum.steps = 0;
        sum.last_write = write;
        add_write(translator, &sum, write);
        item_append(arena, &latencies, record_number(records, write, sum.latency));
        item_append(arena, &names,
                    record_item(records, write, ITEM_SCALAR, record_name(sum.last_write)));
    }
    class->is_unsupported |= sum.is_unsupported;
    for (uint32_t i = 0; i < names.parts.count && !class->is_unsupported; i++)
        add_name(translator, &translator->written, names.parts.items[i].text);
    const struct {
        const char *key;
        json_int_t value;
    } figures[] = {{"NumMicroOps", sum.micro_ops},
                   {"BeginGroup", sum.begins_group},
                   {"EndGroup", sum.ends_group},
                   {"RetireOOO", sum.retires_out_of_order}};
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        item_put(arena, &class->costs, figures[i].key,
                 record_number(records, class->origin, figures[i].value));
    item_put(arena, &class->costs, "Latency", latencies);
    item_put(arena, &class->costs, "Writes", names);
    if (!sum.is_unsupported)
        item_put(arena, &class->costs, "Uses", translate_uses(translator, &sum, &class->costs));
}

static Record *find_advance(Translator *translator, Record *read) {
    Record *alias = record_is(read, "SchedReadAdvance") ? NULL : alias_of(translator, read);
    Record *meant = alias ? alias : read;
    Record *advance = record_is(meant, "SchedReadAdvance")
                          ? meant
                          : find_about(translator, translator->read_advances, "ReadType", meant);
    if (!advance && strcmp(record_name(meant), "ReadDefault") != 0)
        record_fail(translator->records, read, "no ReadAdvance or SchedAlias describes '%s'",
                    record_name(read));
    record_consult(translator->records, advance);
    return advance;
}

/* As in LLVM, a result has the name of the write that aliases and sequences end at. */
static void warn_of_unmet(Translator *translator, Record *advance, Record *write) {
    const char *pair =
        arena_printf(translator->arena, "%s %s", record_name(advance), record_name(write));
    if (!pair || has_name(&translator->unmet, pair))
        return;
    add_name(translator, &translator->unmet, pair);
    bool is_indirect = record_is(write, "WriteSequence") || alias_of(translator, write);
    record_warn(translator->records, advance, "this never applies to '%s', as %s",
                record_name(write),
                is_indirect ? "ValidWrites must name the write that an alias or a sequence ends at"
                            : "no instruction has that write");
}

/* An entry for each valid write that occurs, or one for all writes if none is named. */
static void add_advance(Translator *translator, Item *advances, Record *advance, json_int_t use) {
    Records *records = translator->records;
    const json_t *writes = json_object_get(advance, "ValidWrites");
    for (size_t i = 0; i == 0 || i < json_array_size(writes); i++) {
        Record *write = record_at(records, json_array_get(writes, i));
        const json_t *extra = json_array_get(json_object_get(advance, "CycleTunables"), i);
        json_int_t cycles =
            bounded(record_int(advance, "Cycles")) + bounded(json_integer_value(extra));
        Item entry = record_item(records, advance, ITEM_MAP, NULL);
        item_put(translator->arena, &entry, "Use", record_number(records, advance, use));
        item_put(translator->arena, &entry, "Cycles", record_number(records, advance, cycles));
        if (write)
            item_put(translator->arena, &entry, "ValidWrites",
                     record_item(records, advance, ITEM_SCALAR, record_name(write)));
        if (!write || has_name(&translator->written, record_name(write)))
            item_append(translator->arena, advances, entry);
        else
            warn_of_unmet(translator, advance, write);
    }
}

static void translate_reads(Translator *translator, Class *class) {
    Item advances = item_like(&class->costs, ITEM_LIST, NULL);
    json_int_t use = 0;
    for (size_t i = 0; i < json_array_size(class->list); i++) {
        Record *read = record_at(translator->records, json_array_get(class->list, i));
        if (!record_is(read, "SchedRead"))
            continue;
        Record *advance = find_advance(translator, read);
        if (advance)
            add_advance(translator, &advances, advance, use);
        class->is_unsupported |= record_int(advance, "Unsupported") != 0;
        use++;
    }
    item_put(translator->arena, &class->costs, "ReadAdvance", advances);
}

/* What is Unsupported has no class, as in LLVM. */
static Item finish_classes(Translator *translator, const Item *root) {
    Item classes = item_like(root, ITEM_MAP, NULL);
    for (uint32_t i = 0; i < translator->classes.count; i++)
        translate_writes(translator, &translator->classes.items[i]);
    for (uint32_t i = 0; i < translator->classes.count; i++) {
        Class *class = &translator->classes.items[i];
        translate_reads(translator, class);
        if (!class->is_unsupported)
            item_put(translator->arena, &class->costs, "Opcodes", class->opcodes);
        item_put(translator->arena, &classes, class->name, class->costs);
    }
    return classes;
}

/* TableGen wants costs for an instruction's own writes and reads even if an InstRW replaces them.
 */
static void excuse(Translator *translator, Record *record, uint32_t depth) {
    Records *records = translator->records;
    if (depth > MAX_SEQUENCE_STEPS || has_name(&records->consulted, record_name(record)))
        return;
    record_consult(records, record);
    Record *alias = alias_of(translator, record);
    if (alias) {
        excuse(translator, alias, depth + 1);
        return;
    }
    find_about(translator, translator->write_resources, "WriteType", record);
    find_about(translator, translator->read_advances, "ReadType", record);
    const json_t *steps = json_object_get(record, "Writes");
    for (size_t i = 0; i < json_array_size(steps); i++)
        excuse(translator, record_at(records, json_array_get(steps, i)), depth + 1);
}

static void excuse_replaced_lists(Translator *translator) {
    RecordList instructions = translator->instructions.list;
    for (uint32_t i = 0; i < instructions.count; i++) {
        const json_t *list = json_object_get(instructions.items[i], "SchedRW");
        if (!instructions_is_rebound(&translator->instructions, instructions.items[i]))
            continue;
        for (size_t j = 0; j < json_array_size(list); j++)
            excuse(translator, record_at(translator->records, json_array_get(list, j)), 0);
    }
}

static void bind_by_instrw(Translator *translator, uint32_t index) {
    Record *binding = translator->instructions.bindings.items[index];
    const json_t *list = json_object_get(binding, "OperandReadWrites");
    Class *class = class_for(translator, binding, list);
    if (class)
        instructions_select(&translator->instructions, index, &class->opcodes);
    if (record_int(binding, "Unsupported") && json_array_size(list))
        record_warn(translator->records, binding,
                    "as in LLVM, Unsupported has no effect on an InstRW; give it an empty list");
}

static void bind_by_own_list(Translator *translator, Record *instruction) {
    const json_t *list = json_object_get(instruction, "SchedRW");
    if (!json_array_size(list) || instructions_is_rebound(&translator->instructions, instruction))
        return;
    Class *class = class_for(translator, instruction, list);
    if (class)
        item_append(
            translator->arena, &class->opcodes,
            record_item(translator->records, instruction, ITEM_SCALAR, record_name(instruction)));
}

void translate_instructions(Records *records, Item *root) {
    Translator translator = {.records = records, .arena = records->reader->scratch};
    Instructions *instructions = &translator.instructions;
    translator.write_resources = records_of_model(records, "WriteRes");
    translator.read_advances = records_of_model(records, "ReadAdvance");
    translator.aliases = records_of_model(records, "SchedAlias");
    instructions_open(instructions, records, root);
    for (uint32_t i = 0; i < instructions->bindings.count && reader_ok(records->reader); i++)
        bind_by_instrw(&translator, i);
    instructions_declare(instructions, root);
    for (uint32_t i = 0; i < instructions->list.count; i++)
        bind_by_own_list(&translator, instructions->list.items[i]);
    item_put(translator.arena, root, "Classes", finish_classes(&translator, root));
    excuse_replaced_lists(&translator);
}
