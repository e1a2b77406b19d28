/* api/session.h: what is inside a Bbsched. */
#pragma once

#include <bbsched/bbsched.h>

#include "api/options.h"
#include "run/result/view.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    void (*on_event)(void *context, const BbschedEvent *event);
    void (*on_progress)(void *context, size_t done, size_t total);
    void *event_context, *progress_context;
} Callbacks;

struct Bbsched {
    /* Holds the options and the strategies. Models and results point into it, and may outlast the
     * session; so it is only ever added to. */
    Shared *storage;
    Diag diag;
    Options options;
    VEC(Strategy) strategies;
    Callbacks callbacks;
    pthread_mutex_t callbacks_lock; /* a strategy may change them from any of a run's threads */

    ModelCache models;
    const ProgramText *text; /* or NULL */
    VEC(char) built;         /* the text that bbsched_add_instruction has made since the last run */
    Arena built_arena;
    BbschedResults *results; /* of the last bbsched_run; or NULL */
    Viewer viewer;           /* for bbsched_results_details; it holds its result, if it has one */

    /* While the session is busy with a run or a report, any call comes from a callback, perhaps on
     * several threads at once. Such a call is refused, and writes nothing but these two flags. */
    bool is_busy;
    atomic_bool has_refused_call, has_refused_free;
};

/* Every call that returns a status begins with the first, and ends with the second. The first
 * returns NULL if the session is NULL or busy, and the call must then do nothing. */
Diag *session_begin(Bbsched *session);
BbschedStatus session_status(Bbsched *session);

/* False, with a usage error that names the argument, if it is NULL. */
#define CHECK_GIVEN(diag, argument)                                                                \
    ((argument) != NULL ||                                                                         \
     (diag_fail((diag), FAULT_USAGE, "%s: '%s' is NULL", __func__, #argument), false))

static inline Arena *session_arena(Bbsched *session) {
    return &session->storage->arena;
}

/* These two stand around whatever may call the client back. The second fails if a callback tried to
 * free the session. */
void session_begin_work(Bbsched *session);
bool session_end_work(Bbsched *session);

void session_close_viewer(Bbsched *session);

/* Dropping the program drops the results too. */
void session_forget_results(Bbsched *session);
void session_forget_program(Bbsched *session);

/* That of the last run's program; NULL if there is none. */
const Language *session_language(const Bbsched *session);

/* Sets the request's `watch` and `progress` to call the client's callbacks. */
void session_observe(Bbsched *session, Request *request);
