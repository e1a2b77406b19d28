# For each of `functions`: reads a state, runs the function on it, and writes what it has become.
	.macro	transfer call, file
	movl	$\file, %edi
	movl	$state, %esi
	movl	$STATE_SIZE, %edx
	movl	$\call, %eax
	syscall
	.endm

	.macro	load op, register, offset
	\op	state + \offset, \register
	.endm

	.macro	store op, register, offset
	\op	\register, state + \offset
	.endm

	.macro	each_register move
	.set	offset, 0
	.irp	name, rax,rcx,rdx,rbx,rsp,rbp,rsi,rdi,r8,r9,r10,r11,r12,r13,r14,r15
	\move	movq, %\name, offset
	.set	offset, offset + 8
	.endr
	.irp	n, 0,1,2,3,4,5,6
	\move	vmovdqu, %ymm\n, (VECTORS + 32 * \n)
	.endr
	.endm

	.macro	probe number, address:vararg
	leaq	\address, %r14
	movq	%r14, (%r15)
	movq	$\number, 8(%r15)
	leaq	16(%r15), %r15
	.endm

	.globl	_start
_start:	movq	$functions, position
next:	movq	position, %rax
	cmpq	$0, (%rax)
	je	exit
	transfer 0, 0
	cmpl	%eax, %eax
	each_register load
	movq	position, %r14
	jmp	*(%r14)

finish:	movl	$0, %r14d
	each_register store
	movl	$state + FLAGS + 8, %esp
	pushfq
	transfer 1, 1
	addq	$8, position
	jmp	next

exit:	movl	$0, %edi
	movl	$60, %eax
	syscall

	.data
position:
	.quad	0
	.text
