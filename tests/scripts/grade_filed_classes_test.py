"""Each file in classes/ is filed under the verdict that it must get with --class."""
import unittest

from grader_support import (CLASS_CASES, CLASSES, RIGHT_CLASS, expect_filed_verdicts, grade,
                            screen_rows)
from support import ROOT, TestCase, run


class FiledClasses(TestCase):
    def test_a_folder_gives_a_line_each_and_leaves_nothing(self):
        expect_filed_verdicts(self, CLASSES, "--class")

    def test_messages_give_the_files_own_lines(self):
        for name, *texts in [
            ("runtime-error/board-one-short.py", '"board-one-short.py", line', "IndexError"),
            ("undefined-behaviour/columns-one-short.cpp", "short.cpp:12: cols_[col] += step;"),
            ("compile-error/private-method.cpp", "private-method.cpp:3:"),
        ]:
            result = grade("--class", name, cwd=CLASSES)
            self.expect_report(result, 1, *texts)
            self.assertLess(screen_rows(result.stdout), 24)

    def test_any_way_to_write_a_main(self):
        right = (CLASSES / "accepted/counts.cpp").read_bytes()
        mains = [b"#define int long long\nsigned main(signed, char**) { return system(\"\"); }",
                 b"auto main() -> int { return 1; }"]
        for number, main in enumerate(mains):
            self.write(f"{number}.cpp", b"\xef\xbb\xbf" + right + main)
        self.expect_report(grade("--class", self.folder), 0, "2 passed")
        self.expect_report(grade("--class", CLASSES / "accepted/own-main-and-prints.cpp",
                                 CXXFLAGS="-std=c++11"), 0)

    def test_our_own_class_passes(self):
        source = self.write("ours.cpp", run(ROOT / "scripts/bundle", "--class").stdout)
        result = grade("--class", source)
        cases = len(list(CLASS_CASES.glob("*.in")))
        self.expect_report(result, 0, "-std=c++17", f"\n{cases} passed")
        self.assertNotIn(b"warning", result.stdout)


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
        result = grade("--class", "--cases", self.folder, self.write("a.cpp", code))
        self.expect_report(result, 1, "runtime error", "(0,0,1) (1,1,2) (2,2,1) as")

    def test_the_wrong_form_is_named(self):
        self.expect(grade("--class", RIGHT_CLASS, "--all-positions"), 2, b"", "cannot go with")
        self.write("a.in", b"5 5\n")
        self.write("a.out", b"illegal move\n")
        for source in (RIGHT_CLASS, CLASSES / "accepted/leetcode.cpp"):
            self.expect_report(grade("--cases", self.folder, source), 1, "grade it with --class")


if __name__ == "__main__":
    unittest.main()
