/* Variable arguments, and more fixed ones than fit in registers. */
#include <stdarg.h>
#include <stdio.h>

__attribute__((noinline)) double weigh(int pairs, ...) {
    va_list values;
    va_start(values, pairs);
    double sum = 0;
    for (int i = 0; i < pairs; i++) {
        long count = va_arg(values, long);
        sum += (double)count * va_arg(values, double);
    }
    va_end(values);
    return sum;
}

__attribute__((noinline)) long mix(long a, long b, long c, long d, long e, long f, long g, long h,
                                   long i, long j) {
    return a * j + b * i + c * h + d * g + f / e;
}

int main(void) {
    printf("%g\n", weigh(7, 1L, 0.5, 2L, 1.5, 3L, 2.5, 4L, 3.5, 5L, 4.5, 6L, 5.5, 7L, 6.5));
    printf("%ld\n", mix(1, 2, 3, 4, 5, 60, 7, 8, 9, 10));
}
