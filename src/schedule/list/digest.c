#include "schedule/list/digest.h"

static bool meet_same_hazards(const SUnit *a, const SUnit *b) {
    return a->sched_class == b->sched_class && a->micro_ops == b->micro_ops;
}

Digest digest_make(const Dag *dag, const NodeId *stretch, const uint32_t *ready_cycle) {
    Digest digest = {.is_made = true};
    for (const NodeId *node = stretch; node < stretch + STRETCH_NODES; node++) {
        uint32_t i = 0;
        while (i < digest.speaker_count &&
               !meet_same_hazards(&dag->nodes[digest.speakers[i]], &dag->nodes[*node]))
            i++;
        if (i == MAX_SPEAKERS)
            return (Digest){.is_made = true};
        if (i == digest.speaker_count)
            digest.speakers[digest.speaker_count++] = *node;
        else if (ready_cycle[*node] < ready_cycle[digest.speakers[i]])
            digest.speakers[i] = *node;
    }
    return digest;
}
