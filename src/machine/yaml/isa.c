/* machine/yaml/isa.c: reading an instruction set: a built-in target's, or a stand-alone model's.
 *
 * Rows refer to each other by name, forwards too, so each table is read twice: first for its
 * names, which are then indexed, and again for the rest. */
#include "machine/yaml/read.h"

#include "base/limits.h"
#include "machine/model/machine.h"

const char *const opcode_flag_words[] = {"mayLoad",
                                         "mayStore",
                                         "hasSideEffects",
                                         "mayRaiseFPException",
                                         "isCall",
                                         "isReturn",
                                         "isTerminator",
                                         "isBarrier",
                                         "isBoundary",
                                         "isDebug",
                                         "isTransient",
                                         "isCopy",
                                         "isMoveImm",
                                         "isHighLatency",
                                         "isVariadic",
                                         "variadicOpsAreDefs",
                                         "isPseudo",
                                         "isPostIndexed",
                                         "isScalable",
                                         "isLMUL8",
                                         "clearsSuperRegisters",
                                         "isReduction",
                                         NULL};
_Static_assert(1 << (COUNT_OF(opcode_flag_words) - 2) == IS_REDUCTION, "a word per flag");

typedef struct {
    Reader *reader;
    Isa *isa;
    NamePool names;
    VEC(uint16_t) ids;
    VEC(uint16_t) pending; /* the list that end_list will add to `ids` */
    NameMap lists;         /* where each list starts in `ids`, so that equal ones are stored once */
    VEC(Opcode) opcodes;
    NameMap opcode_names;
} Builder;

static NameRef add_name(Builder *builder, const char *name) {
    NameRef start = pool_name(builder->reader->arena, &builder->names, name);
    builder->isa->names = builder->names.items;
    builder->isa->names_size = builder->names.count;
    return start;
}

static void add_id(Builder *builder, uint32_t id) {
    (void)VEC_PUSH(builder->reader->scratch, &builder->pending, (uint16_t)id);
}

static IdList end_list(Builder *builder) {
    Reader *reader = builder->reader;
    Str bytes = {(const char *)builder->pending.items, builder->pending.count * sizeof(uint16_t)};
    IdList list = {names_get(&builder->lists, bytes), builder->pending.count};
    if (list.first == NOT_FOUND) {
        list.first = builder->ids.count;
        for (uint32_t i = 0; i < list.count; i++)
            (void)VEC_PUSH(reader->arena, &builder->ids, builder->pending.items[i]);
        bytes.text = arena_copy(reader->scratch, bytes.text, bytes.size);
        if (bytes.text)
            names_put(reader->scratch, &builder->lists, bytes, list.first);
    }
    builder->pending.count = 0;
    builder->isa->ids = builder->ids.items;
    builder->isa->id_count = builder->ids.count;
    return list;
}

static IdList read_rows(Builder *builder, const Item *list, NameKind kind) {
    Items names = read_list(builder->reader, list);
    EACH_ITEM (builder->reader, name, names) {
        bool is_blank = kind == NAME_OF_CLASS && strcmp(name->text, "_") == 0;
        add_id(builder, is_blank ? NO_CLASS : read_row(builder->reader, name, builder->isa, kind));
    }
    return end_list(builder);
}

static IdList read_numbers(Builder *builder, const Item *list, uint32_t bound) {
    Items numbers = read_list(builder->reader, list);
    EACH_ITEM (builder->reader, number, numbers)
        add_id(builder, (uint32_t)read_number(builder->reader, number, 0, (int32_t)bound - 1, 0));
    return end_list(builder);
}

/* Room for a row per entry, each with its name; `first`, if not NULL, names an extra row 0. */
static void *declare_rows(Builder *builder, Items entries, const char *first, size_t row_size,
                          uint32_t *count) {
    if (entries.count >= MAX_ROWS)
        reader_fail(builder->reader, entries.items, "more than %d entries", MAX_ROWS);
    uint32_t skipped = first != NULL;
    char *rows = arena_alloc(builder->reader->arena, skipped + entries.count, row_size);
    *count = rows ? skipped + entries.count : 0;
    for (uint32_t i = 0; i < *count; i++) {
        NameRef name =
            add_name(builder, i < skipped ? first : entries.items[i - skipped].key->text);
        memcpy(rows + i * row_size, &name, sizeof name);
    }
    return rows;
}

