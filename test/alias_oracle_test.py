"""Random functions of IR, in which bbsched may call two stores apart only if opt-22 does.

Each function has a branch and a loop, and ends by storing through two of its pointers. A MIR
function with the same two stores has an edge between them unless alias analysis parts them.

opt misses a few true facts that bbsched finds, about one in 10,000 functions. So after a change to
the generator, read the function that fails before you blame the analysis.
"""

import random
import re
import shutil
import subprocess
import unittest
from types import MappingProxyType

from cases_test import PROGRAM

FUNCTIONS = 3000
HEADER = """@g = global [64 x i32] zeroinitializer
@h = global i32 0
declare void @keep(ptr)
declare void @look(ptr captures(none))
"""
WRAPS = ["", "nsw", "nsw", "nuw", "nuw nsw"]
OPERATIONS = [f"{name} {flags}" for name in ("add", "add", "sub", "mul", "shl") for flags in WRAPS]
OPERATIONS += ["and", "and", "or", "or disjoint", "xor", "lshr", "ashr", "urem", "srem", "udiv"]


class Function:
    cpu = "cortex-a55"
    target = 'target datalayout = "e-m:e-i64:64-i128:128-n32:64-S128"\ntarget triple = "aarch64"\n'
    stores = MappingProxyType({8: "STRBBui $wzr", 32: "STRWui $wzr", 64: "STRXui $xzr"})
    elements = ("i8", "i32", "i32", "i64", "[3 x i32]")

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines = ["%local = alloca [16 x i32]", "%loaded = load ptr, ptr %q"]
        # Never two identified objects, which the DAG tells apart by a rule that opt lacks.
        unidentified = ["%p", "%q", "%loaded"]
        first = self.random.choice([*unidentified, "%r", "%local", "@g", "@h"])
        objects = [first, self.random.choice(unidentified)]
        self.values = {"ptr": objects[: self.random.randint(1, 2)], "i64": ["%n"], "i32": ["%w"]}
        self.compute(4)
        self.branch()
        self.loop()
        self.compute(2)
        self.pointers = [self.pick("ptr"), self.gep()]
        self.widths = self.random.choices(list(self.stores), k=2)

    def pick(self, kind):
        """Mostly a recent value, so that values build on each other."""
        if kind != "ptr" and self.random.random() < 0.2:
            return self.constant()
        values = self.values[kind]
        return values[-1 - int(self.random.expovariate(0.6)) % len(values)]

    def constant(self):
        return str(self.random.choice([0, 1, 1, 2, 3, 4, 6, 7, 8, 16, -1, -2, -8]))

    def define(self, kind, text):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        self.values[kind].append(name)
        return name

    def gep(self):
        flags = self.random.choice(["", "inbounds", "inbounds nuw", "nuw"])
        element = self.random.choice(self.elements)
        kind = self.random.choice(["i64", "i64", "i32"])
        index = self.pick(kind) if self.random.random() < 0.6 else self.constant()
        base = self.pick("ptr")
        return self.define("ptr", f"getelementptr {flags} {element}, ptr {base}, {kind} {index}")

    def arithmetic(self):
        kind, operation = self.random.choice(["i64", "i32"]), self.random.choice(OPERATIONS)
        right = self.pick(kind) if self.random.random() < 0.2 else self.constant().lstrip("-")
        self.define(
            kind, f"{operation} {kind} {self.random.choice(self.values[kind][-2:])}, {right}"
        )

    def conversion(self):
        name = self.random.choice(["sext", "zext", "zext nneg", "trunc", "trunc nuw"])
        source, result = ("i64", "i32") if "trunc" in name else ("i32", "i64")
        self.define(result, f"{name} {source} {self.values[source][-1]} to {result}")

    def select(self):
        kind, condition = self.random.choice(list(self.values)), self.random.choice(["%c", "%d"])
        arms = f"{kind} {self.pick(kind)}, {kind} {self.pick(kind)}"
        self.define(kind, f"select i1 {condition}, {arms}")

    def call(self):
        callee = self.random.choice(["@keep", "@look"])
        self.lines.append(f"call void {callee}(ptr {self.pick('ptr')})")

    def compute(self, most):
        makers = [self.gep, self.arithmetic, self.conversion, self.select, self.call]
        for make in self.random.choices(makers, [4, 6, 2, 2, 1], k=self.random.randint(0, most)):
            make()

    def phi_kinds(self):
        return self.random.choices(list(self.values), k=self.random.randint(0, 2))

    def branch(self):
        before = {kind: list(values) for kind, values in self.values.items()}
        skipping = [(kind, self.pick(kind)) for kind in self.phi_kinds()]
        self.lines += ["br i1 %c, label %then, label %join", "then:"]
        self.compute(3)
        taken = [self.pick(kind) for kind, _ in skipping]
        self.lines += ["br label %join", "join:"]
        self.values = before
        for (kind, first), second in zip(skipping, taken):
            self.define(kind, f"phi {kind} [ {first}, %entry ], [ {second}, %then ]")

    def loop(self):
        starts = [(kind, self.pick(kind)) for kind in self.phi_kinds()]
        self.lines += ["br label %loop", "loop:"]
        first_phi = len(self.lines)
        for kind, start in starts:
            self.define(kind, f"phi {kind} [ {start}, %join ]")
        self.compute(5)
        for line, (kind, _) in enumerate(starts, first_phi):
            self.lines[line] += f", [ {self.pick(kind)}, %loop ]"
        self.lines += ["br i1 %d, label %loop, label %exit", "exit:"]

    def ir(self, name):
        """The stores have names of their own for their pointers, by which to find opt's answer."""
        lines = ["entry:", *self.lines]
        for to, pointer, width in zip("ab", self.pointers, self.widths):
            lines += [f"%{to} = bitcast ptr {pointer} to ptr", f"store i{width} 0, ptr %{to}"]
        parameters = "ptr %p, ptr %q, ptr noalias %r, i64 %n, i32 %w, i1 %c, i1 %d"
        return "\n".join([f"define void @{name}({parameters}) {{", *lines, "ret void", "}\n"])

    def mir(self, name):
        stores = [
            f"    {self.stores[width]}, $x{i + 1}, 0 :: (store (s{width}) into %ir.{'ab'[i]})\n"
            for i, width in enumerate(self.widths)
        ]
        return f"---\nname: {name}\nbody: |\n  bb.0:\n{''.join(stores)}...\n"


