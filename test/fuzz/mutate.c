/* fuzz/mutate.c: changes to whole words and lines. libFuzzer's changes to bytes mostly end in a
 * syntax error; these mostly get past the reader, to the scheduler. */
#include "trial.h"

#include "base/scan.h"

#include <stdlib.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t room, unsigned seed);

static const char line_ends[] = "\n\f", word_ends[] = "\n\f\t ,:()[]{}<>";
static const char *const numbers[] = {"0",
                                      "1",
                                      "2",
                                      "-1",
                                      "63",
                                      "256",
                                      "4096",
                                      "8191",
                                      "65535",
                                      "2147483647",
                                      "4294967296",
                                      "9223372036854775807",
                                      "-9223372036854775808"};

static size_t below(unsigned *seed, size_t bound) {
    return bound ? (size_t)rand_r(seed) % bound : 0;
}

static Str any_piece(Str text, const char *ends, unsigned *seed) {
    size_t first = below(seed, text.size), end = first;
    while (first && !strchr(ends, text.text[first - 1]))
        first--;
    while (end < text.size && !strchr(ends, text.text[end]))
        end++;
    return (Str){text.text + first, end - first};
}

static Str any_line(Str text, unsigned *seed) {
    Str line = any_piece(text, line_ends, seed);
    line.size += str_end(line) < str_end(text);
    return line;
}

/* A word of the same kind: a number, an opcode, a register, or one that starts alike. */
static Str word_like(Str word, Str text, unsigned *seed) {
    const Isa *isa = trial_named_isa(text);
    if (char_is(*word.text, CHAR_DIGIT) && below(seed, 2))
        return str_of(numbers[below(seed, COUNT_OF(numbers))]);
    uint32_t opcode = isa_find_opcode(isa, word);
    if (opcode != NOT_FOUND) { /* neighbours tend to take the same operands */
        size_t step = below(seed, 2) ? below(seed, isa->opcode_count) : below(seed, 20);
        return str_of(isa_name(isa, isa->opcodes[(opcode + step) % isa->opcode_count].name));
    }
    if (isa_find_register(isa, word) != NOT_FOUND)
        return str_of(isa_name(isa, isa->registers[below(seed, isa->register_count)].name));
    Str other = word;
    for (size_t tries = below(seed, 40) + 1; tries; tries--) {
        other = any_piece(text, word_ends, seed);
        if (other.size && *other.text == *word.text && !str_equal(other, word))
            break;
    }
    return other;
}

/* Writes `text` with `new` in place of its part `old`, and returns the size. `out` may be `text`.
 */
static size_t splice(uint8_t *out, size_t room, Str text, Str old, Str new) {
    size_t size = text.size - old.size + new.size;
    char *result = size <= room ? malloc(size + 1) : NULL;
    if (!result)
        return 0;
    size_t before = (size_t)(old.text - text.text);
    memcpy(result, text.text, before);
    memcpy(result + before, new.text, new.size);
    memcpy(result + before + new.size, str_end(old), (size_t)(str_end(text) - str_end(old)));
    memcpy(out, result, size);
    free(result);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Str text = {(const char *)data, size};
    Str line = any_line(text, &seed), word = any_piece(text, word_ends, &seed);
    size_t kind = word.size ? below(&seed, 10) : 0, changed = 0;
    if (word.size > 1 && *word.text == '$')
        word = (Str){word.text + 1, word.size - 1};
    if (kind >= 6)
        changed = splice(data, room, text, word, word_like(word, text, &seed));
    else if (kind == 5)
        changed = splice(data, room, text, line, str_of(""));
    else if (kind == 4)
        changed = splice(data, room, text, (Str){line.text, 0}, any_line(text, &seed));
    else if (kind == 3 && size > MOST_CHOICES)
        changed = splice(data, room, text, (Str){text.text + below(&seed, MOST_CHOICES), 1},
                         (Str){&(char){(char)('0' + below(&seed, 200))}, 1});
    return changed ? changed : LLVMFuzzerMutate(data, size, room);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t room, unsigned seed) {
    Str text = {(const char *)data, size}, donor = {(const char *)other, other_size};
    return splice(out, room, text, (Str){any_line(text, &seed).text, 0}, any_line(donor, &seed));
}