static void index_rows(Builder *builder, NameKind kind) {
    if (reader_ok(builder->reader))
        isa_index(builder->reader->arena, builder->isa, kind);
}

static void read_features(Builder *builder, const Item *section) {
    Isa *isa = builder->isa;
    Items entries = read_named(builder->reader, section);
    if (entries.count > MAX_FEATURES)
        reader_fail(builder->reader, section, "more than %d features", MAX_FEATURES);
    Feature *feature = declare_rows(builder, entries, NULL, sizeof *feature, &isa->feature_count);
    isa->features = feature;
    index_rows(builder, NAME_OF_FEATURE);
    EACH_ITEM (builder->reader, entry, entries)
        feature++->implies = read_rows(builder, entry, NAME_OF_FEATURE);
}

static void read_cpus(Builder *builder, const Item *section, const char *const *model_names) {
    static const char *const keys[] = {"Model", "Features", "TuneFeatures", "CacheLineSize", NULL};
    Reader *reader = builder->reader;
    Items entries = read_named(reader, section);
    Cpu *cpu = declare_rows(builder, entries, NULL, sizeof *cpu, &builder->isa->cpu_count);
    builder->isa->cpus = cpu;
    index_rows(builder, NAME_OF_CPU);
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, keys);
        const Item *model = require(reader, entry, "Model");
        cpu->model = (uint16_t)read_word(reader, model, "model", model_names);
        cpu->features = read_rows(builder, item_get(entry, "Features"), NAME_OF_FEATURE);
        cpu->tune_features = read_rows(builder, item_get(entry, "TuneFeatures"), NAME_OF_FEATURE);
        cpu++->cache_line_size = read_count(reader, entry, "CacheLineSize", 0, UINT16_MAX, 0);
    }
}

static void read_other_cpus(Builder *builder, const Item *section) {
    static const char *const keys[] = {"Itineraries", "NoModel", "OtherScheduler", NULL};
    if (section)
        expect_keys(builder->reader, section, keys);
    for (uint32_t why = 0; section && why < CPU_ABSENCE_COUNT; why++) {
        Items names = read_list(builder->reader, item_get(section, keys[why]));
        builder->isa->other_cpus[why] = (IdList){builder->names.count, names.count};
        EACH_ITEM (builder->reader, name, names)
            add_name(builder, read_name(builder->reader, name));
    }
}

static void read_weight(Builder *builder, const Item *entry, Weight *weight) {
    weight->weight = read_count(builder->reader, entry, "Weight", 0, UINT16_MAX, 0);
    weight->sets =
        read_numbers(builder, item_get(entry, "PressureSets"), builder->isa->pressure_set_count);
}

static void read_units(Builder *builder, const Item *section) {
    static const char *const keys[] = {"Count", "Weight", "PressureSets", NULL};
    Reader *reader = builder->reader;
    Isa *isa = builder->isa;
    Items entries = read_list(reader, section);
    Weight *units = ARENA_NEW(reader->arena, Weight, MAX_ROWS);
    isa->units = units;
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, keys);
        int32_t room = MAX_ROWS - 1 - (int32_t)isa->unit_count;
        for (uint32_t left = read_count(reader, entry, "Count", 1, room, 1);
             left && isa->unit_count < MAX_ROWS; left--)
            read_weight(builder, entry, &units[isa->unit_count++]);
    }
}

static IdList read_lanes(Builder *builder, const Item *list, uint32_t unit_count) {
    Items masks = read_list(builder->reader, list);
    if (list && masks.count != unit_count)
        reader_fail(builder->reader, list, "expected a lane mask for each unit");
    for (uint32_t unit = 0; unit < unit_count; unit++) {
        uint64_t mask =
            unit < masks.count ? read_mask(builder->reader, &masks.items[unit]) : UINT64_MAX;
        for (uint32_t shift = 0; shift < 64; shift += 16)
            add_id(builder, (uint16_t)(mask >> shift));
    }
    return end_list(builder);
}

