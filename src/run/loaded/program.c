#include "run/loaded/program.h"

#include "base/source.h"
#include "language/languages.h"
#include "schedule/rename/rename.h"

const ProgramText *text_from_memory(const char *name, Str bytes, Diag *diag) {
    ProgramText *text = SHARED_NEW(ProgramText);
    if (!text)
        return diag_no_memory(diag), NULL;
    text->source = source_from_text(&text->shared->arena, name, bytes, diag);
    return shared_finish(text->shared, text->source != NULL, diag) ? text : NULL;
}

const ProgramText *text_from_rewrite(const Rewrite *rewrite, Diag *diag) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    if (!out)
        return diag_no_memory(diag), NULL;
    Arena scratch = {0};
    bool is_written = rewrite->program->language->write(&scratch, rewrite, out) && !ferror(out);
    is_written &= fclose(out) == 0;
    arena_free(&scratch);
    const ProgramText *text =
        is_written ? text_from_memory(rewrite->program->source->path, (Str){bytes, size}, diag)
                   : (diag_no_memory(diag), NULL);
    free(bytes);
    return text;
}

static bool parse(LoadedProgram *loaded, uint32_t threads, Diag *diag) {
    Arena *arena = &loaded->shared->arena;
    const LoadedModel *model = loaded->model;
    const Source *source = loaded->text->source;
    ReadOptions options = {.isa = model->isa,
                           .triple = str_of(model->triple),
                           .cpu = model_cpu_name(model),
                           .features = model_features_after(arena, model, (Str){0}),
                           .is_for_simulation = loaded->is_for_simulation,
                           .is_for_renaming = loaded->is_for_renaming,
                           .threads = threads,
                           .flags = loaded->text->flags};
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

typedef enum {
    FOR_SCHEDULING,
    FOR_SIMULATION,
    FOR_RENAMING
} Purpose;

static LoadedProgram *load(const ProgramText *text, const LoadedModel *model, Purpose purpose,
                           uint32_t threads, Diag *diag) {
    LoadedProgram *loaded = SHARED_NEW(LoadedProgram);
    if (!loaded)
        return diag_no_memory(diag), NULL;
    loaded->text = text;
    loaded->model = model;
    loaded->is_for_simulation = purpose == FOR_SIMULATION;
    loaded->is_for_renaming = purpose == FOR_RENAMING;
    bool is_read = shared_keep(loaded->shared, text->shared) &&
                   shared_keep(loaded->shared, model->shared) && parse(loaded, threads, diag) &&
                   cut_into_regions(loaded, diag);
    return shared_finish(loaded->shared, is_read, diag) ? loaded : NULL;
}

const LoadedProgram *program_read(const ProgramText *text, const LoadedModel *model,
                                  bool is_for_simulation, uint32_t threads, Diag *diag) {
    return load(text, model, is_for_simulation ? FOR_SIMULATION : FOR_SCHEDULING, threads, diag);
}

static const ProgramText *renamed_text(const LoadedProgram *program, Diag *diag) {
    Arena scratch = {0};
    const Rewrite *rewrite = rename_registers(&scratch, program->program, &program->regions);
    const ProgramText *text = rewrite ? text_from_rewrite(rewrite, diag) : NULL;
    arena_free(&scratch);
    return text ? text : (diag_no_memory(diag), NULL);
}

const LoadedProgram *program_rename(const LoadedProgram *program, Diag *diag) {
    if (!program->program->may_be_renamed)
        return diag_fail(diag, FAULT_USAGE,
                         "renaming and pipelining take assembly, and renaming also ILOC or the "
                         "tiny form; this is %s",
                         program->program->language->is_final
                             ? program->program->language->name
                             : "MIR. For C, compile with -S first"),
               NULL;
    const ProgramText *text = renamed_text(program, diag);
    if (!text)
        return NULL;
    uint32_t warning_count = diag->warnings.count;
    LoadedProgram *renamed =
        load(text, program->model, program->is_for_simulation ? FOR_SIMULATION : FOR_SCHEDULING, 1,
             diag);
    diag->warnings.count = warning_count; /* the first reading gave the same */
    shared_release(text->shared);
    if (!renamed)
        return NULL;
    renamed->unrenamed = program;
    return shared_finish(renamed->shared, shared_keep(renamed->shared, program->shared), diag)
               ? renamed
               : NULL;
}

const LoadedProgram *program_read_for_renaming(const ProgramText *text, const LoadedModel *model,
                                               Diag *diag) {
    return load(text, model, FOR_RENAMING, 1, diag);
}

static const ProgramText *replaced_text(const LoadedProgram *loaded,
                                        const CodeReplacement *replacements, uint32_t count,
                                        Diag *diag) {
    const Program *program = loaded->program;
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    if (!out)
        return diag_no_memory(diag), NULL;
    Arena scratch = {0};
    bool is_written =
        program->language->replace(&scratch, program, replacements, count, out) && !ferror(out);
    is_written &= fclose(out) == 0;
    arena_free(&scratch);
    ProgramText *text = is_written ? SHARED_NEW(ProgramText) : NULL;
    if (text) {
        text->source =
            source_from_text(&text->shared->arena, program->source->path, (Str){bytes, size}, diag);
        text->flags = loaded->text->flags;
    }
    free(bytes);
    if (!text)
        return diag_no_memory(diag), NULL;
    bool is_made = text->source && shared_keep(text->shared, loaded->text->shared);
    return shared_finish(text->shared, is_made, diag) ? text : NULL;
}

LoadedProgram *program_replace(const LoadedProgram *program, const CodeReplacement *replacements,
                               uint32_t count, Diag *diag) {
    const ProgramText *text = replaced_text(program, replacements, count, diag);
    if (!text)
        return NULL;
    LoadedProgram *replaced = load(text, program->model, FOR_RENAMING, 1, diag);
    shared_release(text->shared);
    return replaced;
}

void program_pin(LoadedProgram *loaded, uint32_t first, uint32_t end, Pin why) {
    Instr *instrs = (Instr *)loaded->program->functions->instrs; /* in the program's own arena */
    for (uint32_t i = first; i < end; i++) {
        instrs[i].flags |= IS_BOUNDARY;
        if (!instrs[i].pin && !(instrs[i].flags & IS_DEBUG))
            instrs[i].pin = (uint8_t)why;
    }
}

bool program_cut_again(LoadedProgram *loaded, Diag *diag) {
    loaded->regions.count = 0;
    return cut_into_regions(loaded, diag);
}

bool program_suits(const LoadedProgram *program, const LoadedModel *model, bool is_for_simulation) {
    const LoadedModel *first = program->model;
    bool is_same_cpu = str_equal(str_of(first->triple), str_of(model->triple)) &&
                       str_equal(model_cpu_name(first), model_cpu_name(model)) &&
                       same_words(&first->features, &model->features);
    return first->isa == model->isa && program->is_for_simulation == is_for_simulation &&
           (is_same_cpu || !program->program->language->is_read_for_cpu);
}
