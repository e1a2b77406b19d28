@ For each of `functions`: reads a state, runs the function on it, and writes what it has become.
	.syntax	unified

	.ifndef	HELIUM
	.macro	start
	.endm

	.macro	transfer file
	mov	r0, #\file
	ldr	r1, =state
	ldr	r2, =STATE_SIZE
	mov	r7, #3 + \file
	svc	#0
	.endm

	.macro	stop
	mov	r0, #0
	mov	r7, #1
	svc	#0
	.endm

	.else
@ A board has no system. Its debugger does the calls, which is semihosting.
	.word	0, _start		@ the stack and the entry, at address 0
	.data
opening: .word	in, 1, 2, out, 5, 3	@ names, modes and the names' lengths
files:	.word	0, state, STATE_SIZE, 0, state, STATE_SIZE
in:	.asciz	"in"
out:	.asciz	"out"
	.text

	.macro	host call, argument
	mov	r0, #\call
	ldr	r1, =\argument
	bkpt	#0xab
	.endm

	.macro	start
	ldr	r0, =0xe000ed88		@ turns the vector unit on
	mov	r1, #0xf << 20
	str	r1, [r0]
	isb
	ldr	r2, =files
	host	1, opening
	str	r0, [r2]
	host	1, opening+12
	str	r0, [r2, #12]
	.endm

	.macro	transfer file
	host	6-\file, files+12*\file
	.endm

	.macro	stop
	host	0x18, 0x20026
	.endm
	.endif

	.macro	each_register op
	.irp	n, 0,1,2,3,4,5,6,7,8,9,10,12,14
	\op	r\n, [r11, #8 * \n]
	.endr
	.irp	n, 0,1,2,3,4,5,6,7,8
	v\op	d\n, [r11, #VECTORS + 8 * \n]
	.endr
	.endm

	.macro	probe number, base, rest:vararg
	add	r11, \base, \rest
	str	r11, [r10], #4
	mov	r11, #0
	str	r11, [r10], #8
	str	r11, [r10], #4
	movw	r11, #\number
	str	r11, [r10, #-8]
	.endm

	.globl	_start
	.type	_start, %function
_start:	start
	ldr	r4, =functions
next:	ldr	r0, =cursor
	ldr	r5, [r4], #4
	stm	r0, {r4, r5}
	cmp	r5, #0
	beq	exit
	transfer 0
	ldr	r11, =state
	ldr	sp, [r11, #8 * 13]
	mov	r0, #0
	msr	apsr_nzcvqg, r0
	vmsr	fpscr, r0
	.ifdef	HELIUM
	lctp
	vmsr	p0, r0
	.endif
	each_register ldr
	ldr	r11, =cursor
	ldr	pc, [r11, #4]

finish:	ldr	r11, =state
	each_register str
	mrs	r0, apsr
	str	r0, [r11, #FLAGS]
	vmrs	r0, fpscr
	str	r0, [r11, #FLAGS + 4]
	.ifdef	HELIUM
	vstr	p0, [r11, #FLAGS + 8]
	.endif
	transfer 1
	ldr	r4, =cursor
	ldr	r4, [r4]
	b	next

exit:	stop
	.ltorg

	.lcomm	cursor, 8
