#include "schedule/timing/workload.h"

/* A binary heap with the job that has most to follow on top. */
static void heap_push(Job *heap, uint32_t size, Job job) {
    uint32_t at = size;
    for (; at && heap[(at - 1) / 2].follows < job.follows; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = job;
}

static void heap_pop(Job *heap, uint32_t size) {
    Job last = heap[--size];
    uint32_t at = 0;
    for (uint32_t child = 1; child < size; at = child, child = 2 * at + 1) {
        if (child + 1 < size && heap[child + 1].follows > heap[child].follows)
            child++;
        if (heap[child].follows <= last.follows)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

uint32_t workload_finish(Job *jobs, uint32_t count, uint32_t units) {
    /* Time runs in 1/units of a cycle. The heap lives in the part of `jobs` already released. */
    int64_t now = 0, finish = 0;
    uint32_t released = 0, waiting = 0;
    while (released < count || waiting) {
        int64_t next = released < count ? (int64_t)jobs[released].release * units : INT64_MAX;
        if (waiting && now + jobs[0].work <= next) {
            now += jobs[0].work;
            if (now + jobs[0].follows * units > finish)
                finish = now + jobs[0].follows * units;
            heap_pop(jobs, waiting--);
        } else {
            if (waiting)
                jobs[0].work -= (uint32_t)(next - now);
            now = next;
            heap_push(jobs, waiting++, jobs[released++]);
        }
    }
    return (uint32_t)((finish + units - 1) / units);
}
