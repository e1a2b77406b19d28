"""The recipe of docs/building.md gives a right program, also where LLVM's round trip through MIR
does not. Each program is built for each target, by clang and by gcc, and run under qemu."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("BBSCHED", ROOT / "build" / "bbsched")).resolve()
SOURCES = ROOT / "test" / "programs"
PRINTED = {
    "arguments.c": "126\n92\n",
    "exceptions.cc": "unwound 10\n100\nunwound 37\n142\n",
    "asm_goto.c": "40 69\n",
    "library.c": "7104 4\n",
}
# The optimum may well keep a compiler's order. A list strategy that is named is written as it comes.
STRATEGIES = ["optimal", "ilpmin"]


class Recipe(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stderr}")
        return done.stdout

    def link_and_run(self, target, source):
        linker = f"{target}-linux-gnu-{'g++' if source.endswith('.cc') else 'gcc'}"
        if source == "library.c":
            self.call(linker, "-shared", "code.o", "-o", "libcode.so")
            self.call(linker, SOURCES / "library_user.c", "./libcode.so", "-o", "program")
        else:
            self.call(linker, "code.o", "-o", "program")
        is_native = target == os.uname().machine
        libraries = [] if is_native else ["-L", f"/usr/{target}-linux-gnu"]
        return self.call(f"qemu-{target}", *libraries, "./program")

    def follow(self, target, cpu, compiler, source):
        flags = ["-fPIC"] if source == "library.c" else []
        self.call(*compiler, "-O2", *flags, "-S", SOURCES / source, "-o", "written.s")
        texts = {(self.folder / "written.s").read_text()}
        for strategy in STRATEGIES:
            options = [f"-mtriple={target}", f"-mcpu={cpu}", f"-misched={strategy}"]
            self.call(PROGRAM, *options, "-misched-budget=10000", "written.s", "-o", "code.s")
            texts.add((self.folder / "code.s").read_text())
            self.call(*compiler, "-c", "code.s", "-o", "code.o")
            self.assertEqual(self.link_and_run(target, source), PRINTED[source], strategy)
        self.assertGreater(len(texts), 1, "nothing moved, so nothing was tested")

    def check(self, target, cpu):
        gcc = f"{target}-linux-gnu-gcc"
        for tool in ("clang-22", "llvm-mc-22", gcc, f"{target}-linux-gnu-g++", f"qemu-{target}"):
            if not shutil.which(tool):
                self.skipTest(f"{tool} is not installed")
        for compiler in (["clang-22", f"--target={target}-linux-gnu"], [gcc]):
            for source in PRINTED:
                with self.subTest(compiler=compiler[0], source=source):
                    self.follow(target, cpu, compiler, source)

    def test_aarch64(self):
        self.check("aarch64", "cortex-a55")

    def test_riscv64(self):
        self.check("riscv64", "sifive-u74")

    def test_x86_64(self):
        self.check("x86_64", "atom")


if __name__ == "__main__":
    unittest.main()
