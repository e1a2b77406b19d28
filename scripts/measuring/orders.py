"""Are our orders llc's, and are they right?"""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from .bench import Bench, Counts, tally, tally_agreement
from .corpus import Case
from .listing import mir_blocks
from .process import Failure, run

SELF_CHECK = Path(__file__).with_name("self_check.c")
# For each target, a CPU of the corpus all of whose instructions qemu 7 has, and qemu's name for one.
EMULATED = {
    "aarch64": ("cortex-a55", "max"),
    "riscv64": ("sifive-u74", "rv64"),
    "x86_64": ("btver2", "max"),
}


def compare_orders(bench: Bench, case: Case, mir: Path, llc_schedule: str) -> Counts:
    ours, theirs = mir_blocks(bench.schedule(case, mir)), mir_blocks(llc_schedule)
    counts: Counts = Counter()
    differing = []
    for name, written in mir_blocks(mir.read_text()).items():
        if ours.get(name) != theirs[name]:
            differing.append((len(written), name))
        elif theirs[name] != written:
            counts["same"] += 1
    counts["blocks"] = counts["same"] + len(differing)
    for size, name in sorted(differing)[: bench.show]:
        print(f"differs: {mir}: {name} ({size} instructions)", flush=True)
    return counts


def count_parity(bench: Bench, case: Case, _: Path) -> Counts:
    return compare_orders(bench, case, case.compiled("before"), case.compiled("after").read_text())


def parity(bench: Bench) -> bool:
    """of the blocks that either tool reorders, the share in the order of a whole compilation"""
    return tally_agreement(count_parity, bench)


def count_pass_parity(bench: Bench, case: Case, _: Path) -> Counts:
    return compare_orders(bench, case, case.mir(), case.llc_schedule())


def pass_parity(bench: Bench) -> bool:
    """the same beside llc -run-pass, with the alias metadata ignored as it is there"""
    flags = ("-enable-tbaa=false", "-enable-scoped-noalias=false", *bench.flags)
    return tally_agreement(count_pass_parity, replace(bench, flags=flags))


def count_legal(bench: Bench, case: Case, scratch: Path) -> Counts:
    scheduled = bench.schedule(case)
    before, after = mir_blocks(case.mir().read_text()), mir_blocks(scheduled)
    for name, written in before.items():
        if sorted(written) != sorted(after.get(name, [])):
            raise Failure(f"{name} lost, gained or changed an instruction")
    case.finish(scheduled, scratch)
    return Counter(blocks=len(before), moved=sum(before[name] != after[name] for name in before))


def legal(bench: Bench) -> bool:
    """each block keeps its instructions, and llc compiles the result with its verifier on"""

    def describe(counts: Counts) -> str:
        return f"{counts['blocks']} blocks verified, {counts['moved']} of them reordered"

    return not tally(count_legal, bench, describe)["failed"]


def count_execution(bench: Bench, case: Case, scratch: Path) -> Counts:
    def output_of(mir: str) -> str:
        assembly, code, program = scratch / "a.s", scratch / "a.o", scratch / "a.out"
        assembly.write_text(case.finish(mir, scratch))
        run(*case.clang(), "-c", assembly, "-o", code)
        run(f"{case.target}-linux-gnu-gcc", "-static", code, "-lm", "-o", program)
        return run(f"qemu-{case.target}", "-cpu", EMULATED[case.target][1], program)

    expected = output_of(case.llc_schedule())
    if not expected or output_of(bench.schedule(case)) != expected:
        raise Failure("the program does not print what llc's prints")
    return Counter(lines=expected.count("\n"))


def execute(bench: Bench) -> bool:
    """a program built from our order prints, under qemu, what llc's prints"""
    cases = {
        replace(case, source=str(SELF_CHECK), cpu=EMULATED[case.target][0]): None
        for case in bench.cases
        if case.target in EMULATED  # test/freestanding_test.py runs code for the others
    }
    if not cases:
        print("  nothing to run: these targets have no C library under qemu")
        return True
    bench = replace(bench, cases=tuple(cases))
    return not tally(count_execution, bench, lambda c: f"{c['lines']} lines the same")["failed"]