static void read_registers(Builder *builder, const Item *section) {
    static const char *const keys[] = {"Units",      "Lanes",         "SubRegs",
                                       "isConstant", "isAllocatable", NULL};
    Reader *reader = builder->reader;
    Isa *isa = builder->isa;
    Items entries = read_named(reader, section);
    Register *reg = declare_rows(builder, entries, "noreg", sizeof *reg, &isa->register_count);
    isa->registers = reg;
    if (!reg)
        return;
    index_rows(builder, NAME_OF_REGISTER);
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, keys);
        reg++;
        reg->units = read_numbers(builder, item_get(entry, "Units"), isa->unit_count);
        reg->unit_lanes = read_lanes(builder, item_get(entry, "Lanes"), reg->units.count);
        reg->subs = read_rows(builder, item_get(entry, "SubRegs"), NAME_OF_REGISTER);
        reg->constant = read_switch(reader, item_get(entry, "isConstant"), false);
        reg->allocatable = read_switch(reader, item_get(entry, "isAllocatable"), false);
    }
}

static void read_register_classes(Builder *builder, const Item *section) {
    static const char *const keys[] = {"Members", "Weight", "PressureSets", NULL};
    Isa *isa = builder->isa;
    Items entries = read_named(builder->reader, section);
    RegisterClass *class = declare_rows(builder, entries, NULL, sizeof *class, &isa->class_count);
    isa->classes = class;
    index_rows(builder, NAME_OF_CLASS);
    EACH_ITEM (builder->reader, entry, entries) {
        expect_keys(builder->reader, entry, keys);
        class->members = read_rows(builder, item_get(entry, "Members"), NAME_OF_REGISTER);
        read_weight(builder, entry, &class++->pressure);
    }
}

static void read_pressure_sets(Builder *builder, Items entries) {
    static const char *const keys[] = {"Name",      "Limit",           "Weight",
                                       "ClassSize", "AllocationOrder", NULL};
    Reader *reader = builder->reader;
    PressureSet *set = ARENA_NEW(reader->arena, PressureSet, entries.count);
    builder->isa->pressure_sets = set;
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, keys);
        set->name = add_name(builder, read_name(reader, require(reader, entry, "Name")));
        set->limit = read_count(reader, entry, "Limit", 0, UINT16_MAX, 0);
        set->weight = read_count(reader, entry, "Weight", 0, UINT16_MAX, 0);
        set->class_size = read_count(reader, entry, "ClassSize", 0, UINT16_MAX, 0);
        set++->allocation_order =
            read_rows(builder, item_get(entry, "AllocationOrder"), NAME_OF_REGISTER);
    }
}

static void read_reserved(Builder *builder, const Item *section) {
    static const char *const keys[] = {"When", "Feature", "Registers", NULL};
    static const char *const when[] = {"Always",       "WithFeature", "WithoutFeature",
                                       "FramePointer", "BasePointer", NULL};
    Reader *reader = builder->reader;
    Items entries = read_list(reader, section);
    ReservedRule *rule = ARENA_NEW(reader->arena, ReservedRule, entries.count);
    builder->isa->reserved = rule;
    builder->isa->reserved_count = entries.count;
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, keys);
        rule->when = (ReservedWhen)read_word(reader, item_get(entry, "When"), "condition", when);
        if (rule->when == RESERVED_WITH_FEATURE || rule->when == RESERVED_WITHOUT_FEATURE)
            rule->feature =
                read_row(reader, require(reader, entry, "Feature"), builder->isa, NAME_OF_FEATURE);
        rule++->registers = read_rows(builder, item_get(entry, "Registers"), NAME_OF_REGISTER);
    }
}

static void read_masks(Builder *builder, const Item *section) {
    Isa *isa = builder->isa;
    Items entries = read_named(builder->reader, section);
    RegisterMask *mask = declare_rows(builder, entries, NULL, sizeof *mask, &isa->mask_count);
    isa->masks = mask;
    index_rows(builder, NAME_OF_MASK);
    EACH_ITEM (builder->reader, entry, entries)
        mask++->preserved = read_rows(builder, entry, NAME_OF_REGISTER);
}

static bool is_declared(const Builder *builder, const Item *name) {
    return names_get(&builder->opcode_names, str_of(name->text)) != NOT_FOUND;
}

