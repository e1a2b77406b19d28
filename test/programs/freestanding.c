/* A program for a microcontroller, which needs no library: filters, a cipher's rounds, a sort and a
 * walk of records. The pointers overlap in some calls, and not in others. */
#include <stdint.h>

#ifdef __ARM_FEATURE_MVE
#include <arm_mve.h>
#endif

#define APART __attribute__((noinline))

/* The target's start-up code calls `compute`. `finish` writes the bytes out, and exits. */
void compute(void);
void finish(const void *bytes, uint32_t size);

enum {
    COUNT = 64,
    TAPS = 8
};

/* Where its fields lie depends on the width of a pointer and the alignment of 64 bits. */
typedef struct Record {
    uint8_t tag;
    struct Record *next;
    uint64_t sum;
    int16_t history[3];
} Record;

static struct {
    uint32_t words[2 * COUNT];
    int16_t samples[2 * COUNT];
    uint8_t bytes[2 * COUNT];
    float reals[2 * COUNT];
} data;
static Record records[TAPS];

APART void filter(int16_t *restrict out, const int16_t *in, const int16_t *taps, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        int32_t sum = 0;
        for (uint32_t k = 0; k < TAPS; k++)
            sum += in[i + k] * (taps[k] >> 4);
        sum >>= 11;
        out[i] = (int16_t)(sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum);
    }
}

APART void blend(uint8_t *a, const uint8_t *b, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        a[i] = (uint8_t)((3 * a[i] + b[i] + 2) >> 2);
}

static uint32_t rotated(uint32_t word, uint32_t bits) {
    return word << bits | word >> (32 - bits);
}

APART void mix(uint32_t *a, uint32_t *b, uint32_t count) {
    for (uint32_t i = 0; i < count; i += 2) {
        a[i] += b[i + 1] * 2654435761U;
        b[i] = rotated(b[i] ^ a[i], 7);
        a[i + 1] += b[a[i] % TAPS];
        b[i + 1] = rotated(b[i + 1] ^ a[i + 1], 13) + (uint32_t)((uint64_t)a[i] * b[i] >> 32);
    }
}

APART void sort(uint32_t *words, uint32_t count) {
    for (uint32_t i = 1; i < count; i++)
        for (uint32_t j = i; j > 0 && words[j - 1] > words[j]; j--) {
            uint32_t moved = words[j];
            words[j] = words[j - 1];
            words[j - 1] = moved;
        }
}

APART uint32_t walk(Record *record, const uint32_t *words, uint32_t count) {
    for (uint32_t i = 0; i < count; i++, record = record->next) {
        record->history[record->tag++ & 1] = (int16_t)words[i];
        record->history[2] = (int16_t)(record->history[0] ^ record->next->history[1]);
        record->sum += (uint64_t)words[i] * (uint16_t)record->history[2];
        record->next->sum ^= record->sum >> 9;
    }
    return (uint32_t)(record->sum >> 16);
}

#ifndef NO_FLOATS
APART void rotate(float *x, float *y, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        float turned = 0.6F * x[i] - 0.8F * y[i];
        y[i] = 0.8F * x[i] + 0.6F * y[i];
        x[i] = turned;
    }
}
#endif

#ifdef __ARM_FEATURE_MVE
/* Masks from a comparison and from the loop's tail, a gather, and a sum across the lanes. */
APART uint32_t clip(uint32_t *a, const uint32_t *b, int32_t count) {
    uint32_t sum = 0;
    for (; count > 0; count -= 4, a += 4, b += 4) {
        mve_pred16_t tail = vctp32q((uint32_t)count);
        uint32x4_t x = vld1q_z(a, tail), y = vld1q_z(b, tail);
        mve_pred16_t is_higher = vcmphiq_m(x, y, tail);
        uint32x4_t looked_up = vldrwq_gather_shifted_offset(data.words, vshrq(y, 27));
        x = vmlaq_m(vsubq_m(x, x, y, is_higher), looked_up, 3, is_higher);
        vst1q_p(a, x, tail);
        sum = vaddvaq_p(sum, x, tail) * 5;
    }
    return sum;
}
#endif

void compute(void) {
    uint32_t seed = 1;
    for (uint32_t i = 0; i < 2 * COUNT; i++) {
        data.words[i] = seed = seed * 1664525 + 1013904223;
        data.samples[i] = (int16_t)(seed >> 16);
        data.bytes[i] = (uint8_t)(seed >> 9);
        records[i % TAPS].next = &records[seed >> 29];
#ifndef NO_FLOATS
        data.reals[i] = (float)data.samples[i];
#endif
    }
    for (uint32_t gap = 0; gap <= COUNT; gap = gap ? 8 * gap : 1) {
        filter(data.samples + COUNT, data.samples, data.samples + gap / 2, COUNT - TAPS - 3);
        blend(data.bytes + gap, data.bytes, COUNT - 5);
        mix(data.words, data.words + gap, COUNT);
        sort(data.words + gap, TAPS);
        data.words[gap] += walk(&records[gap % TAPS], data.words, COUNT);
#ifndef NO_FLOATS
        rotate(data.reals, data.reals + gap, COUNT - 1);
#endif
#ifdef __ARM_FEATURE_MVE
        data.words[gap + 1] += clip(data.words, data.words + gap, COUNT - 1);
#endif
    }
    finish(&data, sizeof data);
}
