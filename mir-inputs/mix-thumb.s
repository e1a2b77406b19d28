@ Mixes two streams of samples, two at a time, and finds the largest of every second one. It is
@ written in the order in which one thinks of it, for a Cortex-M7:
@     bbsched -mcpu=cortex-m7 -restrict=r0,r1,r2 -rename-registers -assume-abi mix-thumb.s
@
@ int mix(int *out, const short *a, const short *b, int pairs, const int *gain)
    .syntax unified
    .thumb
    .globl  mix
    .type   mix, %function
mix:
    push    {r4-r7, lr}
    ldr     r7, [sp, #20]
    ldr     r7, [r7]                @ the gain, in Q15
    movs    r6, #0                  @ the largest so far
1:
    ldrsh   r4, [r1], #2
    ldrsh   r5, [r2], #2
    add     r4, r5
    mul     r4, r4, r7
    ssat    r4, #16, r4, asr #15
    str     r4, [r0], #4
    ldrsh   r4, [r1], #2
    ldrsh   r5, [r2], #2
    add     r4, r5
    mul     r4, r4, r7
    ssat    r4, #16, r4, asr #15
    str     r4, [r0], #4
    cmp     r4, r6
    it      gt
    movgt   r6, r4
    subs    r3, #1
    bne     1b
    mov     r0, r6
    pop     {r4-r7, pc}
