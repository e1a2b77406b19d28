"""The pipeliner on the loops of llc's assembly."""

import json
import math
from collections import Counter
from dataclasses import replace
from pathlib import Path

from .bench import Bench, Counts, tally
from .corpus import Case
from .process import run
from .simulation import once_for_each_cpu

MILLIONTHS = 1_000_000  # counts are whole
TRIED = ("pipelined", "at_bound", "no_gain", "no_faster", "unproved")


def count_loops(bench: Bench, case: Case, scratch: Path) -> Counts:
    file = scratch / "loops.s"
    file.write_text(case.finish(case.llc_schedule(), scratch))
    where = f"-mtriple={case.target}", f"-mcpu={case.cpu}"
    options = "-run-pass=pipeliner", "-assume-abi", "-assume-plain-memory", *bench.flags
    counts: Counts = Counter()
    for loop in json.loads(run(bench.program, *where, *options, "-format=json", file))["loops"]:
        if loop["verdict"] == "pipelined":
            gain = math.log(loop["input_interval"] / loop["interval"])
            counts.update(taken=1, gain=round(gain * MILLIONTHS))
            counts.update(size=loop["size"], new_size=loop["new_size"])
        counts.update(tried=loop["verdict"] in TRIED, unproved=loop["verdict"] == "unproved")
    return counts


def describe(counts: Counts) -> str:
    speed = math.exp(counts["gain"] / MILLIONTHS / max(counts["tried"], 1))
    size = counts["new_size"] / max(counts["size"], 1)
    return (
        f"{speed:.2f} times as fast over {counts['tried']} loops; "
        f"{counts['taken']} rewritten, with {size:.1f} times their code; "
        f"{counts['unproved']} not proved"
    )


def loops(bench: Bench) -> bool:
    """the steady state of one-block loops after -run-pass=pipeliner"""
    cases = tuple(c for c in once_for_each_cpu(bench).cases if c.target not in ("arm", "x86_64"))
    return not tally(count_loops, replace(bench, cases=cases), describe)["failed"]
