/* api/session.c: the library's door: it turns calls into a Request, and a Diag into a status. */
#include "api/session.h"

#include "base/source.h"
#include "report/report.h"
#include "report/words/message.h"

#include <stdlib.h>

Bbsched *bbsched_new(void) {
    Bbsched *session = calloc(1, sizeof *session);
    if (!session || pthread_mutex_init(&session->callbacks_lock, NULL) != 0) {
        free(session);
        return NULL;
    }
    session->options = default_options();
    return session;
}

void bbsched_free(Bbsched *session) {
    if (!session)
        return;
    if (session->is_busy) {
        session->has_refused_free = true;
        return;
    }
    pthread_mutex_destroy(&session->callbacks_lock);
    run_free(&session->run);
    diag_clear(&session->diag);
    arena_free(&session->program_arena);
    arena_free(&session->arena);
    free(session);
}

Diag *session_begin(Bbsched *session) {
    if (!session)
        return NULL;
    if (session->is_busy) {
        session->has_refused_call = true;
        return NULL;
    }
    diag_clear(&session->diag);
    return &session->diag;
}

BbschedStatus session_status(Bbsched *session) {
    static const BbschedStatus statuses[] = {
        [FAULT_NONE] = BBSCHED_OK,           [FAULT_INPUT] = BBSCHED_BAD_INPUT,
        [FAULT_USAGE] = BBSCHED_BAD_USAGE,   [FAULT_MEMORY] = BBSCHED_NO_MEMORY,
        [FAULT_INTERNAL] = BBSCHED_INTERNAL,
    };
    if (!session || session->is_busy)
        return BBSCHED_BAD_USAGE;
    if (session->arena.failed || session->program_arena.failed || session->run.arena.failed) {
        diag_clear(&session->diag); /* any other complaint may be only a symptom */
        diag_no_memory(&session->diag);
    }
    return statuses[session->diag.fault];
}

/* These two stand around whatever may call the client back. */
static void begin_work(Bbsched *session) {
    session->is_busy = true;
    session->has_refused_call = session->has_refused_free = false;
}

static bool end_work(Bbsched *session) {
    session->is_busy = false;
    return !session->has_refused_free ||
           diag_fail(&session->diag, FAULT_USAGE,
                     "a callback cannot free its session; call bbsched_free again, now that the "
                     "callback has returned");
}

/* The messages of the last call. A busy session's own are not ready, so a callback sees only why
 * it was refused. */
static const Diag *messages_of(const Bbsched *session) {
    static const Diag none = {0};
    static const Diag refusal = {
        .fault = FAULT_USAGE,
        .error.message = "a callback cannot make this call: its session is busy with a run or a "
                         "report"};
    if (session && session->is_busy)
        return session->has_refused_call ? &refusal : &none;
    return session ? &session->diag : &none;
}

static const Diagnostic *diagnostic_at(const Diag *diag, size_t index) {
    if (index < diag->warnings.count)
        return &diag->warnings.items[index];
    return index == diag->warnings.count && diag->fault != FAULT_NONE ? &diag->error : NULL;
}

bool bbsched_message(const Bbsched *session, size_t index, BbschedMessage *message) {
    const Diag *diag = messages_of(session);
    const Diagnostic *found = message ? diagnostic_at(diag, index) : NULL;
    if (found)
        *message = (BbschedMessage){.is_error = found == &diag->error,
                                    .text = found->message,
                                    .path = found->path,
                                    .line = found->line,
                                    .column = found->column,
                                    .line_text = found->line_text};
    return found != NULL;
}

void bbsched_print_messages(const Bbsched *session, FILE *out) {
    const Diag *diag = messages_of(session);
    const Diagnostic *found = NULL;
    for (size_t i = 0; out && (found = diagnostic_at(diag, i)); i++)
        message_print(out, found == &diag->error ? "error" : "warning", found);
}

BbschedStatus bbsched_add_model(Bbsched *session, const char *name, const char *text, size_t size) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, name) || !CHECK_GIVEN(diag, text))
        return session_status(session);
    const Source *source = source_from_text(&session->arena, name, (Str){text, size}, diag);
    if (source)
        (void)VEC_PUSH(&session->arena, &session->models, (ModelSource){source->path, source});
    return session_status(session);
}

static void forget_run(Bbsched *session) {
    run_free(&session->run);
    session->has_run = false;
}

void session_forget_program(Bbsched *session) {
    forget_run(session);
    arena_reset(&session->program_arena);
    session->source = NULL;
    memset(&session->built, 0, sizeof session->built);
}

