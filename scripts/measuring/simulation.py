"""The simulator beside llvm-mca, on the basic blocks of llc's assembly."""

import json
import re
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from .bench import Bench, Counts, print_row, tally_agreement
from .corpus import Case, cached
from .costs import count_race, describe_race, tally_race
from .listing import assembly_blocks
from .process import Command, race, run

NAMES_SYMBOL = re.compile(r"\.L|%\w+\(|:\w*(?:lo|hi)12\w*:|@|^adrp")
TOTAL_CYCLES = re.compile(r"Code Region - (\w+)\n.*?Total Cycles: +(\d+)", re.DOTALL)
THREE_CPUS = ["cortex-a55", "cortex-a76", "neoverse-v2"]


def plain_blocks(case: Case, scratch: Path) -> list[tuple[str, ...]]:
    """The distinct blocks, without the lines that name a symbol."""
    blocks = assembly_blocks(case.finish(case.llc_schedule(), scratch))
    if case.target == "riscv64":  # llvm-mca finds no class for some of these
        blocks = [b for b in blocks if not any(text.startswith(("v", "prefetch")) for text in b)]
    plain = (tuple(text for text in block if not NAMES_SYMBOL.search(text)) for block in blocks)
    return list(dict.fromkeys(plain))


def as_regions(blocks: list[tuple[str, ...]]) -> str:
    return "".join(
        "\n".join([f"# LLVM-MCA-BEGIN r{index}", *block, "# LLVM-MCA-END\n"])
        for index, block in enumerate(blocks)
    )


def sample(case: Case, scratch: Path) -> Path:
    def make() -> str:
        return as_regions([b for b in plain_blocks(case, scratch) if 4 <= len(b) <= 200])

    return cached(case.path("blocks.s"), make)


def our_command(bench: Bench, target: str, cpu: str, file: Path) -> Command:
    options = [f"-mtriple={target}", f"-mcpu={cpu}", "-mca-quirks", "-format=json", *bench.flags]
    return [bench.program, "-run-pass=simulate", *options, file]


def mca_command(target: str, cpu: str, file: Path) -> Command:
    views = ["-all-views=false", "-summary-view", "-skip-unsupported-instructions=any"]
    return ["llvm-mca-22", f"-mtriple={target}", f"-mcpu={cpu}", *views, file]


def once_for_each_cpu(bench: Bench) -> Bench:
    """Assembly has no stages, and the blocks do not depend on a scheduler's options."""
    cases = {replace(case, stage="pre", flags=()): None for case in bench.cases}
    return replace(bench, cases=tuple(cases))


def count_agreement(bench: Bench, case: Case, scratch: Path) -> Counts:
    where = case.triple(), case.cpu, sample(case, scratch)
    theirs = cached(case.path("blocks.mca.txt"), lambda: run(*mca_command(*where))).read_text()
    report = json.loads(run(*our_command(bench, *where)))
    ours = {region["name"]: region.get("cycles") for region in report["regions"]}
    counts: Counts = Counter()
    for name, cycles in TOTAL_CYCLES.findall(theirs):
        counts.update(blocks=1, same=int(ours.get(name) == int(cycles)))
        if ours.get(name) != int(cycles) and counts["blocks"] - counts["same"] <= bench.show:
            print(f"differs: {where[2]}: {name}: {ours.get(name)}, not {cycles}", flush=True)
    return counts


def simulate(bench: Bench) -> bool:
    """the share of blocks whose cycles over 100 iterations are llvm-mca's"""
    return tally_agreement(count_agreement, once_for_each_cpu(bench))


def count_speed(bench: Bench, case: Case, scratch: Path) -> Counts:
    where = case.triple(), case.cpu, sample(case, scratch)
    return count_race(our_command(bench, *where), mca_command(*where), rounds=1)


def simulate_speed(bench: Bench) -> bool:
    """CPU time to simulate those blocks, llvm-mc's included, beside llvm-mca's"""
    return tally_race(count_speed, once_for_each_cpu(bench))


def all_cpus(bench: Bench) -> bool:
    """CPU time to simulate 100 instructions on every AArch64 model, beside llvm-mca's for three"""
    case = Case(bench.cases[0].cache, "texture", "aarch64", "cortex-a55", "pre", False, ())
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "block.s"
        block = max(plain_blocks(case, Path(scratch)), key=len)[:100]
        file.write_text(as_regions([block]))
        command = our_command(bench, "aarch64", "all", file)
        models = len(json.loads(run(*command))["regions"])
        peers = [mca_command("aarch64", cpu, file) for cpu in THREE_CPUS]
        ours, *theirs = race([command, *peers], rounds=5)
    print_row(f"{len(block)} instructions", f"{models} models: {describe_race(ours, sum(theirs))}")
    return True
