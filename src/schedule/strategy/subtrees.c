#include "schedule/strategy/subtrees.h"

enum {
    SMALL_BRANCH = 8,    /* instructions */
    MANY_READERS = 4,    /* a value with this many belongs to none of them */
    MAX_LINKS = 1 << 20, /* LLVM has no such limit, and takes quadratic memory on a long chain */
};

#define NO_TREE UINT32_MAX

/* What the depth-first walk knows of one node. */
typedef struct {
    bool is_seen, is_shared;
    uint32_t next_pred;  /* where the walk resumes */
    NodeId caller;       /* from which the walk came, or NO_NODE */
    NodeId joined;       /* the reader whose tree it is in; NO_NODE for the root of a tree */
    NodeId first_reader; /* that the walk finished */
} Visit;

typedef struct {
    NodeId def, reader;
} CrossEdge;

typedef struct {
    Arena *arena;
    const Dag *dag;
    Forest *forest;
    Visit *visits;
    VEC(CrossEdge) cross_edges; /* data edges to nodes that the walk had already been to */
} Walk;

/* Of the data edges that leave the node, those that end below `limit`. */
static uint32_t count_readers(const SUnit *node, NodeId limit) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < node->succs.count; i++)
        count += node->succs.items[i].kind == EDGE_DATA && node->succs.items[i].node < limit;
    return count;
}

/* Puts `def` into its reader's subtree, unless it is in one or has too many readers.
 * In LLVM: SchedDFSImpl::joinPredSubtree. */
static void join(Walk *walk, NodeId def, NodeId reader) {
    Visit *visit = &walk->visits[def];
    if (visit->joined == NO_NODE && !visit->is_shared)
        visit->joined = reader;
}

/* The walk comes to a node for the first time. In LLVM: visitPreorder. */
static void enter(Walk *walk, NodeId id, NodeId caller) {
    const SUnit *node = &walk->dag->nodes[id];
    walk->visits[id] = (Visit){.is_seen = true,
                               .is_shared = count_readers(node, NO_NODE) >= MANY_READERS,
                               .caller = caller,
                               .joined = NO_NODE,
                               .first_reader = NO_NODE};
    walk->forest->work[id] = !(node->instr->flags & IS_TRANSIENT);
}

/* The walk has seen all that feeds the node, and decides which branches join it.
 * In LLVM: visitPostorderNode and visitPostorderEdge. */
static void leave(Walk *walk, NodeId id) {
    uint32_t *work = walk->forest->work;
    const SDepList *preds = &walk->dag->nodes[id].preds;
    for (uint32_t i = 0; i < preds->count; i++) {
        NodeId def = preds->items[i].node;
        if (preds->items[i].kind != EDGE_DATA)
            continue;
        /* If this branch is nearly all of the node's work, a split would separate nothing. */
        if (work[def] <= work[id] && work[id] - work[def] < SMALL_BRANCH)
            join(walk, def, id);
        if (walk->visits[def].first_reader == NO_NODE)
            walk->visits[def].first_reader = id;
    }
    NodeId caller = walk->visits[id].caller;
    if (caller == NO_NODE)
        return;
    work[caller] += work[id];
    if (work[id] <= SMALL_BRANCH)
        join(walk, id, caller);
}

/* Depth first, with the stack kept in the visits: a chain can be too long for recursion. */
static void walk_up(Walk *walk, NodeId result) {
    enter(walk, result, NO_NODE);
    for (NodeId id = result; id != NO_NODE;) {
        Visit *visit = &walk->visits[id];
        const SDepList *preds = &walk->dag->nodes[id].preds;
        if (visit->next_pred == preds->count) {
            leave(walk, id);
            id = visit->caller;
            continue;
        }
        const SDep *edge = &preds->items[visit->next_pred++];
        if (edge->kind != EDGE_DATA)
            continue;
        if (walk->visits[edge->node].is_seen) {
            (void)VEC_PUSH(walk->arena, &walk->cross_edges, (CrossEdge){edge->node, id});
        } else {
            enter(walk, edge->node, id);
            id = edge->node;
        }
    }
}

