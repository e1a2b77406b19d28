"""Every strategy, in every direction, on seeded random models and blocks.

Each run ends, keeps each instruction once, respects every dependence, overbooks no unit and never
beats a lower bound. What is checked is worked out here from the model and the block as they were
written, so the readers and the DAG are tested too. The report's cycles are worked out afterwards
from the order, so the scheduler's own are checked as well, from its trace.
BBSCHED_SEEDS sets the number of models.
"""

import json
import os
import random
import re
import subprocess
import tempfile
import unittest
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path

PROGRAM = Path(os.environ.get("BBSCHED", "build/bbsched")).resolve()
SEEDS = int(os.environ.get("BBSCHED_SEEDS", "16"))
STRATEGIES = ["converge", "source", "critical-path", "ilpmax", "ilpmin", "optimal"]
PRIORITIES = ["path", "neighbours", "descendants", "latency", "source"]
PASSES = {"sched": "prera", "postmisched": "postra"}
DIRECTIONS = ["topdown", "bottomup", "bidirectional"]
OPCODES = ["LD", "ST", "FENCE", "A", "B", "C", "D"]
GROUPS = {"G0": ["U0", "U1"], "G1": ["U2", "U3", "U4"]}
FAMILIES = [[group, *members] for group, members in GROUPS.items()] + [["U5"]]


def random_use(draw, is_staggered):
    acquire = draw.choice([0, 0, 1, 3]) if is_staggered else 0
    return {
        "AcquireAtCycle": acquire,
        "ReleaseAtCycle": acquire + draw.choice([1, 1, 1, 2, 5, 40]),
        "RepeatRate": draw.choice([0, 0, 0, 4]),
    }


def random_class(draw, opcode, is_staggered):
    families = draw.sample(FAMILIES, draw.randrange(4))
    return {
        "Opcodes": [opcode],
        "Latency": draw.choice([0, 1, 1, 2, 3, 4, 9, 60]),
        "NumMicroOps": draw.choice([0, 1, 1, 1, 1, 2, 7]),
        "Uses": {draw.choice(family): random_use(draw, is_staggered) for family in families},
        **{key: draw.random() < 0.15 for key in ("BeginGroup", "EndGroup", "RetireOOO")},
    }


def random_model(draw):
    def buffer():
        return draw.choice([0, 0, 0, 1, -1, 8])

    units = {
        f"U{i}": {"NumUnits": draw.choice([1, 1, 2]), "BufferSize": buffer()} for i in range(6)
    }
    groups = {name: {"Members": GROUPS[name], "BufferSize": buffer()} for name in GROUPS}
    is_staggered = draw.random() < 0.4
    return {
        "Version": 1,
        "IssueWidth": draw.choice([1, 2, 2, 3, 6]),
        "MicroOpBufferSize": draw.choice([0, 0, 1, 32]),
        "EnableIntervals": is_staggered,
        "WritesInOrder": draw.random() < 0.5,
        "NumRegisters": draw.choice([2, 4, 8, 100]),
        "Resources": units | groups,
        "Classes": {f"Class{op}": random_class(draw, op, is_staggered) for op in OPCODES},
        "Opcodes": [
            {"Names": ["LD"], "Flags": ["mayLoad"]},
            {"Names": ["ST"], "Flags": ["mayStore"]},
            {"Names": ["FENCE"], "Flags": ["hasSideEffects"]},
            {"Names": ["BRANCH"], "Flags": ["isTerminator"]},
        ],
    }


@dataclass
class Instruction:
    opcode: str
    defs: list
    uses: list

    def __str__(self):
        results = ", ".join(self.defs) + " = " if self.defs else ""
        return f"{results}{self.opcode} {', '.join(self.uses)}"

    def conflicts_with(self, later):
        opcodes = {self.opcode, later.opcode}
        return (
            set(self.defs) & set(later.defs + later.uses)
            or set(self.uses) & set(later.defs)
            or (opcodes <= {"LD", "ST", "FENCE"} and opcodes != {"LD"})
        )


