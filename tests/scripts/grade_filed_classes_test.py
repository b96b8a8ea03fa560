"""Each file in classes/ is filed under the verdict that it must get with --class."""
import unittest

from grader_support import (CLASS_CASES, CLASSES, RIGHT_CLASS, clang_with_libcxx,
                            expect_filed_verdicts, grade, precompiling, screen_rows)
from support import ROOT, TestCase, run

SIZES = [[int(line) for line in file.read_text().splitlines() if " " not in line]
         for file in CLASS_CASES.glob("*.in")]
CASES = len(SIZES)
LEETCODE_CASES = sum(2 <= min(sizes) and max(sizes) <= 100 for sizes in SIZES)
QUICKLY = precompiling()


class FiledClasses(TestCase):
    def test_a_folder_gives_a_line_each_and_leaves_nothing(self):
        expect_filed_verdicts(self, CLASSES, "--class", **QUICKLY)

    def test_messages_give_the_files_own_lines(self):
        for name, *texts in [
            ("runtime-error/board-one-short.py", '"board-one-short.py", line', "IndexError"),
            ("undefined-behaviour/columns-one-short.cpp", "short.cpp:12: cols_[col] += step;"),
            ("compile-error/private-method.cpp", "error\n    error: '", "private-method.cpp:3:"),
            ("compile-error/class-solution.cpp", "class Solution; function move."),
            ("runtime-error/history-too-short.py", "whole-game-m200", "32759 earlier, then",
             f"{CASES} passed, 1 failed"),
        ]:
            result = grade("--class", name, cwd=CLASSES, **QUICKLY)
            self.expect_report(result, 1, *texts)
            self.assertLess(screen_rows(result.stdout), 24)
            self.assertNotRegex(result.stdout, b"the-driver|ttt_driver")

    def test_any_way_to_write_a_main(self):
        right = (CLASSES / "accepted/counts.cpp").read_bytes()
        mains = [b"#define int long long\nsigned main(signed, char**) { return system(\"\"); }",
                 b"auto main() -> int { return 1; }", b"void absent();\nvoid main() { absent(); }",
                 b"#if 0\nint old() {\n#endif\nstruct A { int main(); };\n"
                 b"int A::main() { return 0; }\nmain() { if (A().main()) main(); }"]
        for number, main in enumerate(mains):
            self.write(f"{number}.cpp", b"\xef\xbb\xbf" + right + main)
        self.expect_report(grade("--class", self.folder, **QUICKLY), 0, "4 passed")
        self.expect_report(grade("--class", CLASSES / "accepted/own-main-and-prints.cpp",
                                 CXXFLAGS="-std=c++11 -Werror=return-type"), 0)

    def test_our_own_class_passes(self):
        source = self.write("ours.cpp", run(ROOT / "scripts/bundle", "--class").stdout)
        result = grade("--class", source)
        self.expect_report(result, 0, "-std=c++17", f"1 <= m <= 200\n{CASES} passed")
        self.assertNotIn(b"warning", result.stdout)


class EachProblem(TestCase):
    def test_a_class_gets_only_the_boards_of_its_own_problem(self):
        code = (CLASSES / "accepted/leetcode.py").read_bytes()
        self.write("all/a.py", code.replace(b"self.m = m", b"self.m = m; assert 2 <= m <= 100"))
        self.write("all/b.py", (CLASSES / "runtime-error/history-too-short.py").read_bytes())
        self.expect_report(grade("--class", self.folder / "all/a.py"), 0,
                           f"LeetCode 348's TicTacToe, with 2 <= n <= 100\n{LEETCODE_CASES} passed")
        result = grade("--class", "all", "--csv=marks.csv", cwd=self.folder)
        self.expect_report(result, 1, "1 <= m <= 200", "2 <= n <= 100")
        marks = (self.folder / "marks.csv").read_text("utf-8")
        self.assertIn(f"a.py,accepted,{LEETCODE_CASES},{LEETCODE_CASES},\n", marks)
        self.assertIn(f"b.py,runtime error,{CASES},{CASES + 1},", marks)

    def test_a_slow_whole_game_is_a_warning_unless_it_is_wrong_too(self):
        code = (CLASSES / "runtime-error/history-too-short.py").read_bytes()
        slow = code.replace(b"self.moves += 1", b"self.moves += 1\n        while self.moves > 900:"
                            b" __import__('time').sleep(1)")
        self.write("slow.py", slow)
        self.write("wrong.py", slow.replace(b"else 0", b"else int(self.moves == 800)"))
        report = grade("--class", "--time-limit=5", self.folder).stdout.decode()
        self.assertRegex(report, "slow.py +accepted +warning: a move is too slow.*40,000 moves.*\n"
                                 ".*wrong.py +wrong answer +m = 200, move 800:")


