/* schedule/strategy/subtrees.h: the data edges of a DAG, cut into expression trees.
 *
 * A walk up from each result that nothing reads makes a forest. Small branches join the node that
 * reads them. Where two large ones meet, each stays a subtree of its own: finishing one before the
 * other is begun saves registers. Subtrees that share a value are linked.
 * In LLVM: SchedDFSResult. Read next: schedule/strategy/ilp.c. */
#pragma once

#include "schedule/dag/dag.h"

typedef uint32_t TreeId; /* trees are numbered in the order of their first nodes */

typedef struct {
    TreeId tree;
    uint32_t depth; /* of the shared value */
} TreeLink;

typedef VEC(TreeLink) TreeLinks;

typedef struct {
    TreeLinks links; /* its own, and those of the trees that feed it */
    bool is_begun;   /* one of its nodes is placed */
    uint32_t level;  /* the deepest link to it from a tree that is begun */
} Subtree;

typedef struct {
    uint32_t *work;  /* by node: the instructions of its branch, itself included and copies not */
    TreeId *tree_of; /* by node */
    Subtree *trees;
    uint32_t tree_count;
} Forest;

/* False if memory ran out. */
bool forest_find(Arena *arena, const Dag *dag, Forest *forest);

void forest_begin_tree(Forest *forest, TreeId tree);
