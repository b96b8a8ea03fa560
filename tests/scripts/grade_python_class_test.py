"""A class in Python: what it may use, what is not run, and how its errors are shown."""
import unittest

from grader_support import CLASSES, RIGHT_CLASS, grade
from support import TestCase

RIGHT = RIGHT_CLASS.read_bytes()
# Programs around a class. The class needs ZERO, which the helper sets at the very end.
HELPER = b"if True:\n    ZERO = 0\n"
ASKS_AGAIN = b"while True:\n    try:\n        %s\n        break\n    except:\n        %s\n"
ABOVE = [
    b"import os\ninput = io.BytesIO(os.read(sys.stdin.fileno(), 99)).readline\n",
    b"sys.stdin = open(sys.stdin.fileno())\nsize = int(input())\n",
    b"try:\n    one = int(input())\nexcept EOFError:\n    one = 1\nassert one\n",
    b"def size():\n    return int(words[0])\nwords = open(0).read().split()\nm = size()\n",
    b"size = int(open('/dev/stdin').readline())\n",
    b"size = int(input())\n" + ASKS_AGAIN % (b"row = input(size)", b"pass"),
]
BELOW = [
    b"size = int(input())\n" + ASKS_AGAIN % (b"row = int(input(f'0-{size}'))", b"print('Again')"),
    b"import time\n" + ASKS_AGAIN % (b"size = int(input())", b"time.sleep(9999)"),
    b"for line in iter(sys.stdin.readline, 'quit'):\n    pass\n",
    b"input('Press Enter')\nimport signal\nsignal.pause()\n",
    b"moves = open('moves.txt')\n",
]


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

    def test_only_the_class_decides_in_any_program(self):
        programs = [above + b"@@" for above in ABOVE] + [b"@@" + below for below in BELOW]
        programs.append(ABOVE[0] + b"@@" + BELOW[0])
        right = RIGHT.replace(b"self.m = m", b"self.m = m + ZERO")
        for code, status, counts in [(right, 0, "%d passed, 0 failed"),
                                     (right.replace(b"n player", b"n 0"), 1, "0 passed, %d failed"),
                                     (b"import absent\n" + right, 1, "0 passed, %d failed")]:
            result = self.grade(*(program.replace(b"@@", code) + HELPER for program in programs))
            self.expect_report(result, status, counts % len(programs))
        self.assertEqual(result.stdout.count(b"No module named 'absent'"), len(programs))

    def test_a_missing_module_is_never_put_down_to_the_input(self):
        above = b"def load():\n    import absent\nsize = input()\nload()\n"
        result = self.grade(above + RIGHT.replace(b"self.m = m", b"self.m = size"))
        self.expect_report(result, 1, "No module named 'absent'")
        self.assertNotIn(b"__main__", result.stdout)

    def test_code_that_python_cannot_turn_back_into_text(self):
        shows = 'def show(row):\n    print(f"|{\'%s\'.join(row)}|")\n'
        sources = [RIGHT + (shows % space).encode() for space in "\u3000\u00a0"]
        sources.append(b"assert 450 == " + b" + ".join([b"1"] * 450) + b"\n" + RIGHT)
        self.expect_report(self.grade(*sources), 0, "3 passed")

    def test_an_error_after_code_that_was_left_out_gives_its_lines(self):
        uses_table = b"TABLE = {}\n" + RIGHT.replace(b"self.m = m", b"self.m = TABLE[m]")
        fills_table = b"for m in range(201):\n    TABLE[m] = m\n"
        result = self.grade(uses_table + b"size = input()\n" + fills_table)
        self.expect_report(result, 1, "KeyError: 1\n    The grader did not run lines 22, 23 to "
                           "their end.\n", 'under `if __name__ == "__main__":`')
        self.assertNotIn(b"ttt_driver", result.stdout)
        result = self.grade(b"size = input()\n" + uses_table,
                            uses_table + b"if __name__ == '__main__':\n    input()\n",
                            RIGHT.replace(b"n player", b"n 0") + b"input()\n",
                            b"size = input()\n" + RIGHT.replace(b"self.m = m", b"self.m = size"))
        self.assertRegex(result.stdout.decode(),
                         "0.py .*KeyError: 1\n1.py .*KeyError: 1\n"
                         r"2.py +wrong answer .*\(0,0,2\)  returned 0\n"
                         "3.py .*NameError.*  The grader did not run line 1 to its end.")

    def test_long_loops_that_wait_for_no_input_are_not_ended(self):
        count = b"""def count():
    rounds = 0
    while rounds < 99_999:
        try:
            unset
        except NameError:
            rounds += 1
    return rounds
"""
        code = RIGHT.replace(b"self.m = m", b"self.m = m; assert TOTAL == count()")
        self.expect_report(self.grade(count + b"TOTAL = count()\n" + code + b"input()\n"), 0)

    def test_a_pause_in_a_move_is_not_left_out(self):
        pause = b"start = monotonic(); sleep(0.1); assert monotonic() - start > 0.09; self.m = m"
        code = b"from time import *\n" + RIGHT.replace(b"self.m = m", pause)
        self.expect_report(self.grade(code), 0)

    def test_main_is_not_called_and_errors_below_the_class_are_ignored(self):
        self.expect_report(self.grade(RIGHT + b"def main():\n    TicTacGame.doMove = 0\nmain()\n",
                                      RIGHT + b"sys.exit(1)\n", RIGHT + b"1 // 0\n"), 0, "3 passed")

    def test_a_method_that_reads_finds_the_end_of_the_input(self):
        code = RIGHT.replace(b"self.m = m", b"self.m = m; assert not sys.stdin.read()")
        self.expect_report(self.grade(code), 0)

    def test_other_errors_above_the_class_are_its_own(self):
        result = self.grade(b"print(n)\n" + RIGHT, RIGHT + b"return 0\n",
                            RIGHT.replace(b"Game:", b"Game:\n    m = input()"),
                            b"n = int(input())\nhalf = 1 // 0\n" + RIGHT)
        self.expect_report(result, 1, "line 1: NameError", "SyntaxError", "gets no input",
                           "line 2: ZeroDivisionError", "0 passed, 4 failed")

    def test_only_what_a_plug_in_submits_is_graded_and_keeps_its_line_numbers(self):
        start, end = b"# @lc code=start\n", b"# @lc code=end\n"
        marked = b"oops(\n\n" + start + b"%s" + RIGHT + end + b"oops(\n"
        self.expect_report(self.grade((marked % b"").replace(b"\n", b"\r\n"), start + RIGHT,
                                      RIGHT + end, b"\xef\xbb\xbf" + start + RIGHT + end + b"("),
                           0, "4 passed")
        self.expect_report(self.grade(marked % b"1 // 0\n", RIGHT + start + end), 1,
                           "line 4: ZeroDivisionError", "no class")

    def test_the_markers_of_each_plug_in(self):
        jetbrains = (b"#leetcode submit region begin(Prohibit modification and deletion)\n%s"
                     b"# leetcode submit region end(Prohibit modification and deletion)\n")
        pairs = [b"# @lc code=begin\n%s# @lc code=end\n", b"# @leet start\n%s# @leet end\n"]
        uses_zero = RIGHT.replace(b"self.m = m", b"self.m = m + ZERO")
        self.expect_report(self.grade(
            b"oops(\n" + pairs[0] % RIGHT + pairs[0] % b"oops(\n",
            b"oops(\n" + pairs[1] % b"oops(\n" + pairs[1] % RIGHT,
            jetbrains % b"ZERO = 0\n" + b"oops(\n" + jetbrains % uses_zero), 0, "3 passed")

        note = b"Only the text between the editor's markers was graded."
        result = self.grade(*(b"ZERO = 0\n" + pair % uses_zero for pair in [*pairs, jetbrains]),
                            jetbrains % b"" + b"\n" + jetbrains % (b"1 // 0\n" + RIGHT))
        self.expect_report(result, 1, "line 8: NameError", "line 5: ZeroDivisionError")
        self.assertEqual(result.stdout.count(note), 4)
        result = self.grade(jetbrains % RIGHT.replace(b"n player", b"n 0") + RIGHT)
        self.expect_report(result, 1, "wrong answer")
        self.assertNotIn(note, result.stdout)

    def test_other_words_may_stand_on_a_markers_line(self):
        pairs = [b"# @lc code=start (mine)\n%s# --- @lc code=end ---\n",
                 b"# from here: @leet start\n%spass  # @leet end of my code\n",
                 b"## leetcode submit region begin(x) v2\n%s# leetcode submit region end(x).\n"]
        only_texts = b"START = '@leet start'\nEND = '@leet end'\n" + RIGHT
        self.expect_report(self.grade(*(b"oops(\n" + pair % RIGHT + b"oops(\n" for pair in pairs),
                                      only_texts), 0, "4 passed")

    def test_a_traceback_has_no_line_of_the_driver(self):
        for code, error in [(RIGHT.replace(b", player):", b"):"), "TypeError"),
                            (RIGHT.replace(b"[0] * m", b"None"), '"0.py", line 10, in doMove')]:
            result = self.grade(code)
            self.expect_report(result, 1, error)
            self.assertNotIn(b"the-driver", result.stdout)

    def test_no_warning_follows_the_traceback(self):
        code = RIGHT.replace(b"self.m = m", b"[][0]") + b'def main():\n    print("\\d")\nmain()\n'
        # Before 3.12, Python warns of this string only if it is asked to.
        warns = {"PYTHONWARNINGS": "always::DeprecationWarning"}
        result = self.grade(code, **warns)
        self.expect_report(result, 1, '"0.py", line 6, in __init__', "out of range\n\n")
        result = self.grade(code, RIGHT, **warns)
        self.expect_report(result, 1, "line 6: IndexError: list index out of range\n")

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
        result = self.grade(RIGHT.replace(b"n player", b"n 0"))
        self.expect_report(result, 1, "wrong answer")
        self.assertNotIn(b"names", result.stdout)

    def test_a_file_that_could_run_as_a_program_is_graded(self):
        self.grade(RIGHT)
        self.write("a.py", b"#!/usr/bin/env python3\n" + RIGHT, 0o755)
        for words in (["--class", "a.py"], ["a.py", "--class"]):
            self.expect_report(grade("--cases=cases", *words, cwd=self.folder), 0, "driver\n1 pass")

    def test_another_language_is_named(self):
        self.write("ann/TicTacToe.java", b"class TicTacToe {}", 0o755)
        for words in (["--class", "ann/TicTacToe.java"], ["ann/TicTacToe.java", "--class"],
                      ["--class", "ann"]):
            result = grade(*words, cwd=self.folder)
            self.expect(result, 2, b"", "--class takes C++ and Python, not Java")
            self.assertNotIn(b"compile it", result.stderr)


if __name__ == "__main__":
    unittest.main()
