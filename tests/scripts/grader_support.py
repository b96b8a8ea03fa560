"""What the tests that grade source files share."""
import os
from pathlib import Path

from support import GRADE, TestCase, environment, run

SOLUTIONS = Path(__file__).resolve().parent / "solutions"
RIGHT_C = (SOLUTIONS / "accepted/plain.c").read_bytes()
RIGHT_PYTHON = (SOLUTIONS / "accepted/plain.py").read_bytes()
for variable in ("CC", "CXX", "CFLAGS", "CXXFLAGS"):  # The verdicts hold for the judge's flags.
    os.environ.pop(variable, None)


def grade(*words, cwd=None, **variables):
    return run(GRADE, "--time-limit=60", *words, cwd=cwd, env=environment(**variables))


class OneCase(TestCase):
    def setUp(self):
        super().setUp()
        self.write("cases/repeat.in", b"5 5\n")
        self.write("cases/repeat.out", b"illegal move\n")

    def grade(self, *words, **variables):
        return grade("--cases", "cases", *words, cwd=self.folder, **variables)
