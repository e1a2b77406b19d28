/* targets/targets.c: the targets that are compiled in.
 *
 * The row NAME stands for the record NAME_target. The build makes NAME_isa from models/NAME/, and
 * points it at that record: see machine/embed/embed.c. A CPU that two targets have is, unless the
 * target is stated, the earlier one's. */
#include "program/isa/targets.h"

#include "program/isa/llc_defaults.h"

#include <stdio.h>

/* clang-format off */
#define TARGETS(ROW) \
    ROW(aarch64)     \
    ROW(arm)         \
    ROW(riscv64)     \
    ROW(riscv32)     \
    ROW(x86_64)
/* clang-format on */

#define DECLARATION(name)                                                                          \
    extern const Target name##_target;                                                             \
    extern const LlcDefaults name##_llc_defaults;
#define ADDRESS(name) &name##_target,
#define DEFAULTS_ADDRESS(name) &name##_llc_defaults,
#define NAME_AND_COMMA(name) #name ", "

TARGETS(DECLARATION)

static const Target *const targets[] = {TARGETS(ADDRESS)};

const char triple_option_help[] = TARGETS(NAME_AND_COMMA) "or a triple";

const Isa *isa_builtin(size_t index) {
    return index < COUNT_OF(targets) ? targets[index]->isa : NULL;
}

const LlcDefaults *llc_defaults_of(const Isa *isa) {
    static const LlcDefaults *const defaults[] = {TARGETS(DEFAULTS_ADDRESS)};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (targets[i] == isa->target)
            return defaults[i];
    return NULL;
}

/* The size of the triple's first part if that is a spelling of the target; else 0. */
static size_t match_spelling(const Target *target, Str triple) {
    const char *dash = str_find(triple, "-");
    for (const char *const *spelling = target->spellings; *spelling; spelling++) {
        size_t size = strcspn(*spelling, "*");
        if (triple.size < size || memcmp(triple.text, *spelling, size) != 0)
            continue;
        if ((*spelling)[size])
            return dash ? (size_t)(dash - triple.text) : triple.size;
        if (triple.size == size || triple.text[size] == '-')
            return size;
    }
    return 0;
}

const Isa *isa_for_triple(Str triple) {
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (match_spelling(targets[i], triple))
            return targets[i]->isa;
    return NULL;
}

Str triple_system(const Target *target, Str triple) {
    size_t size = match_spelling(target, triple);
    return size && size < triple.size ? str_between(triple.text + size + 1, str_end(triple))
                                      : (Str){0};
}

TargetNames target_names(const char *conjunction) {
    TargetNames names = {""};
    _Static_assert(sizeof triple_option_help <= sizeof names.text, "the names need more room");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        size_t size = strlen(names.text);
        char *end = names.text + size;
        if (i && i + 1 == COUNT_OF(targets))
            snprintf(end, sizeof names.text - size, " %s %s", conjunction, targets[i]->isa->name);
        else
            snprintf(end, sizeof names.text - size, "%s%s", i ? ", " : "", targets[i]->isa->name);
    }
    return names;
}
