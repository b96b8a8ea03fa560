"""The filed C and C++ gets its verdicts from the compiler that OTHER_CC and OTHER_CXX name.

.ci/check-compiler runs this, for compilers that refuse old code.
"""
import os
import shutil
import unittest

from grader_support import CLASSES, SOLUTIONS, FewCases, expect_filed_verdicts, grade, precompiling

COMPILER = {"CC": os.environ["OTHER_CC"], "CXX": os.environ["OTHER_CXX"]}
HAS_LIBCXX = "libc++" in COMPILER["CXX"]
OLD_C = SOLUTIONS / "accepted/old-memset-without-header.c"


class OtherCompiler(FewCases):
    def grade(self, *words, **variables):
        return grade("--cases=cases", *words, cwd=self.folder, **{**COMPILER, **variables})

    def copy_without_python(self, folder):
        return shutil.copytree(folder, self.folder / "filed", ignore=shutil.ignore_patterns("*.py"))

    def test_the_filed_solutions(self):
        filed = self.copy_without_python(SOLUTIONS)
        # Only the default cases lead to untidy input.
        for name in ("getchar-up-to-lf.c", "keeps-the-cr.cpp"):
            (filed / "warning" / name).rename(filed / "accepted" / name)
        if HAS_LIBCXX:  # Undefined behaviour always fails, but not always under that name.
            (filed / "undefined-behaviour/missing-return.c").rename(filed / "wrong-answer/return.c")
        report = expect_filed_verdicts(self, filed, "--cases=../cases", "--time-limit=3",
                                       **COMPILER)
        self.assertEqual(report.count("a missing #include may get another verdict"), HAS_LIBCXX)
        self.assertNotIn(str(SOLUTIONS.parents[2]), report)

    def test_the_filed_classes(self):
        filed = self.copy_without_python(CLASSES)
        expect_filed_verdicts(self, filed, "--class", **precompiling(COMPILER["CXX"]))

    def test_the_report_gives_the_first_error_and_the_command_that_worked(self):
        result = self.grade(OLD_C)
        self.expect_report(result, 0)
        self.assertRegex(result.stdout.decode(),
                         r"built with: .* -(fpermissive|Wno-error).* old-\S+.c -lm\n"
                         r"warning: .*old-\S+.c:16:3: error: .*'memset'")

    def test_old_code_gets_every_later_step(self):
        code = OLD_C.read_bytes()
        self.write("all/a.c", code.replace(b"illegal", b"bad"))
        self.write("all/b.c", code.replace(b"  return 0;", b'  return system("") * 0;'))
        self.write("all/c.c", code.replace(b"board[cell] = p;", b"board[cell] = p + board[10] * 0;")
                   .replace(b"int board", b"volatile int board"))
        self.write("all/d.c", code.replace(b"scanf(", b"scanf_s("))
        self.write("all/e.c", code.replace(b"= 3 - p", b"= 3 - q"))
        report = self.grade("all").stdout.decode()
        self.assertRegex(report, "a.c +wrong answer.*\n.*b.c +restricted function +system\n"
                                 ".*c.c +undefined behaviour.*\n.*d.c +compile error.*scanf_s.*\n"
                                 ".*e.c +compile error.*'q'")
        self.assertNotIn("memset", report)

    def test_the_users_own_werror_wins(self):
        for flags in ("-Werror", "-Werror=implicit-function-declaration", "-pedantic-errors"):
            self.expect_report(self.grade(OLD_C, CFLAGS=flags), 1, "compile error", "memset")

    def test_wrong_parameters_are_given_at_the_students_line(self):
        code = "struct TicTacGame {\n  TicTacGame(%s);\n  int doMove(%s);\n};\n"
        self.write("all/a.cpp", (code % ("int", "int, int")).encode())
        self.write("all/b.cpp", (code % ("int, int", "int, int, int")).encode())
        # With a dialect of the user's, there is no second try to wait for.
        result = grade("--class", "all", cwd=self.folder, CXXFLAGS="-std=c++17", **COMPILER)
        self.assertRegex(result.stdout.decode(), "compile error +(./)?a.cpp:3:.*\n"
                                                 ".*compile error +(./)?b.cpp:[12]:")

    def test_a_checked_container_names_the_fault(self):
        result = self.grade(SOLUTIONS / "undefined-behaviour/reserve-for-resize.cpp")
        self.assertRegex(result.stdout, b"In a build with checks: .*out.of.bounds")


if __name__ == "__main__":
    unittest.main()
