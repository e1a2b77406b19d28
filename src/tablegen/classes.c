/* tablegen/classes.c: instructions, and the classes that their lists of writes and reads make.
 *
 * An instruction has a list: its own SchedRW, unless an InstRW gives it another. Write number n in
 * the list describes result n, and read number n operand n. Each distinct list becomes a class. */
#include "model/pattern.h"
#include "model/read/read.h"
#include "tablegen/records.h"

enum {
    MAX_LIST = 256,
    MAX_SEQUENCE_STEPS = 1000, /* in one write, once aliases and sequences are followed */
};

typedef struct {
    Record *origin;     /* the InstRW or the instruction that first had the list */
    const json_t *list; /* NULL for an InstRW that is Unsupported */
    const char *name;
    Item opcodes, patterns, costs;
    bool is_unsupported;
} Class;

typedef struct {
    Records *records;
    Arena *arena;
    RecordList write_resources, read_advances, aliases;
    VEC(Class) classes;
    NameMap class_ids;
    NameMap rebound; /* the opcodes that an InstRW claims */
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
    const char *key = list ? "" : "Unsupported";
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
    Class class = {origin, list, key, empty, empty, item_like(&empty, ITEM_MAP, NULL), !list};
    if (key && (!*key || strlen(key) > 100))
        class.name = arena_printf(translator->arena, "Class%u", id);
    return class.name && VEC_PUSH(translator->arena, &translator->classes, class) &&
                   names_put(translator->arena, &translator->class_ids, str_of(key), id)
               ? &translator->classes.items[id]
               : NULL;
}

