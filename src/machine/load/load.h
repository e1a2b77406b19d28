/* machine/load/load.h: models that are not built in: read from a file, or changed for one run.
 *
 * Each function gives a checked model that lives in `arena`, or NULL and an error. Pass it to
 * machine_init_model, or put a changed one in place of a Machine's own.
 * docs/model-format.md has the format. */
#pragma once

#include "base/diag.h"
#include "machine/model/model.h"
#include "machine/tablegen/tablegen.h"

/* Reads TableGen if the path ends in ".td", else YAML. Where several targets have the CPU that
 * the model extends, `preferred` chooses; it may be NULL. */
const Model *model_load(Arena *arena, const char *path, const Isa *preferred, Diag *diag);

typedef struct {
    const Model *model;
    bool edits_cpu; /* it is TableGen that was loaded over the built-in CPU `model->cpu` */
} LoadedFile;

/* The same, with all that the options say of a TableGen file. */
LoadedFile model_load_with(Arena *arena, const char *path, const TablegenSetting *setting,
                           Diag *diag);
bool model_path_is_tablegen(const char *path);
/* For YAML in memory. */
const Model *model_parse(Arena *arena, const Source *source, const Isa *preferred, Diag *diag);

/* The machines of courses: the files at the top of models/, as text, and then a row of zeros. The
 * path of each is its name. cmake/Models.cmake makes the list. */
extern const Source course_machines[];
/* NULL if none has this name. */
const Source *course_machine_named(const char *name);

/* A copy of the model with settings like "IssueWidth=1" or "LDRXui.Latency=9" applied in order.
 * A bad setting is a FAULT_USAGE. The copy refers to `model`'s Isa, which must outlive it. */
const Model *model_change(Arena *arena, const Model *model, const char *const *settings,
                          size_t count, Diag *diag);

/* What a setting changes the costs of: an opcode, a write or read, or a class. The others are
 * NOT_FOUND. */
typedef struct {
    uint32_t opcode, rw, sched_class;
} Subject;

Subject model_setting_subject(const Model *model, const char *setting);
