"""Input at a limit is taken, and input past it is refused by name, all under caps on CPU time and
memory. The caps are far above the need: they turn a hang or runaway memory into a failure."""

import os
import resource
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("BBSCHED", ROOT / "build" / "bbsched")).resolve()
IS_SANITIZED = b"__asan_init" in PROGRAM.read_bytes()  # and so maps terabytes, and is slow
MOST_NODES, MOST_CYCLES = 250_000, 8191


def set_caps():
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120) if IS_SANITIZED else (20, 20))
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def numbered(pattern, count, separator=", "):
    return separator.join(pattern.replace("#", str(i)) for i in range(count))


def model(top="", resources="U: 1", figures="Latency: 1", classes=""):
    classes = f"C: {{Opcodes: [OP], {figures}}}, {classes}"
    return f"Version: 1\n{top}\nResources: {{{resources}}}\nClasses: {{{classes}}}\n"


def function(keys):
    return f"---\nname: f\n{keys}\nbody: |\n  bb.0:\n    %0 = COPY $x0\n"


class Capped(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_program(self, program, model_text=None, *options):
        if model_text:
            (self.folder / "m.yaml").write_text(model_text)
        return subprocess.run(
            [PROGRAM, "-threads=1", *["-model=m.yaml"] * bool(model_text), *options],
            input=program,
            cwd=self.folder,
            preexec_fn=set_caps,
            capture_output=True,
            text=True,
            check=False,
        )

    def accepts(self, *arguments):
        done = self.run_program(*arguments)
        self.assertEqual(done.returncode, 0, done.stderr[:300])
        return done.stdout

    def refuses(self, words, *arguments, status=1):
        done = self.run_program(*arguments)
        self.assertEqual(done.returncode, status, done.stderr[:300])
        errors = [line for line in done.stderr.splitlines() if "error: " in line]
        self.assertIn(words, errors[0])


class Programs(Capped):
    def check(self, limit, make):
        self.accepts(make(limit), None, "-o", os.devnull, "-")
        self.refuses(str(limit), make(limit + 1), None, "-")

    def test_file_size(self):
        with (self.folder / "big.mir").open("wb") as out:
            out.truncate((1 << 30) + 1)
        self.refuses("limit of 1024 MiB", "", None, "big.mir")

    def test_operands(self):
        self.check(4096, lambda n: "KILL " + numbered("%#", n))

    def test_memory_operands(self):
        self.check(4096, lambda n: "%1 = LDRXui %0, 0 :: " + numbered("(load (s64))", n))

    def test_bundle(self):
        self.check(4096, lambda n: "BUNDLE {\n" + "$x0 = COPY $x1\n" * n + "}\n")

    def test_nesting(self):
        self.accepts(function("frameInfo:\n  a: " + "[" * 200 + "]" * 200), None, "-")
        self.refuses("200", function("frameInfo:\n  a: " + "[" * 100_000), None, "-")

    def test_nesting_in_ir_only_makes_answers_cautious(self):
        deep_type = "[1 x " * 1000 + "i8" + "]" * 1000
        deep_constant = "getelementptr (i8, ptr " * 1000 + "@g" + ", i64 0)" * 1000
        ir = f"define void @f() {{\n  %p = getelementptr {deep_type}, ptr {deep_constant}, i64 0\n  }}"
        stores = "    STRXui $x1, $x0, 0 :: (store (s64) into %ir.p)\n"
        stores += "    STRXui $x1, $x2, 0 :: (store (s64) into @g)\n"
        program = f"--- |\n  @g = global i64 0\n  {ir}\n...\n{function('')}{stores}"
        self.assertIn("Memory", self.accepts(program, None, "-misched-print-dags", "-"))

    def test_region_size(self):
        self.refuses("the limit is 250000", "OP\n" * (MOST_NODES + 1), model(), "-")

    if not IS_SANITIZED:  # they take up to a gigabyte even without

        def test_dependences(self):
            """Each read of the flags must come before each of the dead writes."""
            reads = numbered("%a# = SETCCr 4, implicit $eflags\n", 5000, "")
            writes = numbered("%b# = MOV32r0 implicit-def dead $eflags\n", 5000, "")
            message = "<stdin>:1:1: error: this region has more than 20000000 dependences"
            self.refuses(message, reads + writes, None, "-mtriple=x86_64", "-")

        def test_threads_do_not_each_find_a_large_liveness(self):
            blocks = (
                f"bb.{i}:\n%a{i + 1} = ADDXri %a{i}, 1, 0\n%b{i} = ADDXrr %a{i}, %a{i // 2}\n"
                for i in range(50_000)
            )
            report = self.accepts("".join(blocks), None, "-threads=8", "-summary", "-")
            self.assertIn("Total of 50000 regions", report)

    def test_iterations(self):
        self.refuses("0 to 1000000", "OP", model(), "-iterations=1000001", "-", status=2)


def tower(line, height=40):
    """Each floor, `@`, is made of the one below, `<`."""
    return "".join(line.replace("@", str(i + 1)).replace("<", str(i)) for i in range(height))


class Assembly(Capped):
    def setUp(self):
        super().setUp()
        for tool in ("llvm-mc-22", "clang-22"):
            if not shutil.which(tool):
                self.skipTest(f"{tool} is not installed")

    def write(self, text):
        (self.folder / "in.S").write_text(text)
        return "", None, "-format=csv", "in.S"

    def test_towers(self):
        for i in range(40):
            (self.folder / f"{i}.h").write_text(f'#include "{i + 1}.h"\n' * 2)
            (self.folder / f"{i}.inc").write_text(f'.include "{i + 1}.inc"\n' * 2)
        for name in ("40.h", "40.inc"):
            (self.folder / name).write_text("nop\n")
        lines = "error: includes and macros make more than 1000000 lines"
        stopped = "error: the preprocessor has run out"
        halves = ".macro t n\n.if \\n\nt (\\n-1)\nt (\\n-1)\n.endif\n.endm\n"
        defines = "#define D0 nop;\n" + tower("#define D@ D< D<\n")
        doubles = ".macro t a\n.ifnb \\a\nt \\a\\a\n.endif\n.endm\n"
        rows = [
            (
                f"in.S:43:1: {lines}",
                ".macro m0\n.endm\n" + tower(".macro m@; m<; m<; .endm\n") + "m40",
            ),
            (f"in.S:7:1: {lines}", halves + "t 40"),
            ("in.S:5:1: error: this macro calls itself", "nop\n.macro t a\nt \\a\\a\n.endm\nt x"),
            ("in.S:7:1: error: llvm-mc crashed", f"nop\n{doubles}t x"),
            (f".inc:2:1: {lines}", '.include "0.inc"'),
            (f"in.S:42:1: {lines}", defines + "D40"),
            (f"in.S:43:1: {stopped}", defines + "#if 1\nD40\n#endif"),
            (f"in.S:2:1: {lines}", 'nop\n#include "0.h"'),
            (f"in.S:2:1: {stopped}", '#if 1\n#include "0.h"\n#endif'),
            ("in.S:2:1: error: more than 1000000 repetitions", "N = 1 << 30\n.rept N\nnop\n.endr"),
        ]
        for words, text in rows:
            with self.subTest(text[-20:]):
                self.refuses(words, *self.write(text + "\n"))

    def test_towers_that_never_grow(self):
        defines = "#define D0 nop;\n" + tower("#define D@ D< D<\n")
        for use in ["#if 0\nD40\n#endif", "#undef D39\n#define D39\nD40", "#define NO(x)\nNO(D40)"]:
            self.accepts(*self.write(f"{defines}{use}\nnop\n"))
        for i in range(40):
            (self.folder / f"{i}.h").write_text("#pragma once\n" + f'#include "{i + 1}.h"\n' * 2)
        (self.folder / "40.h").write_text("nop\n")
        self.accepts(*self.write('nop\n#include "0.h"\n'))

    def test_skipped_tower_is_searched_once(self):
        macros = ".macro m0\n.endm\n" + tower(".macro m@; m<; m<; .endm\n")
        self.accepts(*self.write(macros + "nop\n#ifdef A\nm40\n#endif\n"))

    def test_file_that_includes_itself(self):
        done = self.run_program(*self.write('#include "in.S"\n' * 2))
        self.assertIn("in.S:1:10: error: #include nested too deeply", done.stderr)
        self.assertLess(len(done.stderr.splitlines()), 20)

    def test_depth_of_calls(self):
        chain = ".macro m0\nnop\n.endm\n" + tower(".macro m@; m<; .endm\n", 100)
        self.accepts(*self.write(chain + "m99\n"))
        self.refuses("more than 100 deep", *self.write(chain + "m100\n"))

    def test_many(self):
        macro = ".macro m r\nneg \\r, \\r\n.endm\n"
        for text in [
            macro + "m x1\n" * 100_000,
            macro + "nop\n#ifdef A\n" + "m x1\n" * 100_000 + "#endif\n",
            tower("#define R@ x1\nneg R@, R@\n", 10_000),
            "#define R0 x1\n" + tower("#define R@ R<\n", 10_000) + "neg R10000, x1\n",
            "#if 1\nnop\n" * 10_000 + "#endif\n" * 10_000,
        ]:
            with self.subTest(text[:40]):
                self.accepts(*self.write(text))


class Models(Capped):
    def test_each_figure(self):
        patterns = "Opcodes: [{Names: [A]}]"
        rows = [
            (256, lambda n: model(f"IssueWidth: {n}")),
            (256, lambda n: model(resources=f"U: {n}")),
            (1023, lambda n: model(resources=numbered("U#: 1", n))),
            (4096, lambda n: model(figures=f"NumMicroOps: {n}")),
            (8191, lambda n: model(figures=f"Latency: {n}")),
            (8191, lambda n: model(f"LoadLatency: {n}")),
            (8191, lambda n: model(figures=f"Uses: {{U: {n}}}")),
            (8191, lambda n: model(figures=f"Uses: {{U: {{RepeatRate: {n}}}}}")),
            (8191, lambda n: model(figures=f"ReadAdvance: [{{Use: 0, Cycles: -{n}}}]")),
            (65535, lambda n: model(f"MicroOpBufferSize: {n}")),
            (65535, lambda n: model(resources=f"U: {{BufferSize: {n}}}")),
            (16, lambda n: model(f"RegisterFiles: {{{numbered('F#: {}', n)}}}")),
            (4096, lambda n: model(patterns, classes=f"D: {{Regex: [{numbered('A', n)}]}}")),
            (10000, lambda n: model(classes=f"D: {{Latency: &a 1, Opcodes: A}}, {aliases(n)}")),
        ]
        for limit, make in rows:
            with self.subTest(make(limit)[:120]):
                self.accepts("%a = OP %b\n%c = OP %a\n", make(limit), "-")
                self.refuses(str(limit), "OP", make(limit + 1), "-")

    def test_common_multiple(self):
        self.refuses("1048576", "OP", model(resources="U: 251, V: 241, W: 239"), "-")

    def test_opcodes(self):
        self.refuses(
            "opcodes", "OP", model(classes=f"D: {{Opcodes: [{numbered('A#', 66000)}]}}"), "-"
        )

    def test_nesting(self):
        self.refuses("200", "OP", model("Name: " + "[" * 100_000), "-")

    def test_aliases_that_multiply(self):
        levels = [f"k{i}: &k{i} [{numbered(f'*k{i - 1}', 10)}]" for i in range(1, 12)]
        self.refuses("64 MiB", "OP", model("\n".join(["k0: &k0 x", *levels])), "-")

    def test_patterns_that_multiply(self):
        self.refuses("pattern", "OP", model(figures='Regex: "((A{255}){255}){255}"'), "-")


@unittest.skipUnless(shutil.which("llvm-mc-22"), "needs llvm-mc-22")
class Listings(Capped):
    HEADING = "a.o: file format elf64-x86-64\n0000000000000000 <f>:\n"

    def test_long_lines(self):
        for line in ("0x0 <" + "a>::" * 10**6 + ">: ret", "0: " + "fadd " * 10**6 + "ret"):
            self.assertIn("1 of 1", self.accepts(f"{self.HEADING}  {line}\n", None, "-"))

    def test_many_sections_with_no_sample(self):
        sections = "Disassembly of section .text:\n  add %rax,%rbx\n" * 100_000
        self.refuses("no instructions", "Samples: 1 of event x\n" + sections, None, "-")

    def test_loops_within_loops(self):
        count = 50_000
        rows = (f"  {2 * i:x}: jne {2 * (count - 1 - i):x}\n" for i in range(count))
        self.assertIn(f"{count} of {count}", self.accepts(self.HEADING + "".join(rows), None, "-"))

    def test_many_stray_markers(self):
        done = self.run_program(
            "movl $222, %ebx\n.byte 100, 103, 144\n" * 30_000, None, "-mtriple=x86_64", "-"
        )
        self.assertEqual((done.returncode, done.stderr.count("warning")), (0, 1))


def aliases(count):
    return numbered("D#: {Latency: *a, Opcodes: A#}", count)


class Extremes(Capped):
    def test_no_count_of_cycles_overflows(self):
        """The longest chain there can be, in which each link reads early what comes late."""
        worst = model(
            figures=f"Latency: {MOST_CYCLES}, NumMicroOps: 4096, Uses: {{U: {MOST_CYCLES}}}, "
            f"ReadAdvance: [{{Use: 0, Cycles: -{MOST_CYCLES}}}]"
        )
        report = self.accepts("%a = OP %a\n" * MOST_NODES, worst, "-format=csv", "-")
        length = (MOST_NODES - 1) * 2 * MOST_CYCLES + MOST_CYCLES
        self.assertIn(f",{length},{length},{length},", report)


if __name__ == "__main__":
    unittest.main()
