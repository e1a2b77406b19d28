// Each part goes wrong if it is reordered with no more than LLVM's description of its opcodes.
        .arch armv8.2-a+sve+lse
        .macro twice reg
        add     \reg, \reg, \reg
        .endm
        .text
        .globl handwritten
handwritten:
        // One base with offsets that overlap or not, and a second base that may be the first.
        ldp     x3, x4, [x0]
        mul     x5, x3, x4
        str     x5, [x0, #8]
        ldr     w6, [x0, #12]
        ldr     x7, [x0, #16]
        mul     x6, x6, x7
        str     x6, [x1], #8
        ldur    x8, [x1, #-8]
        ldr     x9, [x0]
        // A directive that hides an instruction (add x9, x9, x8), a macro, two statements.
        .inst   0x8b080129
        mul     x10, x9, x5
        twice   x10
        mul     x11, x10, x3; eor x3, x3, x11
        // Flags, some of them dead.
        adds    x12, x3, x4
        udiv    x13, x11, x2
        subs    x13, x13, x5
        adc     x12, x12, x13
        cmp     x4, x5
        cinc    x12, x12, lo
        // A branch over one instruction, with no label.
        tbz     x12, #0, .+8
        add     x4, x4, #1
        mul     x14, x5, x6
        mul     x14, x14, x14
        // A prefix.
        ptrue   p0.d, vl2
        ld1d    z1.d, p0/z, [x0]
        dup     z2.d, x14
        movprfx z0, z1
        mul     z0.d, p0/m, z0.d, z2.d
        add     x4, x4, x7
        st1d    z0.d, p0, [x1]
        // A label in the middle.
        mov     x15, #3
1:      mul     x12, x12, x4
        ldr     x16, [x0, x15, lsl #3]
        add     x12, x12, x16
        ldadd   x12, x17, [x0]
        subs    x15, x15, #1
        b.ne    1b
        add     x0, x12, x17
        ret
        .section .note.GNU-stack,"",@progbits
