"""A report says what the solution did, and never goes by a sign alone."""
import re
import unittest

from grader_support import (RIGHT_C, RIGHT_CLASS, RIGHT_PYTHON, SOLUTIONS, Reasons, grade,
                            screen_rows)
from support import GRADE, run_on_terminal

RIGHT = RIGHT_C.decode()
COUNTS_EMPTY_LINES = RIGHT.replace("if (row ||", "if (!(board[0][0] | board[0][1]) || row ||")
PRINTS_THE_LAST_CELL = ('#include <stdio.h>\nint main(void) { int cell = 0;\n'
                        'while (scanf("%d", &cell) == 1) {}\nprintf("%d\\n", cell); }')
READS_PAST_THE_END = ('#include <stdio.h>\nint main(void) { int cell = 0;\n'
                      'while (scanf("%d", &cell)) {}\nputs("illegal move"); }')
UNTIL_EOF = ('#include <stdio.h>\nint main(void) { int cell = 0, taken[10] = {0};\n'
             'while (!feof(stdin)) {\nscanf("%d", &cell);\n'
             'if (taken[cell]++) return puts("illegal move") < 0;\n}\nprintf("%d\\n", cell); }')
SPLITS_AT_SPACES = "import sys\n" + RIGHT_PYTHON.decode().replace("input().split()",
                                                                  "sys.stdin.read().split(' ')")
TOO_SOON = "It answers too soon, after move 1."
LETTER = ("It gives the right answer if a letter follows the moves, but not at the end of the "
          "input. Check the test in its reading loop.")
NEWLINE = ("It gives the right answer if no newline follows the moves. "
           "Check how it finds the last move.")


class Kinds(Reasons):
    def test_the_kinds_that_fail_are_named_and_else_they_are_counted(self):
        def filed(name):
            return (SOLUTIONS / "wrong-answer" / name).read_text()

        expected = {
            "never.c": (RIGHT.replace("if (row ||", "if (0) if (row ||"), "every win"),
            "anti.c": (filed("forgets-the-anti-diagonal.c"), "every win on the anti-diagonal"),
            "two.c": (RIGHT.replace("row || column", "(row && x < 2) || (column && y < 2)"),
                      "every win on row 3 and column 3"),
            "own.cpp": (filed("allows-own-cell.cpp"),
                        "every illegal move on the player's own cell"),
            "eight.c": (RIGHT.replace("p = 1; scanf", "p = 1, n = 0; n++ < 8 && scanf"),
                        "every game that ends on move 9"),
            "full.c": (RIGHT.replace("p = 1; scanf", "p = 1, n = 0; scanf").replace(
                "if (row ||", 'if (++n == 9) return puts("0") < 0;\nif (row ||'),
                "every win on move 9"),
            "winner.c": (RIGHT.replace('n", cell)', 'n", p)'),
                         r"\d+ of 63 wins, and 0 of 21 illegal moves"),
        }
        reasons = self.reasons({name: code for name, (code, _) in expected.items()})
        for name, (_, kinds) in expected.items():
            self.assertRegex(reasons[name], rf'^"[\d ]+\\n"  printed [^I]*  It fails {kinds}\.$')

    def test_a_typo_is_told_from_other_failures_of_the_same_cases(self):
        reasons = self.reasons({"typo.c": RIGHT.replace("illegal", "Illegal"),
                                "space.c": RIGHT.replace("illegal move", "illegal move "),
                                "status.c": RIGHT.replace('puts("illegal move") < 0', "3")})
        self.assertEqual(reasons, {
            "typo.c": r'"5 5\n"  printed "Illegal move\n"  It fails every illegal move.',
            "space.c": r'"5 5\n"  printed "illegal move \n"',
            "status.c": r'"5 5\n"  exit status 3, expected 0  printed "" (nothing)'})

    def test_nothing_is_said_of_cases_that_were_skipped(self):
        self.write_cases(*((f"{cell} {cell}", "illegal move") for cell in "123"),
                         *((f"1 4 2 5 3 {cell}", "3") for cell in "6789"))
        self.write("a.py", b"import time\nif len(input()) > 3: time.sleep(99)")
        result = grade("a.py", "--cases=cases", "--time-limit=3", cwd=self.folder)
        self.expect_report(result, 1, "wrong answer", "1 skipped")
        self.assertNotIn(b"It fails", result.stdout)

    def test_a_doubt_about_the_cases_comes_first(self):
        self.write_cases(*((f"{cell} {cell}", "0") for cell in "123"))
        reasons = self.reasons({"right.c": RIGHT, "wrong.c": RIGHT.replace("illegal", "bad")},
                               "--cases=cases")
        self.assertRegex(reasons["right.c"], r'move\\n"  ttt agrees with [^.]*\.$')
        self.assertRegex(reasons["wrong.c"], r'move\\n"  It fails every case\.$')

    def test_so_do_the_words_on_moves_after_the_end(self):
        self.write_cases(*((f"5 5 {cell}", "illegal move") for cell in "123"))
        reasons = self.reasons({"soon.c": COUNTS_EMPTY_LINES, "last.c": PRINTS_THE_LAST_CELL},
                               "--cases=cases")
        for reason in reasons.values():
            self.assertRegex(reason, r'\\n"  Only cases with moves after .* such moves\.$')

    def test_a_program_gets_only_these_and_only_on_a_terminal(self):
        _, screen = run_on_terminal(GRADE, "--time-limit=60", "echo", "illegal move")
        self.assertIn("It fails every win.", screen)
        _, screen = run_on_terminal(GRADE, "--time-limit=60", "echo", "5")
        self.assertRegex(screen, r"It fails \d+ of 63 wins, and 21 of 21")
        piped = grade("echo", "illegal move")
        self.assertNotIn(b"It fails", piped.stdout + piped.stderr)

    def test_a_class_gets_what_it_returned_and_no_sentence(self):
        self.write_cases(*((f"1\n0 0 {player}", player) for player in "121"))
        code = RIGHT_CLASS.read_text()
        reasons = self.reasons({"a.py": code.replace("return player", "return"),
                                "b.py": code.replace("return player", "return 0")},
                               "--class", "--cases=cases")
        self.assertEqual(reasons, {"a.py": "m = 1, move 1: (0,0,1)  returned None",
                                   "b.py": "m = 1, move 1: (0,0,1)  returned 0"})