class NarrowFunction(Function):
    """With pointers of 32 bits, integers half as wide, and elements whose multiples wrap round."""

    cpu = "sifive-e76"
    target = 'target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"\ntarget triple = "riscv32"\n'
    stores = MappingProxyType({8: "SB $x0", 32: "SW $x0", 64: "FSD $f0_d"})
    elements = ("i8", "float", "ptr", "double", "[3 x float]", "float", "[536870912 x i8]")

    def ir(self, name):
        halves = {"i64": "i32", "i32": "i16"}
        return re.sub(r"(?<!store )(?<!x )i(64|32)", lambda m: halves[m[0]], super().ir(name))


def output(command, text):
    run = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
    return run.stdout + run.stderr


def apart_for_opt(module):
    """Its answer can depend on the order of the two stores, so it is asked both ways."""
    flags = ["-passes=aa-eval", "-aa-pipeline=basic-aa", "-print-no-aliases", "-disable-output"]
    swapped = re.sub(r"(store .*%a\n)(.*\n.*\n)", r"\2\1", module)
    reports = [output(["opt-22", *flags], ir).split("Function: ")[1:] for ir in (module, swapped)]
    return [bool(re.search(r"\* %a, i\d+\* %b\n", one + other)) for one, other in zip(*reports)]


def apart_for_bbsched(module, functions, cpu):
    embedded = "".join(f"  {line}\n" for line in module.splitlines())
    bodies = "".join(function.mir(name) for name, function in functions.items())
    flags = [f"-mcpu={cpu}", "-run-pass=postmisched", "-misched-print-dags", "-"]
    dags = output([PROGRAM, *flags], f"--- |\n{embedded}...\n{bodies}").split("Final schedule")[:-1]
    return ["Memory" not in dag for dag in dags]


@unittest.skipUnless(shutil.which("opt-22"), "needs opt-22")
class AliasOracleTest(unittest.TestCase):
    def test_apart_only_where_opt_agrees(self):
        self.check(Function)

    def test_the_same_with_32_bits(self):
        self.check(NarrowFunction)

    def check(self, kind):
        functions = {f"f{seed}": kind(seed) for seed in range(FUNCTIONS)}
        bodies = "".join(function.ir(name) for name, function in functions.items())
        module = kind.target + HEADER + bodies
        ours, theirs = apart_for_bbsched(module, functions, kind.cpu), apart_for_opt(module)
        self.assertEqual((len(ours), len(theirs)), (FUNCTIONS, FUNCTIONS))
        for (name, function), we_part, opt_parts in zip(functions.items(), ours, theirs):
            self.assertTrue(opt_parts or not we_part, function.ir(name))
        self.assertGreater(sum(ours), 0.9 * sum(theirs))
        self.assertGreater(sum(theirs), FUNCTIONS / 10)


if __name__ == "__main__":
    unittest.main()
