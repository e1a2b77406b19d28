# For each of `functions`: reads a state, runs the function on it, and writes what it has become.
	.include "riscv_common.s"

	.macro	each_register direction, vector_op
	lla	t5, state
	.irp	n, 2,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,29,31
	whole	\direction, x\n, "8 * \n(t5)"
	.endr
	.irp	n, 0,1,2,10,11,12,13
	f\direction\()d f\n, VECTORS + 512 + 8 * \n(t5)
	.endr
	.irp	n, 0,8
	addi	s6, t5, VECTORS + 32 * \n
	\vector_op v\n, (s6)
	.endr
	.endm

	.macro	probe number, base, offset
	addi	t5, \base, \offset
	sw	t5, 0(t6)
	sw	zero, 4(t6)
	li	t5, \number
	sw	t5, 8(t6)
	sw	zero, 12(t6)
	addi	t6, t6, 16
	.endm

	.globl	_start
_start:	lla	s4, functions
next:	whole	l, s5, (s4)
	addi	s4, s4, POINTER_SIZE
	beqz	s5, exit
	transfer 63, 0
	fsflags	zero
	each_register l, vl8re8.v
	jr	s5

finish:	each_register s, vs8r.v
	frflags	a0
	sw	a0, FLAGS(t5)
	transfer 64, 1
	j	next

exit:	li	a0, 0
	li	a7, 93
	ecall
