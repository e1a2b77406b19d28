/* A TableGen model as we read it, against the tables that `llvm-tblgen -gen-subtarget` makes. */
#include "harness.h"

#include "base/tool.h"
#include "machine/load/load.h"

#include <ctype.h>
#include <stdlib.h>

#define SAMPLE "test/models/every-construct.td"

enum {
    MOST_ROWS = 512,
    INVALID_MICRO_OPS = 8191
};

/* A line of a generated table: its name, in quotes or in a comment, and the numbers after that. */
typedef struct {
    char name[64];
    long at[12];
} Row;

typedef struct {
    Row rows[MOST_ROWS];
    uint32_t count;
} Table;

static Table resources, classes, uses, writes, advances;
static const Model *model;
static uint16_t our_write_id[MOST_ROWS];

static void read_row(const char *text, Row *row) {
    const char *end = strchr(text, '}'), *name = strpbrk(text, "\"*");
    if (name && name < end) {
        size_t size = strcspn(++name, "\"*");
        snprintf(row->name, sizeof row->name, "%.*s", (int)size, name);
        text = strpbrk(name + size, ",)");
    }
    for (long *number = row->at; text < end; text++) {
        char *after = NULL;
        if (isdigit((unsigned char)*text) || *text == '-') {
            *number++ = strtol(text, &after, 10);
            text = after - 1;
        } else if (strncmp(text, "true", 4) == 0 || strncmp(text, "false", 5) == 0) {
            *number++ = *text == 't';
        }
    }
}

static void read_table(const char *text, const char *name, Table *table) {
    text = strstr(text, name);
    CU_ASSERT_PTR_NOT_NULL_FATAL(text);
    for (text = text ? strchr(text, '\n') : NULL;
         text && text[1] != '}' && table->count < MOST_ROWS; text = strchr(text + 1, '\n'))
        read_row(text + 1, &table->rows[table->count++]);
}

static void read_llvm_tables(Arena *arena, Diag *diag) {
    ToolResult headers, result;
    CU_ASSERT_FATAL(tool_run(arena, "llvm-config", (const char *[]){"--includedir", NULL}, (Str){0},
                             &headers, diag));
    const char *arguments[] = {
        "-gen-subtarget", "-DTEST_INTRINSICS_SUPPRESS_DEFS", SAMPLE,
        arena_printf(arena, "-I=%.*s", (int)headers.output.size - 1, headers.output.text), NULL};
    CU_ASSERT_FATAL(tool_run(arena, "llvm-tblgen", arguments, (Str){0}, &result, diag));
    read_table(result.output.text, " ModelProcResources[]", &resources);
    read_table(result.output.text, " ModelSchedClasses[]", &classes);
    read_table(result.output.text, "WriteProcResTable[] =", &uses);
    read_table(result.output.text, "WriteLatencyTable[] =", &writes);
    read_table(result.output.text, "ReadAdvanceTable[] =", &advances);
}

static void compare_resources(void) {
    CU_ASSERT_EQUAL_FATAL(model->resource_count, resources.count);
    for (uint32_t id = 0; id < resources.count; id++) {
        const Resource *ours = &model->resources[id];
        const Row *row = &resources.rows[id];
        CU_ASSERT_STRING_EQUAL(model->names + ours->name, row->name);
        CU_ASSERT(ours->units == row->at[0] && ours->super == row->at[1] &&
                  ours->buffer_size == row->at[2]);
    }
}

static void compare_costs(const SchedClass *ours, const long *at) {
    CU_ASSERT(ours->micro_ops == at[0] && ours->begins_group == at[1] &&
              ours->ends_group == at[2] && ours->retires_out_of_order == at[3]);
    CU_ASSERT_FATAL(ours->uses.count == at[5] && ours->writes.count == at[7]);
    for (uint32_t i = 0; i < ours->uses.count; i++) {
        ResourceUse use = model->uses[ours->uses.first + i];
        const long *theirs = uses.rows[at[4] + i].at;
        CU_ASSERT(use.resource == theirs[0] && use.release == theirs[1] &&
                  use.acquire == theirs[2]);
    }
    for (uint32_t i = 0; i < ours->writes.count; i++) {
        Write write = model->writes[ours->writes.first + i];
        const long *theirs = writes.rows[at[6] + i].at;
        uint16_t *id = &our_write_id[theirs[1]];
        CU_ASSERT(write.latency == theirs[0] && !write.id == !theirs[1] &&
                  (!*id || *id == write.id));
        *id = write.id;
    }
}

/* LLVM sorts one read's advances by its own ids, so their order is not compared. */
static void compare_advances(const SchedClass *ours, const long *at) {
    CU_ASSERT_EQUAL(ours->advances.count, at[9]);
    for (long i = 0; i < at[9]; i++) {
        const long *theirs = advances.rows[at[8] + i].at;
        uint32_t equal = 0;
        for (uint32_t j = 0; j < ours->advances.count; j++) {
            ReadAdvance advance = model->advances[ours->advances.first + j];
            equal += advance.use == theirs[0] && advance.write_id == our_write_id[theirs[1]] &&
                     advance.cycles == theirs[2];
        }
        CU_ASSERT_EQUAL(equal, 1);
    }
}

/* Returns how many opcodes have a class in both. */
static uint32_t compare_classes(void (*compare)(const SchedClass *, const long *)) {
    uint32_t compared = 0;
    for (uint32_t i = 1; i < model->isa->opcode_count; i++) {
        OpcodeId opcode = (OpcodeId)i;
        const char *name = isa_opcode_name(model->isa, opcode);
        const Row *row = classes.rows;
        while (row < classes.rows + classes.count &&
               strcmp(row->name, name + (*name == 'o' ? strlen("op_") : 0)) != 0)
            row++;
        CU_ASSERT_FATAL(row < classes.rows + classes.count);
        const SchedClass *ours = model_class(model, model_binding(model, opcode));
        CU_ASSERT_EQUAL(!ours, row->at[0] == INVALID_MICRO_OPS);
        if (ours)
            compare(ours, row->at);
        compared += ours != NULL;
    }
    return compared;
}

static void tables_equal_llvms(void) {
    Arena arena = {0};
    Diag diag = {0};
    read_llvm_tables(&arena, &diag);
    model = model_load(&arena, SAMPLE, NULL, &diag);
    CU_ASSERT_PTR_NOT_NULL(model);
    if (!model)
        return;
    CU_ASSERT(model->issue_width == 4 && model->micro_op_buffer == 20 && model->load_latency == 7 &&
              model->high_latency == 10);
    compare_resources();
    CU_ASSERT_EQUAL(compare_classes(compare_costs), 50);
    compare_classes(compare_advances);
    diag_clear(&diag);
    arena_free(&arena);
}

RUN_TESTS(TEST(tables_equal_llvms))
