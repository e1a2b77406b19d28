/* machine/yaml/read.h: from a document to an Isa or a Model. docs/model-format.md has the format.
 *
 * Nothing here knows the built-in targets, so the build can use it to make them. Each function
 * returns NULL after an error. Read next: machine/yaml/draft.h. */
#pragma once

#include "machine/model/model.h"
#include "machine/yaml/fields.h"

enum {
    FORMAT_VERSION = 1,
    MAX_ROWS = UINT16_MAX - 1, /* of opcodes, classes and all else that has a 16-bit id */
    /* In model_keys: from here on, each is one figure that -set can change. */
    FIRST_FIGURE_KEY = 15,
    /* In class_keys: from here on, each says what the class costs. */
    FIRST_COST_KEY = 4,
};

/* The keys and words of the format, each list ending with NULL. */
extern const char *const model_keys[], *const resource_keys[], *const class_keys[];
extern const char *const use_keys[], *const register_file_keys[];
extern const char *const sched_write_keys[], *const sched_read_keys[];
extern const char *const idiom_words[];       /* by IdiomKind */
extern const char *const opcode_flag_words[]; /* by bit of Opcode.flags */

/* Whether an entry of `Classes` says which opcodes it is for. */
bool class_lists_opcodes(const Item *entry);

void read_version(Reader *reader, const Item *root);

/* A target's target.yaml. `model_names` ends with NULL, and gives the order of Isa.models, which
 * is left for the caller to fill. So is Isa.target, here and in read_own_isa.
 * `other` is NULL, or the target.yaml of a target that `Shares` this one's instruction set. That
 * becomes `*relative`, which has the same tables but for its CPUs. */
Isa *read_target(Reader *reader, const Item *root, const char *const *model_names,
                 const Item *other, Isa *relative);
/* Its `SchedRW`, for the first of Isa.models to hand on to the others. */
TargetLists *read_target_lists(Reader *reader, const Item *root, const Isa *isa);
/* The opcodes and the registers of a stand-alone model. */
Isa *read_own_isa(Reader *reader, const Item *root, const char *name);

/* A model of `isa` that is `base`, if not NULL, but for what the document states. Its name and CPU
 * are those of `base`: the keys that choose these are the caller's to read. */
Model *read_model(Reader *reader, const Item *root, const Isa *isa, const Model *base);
