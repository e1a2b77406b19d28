/* A little of everything that a compiler writes: loops, a jump table, calls, floating point,
 * constants, globals, thread-local data, atomics and a frame of variable size. */
#include <stdint.h>

uint64_t compiled(uint64_t *a, uint64_t *b, uint64_t count);

static uint64_t total;
_Thread_local uint64_t calls;

__attribute__((noinline)) static uint64_t fold(const uint32_t *values, uint64_t count) {
    uint64_t sum = 0;
    for (uint64_t i = 0; i < count; i++)
        sum += (uint64_t)values[i] * values[count - 1 - i];
    return sum + calls++;
}

static uint64_t step(uint64_t x, uint64_t y) {
    switch (x >> 61) {
    case 0:
        return x / (y | 1);
    case 1:
        return (uint64_t)((unsigned __int128)x * y >> 64);
    case 2:
        return (uint64_t)((double)(x >> 40) * 1.75 + (double)(y >> 44) / 3.0);
    case 3:
        return x < y ? x ^ 0x123456789ABCDEF : y << (x & 63);
    case 4:
        return __atomic_fetch_add(&total, x, __ATOMIC_SEQ_CST);
    default:
        return x - y;
    }
}

uint64_t compiled(uint64_t *a, uint64_t *b, uint64_t count) {
    uint32_t halves[count];
    for (uint64_t i = 0; i < count; i += 2) {
        a[i] += b[i + 1] * 3;
        b[i] ^= a[i + 1] >> 7;
        a[i + 1] = step(a[i], b[i]) + b[i + 1];
        halves[i] = (uint32_t)a[i];
        halves[i + 1] = (uint32_t)(b[i] >> 32);
    }
    return fold(halves, count) + total;
}
