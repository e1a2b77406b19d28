/* The program for library.c. */
#include <stdio.h>

extern long scale;
long step(int kind, long value);

int main(void) {
    long value = 20;
    for (int kind = 0; kind < 7; kind++)
        value = step(kind, value);
    printf("%ld %ld\n", value, scale);
}
