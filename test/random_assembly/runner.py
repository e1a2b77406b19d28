"""Runs random functions under qemu, and returns their results and their memory accesses.

Just before it is assembled, each access gets a probe, which appends the address and the number of
the line to a log. A target's driver, in the .s file of its family, has the probe as a macro.

A function starts from a state and leaves one. That holds the registers, the log, and the areas of
memory that the pointers point into. They wander, but never as far as the edge of an area.
"""

import re
import shutil
import struct
import subprocess
import tempfile
from collections import namedtuple
from pathlib import Path

STATE = 0x21000000  # where the board for Thumb has memory too
FLAGS, VECTORS, SLOTS, LOG, AREAS = 256, 512, 1536, 2048, 12288
AREA_SIZE = 4096
STATE_SIZE = AREAS + 3 * AREA_SIZE

Access = namedtuple("Access", "line kind address")
Result = namedtuple("Result", "registers memory accesses")


def run(*command, **streams):
    streams.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False, **streams)
    if done.returncode:
        words = " ".join(map(str, command))
        raise AssertionError(f"{words} ended with {done.returncode}:\n{done.stderr[:2000]}")
    return done.stdout


class Target:
    """How a test builds and runs code. A subclass gives its `name`, and whatever else differs."""

    comment, emulated, pointer_size, alignment = "#", "max", 8, 1
    compiler_flags = options = ()  # for gcc, and for bbsched

    @property
    def family(self):
        return self.name

    @property
    def compiler(self):
        return f"{self.name}-linux-gnu-gcc"

    @property
    def emulator(self):
        return f"qemu-{self.name}"

    def setUp(self):
        for tool in (self.compiler, self.emulator):
            if not shutil.which(tool):
                self.skipTest(f"{tool} is not installed")
        if not (shutil.which("llvm-mc-22") or shutil.which("llvm-mc")):
            self.skipTest("llvm-mc is not installed")
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def link(self, source, state, program):
        placing = f"-Wl,--no-relax,--section-start=.state={state:#x}"
        flags = [f"-I{Path(__file__).parent}", f"-Wa,--defsym,POINTER_SIZE={self.pointer_size}"]
        flags += [*self.compiler_flags, "-nostdlib", "-static", placing]
        run(self.compiler, *flags, source, "-o", program)

    def emulate(self, program, before, after):
        with before.open("rb") as stdin, after.open("wb") as stdout:
            run(self.emulator, "-cpu", self.emulated, program, stdin=stdin, stdout=stdout)


class RiscV64(Target):
    name, family, compiler = "riscv64", "riscv", "riscv64-linux-gnu-gcc"
    emulated = "rv64,v=true,vext_spec=v1.0,vlen=128"


class RiscV32(RiscV64):
    name, emulated, pointer_size = "riscv32", "rv32,v=true,vext_spec=v1.0,vlen=128", 4
    compiler_flags, options = ("-march=rv32gc", "-mabi=ilp32d"), ("-mattr=+d,+v,+zba,+zbb",)


class Arm(Target):
    name, family, compiler, comment, pointer_size = "arm", "arm", "clang-22", "@", 4
    alignment = 4
    compiler_flags = ("--target=armv8r-none-eabihf", "-mcpu=cortex-r52", "-fuse-ld=lld")


class Thumb(Arm):
    """qemu 7's user mode cannot run a Cortex-M, so this runs on a board that has a Cortex-M55."""

    name, emulator = "thumb", "qemu-system-arm"
    compiler_flags = ("--target=arm-none-eabihf", "-mcpu=cortex-m55", "-fuse-ld=lld")
    compiler_flags += ("-Wa,--defsym,HELIUM=1", "-Wl,--nmagic,--image-base=0,-Ttext=0")

    def emulate(self, program, before, after):
        board = ["-M", "mps3-an547", "-nodefaults", "-display", "none", "-semihosting"]
        run(self.emulator, *board, "-kernel", program, cwd=before.parent, timeout=600)


