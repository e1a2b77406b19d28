/* language/asm/written.h: from the text that people write to the instructions that it stands for.
 *
 *     #include "regs.h"        clang's preprocessor and llvm-mc work out what this means. We need
 *     .macro square r          to know besides which line each instruction comes from, how the user
 *         mul \r, \r, \r       would spell it, and whether it could be another in another
 *     .endm                    configuration.
 *         square acc
 * That takes two texts of our own:
 *   1. gather.c joins the file and those that it includes, as the preprocessor leaves them, with a
 *      statement to a line. nesting.c finds its bodies and conditions. script.c hands it to llvm-mc
 *      with marks that tell which lines run, and have each body printed with its arguments in it.
 *      towers.c first refuses what the preprocessor could never finish.
 *   2. unfold.c follows those marks, and makes the user's file again with each call's expansion
 *      below the call. defines.c and conditions.c tell it what depends on the configuration, and
 *      elsewhere.h what a line may be in another. seams.c and unseen.c draw the consequences.
 * All later stages see only the second text, and the writer hides the expansions again: folds.h.
 * A file with no macro, include or condition is both of these texts itself. */
#pragma once

#include "language/asm/listing.h"

/* A directive of the C preprocessor. */
typedef enum {
    HASH_NONE,
    HASH_IF,
    HASH_ELSE, /* or #elif */
    HASH_ENDIF,
    HASH_DEFINE,
    HASH_UNDEF,
    HASH_INCLUDE,
    HASH_LINE,
    HASH_OTHER,
} Hash;

/* What the user wrote for a line of the first text. */
typedef struct Written {
    const Source *file;
    const char *at;  /* in that file */
    uint32_t number; /* of the line there */
    Str text;        /* the whole line; for a part, its statement with the labels before it */
    uint8_t hash;    /* a Hash */

    /* A line that is several statements, or includes a file, is followed by its parts. It is empty
     * itself in the first text. */
    uint32_t parts_end;
    bool includes;
    bool is_computed; /* a macro names the file that it includes */
    bool is_part;     /* a statement of such a line, as the preprocessor leaves it */
    bool keeps_names; /* its parts, or this one, have the names that vary unexpanded */
    bool is_stray;    /* its parts open a body or a condition and do not close it, or vice versa */

    /* The line that closes the body, or ends the arm, that this one opens; else 0. */
    uint32_t partner;
    bool is_guard;    /* a condition that only keeps a file from being read twice */
    bool is_skipped;  /* the preprocessor leaves nothing of it */
    bool is_untraced; /* it lies in a body whose lines get no marks, or closes one */
    bool is_endless;  /* an `.include` of a file that is being read for the second time already */

    /* Of the preprocessor's arms: 1 + the line that opens the innermost around this, or 0; and for
     * such a line, how much of the output came before it. */
    uint32_t arm, output_count;
} Written;

/* preprocessor.c */

/* Of a line or a statement. `rest` is left after the directive's name. */
Hash asm_hash_of(const char *at, const char **rest);
bool asm_needs_preprocessor(const Listing *listing);

/* A line of the preprocessor's output, or its going into a file or out of one. */
typedef enum {
    OUTPUT_TEXT,
    OUTPUT_ENTER,
    OUTPUT_LEAVE
} OutputKind;

typedef struct {
    OutputKind kind;
    uint32_t number; /* of the line that it comes from; for the other two, of the #include */
    Str text;        /* for OUTPUT_ENTER, the file's name */
} Output;

typedef VEC(Output) OutputList;

/* The user's file, as the preprocessor is to get it. It has no text if memory ran out. */
Str asm_text_to_preprocess(Listing *listing);
/* Also adds to Listing.predefined. */
bool asm_preprocess(Listing *listing, Str text, OutputList *output, Diag *diag);

/* towers.c */

/* False with an error if macros or includes are certain to multiply past the limit. */
bool asm_refuse_towers(Listing *listing);

/* gather.c, nesting.c and partial.c */

/* Makes the first text the listing's, with Listing.written, if the file needs one. */
bool asm_gather(Listing *listing);
bool asm_find_nesting(Listing *listing);
bool asm_keep_varying_names(Listing *listing);

/* The same for all the paths to one file. Empty if there is none, or if memory ran out. */
Str asm_identify_file(Listing *listing, const char *path);
/* The path of a regular file of that name in the folder, or NULL. */
const char *asm_try_folder(Arena *arena, Str folder, Str name);
Str asm_folder_of(const Source *file);

