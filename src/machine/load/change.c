/* machine/load/change.c: -set, which changes one figure of a model.
 *
 * A setting is short for a model that extends the present one, and is read and checked as that:
 *     IssueWidth=1           IssueWidth: 1
 *     ALU.NumUnits=1         Resources: {ALU: {NumUnits: 1}}
 *     LD.Latency=9           Classes: {LD: {Opcodes: LD, Latency: 9}}
 *     WriteLD.Latency=9      SchedWrites: {WriteLD: {Latency: 9}}
 *     Load.Latency=9         Classes: {Load: {Latency: 9}}
 * Only a change to one use, as in DIV.ReleaseAtCycle=4, has no such form. */
#include "machine/load/load.h"

#include "machine/idle/idle.h"
#include "machine/model/writes.h"
#include "machine/yaml/draft.h"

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
    Item document; /* that it is short for, if any */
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
    if (strpbrk(name, "*?[|^")) {
        reader_fail(reader, NULL,
                    "a setting names one opcode; patterns belong in a model file, as a class's "
                    "Regex");
        return false;
    }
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
    setting->document = wrap(setting, key, value);
    return read_model(setting->reader, &setting->document, setting->model->isa, setting->model);
}

/* The limit is a fact of the Isa, so that is copied too. */
static const Model *change_register_limit(Setting *setting) {
    Reader *reader = setting->reader;
    const Isa *old = setting->model->isa;
    if (!old->is_stand_alone)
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
    draft_set_uses(draft, class, setting->parts[0].text, &stated, NULL);
}

/* An opcode wins over a write of the same name. */
static bool names_write(const Model *model, const char *name) {
    return isa_find_opcode(model->isa, str_of(name)) == NOT_FOUND &&
           model_find_rw(model, str_of(name), false) != NOT_FOUND;
}

/* The class that the author of a stand-alone model gave this name, unless an opcode or a write has
 * it too; or NOT_FOUND. A built-in model's classes have no names that LLVM's users know. */
static uint32_t class_named(const Model *model, Str name) {
    if (!model->isa->is_stand_alone || isa_find_opcode(model->isa, name) != NOT_FOUND ||
        model_find_rw(model, name, false) != NOT_FOUND)
        return NOT_FOUND;
    for (uint32_t id = 0; id < model->class_count; id++)
        if (str_is(name, model->names + model->classes[id].name))
            return id;
    return NOT_FOUND;
}

/* The first part of a key that changes costs, or else the nearest opcode or write. */
static void check_subject(Setting *setting, bool is_read) {
    Reader *reader = setting->reader;
    const Model *model = setting->model;
    const Item *name = &setting->parts[0];
    Suggestion suggestion = {.typed = str_of(name->text)};
    WriteIndex index;
    if (model_find_rw(model, suggestion.typed, is_read) != NOT_FOUND ||
        (!is_read && isa_find_opcode(model->isa, suggestion.typed) != NOT_FOUND) ||
        (!is_read && class_named(model, suggestion.typed) != NOT_FOUND) ||
        !write_index_unpack(reader->scratch, model, &index))
        return;
    for (uint32_t id = 0; id < index.rws.count; id++)
        if (index.rws.items[id].is_read == is_read)
            suggestion_offer(&suggestion, index.rws.items[id].name);
    if (!is_read && !suggestion.nearest && !strstr(name->text, "Wr"))
        read_row(reader, name, model->isa, NAME_OF_OPCODE);
    else if (suggestion.nearest || model->isa->is_stand_alone)
        reader_unknown(reader, name, is_read ? "SchedRead" : "opcode or SchedWrite",
                       suggestion.nearest);
    else
        reader_fail(reader, name,
                    "LLVM's libraries know no %s '%s'; if it is a CPU's own, edit the CPU's .td "
                    "file and give that to -model",
                    is_read ? "SchedRead" : "opcode or SchedWrite", name->text);
}

static const Model *change_one_use(Setting *setting) {
    Reader *reader = setting->reader;
    const Item *name = &setting->parts[0];
    uint32_t class = class_named(setting->model, str_of(name->text));
    check_subject(setting, false);
    Draft draft;
    if (!draft_begin(&draft, reader, setting->model->isa, setting->model) ||
        !hierarchy_init(reader->scratch, setting->model, &draft.hierarchy))
        return NULL;
    if (class != NOT_FOUND)
        draft_change_class(&draft, class, name, change_use, setting);
    else if (names_write(setting->model, name->text))
        draft_change_write(&draft, name, change_use, setting);
    else
        draft_change_opcode(&draft, read_row(reader, name, setting->model->isa, NAME_OF_OPCODE),
                            name, change_use, setting);
    return draft_finish(&draft);
}

/* The row must be there already, or a misspelt name would add one. */
static const Model *change_row(Setting *setting, const char *section) {
    const char *name = setting->parts[0].text;
    Item row = wrap(setting, setting->key->text, setting->value);
    return extend(setting, section, wrap(setting, name, row));
}

static const Model *change_costs(Setting *setting) {
    const Item *name = &setting->parts[0];
    check_subject(setting, false);
    if (class_named(setting->model, str_of(name->text)) != NOT_FOUND)
        return change_row(setting, "Classes");
    if (names_write(setting->model, name->text))
        return change_row(setting, "SchedWrites");
    Item class = wrap(setting, setting->key->text, setting->value);
    item_put(setting->reader->scratch, &class, "Opcodes", *name);
    return extend(setting, "Classes", wrap(setting, name->text, class));
}

