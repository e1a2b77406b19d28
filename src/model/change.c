/* model/change.c: -set, which changes one figure of a model.
 *
 * A setting is short for a model that extends the present one, and is read and checked as that:
 *     IssueWidth=1           IssueWidth: 1
 *     ALU.NumUnits=1         Resources: {ALU: {NumUnits: 1}}
 *     LD.Latency=9           Classes: {LD: {Opcodes: LD, Latency: 9}}
 * Only a change to one use, as in DIV.ReleaseAtCycle=4, has no such form. */
#include "model/load.h"

#include "model/read/draft.h"

enum {
    MAX_KEY_PARTS = 3 /* OPCODE.RESOURCE.KEY */
};

typedef struct {
    Reader *reader;
    const Model *model;
    Item parts[MAX_KEY_PARTS];
    uint32_t part_count;
    const Item *key; /* the last part */
    Item value;
} Setting;

static bool parse_setting(Setting *setting, const char *text) {
    Reader *reader = setting->reader;
    char *name = arena_printf(reader->scratch, "%s", text),
         *equals = name ? strchr(name, '=') : NULL;
    if (!equals) {
        reader_fail(reader, NULL, "expected KEY=VALUE, like IssueWidth=1 or OPCODE.Latency=9");
        return false;
    }
    *equals = '\0';
    for (char *dot = name; dot && setting->part_count < MAX_KEY_PARTS;) {
        setting->key = &setting->parts[setting->part_count];
        setting->parts[setting->part_count++] = (Item){.kind = ITEM_SCALAR, .text = name};
        dot = setting->part_count < MAX_KEY_PARTS ? strchr(name, '.') : NULL;
        if (dot) {
            *dot = '\0';
            name = dot + 1;
        }
    }
    /* The value is YAML, so that it can be a list. Its errors are the setting's, not a file's. */
    Diag syntax = {0};
    Source value = {.path = "", .text = equals + 1, .size = strlen(equals + 1)};
    if (!document_parse(reader->scratch, &value, &setting->value, &syntax)) {
        reader->scratch->failed |= syntax.fault == FAULT_MEMORY;
        reader_fail(reader, NULL, "%s", syntax.error.message);
    } else if (setting->value.kind == ITEM_EMPTY) {
        reader_fail(reader, NULL, "expected a value after '='");
    }
    diag_clear(&syntax);
    setting->value.key = setting->key;
    return reader_ok(reader);
}

static Item wrap(Setting *setting, const char *key, Item value) {
    Item map = {.kind = ITEM_MAP, .text = ""};
    item_put(setting->reader->scratch, &map, key, value);
    return map;
}

static const Model *extend(Setting *setting, const char *key, Item value) {
    Item root = wrap(setting, key, value);
    return read_model(setting->reader, &root, setting->model->isa, setting->model);
}

/* The limit is a fact of the Isa, so that is copied too. */
static const Model *change_register_limit(Setting *setting) {
    Reader *reader = setting->reader;
    const Isa *old = setting->model->isa;
    if (old->arch != ARCH_STAND_ALONE)
        reader_fail(reader, NULL, "only a stand-alone model has NumRegisters");
    Isa *isa = arena_copy(reader->arena, old, sizeof *isa);
    PressureSet *set = arena_copy(reader->arena, old->pressure_sets, sizeof *set);
    if (!reader_ok(reader))
        return NULL;
    set->limit = (uint16_t)read_number(reader, &setting->value, 1, UINT16_MAX, 1);
    isa->pressure_sets = set;
    return read_model(reader, &(Item){0}, isa, setting->model);
}

static const Model *change_figure(Setting *setting) {
    read_word(setting->reader, setting->key, "key", model_keys + FIRST_FIGURE_KEY);
    if (strcmp(setting->key->text, "NumRegisters") == 0)
        return change_register_limit(setting);
    return extend(setting, setting->key->text, setting->value);
}

/* Without a resource, the setting means the use that lasts longest. */
static ResourceUse *find_use(Draft *draft, const Setting *setting, UseList *stated) {
    ResourceUse *longest = NULL;
    ResourceId resource = setting->part_count == MAX_KEY_PARTS
                              ? read_resource(draft, &setting->parts[1])
                              : NO_RESOURCE;
    for (ResourceUse *use = stated->items; use < stated->items + stated->count; use++) {
        if (use->resource == resource)
            return use;
        if (!longest || use_end(use) > use_end(longest))
            longest = use;
    }
    if (resource == NO_RESOURCE)
        return longest;
    stated->items[stated->count] = (ResourceUse){.resource = resource, .release = 1};
    return &stated->items[stated->count++];
}

