/* program/ir/tbaa.c: the three ways to write types and tags.
 *
 *                    scalar type             struct type                   tag
 *     scalar         {name, parent}                                        the type itself
 *     struct-path    {name, parent, 0}       {name, (field, offset)...}    {base, access, offset}
 *     sized          {parent, size, name}    the same, and then            {base, access, offset,
 *                                            (field, offset, size)...       size}
 * clang writes the second, or with -new-struct-path-tbaa the third. A tag may end with a flag for
 * constant memory. That has no bearing on aliasing, and reaches MIR as `invariant`. */
#include "program/ir/tbaa.h"

#include "base/limits.h"

typedef struct {
    uint32_t type; /* a node's id */
    uint64_t offset;
} Step;

struct TypePath {
    bool is_sized;
    uint32_t length;
    Step steps[]; /* the root is last */
};

/* A place in a type. The type is NULL where the metadata is malformed. */
typedef struct {
    const MdNode *type;
    uint64_t offset;
} Position;

/* Where a format keeps a type's parent, its first field, and how many operands each field has. */
typedef struct {
    uint32_t parent, first_field, field_size;
} Format;

static const Format scalar_format = {1, UINT32_MAX, 0}, struct_path_format = {1, 1, 2},
                    sized_format = {0, 3, 3};

static bool is_root(const MdNode *type) {
    return type->operand_count < 2;
}

/* A struct-path scalar type that states its offset of 0 reads as a struct of its parent, which
 * leads to the same path. */
static bool has_fields(const Format *format, const MdNode *type) {
    return type->operand_count > format->first_field &&
           type->operand_count - format->first_field >= format->field_size;
}

/* The last field that starts at or before the offset. Any before it with that start are empty. */
static Position enter_field(const Format *format, Position outer) {
    Position inner = {0};
    for (uint32_t i = format->first_field; i < outer.type->operand_count; i += format->field_size) {
        const MdNode *field = md_operand(outer.type, i, MD_TUPLE);
        const MdNode *start = md_operand(outer.type, i + 1, MD_INTEGER);
        if (!field || !start)
            return (Position){0};
        if (start->integer > outer.offset)
            break;
        inner = (Position){field, outer.offset - start->integer};
    }
    return inner;
}

/* The LangRef's ImmediateParent. */
static Position immediate_parent(const Format *format, Position at) {
    if (has_fields(format, at.type))
        return enter_field(format, at);
    return (Position){at.offset ? NULL : md_operand(at.type, format->parent, MD_TUPLE), 0};
}

static const TypePath *keep_path(Arena *arena, const Format *format, const Step *steps,
                                 uint32_t length) {
    TypePath *path = arena_alloc(arena, 1, sizeof *path + length * sizeof *steps);
    if (path) {
        path->is_sized = format == &sized_format;
        path->length = length;
        memcpy(path->steps, steps, length * sizeof *steps);
    }
    return path;
}

/* A sound path passes the start of the type that is accessed, and then ends at a root. */
static const TypePath *follow(Arena *arena, const Format *format, Position at,
                              const MdNode *accessed) {
    Step steps[MAX_NESTING];
    bool has_passed = false;
    for (uint32_t length = 0; at.type && length < MAX_NESTING; at = immediate_parent(format, at)) {
        steps[length++] = (Step){at.type->id, at.offset};
        if (is_root(at.type))
            return has_passed ? keep_path(arena, format, steps, length) : NULL;
        has_passed |= at.type == accessed && at.offset == 0;
    }
    return NULL;
}

const TypePath *tbaa_path(Arena *arena, const MdNode *tag) {
    if (md_operand(tag, 0, MD_STRING))
        return follow(arena, &scalar_format, (Position){tag, 0}, tag);
    const MdNode *base = md_operand(tag, 0, MD_TUPLE), *accessed = md_operand(tag, 1, MD_TUPLE);
    const MdNode *offset = md_operand(tag, 2, MD_INTEGER);
    if (!base || !accessed || !offset)
        return NULL;
    const Format *format =
        md_operand(accessed, 1, MD_INTEGER) ? &sized_format : &struct_path_format;
    /* An access to a whole struct touches all its fields, which one path cannot say. */
    if (accessed->operand_count > 3)
        return NULL;
    return follow(arena, format, (Position){base, offset->integer}, accessed);
}

/* Each step has one next step, so two paths that meet go on together. The shorter can therefore
 * start at only one place on the longer. */
bool tbaa_may_alias(const TypePath *a, const TypePath *b) {
    if (!a || !b || a->is_sized != b->is_sized ||
        a->steps[a->length - 1].type != b->steps[b->length - 1].type)
        return true;
    const TypePath *longer = a->length > b->length ? a : b, *shorter = longer == a ? b : a;
    Step start = shorter->steps[0], met = longer->steps[longer->length - shorter->length];
    return start.type == met.type && start.offset == met.offset;
}
