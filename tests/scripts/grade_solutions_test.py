"""scripts/grade SOLUTION. Each file in solutions/ is filed under the verdict that it must get."""
import os
import re
import shutil
import sys
import unittest
from pathlib import Path

from support import ALL_PASSED, ANSWERS, GRADE, ROOT, TestCase, environment, run

SOLUTIONS = Path(__file__).resolve().parent / "solutions"
RIGHT_C = (SOLUTIONS / "accepted/plain.c").read_bytes()
RIGHT_PYTHON = (SOLUTIONS / "accepted/plain.py").read_bytes()
for variable in ("CC", "CXX", "CFLAGS", "CXXFLAGS"):  # The verdicts hold for the judge's flags.
    os.environ.pop(variable, None)


def grade(*words, cwd=None, **variables):
    return run(GRADE, "--time-limit=60", *words, cwd=cwd, env=environment(**variables))


class FiledSolutions(TestCase):
    def test_a_folder_gives_a_line_each_and_leaves_nothing(self):
        files = sorted(file.relative_to(SOLUTIONS) for file in SOLUTIONS.glob("*/*.*"))
        result = grade(".", "--time-limit=5", cwd=SOLUTIONS, TMPDIR=self.folder)
        *lines, last = result.stdout.decode().splitlines()
        for file, line in zip(files, lines[-len(files):]):
            verdict = file.parent.name.replace("-", " ")
            ending = {"accepted": "accepted$", "warning": "accepted +warning: "}
            self.assertRegex(line, f"^{re.escape(str(file))} +{ending.get(verdict, verdict)}")
        self.assertEqual((result.returncode, last, len(files)), (1, "10 passed, 20 failed", 30))
        self.assertEqual(len(list(SOLUTIONS.glob("*/*"))), len(files))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_one_solution_gets_its_reason_on_one_screen(self):
        for name, *texts in [
            ("forgets-the-anti-diagonal.c", "cc -O2 -std=c99", "[O]", "the anti-diagonal"),
            ("prompts-in-chinese.py", r'"5 5\n"', r'"請輸入：illegal move\n"', " more, such as"),
            ("reads-one-number.py", 'reads-one-number.py", line 2', "ValueError"),
            ("returns-1.c", "main must return 0"),
            ("missing-semicolon.c", "missing-semicolon.c:2:", "0 passed, 1 failed"),
            ("freopen-unless-online-judge.c", "restricted function  freopen\n"),
            ("logs-to-a-file.cpp", "-std=c++11", "restricted function  ofstream\n"),
            ("board-never-cleared.c", "read before it is set"),
            ("column-minus-one.c", "index -1 out of bounds", "column-minus-one.c:10: if (board["),
            ("line-in-17-bytes.c", "stack-buffer-overflow", "line-in-17-bytes.c:9: if (scanf("),
        ]:
            with self.subTest(name):
                result = grade(*SOLUTIONS.glob(f"*/{name}"))
                self.expect_report(result, 1, *texts)
                self.assertLess(result.stdout.count(b"\n"), 24)

    def test_a_warning_names_its_cause_alone(self):
        for name, cause in [("getchar-up-to-lf.c", "no final LF"), ("keeps-the-cr.cpp", "CRLF")]:
            result = grade(SOLUTIONS / "warning" / name)
            self.expect_report(result, 0, cause, ALL_PASSED)
            self.assertEqual(result.stdout.count(b"warning: "), 1)

    def test_it_goes_on_without_a_ttt(self):
        result = grade(SOLUTIONS / "runtime-error/returns-1.c", TTT=self.folder / "absent")
        illegal = ANSWERS.count(b"illegal move\n")
        self.expect_report(result, 1, f"{len(ANSWERS) - illegal} passed, {illegal} failed")

    def test_all_positions_come_after_the_golden_cases(self):
        blind_spot = b"if (cell == 1 && board[0][0] && p == 2) return 0;\nconst int x"
        source = self.write("a.c", RIGHT_C.replace(b"const int x", blind_spot))
        result = grade(source, "--all-positions")
        self.expect_report(result, 1, ALL_PASSED + "\nwrong answer", r'"1 1\n"')
        self.assertTrue(result.stdout.endswith(b"0 passed, 1 failed, 27294 skipped\n"))


class OneCase(TestCase):
    def setUp(self):
        super().setUp()
        self.write("cases/repeat.in", b"5 5\n")
        self.write("cases/repeat.out", b"illegal move\n")

    def grade(self, *words, **variables):
        return grade("--cases", "cases", *words, cwd=self.folder, **variables)


