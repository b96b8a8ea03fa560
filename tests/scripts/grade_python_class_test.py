"""A class in Python: what it may use, what is not run, and how its errors are shown."""
import unittest

from grader_support import CLASSES, RIGHT_CLASS, grade
from support import TestCase

RIGHT = RIGHT_CLASS.read_bytes()


class PythonClass(TestCase):
    def grade(self, *sources, **variables):
        self.write("cases/a.in", b"1\n0 0 2\n")
        self.write("cases/a.out", b"2\n")
        names = [self.write(f"{number}.py", code).name for number, code in enumerate(sources)]
        return grade("--class", "--cases=cases", *names, cwd=self.folder, **variables)

    def test_it_has_the_modules_of_leetcode(self):
        uses = b"""
for module in (string, re, datetime, collections, heapq, bisect, copy, math, random, statistics,
               itertools, functools, operator, io, sys, json, typing):
    assert module is sys.modules[module.__name__]
ascii_letters, findall, timedelta, deque, heappush, insort, deepcopy, inf, randint, median
chain, reduce, itemgetter, StringIO, maxsize, dumps, Optional
assert pow(2, 3, 5) == 3 and compile("1", "", "eval") and Counter is collections.Counter
"""
        self.expect_report(self.grade(uses + RIGHT), 0)

    def test_code_that_reads_input_is_left_out_wherever_it_stands(self):
        loop = b"while True:\n    try:\n        %s\n    except:\n        pass\n"
        reads = [b"input()", b"raw_input()", b"stdin.read()", b"next(sys.stdin.buffer)", b"ask()"]
        ask = b"def ask():\n    while not sys.stdin.readline():\n        pass\n"
        sources = [RIGHT + ask + loop % read for read in reads]
        sources.append(b"n = int(input())\nprint(n)\n" + RIGHT)
        sources.append(RIGHT.replace(b"range(", b"helper(") + b"input()\nhelper = range\n")
        sources.append(b"from __future__ import annotations\nx: Unknown = 1\n" + RIGHT)
        self.expect_report(self.grade(*sources), 0, "8 passed")

    def test_main_is_not_called_and_errors_below_the_class_are_ignored(self):
        self.expect_report(self.grade(RIGHT + b"def main():\n    TicTacGame.doMove = 0\nmain()\n",
                                      RIGHT + b"sys.exit(1)\n", RIGHT + b"1 // 0\n"), 0, "3 passed")

    def test_a_method_that_reads_finds_the_end_of_the_input(self):
        code = RIGHT.replace(b"self.m = m", b"self.m = m; assert not sys.stdin.read()")
        self.expect_report(self.grade(code), 0)

    def test_other_errors_above_the_class_are_its_own(self):
        result = self.grade(b"print(n)\n" + RIGHT, RIGHT + b"return 0\n",
                            RIGHT.replace(b"Game:", b"Game:\n    m = input()"))
        self.expect_report(result, 1, "line 1: NameError", "SyntaxError", "gets no input",
                           "0 passed, 3 failed")

    def test_only_what_a_plug_in_submits_is_graded_and_keeps_its_line_numbers(self):
        start, end = b"# @lc code=start\n", b"# @lc code=end\n"
        marked = b"oops(\n\n" + start + b"%s" + RIGHT + end + b"oops(\n"
        self.expect_report(self.grade((marked % b"").replace(b"\n", b"\r\n"), start + RIGHT,
                                      RIGHT + end, b"\xef\xbb\xbf" + start + RIGHT + end + b"("),
                           0, "4 passed")
        self.expect_report(self.grade(marked % b"1 // 0\n", RIGHT + start + end), 1,
                           "line 4: ZeroDivisionError", "no class")

    def test_a_traceback_has_no_line_of_the_driver(self):
        for code, error in [(RIGHT.replace(b", player):", b"):"), "TypeError"),
                            (RIGHT.replace(b"[0] * m", b"None"), '"0.py", line 10, in doMove')]:
            result = self.grade(code)
            self.expect_report(result, 1, error)
            self.assertNotIn(b"the-driver", result.stdout)

    def test_python_2_is_named(self):
        sources = [(CLASSES / "runtime-error/python-2.py").read_bytes(), RIGHT + b'print "end"\n',
                   RIGHT.replace(b"self.m = m", b"raw_input()"), b"{}.iteritems()\n" + RIGHT,
                   b"{}.has_key(1)\n" + RIGHT]
        self.assertEqual(self.grade(*sources).stdout.count(b"This is Python 2."), 5)
        self.expect_report(self.grade(sources[0]), 1, "write range for xrange")

    def test_other_names_are_named(self):
        for code, *texts in [
            (RIGHT.replace(b"doMove", b"do_move"), "class TicTacGame; function do_move."),
            (RIGHT.replace(b"TicTacGame", b"Solution"), "class Solution; function doMove."),
            (RIGHT.replace(b"doMove", b"play") + b"doMove = 0\n", "needs class TicTacGame with "
             "doMove", "function play."),
        ]:
            self.expect_report(self.grade(code), 1, *texts)
        self.assertNotIn(b"names", self.grade(RIGHT.replace(b"n player", b"n 0")).stdout)

    def test_another_language_is_named(self):
        self.write("ann/TicTacToe.java", b"class TicTacToe {}", 0o755)
        for words in (["--class", "ann/TicTacToe.java"], ["ann/TicTacToe.java", "--class"],
                      ["--class", "ann"]):
            result = grade(*words, cwd=self.folder)
            self.expect(result, 2, b"", "--class takes C++ and Python, not Java")
            self.assertNotIn(b"compile it", result.stderr)


if __name__ == "__main__":
    unittest.main()
