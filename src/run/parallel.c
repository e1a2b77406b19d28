/* run/parallel.c: sharing a run's regions between threads.
 *
 * The regions are cut into batches, which the threads take in turn. A step writes only to its own
 * outcome and its own region's lines, so the result does not depend on who did what. A batch stays
 * within a function, and takes each of its regions through all the setups, which so share what is
 * known of the function. Only a region that would keep one core busy and the others idle is dealt
 * out setup by setup. */
#include "run/stages.h"

#include "base/threads.h"
#include "program/prefetch.h"

enum {
    BATCHES_PER_THREAD = 16,
    SEARCH_BATCH_NODES = 128, /* the time of a search varies too much for larger batches */
    /* A thread costs CPU time, so it must have some 50 milliseconds of work to do. */
    NODES_PER_THREAD = 64 << 10,
    BYTES_PER_THREAD = 8 << 20,
    COST_OF_FIGURES = 16, /* with them, a run is worth this many times the threads */
    MOST_PAIRS_TO_REPEAT =
        1 << 28, /* of blocks and registers; liveness may take 64 MiB for these */
};

/* Regions that one thread takes together, with some of the setups. */
typedef struct {
    uint32_t first, end;
    uint32_t first_setup, end_setup;
} Batch;

typedef struct {
    RegionStep *step;
    VEC(Batch) batches;
    Worker **workers; /* by thread */
} WorkQueue;

static size_t count_nodes(const Result *result) {
    size_t nodes = 0;
    for (uint32_t region = 0; region < result->region_count; region++)
        nodes += result->setups[0].regions[region].node_count;
    return nodes;
}

static bool has_search(const Result *result) {
    return result_setup_with(result, result->setups, &optimal_strategy) != NULL;
}

static size_t threads_worth(const Request *request, size_t work, size_t work_per_thread) {
    return work / (work_per_thread / (request->wanted.outcomes ? COST_OF_FIGURES : 1));
}

uint32_t threads_for_reading(const Request *request) {
    return threads_choose(request->threads,
                          threads_worth(request, request->text->source->size, BYTES_PER_THREAD));
}

/* A client's strategy that runs alone stays on the client's thread, unless more are asked for. */
static uint32_t threads_wanted(const Request *request, const Result *result, size_t nodes) {
    if (request->watch)
        return 1;
    if (request->cores)
        return request->cores->count;
    if (result->setup_count > 1 || has_search(result))
        return threads_choose(request->threads, SIZE_MAX);
    bool is_clients = result->setups[0].strategy->context;
    return threads_choose(request->threads,
                          is_clients ? 1 : threads_worth(request, nodes, NODES_PER_THREAD));
}

static void add_batch(Run *run, WorkQueue *queue, Batch batch, bool is_dealt_out) {
    uint32_t count = run->result->setup_count, stride = is_dealt_out ? 1 : count;
    for (; batch.first_setup < count; batch.first_setup += stride) {
        batch.end_setup = batch.first_setup + stride;
        (void)VEC_PUSH(run->arena, &queue->batches, batch);
    }
}

/* Each thread that works on a function finds its liveness anew. */
static bool stays_on_one_thread(const Function *function) {
    return (uint64_t)function->block_count * function->virtual_count > MOST_PAIRS_TO_REPEAT;
}

static bool cut_batches(Run *run, WorkQueue *queue, size_t nodes, uint32_t thread_count) {
    const Result *result = run->result;
    const Region *regions = result->setups[0].regions;
    size_t limit = nodes / BATCHES_PER_THREAD / thread_count;
    if (has_search(result) && limit > SEARCH_BATCH_NODES)
        limit = SEARCH_BATCH_NODES;
    for (uint32_t first = 0, end = 0; first < result->region_count; first = end) {
        size_t room = stays_on_one_thread(regions[first].function) ? SIZE_MAX : limit;
        size_t size = regions[end++].node_count;
        while (end < result->region_count && regions[end].function == regions[first].function &&
               size + regions[end].node_count <= room)
            size += regions[end++].node_count;
        add_batch(run, queue, (Batch){.first = first, .end = end}, thread_count > 1 && size > room);
    }
    return !run->arena->failed;
}

static void tell_progress(const Worker *worker, uint32_t region, uint32_t setup) {
    const Request *request = worker->request;
    size_t setup_count = worker->result->setup_count;
    if (request->progress)
        request->progress(request->progress_context, region * setup_count + setup,
                          worker->result->region_count * setup_count);
}

static void prefetch_next(const Result *result, uint32_t region) {
    if (region + 1 == result->region_count)
        return;
    const Region *next = &result->setups[0].regions[region + 1];
    prefetch_instrs(next->function, next->first, next->end);
    prefetch_live_outs(next->function, next->block);
}

static bool do_batch(void *context, uint32_t thread, size_t number) {
    const WorkQueue *queue = context;
    Worker *worker = queue->workers[thread];
    Batch batch = queue->batches.items[number];
    worker->first_setup = batch.first_setup;
    for (uint32_t region = batch.first; region < batch.end; region++) {
        prefetch_next(worker->result, region);
        for (uint32_t setup = batch.first_setup; setup < batch.end_setup; setup++) {
            if (thread == 0)
                tell_progress(worker, region, setup);
            if (!queue->step(worker, region, setup))
                return diag_no_memory(&worker->diag); /* unless the step gave its own reason */
        }
    }
    return true;
}

/* Each lives in its own arena, so that two threads do not write to one line of the cache. */
static bool open_workers(Run *run, WorkQueue *queue, uint32_t count) {
    queue->workers = ARENA_NEW(run->arena, Worker *, count);
    for (uint32_t i = 0; queue->workers && i < count; i++) {
        Arena *kept = shared_add_arena(run->result->shared);
        queue->workers[i] = kept ? ARENA_NEW(kept, Worker, 1) : NULL;
        if (!queue->workers[i])
            return false;
        *queue->workers[i] = (Worker){.request = run->request, .result = run->result, .kept = kept};
    }
    return queue->workers != NULL;
}

static void close_worker(Worker *worker) {
    diag_clear(&worker->diag);
    scratch_close(&worker->scratch);
    scratch_close(&worker->unrenamed_scratch);
    arena_free(&worker->span_arena);
}

bool for_each_region(Run *run, RegionStep *step, Diag *diag) {
    WorkQueue queue = {.step = step};
    size_t nodes = count_nodes(run->result);
    uint32_t count = threads_wanted(run->request, run->result, nodes);
    if (!cut_batches(run, &queue, nodes, count))
        return diag_no_memory(diag);
    count = min_u32(count, queue.batches.count);
    if (!open_workers(run, &queue, count))
        return diag_no_memory(diag);
    uint32_t failed =
        threads_run_on(run->request->cores, count, queue.batches.count, do_batch, &queue);
    bool done = failed == NO_THREAD || diag_copy_error(diag, &queue.workers[failed]->diag);
    for (uint32_t i = 0; i < count; i++)
        close_worker(queue.workers[i]);
    return done;
}
