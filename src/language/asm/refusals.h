/* language/asm/refusals.h: the statements that llvm-mc refuses.
 *
 * GNU as may well take such a statement, so it costs a warning, and not the file. We cannot know
 * what it does, and so assume the worst of it:
 *     refusals.c   reads llvm-mc's errors, and tells those that any assembler would give
 *     blame.c      finds the place of one in a macro
 *     foreign.c    tells a file that is for another target or assembler
 *     doubts.c     finds the refused lines, and those that llvm-mc may then have misread
 *     unread.c     makes an item of each, which may write any register and use any label */
#pragma once

#include "base/tool.h"
#include "language/asm/listing.h"

#define CONDITION_OPENERS ".if|.elseif|"

typedef struct Refusal {
    Str message;        /* llvm-mc's */
    Str statement;      /* as llvm-mc saw it, with a macro's arguments in place */
    const char *report; /* for asm_locate; for a statement in a macro, that of the call. Or NULL */
    uint32_t line;      /* the one that `report` names, or NOT_FOUND */
    uint32_t body_line; /* the one that holds it, if that is in a body; else NOT_FOUND */
    size_t offset;      /* of the fault in that line, once it has its arguments */
    Str new_name;       /* one that an unknown directive may define */
} Refusal;

/* For a run that failed. True if it showed a spelling that is now mended, so that another run is
 * due. */
bool asm_respell_refused(Listing *listing, const ToolResult *result);
/* For a run that failed. Warns of each refusal, or is false with an error. */
bool asm_take_refusals(Listing *listing, const ToolResult *result);
/* For a failed run on the start of the script: false with an error if all of it is bound to fail.
 */
bool asm_check_start(Listing *listing, const ToolResult *result);
/* Sets an error at `refusal`, with `cause` after llvm-mc's words. False. */
bool asm_fail_at(Listing *listing, const Refusal *refusal, const char *cause);
/* Its place in Listing.source, or NULL. */
const char *asm_blame(const Listing *listing, const Refusal *refusal);
/* The tail of a message about a statement in a body; else "". */
const char *asm_name_call(Listing *listing, const Refusal *refusal);
/* Runs the script again, to give the error of a crash its place. False. */
bool asm_blame_crash(Listing *listing, const char *const *arguments, Str script, const Diag *crash);

/* False with an error if the refusals show another language, syntax or target. */
bool asm_check_is_native(Listing *listing, const ToolResult *result);

/* Sets Line.is_refused and Line.is_doubtful. */
bool asm_spread_doubt(Listing *listing);

/* While decoding: adds an item for `text`, a statement whose effects we do not know. */
bool asm_add_unread(Listing *listing, Str text);
/* The same, for a statement that is no instruction: it may use the labels that it names. */
bool asm_note_names(Listing *listing, Str text);
/* After decoding: marks the labels, such as `1:`, that refused statements name by number. */
bool asm_take_numbered_labels(Listing *listing);

static inline Str refusal_name(const Refusal *refusal) {
    return asm_symbol_at(refusal->statement.text);
}

/* Goes through the refusals that name `line`, from NULL to NULL. */
static inline const Refusal *asm_next_refusal(const Listing *listing, const Line *line,
                                              const Refusal *last) {
    const Refusal *refusals = listing->refusals.items;
    if (!last)
        return line->first_refusal ? &refusals[line->first_refusal - 1] : NULL;
    return last + 1 < refusals + listing->refusals.count && last[1].line == last->line ? last + 1
                                                                                       : NULL;
}