/* Numbers the trees, and returns by tree the one that reads its root. */
static TreeId *number_trees(Walk *walk) {
    Forest *forest = walk->forest;
    uint32_t count = walk->dag->node_count;
    NodeId *roots = ARENA_NEW(walk->arena, NodeId, count);
    TreeId *parents = ARENA_NEW(walk->arena, TreeId, count);
    if (!roots || !parents)
        return NULL;
    for (NodeId id = count; id-- > 0;) {
        NodeId joined = walk->visits[id].joined;
        roots[id] = joined == NO_NODE ? id : roots[joined];
        forest->tree_of[id] = NO_TREE;
    }
    for (NodeId id = 0; id < count; id++) {
        if (forest->tree_of[roots[id]] == NO_TREE)
            forest->tree_of[roots[id]] = forest->tree_count++;
        forest->tree_of[id] = forest->tree_of[roots[id]];
    }
    for (NodeId id = 0; id < count; id++) {
        NodeId reader = walk->visits[roots[id]].first_reader;
        parents[forest->tree_of[id]] = reader == NO_NODE ? NO_TREE : forest->tree_of[reader];
    }
    return parents;
}

/* By tree: the others that it shares a value with, once per cross edge. */
static TreeLinks *find_contacts(Walk *walk) {
    const Forest *forest = walk->forest;
    TreeLinks *contacts = ARENA_NEW(walk->arena, TreeLinks, forest->tree_count);
    for (uint32_t i = 0; contacts && i < walk->cross_edges.count; i++) {
        CrossEdge edge = walk->cross_edges.items[i];
        TreeId above = forest->tree_of[edge.def], below = forest->tree_of[edge.reader];
        uint32_t depth = walk->dag->nodes[edge.def].depth;
        if (above == below || depth == 0)
            continue;
        (void)VEC_PUSH(walk->arena, &contacts[above], (TreeLink){below, depth});
        (void)VEC_PUSH(walk->arena, &contacts[below], (TreeLink){above, depth});
    }
    return contacts;
}

/* A tree that shares a value with `target` gets a link to it. So does the tree that reads its root,
 * and so on down, until one has the link already. The targets are taken one at a time, so an
 * existing link is always the last of its list. In LLVM: SchedDFSImpl::addConnection. */
static void link_trees(Walk *walk, const TreeId *parents, const TreeLinks *contacts) {
    uint32_t link_count = 0;
    for (TreeId target = 0; target < walk->forest->tree_count; target++)
        for (uint32_t i = 0; i < contacts[target].count; i++) {
            TreeLink contact = contacts[target].items[i];
            for (TreeId tree = contact.tree; tree != NO_TREE; tree = parents[tree]) {
                TreeLinks *links = &walk->forest->trees[tree].links;
                if (links->count && links->items[links->count - 1].tree == target) {
                    TreeLink *last = &links->items[links->count - 1];
                    last->depth = max_u32(last->depth, contact.depth);
                    break;
                }
                if (!VEC_PUSH(walk->arena, links, (TreeLink){target, contact.depth}) ||
                    ++link_count > MAX_LINKS)
                    break;
            }
        }
}

bool forest_find(Arena *arena, const Dag *dag, Forest *forest) {
    uint32_t count = dag->node_count;
    *forest = (Forest){.work = ARENA_NEW(arena, uint32_t, count),
                       .tree_of = ARENA_NEW(arena, TreeId, count),
                       .trees = ARENA_NEW(arena, Subtree, count)};
    Walk walk = {arena, dag, forest, .visits = ARENA_NEW(arena, Visit, count)};
    if (!forest->work || !forest->tree_of || !forest->trees || !walk.visits)
        return false;
    for (NodeId id = 0; id < count; id++)
        if (count_readers(&dag->nodes[id], count) == 0)
            walk_up(&walk, id);
    const TreeId *parents = number_trees(&walk);
    const TreeLinks *contacts = parents ? find_contacts(&walk) : NULL;
    if (contacts)
        link_trees(&walk, parents, contacts);
    return !arena->failed;
}

void forest_begin_tree(Forest *forest, TreeId tree) {
    const TreeLinks *links = &forest->trees[tree].links;
    forest->trees[tree].is_begun = true;
    for (uint32_t i = 0; i < links->count; i++) {
        Subtree *linked = &forest->trees[links->items[i].tree];
        linked->level = max_u32(linked->level, links->items[i].depth);
    }
}
