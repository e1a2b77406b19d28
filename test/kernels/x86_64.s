# Each part goes wrong if it is reordered with no more than LLVM's description of its opcodes.
        .text
        .globl handwritten
handwritten:
        # One base with offsets that overlap or not, and a second base that may be the first.
        movq    (%rdi), %rax
        imulq   8(%rdi), %rax
        movq    %rax, 8(%rdi)
        movl    12(%rdi), %ecx
        movq    16(%rdi), %r8
        imulq   %r8, %rcx
        movq    %rcx, (%rsi)
        movq    (%rdi), %r9
        # The carry passes through `inc`, which LLVM describes as writing all the flags.
        imulq   %r9, %r9
        addq    %r9, %rax
        incq    %r8
        adcq    %r8, %rcx
        xorl    %r10d, %r10d
        subq    %rdx, %r9
        setb    %r10b
        # Prefixes: on a line of their own, and as data.
        lock
        addq    %rcx, 24(%rdi)
        movq    32(%rdi), %r11
        imulq   %r11, %r11
        .byte   0x66
        addl    %r11d, %eax
        movq    40(%rdi), %r8
        # The x87 stack.
        fildl   (%rdi)
        fildl   8(%rdi)
        fxch
        fsubp
        fstpl   48(%rdi)
        movq    48(%rdi), %r9
        # A bit test that reaches past its operand.
        movl    $70, %edx
        btcq    %rdx, 56(%rdi)
        xorq    64(%rdi), %r9
        addq    %r10, %rax
        addq    %r9, %rax
        addq    %r8, %rax
        ret
        .section .note.GNU-stack,"",@progbits