class Finding(OneCase):
    def test_any_name_stays_text(self):
        names = ["-o.c", "@b.c", "$(touch x) 'a'.c", "MAIN.C", "\x1b[2J\n.PY", "\udcff.py", "甲.py"]
        for name in names:
            self.write(f"all/{name}", RIGHT_C if name[-1] in "cC" else RIGHT_PYTHON, 0o755)
        result = self.grade("all")
        self.expect_report(result, 0, r"all/\x1b[2J\n.PY", r"all/\xff.py", "甲.py", "7 passed")
        self.expect_report(grade("--cases=../cases", "--", "-o.c", "MAIN.C",
                                 cwd=self.folder / "all"), 0, "2 passed")

    def test_nothing_is_passed_over_in_silence(self):
        for name in ("all/ann/a.py", "elsewhere/b.py", "all/.hidden/c.py", "all/._d.py"):
            self.write(name, RIGHT_PYTHON)
        self.write("all/Main.java", b"")
        (self.folder / "all/linked").symlink_to("../elsewhere")
        (self.folder / "all/gone.py").symlink_to("absent")
        result = self.grade("all")
        self.expect_report(result, 1, "linked/b.py", "cannot read it", "2 passed, 1 failed")
        self.assertIn(b"all/Main.java", result.stderr)

    def test_what_cannot_be_graded(self):
        self.write("a.py", RIGHT_PYTHON)
        self.expect(self.grade("cases"), 2, b"", "cases: no source file")
        self.expect(self.grade("a.py", "b.py"), 2, b"", "b.py: no such file")
        self.expect(self.grade("a.py", ""), 2, b"", "no such file")
        self.expect(self.grade("a.py", "--all"), 2, b"", "--all: no such")
        self.expect(self.grade("a.py", shutil.which("true")), 2, b"", "no source file")

    def test_a_script_saved_on_windows_is_a_source_file(self):
        self.write("a.py", (b"#!/usr/bin/python3\n" + RIGHT_PYTHON).replace(b"\n", b"\r\n"), 0o755)
        self.expect(self.grade("a.py"), 0, b"Python: python3 a.py\n1 passed, 0 failed\n", "CRLF")

    def test_a_solution_runs_away_from_its_source(self):
        self.write("a.py", b'open("litter", "w").close()\n' + RIGHT_PYTHON)
        self.expect_report(self.grade("a.py"), 0)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.py", "cases"])


class Compilers(OneCase):
    def test_flags_override_the_judges(self):
        self.write("a.c", b"_Static_assert(__STDC_VERSION__ > 199901, \"\");\n" + RIGHT_C)
        self.expect_report(self.grade("a.c"), 1, "compile error")
        self.expect_report(self.grade("a.c", CFLAGS="-std=gnu17"), 0, "cc -O2 -std=gnu17 a.c -lm")

    def test_a_fault_of_the_machine_is_not_the_solutions(self):
        self.write("a.c", RIGHT_C)
        self.expect(self.grade("a.c", CC="no-cc"), 2, b"", "no-cc is needed")
        for variables in ({"CFLAGS": "--no-such-flag"}, {"CC": "true"}):
            self.expect(self.grade("a.c", **variables), 2, b"", "even on an empty program")
        self.write("a.py", RIGHT_PYTHON)
        broken = self.write("bin/python3", b"#!/bin/sh\nexit 9", 0o755).parent
        result = run(sys.executable, GRADE, self.folder / "a.py", env=environment(PATH=broken))
        self.expect(result, 2, b"", "even on an empty program")

    def test_missing_checks_are_named_and_the_others_made(self):
        self.write("old-cc", b'#!/bin/sh\ncase "$*" in *=address*) exit 1;; esac; exec cc "$@"',
                   0o755)
        self.write("a.c", RIGHT_C.replace(b"if (board[x][y]", b"if (board[0][3 * x + y]"))
        self.expect_report(self.grade("a.c", CC="./old-cc", CFLAGS="-O0 -static"), 1,
                           "lacks them: AddressSanitizer\n", "index 4 out of bounds")

    def test_a_build_without_end_is_a_compile_error(self):
        os.mkfifo(self.folder / "never")
        source = self.write("a.c", b'#include "%s"\n' % bytes(self.folder / "never"))
        impatient = "import grading.toolchains as t; t.BUILD_SECONDS = 5; import runpy; " \
                    f"runpy.run_path({str(GRADE)!r}, run_name='__main__')"
        result = run(sys.executable, "-c", impatient, source, cwd=ROOT / "scripts")
        self.expect_report(result, 1, "compile error", "stopped after 5 s")


if __name__ == "__main__":
    unittest.main()
