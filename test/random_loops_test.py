"""Random loops must do the same after pipelining, for every trip count, by the same accesses.

random_loops/ has their grammars, and runs them. The seeds are fixed. For a longer run,
BBSCHED_SEEDS=50 tries that many, and BBSCHED_FIRST_SEED says where they start.
"""

import itertools
import json
import os
import random
import re
import unittest
from pathlib import Path

from random_assembly import runner as targets
from random_assembly.grammar import Writer
from random_assembly.runner import aarch64_address, riscv_address, run
from random_loops import runner

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("BBSCHED", ROOT / "build" / "bbsched")
FIRST_SEED = int(os.environ.get("BBSCHED_FIRST_SEED", "0"))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("BBSCHED_SEEDS", "1")))
FUNCTIONS = 40
TRIPS = [*range(1, 13), 19]  # four stages and four copies leave by each of their exits


def write_function(writer, name):
    def some(rule, least, most):
        count = writer.rng.randint(least, most)
        return [line for _ in range(count) for line in writer.statement(rule)]

    label = writer.label()
    loop = writer.statement("loop", label)
    dots = next(at for at, line in enumerate(loop) if "..." in line)
    loop[dots : dots + 1] = some("statement", 1, 3)
    before = [*writer.statement("enter"), *some("chain", 0, 2)]
    after = [*some("statement", 0, 1), *some("leave", 0, 2), *some("kill", 4, 30)]
    lines = [f"\t.type {name}, %function", f"{name}:", *before, f"{label}:", *loop, *after, "\tret"]
    return "".join(f"{line}\n" for line in lines)


def functions_of(text):
    return text.split("\t.type")[1:]


def comments_of(text):
    return sorted(re.findall(r"line \d+$", text, re.M))


