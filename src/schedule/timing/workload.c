#include "schedule/timing/workload.h"

#include "base/heap.h"

static bool has_more_to_follow(const void *context, const void *a, const void *b) {
    (void)context;
    return ((const Job *)a)->follows > ((const Job *)b)->follows;
}

uint32_t workload_finish(Job *jobs, uint32_t count, uint32_t units) {
    /* Time runs in 1/units of a cycle. The heap lives in the part of `jobs` already released. */
    const HeapOrder order = {sizeof(Job), has_more_to_follow, NULL};
    int64_t now = 0, finish = 0;
    uint32_t released = 0, waiting = 0;
    while (released < count || waiting) {
        int64_t next = released < count ? (int64_t)jobs[released].release * units : INT64_MAX;
        if (waiting && now + jobs[0].work <= next) {
            now += jobs[0].work;
            if (now + jobs[0].follows * units > finish)
                finish = now + jobs[0].follows * units;
            heap_pop(order, jobs, waiting--);
        } else {
            if (waiting)
                jobs[0].work -= (uint32_t)(next - now);
            now = next;
            Job job = jobs[released++];
            heap_push(order, jobs, waiting++, &job);
        }
    }
    return (uint32_t)((finish + units - 1) / units);
}