class TooSoon(Reasons):
    def test_a_second_run_tells_it_from_printing_the_last_cell(self):
        reasons = self.reasons({"soon.c": COUNTS_EMPTY_LINES, "last.c": PRINTS_THE_LAST_CELL})
        start = r'"5 5\n"  printed "5\n"  '
        self.assertEqual(reasons["soon.c"], start + TOO_SOON)
        self.assertRegex(reasons["last.c"], re.escape(start) + r"It fails \d+ of 63 wins, and 21")

    def test_the_board_is_drawn_after_that_move(self):
        self.write_cases(("1 5 9 2 3 8", "8"))
        self.write("a.py", b"print(input().split()[2])")
        result = grade("a.py", "--cases=cases", cwd=self.folder)
        self.expect_report(result, 1, "It answers too soon, after move 3.\n",
                           "X  .  .    cells 1-3\n   .  O  .    cells 4-6\n   .  .  X ",
                           "No one has won after 3 moves.")
        self.assertLess(screen_rows(result.stdout), 24)

    def test_the_second_run_ends_nothing_and_has_another_next_move(self):
        # Cell 1 is the case's own next move, and 2 and 3 are taken. Cell 4 would win.
        self.write_cases(("5 2 6 3 1 7 9", "9"))
        after = "moves = input().split()\nif ''.join(moves[4:5]) in '%s': print(moves[3])"
        reasons = self.reasons({"same.py": after % "1", "ends.py": after % "1234",
                                "any.py": after % "123456789"}, "--cases=cases")
        start = r'"5 2 6 3 1 7 9\n"  printed "3\n"'
        self.assertEqual(reasons, {"same.py": start, "ends.py": start,
                                   "any.py": start + "  It answers too soon, after move 4."})

    def test_it_must_print_the_same_for_those_moves_alone(self):
        self.write_cases(("1 4 2 5 3", "3"))
        reasons = self.reasons({"before-the-last.py": "print(input().split()[-2])",
                                "fourth.py": "print(input().split()[3])"}, "--cases=cases")
        start = r'"1 4 2 5 3\n"  printed "5\n"'
        self.assertEqual(list(reasons.values()),
                         [start, start + "  It answers too soon, after move 4."])

    def test_the_winning_cell_itself_is_not_too_soon(self):
        self.write_cases(("1 4 2 5 3", "3"))
        self.write("a.py", b'print("", 3)')
        result = grade("a.py", "--cases=cases", cwd=self.folder)
        self.expect_report(result, 1, "wrong answer", "0 passed, 1 failed")
        self.assertNotIn(b"too soon", result.stdout)

    def test_it_is_not_said_where_no_second_run_can_tell(self):
        # After move 8, any move ends the game. And 35 is no cell.
        self.write_cases(("1 2 3 5 4 6 8 7 7", "illegal move"))
        reasons = self.reasons({"a.py": "print(7)", "b.py": "print(35)"}, "--cases=cases")
        self.assertEqual([reason.split("  ")[1:] for reason in reasons.values()],
                         [[r'printed "7\n"'], [r'printed "35\n"']])


