"""What the Python tests share. Meson names the built programs in the environment."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
JUDGE_CASES = ROOT / "testdata" / "judge"
TTT = os.environ["TTT"]
# Only a guard against a hang; no test measures time.
PATIENCE = 300


def run(*command, stdin=b"", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(command, input=stdin, timeout=PATIENCE, **options)


def start(*command):
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0)


class TestCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="ttt test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def expect(self, result, status, stdout, *stderr_has):
        self.assertEqual((result.returncode, result.stdout), (status, stdout), result.stderr)
        for text in stderr_has:
            self.assertIn(text, result.stderr.decode())
        if not stderr_has:
            self.assertEqual(result.stderr, b"")
