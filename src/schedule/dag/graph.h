/* schedule/dag/graph.h: a DAG while it is being built.
 *
 * If memory runs out, an edge may be missing and the arena says so; dag_finish checks at the end.
 */
#pragma once

#include "schedule/dag/dag.h"

typedef struct Graph {
    Arena *arena;
    const Scope *scope;
    Dag *dag;
    /* A topological order, made when the first hint asks about paths; until then, id order is one.
     */
    NodeId *sorted;
    uint32_t *rank;    /* by node: its place in `sorted` */
    uint32_t *visited; /* by node: the last search that reached it */
    uint32_t search;
    NodeId *stack;
    uint32_t cluster_count, edge_count;
    bool has_too_many_edges; /* it went past MAX_REGION_EDGES */
} Graph;

/* Adds a dependence of the node being visited, on the walk upwards. A second edge of the same kind
 * and register only raises the latency of the first. (A made-up barrier, which is not that node,
 * may repeat one of its edges, to no effect.) */
void graph_depend(Graph *graph, NodeId from, NodeId to, EdgeKind kind, Reg reg, uint32_t latency);

bool graph_has_path(Graph *graph, NodeId from, NodeId to);

/* The nodes that have a path to or from one node, found as far as questions about them reach. It
 * lasts until the graph is changed or searched. */
typedef struct {
    uint32_t above, below; /* the ranks between these have been swept */
} Reachable;

Reachable graph_reachable_from(Graph *graph, NodeId node);
bool graph_is_reachable(Graph *graph, Reachable *reachable, NodeId other);

/* Adds an artificial, weak or cluster edge, unless it would close a cycle: then returns false. */
bool graph_hint(Graph *graph, NodeId from, NodeId to, EdgeKind kind);

/* Sets each node's depth and height. */
void graph_measure(Graph *graph);
