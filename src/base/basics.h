/* base/basics.h: slices of text, sets of small numbers, and a little arithmetic. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline int64_t min_i64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* a - b, or 0 where that would be negative. */
static inline uint32_t excess_u32(uint32_t a, uint32_t b) {
    return a > b ? a - b : 0;
}

/* Text that someone else owns, with no NUL at its end. Print it with "%.*s" and STR_ARG. */
typedef struct {
    const char *text;
    size_t size;
} Str;

#define STR_ARG(str) (int)(str).size, (str).text ? (str).text : ""

static inline Str str_of(const char *text) {
    return (Str){text, text ? strlen(text) : 0};
}

static inline Str str_between(const char *start, const char *end) {
    return (Str){start, (size_t)(end - start)};
}

static inline bool str_equal(Str a, Str b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.text, b.text, a.size) == 0);
}

static inline bool str_is(Str str, const char *text) {
    return str_equal(str, str_of(text));
}

static inline bool str_starts(Str str, const char *prefix) {
    Str wanted = str_of(prefix);
    return str.size >= wanted.size && str_equal((Str){str.text, wanted.size}, wanted);
}

static inline const char *str_end(Str str) {
    return str.text + str.size;
}

/* Where `part` first starts in `text`, or NULL. */
static inline const char *str_find_str(Str text, Str part) {
    if (!part.size)
        return text.text;
    while (text.size >= part.size) {
        const char *at = memchr(text.text, part.text[0], text.size - part.size + 1);
        if (!at || memcmp(at, part.text, part.size) == 0)
            return at;
        text = str_between(at + 1, str_end(text));
    }
    return NULL;
}

static inline const char *str_find(Str text, const char *part) {
    return str_find_str(text, str_of(part));
}

/* Where the last `wanted` is in `text`, or NULL. */
static inline const char *str_find_last(Str text, char wanted) {
    while (text.size--)
        if (text.text[text.size] == wanted)
            return text.text + text.size;
    return NULL;
}

/* A set of numbers below some bound is an array of bits_words(bound) words. */
static inline size_t bits_words(size_t bound) {
    return (bound + 63) / 64;
}

static inline bool bits_has(const uint64_t *set, size_t number) {
    return set[number / 64] >> (number % 64) & 1;
}

static inline void bits_add(uint64_t *set, size_t number) {
    set[number / 64] |= UINT64_C(1) << (number % 64);
}

static inline void bits_remove(uint64_t *set, size_t number) {
    set[number / 64] &= ~(UINT64_C(1) << (number % 64));
}
