/* machine/yaml/draft.h: a model while it is being read.
 *
 * A draft starts empty, or as a copy of the model that it changes. Rows are only ever added to its
 * pools, so classes can share slices, and changing one opcode's class leaves its neighbours' alone.
 * Read next: machine/yaml/model.c. */
#pragma once

#include "machine/model/rule.h"
#include "machine/model/uses.h"
#include "machine/yaml/read.h"
#include "program/isa/pattern.h"

/* The arrays of a Model: the type of a row, the array, and its length. */
#define MODEL_TABLES(TABLE)                                                                        \
    TABLE(uint16_t, ids, id_count)                                                                 \
    TABLE(Resource, resources, resource_count)                                                     \
    TABLE(SchedClass, classes, class_count)                                                        \
    TABLE(ResourceUse, uses, use_count)                                                            \
    TABLE(Write, writes, write_count)                                                              \
    TABLE(ReadAdvance, advances, advance_count)                                                    \
    TABLE(RegisterFile, register_files, register_file_count)                                       \
    TABLE(RegisterCost, register_costs, register_cost_count)                                       \
    TABLE(Variant, variants, variant_count)                                                        \
    TABLE(IdiomRule, idioms, idiom_count)                                                          \
    TABLE(NameRef, write_names, write_name_count)                                                  \
    TABLE(uint16_t, rw_costs, rw_count)                                                            \
    TABLE(OwnRw, own_rws, own_rw_count)                                                            \
    TABLE(ListRow, listings, listing_count)                                                        \
    TABLE(uint16_t, lists, lists_size)                                                             \
    TABLE(uint16_t, bindings, binding_count)

typedef struct {
    Reader *reader;
    const Model *base; /* NULL if the draft started empty */
    Model model;       /* its figures are current, its arrays only after draft_view */
    NamePool names;
    RuleWords rules;
#define DECLARE(type, array, count) VEC(type) array;
    MODEL_TABLES(DECLARE)
#undef DECLARE
    NameMap resource_ids, write_ids;
    Hierarchy hierarchy; /* once the resources are read */
    uint32_t pattern_count;
    bool spares_shortage; /* the uses that are being read are only a part of some class's */
} Draft;

/* A failure is left in the reader's arena. */
#define DRAFT_ADD(draft, array, ...)                                                               \
    (void)VEC_PUSH((draft)->reader->arena, &(draft)->array, __VA_ARGS__)

bool draft_begin(Draft *draft, Reader *reader, const Isa *isa, const Model *base);
/* The model as it stands, until the next row is added. */
const Model *draft_view(Draft *draft);
Model *draft_finish(Draft *draft);

NameRef draft_name(Draft *draft, const char *name);
/* Where the condition starts in the rules; NULL always holds. */
uint32_t draft_condition(Draft *draft, const Item *text);

/* resources.c */
void read_resources(Draft *draft, const Item *root);
ResourceId read_resource(Draft *draft, const Item *name);
/* Adds the uses as they stand. */
Slice draft_held_uses(Draft *draft, const UseList *held, const Item *origin);
/* Fails if a class that states these uses could never issue. */
void draft_check_shortage(Draft *draft, uint32_t micro_ops, const char *name, const UseList *stated,
                          const Item *origin);
/* Gives the class these uses and all that they imply. `origin` is blamed if they cannot hold. */
void draft_set_uses(Draft *draft, SchedClass *class, const char *name, const UseList *stated,
                    const Item *origin);
/* The entry's `Uses` or `ExactUses`, if it has either. */
void read_uses(Draft *draft, SchedClass *class, const Item *entry);

/* costs.c */
typedef void ClassChange(Draft *draft, SchedClass *class, const void *context);
/* A ClassChange whose context is an entry of `Classes`. */
void read_costs(Draft *draft, SchedClass *class, const void *context);
/* The same, where the results keep their names unless `names` gives others. */
void read_stated_costs(Draft *draft, SchedClass *class, const Item *entry, const Item *names);
/* Keeps a class's advances, which are the last in the pool, in order of `use`. */
void draft_add_advance(Draft *draft, Slice *advances, ReadAdvance advance, const Item *origin);
uint16_t draft_add_class(Draft *draft, SchedClass *class, const Item *name);
/* A new class: `old`, or the plain one for NO_CLASS, changed in each of its variants and for an
 * instruction that none of them holds for. */
uint16_t draft_changed_class(Draft *draft, uint32_t old, const Item *name, ClassChange *change,
                             const void *context);
/* Gives the opcode a class of its own, like its present one but for what `change` does to it. */
void draft_change_opcode(Draft *draft, OpcodeId opcode, const Item *origin, ClassChange *change,
                         const void *context);
/* The names in the entries' ValidWrites need ids before the costs are read, and writers after. */
void declare_valid_writes(Draft *draft, Items entries);
void check_valid_writes(Draft *draft, Items entries);

/* classes.c */
void read_classes(Draft *draft, const Item *section);
/* Changes a class in place, which also reaches the variants that choose it. */
void draft_change_class(Draft *draft, uint32_t id, const Item *origin, ClassChange *change,
                        const void *context);
/* Appends the opcodes that an entry of a `Regex` matches. */
void read_pattern(Draft *draft, const Item *pattern, OpcodeList *matches);

/* writes.c: the sections `SchedWrites`, `SchedReads`, `InstRW` and `Lists`. */
void read_sched_writes(Draft *draft, const Item *root);
/* Changes one SchedWrite, and so the classes of the opcodes that list it. */
void draft_change_write(Draft *draft, const Item *name, ClassChange *change, const void *context);

/* renaming.c */
void read_renaming(Draft *draft, const Item *root);
