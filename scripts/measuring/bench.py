"""What every figure needs: the program, the chosen cases, and a way to add up counts over them."""

import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .corpus import PASSES, Case
from .process import Command, Failure, run

Counts = Counter[str]


@dataclass(frozen=True)
class Bench:
    program: Path
    flags: tuple[str, ...]  # for bbsched alone
    cases: tuple[Case, ...]
    show: int  # how many differences to name for each case
    at_least: float  # the percentage that agreement with LLVM must reach

    def command(self, case: Case, output: Path | str, mir: Path | None = None) -> Command:
        options = [f"-run-pass={PASSES[case.stage]}", *case.flags, *self.flags]
        return [self.program, *options, mir or case.mir(), "-o", output]

    def schedule(self, case: Case, mir: Path | None = None) -> str:
        return run(*self.command(case, "-", mir))


Measure = Callable[[Bench, Case, Path], Counts]


def print_row(name: str, text: str) -> None:
    print(f"  {name:20} {text}", flush=True)


def attempt(measure: Measure, bench: Bench, case: Case) -> Counts:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            return measure(bench, case, Path(scratch))
        except Failure as failure:
            print(f"FAILED {case.source} {case.cpu} {case.stage}: {failure}", flush=True)
            return Counter(failed=1)


def tally(
    measure: Measure, bench: Bench, describe: Callable[[Counts], str], workers: int | None = None
) -> Counts:
    """Prints a row for each CPU and stage and one for all, and returns the last one's counts."""
    rows: dict[str, Counts] = defaultdict(Counter)
    with ProcessPoolExecutor(workers) as pool:
        results = pool.map(partial(attempt, measure, bench), bench.cases)
        for case, counts in zip(bench.cases, results, strict=True):
            rows[f"{case.cpu} {case.stage}"].update(counts)
    total: Counts = sum(rows.values(), Counter())
    for name, counts in [*rows.items(), ("all", total)]:
        failures = f"; {counts['failed']} runs FAILED" if counts["failed"] else ""
        print_row(name, describe(counts) + failures)
    return total


def tally_agreement(measure: Measure, bench: Bench) -> bool:
    """For a measure that counts `blocks`, and those of them that are the `same` as LLVM's."""

    def percent(counts: Counts) -> float:
        return 100 * counts["same"] / max(counts["blocks"], 1)

    def describe(counts: Counts) -> str:
        return f"{percent(counts):6.2f}% ({counts['same']} of {counts['blocks']} blocks)"

    total = tally(measure, bench, describe)
    return not total["failed"] and percent(total) >= bench.at_least
