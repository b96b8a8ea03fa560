"""What a report says of C++ is true of that solution, with GCC and with Clang."""
import re
import shutil
import unittest

from grader_support import CLASSES, RIGHT_C, SOLUTIONS, OneCase, clang_with_libcxx, grade
from support import TestCase

LEETCODE = (CLASSES / "accepted/leetcode.cpp").read_bytes()
# It fails to link a solution, for lack of the symbol in the solution's comment.
APPLE_CC = b"""#!/bin/sh
case "$*" in *your-file.c*-lm*) ;; *) exec cc "$@";; esac
cat >&2 <<END
Undefined symbols for architecture arm64:
  $(sed 's|/[*] ||; s| [*]/||' your-file.c), referenced from:
      _main in your-file-5d1c2a.o
ld: symbol(s) not found for architecture arm64
clang: error: linker command failed with exit code 1 (use -v to see invocation)
END
exit 1
"""


class Solutions(OneCase):
    def test_an_error_in_a_template_is_given_at_the_students_line(self):
        self.write("a.cpp", b"#include <set>\nstruct P {};\nint main() {\n  std::set<P> all;\n"
                            b"  all.insert(P());\n}\n")
        for compiler in ("g++", "clang++"):
            with self.subTest(compiler):
                if not shutil.which(compiler):
                    self.skipTest(f"no {compiler}")
                result = self.grade("a.cpp", "--csv=marks.csv", CXX=compiler)
                self.expect_report(result, 1, "a.cpp:5:", "error: ")
                self.assertRegex((self.folder / "marks.csv").read_text("utf-8"),
                                 r"a.cpp:5:\d+: error: (no match for 'operator<'|invalid operands)")

    def test_a_name_that_clashes_with_the_library_is_shown_beside_the_librarys(self):
        self.write("a.cpp", b"#include <iostream>\nusing namespace std;\nint move;\nint main() {\n"
                            b"  cin >> move;\n}\n")
        result = self.grade("a.cpp")
        self.expect_report(result, 1, "a.cpp:5:", "'move' is ambiguous", "std::move")
        self.assertNotIn(b" from ", result.stdout)

    def test_words_of_the_source_are_not_taken_for_the_error(self):
        # Each gets a warning, which quotes it. Clang 14 gives the quote no margin.
        lines = ['  printf("error: no input\\n"); exit(1);', 'error: exit(1);',
                 'puts("a.c:1:2: error: undefined reference"); exit(1);', "#warning error: later",
                 "exit(1); // disk: No space left on device"]
        for number, line in enumerate(lines):
            self.write(f"all/{number}.c", f"#include <stdio.h>\nint main(void) {{\n{line}\n"
                                          '  puts("a")\n  return 0;\n}\n'.encode())
        error = r"\d\.c:4:\d+: error: expected ';'"
        for compiler in ("gcc", "clang"):
            with self.subTest(compiler):
                if not shutil.which(compiler):
                    self.skipTest(f"no {compiler}")
                report = self.grade("all", "--csv=marks.csv", CC=compiler).stdout.decode()
                marks = (self.folder / "marks.csv").read_text("utf-8")
                self.assertEqual(len(re.findall(f"compile error +{error}", report)), len(lines))
                self.assertEqual(len(re.findall(f',"{error}', marks)), len(lines))
                self.assertRegex(self.grade("all/0.c", CC=compiler).stdout.decode(),
                                 f'compile error\n +{error}.*\n.*puts[(]"a"[)]\n')

    def test_a_call_inside_libcxx_is_not_the_solutions(self):
        code = (SOLUTIONS / "warning/logs-to-a-file.cpp").read_bytes()
        self.write("a.cpp", code)
        self.write("b.cpp", code + b'FILE* own() { return fopen("log", "w"); }')
        result = self.grade("a.cpp", "b.cpp", CXX=clang_with_libcxx(self))
        self.assertRegex(result.stdout, b"a.cpp +accepted +warning: the judge lists o?fstream.*\n"
                                        b"b.cpp +restricted function +fopen\n")

    def test_cstdint_is_forgiven_only_beside_a_header_of_cpp(self):
        code = b"static uint16_t unused;\n" + RIGHT_C
        self.write("a.cpp", b"#include <cstdio>\n#include <stdlib.h>\n"
                            b"#if 0\n#include <iostream>\n#endif\n" + code)
        self.write("b.cpp", b"#include <cstdio>\n#include <iosfwd>\n" + code)
        self.assertRegex(self.grade("a.cpp", "b.cpp").stdout.decode(),
                         "a.cpp +compile error .*uint16_t.*\nb.cpp +accepted +warning: .*uint16_t")

    def test_clang_refuses_the_spaces_that_gcc_refuses(self):
        compiler = clang_with_libcxx(self)
        self.write("a.c", RIGHT_C.replace(b"  int cell", "\u3000int cell".encode()))
        self.write("b.cpp", RIGHT_C.replace(b"int cell", "int\u00a0cell".encode()))
        self.write("c.c", RIGHT_C + '// \u3000\nconst char* text = "\u3000";'.encode())
        self.assertRegex(self.grade("a.c", "b.cpp", "c.c", CC="clang", CXX=compiler).stdout,
                         b"a.c +compile error .*\nb.cpp +compile error .*\nc.c +accepted")

    def test_in_c_such_a_space_may_end_an_include_else_or_endif(self):
        compiler = clang_with_libcxx(self)
        ends = ('\ufeff#include <stdio.h>\u3000// 中文\r\n#include "stdlib.h"\u00a0\u3000 \r'
                "#if 0\n\u3000\n#else\u00a0/*\n*/\n  # endif /* a */\u3000\n")
        others = ["\u3000#include <stdio.h>\u3000", "#\u3000include <stdio.h>",
                  '#include\u3000"stdio.h"', "#if 1\n\u00a0#endif", "#if 1 \u3000\n#endif",
                  "int a;\u3000// #endif"]
        for name in ("all/ends.c", "all/ends.cpp"):
            self.write(name, ends.encode() + RIGHT_C)
        for number, other in enumerate(others):
            self.write(f"all/{number}.c", f"{ends}{other}\n".encode() + RIGHT_C)
        result = self.grade("all", CC="clang", CXX=compiler)
        self.expect_report(result, 1, f"1 passed, {len(others) + 1} failed")
        self.assertRegex(result.stdout, b"ends.c +accepted\n.*ends.cpp +compile error")
        self.assertNotRegex(result.stdout, rb"\.c:[1-7]:")  # No error is put down to the ends.
        self.expect_report(self.grade("all/ends.c", CC="clang", CFLAGS="-Werror"), 1, "ends.c:1:")

    def test_both_compilers_agree_on_such_a_space_after_other_directives(self):
        if not shutil.which("clang"):
            self.skipTest("no clang")
        taken = ["#ifdef A@\n#error\n#endif", "#define A\n#ifndef A@\n#error\n#endif",
                 "#define A\n#undef A@\n#ifdef A\n#error\n#endif", "#pragma once@",
                 "# pragma \twarning(disable : 4996)@// 中文"]
        refused = ["#if 1@\n#endif", "#pragma pack(1)@", "#ifdef@A\n#endif",
                   "#define A 1@\nint a = A;"]
        for name, space in [("full-width", "\u3000"), ("no-break", "\u00a0")]:
            for number, lines in enumerate(["\n".join(taken), *refused]):
                self.write(f"all/{name}-{number}.c",
                           f"{lines}\n".replace("@", space).encode() + RIGHT_C)
        for compiler in ("gcc", "clang"):
            report = self.grade("all", CC=compiler).stdout.decode()
            self.assertEqual(re.findall(r"\.c +(accepted$|compile error)", report, re.MULTILINE),
                             2 * (["accepted"] + ["compile error"] * len(refused)), report)

    def test_apples_linker_names_the_missing_function(self):
        self.write("apple-cc", APPLE_CC, 0o755)
        self.write("a.c", b'/* "_scanf_s" */')
        self.write("b.c", b'/* "wins(int, int)" */')
        self.write("c.c", b"/* _scanf_s */")  # as in Xcode 15.0
        self.assertRegex(self.grade("a.c", "b.c", "c.c", CC="./apple-cc").stdout.decode(),
                         "a.c +compile error +ld: undefined reference to 'scanf_s'\n"
                         r"b.c +compile error +ld: undefined reference to 'wins\(int, int\)'\n"
                         "c.c +compile error +ld: undefined reference to 'scanf_s'\n")
        result = self.grade("a.c", CC="./apple-cc")
        self.expect_report(result, 1, "'scanf_s'\n    ld: symbol(s) not found")

    def test_it_passes_by_luck_only_what_it_passes(self):
        source = SOLUTIONS / "undefined-behaviour/reserve-for-resize.cpp"
        self.expect_report(self.grade(source), 1, "It passes only by luck.")
        self.write("cases/longer.in", b"1 4 2 5 3\n")
        self.write("cases/longer.out", b"3\n")
        wrong = self.write("a.cpp", source.read_bytes().replace(b"<< cell <<", b"<< turn <<"))
        self.expect_report(self.grade(wrong), 1, "It passes this case only by luck.",
                           "wrong answer: 1 more")


