/* base/guess.h: what kind of text a file holds, by its suffix and else by its first statement. */
#pragma once

#include "base/diag.h"

typedef enum {
    LOOKS_LIKE_MIR, /* or like nothing else */
    LOOKS_LIKE_ASSEMBLY,
    LOOKS_LIKE_IR,
    LOOKS_LIKE_C,
} Guess;

/* False if the suffix does not tell. */
bool guess_by_suffix(const Source *source, Guess *guess);

/* Other text is often saved as .mir by mistake, so that suffix does not stop the look inside. */
Guess guess_language(const Source *source);
