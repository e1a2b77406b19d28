"""What the pages are made from. Each is the arguments of a command that runs beside FILES."""

import random
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "mir-inputs"
HOSTILE_NAME = "</script><img src=x onerror=errors.push(1)><!--"


def random_block(seed, size):
    choose = random.Random(seed).choice
    forms = ["{} = ADDXrr {}, {}", "{} = MADDXrrr {}, {}, $xzr", "{} = SDIVXr {}, {}"]
    forms += ["{} = LDRXui {}, 1 :: (load (s64))", "STRXui {}, {}, 2 :: (store (s64))"]
    registers = [f"$x{n}" for n in range(24)]
    return [choose(forms).format(*(choose(registers) for _ in range(3))) for _ in range(size)]


def mir_file(blocks):
    return "".join(
        f"---\nname: '{function}'\nbody: |\n  bb.0:\n    " + "\n    ".join(lines) + "\n...\n"
        for function, lines in blocks.items()
    )


def two_register_files():
    """As written, the integers are fuller. With all its loads first, the floats overflow."""
    lines = [f"%i{n}:gpr64 = LDRXui $x0, {n}" for n in range(6)]
    lines += [f"STRXui %i{n}, $x1, {n}" for n in range(6)]
    for n in range(34):
        lines += [f"%f{n}:fpr64 = FMOVDi {n}", f"STRDui %f{n}, $x2, {n}"]
    return mir_file({"both": lines})


FILES = {
    # Those of lesson 5. The order 0 1 3 4 2 5 6 7 takes 9 cycles, and 5 of the 4 registers.
    "small.yaml": """Version: 1
NumRegisters: 4
MicroOpBufferSize: 1
Resources: {ALU: 1, MEM: 1}
Classes:
  Add: {Opcodes: [ADD], Uses: [ALU]}
  Load: {Opcodes: [LD], Latency: 3, Uses: [MEM]}
  Store: {Opcodes: [ST], Uses: [MEM]}
Opcodes:
  - {Names: [LD], Flags: [mayLoad]}
  - {Names: [ST], Flags: [mayStore]}
""",
    "sum.mir": """%a = LD %p, 0
%b = LD %p, 8
%ab = ADD %a, %b
%c = LD %p, 16
%d = LD %p, 24
%cd = ADD %c, %d
%sum = ADD %ab, %cd
ST %sum, %p, 32
""",
    "reuse.i": """loadI 1024 => r0
loadAI r0, 0 => r1
mult r1, r1 => r2
storeAI r2 => r0, 8
loadAI r0, 4 => r1
multI r1, 3 => r2
storeAI r2 => r0, 12
output 1032
output 1036
""",
    "copy.s": "ldr x2, [x0]\nstr x2, [x1]\nldr x3, [x0, 8]\nldr x4, [x0, 16]\nstr x3, [x1, 8]\n",
    "banks.mir": "".join(
        f"$r{n} = t2LDRi12 $sp, {at}, 14, $noreg :: (load (s32))\n"
        for n, at in enumerate((0, 8, 16, 4, 12))
    )
    + "$r5 = t2MUL $r0, $r1, 14, $noreg\n",
    "twenty.mir": "\n".join(random_block(1, 20)),
    "files.mir": two_register_files(),
    "large.mir": mir_file(
        {f"f{n}": random_block(n, 12) for n in range(30)} | {HOSTILE_NAME: random_block(0, 300)}
    ),
    "gaps.mir": mir_file({"lone": random_block(2, 1), "f": random_block(1, 20)}),
    "lone.mir": mir_file({"f": random_block(2, 1), "g": random_block(2, 1)}),
    "huge.mir": "\n".join(random_block(0, 1501)),
}

# Here a store touches no memory, so it has fewer edges.
FILES["loose.yaml"] = FILES["small.yaml"].replace("[mayStore]", "[]")
FILES["store.mir"] = "ST %a, %p, 0\n%b = LD %q, 0\n"

# A small code base. It has more regions than a page has records, and longer lists than it shows.
FILES["code/lib/many.mir"] = mir_file({f"f{n}": random_block(n, 6) for n in range(60)})
FILES["code/it's.mir"] = mir_file({HOSTILE_NAME: random_block(3, 9), "g": random_block(4, 1)})
FILES["code/fft.mir"] = (SAMPLES / "butterfly.mir").read_text()
# The heuristic's orders are no shorter than these, so the written ones stay.
FILES["tuned.s"] = "".join(
    f"{name}:\n{body}ret\n"
    for name, body in {
        "f": "ldr x2, [x0]\nadd x3, x2, 1\nmul x4, x5, x5\nadd x6, x4, x3\n",
        "g": "add x3, x1, 1\nldr x2, [x0]\nadd x4, x1, 2\nadd x5, x1, 3\nadd x6, x2, 4\n",
    }.items()
)
FILES["loops.s"] = "wait:\n1: fence\naddi a0, a0, -1\nbnez a0, 1b\nret\n"
FILES["loops.s"] += (SAMPLES / "sum-of-squares.s").read_text()
FILES["kernel.s"] = """\
"<b>":
.Lnext:
    flw    fa5, 0(a1)
    fmul.s fa5, fa5, fa0
    fsw    fa5, 0(a0)
    addi   a1, a1, 4
    addi   a0, a0, 4
    bne    a1, a2, .Lnext
"""

BUTTERFLY = (str(SAMPLES / "butterfly.mir"),)
FOUR = ("-mcpu=cortex-a55,cortex-a510", "-misched=converge,critical-path", *BUTTERFLY)
SUM = ("-model=small.yaml", "sum.mir")
AFTER_RA = ("-run-pass=postmisched", "-misched-budget=1000")
LARGE = (*AFTER_RA, "large.mir")
CODE = ("code/lib/many.mir", "code/it's.mir", "code/fft.mir")
SLOW_LOADS = ("-set=LDRXui.Latency=9", "-set=FMADDSrrr.Latency=1", "-misched-budget=1000")
CHANGE = (*SLOW_LOADS, *CODE)
SWEEP = ("-sweep=IssueWidth=1..6", "-misched-budget=1000", *BUTTERFLY)
PIPELINER = ("-run-pass=pipeliner", "-mcpu=sifive-u74", "-assume-abi")
LOOPS = (*PIPELINER, "loops.s")
ONLY_A_KERNEL = (*PIPELINER, "kernel.s")
LOOPS_IN_FILES = (*PIPELINER, "loops.s", "kernel.s")