def random_block(draw, size):
    registers = [f"%r{i}" for i in range(draw.choice([4, 12, 60]))]
    return [
        Instruction(
            opcode,
            [] if opcode in ("ST", "FENCE") else draw.sample(registers, draw.choice([1, 1, 1, 2])),
            draw.choices(registers, k=draw.randrange(3)),
        )
        for opcode in draw.choices(OPCODES, weights=[4, 2, 0.3, 4, 4, 4, 4], k=size)
    ]


def program_text(draw, blocks):
    lines = []
    for number, block in enumerate(blocks):
        lines += [f"bb.{number}:", *map(str, block)]
        if draw.random() < 0.5:
            lines.append(f"BRANCH %r{draw.randrange(4)}")
    return "\n".join(lines) + "\n"


def held_cycles(sched_class):
    """(resource, cycles after issue), with the group of each unit."""
    for name, use in sched_class["Uses"].items():
        acquire, release = use["AcquireAtCycle"], use["ReleaseAtCycle"]
        yield from product([name], range(acquire, max(release, acquire + use["RepeatRate"])))
        yield from product([g for g in GROUPS if name in GROUPS[g]], range(acquire, release))


def units_of(model, name):
    return sum(model["Resources"][unit]["NumUnits"] for unit in GROUPS.get(name, [name]))