BbschedStatus bbsched_read_file(Bbsched *session, const char *path) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, path))
        return session_status(session);
    session_forget_program(session);
    session->source = source_read(&session->program_arena, path, diag);
    return session_status(session);
}

BbschedStatus bbsched_read_text(Bbsched *session, const char *name, const char *text, size_t size) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, name) || !CHECK_GIVEN(diag, text))
        return session_status(session);
    session_forget_program(session);
    session->source = source_from_text(&session->program_arena, name, (Str){text, size}, diag);
    return session_status(session);
}

BbschedStatus bbsched_run(Bbsched *session, unsigned purposes) {
    Diag *diag = session_begin(session);
    if (!diag)
        return session_status(session);
    forget_run(session);
    if (session->built.count) {
        Str text = {session->built.items, session->built.count};
        session->source = source_from_text(&session->program_arena, "built.mir", text, diag);
        session->built.count = 0;
    }
    if (!(purposes & (BBSCHED_FOR_REPORT | BBSCHED_FOR_OUTPUT)))
        diag_fail(diag, FAULT_USAGE, "a run needs BBSCHED_FOR_REPORT or BBSCHED_FOR_OUTPUT");
    if (session_status(session) != BBSCHED_OK)
        return session_status(session);

    session->run_options = settled_options(session->options);
    Request request = {.options = &session->run_options,
                       .source = session->source,
                       .models = session->models.items,
                       .model_count = session->models.count,
                       .strategies = session->strategies.items,
                       .strategy_count = session->strategies.count,
                       .for_report = purposes & BBSCHED_FOR_REPORT,
                       .for_output = purposes & BBSCHED_FOR_OUTPUT};
    session_observe(session, &request);
    begin_work(session);
    bool is_done = run_execute(&session->run, &request, diag);
    session->has_run = end_work(session) && is_done;
    return session_status(session);
}

size_t bbsched_result_count(const Bbsched *session) {
    if (!session || !session->has_run || !session->run.outcomes)
        return 0;
    return (size_t)session->run.shown_count * session->run.asked_count;
}

static BbschedResult result_at(Run *run, size_t index) {
    uint32_t asked = run->asked_count, number = run->shown[index / asked];
    const Setup *setup = run->setups;
    for (size_t skipped = 0; setup->is_reference || skipped++ < index % asked;)
        setup++;
    const Region *region = &setup->regions[number];
    const Outcome *outcome = run_outcome(run, number, (uint32_t)(setup - run->setups));
    Str name =
        setup->program->language->names_blocks ? region->block->name : region->function->name;
    return (BbschedResult){.region = number,
                           .function = arena_copy(&run->arena, name.text, name.size),
                           .block = region->block->number,
                           .cpu = outcome->machine->name,
                           .strategy = setup->strategy->name,
                           .is_supported = !outcome->unsupported,
                           .node_count = region->node_count,
                           .order = outcome->order,
                           .issue = outcome->issue,
                           .cycles = outcome->cycles,
                           .input_cycles = outcome->input_cycles,
                           .lower_bound = outcome->bound.cycles,
                           .simulated_cycles = outcome->simulated.cycles,
                           .assumption = outcome->assumption,
                           .total_instructions = run->coverage.total,
                           .held_instructions = run->coverage.held};
}

BbschedStatus bbsched_result(Bbsched *session, size_t index, BbschedResult *result) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, result))
        return session_status(session);
    if (index < bbsched_result_count(session))
        *result = result_at(&session->run, index);
    else
        diag_fail(diag, FAULT_USAGE, "there is no result %zu", index);
    return session_status(session);
}

BbschedStatus bbsched_report(Bbsched *session, FILE *out) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, out))
        return session_status(session);
    if (session->has_run && session->run.request.for_report) {
        begin_work(session); /* an explanation asks the client's strategy again */
        report_run(&session->run, out, diag);
        end_work(session);
    } else {
        diag_fail(diag, FAULT_USAGE, "a report needs a run with BBSCHED_FOR_REPORT");
    }
    return session_status(session);
}

BbschedStatus bbsched_write(Bbsched *session, FILE *out) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, out))
        return session_status(session);
    if (!session->has_run || !session->run.request.for_output)
        diag_fail(diag, FAULT_USAGE, "writing needs a run with BBSCHED_FOR_OUTPUT");
    else if (!run_write(&session->run, out))
        diag_no_memory(diag);
    return session_status(session);
}

const Language *session_language(const Bbsched *session) {
    return session->has_run && session->source ? session->run.setups[0].program->language : NULL;
}

BbschedLanguage bbsched_language(const Bbsched *session) {
    const Language *language = session ? session_language(session) : NULL;
    return language ? language->id : BBSCHED_NO_LANGUAGE;
}
