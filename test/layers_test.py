"""scripts/layers.py, on a small tree of its own with one fault at a time."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parent.parent / "scripts" / "layers.py"
TREE = {
    "docs/architecture.md": "| `base/` | |\n| `program/ir/` | |\n| `targets/` | |\n| `run/` | |\n",
    "models/arm32/target.yaml": "",
    "src/base/text.h": "",
    "src/program/ir/parse.c": '#include "base/text.h"\n',
    "src/targets/targets.c": "ROW(arm32)\n",
    "src/targets/arm/arm.h": '#include "base/text.h"\n',
    "src/targets/arm/target.c": 'spellings[] = {"armv7",\n "thumb", NULL};\n.title = "Cortex-M",\n',
    "src/run/run.h": "",
}


def faults_with(files):
    with tempfile.TemporaryDirectory() as root:
        for name, text in (TREE | files).items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        command = [sys.executable, CHECK, root]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == (1 if done.stderr else 0), done
    return [line.split(";")[0] for line in done.stderr.splitlines()]


class Includes(unittest.TestCase):
    def test_may_not_run_upwards(self):
        self.assertEqual(
            faults_with({"src/targets/arm/arm.h": '\n#include "run/run.h"\n'}),
            ["src/targets/arm/arm.h:2: targets/arm may not include run/run.h"],
        )

    def test_a_new_folder_needs_a_row(self):
        self.assertEqual(
            faults_with({"src/extra/extra.c": ""}),
            ["src/extra/extra.c: its folder is not in the table in docs/architecture.md"],
        )

    def test_a_new_target_needs_none_and_may_share_code(self):
        self.assertEqual(faults_with({"src/targets/a/a.c": '#include "targets/arm/arm.h"\n'}), [])


class Architectures(unittest.TestCase):
    def test_code_may_not_name_one(self):
        for code, name in [
            ("if (arch == ARCH_ARM)", "ARM"),
            ("return &arm32_target;", "arm32"),
            ("ArmState state;", "Arm"),
            ('#include "targets/arm/arm.h"', "arm"),
            ('str_is(triple, "thumb")', "thumb"),
            ('puts("// for Cortex-M");', "Cortex-M"),
            ("quote = '\"'; /* \" */ is_armv7();", "armv7"),
            ('"arm.hint"', "arm"),
        ]:
            with self.subTest(code):
                self.assertEqual(
                    faults_with({"src/run/run.h": f"/* two\n * lines */\n{code}\n"}),
                    [f"src/run/run.h:3: only src/targets may name {name}"],
                )

    def test_comments_and_longer_words_may(self):
        code = "/* On arm,\n * thumb */ bool is_warm, has_army; // armv7\n"
        self.assertEqual(faults_with({"src/run/run.h": code}), [])

    def test_a_byte_or_a_type_of_ir_is_no_name(self):
        files = {"src/targets/x86/a.c": "", "src/run/run.h": '"\\x86", "x86_fp80",\n"x86"\n'}
        self.assertEqual(faults_with(files), ["src/run/run.h:2: only src/targets may name x86"])

    def test_the_ir_reader_may_name_an_intrinsic_and_nothing_else(self):
        self.assertEqual(
            faults_with({"src/program/ir/parse.c": '{"arm.hint"},\n{"arm"},\n'}),
            ["src/program/ir/parse.c:2: only src/targets may name arm"],
        )


if __name__ == "__main__":
    unittest.main()
