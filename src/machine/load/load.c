/* machine/load/load.c: deciding what a user's model is a model of, before machine/yaml reads it. */
#include "machine/load/load.h"

#include "base/source.h"
#include "machine/idle/idle.h"
#include "machine/model/machine.h"
#include "machine/model/writes.h"
#include "machine/tablegen/tablegen.h"
#include "machine/yaml/read.h"
#include "program/isa/targets.h"

#include <strings.h>

const Source *course_machine_named(const char *name) {
    const Source *machine = course_machines;
    while (machine->path && strcmp(machine->path, name) != 0)
        machine++;
    return machine->path ? machine : NULL;
}

static const Isa *read_target_name(Reader *reader, const Item *name) {
    const Isa *isa = isa_for_triple(str_of(name->text));
    if (isa)
        return isa;
    size_t count = 0;
    while (isa_builtin(count))
        count++;
    const char **names = ARENA_NEW(reader->scratch, const char *, count + 1);
    for (size_t i = 0; names && i < count; i++)
        names[i] = isa_builtin(i)->name;
    if (reader_ok(reader))
        read_word(reader, name, "target", names);
    return NULL;
}

static const Isa *find_target_of(Reader *reader, const Item *cpu, const Isa *preferred) {
    Suggestion suggestion = {.typed = str_of(read_name(reader, cpu))};
    if (reader_ok(reader) && course_machine_named(cpu->text))
        reader_fail(reader, cpu,
                    "%s stands alone, so start from a copy of it: -mcpu=%s -print-model", cpu->text,
                    cpu->text);
    if (preferred && isa_find_cpu(preferred, suggestion.typed) != NOT_FOUND)
        return preferred;
    for (size_t i = 0; isa_builtin(i); i++)
        if (isa_find_cpu(isa_builtin(i), suggestion.typed) != NOT_FOUND)
            return isa_builtin(i);
    for (size_t i = 0; isa_builtin(i); i++) {
        const char *absence = cpu_absence(isa_builtin(i), suggestion.typed);
        if (absence)
            reader_fail(reader, cpu, "'%s' cannot be built on: %s", cpu->text, absence);
        const char *nearest = isa_suggest(isa_builtin(i), NAME_OF_CPU, suggestion.typed);
        if (nearest)
            suggestion_offer(&suggestion, nearest);
    }
    reader_unknown(reader, cpu, "CPU", suggestion.nearest);
    return NULL;
}

/* "toy" for "models/toy.yaml". */
static const char *name_from_path(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/'), *start = slash ? slash + 1 : path;
    const char *dot = strrchr(start, '.');
    return arena_copy(arena, start, dot && dot > start ? (size_t)(dot - start) : strlen(start));
}

static const Isa *read_isa(Reader *reader, const Item *root, const char *name, const Item *cpu,
                           const Isa *preferred) {
    static const char *const own_keys[] = {"Opcodes", "NumRegisters", "Interlocks"};
    const Item *target = item_get(root, "Target");
    if (!target && !cpu) {
        Isa *own = read_own_isa(reader, root, name);
        if (own)
            own->target = &stand_alone_target;
        return own;
    }
    for (size_t i = 0; i < COUNT_OF(own_keys); i++)
        if (item_get(root, own_keys[i]))
            reader_fail(reader, item_get(root, own_keys[i])->key,
                        "only a stand-alone model has %s; this one has its target's", own_keys[i]);
    return target ? read_target_name(reader, target) : find_target_of(reader, cpu, preferred);
}

static const Cpu *read_cpu(Reader *reader, const Item *name, const Isa *isa) {
    uint16_t row = read_row(reader, name, isa, NAME_OF_CPU);
    return name && reader_ok(reader) ? &isa->cpus[row] : NULL;
}

/* The built-in model that a file is likely a copy of: -print-model's, or one from models/. */
static const Model *find_original(const Isa *isa, const Cpu *cpu, const char *name) {
    for (uint32_t i = 0; i < isa->model_count; i++)
        if (strcmp(isa->models[i]->name, name) == 0)
            return isa->models[i];
    return cpu ? isa->models[cpu->model] : NULL;
}

/* An entry of `Classes` that has a SchedWrite's name, and only what a write can have, is for it. */
static bool is_for_write(const Model *base, const Item *classes, const Item *entry) {
    uint32_t id = model_find_rw(base, str_of(entry->key->text), false);
    const Item *latency = item_get(entry, "Latency");
    if (id >= base->rw_count || id >= base->target_lists->name_count ||
        base->rw_costs[id] == NO_CLASS || entry->kind != ITEM_MAP || class_lists_opcodes(entry) ||
        (latency && latency->kind != ITEM_SCALAR))
        return false;
    static const char *const class_only[] = {"Variants", "ReadAdvance", "Writes",
                                             "Opcodes",  "Regex",       "Families"};
    for (size_t i = 0; i < COUNT_OF(class_only); i++)
        if (item_get(entry, class_only[i]))
            return false;
    for (uint32_t i = 0; i < classes->parts.count; i++) {
        const Item *variants = item_get(&classes->parts.items[i], "Variants");
        uint32_t count = !variants ? 0 : variants->kind == ITEM_LIST ? variants->parts.count : 1;
        for (uint32_t v = 0; v < count; v++) {
            const Item *chosen = item_get(
                variants->kind == ITEM_LIST ? &variants->parts.items[v] : variants, "Class");
            if (chosen && strcmp(chosen->text, entry->key->text) == 0)
                return false;
        }
    }
    return true;
}