/* A forgotten comma makes one name of two, which no instruction could then use. */
static void declare_opcode(Builder *builder, const Item *name, const Opcode *shape) {
    Reader *reader = builder->reader;
    if (strpbrk(read_name(reader, name), " ,;"))
        reader_fail(reader, name, "'%s' is not one name; list opcodes as [ADD, SUB]", name->text);
    if (is_declared(builder, name))
        reader_fail(reader, name, "opcode '%s' is declared twice", name->text);
    if (builder->opcodes.count >= MAX_ROWS)
        reader_fail(reader, name, "more than %d opcodes", MAX_ROWS - 1);
    if (!reader_ok(reader) || !VEC_PUSH(reader->arena, &builder->opcodes, *shape))
        return;
    builder->opcodes.items[builder->opcodes.count - 1].name = add_name(builder, name->text);
    names_put(reader->scratch, &builder->opcode_names, str_of(name->text), 0);
}

static void read_constraints(Builder *builder, const Item *entry, Opcode *shape) {
    Reader *reader = builder->reader;
    Items uses = read_list(reader, item_get(entry, "TiedUses"));
    EACH_ITEM (reader, use, uses)
        add_id(builder, (uint32_t)read_number(reader, use, 0, UINT8_MAX, 0));
    shape->tied_uses = end_list(builder);
    Items defs = read_list(reader, item_get(entry, "EarlyClobbers"));
    EACH_ITEM (reader, def, defs)
        shape->early_clobbers |= (uint8_t)(1U << read_number(reader, def, 0, 7, 0));
}

/* Each opcode also has the flags in `common`. */
static void read_opcodes(Builder *builder, const Item *section, const char *const *keys,
                         uint32_t common) {
    Reader *reader = builder->reader;
    Items entries = read_list(reader, section);
    Opcode unknown = {.name = add_name(builder, "<unknown>"),
                      .flags = IS_BOUNDARY | HAS_SIDE_EFFECTS | IS_VARIADIC};
    (void)VEC_PUSH(reader->arena, &builder->opcodes, unknown);
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, keys);
        Opcode shape = {.flags = common};
        Items flags = read_list(reader, item_get(entry, "Flags"));
        EACH_ITEM (reader, flag, flags)
            shape.flags |= 1U << read_word(reader, flag, "flag", opcode_flag_words);
        /* What leaves the block must stay at its end, even if the model forgets to say so. */
        if (builder->isa->is_stand_alone && (shape.flags & (IS_RETURN | ENDS_FLOW)) &&
            !(shape.flags & (IS_CALL | IS_BOUNDARY)))
            shape.flags |= IS_TERMINATOR;
        shape.operands = read_rows(builder, item_get(entry, "Operands"), NAME_OF_CLASS);
        shape.implicit_uses = read_rows(builder, item_get(entry, "ImplicitUses"), NAME_OF_REGISTER);
        shape.implicit_defs = read_rows(builder, item_get(entry, "ImplicitDefs"), NAME_OF_REGISTER);
        shape.def_count = (uint8_t)read_count(reader, entry, "NumDefs", 0, UINT8_MAX, 0);
        read_constraints(builder, entry, &shape);
        shape.offset_scale = (uint8_t)read_count(reader, entry, "OffsetScale", 0, UINT8_MAX, 0);
        shape.access_width = (uint8_t)read_count(reader, entry, "AccessWidth", 0, UINT8_MAX, 0);
        Items names = read_list(reader, require(reader, entry, "Names"));
        EACH_ITEM (reader, name, names)
            declare_opcode(builder, name, &shape);
    }
}

/* Indexes the opcodes, and gives each a family. Family 0 is UNKNOWN_OPCODE's alone. */
static void finish_opcodes(Builder *builder, const Item *section) {
    Reader *reader = builder->reader;
    Isa *isa = builder->isa;
    Opcode *opcodes = builder->opcodes.items;
    isa->opcodes = opcodes;
    isa->opcode_count = builder->opcodes.count;
    isa->family_count = 1;
    index_rows(builder, NAME_OF_OPCODE);
    Items families = read_list(reader, section);
    EACH_ITEM (reader, family, families) {
        Items names = read_list(reader, family);
        EACH_ITEM (reader, name, names) {
            Opcode *opcode = &opcodes[read_row(reader, name, isa, NAME_OF_OPCODE)];
            if (opcode->family)
                reader_fail(reader, name, "'%s' is in two families", name->text);
            opcode->family = (uint16_t)isa->family_count;
        }
        isa->family_count += names.count > 0;
    }
    for (uint32_t opcode = 1; opcode < isa->opcode_count; opcode++)
        if (!opcodes[opcode].family)
            opcodes[opcode].family = (uint16_t)isa->family_count++;
}