class Checks(targets.Target):
    """A subclass for each target gives its registers by their places in a state."""

    grammar = None

    def writer(self, seed):
        rng = random.Random(f"{self.id()} {seed}")
        return Writer(self, rng, Path(runner.__file__).parent, self.grammar)

    def pipeline(self, text, options):
        """Returns the new text, and the report."""
        source, output = self.folder / "input.s", self.folder / "output.s"
        source.write_text(text)
        options = [f"-mtriple={self.name}", f"-reserve={self.probes}", *self.options, *options]
        options += ["-run-pass=pipeliner", "-pipeliner-budget=60", "-format=json", "-o", output]
        report = json.loads(run(PROGRAM, source, *options))
        self.assertEqual([loop for loop in report["loops"] if loop["verdict"] == "unproved"], [])
        self.assertIn(": right", run(PROGRAM, source, *options[:-3], f"-check={output}"))
        return output.read_text(), report

    def compare_runs(self, text, pipelined, options, rng):
        is_restricted = any(option.startswith("-restrict") for option in options)
        is_plain = is_restricted or "-assume-plain-memory" in options
        runs = list(itertools.product(range(FUNCTIONS), TRIPS))
        states = [runner.first_state(self, rng, *run, is_restricted) for run in runs]
        results = [runner.execute(self, code, states, self.folder) for code in (text, pipelined)]
        written, rewritten = functions_of(text), functions_of(pipelined)
        passings = 0
        for (number, trips), old, new in zip(runs, *results, strict=True):
            story = f"{trips} trips, {options}:\n{written[number]}\nbecame\n{rewritten[number]}"
            live = self.live_by_abi if "-assume-abi" in options else old.registers
            self.assertEqual([r for r in live if old.registers[r] != new.registers[r]], [], story)
            self.assertTrue(old.memory == new.memory, f"other memory after {story}")
            self.assertGreaterEqual(len(old.accesses), trips)
            self.assertEqual(sorted(old.accesses), sorted(new.accesses), story)
            self.assertTrue(is_plain or old.accesses == new.accesses, f"another order in {story}")
            passings += old.accesses != new.accesses
        self.assertEqual(passings > 0, is_plain)

    def check(self, cpu_number, *promises):
        for seed in SEEDS:
            with self.subTest(seed=seed):
                writer = self.writer(seed)
                text = "".join(write_function(writer, f"f{n}") for n in range(FUNCTIONS))
                options = [f"-mcpu={self.cpus[(seed + cpu_number) % len(self.cpus)]}", *promises]
                pipelined, report = self.pipeline(text, options)
                self.compare_runs(text, pipelined, options, writer.rng)
                self.assertEqual(comments_of(pipelined), comments_of(text))
                self.check_text(pipelined, options)
                taken = [loop for loop in report["loops"] if loop["verdict"] == "pipelined"]
                self.assertGreater(len(taken), FUNCTIONS // 2)
                self.assertGreater(sum(loop["stages"] > 1 for loop in taken), FUNCTIONS // 4)
                self.assertGreater(report["renaming"]["regions"], FUNCTIONS // 10)
                if "-assume-abi" in promises and len(promises) > 1:
                    self.assertTrue(any(loop["stages"] > 2 for loop in taken))
                if any(promise.startswith("-restrict") for promise in promises):
                    self.assertTrue(any(loop["copies"] > 1 for loop in taken))
                    self.assertTrue(self.grammar or any(loop["pairs"] for loop in taken))

    def check_text(self, text, options):
        pass

    def test_with_no_promise(self):
        self.check(0)

    def test_with_the_calling_convention(self):
        self.check(1, "-assume-abi")

    def test_plain_memory_with_pointers_that_overlap(self):
        self.check(2, "-assume-plain-memory")

    def test_plain_memory_and_the_calling_convention(self):
        self.check(0, "-assume-plain-memory", "-assume-abi")

    def test_restrict_with_pointers_that_are_apart(self):
        self.check(1, f"-restrict={self.restricted}", "-assume-abi")

    def test_a_trip_too_many_meets_a_guard_page(self):
        writer = self.writer(0)
        state = runner.first_state(self, writer.rng, 0, 3, False)
        runner.execute(self, f"f0:\n{self.read_word.format(16)}\nret", [state], self.folder)
        with self.assertRaisesRegex(AssertionError, "ended with -11"):
            runner.execute(self, f"f0:\n{self.read_word.format(24)}\nret", [state], self.folder)


def named(letter, *numbers):
    return [f"{letter}{number}" for number in numbers]


class AArch64(Checks, unittest.TestCase):
    name, comment = "aarch64", "//"
    cpus = ("cortex-a55", "cortex-a53", "cortex-a510")
    pointers, counter, log = (0, 1, 2, 3, 4), 15, 28
    probes, restricted = "x27,x28", "x0,x3,x4"
    live_by_abi = named("x", 0, 1, *range(18, 30)) + named("f", 0, 1, 2, 3, *range(8, 16))
    access, read_word = r"(ld|st)u?(\w+)\s+\{? ?(\w)", "ldr x0, [x3, #{}]"
    address_of = staticmethod(aarch64_address)

    def check_text(self, text, options):
        """The grammar never puts a multiply-accumulate directly after an access."""
        if "-mcpu=cortex-a53" in options:
            pair = r"^\t(?:ld|st).*\n(?:\S+:\n)*\tm(?:add|sub)\sx.*"
            self.assertEqual(re.findall(pair, text, re.M), [], "erratum 835769")


class RiscV(Checks):
    pointers, counter, log = (10, 11, 12, 13, 14), 15, 31
    probes, restricted = "t5,t6", "a0,a3,a4"
    live_by_abi = (
        *named("x", 2, 3, 4, 8, 9, 10, 11, *range(18, 28)),
        *named("f", 8, 9, 10, 11, *range(18, 28)),
        "flags",
        "vectors",
    )
    access, read_word = r"(f?[ls][bhwd]u?|v[ls]e32\.v)\s", "lw a0, {}(a3)"
    address_of = staticmethod(riscv_address)


class RiscV32(targets.RiscV32, RiscV, unittest.TestCase):
    cpus = ("sifive-e76", "andes-a45")
    test_with_no_promise = test_with_the_calling_convention = None  # they compare no addresses


class RiscV64(targets.RiscV64, RiscV, unittest.TestCase):
    cpus = ("sifive-x280", "spacemit-x60")


class RiscVVectors(targets.RiscV64, RiscV, unittest.TestCase):
    """Here qemu fills agnostic elements with ones, so that their values are defined."""

    grammar, cpus = "vectors", ("sifive-x280", "spacemit-x60")
    emulated = f"{targets.RiscV64.emulated},rvv_ta_all_1s=true,rvv_ma_all_1s=true"
    live_by_abi = RiscV.live_by_abi[:-1]
    access = r"(l[dw]|v[ls](?:e16|e32|seg2|\dr))"

    # Only where iterations overlap much do many vectors move.
    test_plain_memory_with_pointers_that_overlap = None
    test_with_no_promise = test_with_the_calling_convention = None
    test_plain_memory_and_the_calling_convention = test_a_trip_too_many_meets_a_guard_page = None

    def check_text(self, text, options):
        self.assertIn("vmv1r.v", text, "no vector was moved to another register and back")


if __name__ == "__main__":
    unittest.main(verbosity=2)
