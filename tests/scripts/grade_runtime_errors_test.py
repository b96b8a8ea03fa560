"""A runtime error hides no output, in a folder's line or in the report on one file."""
import unittest

from grader_support import (CLASSES, MUST_RETURN_0, RIGHT_C, RIGHT_CLASS, RIGHT_PYTHON, Reasons,
                            grade)
from support import GRADE, run_on_terminal

ALWAYS_1 = RIGHT_C.decode().replace("< 0", "> 0").replace("return 0", "return 1")
PAUSES = RIGHT_PYTHON.decode() + "input()\n"
IS_RIGHT = "The answer is right for this input."
WITH, WITHOUT = "runtime error with the right answer", "runtime error without the right answer"
UNTIDY = "runtime error with a presentation error"
FIRST_CASE, FIRST_WIN = r'"5 5\n"', r'"5 2 7 9 3\n"'
STATUS_1 = f"{FIRST_CASE}  exit status 1, expected 0"


class Groups(Reasons):
    """Of the 84 cases, 21 end in an illegal move, and 7 are won on the anti-diagonal alone."""

    def alone(self, name, *options):
        return grade(f"all/{name}", *options, cwd=self.folder)

    def test_a_report_has_the_groups_of_its_line_after_a_status(self):
        reasons = self.reasons({
            "anti.c": ALWAYS_1.replace(" | (board[0][2] & board[2][0])", ""),
            "capital.c": ALWAYS_1.replace("illegal", "Illegal"),
            "stub.c": '#include <stdio.h>\nint main(void) { puts("Illegal move"); return 1; }'})
        capital = rf'{STATUS_1}  printed "Illegal move\n"'
        self.assertEqual(reasons, {
            "anti.c": f"{STATUS_1}: {MUST_RETURN_0}  Also: {WITHOUT} in 7 cases.",
            "capital.c": f"{capital}  Also: {WITH} in 63 cases.", "stub.c": capital})
        self.expect_report(self.alone("anti.c"), 1, "\nruntime error: 76 more, ",
                           f"\n{WITHOUT}: 7 more, such as {FIRST_WIN}\n")
        self.expect_report(self.alone("capital.c"), 1, "\nruntime error: 20 more, ",
                           f"\n{WITH}: 63 more, such as {FIRST_WIN}\n")

    def test_and_after_an_exception(self):
        reasons = self.reasons({"right.py": PAUSES, "anti.py": PAUSES.replace(', "357"', "")})
        error = f"{FIRST_CASE}  line 11: EOFError: EOF when reading a line  {IS_RIGHT}"
        self.assertEqual(reasons, {"right.py": error,
                                   "anti.py": f"{error}  Also: {WITHOUT} in 7 cases."})
        self.expect_report(self.alone("right.py"), 1, IS_RIGHT, "\nruntime error: 83 more, ")
        self.expect_report(self.alone("anti.py"), 1, IS_RIGHT, "\nruntime error: 76 more, ",
                           f"\n{WITHOUT}: 7 more, such as {FIRST_WIN}\n")

    def test_a_prompt_at_the_end_is_shown_and_one_that_prints_nothing_is_told_apart(self):
        reasons = self.reasons({"pauses.py": PAUSES.replace("\ninput()", '\ninput("Press Enter")'),
                                "silent.py": "input()\ninput()\n"})
        error = "EOFError: EOF when reading a line"
        self.assertEqual(reasons, {
            "pauses.py": rf'{FIRST_CASE}  line 11: {error}  printed "illegal move\nPress Enter" '
                         "(no newline at the end)",
            "silent.py": f"{FIRST_CASE}  line 2: {error}"})

    def test_right_answers_before_a_crash_are_counted_beside_a_wrong_answer(self):
        code = ("moves = input().split()\n"
                "for turn, move in enumerate(moves):\n"
                "    if move in moves[:turn]:\n"
                "        print('Illegal move')\n"
                "        break\n"
                "    if any(set(line) <= set(moves[turn::-2])\n"
                "           for line in '123 456 789 147 258 369 159 357'.split()):\n"
                "        print(move)\n"
                "        sys.exit()\n")
        reasons = self.reasons({"a.py": code, "b.py": code.replace("(move)", "(move, end='')")})
        self.assertRegex(reasons["a.py"], rf"Illegal move.*  Also: {WITH} in 63 cases\.$")
        self.assertRegex(reasons["b.py"], rf"Illegal move.*  Also: {UNTIDY} in 63 cases\.$")
        self.expect_report(self.alone("a.py"), 1, f"\n{WITH}: 63 more, such as {FIRST_WIN}\n")
        self.expect_report(self.alone("b.py"), 1, f"\n{UNTIDY}: 63 more, such as {FIRST_WIN}\n")

    def test_the_other_crashes_keep_their_plain_name_there(self):
        self.write_cases(("5 5", "illegal move"), ("1 4 2 5 3", 3), ("4 1 5 2 6", 6),
                         ("7 1 8 2 9", 9))
        code = "if input() != '5 5':\n    print(3)\n    exit(1)\n"
        for reason in self.reasons({"a.py": code, "b.py": code}, "--cases=cases").values():
            self.assertRegex(reason, rf"  Also: runtime error in 2 cases, {WITH} in 1 case\.$")
        self.expect_report(self.alone("a.py", "--cases=cases"), 1, "\nruntime error: 2 more, ",
                           f"\n{WITH}: 1 more, ")

    def test_a_class_that_crashes_shows_only_a_wrong_return(self):
        self.write_cases(("2\n0 0 1\n1 0 2\n1 1 1", "0\n0\n1"))
        code = ("class TicTacGame:\n"
                "    def __init__(self, m): self.returns = [0, 0]\n"
                "    def doMove(self, row, col, player): return self.returns.pop()\n")
        reasons = self.reasons({"right.py": code, "wrong.py": code.replace("[0, 0]", "[2, 0]")},
                               "--class", "--cases=cases")
        error = "line 3: IndexError: pop from empty list"
        self.assertEqual(reasons, {"right.py": f"m = 2, move 3: (1,1,1)  {error}",
                                   "wrong.py": f"m = 2, move 2: (1,0,2)  {error}  returned 2"})

    def test_the_example_for_a_class_names_its_own_move_after_many_other_errors(self):
        self.write_cases(*(4 * [("1\n0 0 1", 1)]), ("2\n0 0 1\n1 0 2\n1 1 1", "0\n0\n1"))
        code = RIGHT_CLASS.read_text().replace("self.board[i][i] == player", "False")
        self.write("all/a.py", f"import atexit, os\natexit.register(os._exit, 3)\n{code}".encode())
        self.expect_report(self.alone("a.py", "--class", "--cases=cases", "--jobs=1"), 1,
                           "\nruntime error: 3 more, such as m = 1, move 1: (0,0,1)\n",
                           f"\n{WITHOUT}: 1 more, such as m = 2, move 3: (1,1,1)\n")