static void change_use(Draft *draft, SchedClass *class, const void *context) {
    const Setting *setting = context;
    Reader *reader = draft->reader;
    UseList stated;
    uses_reduce(&draft->hierarchy, draft_view(draft), class->uses, &stated);
    ResourceUse *use = find_use(draft, setting, &stated);
    if (!use) {
        reader_fail(reader, NULL, "%s holds no resource; name one, as in %s.RESOURCE.%s",
                    setting->parts[0].text, setting->parts[0].text, setting->key->text);
        return;
    }
    uint16_t *figures[] = {&use->release, &use->acquire, &use->repeat_rate}; /* as in use_keys */
    *figures[read_word(reader, setting->key, "key", use_keys)] =
        (uint16_t)read_number(reader, &setting->value, 0, MAX_LATENCY, 0);
    class->uses = draft_uses(draft, &stated, NULL);
}

static const Model *change_opcode(Setting *setting, bool is_about_use) {
    Reader *reader = setting->reader;
    const Item *name = &setting->parts[0];
    OpcodeId opcode = read_row(reader, name, setting->model->isa, NAME_OF_OPCODE);
    if (!is_about_use) {
        Item class = wrap(setting, setting->key->text, setting->value);
        item_put(reader->scratch, &class, "Opcodes", *name);
        return extend(setting, "Classes", wrap(setting, name->text, class));
    }
    Draft draft;
    if (!draft_begin(&draft, reader, setting->model->isa, setting->model) ||
        !hierarchy_init(reader->scratch, setting->model, &draft.hierarchy))
        return NULL;
    draft_change_opcode(&draft, opcode, name, change_use, setting);
    return draft_finish(&draft);
}

/* A setting changes a row that is there: a misspelt name must not add one. */
static const Model *change_row(Setting *setting, bool is_resource) {
    const Model *model = setting->model;
    const Item *name = &setting->parts[0];
    Suggestion suggestion = {.typed = str_of(name->text)};
    uint32_t count = is_resource ? model->resource_count - 1 : model->register_file_count;
    for (uint32_t i = 0; i < count; i++) {
        const char *known = model->names + (is_resource ? model->resources[i + 1].name
                                                        : model->register_files[i].name);
        if (strcmp(known, name->text) == 0)
            return extend(setting, is_resource ? "Resources" : "RegisterFiles",
                          wrap(setting, known, wrap(setting, setting->key->text, setting->value)));
        suggestion_offer(&suggestion, known);
        if (!suggestion.nearest && strcasestr(known, name->text))
            suggestion = (Suggestion){suggestion.typed, known, SIZE_MAX};
    }
    reader_unknown(setting->reader, name, is_resource ? "resource" : "register file",
                   suggestion.nearest);
    return NULL;
}

/* The last part of the key says what the first part names. */
static const Model *apply(Setting *setting) {
    enum {
        RESOURCE,
        REGISTER_FILE,
        CLASS,
        USE,
        KIND_COUNT
    };
    const char *const *const keys[KIND_COUNT] = {resource_keys, register_file_keys,
                                                 class_keys + FIRST_COST_KEY, use_keys};
    if (setting->part_count == 1)
        return change_figure(setting);
    Suggestion suggestion = {.typed = str_of(setting->key->text)};
    for (int kind = setting->part_count == MAX_KEY_PARTS ? USE : RESOURCE; kind < KIND_COUNT;
         kind++)
        for (const char *const *key = keys[kind]; *key; key++) {
            if (str_is(suggestion.typed, *key))
                return kind >= CLASS ? change_opcode(setting, kind == USE)
                                     : change_row(setting, kind == RESOURCE);
            suggestion_offer(&suggestion, *key);
        }
    reader_unknown(setting->reader, setting->key, "key", suggestion.nearest);
    return NULL;
}

const Model *model_change(Arena *arena, const Model *model, const char *const *settings,
                          size_t count, Diag *diag) {
    Arena scratch = {0};
    Reader reader = {.arena = arena, .scratch = &scratch, .diag = diag};
    for (size_t i = 0; i < count && model; i++) {
        reader.setting = settings[i];
        Setting setting = {.reader = &reader, .model = model};
        model = parse_setting(&setting, settings[i]) ? apply(&setting) : NULL;
        if (!reader_ok(&reader))
            model = NULL;
    }
    arena_free(&scratch);
    return model;
}