def arm_address(text):
    """Of a list of registers, this is the base, whichever way it counts."""
    if not (inside := re.search(r"\[([a-z][^]]*)\]", text)):
        return f"{text.split()[1].strip('!,')}, #0"
    base, _, rest = inside[1].partition(",")
    return f"{base}, {rest or '#0'}"


def aarch64_address(text):
    base, _, rest = re.search(r"\[([xs][^]]*)\]", text)[1].partition(",")
    return f"{base}, {rest or 0}"


def riscv_address(text):
    offset, base = re.search(r", (\S*)\((\w+)\)(, a5)?$", text).group(1, 2)
    return f"{base}, {offset or 0}"


def x86_64_address(text):
    if text.startswith(("push", "pop")):
        return "-8(%rsp)" if text.startswith("push") else "(%rsp)"
    return re.search(r"\S*\(.*\)", text)[0]


def middle_of(area):
    return STATE + AREAS + area * AREA_SIZE + AREA_SIZE // 2


def first_state(target, rng, restricted):
    """Each of the `restricted` pointers has an area to itself. All others share one."""
    state = bytearray(rng.randbytes(STATE_SIZE))
    values = {target.slots: STATE + SLOTS, target.log: STATE + LOG, target.stack: middle_of(0)}
    values |= {number: rng.randrange(9) for number in target.indices}
    for name, number in target.pointers.items():
        area = 1 + restricted.index(name) if name in restricted else 0
        values[number] = middle_of(area) + rng.choice([-16, -8, -3, 0, 0, 4, 8, 16])
    for number, value in values.items():
        struct.pack_into("<Q", state, 8 * number, value - value % target.alignment)
    struct.pack_into("<4Q", state, SLOTS, *(middle_of(0) + 8 * n for n in range(4)))
    return bytes(state)


def with_probes(target, text, kinds):
    for line in text.splitlines():
        if access := re.fullmatch(r"\t(.*)\t\S+ (load|store|update) (\d+)", line):
            kinds[int(access[3])] = access[2]
            yield f"\tprobe {access[3]}, {target.address_of(access[1])}"
        yield line


def program_around(target, text, kinds):
    symbols = {"FLAGS": FLAGS, "VECTORS": VECTORS, "STATE_SIZE": STATE_SIZE}
    symbols |= dict.fromkeys(["table", "alias"], f"state + {middle_of(0) - STATE}")
    return [
        *(f"\t.set {name}, {value}" for name, value in symbols.items()),
        Path(__file__).with_name(f"{target.family}.s").read_text(),
        *with_probes(target, text, kinds),
        "\t.data\n\t.balign 8\nfunctions:",
        *(f"\t.dc.a {name}" for name in re.findall(r"^(f\d+):", text, re.M)),
        '\t.dc.a 0\n\t.section .state, "aw"\nstate:\t.zero STATE_SIZE\n',
    ]


def result_of(target, state, kinds):
    (log_end,) = struct.unpack_from("<Q", state, 8 * target.log)
    log = struct.iter_unpack("<QQ", state[LOG : log_end - STATE])
    accesses = [Access(line, kinds[line], address) for address, line in log]
    return Result(state[:SLOTS], state[SLOTS:LOG] + state[AREAS:], accesses)


def execute(target, text, states, folder):
    """The functions of `text` are named f0, f1 and so on, and each has its own of the `states`."""
    source, program, before, after = (folder / name for name in ("run.s", "run", "in", "out"))
    kinds = {}
    source.write_text("\n".join(program_around(target, text, kinds)))
    target.link(source, STATE, program)
    before.write_bytes(b"".join(states))
    target.emulate(program, before, after)
    output = after.read_bytes()
    assert len(output) == len(states) * STATE_SIZE
    starts = range(0, len(output), STATE_SIZE)
    return [result_of(target, output[at : at + STATE_SIZE], kinds) for at in starts]
