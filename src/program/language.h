/* program/language.h: all that the other stages know of a language.
 *
 * A language has a folder of its own under language/, which fills in one of these, and a row in
 * language/languages.c. No other code asks which language a program is in; it asks for a property.
 */
#pragma once

#include "program/replacement.h"
#include "program/rewrite.h"

#include <bbsched/bbsched.h>
#include <stdio.h>

typedef struct ReadOptions ReadOptions;

/* How the user's build would take a file of assembly. */
typedef struct BuildFlags {
    const char *const *include_folders; /* -I */
    uint32_t include_folder_count;
    const char *directory; /* where the preprocessor runs, if not in our working folder */
    bool has_definitions;  /* -D or -U */
    /* Runs the C preprocessor on `text`, in the place of the file `source`. The output has line
     * markers, and the definitions of macros. */
    bool (*preprocess)(Arena *arena, const Source *source, Str text, const ReadOptions *options,
                       Str *output, Diag *diag);
} BuildFlags;

struct ReadOptions {
    const Isa *isa;
    Str triple, cpu, features; /* as the user gave them; each may be empty */
    bool is_for_simulation;    /* the program may lack what only scheduling needs */
    bool is_for_renaming;      /* it is to have Program.settings, if its target can be renamed */
    bool is_answer;            /* it is only to be verified, so its lines need not run one by one */
    uint32_t threads;          /* that a reader may use; 0 is as 1 */
    const BuildFlags *flags;   /* NULL if there is no preprocessor to run */
};

#define SUFFIXES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Language {
    BbschedLanguage id;
    const char *name;            /* in messages */
    const char *const *suffixes; /* of its files, in any letter case; the usual one first */
    /* For a user who wants this language from an input in another, and for one who wants machine
     * code from this. Either may be NULL. */
    const char *advice_to_get, *advice_to_assemble;
    const char *default_cpu; /* a course's machine, if no target runs the language; else NULL */

    /* By the file's name or its first lines. NULL for the language that takes whatever is left. */
    bool (*recognises)(const Source *source, const Isa *isa);
    /* The target that the file names, or an empty string. NULL if such files name none. */
    Str (*triple_of)(const Source *source);
    /* The CPU of `isa` that the whole file names or calls for, or NULL. May be NULL. */
    const char *(*cpu_of)(const Source *source, const Isa *isa, Diag *diag);
    /* Whether it is as likely to be for this target, where that was a guess. May be NULL. */
    bool (*may_be_for)(const Source *source, const Isa *isa);
    /* The program points into `source`, which must outlive it. */
    const Program *(*read)(Arena *arena, const Source *source, const ReadOptions *options,
                           Diag *diag);
    /* Writes the user's file again, changed no more than the rewrite asks. False if memory ran out;
     * the caller checks `out` for write errors. NULL if the language is only for reports. */
    bool (*write)(Arena *scratch, const Rewrite *rewrite, FILE *out);

    /* Whether -function=`wanted` means a function or block of this name. NULL if only the name
     * itself does. */
    bool (*is_named)(Str name, const char *wanted);
    /* The same with new code for some stretches, which are in order. NULL if it takes none. */
    bool (*replace)(Arena *scratch, const Program *program, const CodeReplacement *replacements,
                    uint32_t count, FILE *out);

    /* Between physical registers and their names, for -restrict. NOT_FOUND if there is none. */
    Reg (*find_register)(Arena *arena, const Isa *isa, Str name);
    const char *(*spell_register)(const Isa *isa, Reg reg);
    const char *register_sigil; /* before a physical register in a report */
    /* An instruction's text, less what a report can do without. NULL if all of it counts. */
    Str (*abridge)(Arena *arena, const Instr *instr);
    /* The expression that an OPERAND_SYMBOL stands for. NULL if Operand.at shows where that is. */
    Str (*symbol_text)(const Program *program, const Operand *operand);
    /* "in the macro f (line 3), called at line 9", or in brief "line 9", for the instructions from
     * `first` to `last` of its one function; NULL unless they all lie in one. It may be NULL too.
     */
    const char *(*describe_place)(Arena *arena, const Program *program, uint32_t first,
                                  uint32_t last, bool is_brief);

    /* The text has mnemonics, and not the names of LLVM's opcodes. */
    bool has_mnemonics;
    /* What `read` makes of a file depends on the triple, CPU and features of its ReadOptions. */
    bool is_read_for_cpu;
    /* Blocks go by their labels, and not by a function and a number. */
    bool names_blocks;
    /* No compiler pass follows. So registers are allocated, errata are ours to mind, and a new
     * order has to beat the one that somebody wrote. */
    bool is_final;
    /* The text does not say which accesses are volatile or atomic, so the user may promise that. */
    bool hides_access_kinds;
    /* A file is all of a program, and not a piece whose registers other code may read. */
    bool is_whole_program;
    /* The text can say what issues in each cycle, as a machine without interlocks needs. */
    bool states_cycles;
    /* The simulator runs a block with its branches and calls, as llvm-mca does, and not by regions.
     */
    bool runs_whole_blocks;
} Language;

/* Whether the block is what a user means by `name`: that of its function or, where blocks go by
 * their labels, its own. gcc splits `f.cold` off `f`. */
static inline bool block_goes_by(const Program *program, const Function *function,
                                 const Block *block, const char *name) {
    Str part = block->function;
    if (program->language->is_named)
        return program->language->is_named(part, name) ||
               program->language->is_named(block->name, name);
    if (part.size && str_starts(part, name)) {
        Str rest = str_between(part.text + strlen(name), str_end(part));
        if (!rest.size || str_is(rest, ".cold") || str_starts(rest, ".cold."))
            return true;
    }
    return str_is(function->name, name) ||
           (program->language->names_blocks && str_is(block->name, name));
}