/* Appends the arguments of (instrs ...) and (instregex ...) to the class's lists. */
static void add_selection(Translator *translator, Class *class, Record *binding,
                          const json_t *value) {
    Records *records = translator->records;
    const json_t *arguments = json_object_get(value, "args");
    if (json_is_string(value)) {
        item_append(translator->arena, &class->patterns,
                    record_item(records, binding, ITEM_SCALAR, json_string_value(value)));
    } else if (record_is(record_at(records, value), "Instruction")) {
        const char *name = record_name(record_at(records, value));
        item_append(translator->arena, &class->opcodes,
                    record_item(records, binding, ITEM_SCALAR, name));
        add_name(translator, &translator->rebound, name);
    } else if (!json_is_array(value)) {
        const char *verb = record_name(record_field(records, value, "operator"));
        if (strcmp(verb, "instrs") != 0 && strcmp(verb, "instregex") != 0 &&
            strcmp(verb, "add") != 0)
            record_fail(records, binding, "cannot honour %s: choose with instrs and instregex",
                        json_string_value(json_object_get(value, "printable")));
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        add_selection(translator, class, binding, json_array_get(value, i));
    for (size_t i = 0; i < json_array_size(arguments); i++)
        add_selection(translator, class, binding, json_array_get(json_array_get(arguments, i), 0));
}

static Item translate_flags(Translator *translator, Record *instruction) {
    Records *records = translator->records;
    const char *name = record_name(instruction);
    if (json_array_size(json_object_get(instruction, "Defs")) ||
        json_array_size(json_object_get(instruction, "Uses")))
        record_fail(records, instruction,
                    "cannot honour the Defs and Uses of '%s': a stand-alone model has no physical "
                    "registers, so write them as operands in the MIR",
                    name);
    Item flags = record_item(records, instruction, ITEM_LIST, NULL);
    for (uint32_t bit = 0; opcode_flag_words[bit]; bit++) {
        uint32_t flag = 1U << bit;
        const json_t *value = json_object_get(instruction, opcode_flag_words[bit]);
        if (json_is_null(value) && json_array_size(json_object_get(instruction, "Pattern")))
            record_fail(records, instruction, "cannot infer %s from the Pattern of '%s'; state it",
                        opcode_flag_words[bit], name);
        bool is_copy = strcmp(name, "COPY") == 0;
        if (json_integer_value(value) || (flag == HAS_SIDE_EFFECTS && json_is_null(value)) ||
            (flag == IS_TRANSIENT && (is_copy || record_int(instruction, "isMeta"))) ||
            (flag == IS_COPY && is_copy))
            item_append(translator->arena, &flags,
                        item_like(&flags, ITEM_SCALAR, opcode_flag_words[bit]));
    }
    return flags;
}

/* LLVM's own pseudo-instructions are left out, unless the model names them. */
static void declare_opcodes(Translator *translator, RecordList instructions, Item *root) {
    Item opcodes = item_like(root, ITEM_LIST, NULL);
    for (uint32_t i = 0; i < instructions.count; i++) {
        Record *instruction = instructions.items[i];
        if (record_is(instruction, "StandardPseudoInstruction") &&
            !has_name(&translator->rebound, record_name(instruction)))
            continue;
        Item name =
            record_item(translator->records, instruction, ITEM_SCALAR, record_name(instruction));
        Item entry = item_like(&name, ITEM_MAP, NULL);
        item_put(translator->arena, &entry, "Names", name);
        item_put(translator->arena, &entry, "Flags", translate_flags(translator, instruction));
        item_append(translator->arena, &opcodes, entry);
    }
    if (!opcodes.parts.count)
        reader_fail(translator->records->reader, root, "the file defines no Instruction");
    item_put(translator->arena, root, "Opcodes", opcodes);
}

/* What is wrong with a pattern is for the reader of the document to say. */
static void note_matches(Translator *translator, const Item *root) {
    const Isa *isa = read_own_isa(translator->records->reader, root, "");
    OpcodeList matches = {0};
    for (uint32_t i = 0; isa && i < translator->classes.count; i++) {
        const Item *patterns = &translator->classes.items[i].patterns;
        for (uint32_t j = 0; j < patterns->parts.count; j++)
            pattern_match(translator->arena, isa, patterns->parts.items[j].text, &matches);
    }
    for (uint32_t i = 0; i < matches.count; i++)
        add_name(translator, &translator->rebound, isa_opcode_name(isa, matches.items[i]));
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
    static const char *const lists[] = {"ReleaseAtCycles", "AcquireAtCycles", "RepeatRate"};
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
        add_name(translator, &translator->written, record_name(sum.last_write));
    }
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
    class->is_unsupported |= sum.is_unsupported;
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
    return advance;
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
        if (!class->is_unsupported) {
            item_put(translator->arena, &class->costs, "Opcodes", class->opcodes);
            item_put(translator->arena, &class->costs, "Regex", class->patterns);
        }
        item_put(translator->arena, &classes, class->name, class->costs);
    }
    return classes;
}

void translate_instructions(Records *records, Item *root) {
    Translator translator = {.records = records,
                             .arena = records->reader->scratch,
                             .write_resources = records_of_class(records, "WriteRes"),
                             .read_advances = records_of_class(records, "ReadAdvance"),
                             .aliases = records_of_class(records, "SchedAlias")};
    RecordList bindings = records_of_class(records, "InstRW");
    for (uint32_t i = 0; i < bindings.count; i++) {
        Record *binding = bindings.items[i];
        const json_t *list = json_object_get(binding, "OperandReadWrites");
        Class *class =
            class_for(&translator, binding, record_int(binding, "Unsupported") ? NULL : list);
        if (class)
            add_selection(&translator, class, binding, json_object_get(binding, "Instrs"));
    }
    RecordList instructions = records_of_class(records, "Instruction");
    declare_opcodes(&translator, instructions, root);
    note_matches(&translator, root);
    for (uint32_t i = 0; i < instructions.count; i++) {
        Record *instruction = instructions.items[i];
        const char *name = record_name(instruction);
        const json_t *list = json_object_get(instruction, "SchedRW");
        Class *class = json_array_size(list) && !has_name(&translator.rebound, name)
                           ? class_for(&translator, instruction, list)
                           : NULL;
        if (class)
            item_append(translator.arena, &class->opcodes,
                        record_item(records, instruction, ITEM_SCALAR, name));
    }
    item_put(translator.arena, root, "Classes", finish_classes(&translator, root));
}
