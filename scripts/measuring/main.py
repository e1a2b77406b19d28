"""Measures bbsched beside LLVM 22 on real code. With no FIGURE, it takes them all."""

import argparse
import shutil
import sys
from pathlib import Path

from . import costs, orders, pipelining, simulation
from .bench import Bench
from .corpus import CPUS, PASSES, SOURCES, Case
from .process import Failure

BUILD = Path(__file__).resolve().parents[2] / "build"
FIGURES = {
    figure.__name__.replace("_", "-"): figure
    for figure in (
        orders.parity,
        orders.pass_parity,
        orders.legal,
        orders.execute,
        costs.speed,
        costs.start_up,
        costs.memory,
        costs.huge_block,
        simulation.simulate,
        simulation.simulate_speed,
        simulation.all_cpus,
        pipelining.loops,
    )
}
QUICK_FIGURES = ["parity", "pass-parity", "legal", "simulate"]

# Debian's packages, each with a command or a file that shows it to be there.
PACKAGES = {
    "llvm-22": "llc-22",
    "clang-22": "clang-22",
    "libstb-dev": "/usr/include/stb/stb_image.h",
    "libxxhash-dev": "/usr/include/xxhash.h",
    "libc6-dev-arm64-cross": "/usr/aarch64-linux-gnu/include/stdio.h",
    "libc6-dev-riscv64-cross": "/usr/riscv64-linux-gnu/include/stdio.h",
    "libnewlib-dev": "/usr/include/newlib/stdio.h",
    "gcc-aarch64-linux-gnu": "aarch64-linux-gnu-gcc",
    "gcc-riscv64-linux-gnu": "riscv64-linux-gnu-gcc",
    "qemu-user": "qemu-aarch64",
    "time": "time",
}


def make_parser() -> argparse.ArgumentParser:
    figures = "".join(f"\n  {name:16}{figure.__doc__}" for name, figure in FIGURES.items())
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"figures:{figures}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("figures", nargs="*", metavar="FIGURE")
    add("--quick", action="store_true", help="one source on a CPU of each target; fail below 100%%")
    add("--files", action="store_true", help="only print the paths of the corpus's MIR files")
    add("--target", choices=CPUS, help="only this target")
    add("--cpu", action="append", help="only this CPU; with --target, any that LLVM knows")
    add("--stage", choices=PASSES, help="only before or only after register allocation")
    add("--source", action="append", help=f"only this of {', '.join(SOURCES)}; or a C or C++ file")
    add("--debug-info", action="store_true", help="compile the corpus with -g")
    add("--both", action="append", default=[], metavar="OPTION", help="for bbsched and llc")
    add("--flag", action="append", default=[], metavar="OPTION", help="for bbsched alone")
    add("--show", type=int, default=0, metavar="N", help="name N differing blocks of each file")
    add("--at-least", type=float, default=0, metavar="PERCENT", help="fail below this agreement")
    add("--bbsched", type=Path, default=BUILD / "bbsched", metavar="PROGRAM")
    add("--cache", type=Path, default=BUILD / "corpus", metavar="FOLDER")
    return parser


def choose_cpus(args: argparse.Namespace) -> list[tuple[str, str]]:
    if args.target and args.cpu:
        return [(args.target, cpu) for cpu in args.cpu]
    for cpu in args.cpu or []:
        if not any(cpu in cpus for cpus in CPUS.values()):
            raise Failure(f"{cpu} is not one of the corpus's CPUs, so it needs --target")
    return [
        (target, cpu)
        for target, cpus in CPUS.items()
        for cpu in cpus
        if args.target in (None, target) and cpu in (args.cpu or (cpus[:1] if args.quick else cpus))
    ]


def choose_cases(args: argparse.Namespace) -> tuple[Case, ...]:
    cases = tuple(
        Case(args.cache, source, target, cpu, stage, args.debug_info, tuple(args.both))
        for target, cpu in choose_cpus(args)
        for stage in ([args.stage] if args.stage else PASSES)
        for source in args.source or (["texture"] if args.quick else SOURCES)
        if (target, stage) != ("x86_64", "post")
    )
    if not cases:
        raise Failure("llc's pipeline for x86_64 has no postmisched to stop before")
    return cases


def check_tools(program: Path) -> None:
    missing = [
        package
        for package, sign in PACKAGES.items()
        if not (Path(sign).exists() if "/" in sign else shutil.which(sign))
    ]
    if missing:
        raise Failure(f"first run: apt-get install {' '.join(missing)}")
    if not program.exists():
        raise Failure(f"there is no {program}; `scripts/run -version` builds it")


def take_figures(args: argparse.Namespace) -> bool:
    check_tools(args.bbsched)
    cases = choose_cases(args)
    if args.files:
        for case in cases:
            print(case.mir(), flush=True)
        return True
    show, at_least = (args.show or 3, 100) if args.quick else (args.show, args.at_least)
    bench = Bench(args.bbsched.resolve(), tuple(args.flag), cases, show, at_least)
    failed = []
    for name in args.figures or (QUICK_FIGURES if args.quick else FIGURES):
        print(f"{name}: {FIGURES[name].__doc__}", flush=True)
        if not FIGURES[name](bench):
            failed.append(name)
    if failed:
        print(f"FAILED: {', '.join(failed)}")
    return not failed


def main() -> int:
    parser = make_parser()
    args = parser.parse_intermixed_args()
    if unknown := [name for name in args.figures if name not in FIGURES]:
        parser.error(f"no figure is called {unknown[0]}; there are {', '.join(FIGURES)}")
    try:
        return 0 if take_figures(args) else 1
    except (Failure, OSError) as failure:
        print(f"measure: {failure}", file=sys.stderr)
        return 1
