# What the drivers of random blocks and of random loops share, on both widths of RISC-V.
	.option	arch, +v, +zba, +zbb

	.macro	transfer call, file
	li	a0, \file
	lla	a1, state
	li	a2, STATE_SIZE
	li	a7, \call
	ecall
	.endm

	# `l` loads a whole general register, and `s` stores one.
	.macro	whole direction, register, address
	.if	POINTER_SIZE == 8
	\direction\()d \register, \address
	.else
	\direction\()w \register, \address
	.endif
	.endm