class Classes(TestCase):
    def grade(self, *sources):
        self.write("cases/a.in", b"2\n0 0 1\n")
        self.write("cases/a.out", b"0\n")
        names = [self.write(f"{number}.cpp", code).name for number, code in enumerate(sources)]
        return grade("--class", "--cases=cases", *names, cwd=self.folder)

    def test_what_leetcode_would_not_compile_gets_a_warning(self):
        code = LEETCODE.replace(b"return count(marks.begin(), marks.end(), n) > 0 ? player : 0;",
                                b"if (marks[0] == n) return player; else if (n) return 0;")
        code += b"int main() {}\n"
        other_problem = code.replace(b"TicTacToe", b"TicTacGame").replace(b"move(", b"doMove(")
        result = self.grade(code, other_problem)
        self.expect_report(result, 0, "1.cpp  accepted\n")
        self.assertRegex(result.stdout.decode(),
                         "warning: 0.cpp:17: LeetCode refuses .* without its return; "
                         "warning: 0.cpp:24: LeetCode refuses .* its own main\n")

    def test_a_folders_line_holds_the_compilers_error(self):
        result = self.grade(LEETCODE.replace(b"int move(", b"int std::move("),
                            b"// @leet start\n" + LEETCODE + b"Mine mine;\n// @leet end\n")
        self.expect_report(result, 1)
        self.assertRegex(result.stdout.decode(),
                         "0.cpp +compile error +0.cpp:6:.*error: .*\n"
                         "1.cpp +compile error +1.cpp:25:.*'Mine'.*Only the text .* graded.\n")
        self.assertNotIn(b"It needs class", result.stdout)


if __name__ == "__main__":
    unittest.main()
