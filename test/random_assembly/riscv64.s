# For each of `functions`: reads a state, runs the function on it, and writes what it has become.
	.option	arch, +v, +zba, +zbb

	.macro	transfer call, file
	li	a0, \file
	lla	a1, state
	li	a2, STATE_SIZE
	li	a7, \call
	ecall
	.endm

	.macro	each_register op, vector_op
	lla	t5, state
	.irp	n, 2,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,29,31
	\op	x\n, 8 * \n(t5)
	.endr
	.irp	n, 0,1,2,10,11,12,13
	f\op	f\n, VECTORS + 512 + 8 * \n(t5)
	.endr
	.irp	n, 0,8
	addi	s6, t5, VECTORS + 32 * \n
	\vector_op v\n, (s6)
	.endr
	.endm

	.macro	probe number, base, offset
	addi	t5, \base, \offset
	sd	t5, 0(t6)
	li	t5, \number
	sd	t5, 8(t6)
	addi	t6, t6, 16
	.endm

	.globl	_start
_start:	lla	s4, functions
next:	ld	s5, (s4)
	addi	s4, s4, 8
	beqz	s5, exit
	transfer 63, 0
	fsflags	zero
	each_register ld, vl8re8.v
	jr	s5

finish:	each_register sd, vs8r.v
	frflags	a0
	sd	a0, FLAGS(t5)
	transfer 64, 1
	j	next

exit:	li	a0, 0
	li	a7, 93
	ecall
