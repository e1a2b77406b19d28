/* api/session.h: what is inside a Bbsched. */
#pragma once

#include <bbsched/bbsched.h>

#include "run/run.h"

struct Bbsched {
    Arena arena; /* of options, models and strategies */
    Diag diag;
    Options options;
    VEC(ModelSource) models;
    VEC(Strategy) strategies;
    void (*on_event)(void *context, const BbschedEvent *event);
    void (*on_progress)(void *context, size_t done, size_t total);
    void *event_context, *progress_context;

    Arena program_arena;
    const Source *source;
    VEC(char) built; /* the text that bbsched_add_instruction has made since the last run */

    Options run_options; /* as they were when the run began */
    Run run;
    bool has_run;
};

/* Every call that returns a status begins with the first, and ends with the second. */
static inline Diag *session_begin(Bbsched *session) {
    diag_clear(&session->diag);
    return &session->diag;
}

BbschedStatus session_status(Bbsched *session);

/* Drops the program, and the run that points into it. */
void session_forget_program(Bbsched *session);

Options default_options(void);

/* With what one option implies for another filled in. */
Options settled_options(Options options);

/* A Request's `watch`, with the session as its context. */
void session_watch(void *context, uint32_t region, const Setup *setup, const Event *event);
