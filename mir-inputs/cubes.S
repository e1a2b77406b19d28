// Two cubes by one macro. Each call is a chain, so only -expand-macros lets the two overlap.
#define FACTOR x2

.macro cube value, square
        mul     \square, \value, \value
        mul     \value, \value, \square
.endm

        .text
        .globl  cubes
cubes:
        cube    x0, x9
        cube    x1, x10
        madd    x0, x1, FACTOR, x0
        ret
