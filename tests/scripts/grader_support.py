"""What the tests that grade source files share."""
import atexit
import csv
import os
import re
import shlex
import shutil
import tempfile
from pathlib import Path

from support import GRADE, NOBODY, ROOT, TestCase, environment, run

SOLUTIONS = Path(__file__).resolve().parent / "solutions"
CLASSES = SOLUTIONS.with_name("classes")
CLASS_CASES = ROOT / "testdata" / "class"
RIGHT_CLASS = CLASSES / "accepted/scans.py"
RIGHT_C = (SOLUTIONS / "accepted/plain.c").read_bytes()
# For a move below the top row, line 10 indexes past that row.
FAULTY_C = RIGHT_C.replace(b"if (board[x][y]", b"if (board[0][3 * x + y]")
RIGHT_PYTHON = (SOLUTIONS / "accepted/plain.py").read_bytes()
MUST_RETURN_0 = "the answer is right for this input, but main must return 0"
# The verdicts hold for the judge's flags, and without the junk that Meson has malloc write.
for variable in ("CC", "CXX", "CFLAGS", "CXXFLAGS", "MALLOC_PERTURB_"):
    os.environ.pop(variable, None)


def grade(*words, cwd=None, **variables):
    return run(GRADE, "--time-limit=60", *words, cwd=cwd, env=environment(**variables))


def precompiling(compiler="c++"):
    """Variables under which this compiler builds many classes quickly."""
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    return {"CXX": shlex.quote(str(SOLUTIONS.with_name("precompiling-c++"))), "REAL_CXX": compiler,
            "PRECOMPILED": folder.name}


def clang_with_libcxx(test):
    """Returns its command, or skips the test."""
    compiler = ["clang++", "-stdlib=libc++"]
    if not shutil.which("clang++") or run(*compiler, "-E", "-x", "c++", "-",
                                          stdin=b"#include <list>").returncode != 0:
        test.skipTest("no Clang with libc++")
    return " ".join(compiler)


def screen_rows(report):
    return sum(max(len(line) - 1, 0) // 80 + 1 for line in report.decode().splitlines())


def expect_filed_verdicts(test, folder, *options, **variables):
    """Each file is in a subfolder that is named for its verdict. A new compiler needs extra flags
    for those named old-*. Returns the report."""
    files = sorted(file.relative_to(folder) for file in folder.glob("*/[!.]*.*"))
    scratch = test.folder / "scratch"
    scratch.mkdir()
    result = grade(".", *options, cwd=folder, TMPDIR=scratch, **variables)
    *lines, last = result.stdout.decode().splitlines()
    for file, line in zip(files, lines[-len(files):]):
        verdict = file.parent.name.replace("-", " ")
        ending = {"accepted": "accepted$", "warning": "accepted +warning: "}
        if file.name.startswith("old-"):
            ending["accepted"] = "accepted($| +warning: it needs extra flags)"
        test.assertRegex(line, f"^{re.escape(str(file))} +{ending.get(verdict, verdict)}")
    right = sum(file.parent.name in ("accepted", "warning") for file in files)
    test.assertEqual((result.returncode, last),
                     (1, f"{right} passed, {len(files) - right} failed"))
    test.assertEqual(len(list(folder.glob("*/[!.]*"))), len(files))
    test.assertEqual(list(scratch.iterdir()), [])
    return result.stdout.decode()


class GraderTest(TestCase):
    def write_cases(self, *games):
        for number, (moves, answer) in enumerate(games):
            self.write(f"cases/{number}.in", f"{moves}\n".encode())
            self.write(f"cases/{number}.out", f"{answer}\n".encode())

    def marks(self, name="marks.csv"):
        self.assertTrue((self.folder / name).read_bytes().startswith(b"\xef\xbb\xbf"))
        with open(self.folder / name, encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        self.assertEqual(header, ["path", "verdict", "passed", "total", "reason"])
        return rows


class Reasons(GraderTest):
    def reasons(self, files, *options):
        """They must be the same in a folder's lines, with or without --csv, and in the marks."""
        for name, code in files.items():
            self.write(f"all/{name}", code.encode())
        report = grade("all", *options, cwd=self.folder).stdout.decode()
        with_marks = grade("all", "--csv=marks.csv", *options, cwd=self.folder).stdout.decode()
        self.assertEqual(report, with_marks)
        reasons = {Path(path).name: reason for path, *_, reason in self.marks()}
        for name in files:
            self.assertRegex(report, f"all/{name} .*  {re.escape(reasons[name])}\n")
        return reasons


class OneCase(GraderTest):
    def setUp(self):
        super().setUp()
        self.write("cases/repeat.in", b"5 5\n")
        self.write("cases/repeat.out", b"illegal move\n")

    def grade(self, *words, **variables):
        return grade("--cases", "cases", *words, cwd=self.folder, **variables)


class FewCases(GraderTest):
    """These show nearly every filed verdict, in a fraction of the default cases' time."""
    GAMES = {"1 9 1": "illegal move", "5 2 7 9 3": "3", "1 2 5 3 9": "9", "9 3 8 2 7": "7",
             "2 6 6 2 2 8 8 8 2": "illegal move"}

    def setUp(self):
        super().setUp()
        self.cases = self.folder / "cases"
        self.write_cases(*self.GAMES.items())


class HandIns(OneCase):
    def setUp(self):
        super().setUp()
        self.write("all/ann/main.py", RIGHT_PYTHON)
        self.write("all/ed.py", RIGHT_PYTHON)

    def grade_without_rights(self, modes, *words):
        shutil.copytree(ROOT / "scripts", self.folder / "scripts")
        run("chmod", "-R", "a+rX", self.folder)
        for name, mode in modes.items():
            (self.folder / name).chmod(mode)
        # Root may read anything, and may keep its Python where no one else can.
        as_user = dict(user=NOBODY, env=environment(PATH=os.defpath)) if os.geteuid() == 0 else {}
        return run("scripts/grade", "--time-limit=60", "--cases=cases", *words, cwd=self.folder,
                   **as_user)


class ProgramCase(TestCase):
    def setUp(self):
        super().setUp()
        self.write("repeat.in", b"5 5\n")
        self.write("repeat.out", b"illegal move\n")

    def grade(self, *program):
        return run(GRADE, "--cases", self.folder, *program)

    def check(self, script, status, *report_has, options=()):
        result = self.grade("--time-limit=60", *options, "sh", "-c", script)
        self.expect_report(result, status, *report_has)
        self.assertLess(len(result.stdout), 1000 * len(list(self.folder.glob("*.in"))))
        self.assertRegex(result.stderr.decode(), f"^grade: running .*sh -c .* in {self.folder}\n$")
