#include "run/check/parts.h"

#include "base/source.h"
#include "language/languages.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Request request; /* for the input's own schedules */
    Grades *grades;
    Arena *kept;
    const LoadedProgram *input;
    const Result *results[2]; /* without renaming and with it; NULL until it is needed */
    VEC(Grade) list;
    Diag *diag;
} Checker;

/* The input */

/* Whether answers in assembly may be renamed or pipelined. */
static bool takes_new_code(const Request *request) {
    return request->options.renames &&
           language_of(request->text->source, request->choice.models.items[0]->isa)->replace;
}

static bool read_input(Checker *checker) {
    const Request *request = &checker->request;
    const LoadedModel *model = request->choice.models.items[0];
    if (!takes_new_code(request) && request->program &&
        program_suits(request->program, model, false)) {
        checker->input = request->program;
        return shared_keep(checker->grades->shared, checker->input->shared);
    }
    checker->request.program = checker->input =
        takes_new_code(request)
            ? program_read_for_renaming(request->text, model, checker->diag)
            : program_read(request->text, model, false, request->threads, checker->diag);
    if (!checker->input)
        return false;
    bool is_kept = shared_keep(checker->grades->shared, checker->input->shared);
    shared_release(checker->input->shared);
    return is_kept;
}

/* NULL and an error. */
static const Result *schedules_of_input(Checker *checker, bool renames) {
    if (checker->results[renames])
        return checker->results[renames];
    Request request = checker->request;
    request.options.renames = renames;
    request.wanted.input_as_it_is = !takes_new_code(&request);
    uint32_t warning_count = checker->diag->warnings.count;
    const Result *result = run_request(&request, checker->diag);
    if (checker->results[!renames]) /* that run gave the same */
        checker->diag->warnings.count = warning_count;
    if (!result)
        return NULL;
    bool is_kept = shared_keep(checker->grades->shared, result->shared);
    shared_release(result->shared);
    return checker->results[renames] = is_kept ? result : NULL;
}

/* One answer */

/* An answer under way. A step that fails leaves its offence in `fault`, or else an error in the
 * checker's Diag. */
typedef struct {
    Arena arena;
    Diag fault;
    const Source *source;
    Judgement judgement;
    const Region *regions; /* of the judgement's input */
    Grade grade;
} Attempt;

static bool read_order_file(Checker *checker, Attempt *attempt) {
    OrderFile file;
    if (!order_file_open(&file, attempt->source, &attempt->fault))
        return false;
    if (file.renamed && !checker->input->program->may_be_renamed)
        return diag_error(&attempt->fault, attempt->source, file.renamed,
                          "this input cannot be renamed, so the page was made of another");
    if (file.renamed) {
        const Result *renamed = schedules_of_input(checker, true);
        if (!renamed)
            return false;
        attempt->judgement.input = renamed->setups->program;
        attempt->regions = renamed->setups->regions;
        attempt->grade.is_renamed = true;
    }
    return order_file_read(&attempt->arena, &file, attempt->regions, checker->input->regions.count,
                           &attempt->judgement, &attempt->fault);
}

static bool read_answer(Checker *checker, const AnswerSource *answer, Attempt *attempt) {
    Arena *arena = &attempt->arena;
    if (!answer->text.text && strcmp(answer->path, "-") != 0 && access(answer->path, R_OK) != 0)
        attempt->grade.kind = GRADE_UNREAD;
    attempt->source = answer->text.text
                          ? source_from_text(arena, answer->path, answer->text, &attempt->fault)
                          : source_read(arena, answer->path, &attempt->fault);
    if (!attempt->source)
        return false;
    if (is_order_file(attempt->source) && !takes_new_code(&checker->request))
        return read_order_file(checker, attempt);
    attempt->judgement.answer.program =
        answer_read(arena, attempt->source, checker->input, &attempt->fault);
    return attempt->judgement.answer.program != NULL;
}

static bool verify(Attempt *attempt) {
    const Offence *offence = &attempt->judgement.offence;
    if (!answer_verify(&attempt->arena, &attempt->judgement))
        return diag_no_memory(&attempt->fault);
    return !offence->message ||
           diag_error(&attempt->fault, attempt->source, offence->at, "%s", offence->message);
}

static bool grade_new_code(Checker *checker, Attempt *attempt) {
    Offence offence = {0};
    return judge_new_code(checker->kept, checker->input, checker->grades->result,
                          attempt->judgement.answer.program, &attempt->grade, &offence,
                          checker->diag) &&
           (!offence.message ||
            diag_error(&attempt->fault, attempt->source, offence.at, "%s", offence.message));
}