static const Model *change_read(Setting *setting) {
    check_subject(setting, true);
    return change_row(setting, "SchedReads");
}

static const Model *change_resource(Setting *setting) {
    Draft draft;
    if (draft_begin(&draft, setting->reader, setting->model->isa, setting->model))
        read_resource(&draft, &setting->parts[0]);
    return change_row(setting, "Resources");
}

static const Model *change_register_file(Setting *setting) {
    const Model *model = setting->model;
    Suggestion suggestion = {.typed = str_of(setting->parts[0].text)};
    for (uint32_t i = 0; i < model->register_file_count; i++) {
        if (str_is(suggestion.typed, model->names + model->register_files[i].name))
            return change_row(setting, "RegisterFiles");
        suggestion_offer(&suggestion, model->names + model->register_files[i].name);
    }
    reader_unknown(setting->reader, &setting->parts[0], "register file", suggestion.nearest);
    return NULL;
}

static const char *const read_keys[] = {"Cycles", "ValidWrites", NULL};

static const Model *apply(Setting *setting) {
    /* The last part of the key says what the first part names. */
    static const struct {
        const char *const *keys;
        uint32_t most_parts;
        const Model *(*change)(Setting *);
    } kinds[] = {
        {resource_keys, 2, change_resource},
        {register_file_keys, 2, change_register_file},
        {class_keys + FIRST_COST_KEY, 2, change_costs},
        {read_keys, 2, change_read},
        {use_keys, MAX_KEY_PARTS, change_one_use},
    };
    if (setting->part_count == 1)
        return change_figure(setting);
    Suggestion suggestion = {.typed = str_of(setting->key->text)};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        for (const char *const *key = kinds[i].keys;
             *key && setting->part_count <= kinds[i].most_parts; key++) {
            if (str_is(suggestion.typed, *key))
                return kinds[i].change(setting);
            suggestion_offer(&suggestion, *key);
        }
    reader_unknown(setting->reader, setting->key, "key", suggestion.nearest);
    return NULL;
}

static bool is_set_again(const char *const *settings, size_t count, size_t index) {
    size_t key_size = strcspn(settings[index], "=") + 1;
    for (size_t later = index + 1; later < count; later++)
        if (strncmp(settings[index], settings[later], key_size) == 0)
            return true;
    return false;
}

/* A later setting can give an earlier one its effect, so each is judged on the last model. */
static void warn_of_idle_settings(Reader *reader, const Setting *applied, const char *const *texts,
                                  size_t count, const Model *model) {
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        reader->setting = texts[i];
        Audit audit = {reader, &applied[i].document, model, .base = applied[i].model};
        if (is_set_again(texts, count, i)) {
            reader_warn(reader, NULL, "a later -set replaces it");
        } else {
            warn_of_idle_machine(&audit);
            warn_of_idle_classes(&audit);
        }
    }
}

static bool is_among(Str word, const char *const *keys) {
    while (*keys && !str_is(word, *keys))
        keys++;
    return *keys != NULL;
}

Subject model_setting_subject(const Model *model, const char *setting) {
    Str whole = {setting, strcspn(setting, "=")}, name = {setting, strcspn(setting, ".")};
    const char *dot = str_find_last(whole, '.');
    Str key = dot ? str_between(dot + 1, str_end(whole)) : (Str){0};
    bool is_read = is_among(key, read_keys);
    if (!is_read && !is_among(key, class_keys + FIRST_COST_KEY) && !is_among(key, use_keys))
        return (Subject){NOT_FOUND, NOT_FOUND, NOT_FOUND};
    uint32_t opcode = is_read ? NOT_FOUND : isa_find_opcode(model->isa, name);
    return (Subject){opcode, opcode == NOT_FOUND ? model_find_rw(model, name, is_read) : NOT_FOUND,
                     is_read ? NOT_FOUND : class_named(model, name)};
}

/* Whether setting number `index` changes an opcode, and another a write, a read or a class. */
static bool must_wait(const Model *model, const char *const *settings, size_t count, size_t index) {
    bool has_shared = false;
    for (size_t i = 0; i < count && !has_shared; i++) {
        Subject subject = model_setting_subject(model, settings[i]);
        has_shared = subject.rw != NOT_FOUND || subject.sched_class != NOT_FOUND;
    }
    return has_shared && model_setting_subject(model, settings[index]).opcode != NOT_FOUND;
}

const Model *model_change(Arena *arena, const Model *model, const char *const *settings,
                          size_t count, Diag *diag) {
    Arena scratch = {0};
    Reader reader = {.arena = arena, .scratch = &scratch, .diag = diag};
    Setting *applied = ARENA_NEW(&scratch, Setting, count);
    /* An opcode with costs of its own follows its writes or class no more, so those are changed
     * first. */
    for (int wants_opcodes = 0; wants_opcodes <= 1; wants_opcodes++)
        for (size_t i = 0; i < count && reader_ok(&reader) && model; i++) {
            if (must_wait(model, settings, count, i) != wants_opcodes)
                continue;
            reader.setting = settings[i];
            applied[i] = (Setting){.reader = &reader, .model = model};
            model = parse_setting(&applied[i], settings[i]) ? apply(&applied[i]) : NULL;
        }
    if (model)
        warn_of_idle_settings(&reader, applied, settings, count, model);
    if (!reader_ok(&reader))
        model = NULL;
    arena_free(&scratch);
    return model;
}