class CaseThatIsShown(Reasons):
    def setUp(self):
        super().setUp()
        self.write_cases(("5 5", "illegal move"))

    def test_a_right_answer_before_a_crash_is_named_and_main_is_not(self):
        answers = "import os, sys\nprint('illegal move', flush=True)\n"
        reasons = self.reasons({"signal.py": answers + "os.abort()\n",
                                "no-frames.py": answers + "sys.tracebacklimit = 0\n{}[1]\n"},
                               "--cases=cases")
        self.assertEqual(reasons, {"signal.py": f"{FIRST_CASE}  signal 6: Aborted  {IS_RIGHT}",
                                   "no-frames.py": f"{FIRST_CASE}  KeyError: 1  {IS_RIGHT}"})
        for name in ("signal.py", "no-frames.py"):
            alone = grade(f"all/{name}", "--cases=cases", cwd=self.folder)
            self.expect_report(alone, 1, IS_RIGHT)
            self.assertNotIn(b"main", alone.stdout)

    def test_any_other_output_follows_the_crash(self):
        answers = "import os, sys\nprint('bad move', flush=True)\n"
        reasons = self.reasons({
            "signal.py": answers + "os.abort()\n",
            "no-frames.py": answers + "sys.tracebacklimit = 0\n{}[1]\n",
            "two-lines.py": answers + "raise ValueError('cell\\ntaken')\n",
            "untidy.py": "print('illegal move', end='')\n{}[1]\n",
            "silent.py": "import os\nos.abort()\n",
            "silent-no-frames.py": "import sys\nsys.tracebacklimit = 0\n{}[1]\n",
        }, "--cases=cases")
        printed = r'printed "bad move\n"'
        self.assertEqual(reasons, {
            "signal.py": f"{FIRST_CASE}  signal 6: Aborted  {printed}",
            "no-frames.py": f"{FIRST_CASE}  KeyError: 1  {printed}",
            "two-lines.py": f"{FIRST_CASE}  line 3: ValueError: cell taken  {printed}",
            "untidy.py": f'{FIRST_CASE}  line 2: KeyError: 1  printed "illegal move" '
                         "(no newline at the end)",
            "silent.py": f"{FIRST_CASE}  signal 6: Aborted",
            "silent-no-frames.py": f"{FIRST_CASE}  KeyError: 1"})

    def test_a_crash_in_c_has_its_fault_and_line_before_the_output(self):
        start = "#include <assert.h>\n#include <stdio.h>\nint main(void) {\n  int p = 1;\n"
        answers, fails = '  puts("illegal move");\n', "  assert(p==0);\n"
        flushes = "  fflush(stdout);\n"
        reasons = self.reasons({
            "first.c": start + fails + answers + "}\n",
            "last.cpp": start + answers + fails + "}\n",
            "flushed.c": start + answers + flushes + fails + "}\n",
            "wrong.c": start + answers.replace("illegal", "bad") + flushes + fails + "}\n",
        }, "--cases=cases")

        def crash(line):
            return f"{FIRST_CASE}  signal 6: Aborted  line {line}: Assertion `p==0' failed"

        self.assertEqual(reasons, {"first.c": crash(5), "last.cpp": crash(6),
                                   "flushed.c": f"{crash(7)}  {IS_RIGHT}",
                                   "wrong.c": rf'{crash(7)}  printed "bad move\n"'})
        alone = grade("all/last.cpp", "--cases=cases", "--csv=alone.csv", cwd=self.folder)
        self.assertEqual(self.marks("alone.csv")[0][-1], crash(6))
        self.assertEqual(alone.stdout.count(b"In a build with checks: Assertion"), 1)

    def test_a_crash_in_a_class_has_them_too(self):
        lines = (CLASSES / "accepted/counts.cpp").read_text().splitlines(keepends=True)
        move = next(number for number, line in enumerate(lines, 1) if "doMove" in line)
        lines.insert(move, "assert(player==0);\n")
        files = {"asserts.cpp": "".join(lines), "empty.py": ""}
        reason = self.reasons(files, "--class")["asserts.cpp"]
        self.assertIn(f"signal 6: Aborted  line {move + 1}: Assertion `player==0' failed", reason)

    def test_a_program_is_told_so_only_on_a_terminal(self):
        words = ["--cases", self.folder / "cases", "sh", "-c", "echo illegal move; kill -ABRT $$"]
        self.assertIn(IS_RIGHT, run_on_terminal(GRADE, "--time-limit=60", *words)[1])
        piped = grade(*words)
        self.expect_report(piped, 1, "runtime error")
        self.assertNotIn(b"is right", piped.stdout)

    def test_only_an_error_of_python_takes_the_place_of_the_status(self):
        self.write("all/big5.py", b"print('\xb4\xd1')\n")
        reasons = self.reasons({
            "answer.py": "import sys\nsys.exit('illegal move')\n",
            "own.py": "import sys\nsys.exit('Error: cell taken')\n",
            "quoted.py": "import sys\nsys.exit('caught ValueError: cell taken')\n",
            "caught.py": "import sys\nprint('KeyError: 5', file=sys.stderr)\nsys.exit(2)\n",
        }, "--cases=cases")
        self.assertRegex(reasons.pop("big5.py"), r'^"5 5\\n"  (line 1: )?SyntaxError: ')
        nothing = 'expected 0  printed "" (nothing)  standard error:'
        self.assertEqual(reasons, {
            "answer.py": f"{FIRST_CASE}  exit status 1, {nothing} illegal move",
            "own.py": f"{FIRST_CASE}  exit status 1, {nothing} Error: cell taken",
            "quoted.py": f"{FIRST_CASE}  exit status 1, {nothing} caught ValueError: cell taken",
            "caught.py": f"{FIRST_CASE}  exit status 2, {nothing} KeyError: 5"})


if __name__ == "__main__":
    unittest.main()