/* Parts a document that extends a CPU into its writes, with all else, and its classes. */
static void part_document(Reader *reader, const Item *root, const Model *base, Item parts[2]) {
    Arena *arena = reader->scratch;
    Item writes = item_like(root, ITEM_MAP, NULL), classes = writes;
    parts[0] = parts[1] = writes;
    Items entries = read_named(reader, item_get(root, "SchedWrites"));
    EACH_ITEM (reader, entry, entries)
        item_append(arena, &writes, *entry);
    entries = read_named(reader, item_get(root, "Classes"));
    EACH_ITEM (reader, entry, entries)
        item_append(arena,
                    is_for_write(base, item_get(root, "Classes"), entry) ? &writes : &classes,
                    *entry);
    entries = read_named(reader, root);
    EACH_ITEM (reader, entry, entries)
        if (strcmp(entry->key->text, "Classes") != 0 &&
            strcmp(entry->key->text, "SchedWrites") != 0)
            item_append(arena, &parts[0], *entry);
    item_put(arena, &parts[0], "SchedWrites", writes);
    item_put(arena, &parts[1], "Classes", classes);
}

/* The writes are changed first, so that a class starts from what they make of its opcodes. */
static Model *extend(Reader *reader, Audit *audit, Audit *of_classes) {
    Item *parts = ARENA_NEW(reader->scratch, Item, 2);
    if (!parts)
        return reader_ok(reader), NULL;
    part_document(reader, audit->root, audit->base, parts);
    Model *model = read_model(reader, &parts[0], audit->base->isa, audit->base);
    *of_classes = (Audit){reader, &parts[1], .base = model};
    return model ? read_model(reader, &parts[1], model->isa, model) : NULL;
}

static const Model *read_document(Reader *reader, const Item *root, const Isa *preferred,
                                  bool is_translated) {
    read_version(reader, root);
    expect_keys(reader, root, model_keys);
    const Item *stated_name = item_get(root, "Name"), *extends = item_get(root, "Extends");
    const Item *features = item_get(root, "Cpu") ? item_get(root, "Cpu") : extends;
    const char *name = stated_name
                           ? arena_printf(reader->arena, "%s", read_name(reader, stated_name))
                           : name_from_path(reader->arena, root->source->path);
    const Isa *isa = reader_ok(reader) ? read_isa(reader, root, name, features, preferred) : NULL;
    if (!isa)
        return NULL;
    const Cpu *base = read_cpu(reader, extends, isa), *cpu = read_cpu(reader, features, isa);
    Audit audit = {reader, root, .base = base ? isa->models[base->model] : NULL};
    audit.original = base || !reader_ok(reader) ? NULL : find_original(isa, cpu, name);
    Audit of_classes = audit;
    Model *model = base ? extend(reader, &audit, &of_classes) : read_model(reader, root, isa, NULL);
    if (!model)
        return NULL;
    model->name = name;
    model->cpu = cpu ? isa_name(isa, cpu->name) : "";
    audit.model = of_classes.model = model;
    /* A TableGen edit may restate all of the CPU, with whatever is idle there. */
    if (is_translated && base)
        audit.original = audit.base;
    warn_of_idle_machine(&audit);
    /* The translator knows better what is idle among the classes that it made up. */
    if (!is_translated)
        warn_of_idle_classes(&of_classes);
    return reader_ok(reader) ? model : NULL;
}

/* `setting` is NULL for YAML. */
static LoadedFile load(Arena *arena, const Source *source, const TablegenSetting *setting,
                       const Isa *preferred, Diag *diag) {
    Arena scratch = {0};
    Reader reader = {.arena = arena, .scratch = &scratch, .diag = diag};
    Item root;
    LoadedFile file = {0};
    if (setting ? tablegen_parse(&scratch, source, setting, &root, diag)
                : document_parse(&scratch, source, &root, diag))
        file = (LoadedFile){read_document(&reader, &root, preferred, setting != NULL),
                            setting && item_get(&root, "Extends")};
    arena_free(&scratch);
    return file;
}

const Model *model_parse(Arena *arena, const Source *source, const Isa *preferred, Diag *diag) {
    return load(arena, source, NULL, preferred, diag).model;
}

bool model_path_is_tablegen(const char *path) {
    const char *suffix = strrchr(path, '.');
    return suffix && strcasecmp(suffix, ".td") == 0;
}

LoadedFile model_load_with(Arena *arena, const char *path, const TablegenSetting *setting,
                           Diag *diag) {
    Arena text = {0};
    const Source *source = source_read(&text, path, diag);
    LoadedFile file = {0};
    if (source)
        file =
            load(arena, source, model_path_is_tablegen(path) ? setting : NULL, setting->isa, diag);
    arena_free(&text);
    return file;
}

const Model *model_load(Arena *arena, const char *path, const Isa *preferred, Diag *diag) {
    return model_load_with(arena, path, &(TablegenSetting){.isa = preferred}, diag).model;
}
