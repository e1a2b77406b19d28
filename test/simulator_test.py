"""The simulator on seeded random models and blocks.

Every run ends, keeps to its model, and gives the same figures whether or not it takes the short
cut through its steady state. A timeline of all iterations is what turns that off.
"""

import json
import os
import random
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path

PROGRAM = Path(os.environ.get("BBSCHED", "build/bbsched")).resolve()
SEEDS = int(os.environ.get("BBSCHED_SEEDS", "150"))
ITERATIONS = 40
OPCODES = ["LD", "ST", "MOV", "XOR", "A", "B", "C"]


def random_resources(draw):
    def buffer():
        return draw.choice([-1, -1, -1, 0, 1, 2, 6])

    units = {
        f"U{i}": {"NumUnits": draw.choice([1, 1, 1, 2, 3]), "BufferSize": buffer()}
        for i in range(draw.choice([2, 4, 4, 70]))
    }
    groups = {
        f"G{i}": {
            "Members": draw.sample(sorted(units), min(len(units), size)),
            "BufferSize": buffer(),
        }
        for i, size in enumerate(draw.choices([2, 2, 3, 70], k=draw.randrange(5)))
    }
    units["Part"] = {"Super": "U0", "BufferSize": buffer()}
    return units | groups


def random_class(draw, opcode, resources):
    names = [name for name in resources if not name.startswith("U") or int(name[1:]) < 4]
    uses = {
        name: {"ReleaseAtCycle": draw.choice([1, 1, 2, 5]), "RepeatRate": draw.choice([0, 0, 0, 4])}
        for name in draw.sample(names, draw.randrange(4))
    }
    return {
        "Opcodes": [opcode],
        "Latency": draw.choice([0, 1, 1, 3, 4, 20]),
        "NumMicroOps": draw.choice([0, 1, 1, 1, 2, 7]),
        "BeginGroup": draw.random() < 0.1,
        "EndGroup": draw.random() < 0.1,
        "RetireOOO": draw.random() < 0.2,
        "ReadAdvance": [{"Use": 1, "Cycles": draw.choice([-3, 0, 0, 2])}],
        "ExactUses": uses,  # which no check for being issuable applies to
    }


def random_model(draw):
    resources = random_resources(draw)
    cost = {"RegisterClass": "reg", "Cost": draw.choice([1, 2]), "AllowMoveElimination": True}
    return {
        "Version": 1,
        "IssueWidth": draw.choice([1, 2, 4]),
        "MicroOpBufferSize": draw.choice([0, 1, 2, 8, 8, 32]),
        "MaxRetirePerCycle": draw.choice([0, 1, 3]),
        "WritesInOrder": draw.random() < 0.5,
        "LoadQueue": "U0",
        "StoreQueue": "U1",
        "Resources": resources,
        "Opcodes": [{"Names": "LD", "Flags": "mayLoad"}, {"Names": "ST", "Flags": "mayStore"}],
        "Classes": {opcode: random_class(draw, opcode, resources) for opcode in OPCODES},
        "RegisterFiles": {
            "File": {
                "NumPhysRegs": draw.choice([0, 1, 6]),
                "MaxMovesEliminatedPerCycle": draw.choice([0, 1]),
                "AllowZeroMoveEliminationOnly": draw.random() < 0.3,
                "Costs": [cost],
            }
        },
        "Idioms": [
            {"Kind": "OptimizableMove", "Opcodes": ["MOV"]},
            {"Kind": "ZeroIdiom", "Opcodes": ["XOR"], "When": "op1 == op2"},
        ],
    }


def random_block(draw):
    """Each instruction as (opcode, the register that it writes, those that it reads)."""
    block = []
    for opcode in draw.choices(OPCODES, k=draw.randrange(1, 9)):
        reads = draw.choices("abcde", k=1 if opcode == "MOV" else 2)
        block.append((opcode, None if opcode == "ST" else draw.choice("abcde"), reads))
    return block


def simulate(folder, *flags):
    command = [PROGRAM, "-run-pass=simulate", "-model=model.yaml", f"-iterations={ITERATIONS}"]
    command += ["-format=json", "-bottleneck-analysis", *flags, "block.mir"]
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, timeout=60, check=True)
    return json.loads(done.stdout)["regions"][0]


class RandomModels(unittest.TestCase):
    def check_order(self, model, block, lives):
        """Values arrive before they are read, stores keep their place, and stages follow."""
        written, accessed = {}, 0
        renames = any(opcode in ("MOV", "XOR") for opcode, _, _ in block)
        for life in lives:
            opcode, result, reads = block[life["row"]]
            stages = [life[key] for key in ("dispatched", "ready", "issued", "executed", "retired")]
            self.assertEqual(stages, sorted(stages))
            if not renames:
                self.assertGreaterEqual(life["issued"], written.get(reads[0], 0))
            if opcode == "ST":
                self.assertGreaterEqual(life["issued"], accessed)
            if opcode in ("LD", "ST"):
                accessed = max(accessed, life["issued"])
            written[result] = life["issued"] + model["Classes"][opcode]["Latency"]

    def check_widths(self, model, block, lives):
        slots = Counter()
        for life in lives:
            micro_ops = model["Classes"][block[life["row"]][0]]["NumMicroOps"]
            slots[life["dispatched"]] += micro_ops if micro_ops <= model["IssueWidth"] else 0
        self.assertLessEqual(max(slots.values()), model["IssueWidth"])
        if model["MicroOpBufferSize"] > 1 and model["MaxRetirePerCycle"]:
            retired = Counter(life["retired"] for life in lives)
            self.assertLessEqual(max(retired.values()), model["MaxRetirePerCycle"])

    def check(self, folder, model, block):
        (folder / "model.yaml").write_text(json.dumps(model))
        (folder / "block.mir").write_text(
            "".join(
                f"{f'%{result} = ' if result else ''}{opcode} %{', %'.join(reads)}\n"
                for opcode, result, reads in block
            )
        )
        quick = simulate(folder)
        full = simulate(folder, "-timeline", f"-timeline-max-iterations={ITERATIONS}")
        lives = full.pop("timeline")
        self.assertEqual(quick, full)
        self.assertEqual(full["cycles"], max(life["retired"] for life in lives) + 1)
        self.assertTrue(all(limit["cycles"] <= full["cycles"] for limit in full["limits"]))
        if model["MicroOpBufferSize"] <= 1:
            self.assertEqual(sum(stall["cycles"] for stall in full["stalls"]), full["cycles"])
        self.check_order(model, block, lives)
        self.check_widths(model, block, lives)

    def test_runs_end_and_keep_to_their_models(self):
        with tempfile.TemporaryDirectory() as folder:
            for seed in range(SEEDS):
                draw = random.Random(seed)
                with self.subTest(seed=seed):
                    self.check(Path(folder), random_model(draw), random_block(draw))


if __name__ == "__main__":
    unittest.main()
