/* machine/yaml/sums.c: from a list of writes and reads to a class of the draft.
 * In LLVM: SubtargetEmitter::genSchedClassTables. */
#include "machine/yaml/edit.h"

enum {
    LONGEST_LIST_NAME = 100
};

const char *edit_list_name(Edit *edit, RwList list) {
    const char *name = "";
    for (uint32_t i = 0; name && i < list.count && strlen(name) < LONGEST_LIST_NAME; i++)
        name = arena_printf(edit->reader->scratch, "%s%s%s", name, i ? "+" : "",
                            edit->index.rws.items[list.ids[i]].name);
    return name ? name : "";
}

static bool is_unsupported(const Edit *edit, RwList list) {
    for (uint32_t i = 0; i < list.count; i++)
        if (edit->rws.items[list.ids[i]].is_unsupported ||
            is_unsupported(edit, edit->index.rws.items[list.ids[i]].steps))
            return true;
    return false;
}

static Slice add_results(Edit *edit, const WriteSum *sum, const Item *name) {
    Draft *draft = edit->draft;
    Slice writes = {draft->writes.count, sum->result_count};
    for (uint32_t i = 0; i < sum->result_count; i++) {
        if (sum->latencies[i] < LEAST_LATENCY || sum->latencies[i] > MAX_LATENCY)
            reader_fail(edit->reader, name, "'%s' has a latency of %d, which is not from %d to %d",
                        name->text, sum->latencies[i], LEAST_LATENCY, MAX_LATENCY);
        DRAFT_ADD(draft, writes, (Write){(int16_t)sum->latencies[i], sum->write_ids[i]});
    }
    return writes;
}

static Slice add_advances(Edit *edit, RwList list, const Item *name) {
    Draft *draft = edit->draft;
    Slice advances = {draft->advances.count, 0};
    uint16_t use = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        if (!edit->index.rws.items[list.ids[i]].is_read)
            continue;
        Slice own = read_advances_of(&edit->index, draft_view(draft), list.ids[i]);
        for (uint32_t j = 0; j < own.count && reader_ok(edit->reader); j++) {
            ReadAdvance advance = draft->advances.items[own.first + j];
            advance.use = use;
            draft_add_advance(draft, &advances, advance, name);
        }
        use++;
    }
    return advances;
}

static uint16_t add_sum(Edit *edit, RwList list, const Item *origin) {
    Draft *draft = edit->draft;
    WriteSum sum;
    if (!list_sum(&edit->index, draft_view(draft), list, &sum))
        return NO_CLASS;
    Item name = item_like(origin, ITEM_SCALAR, edit_list_name(edit, list));
    if (sum.micro_ops > MAX_MICRO_OPS)
        reader_fail(edit->reader, origin, "'%s' has more than %d micro-ops", name.text,
                    MAX_MICRO_OPS);
    SchedClass class = {.micro_ops = (uint16_t)sum.micro_ops,
                        .begins_group = sum.begins_group,
                        .ends_group = sum.ends_group,
                        .retires_out_of_order = sum.retires_out_of_order,
                        .writes_alike = sum.writes_alike,
                        .uses = draft_held_uses(draft, &sum.uses, origin),
                        .writes = add_results(edit, &sum, &name),
                        .advances = add_advances(edit, list, &name)};
    /* Some of LLVM's own classes would fail this, so a real CPU's are taken as they are. */
    if (draft->model.isa->is_stand_alone && reader_ok(edit->reader) &&
        !item_get(edit->rws.items[list.ids[0]].entry, "ExactUses") &&
        uses_reduce(&draft->hierarchy, draft_view(draft), class.uses, &sum.uses))
        draft_check_shortage(draft, class.micro_ops, name.text, &sum.uses, origin);
    return draft_add_class(draft, &class, &name);
}

uint16_t edit_sum(Edit *edit, RwList list, uint32_t old, const Item *origin) {
    if (!reader_ok(edit->reader) || is_unsupported(edit, list))
        return NO_CLASS;
    if (list_gives(&edit->index, draft_view(edit->draft), list, old))
        return (uint16_t)old;
    Str key = {(const char *)list.ids, list.count * sizeof *list.ids};
    uint32_t class_id = names_get(&edit->sums, key);
    if (class_id == NOT_FOUND) {
        class_id = add_sum(edit, list, origin);
        names_put(edit->reader->scratch, &edit->sums, key, class_id);
    }
    return (uint16_t)class_id;
}

uint16_t edit_chooser(Edit *edit, uint32_t first, uint32_t old, const char *name,
                      const Item *origin) {
    Draft *draft = edit->draft;
    if (!reader_ok(edit->reader))
        return NO_CLASS;
    SchedClass class = {.variants = {first, draft->variants.count - first}};
    Str key = {(const char *)(draft->variants.items + first),
               class.variants.count * sizeof(Variant)};
    Slice before = old == NO_CLASS ? (Slice){0} : draft->classes.items[old].variants;
    bool is_same = before.count == class.variants.count &&
                   memcmp(draft->variants.items + before.first, key.text, key.size) == 0;
    uint32_t class_id = is_same ? old : names_get(&edit->choosers, key);
    if (class_id != NOT_FOUND) {
        draft->variants.count = first;
        return (uint16_t)class_id;
    }
    Item label = item_like(origin, ITEM_SCALAR, name);
    class_id = draft_add_class(draft, &class, &label);
    key.text = arena_copy(edit->reader->scratch, key.text, key.size);
    if (key.text)
        names_put(edit->reader->scratch, &edit->choosers, key, class_id);
    return (uint16_t)class_id;
}
