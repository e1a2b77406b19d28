"""The corpus: C libraries that Debian ships, compiled to MIR by clang and llc, and kept."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .process import Command, run

SOURCES = {
    "image": """\
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include <stb/stb_image.h>
""",
    "xxhash": """\
#define XXH_STATIC_LINKING_ONLY
#define XXH_IMPLEMENTATION
#include <xxhash.h>
""",
    "texture": """\
#include <string.h>
#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>
#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>
""",
}
CPUS = {
    "aarch64": ["cortex-a55", "cortex-a53", "cortex-a510", "neoverse-v2", "apple-m1"],
    "arm": ["cortex-m55", "cortex-m85", "cortex-m7", "cortex-m4", "cortex-r52"],
    "riscv64": ["sifive-u74", "spacemit-x60", "sifive-p670"],
    "riscv32": ["sifive-e76", "andes-a45", "syntacore-scr4-rv32"],
    "x86_64": ["znver3", "skylake", "alderlake", "btver2"],
}
# These have no operating system, and take the headers of newlib.
BARE_TRIPLES = {"arm": "arm-none-eabihf", "riscv32": "riscv32-unknown-elf"}
PASSES = {"pre": "machine-scheduler", "post": "postmisched"}  # of register allocation


def cached(path: Path, make: Callable[[], str]) -> Path:
    """Writes what `make` returns, unless the file exists. Half a file never gets the name."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{os.getpid()}.{path.name}")
        draft.write_text(make())
        draft.rename(path)
    return path


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def is_cxx(name: str) -> bool:
    return Path(name).suffix in (".cc", ".cpp", ".cxx")


def source_text(name: str) -> str:
    """One of SOURCES, or a file. The digest makes a changed file a new source."""
    if name in SOURCES:
        return SOURCES[name]
    return f'#include "{Path(name).resolve()}" // {digest(Path(name).read_text())}\n'


def readable(mir: str) -> str:
    """llc 22 cannot read all that it prints: this symbol, and Arm's ADC that sets no flags."""
    carries = r"(?m)^(?!.*def (?:dead )?\$cpsr).* = .*\b(?:t2)?(?:ADC|SBC|RSC)r[a-z]+ .*\$cpsr"
    return re.sub(carries, r"\g<0>, implicit-def $cpsr", mir.replace("<mcsymbol >", ""))


def for_llc(mir: str) -> str:
    """The same MIR with a number for each inline !DIExpression.

    llc 22 copies all of a module's metadata for each one that it parses, which takes minutes.
    """
    numbers: dict[str, int] = {}
    module, end, functions = mir.partition("\n...\n")
    functions = re.sub(
        r"!DIExpression\([^()]*\)",
        lambda found: f"!{numbers.setdefault(found[0], 5_000_000 + len(numbers))}",
        functions,
    )
    definitions = "".join(f"\n  !{number} = {text}" for text, number in numbers.items())
    return module + definitions + end + functions


@dataclass(frozen=True)
class Case:
    """One C or C++ source, compiled for one CPU, and stopped before one of llc's two schedulers."""

    cache: Path
    source: str
    target: str
    cpu: str
    stage: str
    debug_info: bool
    flags: tuple[str, ...]  # for both schedulers

    def path(self, suffix: str) -> Path:
        name = Path(self.source).stem + "-g" * self.debug_info
        folder = self.cache / f"{name}-{digest(source_text(self.source))}"
        return folder / f"{self.target}.{self.cpu}.{suffix}"

    def libraries(self) -> Path:
        """A folder with the corpus's headers, and without the host's C library beside them."""
        folder = self.cache / "libraries"
        folder.mkdir(parents=True, exist_ok=True)
        for name in ("stb", "xxhash.h"):
            with contextlib.suppress(FileExistsError):
                (folder / name).symlink_to(f"/usr/include/{name}")
        return folder

    def clang(self) -> list[str]:
        cpu = f"-march={self.cpu}" if self.target == "x86_64" else f"-mcpu={self.cpu}"
        if self.target in BARE_TRIPLES:
            flags = ["-isystem/usr/include/newlib", f"-isystem{self.libraries()}"]
            flags += ["-DSTBI_NO_THREAD_LOCALS"] * (self.target == "arm")  # see llc()
            return ["clang-22", f"--target={BARE_TRIPLES[self.target]}", cpu, *flags, "-O2", "-w"]
        triple = f"{self.target}-linux-gnu"
        headers = f"-isystem/usr/{triple}/include"
        language = ["-xc++"] if is_cxx(self.source) else [headers]
        return ["clang-22", f"--target={triple}", cpu, *language, "-O2", "-w"]

    def llc(self) -> list[str]:
        """llc cannot read back Arm's constant pools for PIC, or for thread-local data."""
        return ["llc-22", "-O2", f"-relocation-model={'static' if self.target == 'arm' else 'pic'}"]

    def ir(self) -> Path:
        source = cached(self.path("c"), lambda: source_text(self.source))
        command = [*self.clang(), *["-g"] * self.debug_info, "-S", "-emit-llvm", "-o", "-"]
        return cached(self.path("ll"), lambda: run(*command, source))

    def triple(self) -> str:
        """Arm's also says whether the code is Thumb."""
        stated = re.search(r'target triple = "(.*)"', self.ir().read_text())
        return stated[1] if stated and self.target == "arm" else self.target

    def mir(self) -> Path:
        """llc renumbers what it reads, so it has read this once: now only the order can change."""

        def stop() -> str:
            text = run(*self.llc(), f"-stop-before={PASSES[self.stage]}", self.ir(), "-o", "-")
            return for_llc(readable(text))

        def read_once() -> str:
            stopped = cached(self.path(f"{self.stage}.stopped.mir"), stop)
            return run("llc-22", "-run-pass=none", stopped, "-o", "-")

        return cached(self.path(f"{self.stage}.mir"), read_once)

    def llc_command(self, output: Path | str) -> Command:
        mir = self.mir()
        if self.debug_info:
            numbered = self.path(f"{self.stage}.numbered.mir")
            mir = cached(numbered, lambda: for_llc(self.mir().read_text()))
        options = [f"-run-pass={PASSES[self.stage]}", "-enable-post-misched", *self.flags]
        return ["llc-22", *options, mir, "-o", output]

    def llc_schedule(self) -> str:
        path = self.path(f"{self.stage}{''.join(self.flags)}.llc.mir")
        return cached(path, lambda: run(*self.llc_command("-"))).read_text()

    def compiled(self, moment: str) -> Path:
        """The MIR "before" or "after" the scheduler, in one unbroken run of llc."""
        options = ["-enable-post-misched", *self.flags, f"-stop-{moment}={PASSES[self.stage]}"]
        path = self.path(f"{self.stage}{''.join(self.flags)}.{moment}.mir")
        return cached(path, lambda: run(*self.llc(), *options, self.ir(), "-o", "-"))

    def finish(self, mir: str, scratch: Path) -> str:
        """The assembly that llc makes of scheduled MIR, with its verifier on."""
        file = scratch / "scheduled.mir"
        file.write_text(for_llc(mir))
        resume = f"-start-after={PASSES[self.stage]}"
        return run(*self.llc(), resume, "-verify-machineinstrs", file, "-o", "-")
