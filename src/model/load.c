/* model/load.c: deciding what a user's model is a model of, before model/read reads it. */
#include "model/load.h"

#include "model/read/read.h"
#include "support/limits.h"
#include "system/source.h"
#include "tablegen/tablegen.h"

static const Isa *read_target_name(Reader *reader, const Item *name) {
    static const char *const targets[] = {"aarch64", "riscv64", "x86_64", NULL};
    const Isa *isa = isa_for_triple(str_of(name->text));
    if (!isa)
        read_word(reader, name, "target", targets);
    return isa;
}

static const Isa *find_target_of(Reader *reader, const Item *cpu, const Isa *preferred) {
    Suggestion suggestion = {.typed = str_of(read_name(reader, cpu))};
    if (preferred && isa_find_cpu(preferred, suggestion.typed) != NOT_FOUND)
        return preferred;
    for (Arch arch = ARCH_AARCH64; isa_builtin(arch); arch++)
        if (isa_find_cpu(isa_builtin(arch), suggestion.typed) != NOT_FOUND)
            return isa_builtin(arch);
    for (Arch arch = ARCH_AARCH64; isa_builtin(arch); arch++) {
        const char *nearest = isa_suggest(isa_builtin(arch), NAME_OF_CPU, suggestion.typed);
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
    static const char *const own_keys[] = {"Opcodes", "NumRegisters"};
    const Item *target = item_get(root, "Target");
    if (!target && !cpu)
        return read_own_isa(reader, root, name);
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

/* A misspelt name of one of the base's resources adds a new one, and changes nothing. */
static void warn_of_idle_resources(Reader *reader, const Item *root, const Model *model,
                                   const Model *base) {
    uint64_t used[MAX_RESOURCES / 64] = {0};
    bits_add(used, model->load_queue);
    bits_add(used, model->store_queue);
    for (uint32_t i = 0; i < model->use_count; i++)
        bits_add(used, model->uses[i].resource);
    for (uint32_t id = 1; id < model->resource_count; id++)
        for (uint32_t i = 0; i < model->resources[id].members.count; i++)
            bits_add(used, model->ids[model->resources[id].members.first + i]);

    for (uint32_t id = base->resource_count; id < model->resource_count; id++) {
        const char *name = model_resource_name(model, (ResourceId)id);
        const Item *entry = item_get(item_get(root, "Resources"), name);
        if (bits_has(used, id) || !entry)
            continue;
        Suggestion suggestion = {.typed = str_of(name)};
        for (uint32_t old = 1; old < base->resource_count; old++)
            suggestion_offer(&suggestion, model_resource_name(base, (ResourceId)old));
        diag_warn(reader->diag, entry->key->source, entry->key->at,
                  "'%s' is a new resource, which nothing uses%s", name,
                  diag_hint(reader->diag, suggestion.nearest));
    }
}

static const Model *read_document(Reader *reader, const Item *root, const Isa *preferred) {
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
    Model *model = read_model(reader, root, isa, base ? isa->models[base->model] : NULL);
    if (model) {
        model->name = name;
        model->cpu = cpu ? isa_name(isa, cpu->name) : "";
        if (base)
            warn_of_idle_resources(reader, root, model, isa->models[base->model]);
    }
    return model;
}

typedef bool Translator(Arena *arena, const Source *source, Item *root, Diag *diag);

static const Model *load(Arena *arena, const Source *source, Translator *translate,
                         const Isa *preferred, Diag *diag) {
    Arena scratch = {0};
    Reader reader = {.arena = arena, .scratch = &scratch, .diag = diag};
    Item root;
    const Model *model =
        translate(&scratch, source, &root, diag) ? read_document(&reader, &root, preferred) : NULL;
    arena_free(&scratch);
    return model;
}

const Model *model_parse(Arena *arena, const Source *source, const Isa *preferred, Diag *diag) {
    return load(arena, source, document_parse, preferred, diag);
}

const Model *model_load(Arena *arena, const char *path, const Isa *preferred, Diag *diag) {
    const char *suffix = strrchr(path, '.');
    bool is_tablegen = suffix && strcasecmp(suffix, ".td") == 0;
    Arena text = {0};
    const Source *source = source_read(&text, path, diag);
    const Model *model =
        source ? load(arena, source, is_tablegen ? tablegen_parse : document_parse, preferred, diag)
               : NULL;
    arena_free(&text);
    return model;
}
