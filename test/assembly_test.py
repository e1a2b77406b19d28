"""Scheduled assembly must compute what it did before.

For each target, a compiled kernel and a hand-written one are scheduled by strategies that give very
different orders. Each result is assembled, linked and run under qemu.
"""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("BBSCHED", ROOT / "build" / "bbsched")
KERNELS = ROOT / "test" / "kernels"
STRATEGIES = ["converge", "critical-path", "ilpmax", "ilpmin"]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise AssertionError(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


class ScheduledAssembly(unittest.TestCase):
    def check(self, target, cpu, emulated, *flags):
        compiler, emulator = f"{target}-linux-gnu-gcc", f"qemu-{target}"
        for tool in (compiler, emulator):
            if not shutil.which(tool):
                self.skipTest(f"{tool} is not installed")
        if not (shutil.which("llvm-mc-22") or shutil.which("llvm-mc")):
            self.skipTest("llvm-mc is not installed")
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        folder = Path(scratch.name)
        run(compiler, "-c", KERNELS / "main.c", "-o", folder / "main.o")
        run(compiler, "-O2", "-fPIC", "-S", KERNELS / "compiled.c", "-o", folder / "compiled.s")
        sources = [folder / "compiled.s", KERNELS / f"{target}.s"]

        def result(files):
            run(compiler, *flags, "-static", folder / "main.o", *files, "-o", folder / "program")
            return run(emulator, "-cpu", emulated, folder / "program")

        expected = result(sources)
        self.assertEqual(len(expected.splitlines()), 4)
        changed = set()
        for strategy in STRATEGIES:
            with self.subTest(strategy):
                files = [folder / f"{strategy}-{source.name}" for source in sources]
                for source, file in zip(sources, files, strict=True):
                    options = [f"-mtriple={target}", f"-mcpu={cpu}", f"-misched={strategy}"]
                    run(PROGRAM, *options, source, "-o", file)
                    before, after = source.read_text(), file.read_text()
                    if before != after:
                        changed.add(source)
                    self.assertEqual(sorted(before.split()), sorted(after.split()))
                self.assertEqual(result(files), expected)
        self.assertEqual(changed, set(sources))

    def test_aarch64(self):
        self.check("aarch64", "cortex-a510", "max")

    def test_riscv64(self):
        self.check("riscv64", "sifive-x280", "rv64,v=true,vext_spec=v1.0", "-march=rv64gcv")

    def test_x86_64(self):
        self.check("x86_64", "atom", "max")


if __name__ == "__main__":
    unittest.main(verbosity=2)
