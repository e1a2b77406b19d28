/* base/limits.h: how much input is accepted. docs/limits.md lists these for users.
 * Within them, every count of cycles fits 32 bits. */
#pragma once

enum {
    MAX_FILE_BYTES = 1 << 30,
    MAX_CODE_BYTES = 8 << 20,  /* of machine code that is disassembled */
    MAX_NESTING = 200,         /* of YAML collections, IR types and IR constants */
    MAX_YAML_ALIASES = 10000,  /* in one file */
    MAX_REGION_NODES = 250000, /* instructions between two boundaries */
    MAX_REGION_EDGES = 20000000,
    MAX_OPERANDS = 4096,  /* of one instruction */
    MAX_RESOURCES = 1024, /* kinds, groups included */
    MAX_UNITS = 256,      /* instances of one resource */
    MAX_ISSUE_WIDTH = 256,
    MAX_MICRO_OPS = 4096, /* of one instruction */
    LEAST_LATENCY = -2,   /* any below 0 is unknown, but llvm-mca prints it */
    MAX_LATENCY = 8191,   /* also bounds ReleaseAtCycle, RepeatRate and ReadAdvance */
    MAX_ITERATIONS = 1000000,
    MAX_MACRO_DEPTH = 100,        /* of calls and repetitions in assembly, as in GNU as */
    MAX_EXPANDED_LINES = 1000000, /* that includes add to a file, and that macros do */
    MAX_LINE_WEIGHT = 10,         /* such a line counts once for each level, up to this */
};
