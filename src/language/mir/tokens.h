/* language/mir/tokens.h: passing over MIR's names and bracketed groups. */
#pragma once

#include "base/scan.h"

static inline bool starts_register(const char *at) {
    return *at == '%' || *at == '$' || (*at == '_' && !char_is(at[1], CHAR_WORD));
}

/* Past the quoted text or the bracketed group that opens at `at`; NULL if it is never closed. */
const char *skip_group(const char *at);

/* Past a word, or a name in double quotes; NULL if there is neither. */
const char *skip_name(const char *at);

/* Where the line ends or its comment starts. */
const char *statement_end(const char *at);
