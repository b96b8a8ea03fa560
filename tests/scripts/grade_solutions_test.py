"""scripts/grade SOLUTION: finding the files, and the compilers."""
import os
import sys
import unittest

from grader_support import RIGHT_C, RIGHT_PYTHON, SOLUTIONS, OneCase, grade
from grading.compile.second_tries import C_HEADER
from grading.problem.winning_cell import WinningCell
from grading.run.case import Case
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

    def test_a_file_named_twice_is_graded_once(self):
        self.write("all/a.py", RIGHT_PYTHON)
        self.write("all/b.py", RIGHT_PYTHON)
        self.expect_report(self.grade("all/a.py", "all", "./all/a.py"), 0, "\n2 passed")

    def test_what_cannot_be_graded(self):
        self.write("a.py", RIGHT_PYTHON)
        self.expect(self.grade("cases"), 2, b"", "cases: no source file")
        self.expect(self.grade("a.py", "b.py"), 2, b"", "b.py: no such file")
        self.expect(self.grade("a.py", ""), 2, b"", "no such file")
        self.expect(self.grade("a.py", "--all"), 2, b"", "--all: no such")

    def test_a_script_saved_on_windows_is_a_source_file(self):
        self.write("a.py", (b"#!/usr/bin/python3\n" + RIGHT_PYTHON).replace(b"\n", b"\r\n"), 0o755)
        self.expect(self.grade("a.py"), 0, b"Python: python3 a.py\n1 passed, 0 failed\n", "CRLF")

    def test_a_solution_runs_away_from_its_source(self):
        self.write("a.py", b'open("litter", "w").close()\n' + RIGHT_PYTHON)
        self.expect_report(self.grade("a.py"), 0)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.py", "cases"])

    def test_no_run_spoils_a_later_one(self):
        self.write("cases/later.in", b"1 2 1\n")
        self.write("cases/later.out", b"illegal move\n")
        self.write("a.py", b"import fcntl, os, shutil\nassert not os.listdir()\n" + RIGHT_PYTHON
                   + b"fcntl.fcntl(0, fcntl.F_SETFL, os.O_APPEND)\nshutil.rmtree(os.getcwd())\n")
        self.write("b.py", b"open('litter', 'x').close()\n" + RIGHT_PYTHON)
        self.expect_report(self.grade("--jobs=1", "a.py", "b.py"), 0, "2 passed")

    def test_a_solution_may_have_the_name_of_a_module(self):
        for name in ("random", "statistics"):
            self.write(f"all/{name}.py", b"from random import seed\nfrom statistics import mean\n"
                       + RIGHT_PYTHON)
        self.expect_report(self.grade("all"), 0, "2 passed")