typedef VEC(Statement) Statements;

/* Adds those of `text` to the list, until that is past all limits. */
bool asm_take_statements(Listing *listing, Str text, Statements *statements);
bool asm_differ_in_blanks_alone(Str a, Str b);
/* Of the file, that one of our lines takes. */
uint32_t asm_count_lines(Str text);

/* A tower of calls or includes gets to the limit soon, since a deep line counts for more. */
#define TOO_MANY_LINES                                                                             \
    "includes and macros make more than %d lines, with nested ones counted for each level"

#define BODY_OPENERS ".macro$|.rept$|.rep$|.irp$|.irpc$|"
#define BODY_CLOSERS ".endm$|.endmacro$|.endr$|"
#define ARM_OPENERS ".else$|.elseif$|"
#define CONDITIONS ".if|" ARM_OPENERS ".endif$|"

/* script.c */

/* A mark that came back from llvm-mc. */
typedef struct Trace {
    enum {
        TRACE_LINE,
        TRACE_ENTER, /* a body starts to run */
        TRACE_LEAVE
    } kind;
    uint32_t line;  /* for TRACE_ENTER, the one that opens the body */
    uint32_t leave; /* for TRACE_ENTER, the one that matches it; 0 if there is none */
    Str output;     /* what llvm-mc printed up to the next mark */
    Str echo;       /* for TRACE_ENTER: the body, for asm_take_echo; empty if that failed */
} Trace;

/* The next line of an echo, as it would be written. It has no text if there is none. */
Str asm_take_echo(Str *echo);
/* How many lines it has; NOT_FOUND if it is missing. */
uint32_t asm_count_echoes(Str echo);
bool asm_opens_traced_body(const Listing *listing, uint32_t n);

/* unfold.c */

/* Makes the second text the listing's, with Listing.folds, if it has a first. */
bool asm_unfold(Listing *listing);

/* defines.c: the preprocessor's macros. A line is one of the first text. */

typedef struct Defines Defines;
typedef VEC(Str) NameList;

/* NULL if memory ran out. */
Defines *defines_find(Listing *listing);
/* Names are numbered from 0. */
uint32_t defines_count(const Defines *defines);
/* The next that `text` has, which is left after it; or NOT_FOUND. */
uint32_t defines_take(const Defines *defines, Str *text);
/* One of its definitions, run or skipped. False just past the last. */
bool defines_value(const Defines *defines, uint32_t number, uint32_t index, Str *parameters,
                   Str *value);

/* Whether the preprocessor may make something else of `text` in another configuration. */
bool defines_vary(Defines *defines, Str text, uint32_t line);
/* Adds the names that make it so. */
void defines_list_varying(Defines *defines, Str text, uint32_t line, NameList *names);
/* Whether `text`, which comes from `line`, would mean the same if it were written at `later`. */
bool defines_hold(Defines *defines, Str text, uint32_t line, uint32_t later);
/* Whether `text` is, in every configuration, no instruction that matters to its neighbours. */
bool defines_are_inert(Defines *defines, Str text);

/* conditions.c: the assembler's names, followed in the order in which lines run. */

typedef struct {
    uint32_t arm; /* that it was defined in, or NOT_FOUND */
    bool varies;  /* even there */
    bool is_waiting;
} NameState;

typedef struct {
    Listing *listing;
    NameMap symbols, lower_names; /* registers and macros are the same in either case */
    VEC(NameState) states;
    NameMap awaited;       /* names that were used before their definition, to 1 + the arm */
    VEC(uint32_t) waiting; /* the states whose values have such a name */
    VEC(bool) is_open;     /* by arm */
    VEC(uint32_t) arms;    /* those that are open */
    bool may_vary;         /* some name */
    bool all_vary;
} Conditions;

void conditions_enter_arm(Conditions *conditions);
void conditions_leave_arm(Conditions *conditions);
/* Notes the name that a statement defines, if any. */
void conditions_define(Conditions *conditions, Str statement, bool varies);
/* The same for all that `text` may define in another configuration, through its calls too. */
void conditions_skip(Conditions *conditions, Str text);
/* Whether `text` has a name that may mean something else in another configuration. */
bool conditions_vary(const Conditions *conditions, Str text);
bool conditions_know(const Conditions *conditions, Str name);

/* unseen.c */

/* Marks the labels, and sets Line.may_be_entered, by the lines that vary. */
bool asm_follow_unseen(Listing *listing);
