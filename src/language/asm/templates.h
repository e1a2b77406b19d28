/* language/asm/templates.h: the names that a macro puts together from its arguments.
 *
 *     \target               any argument, as it is
 *     .Lrow\n\()_tail       starts with `row` and ends with `_tail`
 *     L(row_##n)            starts with `row_`
 * The prefix of local labels counts for nothing, since macros add it in so many ways. */
#pragma once

#include "language/asm/listing.h"

typedef struct {
    Str text;
    Str start, end; /* what stands before the first parameter, and after the last */
    uint32_t parameter_count;
} Template;

/* Takes the next one off `text`, a part of a macro that has these `parameters`. False if there is
 * none. A label with `\@` and no parameter is the macro's own, and so is no template. */
bool template_take(const Listing *listing, Str parameters, Str *text, Template *template);
bool template_is_parameter(Str parameters, Str word);
bool template_fits(const Listing *listing, Template template, Str label);
/* As if a parameter followed `word`. */
Template template_starting_with(const Listing *listing, Str word);