class Causes(OneCase):
    def test_a_folders_line_names_a_python_error(self):
        self.write("all/a.py", b"x = 1\nif x\n")
        self.write("all/b.py", RIGHT_PYTHON.decode().encode("utf-16"))
        self.write("all/c.py", b"def inner():\n    return 1 // 0\ninner()\n")
        self.assertRegex(self.grade("all", FORCE_COLOR=1).stdout.decode(),
                         "a.py +runtime error .* line 2: SyntaxError.*\n.*b.py .* is UTF-16.*\n"
                         ".*c.py .* line 2: ZeroDivisionError")

    def test_an_exception_keeps_its_name_if_its_message_has_many_lines(self):
        self.write("a.py", b"raise ValueError('first\\n  second' + '\\nmore' * 5)\n")
        self.write("b.py", b"import sys\nsys.exit('debug\\nno game')\n")
        for names in (["a.py"], ["a.py", "b.py"]):
            result = self.grade(*names)
            self.expect_report(result, 1, "line 1: ValueError: first   second more")
        self.assertIn(b'(nothing)  standard error: no game\n', result.stdout)

    def test_cpp_in_a_c_file_is_named(self):
        self.write("a.c", b"#include <iostream>\nint main() { oops; }\n")
        self.write("b.c", b"int main() { int a = 0, &b = a; return b; }\n")
        self.write("c.c", b"#include <windows.h>\n")
        self.write("d.c", b"int main(void) { int unused; return 0; }\n")
        result = self.grade("a.c", "b.c", "c.c", "d.c", CFLAGS="-Wall -Werror")
        self.expect_report(result, 1, "0 passed, 4 failed")
        self.assertRegex(result.stdout.decode(), "a.c:1:.*iostream.*It is C[+]+, so name it .cpp\n"
                                                 "b.c .*b.c:1:.*error.*as C[+]+ but not as C")
        self.assertEqual(result.stdout.count(b"C++"), 2)

    def test_the_cases_that_the_checked_build_skips_are_counted(self):
        for name in "abcd":
            self.write(f"cases/{name}.in", b"1 2 1\n")
            self.write(f"cases/{name}.out", b"illegal move\n")
        # In place of each checked program, a script that fails on 5 5, and else never ends.
        self.write("wrapped-cc", b"""#!/bin/sh
            case "$*" in *checked) ;; *) exec cc "$@";; esac
            printf '#!/bin/sh\\ngrep -q 5 || sleep 9999' >checked; chmod +x checked""", 0o755)
        self.write("a.c", RIGHT_C)
        result = self.grade("--time-limit=1", "--jobs=5", "--csv=marks.csv", "a.c",
                            CC="./wrapped-cc")
        self.expect_report(result, 1, "After 3 time-outs", "3 passed, 1 failed, 1 skipped")
        self.assertIn("  1 case was skipped after 3 time-outs.", self.marks()[0][4])

    def test_the_struct_of_the_problem_is_not_taken_for_the_class(self):
        for name in ("a.c", "b.cpp"):
            self.write(f"all/{name}", b"struct TicTacToe { int move; }; oops")
        self.write("all/c.c", b"struct TicTacToe; int move(int row, int col, int player); oops")
        result = self.grade("all")
        self.expect_report(result, 1, "0 passed, 3 failed")
        self.assertNotIn(b"--class", result.stdout)

    def test_a_stored_files_fault_is_named_in_either_report(self):
        sources = [self.write(name, RIGHT_PYTHON) for name in ("a.py", "b.py")]
        for stored, cause in [(b"5\n", "ttt agrees with the solution"),
                              (b"illegal move\r\n", "fault is the stored file's")]:
            self.write("cases/repeat.out", stored)
            for named in (sources[:1], sources):
                self.assertEqual(self.grade(*named).stdout.count(cause.encode()), len(named))

    def test_a_move_after_either_players_win_is_after_the_end(self):
        for moves, is_after_the_end in [("1 4 2 5 3 6", True), ("1 4 2 5 9 6 7", True),
                                        ("1 4 2 5 9 6", False)]:
            case = Case("a", f"{moves}\n".encode(), b"")
            self.assertEqual(bool(WinningCell().caveats({case}, set())), is_after_the_end, moves)

    def test_only_a_failed_solution_gets_the_compilers_warnings(self):
        unused = b"".join(b"static int unused%d;\n" % number for number in range(5))
        self.write("a.c", unused + RIGHT_C)
        result = self.grade("a.c")
        self.expect_report(result, 0, "1 passed")
        self.assertNotIn(b"warning", result.stdout)
        self.write("a.c", unused + RIGHT_C.replace(b"board[x][y] != 0", b"board[x][y] = 0"))
        result = self.grade("a.c")
        self.expect_report(result, 1, "a.c:15: warning: ", "parentheses", "if (board[x][y] = 0)")
        self.assertEqual(result.stdout.count(b"warning: "), 3)

    def test_an_unset_variable_that_optimising_hides_is_named(self):
        self.write("a.c", b"""#include <stdio.h>
            int main(void) {
              int cell, over;
              while (!over && scanf("%d", &cell) == 1) if (cell == 3) over = 1;
              if (cell = 1) puts("a");
              if (cell = 2) puts("b");
              if (cell = 3) puts("c");
              return 0;
            }""")
        listings = [run("cc", "-std=c99", "-Wall", level, "-c", "a.c", cwd=self.folder).stderr
                    for level in ("-O0", "-O2")]
        if b"uninitialized" not in b"".join(listings):
            self.skipTest("this compiler, like GCC 11, gives no warning of this variable")
        result = self.grade("a.c", CFLAGS="-fdiagnostics-color=always")
        self.expect_report(result, 1)
        self.assertRegex(result.stdout, b"a.c:[34]: warning: .*'over'.*uninitialized")

    def test_a_folder_of_cases_gets_no_untidy_input(self):
        result = self.grade(SOLUTIONS / "warning/splits-at-each-space.py")
        self.expect_report(result, 0, "1 passed")
        self.assertNotIn(b"warning: ", result.stdout)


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
        code += "".join(f"if (debug) {call}();" for call in calls) + "}"
        self.write("a.c", code.encode())
        self.expect_report(self.grade("a.c", CFLAGS="-fno-builtin"), 1,
                           f"restricted function  {', '.join(sorted(calls))}\n")

    def test_the_compiler_speaks_english_whatever_the_locale(self):
        self.write("c-only", b'#!/bin/sh\n[ "$LC_ALL" = C ] && exec cc "$@"', 0o755)
        self.write("a.c", RIGHT_C)
        self.expect_report(self.grade("a.c", CC="./c-only", LC_ALL="C.UTF-8"), 0)

    def test_old_code_gets_a_second_try_with_a_new_compiler(self):
        # Like GCC 14, it refuses a call without its header. It lacks the checks, to save time.
        self.write("new-cc", b"""#!/bin/sh
            case "$*" in
              *-fsanitize*|*-ftrivial*) exit 1;;
              *-fpermissive*|*-Wno-error=implicit-function*) exec cc -w "$@";;
            esac
            exec cc -Werror=implicit-function-declaration "$@" """, 0o755)
        result = self.grade(SOLUTIONS / "accepted/old-memset-without-header.c", CC="./new-cc")
        self.expect_report(result, 0, "so it was built with: ", "it needs extra flags", "memset")

    def test_the_headers_of_c_are_told_from_those_of_cpp(self):
        of_c = """cassert cctype cerrno cfenv cfloat cinttypes ciso646 climits clocale cmath csetjmp
            csignal cstdarg cstddef cstdio cstdlib cstring ctime cuchar cwchar cwctype
            string.h""".split()
        of_cpp = ["chrono", "complex", "iostream", "string", "stdexcept"]
        self.assertEqual(list(filter(C_HEADER.fullmatch, of_c + of_cpp)), of_c)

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


if __name__ == "__main__":
    unittest.main()
