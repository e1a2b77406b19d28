/* Inline assembly that jumps to a label of the C function. */
#include <stdio.h>

#if defined(__x86_64__)
#define JUMP_IF_ZERO "test %0, %0\n\tjz %l1"
#elif defined(__aarch64__)
#define JUMP_IF_ZERO "cbz %0, %l1"
#else
#define JUMP_IF_ZERO "beqz %0, %l1"
#endif

__attribute__((noinline)) long choose(long a, long b, long c) {
    long product = a * b + c, rest = product % c;
    __asm__ goto(JUMP_IF_ZERO : : "r"(rest) : "cc" : divisible);
    return product * rest + a * c;
divisible:
    return product / c + b * b;
}

int main(void) {
    printf("%ld %ld\n", choose(2, 6, 4), choose(3, 5, 4));
}
