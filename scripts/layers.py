#!/usr/bin/env python3
"""Checks that the includes in src/ run one way, and that only src/targets names an architecture.

The table of folders in docs/architecture.md lists them from the bottom up. A file may include only
from its own folder and from those that the table lists before it. A target's folder needs no row:
it stands where `targets/` does, and may include from another target's.

An architecture's names are those of its folders in models/ and src/targets/, and the spellings and
the title in its record. Comments may use them, for examples.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TABLE = Path("docs/architecture.md")
ROW = re.compile(r"^\| `([\w/]+)/` \|", re.M)
INCLUDE = re.compile(r'\s*#\s*include\s+"(.*)"')
TOKEN = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.S)
STATED_NAMES = re.compile(r"spellings\[\] = \{[^}]*|\.title = .*")
# These name no target: a byte in a string, and a type that IR has on every target.
LOOK_ALIKES = re.compile(r"\\x86|x86_fp80")
INTRINSIC = re.compile(r'"\w+\.(?=\w)')  # as in "aarch64.tagp", which is also a word of IR
# An assembler's `.if` has arms. Its reader may use that word outside a string.
ARM_OF_CONDITION = re.compile(r'("(?:\\.|[^"\\\n])*")|(?<![A-Za-z])(?i:arm)(?![a-z\d])')


def include_faults(root: Path) -> Iterator[str]:
    ranks = {folder: rank for rank, folder in enumerate(ROW.findall((root / TABLE).read_text()))}
    source = root / "src"
    for folder in ranks:
        if not any((source / folder).glob("*.[ch]")):
            yield f"{TABLE}: src/{folder} is listed, but has no source"
    for path in source.glob("targets/*/*.[ch]"):
        ranks[f"targets/{path.parent.name}"] = ranks["targets"]
    for path in sorted(source.rglob("*.[ch]")):
        name, own = path.relative_to(root), path.parent.relative_to(source).as_posix()
        if own not in ranks:
            yield f"{name}: its folder is not in the table in {TABLE}"
            continue
        for number, line in enumerate(path.read_text().splitlines(), 1):
            include = INCLUDE.match(line)
            if include and ranks.get(Path(include[1]).parent.as_posix(), len(ranks)) > ranks[own]:
                yield f"{name}:{number}: {own} may not include {include[1]}; see {TABLE}"


def without_comments(text: str) -> str:
    """Each line keeps its number."""
    return TOKEN.sub(
        lambda token: "\n" * token[0].count("\n") if token[0][0] == "/" else token[0], text
    )


def architecture_names(root: Path) -> set[str]:
    folders = [*root.glob("models/*"), *root.glob("src/targets/*")]
    names = {folder.name for folder in folders if folder.is_dir()}
    for path in root.glob("src/targets/*/*.c"):
        for stated in STATED_NAMES.findall(path.read_text()):
            names.update(re.findall(r'"([^"]+)"', stated))
    return names


def name_faults(root: Path) -> Iterator[str]:
    names = "|".join(map(re.escape, sorted(architecture_names(root), reverse=True)))
    mention = re.compile(rf"(?<![A-Za-z])(?i:{names})(?![a-z])")
    for path in sorted([*root.glob("src/**/*.[ch]"), *root.glob("include/**/*.h")]):
        name = path.relative_to(root)
        if name.is_relative_to("src/targets"):
            continue
        code = LOOK_ALIKES.sub("", without_comments(path.read_text()))
        if name.is_relative_to("src/language/asm"):
            code = ARM_OF_CONDITION.sub(lambda found: found[1] or "", code)
        if name.is_relative_to("src/program/ir"):
            code = INTRINSIC.sub("", code)
        for number, line in enumerate(code.split("\n"), 1):
            if found := mention.search(line):
                yield f"{name}:{number}: only src/targets may name {found[0]}; ask the Target record"


def main() -> int:
    root = Path(sys.argv[1]) if sys.argv[1:] else ROOT
    found = [*include_faults(root), *name_faults(root)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
