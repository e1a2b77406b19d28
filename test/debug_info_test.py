"""Debug information changes no order, and stays right.

A source is compiled with and without -g, and both files are scheduled. Then each instruction gets a
symbol, so that it can be found again in what llvm-dwarfdump says of the linked program.
"""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from bisect import bisect_left, bisect_right
from itertools import accumulate
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("BBSCHED", ROOT / "build" / "bbsched")).resolve()
SOURCES = ROOT / "test" / "programs"
CPUS = {"aarch64": "cortex-a55", "riscv64": "sifive-u74", "x86_64": "btver2"}
SAVED = {1: "ra"} | {  # by DWARF's numbers
    base + number: f"{prefix}{i}"
    for base, prefix in ((0, "s"), (32, "fs"))
    for i, number in enumerate([8, 9, *range(18, 28)])
}
INSTRUCTION = re.compile(r"^\t[a-z].*", re.M)
RANGE = re.compile(r"\[0x(\w+), 0x(\w+)\)|DW_AT_low_pc\t\(0x(\w+)\)\s+DW_AT_high_pc\t\(0x(\w+)\)")
RETURN_ADDRESS = re.compile(r"DW_AT_call_return_pc\t\(0x(\w+)\)")
ROW = re.compile(r"^0x(\w{16}) +(\d+) +(\d+) +(\d+) +\d+ +(\d+) +\d+(.*)", re.M)


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise AssertionError(f"{' '.join(map(str, command))} failed:\n{done.stderr[:2000]}")
    return done.stdout


def tagged(text):
    """A comment travels with its instruction."""
    numbers = iter(range(len(text)))
    return INSTRUCTION.sub(lambda line: f"\t/*{next(numbers)}*/{line[0][1:]}", text)


def instructions(text):
    """Less the comments, and the numbers of the labels that -g adds to."""
    lines = INSTRUCTION.findall(re.sub(r"/\*\d+\*/", "", text))
    return [re.sub(r"\s*(//|# ).*|(?<=\.Ltmp)\d+|(?<=\.LA)\d+", "", line) for line in lines]


def compiler_for(target, compiler):
    if compiler == "gcc":
        return [f"{target}-linux-gnu-gcc"]
    # Without relaxing, for an ld that predates its relocations.
    return ["clang-22", f"--target={target}-linux-gnu", *["-mno-relax"] * (target == "riscv64")]


def with_copies_tagged(text):
    """Only an instruction's copy in the kernel keeps its tag. Returns the text with a new tag on
    every operation, and for each the tags that it may be a copy of: its own, or those in its
    loop's kernel with the same mnemonic. An increment may be half of an access."""
    lines, originals = text.split("\n"), {}
    kernels = re.findall(r"^\t/\*(\d+)\*/(\S+)(.*)cycle \d+, iteration", text, re.M)
    for at, line in enumerate(lines):
        if own := re.match(r"\t/\*(\d+)\*/", line):
            originals[at] = {int(own[1])}
        elif re.search(r"iteration (i|\d)|odd iteration", line):
            word = line.split()[0]
            is_increment = re.match(r"\t(add|sub)\tx\d+, x\d+, #", line)
            originals[at] = {
                int(n)
                for n, other, operands in kernels
                if kind_of(other) == kind_of(word) or (is_increment and "[" in operands)
            }
        if at in originals:
            lines[at] = f"\t/*{at}*/" + line[own.end() if own else 1 :]
    return "\n".join(lines), originals


def kind_of(mnemonic):
    return "branch" if re.match(r"b|[ct]bn?z", mnemonic) else mnemonic.replace("u", "")


class Linked:
    """What a debugger is told of one file of tagged assembly."""

    def __init__(self, folder, target, assembler, text):
        folder.mkdir()
        (folder / "debugged.s").write_text(
            re.sub(r"^\t/\*(\d+)\*/", r"instr_\1:\t", text, flags=re.M)
        )
        run(folder, *assembler, "-c", "debugged.s", "-o", "debugged.o")
        options = ["--unresolved-symbols=ignore-all", "--no-relax", "-e0"]
        run(folder, f"{target}-linux-gnu-ld", *options, "debugged.o", "-o", "x")
        self.folder = folder
        symbols = re.findall(r"^(\w+) . instr_(\d+)$", run(folder, "llvm-nm-22", "x"), re.M)
        found = sorted((int(address, 16), int(number)) for address, number in symbols)
        self.addresses = [address for address, _ in found]
        self.order = [number for _, number in found]
        self.info = self.dump("--debug-info", "--dwo")

    def dump(self, *options):
        return run(self.folder, "llvm-dwarfdump-22", *options, "x")

    def position(self, address):
        return bisect_left(self.addresses, int(address, 16))

    def ranges(self):
        pairs = [[int(end, 16) for end in ends if end] for ends in RANGE.findall(self.info)]
        return [
            (low <= high, *(bisect_left(self.addresses, a) for a in (low, high)))
            for low, high in pairs
        ]

    def calls(self):
        return [self.order[self.position(a) - 1] for a in RETURN_ADDRESS.findall(self.info)]

    def lines(self):
        rows = [row for row in ROW.findall(self.dump("--debug-line")) if "end_seq" not in row[-1]]
        rows.sort(key=lambda row: row[0])
        starts = [int(row[0], 16) for row in rows]
        return {
            number: rows[bisect_right(starts, address) - 1][1:5]
            for number, address in zip(self.order, self.addresses, strict=True)
        }

    def errors(self):
        files = ["x", *(path.name for path in self.folder.glob("*.dwo"))]
        command = ["llvm-dwarfdump-22", "--verify", *files]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        return (done.stdout + done.stderr).count("error:")


