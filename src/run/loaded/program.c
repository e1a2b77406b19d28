#include "run/loaded/program.h"

#include "base/source.h"
#include "language/languages.h"

const ProgramText *text_from_file(const char *path, Diag *diag) {
    ProgramText *text = SHARED_NEW(ProgramText);
    if (!text)
        return diag_no_memory(diag), NULL;
    text->source = source_read(&text->shared->arena, path, diag);
    return shared_finish(text->shared, text->source != NULL, diag) ? text : NULL;
}

const ProgramText *text_from_memory(const char *name, Str bytes, Diag *diag) {
    ProgramText *text = SHARED_NEW(ProgramText);
    if (!text)
        return diag_no_memory(diag), NULL;
    text->source = source_from_text(&text->shared->arena, name, bytes, diag);
    return shared_finish(text->shared, text->source != NULL, diag) ? text : NULL;
}

static bool parse(LoadedProgram *loaded, Diag *diag) {
    Arena *arena = &loaded->shared->arena;
    const LoadedModel *model = loaded->model;
    const Source *source = loaded->text->source;
    ReadOptions options = {.isa = model->isa,
                           .triple = str_of(model->triple),
                           .cpu = model_cpu_name(model),
                           .features = model_features_after(arena, model, (Str){0}),
                           .is_for_simulation = loaded->is_for_simulation};
    loaded->program = language_of(source, model->isa)->read(arena, source, &options, diag);
    return loaded->program != NULL;
}

/* llvm-mca runs a block of assembly whole: calls, branch and all. */
static bool cut_into_regions(LoadedProgram *loaded, Diag *diag) {
    Arena *arena = &loaded->shared->arena;
    const Program *program = loaded->program;
    bool whole = loaded->is_for_simulation && program->language->runs_whole_blocks;
    for (uint32_t f = 0; f < program->function_count; f++) {
        const Function *function = &program->functions[f];
        if (whole ? !regions_of_blocks(arena, program, function, &loaded->regions, diag)
                  : !regions_find(arena, program, function, &loaded->regions, diag))
            return false;
    }
    return true;
}

const LoadedProgram *program_read(const ProgramText *text, const LoadedModel *model,
                                  bool is_for_simulation, Diag *diag) {
    LoadedProgram *loaded = SHARED_NEW(LoadedProgram);
    if (!loaded)
        return diag_no_memory(diag), NULL;
    loaded->text = text;
    loaded->model = model;
    loaded->is_for_simulation = is_for_simulation;
    bool is_read = shared_keep(loaded->shared, text->shared) &&
                   shared_keep(loaded->shared, model->shared) && parse(loaded, diag) &&
                   cut_into_regions(loaded, diag);
    return shared_finish(loaded->shared, is_read, diag) ? loaded : NULL;
}

bool program_suits(const LoadedProgram *program, const LoadedModel *model, bool is_for_simulation) {
    const LoadedModel *first = program->model;
    bool is_same_cpu = str_equal(str_of(first->triple), str_of(model->triple)) &&
                       str_equal(model_cpu_name(first), model_cpu_name(model)) &&
                       same_words(&first->features, &model->features);
    return first->isa == model->isa && program->is_for_simulation == is_for_simulation &&
           (is_same_cpu || !program->program->language->is_read_for_cpu);
}
