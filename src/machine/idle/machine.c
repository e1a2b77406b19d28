/* machine/idle/machine.c: figures, resources and flags that nothing in the model calls on. */
#include "machine/idle/idle.h"

#include "base/limits.h"
#include "machine/model/rule.h"

static void warn_of_key(const Audit *audit, const Item *map, const char *key, const char *reason) {
    const Item *value = item_get(map, key);
    if (value)
        reader_warn(audit->reader, value->key, "%s has no effect, as %s", key, reason);
}

/* Figures */

/* Whether an opcode with this flag takes the default latency, for some result at least. */
static bool takes_default_latency(const Model *model, uint32_t flag) {
    for (OpcodeId opcode = 1; opcode < model->isa->opcode_count; opcode++) {
        const SchedClass *class = model_class(model, model_binding(model, opcode));
        if ((model->isa->opcodes[opcode].flags & flag) && !(class && class->writes_alike))
            return true;
    }
    return false;
}

/* A real CPU always has a few opcodes with no class, but hardly those that the user has in mind. */
static void check_default_latency(const Audit *audit, const char *key, uint32_t flag, bool is_new) {
    const Model *model = audit->model;
    const Item *value = item_get(audit->root, key);
    if (!value || !is_new)
        return;
    const char *what = flag == IS_LOAD ? "loads" : "isHighLatency opcodes";
    if (model->isa->is_stand_alone ? !takes_default_latency(model, flag)
                                   : audit->base && audit->base->has_classes)
        reader_warn(audit->reader, value,
                    "%s is only for %s that have no class; change the Latency of the others", key,
                    what);
}

static bool books_a_unit(const Model *model) {
    for (const ResourceUse *use = model->uses; use < model->uses + model->use_count; use++)
        if (use->repeat_rate || model->resources[use->resource].buffer_size == BUFFER_RESERVED)
            return true;
    return false;
}

static void check_figures(const Audit *audit) {
    const Model *model = audit->model, *base = audit->base;
    const Item *root = audit->root;
    check_default_latency(audit, "LoadLatency", IS_LOAD,
                          model->load_latency !=
                              (base ? base->load_latency : DEFAULT_LOAD_LATENCY));
    check_default_latency(audit, "HighLatency", HAS_HIGH_LATENCY,
                          model->high_latency !=
                              (base ? base->high_latency : DEFAULT_HIGH_LATENCY));
    if (!model_is_in_order(model) &&
        read_switch(audit->reader, item_get(root, "WritesInOrder"), false))
        warn_of_key(audit, root, "WritesInOrder", "the core issues out of order");
    if (model->intervals && !books_a_unit(model))
        warn_of_key(audit, root, "EnableIntervals", "no class uses a resource of BufferSize 0");
}

/* Resources */

static void mark_used(const Model *model, const uint64_t *live, uint64_t *used) {
    for (uint32_t id = 0; id < model->class_count; id++) {
        Slice uses = model->classes[id].uses;
        for (uint32_t i = 0; i < uses.count && bits_has(live, id); i++)
            bits_add(used, model->uses[uses.first + i].resource);
    }
    for (uint32_t id = 1; id < model->resource_count; id++) {
        Slice members = model->resources[id].members;
        for (uint32_t i = 0; i < members.count && bits_has(used, id); i++)
            bits_add(used, model->ids[members.first + i]);
    }
    bits_add(used, model->load_queue);
    bits_add(used, model->store_queue);
}

static bool has_resource(const Model *model, Suggestion *suggestion) {
    for (ResourceId id = 1; model && id < model->resource_count; id++) {
        if (str_is(suggestion->typed, model_resource_name(model, id)))
            return true;
        suggestion_offer(suggestion, model_resource_name(model, id));
    }
    return false;
}

/* A machine's description may list every group of its ports, whether or not a class names it. */
static bool groups_used_units(const Model *model, ResourceId id, const uint64_t *used) {
    Slice members = model->resources[id].members;
    for (uint32_t i = 0; i < members.count; i++)
        if (!bits_has(used, model->ids[members.first + i]))
            return false;
    return members.count > 0;
}