static void read_extensions(Builder *builder, const Item *section) {
    static const char *const keys[] = {"Opcodes", "Needs", "NeedsOneOf", NULL};
    Reader *reader = builder->reader;
    Isa *isa = builder->isa;
    Items entries = read_list(reader, section);
    Extension *extensions = ARENA_NEW(reader->arena, Extension, entries.count + 1);
    isa->extensions = extensions;
    isa->extension_count = 1;
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, keys);
        uint32_t row = isa->extension_count++;
        extensions[row].all = read_rows(builder, item_get(entry, "Needs"), NAME_OF_FEATURE);
        extensions[row].one_of = read_rows(builder, item_get(entry, "NeedsOneOf"), NAME_OF_FEATURE);
        Items names = read_list(reader, require(reader, entry, "Opcodes"));
        EACH_ITEM (reader, name, names)
            builder->opcodes.items[read_row(reader, name, isa, NAME_OF_OPCODE)].extension =
                (uint16_t)row;
    }
}

/* The pools are never empty, so no slice of them is computed from NULL. */
static bool begin_isa(Builder *builder, Reader *reader, const char *name) {
    *builder = (Builder){.reader = reader, .isa = ARENA_NEW(reader->arena, Isa, 1)};
    if (!reader_ok(reader))
        return false;
    builder->isa->name = builder->isa->default_cpu = arena_printf(reader->arena, "%s", name);
    add_name(builder, "");
    add_id(builder, 0);
    end_list(builder);
    return reader_ok(reader);
}

static void read_default_cpu(Reader *reader, const Item *root, Isa *isa) {
    uint16_t cpu = read_row(reader, require(reader, root, "DefaultCpu"), isa, NAME_OF_CPU);
    if (reader_ok(reader))
        isa->default_cpu = isa_name(isa, isa->cpus[cpu].name);
}

/* Its CPUs go into the pools of the target that it shares, so both must see how those have grown.
 */
static void read_relative(Builder *builder, const Item *root, const char *const *model_names,
                          Isa *relative) {
    static const char *const keys[] = {"Version", "Name", "Shares", "DefaultCpu", "Cpus", NULL};
    Reader *reader = builder->reader;
    Isa *shared = builder->isa;
    read_version(reader, root);
    expect_keys(reader, root, keys);
    *relative = *shared;
    relative->name = read_name(reader, require(reader, root, "Name"));
    builder->isa = relative;
    read_cpus(builder, item_get(root, "Cpus"), model_names);
    read_default_cpu(reader, root, relative);
    shared->names = relative->names;
    shared->names_size = relative->names_size;
    shared->ids = relative->ids;
    shared->id_count = relative->id_count;
}

