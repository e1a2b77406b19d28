#!/usr/bin/env python3
"""Takes the figures of docs/optimal.md on any MIR files.

    optimal_figures.py --pass=postmisched FILE.mir...   the share proved and the time, by size
    optimal_figures.py --spills FILE.mir...             llc's spills after each strategy's order

Give it files from `llc -stop-before=postmisched`, or for the default pass and for --spills, from
`llc -stop-before=machine-scheduler`. A report holds no times, so that it repeats byte for byte.
The time of a region is therefore its share, by steps, of the CPU time that the whole run takes
beyond a run of the default strategy.
"""

import argparse
import json
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SIZES = ((2, 9), (10, 24), (25, 49), (50, 99), (100, 249), (250, sys.maxsize))
SPILL_COMMENT = re.compile(r"(?:#|//) .*\b(Spill|Reload)$", re.M)


@dataclass(frozen=True)
class Region:
    size: int
    default_cycles: int
    cycles: int
    lower_bound: int
    steps: int


def run(*command: str | Path) -> str:
    try:
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"optimal_figures.py: {error}")


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def schedule_all(command: list[str], files: list[Path]) -> tuple[list[Region], float]:
    """Each file's regions of two nodes or more, and the CPU time that searching added."""
    regions, seconds = [], 0.0
    for file in files:
        start = children_seconds()
        default = json.loads(run(*command, "-format=json", file))["regions"]
        middle = children_seconds()
        best = json.loads(run(*command, "-format=json", "-misched=optimal", file))["regions"]
        seconds += (children_seconds() - middle) - (middle - start)
        regions += [
            Region(
                len(new["order"]),
                old["cycles"],
                new["cycles"],
                new["lower_bound"],
                new.get("search_steps", 0),
            )
            for old, new in zip(default, best, strict=True)
            if len(new["order"]) > 1
        ]
    return regions, max(seconds, 0.0)


def size_row(name: str, regions: list[Region], ms_per_step: float) -> list[str]:
    searched = [region for region in regions if region.steps]
    still_open = sum(region.lower_bound < region.cycles for region in regions)
    default_cycles = sum(region.default_cycles for region in regions)
    saved = default_cycles - sum(region.cycles for region in regions)
    times = [region.steps * ms_per_step for region in searched]
    return [
        name,
        f"{len(regions):,}",
        f"{1 - still_open / len(regions):.1%}",
        f"{saved / default_cycles:.1%}",
        f"{len(searched):,}",
        *(
            [
                f"{1 - still_open / len(searched):.1%}",
                f"{statistics.median(times):.2f}",
                f"{max(times):.1f}",
            ]
            if searched
            else ["", "", ""]
        ),
    ]


def print_sizes(regions: list[Region], seconds: float) -> None:
    if not regions:
        sys.exit("optimal_figures.py: no region has two instructions")
    steps = sum(region.steps for region in regions)
    ms_per_step = 1000 * seconds / max(steps, 1)
    titles = ["Instructions", "Regions", "Proved", "Cycles saved"]
    titles += ["Searched", "Of those, proved", "Median ms", "Longest ms"]
    rows = [titles, ["---"] + ["---:"] * (len(titles) - 1)]
    for low, high in SIZES:
        if chosen := [region for region in regions if low <= region.size <= high]:
            name = f"{low} or more" if high == sys.maxsize else f"{low} to {high}"
            rows.append(size_row(name, chosen, ms_per_step))
    for row in [*rows, size_row("all", regions, ms_per_step)]:
        print("|", " | ".join(row), "|")
    print(f"\n{steps:,} steps in {seconds:.1f} s of CPU time")
    print(f"{sum(region.default_cycles for region in regions):,} cycles by default,", end=" ")
    print(f"{sum(region.cycles for region in regions):,} after the search,", end=" ")
    print(f"no fewer than {sum(region.lower_bound for region in regions):,} possible")


def print_spills(command: list[str], llc: str, files: list[Path]) -> None:
    totals: dict[str, Counter[str]] = {"converge": Counter(), "optimal": Counter()}
    finish = [llc, "-O2", "-relocation-model=pic", "-start-after=machine-scheduler", "-o", "-"]
    with tempfile.TemporaryDirectory() as folder:
        scheduled = Path(folder) / "scheduled.mir"
        for file in files:
            for strategy, total in totals.items():
                run(*command, f"-misched={strategy}", "-o", scheduled, file)
                counts = Counter(SPILL_COMMENT.findall(run(*finish, scheduled)))
                total.update(counts)
                print(f"{file}: {strategy}: {counts['Spill']} spills, {counts['Reload']} reloads")
    for strategy, total in totals.items():
        print(f"all: {strategy}: {total['Spill']:,} spills, {total['Reload']:,} reloads")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE.mir")
    parser.add_argument("--bbsched", default=str(ROOT / "build" / "bbsched"))
    parser.add_argument("--llc", default="llc-22")
    parser.add_argument("--pass", dest="stage", choices=("sched", "postmisched"), default="sched")
    parser.add_argument("--budget", type=int, help="steps for each region")
    parser.add_argument("--spills", action="store_true")
    args = parser.parse_args()
    if args.spills and args.stage != "sched":
        parser.error("--spills needs files from before register allocation")
    command = [args.bbsched, f"-run-pass={args.stage}"]
    if args.budget:
        command.append(f"-misched-budget={args.budget}")
    if args.spills:
        print_spills(command, args.llc, args.files)
    else:
        print_sizes(*schedule_all(command, args.files))


if __name__ == "__main__":
    main()
