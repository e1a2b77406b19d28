/* machine/embed/embed.c: the build's tool that compiles a target's models in.
 *
 *     embed OUTPUT.c models/aarch64/target.yaml models/aarch64/CortexA55Model.yaml ...
 *
 * It reads them with the loader that reads users' models, and writes each table as a string of its
 * bytes, in a union with its rows: a compiler takes such a string many times faster than the same
 * numbers in braces. Rows hold no pointers, so nothing has to be done to them at start-up.
 *
 * A target that differs from another only in its CPUs is its relative. Its files come after the
 * other's, and the two share their tables. */
#include "base/source.h"
#include "machine/embed/padding.h"
#include "machine/yaml/draft.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    FILE *out;
    const char *prefix; /* of the names of the tables that are being written */
} Writer;

static void write_table(const Writer *writer, const char *type, const char *name, const void *rows,
                        size_t count, size_t row_size) {
    FILE *out = writer->out;
    size_t room = count ? count : 1;
    fprintf(out, "static const union { char bytes[%zu]; %s rows[%zu]; } %s_%s = {\"",
            room * row_size + 1, type, room, writer->prefix, name);
    const unsigned char *bytes = rows;
    for (size_t i = 0; i < count * row_size; i++) {
        if (i % 64 == 0)
            fputs("\"\n\"", out);
        /* With every digit escaped, none can run on from the escape before it. */
        if (bytes[i] >= 'A' && bytes[i] <= 'z' && bytes[i] != '\\')
            putc(bytes[i], out);
        else if (bytes[i] == 0)
            fputs("\\0", out);
        else
            fprintf(out, "\\%o", bytes[i]);
    }
    fprintf(out, "\"};\n_Static_assert(sizeof(%s) == %zu, \"built for another ABI\");\n\n", type,
            row_size);
}

