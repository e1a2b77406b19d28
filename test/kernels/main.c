/* Runs `compiled` and `handwritten` on the same data, and prints a hash of all that they leave. */
#include <stdint.h>
#include <stdio.h>

enum {
    WORDS = 128
};

uint64_t compiled(uint64_t *a, uint64_t *b, uint64_t count);
uint64_t handwritten(uint64_t *a, uint64_t *b, uint64_t count);

int main(void) {
    static uint64_t words[WORDS];
    uint64_t hash = 1;
    for (int i = 0; i < WORDS; i++)
        words[i] = hash = hash * 6364136223846793005U + 1442695040888963407U;
    /* The two pointers are equal, then overlap, then lie apart. */
    for (int gap = 0; gap <= 64; gap = gap ? 8 * gap : 1) {
        hash += compiled(words, words + gap, 40);
        hash += handwritten(words, words + gap, 40);
        for (int i = 0; i < WORDS; i++)
            hash = hash * 31 + words[i];
        printf("%016llx\n", (unsigned long long)hash);
    }
    return 0;
}
