"""What the Python tests share. Meson names the built programs in the environment."""
import contextlib
import os
import pty
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
JUDGE_CASES = ROOT / "testdata" / "judge"
ANSWERS = [file.read_bytes() for file in JUDGE_CASES.glob("*.out")]
ALL_PASSED = f"{len(ANSWERS)} passed, 0 failed"
GRADE = ROOT / "scripts" / "grade"
TTT = os.environ["TTT"]
# Only a guard against a hang; no test measures time.
PATIENCE = 900
NOBODY = 65534
# It would hide what happens to buffered output that cannot be written.
os.environ.pop("PYTHONUNBUFFERED", None)


def run(*command, stdin=b"", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(command, input=stdin, timeout=PATIENCE, **options)


def start(*command, **options):
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, **options)


def run_on_terminal(*command):
    """Returns the status and all that was sent to the screen."""
    screen, terminal = pty.openpty()
    shown = b""
    with subprocess.Popen(command, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        with contextlib.suppress(OSError):  # Linux reports the end as an error.
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return process.returncode, shown.decode().replace("\r\n", "\n")


def environment(**variables):
    return {**os.environ, **{name: str(value) for name, value in variables.items()}}


class TestCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="ttt test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content, mode=0o644):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content)
        (self.folder / name).chmod(mode)
        return self.folder / name

    def need_dev_full(self):
        if not os.path.exists("/dev/full"):
            self.skipTest("this system, like macOS, has no /dev/full")

    def expect_report(self, result, status, *report_has):
        self.assertEqual(result.returncode, status, (result.stdout, result.stderr))
        self.assertNotIn(b"Traceback", result.stderr)
        for text in report_has:
            self.assertIn(text, result.stdout.decode())

    def expect(self, result, status, stdout, *stderr_has):
        self.assertEqual((result.returncode, result.stdout), (status, stdout), result.stderr)
        for text in stderr_has:
            self.assertIn(text, result.stderr.decode())
        if not stderr_has:
            self.assertEqual(result.stderr, b"")
