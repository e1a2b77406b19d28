/* program/ir/tbaa.h: type-based alias analysis, by the rules of the LangRef's "tbaa Metadata".
 *
 * An access tag names a type and an offset in it. From there a path leads into the field at that
 * offset, on to a scalar type, and through its parents to the root:
 *     outer->inner.f      (Outer, 16) -> (Inner, 4) -> (float, 0) -> (char, 0) -> (root, 0)
 *     inner->f                           (Inner, 4) -> (float, 0) -> (char, 0) -> (root, 0)
 *     inner->i                           (Inner, 0) -> (int, 0)   -> (char, 0) -> (root, 0)
 * Two accesses may alias if one's path starts on the other's, as with the first two, or if their
 * roots differ. In LLVM: TypeBasedAAResult. */
#pragma once

#include "program/ir/metadata.h"

typedef struct TypePath TypePath;

/* NULL if the tag is malformed, or if memory ran out. The path does not point to the nodes. */
const TypePath *tbaa_path(Arena *arena, const MdNode *tag);

/* A NULL path may alias any other. */
bool tbaa_may_alias(const TypePath *a, const TypePath *b);
