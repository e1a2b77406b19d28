/* machine/embed/embed.c: the build's tool that compiles a target's models in.
 *
 *     embed OUTPUT.c models/aarch64/target.yaml models/aarch64/CortexA55Model.yaml ...
 *
 * It reads them with the loader that reads users' models, and writes each table as a string of its
 * bytes, in a union with its rows: a compiler takes such a string many times faster than the same
 * numbers in braces. Rows hold no pointers, so nothing has to be done to them at start-up. */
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
    TABLE(Extension, extensions, extension_count)                                                  \
    TABLE(Cpu, cpus, cpu_count)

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

static void write_model(const Writer *writer, const Model *self) {
    ALL_MODEL_TABLES(WRITE_TABLE)
    fprintf(writer->out, "static const Model %s = {\n    .name = \"%s\",\n", writer->prefix,
            self->name);
    fprintf(writer->out, "    .isa = &%s_isa,\n    .target_lists = &shared,\n", self->isa->name);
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

static void write_isa(const Writer *writer, const Isa *self) {
    FILE *out = writer->out;
    ISA_TABLES(WRITE_TABLE)
    for (int kind = 0; kind < NAME_KIND_COUNT; kind++) {
        char name[] = {(char)('0' + kind), '\0'};
        write_table(writer, "uint16_t", name, self->indices[kind].slots,
                    self->indices[kind].slot_count, sizeof(uint16_t));
    }
    fputs("static const Model *const models[] = {\n", out);
    for (uint32_t i = 0; i < self->model_count; i++)
        fprintf(out, "    &model%u,\n", i);
    fprintf(out, "};\n\nconst Isa %s_isa = {\n    .name = \"%s\",\n", self->name, self->name);
    fprintf(out, "    .default_cpu = \"%s\",\n    .models = models,\n", self->default_cpu);
    ISA_TABLES(WRITE_REFERENCE)
    for (int kind = 0; kind < NAME_KIND_COUNT; kind++)
        fprintf(out, "    .indices[%d] = {%s_%d.rows, %u},\n", kind, writer->prefix, kind,
                self->indices[kind].slot_count);
    fprintf(out, "    .target = &%s_target,\n", self->name);
    for (int why = 0; why < CPU_ABSENCE_COUNT; why++)
        fprintf(out, "    .other_cpus[%d] = {%u, %u},\n", why, self->other_cpus[why].first,
                self->other_cpus[why].count);
    WRITE_FIGURE(model_count)
    WRITE_FIGURE(family_count)
    WRITE_FIGURE(stack_pointer)
    WRITE_FIGURE(integer_class)
    fputs("};\n", out);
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

/* The first of the `count` paths is the target's, the rest are its models'. */
static bool embed(Reader *reader, FILE *out, char *const *paths, uint32_t count) {
    Item *roots = ARENA_NEW(reader->scratch, Item, count);
    const char **names = ARENA_NEW(reader->scratch, const char *, count + 1);
    for (uint32_t i = 0; i < count && reader_ok(reader); i++) {
        if (!parse_file(reader, paths[i], &roots[i]))
            return false;
        names[i] = read_name(reader, require(reader, &roots[i], "Name"));
    }
    Isa *isa = reader_ok(reader) ? read_target(reader, roots, names + 1) : NULL;
    const Model first = {.target_lists = isa ? read_target_lists(reader, roots, isa) : NULL};
    if (!first.target_lists)
        return false;
    isa->models = (const Model *[]){&first};
    isa->model_count = count - 1;
    fprintf(
        out,
        "/* Made from models/%s by src/machine/embed. */\n#include \"machine/model/model.h\"\n\n",
        isa->name);
    fprintf(out, "extern const Isa %s_isa;\nextern const struct Target %s_target;\n\n", isa->name,
            isa->name);
    write_target_lists(&(Writer){out, "shared"}, first.target_lists);
    for (uint32_t i = 1; i < count; i++) {
        read_version(reader, &roots[i]);
        expect_keys(reader, &roots[i], model_keys);
        Model *model = read_model(reader, &roots[i], isa, NULL);
        if (!model)
            return false;
        model->name = names[i];
        bind_families(reader, model, &roots[i]);
        SHARE_RUNS(uses, use_count);
        SHARE_RUNS(writes, write_count);
        SHARE_RUNS(advances, advance_count);
        Writer writer = {out, arena_printf(reader->scratch, "model%u", i - 1)};
        if (reader_ok(reader))
            write_model(&writer, model);
    }
    write_isa(&(Writer){out, "target"}, isa);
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
