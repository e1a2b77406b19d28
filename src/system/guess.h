/* system/guess.h: what kind of text a file holds, by its suffix and else by its first statement. */
#pragma once

#include "support/diag.h"

typedef enum {
    LOOKS_LIKE_MIR, /* or like nothing else */
    LOOKS_LIKE_ASSEMBLY,
    LOOKS_LIKE_IR,
    LOOKS_LIKE_C,
} Guess;

Guess guess_language(const Source *source);