/* These take the rows and figures from `self`. */
#define WRITE_TABLE(type, array, count)                                                            \
    clear_padding(#type, (void *)self->array, self->count);                                        \
    write_table(writer, #type, #array, self->array, self->count, sizeof(type));
#define WRITE_FIGURE(field) fprintf(writer->out, "    .%s = %u,\n", #field, (unsigned)self->field);
#define WRITE_REFERENCE(type, array, count)                                                        \
    fprintf(writer->out, "    .%s = %s_%s.rows,\n", #array, writer->prefix, #array);               \
    WRITE_FIGURE(count)

#define ALL_MODEL_TABLES(TABLE)                                                                    \
    TABLE(char, names, names_size)                                                                 \
    TABLE(uint32_t, rules, rules_size)                                                             \
    MODEL_TABLES(TABLE)

#define ISA_TABLES(TABLE)                                                                          \
    TABLE(char, names, names_size)                                                                 \
    TABLE(uint16_t, ids, id_count)                                                                 \
    TABLE(Opcode, opcodes, opcode_count)                                                           \
    TABLE(Register, registers, register_count)                                                     \
    TABLE(Weight, units, unit_count)                                                               \
    TABLE(RegisterClass, classes, class_count)                                                     \
    TABLE(PressureSet, pressure_sets, pressure_set_count)                                          \
    TABLE(ReservedRule, reserved, reserved_count)                                                  \
    TABLE(RegisterMask, masks, mask_count)                                                         \
    TABLE(Feature, features, feature_count)                                                        \
    TABLE(Extension, extensions, extension_count)

#define TARGET_LIST_TABLES(TABLE)                                                                  \
    TABLE(char, names, names_size)                                                                 \
    TABLE(NameRef, name_refs, name_count)                                                          \
    TABLE(uint16_t, lists, lists_size)                                                             \
    TABLE(uint16_t, opcode_lists, opcode_count)                                                    \
    TABLE(uint64_t, inferred, inferred_size)

static void write_target_lists(const Writer *writer, const TargetLists *self) {
    TARGET_LIST_TABLES(WRITE_TABLE)
    fprintf(writer->out, "static const TargetLists %s = {\n", writer->prefix);
    TARGET_LIST_TABLES(WRITE_REFERENCE)
    WRITE_FIGURE(write_count)
    fputs("};\n\n", writer->out);
}

static void write_model_tables(const Writer *writer, const Model *self) {
    ALL_MODEL_TABLES(WRITE_TABLE)
}

/* Each target that has the model gets a record of its own, over the same tables. */
static void write_model(const Writer *writer, const Model *self, const Isa *isa) {
    fprintf(writer->out, "static const Model %s_%s = {\n    .name = \"%s\",\n", isa->name,
            writer->prefix, self->name);
    fprintf(writer->out, "    .isa = &%s_isa,\n    .target_lists = &shared,\n", isa->name);
    ALL_MODEL_TABLES(WRITE_REFERENCE)
    WRITE_FIGURE(issue_width)
    WRITE_FIGURE(micro_op_buffer)
    WRITE_FIGURE(resource_lcm)
    WRITE_FIGURE(load_latency)
    WRITE_FIGURE(high_latency)
    WRITE_FIGURE(has_classes)
    WRITE_FIGURE(intervals)
    WRITE_FIGURE(writes_in_order)
    WRITE_FIGURE(loads_wait)
    WRITE_FIGURE(retire_width)
    WRITE_FIGURE(reorder_buffer)
    WRITE_FIGURE(load_queue)
    WRITE_FIGURE(store_queue)
    WRITE_FIGURE(binds_families)
    fputs("};\n\n", writer->out);
}

static void write_index(const Writer *writer, const Isa *isa, int kind) {
    char name[] = {(char)('0' + kind), '\0'};
    write_table(writer, "uint16_t", name, isa->indices[kind].slots, isa->indices[kind].slot_count,
                sizeof(uint16_t));
}

static void write_instruction_set(const Writer *writer, const Isa *self) {
    ISA_TABLES(WRITE_TABLE)
    for (int kind = 0; kind < NAME_KIND_COUNT; kind++)
        if (kind != NAME_OF_CPU)
            write_index(writer, self, kind);
}

/* Lists the models that the target's CPUs have, and makes the CPUs count only those. */
static void write_models_of(Reader *reader, FILE *out, Isa *isa, const Model *const *models) {
    const char *list = "";
    isa->model_count = 0;
    for (uint32_t i = 0; models[i] && list; i++) {
        bool is_used = false;
        for (Cpu *cpu = (Cpu *)isa->cpus; cpu < isa->cpus + isa->cpu_count; cpu++)
            if (cpu->model == i) {
                cpu->model = (uint16_t)isa->model_count;
                is_used = true;
            }
        if (!is_used)
            continue;
        write_model(&(Writer){out, arena_printf(reader->scratch, "model%u", i)}, models[i], isa);
        list = arena_printf(reader->scratch, "%s    &%s_model%u,\n", list, isa->name, i);
        isa->model_count++;
    }
    fprintf(out, "static const Model *const %s_models[] = {\n%s};\n\n", isa->name,
            list ? list : "");
}

/* `writer` is that of the instruction set. Only the CPUs are the target's own. */
static void write_target(Reader *reader, const Writer *writer, Isa *self,
                         const Model *const *models) {
    FILE *out = writer->out;
    const char *name = self->name;
    fprintf(out, "extern const Isa %s_isa;\nextern const struct Target %s_target;\n\n", name, name);
    write_models_of(reader, out, self, models);
    clear_padding("Cpu", (void *)self->cpus, self->cpu_count);
    write_table(&(Writer){out, name}, "Cpu", "cpus", self->cpus, self->cpu_count, sizeof(Cpu));
    write_index(&(Writer){out, name}, self, NAME_OF_CPU);
    fprintf(out, "const Isa %s_isa = {\n    .name = \"%s\",\n", name, name);
    fprintf(out, "    .default_cpu = \"%s\",\n", self->default_cpu);
    fprintf(out, "    .models = %s_models,\n    .cpus = %s_cpus.rows,\n", name, name);
    ISA_TABLES(WRITE_REFERENCE)
    for (int kind = 0; kind < NAME_KIND_COUNT; kind++)
        fprintf(out, "    .indices[%d] = {%s_%d.rows, %u},\n", kind,
                kind == NAME_OF_CPU ? name : writer->prefix, kind, self->indices[kind].slot_count);
    fprintf(out, "    .target = &%s_target,\n", name);
    for (int why = 0; why < CPU_ABSENCE_COUNT; why++)
        fprintf(out, "    .other_cpus[%d] = {%u, %u},\n", why, self->other_cpus[why].first,
                self->other_cpus[why].count);
    WRITE_FIGURE(cpu_count)
    WRITE_FIGURE(model_count)
    WRITE_FIGURE(family_count)
    WRITE_FIGURE(stack_pointer)
    WRITE_FIGURE(integer_class)
    fputs("};\n\n", out);
}

/* An entry per family, in place of one per opcode, makes the table several times smaller. */
static void bind_families(Reader *reader, Model *model, const Item *root) {
    const Isa *isa = model->isa;
    uint16_t *bindings = ARENA_NEW(reader->arena, uint16_t, isa->family_count);
    for (uint32_t opcode = 0; bindings && opcode < isa->opcode_count; opcode++)
        bindings[isa->opcodes[opcode].family] = model->bindings[opcode];
    for (OpcodeId opcode = 0; bindings && opcode < isa->opcode_count; opcode++)
        if (bindings[isa->opcodes[opcode].family] != model->bindings[opcode])
            reader_fail(reader, root, "%s has another class than the rest of its family",
                        isa_opcode_name(isa, opcode));
    model->bindings = bindings;
    model->binding_count = isa->family_count;
    model->binds_families = true;
}

/* Many classes hold the same resources, or advance the same reads. This keeps each such run of
 * rows once, and returns the new table. `offset` is that of the slice in a SchedClass. */
static const void *share_runs(Reader *reader, const Model *model, size_t offset, const void *rows,
                              size_t row_size, uint32_t *count) {
    char *kept = arena_alloc(reader->arena, *count, row_size);
    NameMap starts = {0};
    *count = 0;
    for (uint32_t id = 0; kept && id < model->class_count; id++) {
        Slice *slice = (Slice *)((char *)&model->classes[id] + offset);
        Str run = {(const char *)rows + slice->first * row_size, slice->count * row_size};
        slice->first = names_get(&starts, run);
        if (slice->first != NOT_FOUND)
            continue;
        slice->first = *count;
        names_put(reader->scratch, &starts, run, *count);
        memcpy(kept + *count * row_size, run.text, run.size);
        *count += slice->count;
    }
    return kept;
}

#define SHARE_RUNS(array, count)                                                                   \
    model->array = share_runs(reader, model, offsetof(SchedClass, array), model->array,            \
                              sizeof *model->array, &model->count)

static bool parse_file(Reader *reader, const char *path, Item *root) {
    const Source *source = source_read(reader->scratch, path, reader->diag);
    return source && document_parse(reader->scratch, source, root, reader->diag);
}

/* NULL after an error. */
static const Model *embed_model(Reader *reader, const Writer *writer, const Item *root,
                                const Isa *isa) {
    read_version(reader, root);
    expect_keys(reader, root, model_keys);
    Model *model = read_model(reader, root, isa, NULL);
    if (!model)
        return NULL;
    model->name = read_name(reader, require(reader, root, "Name"));
    bind_families(reader, model, root);
    SHARE_RUNS(uses, use_count);
    SHARE_RUNS(writes, write_count);
    SHARE_RUNS(advances, advance_count);
    if (!reader_ok(reader))
        return NULL;
    write_model_tables(writer, model);
    return model;
}

typedef struct {
    Item target, relative;
    bool has_relative;
    Item *models;
    const char **model_names; /* ends with NULL */
    uint32_t model_count;
} Documents;

/* The first of the `count` paths is the target's. The rest are models, or the relative's. */
static bool parse_files(Reader *reader, char *const *paths, uint32_t count, Documents *documents) {
    documents->models = ARENA_NEW(reader->scratch, Item, count);
    documents->model_names = ARENA_NEW(reader->scratch, const char *, count);
    if (!reader_ok(reader) || !parse_file(reader, paths[0], &documents->target))
        return false;
    for (uint32_t i = 1; i < count; i++) {
        Item *root = &documents->models[documents->model_count];
        if (!parse_file(reader, paths[i], root))
            return false;
        if (item_get(root, "Shares")) {
            documents->relative = *root;
            documents->has_relative = true;
        } else {
            documents->model_names[documents->model_count++] =
                read_name(reader, require(reader, root, "Name"));
        }
    }
    return reader_ok(reader);
}

static bool embed(Reader *reader, FILE *out, char *const *paths, uint32_t count) {
    Documents files = {0};
    Isa relative = {0};
    const Model **models = ARENA_NEW(reader->scratch, const Model *, count);
    if (!parse_files(reader, paths, count, &files))
        return false;
    Isa *isa = read_target(reader, &files.target, files.model_names,
                           files.has_relative ? &files.relative : NULL, &relative);
    const Model first = {.target_lists =
                             isa ? read_target_lists(reader, &files.target, isa) : NULL};
    if (!first.target_lists)
        return false;
    isa->models = (const Model *[]){&first};
    isa->model_count = files.model_count;
    fprintf(
        out,
        "/* Made from models/%s by src/machine/embed. */\n#include \"machine/model/model.h\"\n\n",
        isa->name);
    write_target_lists(&(Writer){out, "shared"}, first.target_lists);
    for (uint32_t i = 0; i < files.model_count; i++) {
        Writer writer = {out, arena_printf(reader->scratch, "model%u", i)};
        models[i] = embed_model(reader, &writer, &files.models[i], isa);
        if (!models[i])
            return false;
    }
    const Writer writer = {out, "target"};
    write_instruction_set(&writer, isa);
    write_target(reader, &writer, isa, models);
    if (files.has_relative)
        write_target(reader, &writer, &relative, models);
    return reader_ok(reader);
}

int main(int count, char **arguments) {
    if (count < 4) {
        fputs("usage: embed OUTPUT.c TARGET.yaml MODEL.yaml...\n", stderr);
        return EXIT_FAILURE;
    }
    const char *path = arguments[1];
    FILE *out = fopen(path, "w");
    Arena arena = {0};
    Diag diag = {0};
    Reader reader = {.arena = &arena, .scratch = &arena, .diag = &diag};
    bool is_done = out && embed(&reader, out, arguments + 2, (uint32_t)count - 2) && !ferror(out);
    is_done &= out && fclose(out) == 0;
    if (diag.fault != FAULT_NONE)
        fprintf(stderr, "%s:%u:%u: error: %s\n", diag.error.path ? diag.error.path : path,
                diag.error.line, diag.error.column, diag.error.message);
    else if (!is_done)
        perror(path);
    if (!is_done)
        remove(path);
    diag_clear(&diag);
    arena_free(&arena);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
