# Each part goes wrong if it is reordered with no more than LLVM's description of its opcodes.
        .text
        .globl handwritten
handwritten:
        # One base with offsets that overlap or not, and a second base that may be the first.
        ld      t0, 0(a0)
        ld      t1, 8(a0)
        mul     t2, t0, t1
        sd      t2, 8(a0)
        lwu     t3, 12(a0)
        ld      t4, 16(a0)
        mul     t3, t3, t4
        sd      t3, 0(a1)
        ld      t5, 0(a0)
        # A pseudo-instruction of several, and an address in two halves.
        li      t6, 0x123456789abc
        divu    t5, t5, t6
.Lhigh: auipc   a3, %pcrel_hi(factor)
        mul     t0, t0, t5
        ld      a3, %pcrel_lo(.Lhigh)(a3)
        mul     t0, t0, a3
        # Groups: v8 is v8 to v11 here, and the widening add writes v16 to v23.
        vsetivli zero, 16, e32, m4, ta, ma
        vle32.v v8, (a0)
        vmul.vv v8, v8, v8
        vmv1r.v v1, v11
        vwaddu.vx v16, v8, t0
        vmv1r.v v2, v22
        vsetivli zero, 4, e32, m1, ta, mu
        vlseg2e32.v v4, (a1)
        vadd.vv v3, v5, v2
        vmsltu.vv v0, v1, v3
        vxor.vv v3, v3, v1, v0.t
        vse32.v v3, (a1)
        # The rounding mode.
        fcvt.d.l fa0, t0
        fcvt.d.l fa1, t1
        fsrmi   a4, 1
        fdiv.d  fa2, fa0, fa1
        fsrm    a4
        fmv.x.d a5, fa2
        # A call that LLVM does not mark as one.
        mul     a6, a5, t3
        jal     t6, triple
        add     a6, a6, t4
        amoadd.d a7, a6, (a0)
        add     a0, a6, a7
        ret
triple:
        slli    t4, a6, 1
        add     a6, a6, t4
        jr      t6
        .data
factor: .quad   0x9e3779b97f4a7c15
        .section .note.GNU-stack,"",@progbits
