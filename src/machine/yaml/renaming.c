/* machine/yaml/renaming.c: what the simulator's renamer needs: register files and idioms. */
#include "machine/yaml/draft.h"

enum {
    MAX_REGISTER_FILES = 16,
    MAX_RENAMING_ENTRIES = 1 << 14, /* costs, or opcodes of idioms, in a whole model */
};

const char *const idiom_words[] = {"ZeroIdiom", "DepBreaking", "OptimizableMove", NULL};
const char *const register_file_keys[] = {"NumPhysRegs", "MaxMovesEliminatedPerCycle",
                                          "AllowZeroMoveEliminationOnly", "Costs", NULL};

static Slice read_register_costs(Draft *draft, const Item *list) {
    static const char *const keys[] = {"RegisterClass", "Cost", "AllowMoveElimination", NULL};
    Reader *reader = draft->reader;
    Items entries = read_list(reader, list);
    Slice costs = {draft->register_costs.count, entries.count};
    if (costs.first + costs.count > MAX_RENAMING_ENTRIES)
        reader_fail(reader, list, "more than %d costs", MAX_RENAMING_ENTRIES);
    EACH_ITEM (reader, entry, entries) {
        expect_keys(reader, entry, keys);
        RegisterCost cost = {.cost = read_count(reader, entry, "Cost", 0, UINT8_MAX, 1)};
        cost.register_class = read_row(reader, require(reader, entry, "RegisterClass"),
                                       draft->model.isa, NAME_OF_CLASS);
        cost.eliminates_moves = read_switch(reader, item_get(entry, "AllowMoveElimination"), false);
        DRAFT_ADD(draft, register_costs, cost);
    }
    return costs;
}

static RegisterFile *find_or_add_file(Draft *draft, const Item *name) {
    for (uint32_t i = 0; i < draft->register_files.count; i++)
        if (strcmp(draft->names.items + draft->register_files.items[i].name, name->text) == 0)
            return &draft->register_files.items[i];
    if (draft->register_files.count == MAX_REGISTER_FILES)
        reader_fail(draft->reader, name, "more than %d register files", MAX_REGISTER_FILES);
    DRAFT_ADD(draft, register_files, (RegisterFile){.name = draft_name(draft, name->text)});
    return reader_ok(draft->reader) ? &draft->register_files.items[draft->register_files.count - 1]
                                    : NULL;
}

static void read_register_file(Draft *draft, const Item *entry) {
    Reader *reader = draft->reader;
    expect_keys(reader, entry, register_file_keys);
    RegisterFile *file = find_or_add_file(draft, entry->key);
    if (!file)
        return;
    file->registers = read_count(reader, entry, "NumPhysRegs", 0, UINT16_MAX, file->registers);
    file->moves_per_cycle = read_count(reader, entry, "MaxMovesEliminatedPerCycle", 0, UINT16_MAX,
                                       file->moves_per_cycle);
    file->zero_moves_only =
        read_switch(reader, item_get(entry, "AllowZeroMoveEliminationOnly"), file->zero_moves_only);
    if (item_get(entry, "Costs"))
        file->costs = read_register_costs(draft, item_get(entry, "Costs"));
}

static void read_idiom(Draft *draft, const Item *entry) {
    static const char *const keys[] = {"Kind", "Opcodes", "When", "IndependentReads", NULL};
    Reader *reader = draft->reader;
    expect_keys(reader, entry, keys);
    IdiomRule idiom = {0};
    idiom.kind = (IdiomKind)read_word(reader, require(reader, entry, "Kind"), "kind", idiom_words);
    idiom.when = draft_condition(draft, item_get(entry, "When"));
    Items opcodes = read_list(reader, require(reader, entry, "Opcodes"));
    idiom.opcodes = (Slice){draft->ids.count, opcodes.count};
    EACH_ITEM (reader, name, opcodes)
        DRAFT_ADD(draft, ids, read_row(reader, name, draft->model.isa, NAME_OF_OPCODE));
    Items reads = read_list(reader, item_get(entry, "IndependentReads"));
    EACH_ITEM (reader, read, reads)
        idiom.independent_reads |= 1U << read_number(reader, read, 0, 31, 0);
    DRAFT_ADD(draft, idioms, idiom);
}

void read_renaming(Draft *draft, const Item *root) {
    Reader *reader = draft->reader;
    Items files = read_named(reader, item_get(root, "RegisterFiles"));
    EACH_ITEM (reader, entry, files)
        read_register_file(draft, entry);

    if (item_get(root, "Idioms"))
        draft->idioms.count = 0;
    uint32_t first_id = draft->ids.count;
    Items idioms = read_list(reader, item_get(root, "Idioms"));
    EACH_ITEM (reader, entry, idioms) {
        read_idiom(draft, entry);
        if (draft->ids.count - first_id + draft->idioms.count > MAX_RENAMING_ENTRIES)
            reader_fail(reader, entry, "more than %d opcodes in idioms", MAX_RENAMING_ENTRIES);
    }
}
