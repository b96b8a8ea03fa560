"""scripts/grade SOLUTION: finding the files, and the compilers."""
import os
import shutil
import sys
import unittest

from grader_support import RIGHT_C, RIGHT_PYTHON, SOLUTIONS, OneCase, grade
from support import GRADE, environment, run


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


class UntidyInput(OneCase):
    def test_a_folder_of_cases_is_run_as_it_stands(self):
        result = self.grade(SOLUTIONS / "warning/splits-at-each-space.py")
        self.expect_report(result, 0, ".py\n1 passed, 0 failed\n")


class Compilers(OneCase):
    def test_flags_override_the_judges(self):
        self.write("a.c", b"_Static_assert(__STDC_VERSION__ > 199901, \"\");\n" + RIGHT_C)
        self.expect_report(self.grade("a.c"), 1, "compile error")
        self.expect_report(self.grade("a.c", CFLAGS="-std=gnu17"), 0, "cc -O2 -std=gnu17 a.c -lm")

    def test_every_refused_call_is_named_even_if_optimising_removes_it(self):
        calls = """creat truncate chmod chown lchown access link symlink unlink mkdir rmdir rename
            remove tmpfile fopen freopen fopen64 freopen64 popen fork vfork system pause sleep
            setrlimit getrlimit execl execv execle execve execlp execvp""".split()
        code = "".join(f"int {call}();" for call in calls) + "int main(void) { int debug = 0;"
        self.write("a.c", (code + "".join(f"if (debug) {call}();" for call in calls) + "}").encode())
        self.expect_report(self.grade("a.c", CFLAGS="-fno-builtin"), 1,
                           f"restricted function  {', '.join(sorted(calls))}\n")

    def test_the_maths_library_is_linked(self):
        self.write("a.c", b"#include <math.h>\n" + RIGHT_C.replace(b"(cell - 1) % 3",
                                                                   b"(int)fmod(cell - 1, 3)"))
        self.expect_report(self.grade("a.c"), 0)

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


if __name__ == "__main__":
    unittest.main()
