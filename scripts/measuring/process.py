"""Runs commands, and finds what they cost."""

import os
import resource
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

Command = Sequence[str | Path]


class Failure(Exception):
    """A command failed, or gave an answer that cannot be right. The text says which and how."""


def launch(command: Command, output: int) -> subprocess.CompletedProcess[str]:
    words = [os.fspath(word) for word in command]
    try:
        done = subprocess.run(
            words,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.PIPE,
            text=True,
            timeout=900,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(str(error)) from error
    if done.returncode:
        raise Failure(f"{shlex.join(words)}: exit {done.returncode}: {done.stderr.strip()[:500]}")
    return done


def run(*command: str | Path) -> str:
    return launch(command, subprocess.PIPE).stdout


def cpu_seconds(command: Command) -> float:
    """User and system time of the whole process, with all its threads and children."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    launch(command, subprocess.DEVNULL)
    return spent() - start


def race(commands: Sequence[Command], rounds: int) -> list[float]:
    """Each command's best time. They take turns, so that a busy spell hits all alike."""
    times = [[cpu_seconds(command) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def peak_mebibytes(command: Command) -> float:
    """A child of ours would inherit Python's peak, so GNU time, which is tiny, stands between."""
    errors = launch(["time", "--format=\n%M", *command], subprocess.DEVNULL).stderr
    return int(errors.split()[-1]) / 1024
