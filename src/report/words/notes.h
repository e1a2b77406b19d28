/* report/words/notes.h: what a figure covers and what it rests on, in the words that all formats
 * share.
 */
#pragma once

#include "report/words/phrases.h"

typedef struct {
    const char *name, *text; /* "promise", "9 cycles with -assume-plain-memory" */
} Note;

enum {
    MOST_NOTES = 4
};

/* Those about one outcome. Returns how many there are. */
uint32_t notes_on(const Terminal *term, const Setup *setup, const Outcome *outcome,
                  Note notes[MOST_NOTES]);

/* Prints them added up, over these regions, for each CPU. */
void print_note_totals(const Terminal *term, const Result *result, const uint32_t *regions,
                       uint32_t count);

/* A sentence on the instructions that are held in place; NULL if there are none. */
const char *coverage_note(const Terminal *term, const Result *result);
const char *coverage_sentence(const Terminal *term, const Coverage *coverage, bool simulates);

/* "control flow: 2, macros: 4" */
const char *coverage_reasons(const Terminal *term, const Coverage *coverage);

const char *pin_words(Pin pin);

/* Their names in JSON. */
const char *pin_key(Pin pin);
const char *decision_key(Decision decision);