def where_ranges_hold(before, after):
    """For each old range, the new positions of those of its instructions at which all that was
    above it has run, and nothing from its last instruction on."""
    position = {number: i for i, number in enumerate(after.order)}
    moved_to = [position[number] for number in before.order]
    latest = [-1, *accumulate(moved_to, max)]
    earliest = list(accumulate(reversed(moved_to), min))[::-1]
    for _, first, end in before.ranges():
        yield sorted(i for i in moved_to[first:end] if latest[first] < i <= earliest[end - 1])


def false_saves(text):
    """RISC-V: the `.cfi_offset` lines that come before their store, or after the register is written
    again."""
    stored, written, false = set(), set(), []
    for line in re.sub(r"/\*\d+\*/", "", text).splitlines():
        word, first = [*re.split(r"[\s,]+", line.strip()), ""][:2]
        if word == ".cfi_startproc":
            stored, written = set(), set()
        elif word == ".cfi_offset" and SAVED[int(first)] not in stored - written:
            false.append(line)
        elif word in ("sd", "fsd"):
            stored.add(first)
            written.discard(first)
        elif INSTRUCTION.match(line) and word[0] != "b" and word not in ("sb", "sh", "sw", "fsw"):
            written.add(first)
    return false


def frame_bases(text):
    """RISC-V: by each `.cfi_def_cfa`, the instruction above it, and the rules that are remembered."""
    found, last, rules = [], None, {}
    for line in text.splitlines():
        word, first = [*re.split(r"[\s,]+", line.strip()), ""][:2]
        if word.startswith("/*"):
            last = word
        elif word in (".cfi_offset", ".cfi_restore"):
            rules[first] = line
        elif word == ".cfi_def_cfa":
            found.append((last, line))
            rules["frame"] = line
        elif word == ".cfi_remember_state":
            found.append(dict(rules))
    return found


def false_views(before, after):
    """The views that the debug sections still name, though other code is now above their `.loc`."""

    def code_above(text):
        above, found = set(), {}
        for number, view in re.findall(r"^\t/\*(\d+)\*/|view (\.LVU\d+)", text, re.M):
            if view:
                found[view] = frozenset(above)
            else:
                above.add(number)
        return found

    old, new = code_above(before), code_above(after)
    return [view for view in re.findall(r"\t(\.LVU\d+)$", after, re.M) if old[view] != new[view]]


