"""-o writes its file whole or not at all, and any write that fails gives a failing status."""

import os
import pty
import resource
import signal
import stat
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("BBSCHED", ROOT / "build" / "bbsched")).resolve()
COMMAND = [PROGRAM, f"-model={ROOT}/examples/models/toy.yaml"]
WRITTEN = "%a = LD %p, 0\n%b = ADD %a, 1\n%c = LD %p, 8\n%d = ADD %c, 1\n"
SCHEDULED = "%a = LD %p, 0\n%c = LD %p, 8\n%b = ADD %a, 1\n%d = ADD %c, 1\n"


class Scratch(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.input, self.output = self.folder / "in.mir", self.folder / "out.mir"
        self.input.write_text(WRITTEN)

    def run_program(self, *arguments, status=0, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        done = subprocess.run(
            [*COMMAND, "in.mir", *arguments], cwd=self.folder, text=True, check=False, **options
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def assert_files(self, **expected):
        found = {path.stem: path.read_text() for path in self.folder.iterdir()}
        self.assertEqual(found, expected)


class Output(Scratch):
    def test_a_new_file_takes_the_umask_and_brings_no_report(self):
        done = self.run_program("-o", "out.mir", umask=0o027)
        self.assertEqual((done.stdout, done.stderr), ("", ""))
        self.assert_files(**{"in": WRITTEN, "out": SCHEDULED})
        self.assertEqual(stat.S_IMODE(self.output.stat().st_mode), 0o640)

    def test_the_input_can_be_replaced_and_keeps_its_permissions(self):
        self.input.chmod(0o604)
        self.run_program("-o", "in.mir")
        self.assert_files(**{"in": SCHEDULED})
        self.assertEqual(stat.S_IMODE(self.input.stat().st_mode), 0o604)

    def test_a_link_stays_a_link_whether_or_not_its_file_exists(self):
        (self.folder / "links").mkdir()
        link = self.folder / "links" / "link.mir"
        link.symlink_to("../out.mir")
        for _ in range(2):
            self.run_program("-o", link)
            self.assertTrue(link.is_symlink())
            self.assertEqual(self.output.read_text(), SCHEDULED)

    def test_bad_input_leaves_the_file(self):
        self.input.write_text("%a = LD , ,\n")
        self.output.write_text("old")
        self.run_program("-o", "out.mir", status=1)
        self.assertEqual(self.output.read_text(), "old")

    def test_running_out_of_room_leaves_the_file(self):
        def allow_20_bytes():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

        for name in ("in.mir", "out.mir"):
            done = self.run_program("-o", name, status=1, preexec_fn=allow_20_bytes)
            self.assertIn(f"cannot write {name}", done.stderr)
            self.assert_files(**{"in": WRITTEN})

    def test_a_report_that_cannot_be_written_fails_and_leaves_the_file(self):
        with open("/dev/full", "w") as full:
            self.run_program("-format=json", "-o", "in.mir", status=1, stdout=full)
            self.run_program("-o", "-", status=1, stdout=full)
            self.run_program("-help", status=1, stdout=full)
        self.assert_files(**{"in": WRITTEN})

    def test_a_signal_while_writing_leaves_a_whole_file_and_no_other(self):
        comments = "; padding, so that writing takes a while\n" * 400_000
        self.input.write_text(WRITTEN + comments)
        self.output.write_text("old")
        with subprocess.Popen([*COMMAND, self.input, "-o", self.output]) as process:
            while process.poll() is None and len(os.listdir(self.folder)) == 2:
                pass
            process.send_signal(signal.SIGTERM)
        self.assertEqual(sorted(os.listdir(self.folder)), ["in.mir", "out.mir"])
        self.assertTrue(self.output.read_text() in ("old", SCHEDULED + comments))

    def test_devices_and_pipes_are_written_and_not_replaced(self):
        os.mkfifo(self.output)
        reader = os.open(self.output, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.run_program("-o", "out.mir")
        self.assertEqual(os.read(reader, 1000).decode(), SCHEDULED)
        self.assertTrue(self.output.is_fifo())
        self.run_program("-o", "/dev/null")
        self.run_program("-o", "/dev/full", status=1)

    def test_a_file_that_the_shell_appends_to_keeps_its_start(self):
        self.output.write_text("old\n")
        with self.output.open("a") as log:
            self.run_program("-o", "/dev/stdout", stdout=log)
        self.assertEqual(self.output.read_text(), "old\n" + SCHEDULED)

    def test_with_the_program_on_standard_output_the_report_goes_to_standard_error(self):
        done = self.run_program("-o", "-", "-format=text")
        self.assertEqual(done.stdout, SCHEDULED)
        self.assertIn("*** Final schedule", done.stderr)

    def test_a_folder_or_a_missing_one_is_an_error(self):
        self.run_program("-o", ".", status=1)
        self.run_program("-o", "missing/out.mir", status=1)
        self.assert_files(**{"in": WRITTEN})


class Colour(Scratch):
    def on_terminal(self, *arguments, **variables):
        ours, theirs = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        self.run_program(*arguments, stdout=theirs, env=environment)
        os.write(theirs, b"<end>")
        shown = b""
        while not shown.endswith(b"<end>"):
            shown += os.read(ours, 65536)
        os.close(ours)
        os.close(theirs)
        return shown

    def test_colour_is_only_for_text_on_a_terminal(self):
        self.assertIn(b"\033[", self.on_terminal())
        self.assertNotIn(b"\033", self.on_terminal(NO_COLOR="1"))
        self.assertNotIn(b"\033", self.on_terminal("-format=csv"))
        self.assertNotIn("\033", self.run_program().stdout)


if __name__ == "__main__":
    unittest.main()
