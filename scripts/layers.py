#!/usr/bin/env python3
"""Checks that the includes in src/ run one way.

The table of folders in docs/architecture.md lists them from the bottom up. A file may include only
from its own folder and from those that the table lists before it.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TABLE = Path("docs/architecture.md")
ROW = re.compile(r"^\| `([\w/]+)/` \|", re.M)
INCLUDE = re.compile(r'\s*#\s*include\s+"(.*)"')


def faults(root: Path) -> Iterator[str]:
    ranks = {folder: rank for rank, folder in enumerate(ROW.findall((root / TABLE).read_text()))}
    source = root / "src"
    for folder in ranks:
        if not any((source / folder).glob("*.[ch]")):
            yield f"{TABLE}: src/{folder} is listed, but has no source"
    for path in sorted(source.rglob("*.[ch]")):
        name, own = path.relative_to(root), path.parent.relative_to(source).as_posix()
        if own not in ranks:
            yield f"{name}: its folder is not in the table in {TABLE}"
            continue
        for number, line in enumerate(path.read_text().splitlines(), 1):
            include = INCLUDE.match(line)
            if include and ranks.get(Path(include[1]).parent.as_posix(), len(ranks)) > ranks[own]:
                yield f"{name}:{number}: {own} may not include {include[1]}; see {TABLE}"


def main() -> int:
    found = list(faults(Path(sys.argv[1]) if sys.argv[1:] else ROOT))
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
