"""Random assembly must do the same after scheduling: the same results, by the same accesses.

random_assembly/ writes the functions and runs them. The seeds are fixed. For a longer run,
BBSCHED_SEEDS=50 tries that many, and BBSCHED_FIRST_SEED says where they start.
"""

import csv
import itertools
import os
import random
import re
import unittest
from collections import Counter
from pathlib import Path
from types import MappingProxyType

from random_assembly import runner
from random_assembly.grammar import Writer
from random_assembly.runner import run

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("BBSCHED", ROOT / "build" / "bbsched")
FIRST_SEED = int(os.environ.get("BBSCHED_FIRST_SEED", "0"))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("BBSCHED_SEEDS", "1")))
FUNCTIONS = 100
CAREFUL_STRATEGIES = [[], ["-misched=optimal", "-misched-budget=500"]]
LIST_STRATEGIES = [
    [f"-misched={name}"] for name in ("converge", "critical-path", "ilpmin", "ilpmax")
]
ALL_STRATEGIES = CAREFUL_STRATEGIES + LIST_STRATEGIES
RENAMING = ["-rename-registers", "-pipeliner-budget=100"]


def functions_of(text):
    return text.split("\t.type")[1:]


def count_changed(before, after):
    return sum(old != new for old, new in zip(before, after, strict=True))


def numbered(accesses):
    """Tells apart the accesses that one line makes in a loop."""
    seen = Counter()
    for access in accesses:
        seen[access] += 1
        yield access, seen[access]


def passings(before, after):
    """Each pair of accesses that changed places, in its written order."""
    position = {event: at for at, event in enumerate(numbered(after))}
    for first, second in itertools.combinations(numbered(before), 2):
        if position[first] > position[second]:
            yield first[0], second[0]