/* A misspelt name of one of the base's resources adds a new one, and changes nothing. */
static void check_resources(const Audit *audit) {
    Reader *reader = audit->reader;
    const Model *model = audit->model;
    const Item *section = item_get(audit->root, "Resources");
    const uint64_t *live = section ? live_classes(reader->scratch, model) : NULL;
    uint64_t used[MAX_RESOURCES / 64] = {0};
    if (!live)
        return;
    mark_used(model, live, used);
    for (ResourceId id = 1; id < model->resource_count; id++) {
        const char *name = model_resource_name(model, id);
        const Item *entry = item_get(section, name);
        Suggestion suggestion = {.typed = str_of(name)};
        if (!entry || bits_has(used, id) || has_resource(audit->original, &suggestion) ||
            (!audit->base && groups_used_units(model, id, used)))
            continue;
        if (audit->base && !has_resource(audit->base, &suggestion))
            reader_warn(reader, entry->key, "'%s' is a new resource, which nothing uses%s", name,
                        diag_hint(reader->diag, suggestion.nearest));
        else
            reader_warn(reader, entry->key, "no opcode uses the resource '%s'", name);
    }
}

/* The simulator's back end */

static void check_queue(const Audit *audit, const char *key, ResourceId queue) {
    if (queue && audit->model->resources[queue].buffer_size <= 0)
        warn_of_key(audit, audit->root, key, "its resource has no BufferSize of 1 or more");
}

static bool has_move_idiom(const Model *model) {
    for (uint32_t i = 0; i < model->idiom_count; i++)
        if (model->idioms[i].kind == IDIOM_MOVE)
            return true;
    return false;
}

static bool eliminates_moves(const Model *model, const RegisterFile *file) {
    for (uint32_t i = 0; i < file->costs.count; i++)
        if (model->register_costs[file->costs.first + i].eliminates_moves)
            return true;
    return false;
}

/* `housed` is the set of the register classes that earlier files have. */
static void check_register_costs(const Audit *audit, const RegisterFile *file, const Item *entry,
                                 uint64_t *housed) {
    const Model *model = audit->model;
    Items stated = read_list(audit->reader, item_get(entry, "Costs"));
    for (uint32_t i = 0; i < file->costs.count; i++) {
        const RegisterCost *cost = &model->register_costs[file->costs.first + i];
        const Item *item = i < stated.count ? &stated.items[i] : NULL;
        if (item && bits_has(housed, cost->register_class))
            reader_warn(audit->reader, item, "'%s' has a cost already, and only one counts",
                        isa_name(model->isa, model->isa->classes[cost->register_class].name));
        if (cost->eliminates_moves && !has_move_idiom(model) && !audit->original)
            warn_of_key(audit, item, "AllowMoveElimination", "no idiom is an OptimizableMove");
        bits_add(housed, cost->register_class);
    }
}

static void check_register_files(const Audit *audit) {
    static const char never[] = "none of the file's Costs has AllowMoveElimination";
    const Model *model = audit->model;
    uint64_t *housed =
        ARENA_NEW(audit->reader->scratch, uint64_t, bits_words(model->isa->class_count));
    for (uint32_t i = 0; housed && i < model->register_file_count; i++) {
        const RegisterFile *file = &model->register_files[i];
        const char *name = model->names + file->name;
        const Item *entry = item_get(item_get(audit->root, "RegisterFiles"), name);
        if (entry && !file->costs.count)
            reader_warn(audit->reader, entry->key,
                        "the register file '%s' has no Costs, so it holds no register", name);
        check_register_costs(audit, file, entry, housed);
        if (file->moves_per_cycle && !eliminates_moves(model, file))
            warn_of_key(audit, entry, "MaxMovesEliminatedPerCycle", never);
        if (file->zero_moves_only && !eliminates_moves(model, file))
            warn_of_key(audit, entry, "AllowZeroMoveEliminationOnly", never);
    }
}

/* Whether `earlier` applies whenever `idiom` would. A zero idiom also breaks dependences. */
static bool overrides(const Model *model, const IdiomRule *earlier, const IdiomRule *idiom) {
    const RuleWord *first = model->rules + earlier->when, *second = model->rules + idiom->when;
    return (earlier->kind == idiom->kind ||
            (earlier->kind == IDIOM_ZERO && idiom->kind == IDIOM_BREAKS_DEPENDENCE)) &&
           (rule_is_always(first) || strcmp(rule_text(first), rule_text(second)) == 0);
}

