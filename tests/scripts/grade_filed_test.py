"""Each file in solutions/ is filed under the verdict that it must get."""
import unittest

from grader_support import RIGHT_C, SOLUTIONS, FewCases, expect_filed_verdicts, grade, screen_rows
from support import ALL_PASSED, ANSWERS, GRADE, run_on_terminal


class FiledSolutions(FewCases):
    def test_a_folder_gives_a_line_each_and_leaves_nothing(self):
        expect_filed_verdicts(self, SOLUTIONS, "--time-limit=5")

    def test_one_solution_gets_its_reason_on_one_screen(self):
        for name, *texts in [
            ("forgets-the-anti-diagonal.c", "cc -O2 -std=c99", "[X]", "the anti-diagonal"),
            ("prompts-in-chinese.py", r'"5 5\n"', r'"請輸入：illegal move\n"', " more, such as"),
            ("reads-one-number.py", 'reads-one-number.py", line 2', "ValueError"),
            ("returns-1.c", "right for this input, but main must return 0"),
            ("missing-semicolon.c", "missing-semicolon.c:2:", "0 passed, 1 failed"),
            ("freopen-unless-online-judge.c", "restricted function  freopen\n"),
            ("board-never-cleared.c", "read before it is set"),
            ("stops-at-an-empty-line.c", "wrong answer"),
            ("scanf-without-ampersand.c", "ampersand.c:7: warning: format '%d' expects"),
            ("missing-return.c", "missing-return.c:13: warning: control reaches end"),
            ("missing-header.c", "missing-header.c:7: warning: implicit declaration"),
            ("missing-header.cpp", "#include <vector>"),
            ("null-pointer.c", "null or stray pointer", "null-pointer.c:19: if (board[cell]"),
            ("at-past-the-end.cpp", "at-past-the-end.cpp:14: marks.at("),
            ("header-of-its-own.c", 'takes one file: paste "mine.h" in'),
            ("newer-than-the-judge.cpp", "-std=c++11", "CXXFLAGS=-std=c++17"),
            ("past-a-vector-of-bool.cpp", "index 9", "bool.cpp:11: if (taken[cell])"),
            ("column-minus-one.c", "index 3 out of bounds", "column-minus-one.c:10: if (board["),
            ("line-in-17-bytes.c", "stack-buffer-overflow", "line-in-17-bytes.c:9: if (scanf("),
        ]:
            with self.subTest(name):
                folder = next(SOLUTIONS.glob(f"*/{name}")).parent
                # A sanitizer is slow to describe a fault, and does so for every case.
                few = ["--cases", self.cases] if folder.name == "undefined-behaviour" else []
                result = grade(name, *few, cwd=folder)
                self.expect_report(result, 1, *texts)
                self.assertLess(screen_rows(result.stdout), 24)

    def test_a_source_in_another_encoding(self):
        big5 = "// 成功\r\n".encode("big5")
        for code, *texts in [
            (RIGHT_C.replace(b"board[x][y] = p;", big5 + b"board[x][y] = p;"), "a.c:11:", "Big5"),
            (RIGHT_C.replace(b"int cell", big5 + b"int cell"), "compile error", "a.c:6:", "Big5"),
            (RIGHT_C.decode().encode("utf-16"), "compile error", "UTF-16"),
        ]:
            self.expect_report(grade(self.write("a.c", code)), 1, *texts)

    def test_a_warning_names_its_cause_alone(self):
        for name, cause in [("getchar-up-to-lf.c", "no final LF"), ("keeps-the-cr.cpp", "CRLF"),
                            ("logs-to-a-file.cpp", "lists ofstream"),
                            ("deep-recursion.c", "stack")]:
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

    def test_the_output_of_the_checked_build_is_not_shown_as_the_programs(self):
        for name, is_changed in [("board-never-cleared.c", True), ("column-minus-one.c", False)]:
            report = grade(SOLUTIONS / "undefined-behaviour" / name, "--cases", self.cases).stdout
            self.assertNotIn(b"actual:", report)
            self.assertEqual(b"but only in a build with checks" in report, is_changed)

    def test_failures_only_after_the_end_of_the_game_get_a_caveat(self):
        caveat = b"The problem does not say whether its data has such moves."
        code = (SOLUTIONS / "wrong-answer/reads-on-after-a-win.py").read_bytes()
        only = self.write("only.py", code)
        # This one also fails a longer case of another kind.
        also = self.write("also.py", code.replace(b"if len(", b"if len(moves) == 9 or len("))
        self.assertIn(caveat, grade(only).stdout)
        self.assertNotIn(caveat, grade(also).stdout)
        *_, line_of_also, line_of_only, _ = grade(self.folder).stdout.splitlines()
        self.assertEqual((caveat in line_of_only, caveat in line_of_also), (True, False))
        self.assertIn(caveat, grade("python3", only).stderr)
        _, screen = run_on_terminal(GRADE, "--time-limit=60", "python3", only)
        self.assertIn(caveat.decode(), screen)


if __name__ == "__main__":
    unittest.main()
