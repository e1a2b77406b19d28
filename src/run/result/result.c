#include "run/result/result.h"

#include "program/language.h"

#include <stdlib.h>

bool result_write(const Result *result, FILE *out) {
    Arena scratch = {0};
    bool done = result->rewrite->program->language->write(&scratch, result->rewrite, out);
    arena_free(&scratch);
    return done;
}

bool node_is_named(const char *wanted, NodeId node, const Instr *instr) {
    const char *digits = wanted + (str_starts(str_of(wanted), "SU(") ? strlen("SU(") : 0);
    size_t length = strspn(digits, "0123456789");
    if (length && strcmp(digits + length, digits == wanted ? "" : ")") == 0)
        return strtoull(digits, NULL, 10) == node;
    return str_find(instr->text, wanted) != NULL;
}