class Dialects(TestCase):
    def grade(self, source, **variables):
        self.write("a.in", b"2\n0 0 1\n")
        self.write("a.out", b"0\n")
        return grade("--class", "--cases", self.folder, source, **{**QUICKLY, **variables})

    def test_the_newest_is_tried_unless_the_user_has_chosen(self):
        source = CLASSES / "accepted/leetcode-cpp23.cpp"
        self.expect_report(self.grade(source), 0, "so it was built with -std=c++2")
        self.expect_report(self.grade(source, CXXFLAGS="-std=c++17"), 1, "compile error")

    def test_a_mistake_in_a_newer_dialect_is_the_error_that_is_shown(self):
        code = (CLASSES / "accepted/leetcode-cpp23.cpp").read_bytes().replace(b": 0;", b": zero;")
        result = self.grade(self.write("a.cpp", code))
        self.expect_report(result, 1, "'zero' was not declared")
        self.assertNotIn(b"contains", result.stdout)

    def test_a_main_is_set_aside_in_each_build_that_sees_it(self):
        right = (CLASSES / "accepted/leetcode.cpp").read_bytes()
        overruns = right.replace(b"return count", b"vector<int> v; v.reserve(1); v[0] = 1;"
                                                  b" return count")
        self.write("all/a.cpp", right + b'auto help = R"(\n# {)";\nint main() {}\n')
        self.write("all/b.cpp", b"#include <coroutine>\n" + right + b"int main() {}\n")
        for name, code in [("c", right), ("d", overruns)]:
            self.write(f"all/{name}.cpp", code + b"#ifdef _GLIBCXX_DEBUG\nint main() {}\n#endif\n")
        self.assertRegex(self.grade(self.folder / "all").stdout.decode(),
                         "a.cpp +accepted +warning: a.cpp:26: .* own main\n"
                         ".*b.cpp +accepted +warning: b.cpp:25: .* own main\n"
                         ".*c.cpp +accepted\n.*d.cpp +undefined behaviour")

    def test_a_right_class_costs_two_builds_and_the_compiler_five(self):
        log = self.folder / "log"
        compiler = self.write("cxx", f'#!/bin/sh\necho >>"{log}"; exec c++ "$@"'.encode(), 0o755)
        self.expect_report(self.grade(CLASSES / "accepted/counts.cpp", CXX=f"'{compiler}'"), 0)
        self.assertEqual(log.read_text(), "\n" * 7)

    def test_clang_with_libcxx_has_the_standard_headers_and_gives_warnings(self):
        compiler = clang_with_libcxx(self)
        uses = b"""list<int> a; forward_list<int> b; bitset<9> c; optional<int> d; any e;
            valarray<int> f; mt19937 g; void h() { assert(DBL_MAX > strlen("")); setw(1); }"""
        source = self.write("a.cpp", (CLASSES / "accepted/leetcode.cpp").read_bytes() + uses)
        self.expect_report(self.grade(source, CXX=compiler), 0)
        source.write_bytes(source.read_bytes().replace(b"return count", b"int k; return k + count")
                           .replace(b": 0;", b": 1;"))
        self.expect_report(self.grade(source, CXX=compiler), 1, "a.cpp:16: warning: ")


class Reports(TestCase):
    def test_a_failure_on_the_largest_board_takes_one_screen(self):
        code = RIGHT_CLASS.read_bytes().replace(b"range(self.m)", b"range(min(self.m, 199))")
        result = grade("--class", self.write("a.py", code))
        self.expect_report(result, 1, "m:        200\n", " earlier, then (", "actual:   ")
        self.assertLess(screen_rows(result.stdout), 24)

    def test_a_crash_is_shown_at_its_own_move(self):
        self.write("a.in", b"3\n0 0 1\n1 1 2\n2 2 1\n")
        self.write("a.out", b"0\n0\n0\n")
        code = b"""struct TicTacGame {
            TicTacGame(int) {}
            int doMove(int row, int, int) { if (row == 2) abort(); return 0; }
        };"""
        result = grade("--class", "--cases", self.folder, self.write("a.cpp", code), **QUICKLY)
        self.expect_report(result, 1, "runtime error", "(0,0,1) (1,1,2) (2,2,1) as")

    def test_a_method_that_returns_nothing_is_told_so(self):
        code = b"struct TicTacToe { TicTacToe(int) {} void move(int, int, int) {} };"
        result = grade("--class", self.write("a.cpp", code), **QUICKLY)
        self.expect_report(result, 1, "move must return a")

    def test_the_wrong_form_is_named(self):
        self.expect(grade("--class", RIGHT_CLASS, "--all-positions"), 2, b"", "cannot go with")
        self.write("a.in", b"5 5\n")
        self.write("a.out", b"illegal move\n")
        for source in (RIGHT_CLASS, CLASSES / "accepted/leetcode.cpp"):
            self.expect_report(grade("--cases", self.folder, source), 1, "grade it with --class")


if __name__ == "__main__":
    unittest.main()
