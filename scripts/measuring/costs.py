"""Time and memory beside llc's. Times are the CPU time of whole processes, run one at a time."""

import os
import tempfile
from collections import Counter
from pathlib import Path

from .bench import Bench, Counts, Measure, print_row, tally
from .corpus import Case
from .process import Command, peak_mebibytes, race

MICROSECONDS = 1_000_000
ON_CORTEX_A55 = ["-mtriple=aarch64", "-mcpu=cortex-a55", "-run-pass=machine-scheduler"]


def describe_race(ours: float, theirs: float) -> str:
    times = f"{1000 * ours:,.1f} ms against {1000 * theirs:,.1f} ms"
    return f"{theirs / ours if ours else 0:5.1f} times as fast ({times})"


def count_race(ours: Command, theirs: Command, rounds: int) -> Counts:
    our_time, their_time = race([ours, theirs], rounds)
    return Counter(ours=round(our_time * MICROSECONDS), theirs=round(their_time * MICROSECONDS))


def tally_race(measure: Measure, bench: Bench) -> bool:
    def describe(counts: Counts) -> str:
        return describe_race(counts["ours"] / MICROSECONDS, counts["theirs"] / MICROSECONDS)

    return not tally(measure, bench, describe, workers=1)["failed"]


def count_speed(bench: Bench, case: Case, scratch: Path) -> Counts:
    output = scratch / "out.mir"
    return count_race(bench.command(case, output), case.llc_command(output), rounds=3)


def speed(bench: Bench) -> bool:
    """CPU time to read, schedule and write the corpus, beside llc's"""
    return tally_race(count_speed, bench)


def memory(bench: Bench) -> bool:
    """peak resident memory on the corpus, beside llc's"""
    peaks = [
        (
            peak_mebibytes(bench.command(case, os.devnull)),
            peak_mebibytes(case.llc_command(os.devnull)),
        )
        for case in bench.cases
    ]
    largest = max(ours for ours, _ in peaks), max(theirs for _, theirs in peaks)
    worst = max(peaks, key=lambda pair: pair[0] / pair[1])
    for name, (ours, theirs) in {"largest": largest, "worst ratio": worst}.items():
        print_row(name, f"{ours / theirs:.0%} of llc's ({ours:.1f} MiB against {theirs:.1f} MiB)")
    return True


def commands_for(bench: Bench, scratch: str, instructions: list[str]) -> tuple[Command, Command]:
    """Ours and llc's, for one AArch64 block that is handed $x0 and $x1."""
    file = Path(scratch) / f"{len(instructions)}.mir"
    head = "---\nname: f\ntracksRegLiveness: true\nbody: |\n  bb.0:\n    liveins: $x0, $x1\n"
    file.write_text(head + "".join(f"    {text}\n" for text in instructions) + "...\n")
    arguments: Command = [*ON_CORTEX_A55, file, "-o", file.with_suffix(".out")]
    return [bench.program, *bench.flags, *arguments], ["llc-22", *arguments]


def start_up(bench: Bench) -> bool:
    """CPU time for a file of three instructions, beside llc's"""
    additions = [f"$x{number} = ADDXrr $x0, $x1" for number in (2, 3, 4)]
    with tempfile.TemporaryDirectory() as scratch:
        times = race(commands_for(bench, scratch, additions), rounds=50)
    print_row("3 instructions", describe_race(*times))
    return True


def copy_of(words: int) -> list[str]:
    """A load and a store for each word. Any two of them may alias."""
    lines = ["%0:gpr64sp = COPY $x0", "%1:gpr64sp = COPY $x1"]
    for word in range(words):
        lines.append(f"%{word + 2}:gpr64 = LDRXui %0, {word % 4000} :: (load (s64))")
        lines.append(f"STRXui %{word + 2}, %1, {word % 4000} :: (store (s64))")
    return [*lines, "RET_ReallyLR"]


def huge_block(bench: Bench) -> bool:
    """one block of 5,000 loads and as many stores beside llc, and ten times that beside it"""
    with tempfile.TemporaryDirectory() as scratch:
        small, peer = commands_for(bench, scratch, copy_of(5_000))
        large, _ = commands_for(bench, scratch, copy_of(50_000))
        small_time, large_time = race([small, large], rounds=3)
        print_row("5,000 pairs", describe_race(small_time, *race([peer], rounds=1)))
        cost = f"{1000 * large_time:,.1f} ms, {peak_mebibytes(large):.0f} MiB"
        print_row("50,000 pairs", f"{large_time / small_time:5.1f} times as long ({cost})")
    return True
