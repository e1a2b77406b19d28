"""The parts of the teaching pages that cases_test.py cannot run, as they need other tools."""

import shutil
import subprocess
import unittest

from cases_test import BLOCK, PROGRAM, ROOT


def needs(*tools):
    return unittest.skipUnless(all(map(shutil.which, tools)), f"needs {' and '.join(tools)}")


class TeachingTest(unittest.TestCase):
    @needs("cc")
    def test_the_example_strategy_compiles(self):
        page = (ROOT / "docs/strategies.md").read_text()
        (source,) = (text for _, language, text in BLOCK.findall(page) if language == "c")
        flags = [
            "-std=c11",
            "-D_POSIX_C_SOURCE=200809L",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-fsyntax-only",
        ]
        flags += [f"-I{ROOT / 'src'}", f"-I{ROOT / 'include'}"]
        subprocess.run(["cc", *flags, "-xc", "-"], input=source.encode(), check=True)

    @needs("dot")
    def test_graphviz_shows_names_as_written(self):
        name = 'a"b\\N&lt;'
        program = f"name: '{name}'\nbody: |\n  bb.0:\n    %a = ADDXrr %x, %x\n    %b = COPY %a\n"
        graph = subprocess.check_output([PROGRAM, "-format=dot", "-"], input=program.encode())
        picture = subprocess.check_output(["dot", "-Tsvg"], input=graph).decode()
        self.assertIn("a&quot;b\\N&amp;lt;", picture)


if __name__ == "__main__":
    unittest.main()
