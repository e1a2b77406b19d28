/* run/sweep.c: sharing a run's regions between threads.
 *
 * The regions are cut into batches, and each thread takes the next batch of the next setup until
 * none is left. A step writes only to its own outcome and its own region's lines, so the result
 * does not depend on who did what. A batch stays within a function, whose scope it then opens once;
 * a long function makes several, so that it does not keep one core busy and the others idle. */
#include "run/stages.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    BATCH_NODES = 128
};

typedef struct {
    uint32_t first, end;
} Batch;

typedef struct {
    const Run *run;
    RegionStep *step;
    VEC(Batch) batches;
    size_t total; /* of batches for all setups */
    atomic_size_t next;
} Sweep;

typedef struct {
    Sweep *sweep;
    Worker worker;
    pthread_t thread;
    bool is_caller;
} WorkerThread;

static bool cut_batches(Arena *arena, Sweep *sweep) {
    const Region *regions = sweep->run->setups[0].regions;
    for (uint32_t first = 0, end = 0; first < sweep->run->region_count; first = end) {
        for (uint32_t nodes = 0; end < sweep->run->region_count && nodes < BATCH_NODES &&
                                 regions[end].function == regions[first].function;)
            nodes += regions[end++].node_count;
        if (!VEC_PUSH(arena, &sweep->batches, (Batch){first, end}))
            return false;
    }
    sweep->total = (size_t)sweep->batches.count * sweep->run->setup_count;
    return true;
}

static void *work(void *argument) {
    WorkerThread *thread = argument;
    Sweep *sweep = thread->sweep;
    const Request *request = &sweep->run->request;
    for (size_t taken; (taken = atomic_fetch_add(&sweep->next, 1)) < sweep->total;) {
        if (thread->is_caller && request->progress)
            request->progress(request->progress_context, taken, sweep->total);
        Batch batch = sweep->batches.items[taken % sweep->batches.count];
        uint32_t setup = (uint32_t)(taken / sweep->batches.count);
        for (uint32_t region = batch.first; region < batch.end; region++)
            if (!sweep->step(&thread->worker, region, setup)) {
                diag_no_memory(&thread->worker.diag); /* unless the step gave its own reason */
                atomic_store(&sweep->next, sweep->total);
                return NULL;
            }
    }
    return NULL;
}

/* One list schedule of a file takes milliseconds, which threads would only add to. */
static uint32_t threads_wanted(const Run *run) {
    if (run->request.watch)
        return 1;
    if (run->options->threads)
        return run->options->threads;
    bool is_long = run->setup_count > 1 || run->setups[0].strategy == &optimal_strategy;
    long cores = is_long ? sysconf(_SC_NPROCESSORS_ONLN) : 1;
    return cores > 1 ? (uint32_t)cores : 1;
}

bool sweep(Run *run, RegionStep *step, Diag *diag) {
    Sweep sweep = {.run = run, .step = step};
    if (!cut_batches(&run->arena, &sweep))
        return diag_no_memory(diag);
    if (sweep.total == 0)
        return true;
    uint32_t count = run->kept ? run->thread_count : threads_wanted(run);
    count = sweep.total < count ? (uint32_t)sweep.total : count;
    if (!run->kept)
        run->kept = ARENA_NEW(&run->arena, Arena, count);
    WorkerThread *threads = ARENA_NEW(&run->arena, WorkerThread, count);
    if (run->arena.failed)
        return diag_no_memory(diag);
    run->thread_count = count;

    for (uint32_t i = 0; i < count; i++)
        threads[i] =
            (WorkerThread){&sweep, {.run = run, .kept = &run->kept[i]}, .is_caller = i == 0};
    uint32_t started = 1; /* if the system has no more threads to give, fewer do the work */
    while (started < count &&
           pthread_create(&threads[started].thread, NULL, work, &threads[started]) == 0)
        started++;
    work(&threads[0]);

    bool done = true;
    for (uint32_t i = 0; i < started; i++) {
        Worker *worker = &threads[i].worker;
        if (i > 0)
            pthread_join(threads[i].thread, NULL);
        if (worker->diag.fault != FAULT_NONE)
            done = diag_copy_error(diag, &worker->diag);
        diag_clear(&worker->diag);
        scratch_close(&worker->scratch);
        arena_free(&worker->trial_arena);
    }
    return done;
}
