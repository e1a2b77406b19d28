#include "schedule/mutation/mutation.h"

#include "machine/target/target.h"

static uint64_t fusions_in_force(const Scope *scope) {
    const FusionRule *rules = scope->target->fusions;
    uint64_t in_force = 0;
    bool has_company = false;
    for (unsigned i = 0; rules && rules[i].feature; i++)
        if (machine_has(scope->machine, rules[i].feature)) {
            in_force |= UINT64_C(1) << i;
            has_company |= !rules[i].needs_company;
        }
    return has_company && scope->options.fusion ? in_force : 0;
}

static uint32_t mutations_in_force(const Scope *scope) {
    const Mutation *mutations = scope->target->mutations[scope->options.pass];
    uint32_t in_force = 0;
    for (unsigned i = 0; mutations && mutations[i].kind != MUTATIONS_END; i++)
        if ((!mutations[i].with_feature ||
             machine_has(scope->machine, mutations[i].with_feature)) &&
            (!mutations[i].without_feature ||
             !machine_has(scope->machine, mutations[i].without_feature)))
            in_force |= 1U << i;
    return in_force;
}

Mutations mutations_for(const Scope *scope) {
    return (Mutations){.in_force = mutations_in_force(scope),
                       .fusion_rules = fusions_in_force(scope)};
}

static void apply(Mutations *mutations, Graph *graph, const Mutation *mutation) {
    switch (mutation->kind) {
    case MUTATION_COPIES:
        mutate_copies(graph);
        break;
    case MUTATION_LOAD_CLUSTERS:
        mutate_clusters(graph, IS_LOAD);
        break;
    case MUTATION_STORE_CLUSTERS:
        mutate_clusters(graph, IS_STORE);
        break;
    case MUTATION_FUSION:
        mutate_fusion(mutations, graph, 0);
        break;
    case MUTATION_BRANCH_FUSION:
        mutate_fusion(mutations, graph, graph->dag->node_count);
        break;
    case MUTATION_OF_TARGET:
        mutation->apply(graph);
        break;
    case MUTATIONS_END:
        break;
    }
}

void mutations_apply(Mutations *mutations, Graph *graph) {
    const Scope *scope = graph->scope;
    const Mutation *all = scope->target->mutations[scope->options.pass];
    for (unsigned i = 0; all && all[i].kind != MUTATIONS_END && !graph->arena->failed; i++)
        if (mutations->in_force >> i & 1)
            apply(mutations, graph, &all[i]);
}
