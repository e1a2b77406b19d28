// For each of `functions`: reads a state, runs the function on it, and writes what it has become.
	.arch	armv8.4-a+crypto

	.macro	transfer call, file
	mov	x0, #\file
	ldr	x1, =state
	ldr	x2, =STATE_SIZE
	mov	x8, #\call
	svc	#0
	.endm

	.macro	each_register op
	.irp	n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,28,29
	\op	x\n, [x27, #8 * \n]
	.endr
	.irp	n, 0,1,2,3,4,5,6,7,16
	\op	q\n, [x27, #VECTORS + 32 * \n]
	.endr
	.endm

	.macro	probe number, base, rest:vararg
	add	x27, \base, \rest
	str	x27, [x28], #8
	mov	x27, #\number
	str	x27, [x28], #8
	.endm

	.globl	_start
_start:	ldr	x19, =functions
next:	ldr	x20, [x19], #8
	cbz	x20, exit
	transfer 63, 0
	ldr	x27, =state
	ldr	x0, [x27, #8 * 31]
	mov	sp, x0
	msr	nzcv, xzr
	each_register ldr
	br	x20

finish:	ldr	x27, =state
	each_register str
	mrs	x0, nzcv
	str	x0, [x27, #FLAGS]
	transfer 64, 1
	b	next

exit:	mov	x0, #0
	mov	x8, #93
	svc	#0
	.ltorg