class Checks(runner.Target):
    """A subclass for each target gives its registers by their places in a state."""

    orders_stores_totally = False

    def for_each_seed(self, check, *arguments):
        for self.seed in SEEDS:
            with self.subTest(seed=self.seed):
                self.rng = random.Random(f"{self.id()} {self.seed}")
                self.writer = Writer(self, self.rng)
                check(*arguments)

    def write(self, body):
        functions = [self.writer.function(f"f{n}", body) for n in range(FUNCTIONS)]
        return "".join(f"{line}\n" for function in functions for line in function)

    def bbsched(self, text, *options):
        source = self.folder / "input.s"
        source.write_text(text)
        return run(PROGRAM, f"-mtriple={self.name}", *self.options, *options, source)

    def schedule(self, text, options):
        scheduled = self.bbsched(text, *options, "-o", "-")
        if "-rename-registers" in options:
            self.assertGreater(len(set(scheduled.splitlines()) - set(text.splitlines())), FUNCTIONS)
        else:
            self.assertEqual(sorted(scheduled.splitlines()), sorted(text.splitlines()))
        reordered = count_changed(functions_of(text), functions_of(scheduled))
        is_in_order = any(f"-mcpu={cpu}" in options for cpu in self.in_order_cpus)
        if any(strategy[0] in options for strategy in LIST_STRATEGIES):
            self.assertGreater(reordered, FUNCTIONS // 2, options)
        elif is_in_order:
            self.assertGreater(reordered, FUNCTIONS // 10, options)
        return scheduled

    def variants(self, strategies):
        """Each seed pairs the strategies with other CPUs."""
        cpus = self.in_order_cpus + self.other_cpus
        for number, strategy in enumerate(strategies):
            yield [f"-mcpu={cpus[(self.seed + number) % len(cpus)]}", *strategy]

    def compare_runs(self, promises, check_accesses, restricted=(), strategies=ALL_STRATEGIES):
        """Returns the pairs of accesses that changed places."""
        text = self.write(self.writer.anything)
        states = [runner.first_state(self, self.rng, restricted) for _ in range(FUNCTIONS)]
        expected = runner.execute(self, text, states, self.folder)
        passed = []
        for options in self.variants(strategies):
            scheduled = self.schedule(text, options + promises)
            results = runner.execute(self, scheduled, states, self.folder)
            rows = zip(expected, results, functions_of(text), functions_of(scheduled), strict=True)
            for old, new, written, reordered in rows:
                story = f"with {' '.join(options + promises)}\n{written}\nbecame\n{reordered}"
                self.assertTrue(old.registers == new.registers, f"other registers {story}")
                self.assertTrue(old.memory == new.memory, f"other memory {story}")
                self.assertEqual(sorted(old.accesses), sorted(new.accesses), story)
                if old.accesses != new.accesses:
                    pairs = list(passings(old.accesses, new.accesses))
                    self.assertEqual([p for p in pairs if not check_accesses(*p)], [], story)
                    passed += pairs
        self.assertGreater(sum(len(result.accesses) for result in expected), 5 * FUNCTIONS)
        return passed

    def may_pass(self, first, second):
        return not self.orders_stores_totally or (first.kind, second.kind) == ("store", "load")

    def test_accesses_keep_their_order(self):
        self.for_each_seed(self.compare_runs, [], lambda first, second: False)

    def check_plain_memory(self, *options):
        passed = self.compare_runs(["-assume-plain-memory", *options], self.may_pass)
        self.assertGreater(sum(a.kind != b.kind for a, b in passed), FUNCTIONS // 10)

    def test_plain_memory_with_pointers_that_overlap(self):
        self.for_each_seed(self.check_plain_memory)

    def check_restrict(self):
        restricted = self.rng.sample(list(self.pointers), 2)
        passed = self.compare_runs([f"-restrict={','.join(restricted)}"], self.may_pass, restricted)
        areas = [
            {(access.address - runner.STATE) // runner.AREA_SIZE for access in pair}
            for pair in passed
            if pair[0].kind != pair[1].kind
        ]
        self.assertGreater(sum(len(pair) == 2 for pair in areas), FUNCTIONS // 10)

    def test_restrict_with_pointers_that_are_apart(self):
        self.for_each_seed(self.check_restrict)

    def cycles(self, text, *options):
        """By the label of each block, the sum over its regions."""
        sums = Counter()
        for row in csv.DictReader(self.bbsched(text, "-format=csv", *options).splitlines()):
            sums[row["function"]] += int(row["cycles"] or 0)  # a CPU may lack an instruction
        return sums

    def check_never_slower(self, body, slack, *measure):
        text = self.write(body)
        gains = 0
        for cpu, *strategy in self.variants(CAREFUL_STRATEGIES * 2):
            scheduled = self.schedule(text, [cpu, *strategy])
            before, after = (self.cycles(code, *measure, cpu) for code in (text, scheduled))
            lost = {label: cycles for label, cycles in (after - before).items() if cycles > slack}
            self.assertEqual(lost, {}, f"cycles lost with {cpu} {strategy}")
            gains += len(before - after)
        self.assertGreater(gains, 0)

    def test_no_block_gets_longer(self):
        self.for_each_seed(
            self.check_never_slower, lambda: self.writer.straight(24), 0, "-misched=source"
        )

    def test_no_loop_gets_slower(self):
        """At one rate, two runs of 100 iterations may still end a cycle or two apart."""

        def loop():
            return [*self.writer.loop(), f"after{next(self.writer.numbers)}:"]

        self.for_each_seed(self.check_never_slower, loop, 2, "-run-pass=simulate")


class AArch64(Checks, unittest.TestCase):
    name, comment = "aarch64", "//"
    in_order_cpus, other_cpus = ("cortex-a55", "cortex-a510"), ("neoverse-v2", "cortex-a53")
    pointers = MappingProxyType({"x0": 0, "x1": 1, "x2": 2, "x3": 3})
    indices, slots, log, stack = (5, 6), 29, 28, 31
    address_of = staticmethod(runner.aarch64_address)

    def erratum_pairs(self, text):
        """Of Cortex-A53's 835769: an access, and a 64-bit multiply-accumulate directly after it."""
        lines = re.findall(r"^\t[^.].*", text, re.M)
        return {
            (first, second)
            for first, second in itertools.pairwise(lines)
            if re.match(r"\t(ld|st)", first) and re.match(r"\t[su]?m(add|sub)l? x", second)
        }

    def check_erratum(self):
        text = self.write(self.writer.anything)
        written = self.erratum_pairs(text)
        for strategy in CAREFUL_STRATEGIES + LIST_STRATEGIES:
            scheduled = self.schedule(text, ["-mcpu=cortex-a53", *strategy])
            self.assertEqual(self.erratum_pairs(scheduled) - written, set(), strategy)
        unaffected = self.schedule(text, ["-mcpu=cortex-a55", "-misched=critical-path"])
        self.assertTrue(self.erratum_pairs(unaffected) - written)

    def test_no_new_pair_for_the_erratum(self):
        self.for_each_seed(self.check_erratum)


class AnyArm(Checks):
    pointers = MappingProxyType({"r0": 0, "r1": 1, "r2": 2})
    indices, slots, log, stack = (3,), 9, 10, 13
    address_of = staticmethod(runner.arm_address)

    def test_renaming(self):
        promises = ["-assume-plain-memory"]
        self.for_each_seed(self.compare_runs, promises, self.may_pass, (), [RENAMING])


class Arm(runner.Arm, AnyArm, unittest.TestCase):
    """It shares most with Thumb, so two tests will do."""

    in_order_cpus, other_cpus = ("cortex-r52",), ()
    test_accesses_keep_their_order = test_restrict_with_pointers_that_are_apart = None
    test_no_block_gets_longer = test_no_loop_gets_slower = None


class Thumb(runner.Thumb, AnyArm, unittest.TestCase):
    in_order_cpus, other_cpus = ("cortex-m85", "cortex-m55"), ()

    def addresses(self, text):
        """Of the functions. The assembler fails if anything is out of its reach."""
        code = self.folder / "code.o"
        flags = [*self.compiler_flags[:2], "-c", "-xassembler", "-"]
        run(self.compiler, *flags, "-o", code, input=text)
        return re.findall(r".* f\d+$", run("llvm-nm-22", code), re.M)

    def check_reach(self):
        def near_a_limit():
            return [*self.writer.straight(12), *self.writer.statement("near_a_limit")]

        text = ".syntax unified\n" + self.write(near_a_limit)
        expected = self.addresses(text)
        for options in self.variants([["-misched=critical-path"], RENAMING]):
            self.assertEqual(self.addresses(self.schedule(text, options)), expected)

    def test_literals_stay_in_reach_and_keep_their_size(self):
        self.for_each_seed(self.check_reach)


class RiscV(Checks):
    pointers = MappingProxyType({"a0": 10, "a1": 11, "a2": 12, "a3": 13})
    indices, slots, log, stack = (15,), 8, 31, 2
    address_of = staticmethod(runner.riscv_address)


class RiscV32(runner.RiscV32, RiscV, unittest.TestCase):
    in_order_cpus, other_cpus = ("sifive-e76", "andes-a45"), ()
    test_no_block_gets_longer = test_no_loop_gets_slower = None  # no width matters to them


class RiscV64(runner.RiscV64, RiscV, unittest.TestCase):
    in_order_cpus, other_cpus = ("sifive-x280", "spacemit-x60"), ("sifive-p670",)

    def test_plain_memory_with_ztso(self):
        self.orders_stores_totally = True
        self.for_each_seed(self.check_plain_memory, "-mattr=+ztso")


class X86(Checks, unittest.TestCase):
    name, orders_stores_totally = "x86_64", True
    in_order_cpus, other_cpus = (), ("skylake", "znver4", "btver2", "alderlake")
    pointers = MappingProxyType({"rdi": 7, "rsi": 6, "r8": 8, "r9": 9})
    indices, slots, log, stack = (11,), 5, 15, 4
    address_of = staticmethod(runner.x86_64_address)


if __name__ == "__main__":
    unittest.main(verbosity=2)
