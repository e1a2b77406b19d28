"""The parts of the teaching pages that cases_test.py cannot check."""

import re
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

    def test_the_tour_quotes_the_file_that_it_last_named(self):
        page = (ROOT / "docs/tour.md").read_text()
        quotes = [block for block in BLOCK.finditer(page) if block[2] == "c"]
        self.assertGreater(len(quotes), 3)
        for quote in quotes:
            path = re.findall(r"\]\(\.\./(src/[^)]+)\)", page[: quote.start()])[-1]
            source = " ".join((ROOT / path).read_text().split())
            self.assertTrue(" ".join(quote[3].split()) in source, f"{path} lacks {quote[3]}")

    def test_the_names_in_the_tour_and_the_glossary_are_in_the_source(self):
        source = "".join(path.read_text() for path in ROOT.glob("src/**/*.[ch]"))
        known = set(re.findall(r"\w+", source))
        for page in ("docs/tour.md", "docs/glossary.md"):
            names = set(re.findall(r"`(\w+[a-zA-Z])`", (ROOT / page).read_text()))
            self.assertEqual(names - known, set(), page)

    @needs("dot")
    def test_graphviz_shows_names_as_written(self):
        name = 'a"b\\N&lt;'
        program = f"name: '{name}'\nbody: |\n  bb.0:\n    %a = ADDXrr %x, %x\n    %b = COPY %a\n"
        graph = subprocess.check_output([PROGRAM, "-format=dot", "-"], input=program.encode())
        picture = subprocess.check_output(["dot", "-Tsvg"], input=graph).decode()
        self.assertIn("a&quot;b\\N&amp;lt;", picture)


if __name__ == "__main__":
    unittest.main()
