/* machine/model/uses.h: from the resources that a class names to all those that it holds, and back.
 *
 * With units P0 and P1 in a group P01, a class that names P0 also holds P01, since it leaves the
 * group one unit short:
 *     stated  P0: 1, P01: 2        held  P0: 1, P01: 3
 * A unit's super-resources are held likewise. A Model lists what is held; people write and read
 * what is stated. In LLVM: SubtargetEmitter::expandProcResources. */
#pragma once

#include "base/limits.h"
#include "machine/model/model.h"

typedef struct {
    uint32_t count;
    ResourceUse items[MAX_RESOURCES]; /* no resource twice */
} UseList;

typedef struct {
    uint32_t resource_count;
    size_t words;      /* in one set */
    uint64_t *implied; /* per resource, the set of others that are held with it */
    ResourceId *order; /* all but NO_RESOURCE, each before those that it implies */
} Hierarchy;

/* The model's super-resources must form no cycle. False if memory ran out. */
bool hierarchy_init(Arena *arena, const Model *model, Hierarchy *hierarchy);

/* In the order of the resources. A sum past UINT16_MAX stays there. */
void uses_expand(const Hierarchy *hierarchy, const UseList *stated, UseList *held);

/* False if no list expands to exactly this class's; `stated` is then the nearest. */
bool uses_reduce(const Hierarchy *hierarchy, const Model *model, Slice uses, UseList *stated);

/* Finds a class that could never issue, because in one cycle it asks a group for more units than
 * the group has. Returns that group, or NO_RESOURCE. On an out-of-order core, a class of several
 * micro-ops can take the units in turn, so it is never short of them. */
ResourceId uses_shortage(const Model *model, uint32_t micro_ops, const UseList *stated);