/* An answer that renames is set beside schedules that do. */
static bool score(Checker *checker, Attempt *attempt) {
    const Judgement *judgement = &attempt->judgement;
    Grade *grade = &attempt->grade;
    grade->kind = GRADE_RIGHT;
    for (uint32_t f = 0; f < judgement->input->function_count; f++)
        grade->is_renamed |= judgement->proofs[f].is_renamed && !judgement->answer.functions;
    grade->is_beside_renamed = checker->request.options.renames ||
                               (grade->is_renamed && checker->input->program->may_be_renamed);
    const Result *result = schedules_of_input(checker, grade->is_beside_renamed);
    return result && score_answer(checker->kept, judgement, attempt->regions, result,
                                  checker->grades->list_strategy, grade, checker->diag);
}

static bool keep_offence(Checker *checker, Attempt *attempt) {
    const Diagnostic *error = &attempt->fault.error;
    if (attempt->fault.fault == FAULT_NONE)
        return false;
    if (attempt->fault.fault != FAULT_INPUT)
        return diag_copy_error(checker->diag, &attempt->fault);
    attempt->grade.is_renamed = false;
    attempt->grade.offence = (Diagnostic){
        arena_copy_text(checker->kept, error->message), attempt->grade.name, error->line,
        error->column, .line_text = arena_copy_text(checker->kept, error->line_text)};
    return true;
}

static bool grade_answer(Checker *checker, const AnswerSource *answer) {
    const Result *result = checker->grades->result;
    Attempt attempt = {
        .judgement = {checker->input->program, result->setups->machines,
                      .options = result->options.dag},
        .regions = checker->input->regions.items,
        .grade = {arena_copy_text(checker->kept, answer->path), .kind = GRADE_WRONG}};
    bool is_graded =
        (read_answer(checker, answer, &attempt) &&
         (takes_new_code(&checker->request) ? grade_new_code(checker, &attempt)
                                            : verify(&attempt) && score(checker, &attempt))) ||
        keep_offence(checker, &attempt);
    diag_clear(&attempt.fault);
    arena_free(&attempt.arena);
    return is_graded && VEC_PUSH(checker->kept, &checker->list, attempt.grade);
}

/* All answers */

/* 0 if there is no such file. */
static mode_t mode_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode : 0;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* Its files by name, but for hidden ones. */
static bool grade_folder(Checker *checker, const char *folder) {
    Source place = {.path = folder};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_name);
    if (count < 0)
        return diag_error(checker->diag, &place, NULL, "cannot read: %s", strerror(errno));
    uint32_t before = checker->list.count;
    bool is_graded = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name,
                   *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
        const char *path = arena_printf(checker->kept, "%s%s%s", folder, slash, name);
        is_graded = is_graded && path &&
                    (*name == '.' || !S_ISREG(mode_of(path)) ||
                     grade_answer(checker, &(AnswerSource){.path = path}));
        free(entries[i]);
    }
    free((void *)entries);
    checker->grades->has_folder = true;
    return is_graded && (checker->list.count > before ||
                         diag_error(checker->diag, &place, NULL, "this folder has no answers"));
}

static bool grade_all(Checker *checker, const AnswerList *answers) {
    Grades *grades = checker->grades;
    if (!read_input(checker))
        return false;
    grades->result = schedules_of_input(checker, checker->request.options.renames);
    if (!grades->result)
        return false;
    const Strategy *named = grades->result->setups->strategy;
    grades->list_strategy = named == &optimal_strategy ? &converge_strategy : named;
    for (uint32_t i = 0; i < answers->count; i++) {
        const AnswerSource *answer = &answers->items[i];
        bool is_folder = !answer->text.text && S_ISDIR(mode_of(answer->path));
        if (!(is_folder ? grade_folder(checker, answer->path) : grade_answer(checker, answer)))
            return false;
    }
    grades->grades = checker->list.items;
    grades->count = checker->list.count;
    return true;
}

const Grades *check_answers(const Request *request, const AnswerList *answers, Diag *diag) {
    Grades *grades = SHARED_NEW(Grades);
    if (!grades)
        return diag_no_memory(diag), NULL;
    Checker checker = {*request, grades, &grades->shared->arena, .diag = diag};
    const WordList *names = &request->options.strategies;
    checker.request.wanted =
        (Wanted){.outcomes = true,
                 .converge = names->count && strcmp(names->items[0], optimal_strategy.name) == 0,
                 .optimal = true,
                 .strategy_order = true};
    if (takes_new_code(request))
        checker.request.wanted = (Wanted){.outcomes = true};
    return shared_finish(grades->shared, grade_all(&checker, answers), diag) ? grades : NULL;
}