class ReadingLoops(Reasons):
    def test_only_a_loop_that_is_right_with_a_letter_is_told_so(self):
        reasons = self.reasons({
            "reads.c": READS_PAST_THE_END,
            "wrong.c": READS_PAST_THE_END.replace("illegal", "bad"),
            "spins.c": READS_PAST_THE_END.replace("{}", "for (volatile int i = 0; i < 3;) {}"),
            "spins.py": "import sys\nmoves = list(map(int, sys.stdin.read().split()))\n"
                        "while moves: pass",  # The letter only crashes it.
            "passes-one.c": READS_PAST_THE_END.replace("{}", "if (cell == 2) break;"),
        }, "--time-limit=2")
        skipped = "81 cases were skipped after 3 time-outs."
        self.assertEqual(reasons.pop("reads.c"), rf'"5 5\n"  {LETTER}  {skipped}')
        self.assertRegex(reasons.pop("passes-one.c"),
                         r'^"5 5\\n"  \d+ cases were skipped after 3 '
                         r"time-outs\.  Also: wrong answer in [^.]*\.$")
        self.assertEqual(list(reasons.values()), 3 * [rf'"5 5\n"  {skipped}'])

    def test_so_is_one_that_crashes_or_prints_without_end(self):
        crashes = "#include <assert.h>\n" + READS_PAST_THE_END.replace(
            "{}", "{ static int moves; assert(++moves <= 9); }")
        prints = READS_PAST_THE_END.replace("{}", 'puts("");')  # With a letter: two blank lines.
        reasons = self.reasons({
            "crashes.c": crashes, "prints.c": prints,
            "crashes-and-wrong.c": crashes.replace("illegal", "bad"),
            "prints-and-wrong.c": prints.replace('puts("")', 'puts("?")'),
            "only-its-status.py": "import sys\nif 'x' not in sys.stdin.read(): sys.exit(3)\n"
                                  "print('illegal move')"})
        self.assertEqual([name for name in reasons if "letter" in reasons[name]],
                         ["crashes.c", "prints.c"])
        self.assertRegex(reasons["crashes.c"], rf'^"5 5\\n"  signal .*  {re.escape(LETTER)}$')

    def test_so_is_one_that_fills_the_memory(self):
        self.write_cases(("5 5", "illegal move"))
        # It takes at most 1 GiB, even with no limit.
        self.write("a.py", b"import sys\nkept = []\nwhile len(kept) < 1024 and "
                           b"sys.stdin.read(1) != 'x':\n    kept.append(b'-' * (1 << 20))\n"
                           b"print('illegal move')")
        result = grade("a.py", "--cases=cases", cwd=self.folder)
        self.expect_report(result, 1, "memory limit", LETTER)

    def test_not_one_that_only_a_build_with_junk_stops(self):
        self.write_cases(("5 5", "illegal move"))
        self.write("a.c", RIGHT.replace(
            "int cell", "volatile int unset[9000];\nwhile (unset[0]) {}\nint cell").encode())
        result = grade("a.c", "--cases=cases", "--time-limit=2", cwd=self.folder)
        self.expect_report(result, 1, "undefined behaviour")
        self.assertNotIn(b"letter", result.stdout)


class LastMove(Reasons):
    def test_only_a_solution_that_is_right_without_the_newline_is_told_so(self):
        cin = UNTIL_EOF.replace("stdio.h>", "cstdio>\n#include <iostream>").replace(
            "feof(stdin)", "std::cin.eof()").replace('scanf("%d", &cell)', "std::cin >> cell")
        reasons = self.reasons({
            "feof.c": UNTIL_EOF, "eof.cpp": cin, "split.py": SPLITS_AT_SPACES,
            "no-newline.c": UNTIL_EOF.replace(r"%d\n", "%d"),
            "also-wrong.c": UNTIL_EOF.replace('n", cell)', 'n", cell + 1)'),
            "crashes.py": SPLITS_AT_SPACES + "if '\\n' in moves[-1]: raise ValueError"})
        self.assertEqual([name for name in reasons if "newline follows" in reasons[name]],
                         ["eof.cpp", "feof.c", "no-newline.c", "split.py"])
        self.assertEqual(reasons["feof.c"], rf'"5 2 7 9 3\n"  printed "illegal move\n"  {NEWLINE}')

    def test_it_needs_a_line_of_moves(self):
        for moves, is_told in [("5 5", True), ("5 5\r", True), ("5\n5", False)]:
            self.write_cases((moves, "illegal move"))
            self.write("a.py", b"import sys\n"
                               b"if sys.stdin.read().endswith('5'): print('illegal move')")
            result = grade("a.py", "--cases=cases", cwd=self.folder)
            self.expect_report(result, 1, "wrong answer")
            self.assertEqual(NEWLINE.encode() in result.stdout, is_told)

    def test_the_first_cause_that_is_confirmed_is_the_only_one(self):
        self.write_cases(("1 4 2 5 3", "3"))
        after = "import sys\ntext = sys.stdin.read()\n"
        reasons = self.reasons({
            "newline.py": after + "print(1 if text.endswith('\\n') else 3)",
            "letter.py": after + "while text.endswith('\\n'): print(3)\nprint(3)",
        }, "--cases=cases")
        self.assertEqual([reason.split("  ")[2:] for reason in reasons.values()],
                         [[LETTER], [NEWLINE]])


if __name__ == "__main__":
    unittest.main()
