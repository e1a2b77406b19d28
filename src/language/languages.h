/* language/languages.h: which language a file is in. */
#pragma once

#include "program/language.h"

/* The languages in order, then NULL. */
const Language *language_at(size_t index);

const Language *language_of(const Source *source, const Isa *isa);

/* The target that the file names, or an empty string. It chooses the Isa to read with. */
Str language_triple(const Source *source);
