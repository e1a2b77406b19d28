/* Loops that the pipeliner takes, with calls that are inlined into them. */
static inline long square(long x) {
    return x * x;
}

static inline long mix(long a, long b) {
    long product = square(a) * b;
    return product ^ (product >> 7);
}

long sum_of_mixes(const long *a, const long *b, long count) {
    long sum = square(count);
    for (long i = 0; i < count; i++)
        sum += mix(a[i], b[i]);
    return square(sum) + mix(sum, count);
}

static inline double step(double x, double y) {
    return x * 1.5 + y * y;
}

double sum_of_steps(const double *a, const double *end) {
    double sum = 0;
    do
        sum += step(a[0], a[1]) * a[2];
    while ((a += 3) != end);
    return step(sum, sum);
}
