/* Landing pads: one that runs a destructor, and one that reads values kept across the call. */
#include <cstdio>

struct Noisy {
    long value;
    ~Noisy() {
        std::printf("unwound %ld\n", value);
    }
};

__attribute__((noinline)) long at_most(long value, long limit) {
    if (value > limit)
        throw value - limit;
    return value;
}

__attribute__((noinline)) long attempt(long a, long b, long c) {
    long product = a * b + c, quotient = product / c + a * c;
    try {
        Noisy noisy{product};
        return at_most(product, 20) * quotient;
    } catch (long excess) {
        return excess * b + quotient;
    }
}

int main() {
    std::printf("%ld\n", attempt(2, 3, 4));
    std::printf("%ld\n", attempt(5, 6, 7));
}
