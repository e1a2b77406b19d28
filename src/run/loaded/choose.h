/* run/loaded/choose.h: from the options to the models that they name, each loaded only once.
 *
 * The target is that of -mtriple, or else the file's, or else that of a CPU or a model which only
 * one target has, or else the first of the list. */
#pragma once

#include "run/loaded/model.h"

typedef VEC(const LoadedModel *) ModelList;

/* The models that have been loaded so far. All zeros is an empty cache. */
typedef struct {
    Arena arena;
    ModelList models;
} ModelCache;

typedef struct {
    const Isa *isa;   /* of the built-in CPUs */
    ModelList models; /* at least one; they last until the cache is next used, unless held */
} ModelChoice;

/* `source` is the program's text, or NULL. The choice's list is in `arena`. */
bool models_choose(Arena *arena, ModelCache *cache, const ModelOptions *options,
                   const Source *source, ModelChoice *choice, Diag *diag);

/* `stock` with the options' settings. It lasts as long as the cache has it. NULL on an error. */
const LoadedModel *model_cache_changed(ModelCache *cache, const ModelOptions *options,
                                       const LoadedModel *stock, Diag *diag);

void model_cache_free(ModelCache *cache);

/* Fails if the model was loaded with no -mtriple, and the file names another target. */
bool model_check_target(const LoadedModel *model, const Source *source, Diag *diag);
