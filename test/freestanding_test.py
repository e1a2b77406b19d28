"""A microcontroller's program must compute the same from scheduled MIR and from rewritten assembly.

programs/freestanding.c needs no C library, so qemu's user mode runs it with a few lines of start-up
code. A target or an ABI is one row of the table.
"""

import os
import shutil
import sys
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

from random_assembly.runner import run

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("BBSCHED", ROOT / "build" / "bbsched")
SOURCE = ROOT / "test" / "programs" / "freestanding.c"

sys.path.insert(0, str(ROOT / "scripts"))
from measuring.corpus import readable


@dataclass(frozen=True)
class Row:
    triple: str
    cpu: str
    start: str  # assembly that calls `compute`, and defines `finish`
    linker: str  # this and the next three are words
    emulator: str
    flags: str = ""  # for the compilers
    gcc: str = ""  # if its assembly is to be rewritten too
    pipelines: bool = False


# qemu takes the number of a system call from t0 if the program is for RV32E, and else from a7.
RISCV_START = """
    .globl _start, finish
_start: call compute
finish: mv a2, a1; mv a1, a0; li a0, 1; li {0}, 64; ecall
    li a0, 0; li {0}, 93; ecall
"""


def riscv32(cpu, flags, call_number="a7"):
    start = RISCV_START.format(call_number)
    linker, gcc = "riscv64-linux-gnu-ld -melf32lriscv --no-relax", "riscv64-linux-gnu-gcc -fno-pie"
    return Row("riscv32-unknown-elf", cpu, start, linker, "qemu-riscv32", flags, gcc, True)


ARM_START = """
    .globl _start, finish
    .type finish, %function
    .type _start, %function
_start: bl compute
finish: mov r2, r1; mov r1, r0; mov r0, #1; mov r7, #4; svc #0
    mov r0, #0; mov r7, #1; svc #0
"""

# qemu 7's user mode cannot run a Cortex-M, so Helium needs a board. There a program starts with its
# stack and its entry, turns the vector unit on, and asks the debugger to open, write and exit.
BOARD_START = """
    .globl _start, finish
    .word 0x20010000, _start
    .thumb_func
_start: ldr r0, =0xe000ed88; mov r1, #0xf << 20; str r1, [r0]; isb
    bl compute
    .thumb_func
finish: push {r0, r1}; mov r0, #1; adr r1, opening; bkpt #0xab
    push {r0}; mov r0, #5; mov r1, sp; bkpt #0xab
    mov r0, #0x18; ldr r1, =0x20026; bkpt #0xab
    .balign 4
opening: .word console, 5, 3
console: .asciz ":tt"
"""
BOARD = "qemu-system-arm -M mps3-an547 -nodefaults -display none -semihosting -kernel"

ROWS = {
    "arm": Row("armv8r-none-eabihf", "cortex-r52", ARM_START, "ld.lld", "qemu-arm"),
    "thumb": Row("thumbv7em-none-eabihf", "cortex-m7", ARM_START, "ld.lld", "qemu-arm"),
    "helium": Row(
        "thumbv8.1m.main-none-eabihf",
        "cortex-m55",
        BOARD_START,
        "ld.lld --nmagic --image-base=0 -Ttext=0",
        BOARD,
    ),
    "rv32imafc": riscv32("sifive-e76", "-march=rv32imafc -mabi=ilp32f"),
    "rv32emc": riscv32("syntacore-scr3-rv32", "-march=rv32emc -mabi=ilp32e -DNO_FLOATS", "t0"),
}


class Checks:
    row: Row

    def setUp(self):
        commands = ("clang-22", "llc-22", self.row.linker, self.row.emulator, self.row.gcc)
        for tool in (command.split()[0] for command in commands if command):
            if not shutil.which(tool):
                self.skipTest(f"{tool} is not installed")
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.flags = [*self.row.flags.split(), "-O2", "-ffreestanding"]
        self.clang = ["clang-22", f"--target={self.row.triple}", f"-mcpu={self.row.cpu}"]
        self.start = self.assemble(self.clang, self.row.start, "start.o")

    def assemble(self, compiler, assembly, name):
        path = self.folder / name
        run(*compiler, *self.flags, "-c", "-xassembler", "-", "-o", path, input=assembly)
        return path

    def result_of(self, compiler, assembly):
        program, output = self.folder / "program", self.folder / "output"
        code = self.assemble(compiler, assembly, "code.o")
        run(*self.row.linker.split(), self.start, code, "-o", program)
        with output.open("wb") as stdout:
            run(*self.row.emulator.split(), program, stdout=stdout, cwd=self.folder, timeout=600)
        self.assertGreater(len(set(output.read_bytes())), 100)
        return output.read_bytes()

    def rewrite(self, text, suffix, *options):
        source = self.folder / f"input{suffix}"
        source.write_text(text)
        rewritten = run(PROGRAM, f"-mcpu={self.row.cpu}", *options, source, "-o", "-")
        self.assertNotEqual(rewritten, text, f"nothing moved with {options}")
        return rewritten

    def test_scheduled_mir(self):
        ir = run(*self.clang, *self.flags, "-S", "-emit-llvm", SOURCE, "-o", "-")
        llc = ["llc-22", f"-mcpu={self.row.cpu}"]  # which Arm's `.fpu` follows
        expected = self.result_of(self.clang, run(*llc, input=ir))
        for name, ours in (("machine-scheduler", "sched"), ("postmisched", "postmisched")):
            mir = run(*llc, "-misched-postra", f"-stop-before={name}", input=ir)
            mir = readable(mir)
            resume = ["-x=mir", "-misched-postra", f"-start-after={name}", "-verify-machineinstrs"]
            for strategy in ("converge", "ilpmin"):
                with self.subTest(name, strategy=strategy):
                    options = [f"-run-pass={ours}", f"-misched={strategy}"]
                    assembly = run(*llc, *resume, input=self.rewrite(mir, ".mir", *options))
                    self.assertEqual(self.result_of(self.clang, assembly), expected)

    def test_rewritten_assembly(self):
        rewritings = [["-misched=ilpmin"], ["-misched=critical-path", "-assume-plain-memory"]]
        if self.row.pipelines:
            promises = ["-assume-abi", "-assume-plain-memory"]
            rewritings.append(["-run-pass=pipeliner", "-pipeliner-budget=60", *promises])
        for compiler in filter(None, (self.clang, self.row.gcc.split())):
            written = run(*compiler, *self.flags, "-S", SOURCE, "-o", "-")
            expected = self.result_of(compiler, written)
            for options in rewritings:
                with self.subTest(compiler[0], options=options):
                    rewritten = self.rewrite(written, ".s", f"-mtriple={self.row.triple}", *options)
                    self.assertEqual(self.result_of(compiler, rewritten), expected)


globals().update(
    {name: type(name, (Checks, unittest.TestCase), {"row": row}) for name, row in ROWS.items()}
)

if __name__ == "__main__":
    unittest.main(verbosity=2)