class DebugInformation(unittest.TestCase):
    def setUp(self):
        tools = ["clang-22", "llvm-mc-22", "llvm-dwarfdump-22", "llvm-nm-22"]
        for tool in tools + [f"{target}-linux-gnu-g++" for target in CPUS]:
            if not shutil.which(tool):
                self.skipTest(f"{tool} is not installed")

    def compare(self, before, after):
        self.assertLessEqual(after.errors(), before.errors())
        self.assertEqual(after.lines(), before.lines())
        self.assertEqual(after.calls(), before.calls())
        self.assertGreater(len(before.ranges()), 10)
        expected = where_ranges_hold(before, after)
        for old, new, holds in zip(before.ranges(), after.ranges(), expected, strict=True):
            self.assertEqual(new[0], old[0], "a range ends before it starts")
            self.assertEqual(list(range(*new[1:])), holds, f"{old} became {new}")

    def check(self, target, compiler, flags, source="debugged.c"):
        tool = compiler_for(target, compiler)
        flags = flags.split()
        with self.subTest(f"{target} {compiler} {flags}"), tempfile.TemporaryDirectory() as name:
            folder = Path(name)

            def schedule(*flags):
                flags += (f"-fdebug-prefix-map={folder}=.",)  # where the .dwo file is looked for
                run(folder, *tool, "-O2", *flags, "-S", SOURCES / source, "-o", "debugged.s")
                text = tagged((folder / "debugged.s").read_text())
                (folder / "debugged.s").write_text(text)
                options = [f"-mtriple={target}", f"-mcpu={CPUS[target]}", "-misched=shuffle"]
                return text, run(
                    folder, PROGRAM, *options, "-assume-plain-memory", "debugged.s", "-o", "-"
                )

            plain = schedule(*(flag for flag in flags if not flag.startswith("-g")))
            texts = schedule(*flags)
            self.assertNotEqual(*texts)
            if instructions(plain[0]) == instructions(texts[0]):
                self.assertEqual(instructions(plain[1]), instructions(texts[1]))
            if (target, compiler) == ("riscv64", "gcc"):
                self.assertEqual(false_saves(texts[1]), false_saves(texts[0]))
                self.assertEqual(frame_bases(texts[1]), frame_bases(texts[0]))
            self.assertEqual(false_views(*texts), [])
            assembler = tool + [flag for flag in flags if flag.startswith("-gsplit")]
            before = Linked(folder / "before", target, assembler, texts[0])
            self.compare(before, Linked(folder / "after", target, assembler, texts[1]))

    def check_pipelined(self, target, compiler, flags):
        """Each copy of an instruction has its line, and is in no range that it was not in."""
        with self.subTest(f"{target} {compiler}"), tempfile.TemporaryDirectory() as name:
            folder, tool = Path(name), compiler_for(target, compiler)
            run(
                folder,
                *tool,
                "-O2",
                *flags.split(),
                "-S",
                SOURCES / "inlined_loops.c",
                "-o",
                "in.s",
            )
            text = tagged((folder / "in.s").read_text())
            (folder / "in.s").write_text(text)
            options = [f"-mtriple={target}", f"-mcpu={CPUS[target]}", "-run-pass=pipeliner"]
            options += ["-assume-abi", "-assume-plain-memory", "-pipeliner-budget=20"]
            new = run(folder, PROGRAM, *options, "in.s", "-o", "-")
            self.assertIn("iteration i-1", new)
            new, originals = with_copies_tagged(new)
            before = Linked(folder / "before", target, tool, text)
            after = Linked(folder / "after", target, tool, new)
            self.assertLessEqual(after.errors(), before.errors())
            old_lines, new_lines = before.lines(), after.lines()
            for number, original in originals.items():
                self.assertIn(new_lines[number], [old_lines[n] for n in original])
            for old, now in zip(before.ranges(), after.ranges(), strict=True):
                self.assertEqual(now[0], old[0], "a range ends before it starts")
                held = set(before.order[old[1] : old[2]])
                self.assertTrue(all(held & originals[n] for n in after.order[now[1] : now[2]]))

    def test_pipelining_with_line_tables(self):
        for target in ("aarch64", "riscv64"):
            self.check_pipelined(target, "gcc", "-g1")
            self.check_pipelined(target, "clang", "-gline-tables-only -fno-unroll-loops")

    def test_pipelining_with_views(self):
        self.check_pipelined(
            "aarch64", "gcc", "-g1 -gvariable-location-views -ginternal-reset-location-views"
        )

    def test_dwarf_5(self):
        for target in CPUS:
            for compiler in ("gcc", "clang"):
                self.check(target, compiler, "-g")

    def test_older_dwarf(self):
        self.check("aarch64", "gcc", "-gdwarf-4 -g3")
        self.check("riscv64", "gcc", "-gdwarf-3 -ffunction-sections")
        self.check("x86_64", "clang", "-gdwarf-4 -ffunction-sections")

    def test_split_dwarf(self):
        self.check("x86_64", "gcc", "-g -gsplit-dwarf")
        self.check("aarch64", "clang", "-g -gsplit-dwarf")
        self.check("riscv64", "gcc", "-g -gsplit-dwarf")

    def test_frame_pointer(self):
        self.check("riscv64", "gcc", "-g -fno-omit-frame-pointer")
        for target in ("aarch64", "x86_64"):
            flags = "-fno-omit-frame-pointer -fno-asynchronous-unwind-tables -fno-unwind-tables"
            self.check(target, "gcc", f"-g {flags}")

    def test_views(self):
        self.check("aarch64", "gcc", "-g -ginternal-reset-location-views")
        self.check("x86_64", "gcc", "-g -ginternal-reset-location-views")

    def test_exceptions(self):
        # This leaves out call sites: --verify never ends on one that gcc has put in a lexical block.
        self.check("x86_64", "gcc", "-gdwarf-4 -gstrict-dwarf", "exceptions.cc")
        self.check("aarch64", "clang", "-g", "exceptions.cc")


if __name__ == "__main__":
    unittest.main()