/* `last` has, by opcode, the idiom that last listed it. */
static void check_idiom(const Audit *audit, const IdiomRule *idiom, const Item *entry,
                        const IdiomRule **last) {
    const Model *model = audit->model;
    Items names = read_list(audit->reader, item_get(entry, "Opcodes"));
    if (!names.count)
        reader_warn(audit->reader, entry, "this idiom has no opcodes");
    for (uint32_t i = 0; i < names.count; i++) {
        OpcodeId opcode = model->ids[idiom->opcodes.first + i];
        if (last[opcode] && overrides(model, last[opcode], idiom))
            reader_warn(audit->reader, &names.items[i], "an earlier idiom for %s always wins",
                        names.items[i].text);
        else
            last[opcode] = idiom;
    }
    if (idiom->kind != IDIOM_MOVE)
        return;
    warn_of_key(audit, entry, "IndependentReads", "this is an OptimizableMove");
    for (uint32_t i = 0; i < model->register_file_count; i++)
        if (eliminates_moves(model, &model->register_files[i]))
            return;
    if (!audit->original)
        reader_warn(audit->reader, entry,
                    "this idiom has no effect, as no register file has AllowMoveElimination");
}

static void check_idioms(const Audit *audit) {
    Reader *reader = audit->reader;
    Items entries = read_list(reader, item_get(audit->root, "Idioms"));
    const IdiomRule **last = ARENA_NEW(reader->scratch, const IdiomRule *,
                                       entries.count ? audit->model->isa->opcode_count : 0);
    EACH_ITEM (reader, entry, entries)
        check_idiom(audit, &audit->model->idioms[entry - entries.items], entry, last);
}

static void check_back_end(const Audit *audit) {
    const Model *model = audit->model;
    const struct {
        const char *key;
        uint32_t figure;
    } parts[] = {{"ReorderBufferSize", model->reorder_buffer},
                 {"MaxRetirePerCycle", model->retire_width},
                 {"LoadQueue", model->load_queue},
                 {"StoreQueue", model->store_queue},
                 {"RegisterFiles", model->register_file_count},
                 {"Idioms", model->idiom_count}};
    if (!model_is_in_order(model)) {
        check_queue(audit, "LoadQueue", model->load_queue);
        check_queue(audit, "StoreQueue", model->store_queue);
        check_register_files(audit);
        check_idioms(audit);
    } else if (!audit->original || model_is_in_order(audit->original)) {
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            if (parts[i].figure)
                warn_of_key(audit, audit->root, parts[i].key, "the core issues in order");
    }
}

/* Opcodes */

static bool has_flag(const Isa *isa, uint32_t flag) {
    for (uint32_t opcode = 1; opcode < isa->opcode_count; opcode++)
        if (isa->opcodes[opcode].flags & flag)
            return true;
    return false;
}

static void check_flags(const Audit *audit) {
    const uint32_t for_targets = VARIADIC_OPERANDS_ARE_DEFS | IS_POST_INDEXED | IS_SCALABLE |
                                 IS_LMUL8 | CLEARS_SUPER_REGISTERS | IS_REDUCTION;
    Reader *reader = audit->reader;
    Items entries = read_list(reader, item_get(audit->root, "Opcodes"));
    bool has_loads = has_flag(audit->model->isa, IS_LOAD);
    bool has_high_latency = takes_default_latency(audit->model, HAS_HIGH_LATENCY);
    EACH_ITEM (reader, entry, entries) {
        if (!read_list(reader, item_get(entry, "Names")).count)
            reader_warn(reader, entry, "this entry names no opcode");
        Items words = read_list(reader, item_get(entry, "Flags"));
        uint32_t flags = 0;
        EACH_ITEM (reader, word, words) {
            uint32_t flag = 1U << read_word(reader, word, "flag", opcode_flag_words);
            flags |= flag;
            if (flag & for_targets)
                reader_warn(reader, word, "%s has no effect in a stand-alone model", word->text);
            else if (flag == HAS_HIGH_LATENCY && !has_high_latency)
                reader_warn(reader, word, "%s is only for opcodes that have no class", word->text);
            else if (flag == IS_STORE && !has_loads)
                reader_warn(reader, word, "no opcode has mayLoad, so no load waits for this store");
        }
        if (!(flags & (IS_LOAD | IS_STORE)))
            warn_of_key(audit, entry, "AccessWidth", "these opcodes neither load nor store");
    }
}

void warn_of_idle_machine(const Audit *audit) {
    check_figures(audit);
    check_resources(audit);
    check_back_end(audit);
    check_flags(audit);
}
