# Until the input ends: reads a state, calls the function that it names, and writes the new state.
	.include "riscv_common.s"

	.macro	each_register direction, vector_op
	lla	t5, state
	.irp	n, 2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,31
	whole	\direction, x\n, "GENERAL + 8 * \n(t5)"
	.endr
	.irp	n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
	f\direction\()d f\n, FLOATING + 16 * \n(t5)
	.endr
	addi	t5, t5, VECTORS
	\vector_op v0, (t5)
	.endm

	.macro	probe kind, base, offset
	addi	t5, \base, \offset
	sw	t5, 0(t6)
	li	t5, \kind
	sw	t5, 4(t6)
	addi	t6, t6, 8
	.endm

	.globl	_start
_start:	transfer 63, 0
	beqz	a0, exit
	lw	a0, FUNCTION(a1)
	lla	a1, functions
	li	a2, POINTER_SIZE
	mul	a0, a0, a2
	add	a0, a0, a1
	whole	l, ra, (a0)
	fsflags	zero
	each_register l, vl8re8.v
	jalr	ra
	each_register s, vs8r.v
	frflags	a0
	sw	a0, FLAGS - VECTORS(t5)
	transfer 64, 1
	j	_start

exit:	li	a7, 93
	ecall
