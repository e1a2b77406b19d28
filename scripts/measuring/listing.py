"""Reads just enough of MIR and of assembly to compare orders. It shares nothing with bbsched."""

import re

# Liveness flags follow the order, and llc renumbers fixed stack slots whenever it reads a file.
UNSTABLE = re.compile(r"\b(?:killed|dead|undef) |(?<=%fixed-stack)\.\d+")
NO_INSTRUCTION = (";", "successors:", "liveins:", "DBG_", "PSEUDO_PROBE")

STARTS_BLOCK = re.compile(r"(?://|#|@) %bb\.|[\w.$]+:|(?:bl|blr|blx|callq?|jalr?|tail)\b")
INNER_LABEL = re.compile(r"\.L(?:pcrel_hi|tmp)\d+:")


def mir_blocks(mir: str) -> dict[str, list[str]]:
    """The instructions of each block, under names like `main bb.0`."""
    blocks: dict[str, list[str]] = {}
    block: list[str] = []
    function, in_body = "", False
    for line in mir.splitlines():
        text = line.strip()
        if line.startswith("name:"):
            function = line.removeprefix("name:").strip()
        if line and not line.startswith(" "):
            in_body = line.startswith("body:")
        elif not in_body or not text or text.startswith(NO_INSTRUCTION):
            continue
        elif header := re.match(r"bb\.\d+", text):
            block = blocks[f"{function} {header[0]}"] = []
        elif block and block[-1].count("{") > block[-1].count("}") and "BUNDLE" in block[-1]:
            block[-1] += UNSTABLE.sub("", text)  # a bundle counts as one instruction
        else:
            block.append(UNSTABLE.sub("", text))
    return blocks


def assembly_blocks(assembly: str) -> list[list[str]]:
    """The instructions of each basic block. A call ends a block, and is left out."""
    blocks: list[list[str]] = [[]]
    for text in map(str.strip, assembly.splitlines()):
        if STARTS_BLOCK.match(text) and not INNER_LABEL.match(text):
            blocks.append([])
        elif text and not text.startswith((".", "//", "#", "@")):
            blocks[-1].append(re.sub(r"\s+@ .*", "", text))
    return [block for block in blocks if block]
