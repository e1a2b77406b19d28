"""Runs random loops under qemu, and returns their results and their memory accesses.

A function starts from a state and leaves one. Nothing is mapped on either side of the state, so the
pages there guard the two streams at its ends:

    output | registers | log of accesses | three areas for pointers that wander | input

Just before it is assembled, each access gets a probe, which logs its address and its kind.
"""

import re
import struct
import zlib
from collections import namedtuple
from pathlib import Path

from random_assembly.runner import run

STATE, STATE_SIZE = 0x10000000, 0x8000
GENERAL, FUNCTION, FLAGS, FLOATING, VECTORS, LOG = 512, 768, 776, 1024, 1536, 2048
AREAS, AREA_SIZE = 6144, 8704

Result = namedtuple("Result", "registers memory accesses")


def first_state(target, rng, function, trips, is_restricted):
    """With `is_restricted` the first pointer has an area to itself. Otherwise all share one."""
    state = bytearray(rng.randbytes(STATE_SIZE))
    stream = STATE_SIZE - 8 * trips
    words = [rng.getrandbits(64) | 1 for _ in range(trips - 1)]
    struct.pack_into(f"<{trips}Q", state, stream, *words, 0)
    *pointers, reader, writer = target.pointers
    values = {reader: STATE + stream, writer: STATE + 8 * trips}
    values |= {target.counter: trips, target.log: STATE + LOG}
    for number in pointers:
        area = 2 if is_restricted and number == pointers[0] else 1
        middle = STATE + AREAS + area * AREA_SIZE + AREA_SIZE // 2
        values[number] = middle + rng.choice([-16, -8, -3, 0, 0, 4, 8, 16, 40])
    for number, value in values.items():
        struct.pack_into("<Q", state, GENERAL + 8 * number, value)
    struct.pack_into("<Q", state, FUNCTION, function)
    return bytes(state)


def with_probes(target, text):
    for line in text.splitlines():
        code = line.partition(target.comment)[0].strip()
        if access := re.match(target.access, code):
            kind = zlib.crc32("".join(access.groups("")).encode()) % 2048
            yield f"\tprobe {kind}, {target.address_of(code)}"
        yield line


def program_around(target, text):
    names = "STATE_SIZE GENERAL FUNCTION FLAGS FLOATING VECTORS"
    return [
        *(f"\t.set {name}, {globals()[name]}" for name in names.split()),
        Path(__file__).with_name(f"{target.family}.s").read_text(),
        *with_probes(target, text),
        "\t.data\n\t.balign 8\nfunctions:",
        *(f"\t.dc.a {name}" for name in re.findall(r"^(f\d+):", text, re.M)),
        '\t.section .state, "aw"\nstate:\t.zero STATE_SIZE\n',
    ]


def result_of(target, state):
    general = struct.unpack_from("<32Q", state, GENERAL)
    registers = {f"x{n}": value for n, value in enumerate(general)}
    registers |= {f"f{n}": state[FLOATING + 16 * n : FLOATING + 16 * (n + 1)] for n in range(32)}
    registers |= {"flags": state[FLAGS : FLAGS + 8], "vectors": state[VECTORS:LOG]}
    accesses = list(struct.iter_unpack("<II", state[LOG : general[target.log] - STATE]))
    return Result(registers, state[:GENERAL] + state[AREAS:], accesses)


def execute(target, text, states, folder):
    """The functions of `text` are named f0, f1 and so on."""
    source, program, before, after = (folder / name for name in ("run.s", "run", "in", "out"))
    source.write_text("\n".join(program_around(target, text)))
    target.link(source, STATE, program)
    before.write_bytes(b"".join(states))
    with before.open("rb") as stdin, after.open("wb") as stdout:
        command = target.emulator, "-cpu", target.emulated, program
        run(*command, stdin=stdin, stdout=stdout, cwd=folder, timeout=600)
    output = after.read_bytes()
    assert len(output) == len(states) * STATE_SIZE
    starts = range(0, len(output), STATE_SIZE)
    return [result_of(target, output[at : at + STATE_SIZE]) for at in starts]
