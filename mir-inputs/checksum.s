// uint64_t checksum(const uint64_t *words, uint64_t count, uint64_t factor)
// Sums word * factor + (word >> 29) over `count` words; `count` is a multiple of 4, and not 0.
// Each word is finished before the next is loaded, so an in-order core stalls on most lines.
        .text
        .globl  checksum
checksum:
        mov     x3, #0                  // the sum
.Lloop:
        ldr     x4, [x0]                // word 0
        mul     x8, x4, x2
        add     x8, x8, x4, lsr #29
        add     x3, x3, x8
        ldr     x5, [x0, #8]            // word 1
        mul     x9, x5, x2
        add     x9, x9, x5, lsr #29
        add     x3, x3, x9
        ldr     x6, [x0, #16]           // word 2
        mul     x10, x6, x2
        add     x10, x10, x6, lsr #29
        add     x3, x3, x10
        ldr     x7, [x0, #24]           // word 3
        mul     x11, x7, x2
        add     x11, x11, x7, lsr #29
        add     x3, x3, x11
        add     x0, x0, #32
        subs    x1, x1, #4
        b.ne    .Lloop
.Ldone:
        mov     x0, x3
        ret