Isa *read_target(Reader *reader, const Item *root, const char *const *model_names,
                 const Item *other, Isa *relative) {
    static const char *const keys[] = {"Version",
                                       "Name",
                                       "DefaultCpu",
                                       "StackPointer",
                                       "IntegerClass",
                                       "Features",
                                       "Cpus",
                                       "PressureSets",
                                       "RegisterUnits",
                                       "Registers",
                                       "Reserved",
                                       "RegisterMasks",
                                       "Opcodes",
                                       "Families",
                                       "RegisterClasses",
                                       "Extensions",
                                       "SchedRW",
                                       "OtherCpus",
                                       NULL};
    static const char *const opcode_keys[] = {
        "Names",        "Flags",         "Operands",    "NumDefs",
        "ImplicitUses", "ImplicitDefs",  "OffsetScale", "AccessWidth",
        "TiedUses",     "EarlyClobbers", NULL};
    read_version(reader, root);
    expect_keys(reader, root, keys);
    Builder builder;
    if (!begin_isa(&builder, reader, read_name(reader, require(reader, root, "Name"))))
        return NULL;
    Isa *isa = builder.isa;
    Items pressure_sets = read_list(reader, item_get(root, "PressureSets"));
    isa->pressure_set_count = pressure_sets.count;
    read_features(&builder, item_get(root, "Features"));
    read_cpus(&builder, item_get(root, "Cpus"), model_names);
    read_other_cpus(&builder, item_get(root, "OtherCpus"));
    read_units(&builder, item_get(root, "RegisterUnits"));
    read_registers(&builder, item_get(root, "Registers"));
    read_register_classes(&builder, item_get(root, "RegisterClasses"));
    read_pressure_sets(&builder, pressure_sets);
    read_reserved(&builder, item_get(root, "Reserved"));
    read_masks(&builder, item_get(root, "RegisterMasks"));
    read_opcodes(&builder, item_get(root, "Opcodes"), opcode_keys, 0);
    finish_opcodes(&builder, item_get(root, "Families"));
    read_extensions(&builder, item_get(root, "Extensions"));
    isa->stack_pointer =
        read_row(reader, require(reader, root, "StackPointer"), isa, NAME_OF_REGISTER);
    isa->integer_class =
        read_row(reader, require(reader, root, "IntegerClass"), isa, NAME_OF_CLASS);
    read_default_cpu(reader, root, isa);
    if (other && reader_ok(reader))
        read_relative(&builder, other, model_names, relative);
    return reader_ok(reader) ? isa : NULL;
}

/* One class of registers, each of which weighs 1 on the one pressure set. */
static void add_own_registers(Builder *builder, const Item *root) {
    Reader *reader = builder->reader;
    Isa *isa = builder->isa;
    read_registers(builder, NULL);
    RegisterClass *class =
        declare_rows(builder, (Items){0}, "reg", sizeof *class, &isa->class_count);
    PressureSet *set = ARENA_NEW(reader->arena, PressureSet, 1);
    isa->units = ARENA_NEW(reader->arena, Weight, 1);
    if (!reader_ok(reader))
        return;
    add_id(builder, 0);
    class->pressure = (Weight){.sets = end_list(builder), .weight = 1};
    uint16_t limit = read_count(reader, root, "NumRegisters", 1, UINT16_MAX, NO_REGISTER_LIMIT);
    *set = (PressureSet){.name = class->name, .limit = limit, .weight = 1};
    isa->classes = class;
    isa->pressure_sets = set;
    isa->pressure_set_count = 1;
    index_rows(builder, NAME_OF_CLASS);
}

static void declare_unlisted(Builder *builder, const Item *list) {
    Items names = read_list(builder->reader, list);
    EACH_ITEM (builder->reader, opcode, names)
        if (!is_declared(builder, opcode))
            declare_opcode(builder, opcode, &(Opcode){.flags = IS_VARIADIC});
}

Isa *read_own_isa(Reader *reader, const Item *root, const char *name) {
    static const char *const opcode_keys[] = {"Names", "Flags", "AccessWidth", NULL};
    Builder builder;
    if (!begin_isa(&builder, reader, name))
        return NULL;
    builder.isa->is_stand_alone = true;
    builder.isa->lacks_interlocks = !read_switch(reader, item_get(root, "Interlocks"), true);
    add_own_registers(&builder, root);
    read_opcodes(&builder, item_get(root, "Opcodes"), opcode_keys, IS_VARIADIC);
    uint32_t listed_count = builder.opcodes.count;
    Items classes = read_named(reader, item_get(root, "Classes"));
    EACH_ITEM (reader, class, classes) {
        expect_keys(reader, class, class_keys);
        declare_unlisted(&builder, item_get(class, "Opcodes"));
    }
    Items bindings = read_list(reader, item_get(root, "InstRW"));
    EACH_ITEM (reader, binding, bindings)
        declare_unlisted(&builder, item_get(binding, "Opcodes"));
    builder.isa->unlisted_count = builder.opcodes.count - listed_count;
    finish_opcodes(&builder, NULL);
    if (builder.opcodes.count == 1)
        reader_fail(reader, root,
                    "the model has no opcodes: name some in a class, or extend a CPU with Extends");
    return reader_ok(reader) ? builder.isa : NULL;
}