class Properties(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def schedule(self, *options):
        command = [
            PROGRAM,
            "-model=model.yaml",
            "-format=json",
            "-iterations=2",
            *options,
            "in.mir",
        ]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        # A random model has entries that nothing uses. Each warning takes three lines.
        others = re.sub(r"(?m)^model\.yaml:\d+:\d+: warning: .*\n.*\n.*\n", "", done.stderr)
        self.assertEqual((done.returncode, others), (0, ""))
        by_block = defaultdict(dict)
        for result in json.loads(done.stdout)["regions"]:
            by_block[result["block"]][result["strategy"]] = result
        return by_block

    def write_inputs(self, draw, model, blocks):
        (self.folder / "model.yaml").write_text(json.dumps(model))
        (self.folder / "in.mir").write_text(program_text(draw, blocks))

    def check_dependences(self, model, block, conflicts, result):
        place = {node: at for at, node in enumerate(result["order"])}
        self.assertEqual([(a, b) for a, b in conflicts if place[a] > place[b]], [])
        ready = {}
        for node, cycle in zip(result["order"], result["issue"], strict=True):
            instruction = block[node]
            for register in instruction.uses:
                self.assertGreaterEqual(cycle, ready.get(register, 0))
            latency = model["Classes"][f"Class{instruction.opcode}"]["Latency"]
            ready.update(dict.fromkeys(instruction.defs, cycle + latency))
            if instruction.opcode == "ST":
                ready["memory"] = cycle + latency
            if instruction.opcode == "LD":
                self.assertGreaterEqual(cycle, ready.get("memory", 0))
            self.assertGreaterEqual(result["cycles"], cycle + latency)

    def check_bookings(self, model, block, result):
        holders, slots, width = Counter(), Counter(), model["IssueWidth"]
        for node, cycle in zip(result["order"], result["issue"], strict=True):
            sched_class = model["Classes"][f"Class{block[node].opcode}"]
            holders.update((name, cycle + offset) for name, offset in held_cycles(sched_class))
            slots.update(
                cycle + micro_op // width for micro_op in range(sched_class["NumMicroOps"])
            )
        self.assertEqual([key for key in holders if holders[key] > units_of(model, key[0])], [])
        self.assertEqual([cycle for cycle in slots if slots[cycle] > width], [])

    def check_block(self, model, block, results, is_pre_ra):
        self.assertEqual(list(results), STRATEGIES)
        pairs = combinations(range(len(block)), 2)
        conflicts = [(a, b) for a, b in pairs if block[a].conflicts_with(block[b])]
        lower_bound = max(result["lower_bound"] for result in results.values())
        for result in results.values():
            self.assertEqual(sorted(result["order"]), list(range(len(block))))
            self.assertEqual(result["issue"], sorted(result["issue"]))
            self.check_dependences(model, block, conflicts, result)
            self.check_bookings(model, block, result)
            self.assertGreaterEqual(min(result["cycles"], result["input_cycles"]), lower_bound)
        best, default = results["optimal"], results["converge"]
        self.assertLessEqual(best["cycles"], default["cycles"])
        for ours, theirs in zip(best["pressure"], default["pressure"], strict=True):
            if is_pre_ra:
                self.assertLessEqual(ours["after"], max(theirs["after"], theirs["limit"]))

    def test_every_strategy_in_every_direction(self):
        for seed in range(SEEDS):
            draw = random.Random(seed)
            model = random_model(draw)
            blocks = [random_block(draw, size) for size in (1, 3, 6, 10, draw.randrange(12, 40))]
            self.write_inputs(draw, model, blocks)
            for (stage, prefix), direction in product(PASSES.items(), DIRECTIONS):
                options = [
                    f"-run-pass={stage}",
                    f"-misched={','.join(STRATEGIES)}",
                    f"-misched-{prefix}-direction={direction}",
                    f"-misched-priority={draw.choice(PRIORITIES)}",
                    f"-misched-limit={draw.choice([1, 3, 256, 256])}",
                    f"-misched-booking={draw.choice(['llvm22', 'llvm22', 'llvm16'])}",
                    f"-misched-budget={draw.choice([1, 100, 3000])}",
                ]
                with self.subTest(seed=seed, options=options):
                    results = self.schedule(*options)
                    for number, block in enumerate(blocks):
                        self.check_block(model, block, results[number], stage == "sched")

    def traced_cycles(self, direction):
        """The cycle in which the zone issues each node of in.mir's one block."""
        options = ["-misched=critical-path", f"-misched-prera-direction={direction}"]
        command = [
            PROGRAM,
            "-model=model.yaml",
            "-debug-only=machine-scheduler",
            *options,
            "in.mir",
        ]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True)
        issues = re.findall(r"(?ms)^Scheduling SU\((\d+)\).*?^  Ready @(\d+)c", done.stdout)
        return {int(node): int(cycle) for node, cycle in issues}

    def test_the_boundary_overbooks_no_unit(self):
        for seed, direction in product(range(SEEDS), ["topdown", "bottomup"]):
            draw = random.Random(seed)
            model, block = random_model(draw), random_block(draw, 30)
            self.write_inputs(draw, model, [block])
            with self.subTest(seed=seed, direction=direction):
                cycles = self.traced_cycles(direction)
                self.assertEqual(sorted(cycles), list(range(len(block))))
                holders = Counter()
                for node, cycle in cycles.items():
                    issue = cycle if direction == "topdown" else -cycle
                    uses = held_cycles(model["Classes"][f"Class{block[node].opcode}"])
                    holders.update((name, issue + offset) for name, offset in uses)
                self.assertEqual([k for k in holders if holders[k] > units_of(model, k[0])], [])

    def test_a_region_that_is_searched_in_stretches(self):
        draw = random.Random(0)
        model, block = random_model(draw), random_block(draw, 1100)
        self.write_inputs(draw, model, [block])
        for stage in PASSES:
            options = [
                f"-run-pass={stage}",
                f"-misched={','.join(STRATEGIES)}",
                "-misched-budget=1",
            ]
            results = self.schedule(*options)[0]
            self.check_block(model, block, results, stage == "sched")
            self.assertLess(results["optimal"]["cycles"], results["converge"]["cycles"])


if __name__ == "__main__":
    unittest.main()
