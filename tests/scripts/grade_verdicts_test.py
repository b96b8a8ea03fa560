"""A verdict and its reason are true of the whole solution, and not only of its shortest failure."""
import unittest

from grader_support import (CLASSES, FAULTY_C, MUST_RETURN_0, RIGHT_C, RIGHT_CLASS, SOLUTIONS,
                            FewCases, Reasons, grade)
from support import GRADE, run_on_terminal

RIGHT = RIGHT_C.decode()
NO_NEWLINE = RIGHT.replace("puts(", "printf(").replace(r"%d\n", "%d")
CRASHES_ON_A_WIN = ("#include <stdlib.h>\n"
                    + NO_NEWLINE.replace('return printf("%d", cell) < 0', "abort()"))
ANTI_DIAGONAL = " | (board[0][2] & board[2][0])"
APART = "Apart from its presentation errors, it fails every"
ALSO = "Also: presentation error in"
STATUS_1 = r'"5 5\n"  exit status 1, expected 0'
JUNK = "A build with junk in unset variables changed the run."


class PresentationErrors(Reasons):
    def test_they_give_way_to_any_other_failure(self):
        first_win = r'"5 2 7 9 3\n"  '
        expected = {
            "always.c": ('#include <stdio.h>\nint main(void) { printf("illegal move"); }',
                         "wrong answer", f'{first_win}printed "illegal move" (no newline at the '
                                         f'end)  {APART} win.  {ALSO} 21 cases.'),
            "anti.c": (NO_NEWLINE.replace(ANTI_DIAGONAL, ""), "wrong answer",
                       f'{first_win}printed "" (nothing)  {APART} win on the anti-diagonal.  '
                       f"{ALSO} 77 cases."),
            "crash.c": (CRASHES_ON_A_WIN, "runtime error",
                        f"{first_win}signal 6: Aborted  line 16: ABRT  {ALSO} 21 cases."),
            "right.c": (NO_NEWLINE, "presentation error",
                        r'"5 5\n"  printed "illegal move" (no newline at the end)'),
        }
        self.reasons({name: code for name, (code, *_) in expected.items()})
        for (path, verdict, *_, reason), name in zip(self.marks(), expected):
            self.assertEqual((path, verdict, reason), (f"all/{name}", *expected[name][1:]))
            alone = grade(path, "--csv=alone.csv", cwd=self.folder)
            self.expect_report(alone, 1, f"-lm\n{verdict} ", "presentation error: ")
            self.assertEqual(self.marks("alone.csv")[0][1::3], [verdict, reason])

    def test_they_do_not_hide_the_words_on_moves_after_the_end(self):
        last_cell = ('#include <stdio.h>\nint main(void) { int cell = 0, taken[10] = {0};\n'
                     'while (scanf("%d", &cell) == 1)\n'
                     'if (taken[cell]++) return printf("illegal move") < 0;\nprintf("%d", cell); }')
        words = "cases with moves after the end of the game fail."
        reasons = self.reasons({"a.c": last_cell, "b.c": last_cell.replace('"%d", cell', '"1"')})
        self.assertIn(f"  Apart from its presentation errors, only {words}", reasons["a.c"])
        self.assertNotIn("it fails", reasons["a.c"])
        self.assertNotIn(words, reasons["b.c"])

    def test_they_give_way_for_a_program_too_but_only_on_a_terminal(self):
        _, screen = run_on_terminal(GRADE, "--time-limit=60", "printf", "illegal move")
        self.assertRegex(screen, f"(?s)wrong answer .*{APART} win.*presentation error: 21 more")
        piped = grade("printf", "illegal move")
        self.assertRegex(piped.stdout, b"^presentation error ")
        self.assertNotIn(b"it fails", piped.stdout + piped.stderr)


class TwoMistakes(Reasons):
    """Of the 84 cases, 21 end in an illegal move, and 7 are won on the anti-diagonal alone."""

    def test_a_wrong_status_hides_no_wrong_answer(self):
        after_illegal = RIGHT.replace('move") < 0', 'move") > 0')
        always = RIGHT.replace("< 0", "> 0").replace("return 0", "return 1")
        crashes = "#include <stdlib.h>\n" + after_illegal.replace(
            'return printf("%d\\n", cell) < 0', 'printf("%d\\n", cell), fflush(stdout), abort()')
        status = f"{STATUS_1}: {MUST_RETURN_0}"
        self.assertEqual(self.reasons({
            "status.c": always, "crashes.c": crashes,
            "illegal.c": after_illegal.replace(ANTI_DIAGONAL, ""),
            "always.c": always.replace(ANTI_DIAGONAL, ""),
            "typo.c": always.replace("illegal", "bad"),
        }), {
            "status.c": status, "crashes.c": status,
            "illegal.c": f"{status}  Also: wrong answer in 7 cases.",
            "always.c": f"{status}  Also: runtime error without the right answer in 7 cases.",
            "typo.c": rf'{STATUS_1}  printed "bad move\n"  '
                      "Also: runtime error with the right answer in 63 cases."})

    def test_nor_a_presentation_error_which_is_no_lack_of_the_right_answer(self):
        status_1 = RIGHT.replace("< 0", "> 0").replace("return 0", "return 1")
        no_newline = NO_NEWLINE.replace("< 0", "> 0").replace("return 0", "return 1")
        only_after_a_cell = status_1.replace(r"%d\n", "%d")
        right = f"{STATUS_1}: {MUST_RETURN_0}"
        printed = f'{STATUS_1}  printed "illegal move" (no newline at the end)'
        without = "runtime error without the right answer in 7 cases"
        self.assertEqual(self.reasons({
            "cell.c": only_after_a_cell,
            "cell-and-line.c": only_after_a_cell.replace(ANTI_DIAGONAL, ""),
            "all.c": no_newline,
            "all-and-line.c": no_newline.replace(ANTI_DIAGONAL, ""),
            "capital.c": RIGHT.replace('illegal move") < 0', 'Illegal move") > 0'),
            "silent.c": RIGHT.replace('puts("illegal move") < 0', "1"),
        }), {
            "cell.c": f"{right}  Also: runtime error with a presentation error in 63 cases.",
            "cell-and-line.c":
                f"{right}  Also: runtime error with a presentation error in 56 cases, {without}.",
            "all.c": printed,
            "all-and-line.c": f"{printed}  Also: {without}.",
            "capital.c": rf'{STATUS_1}  printed "Illegal move\n"',
            "silent.c": f'{STATUS_1}  printed "" (nothing)'})

    def test_python_shows_its_output_after_a_status_or_an_exception(self):
        self.write_cases(("5 5", "illegal move"), ("1 4 2 5 3", 3))
        self.write("all/big5.py", b"print('\xb4\xd1')\n")
        reasons = self.reasons({
            "debug.py": "import sys\nprint('here', file=sys.stderr)\nprint('bad')\nsys.exit(1)\n",
            "raises.py": "print('illegal move ')\n{}[1]\n",
            "syntax.py": "print(1\n"}, "--cases=cases")
        self.assertEqual(reasons.pop("debug.py"),
                         rf'{STATUS_1}  printed "bad\n"  standard error: here')
        self.assertEqual(reasons.pop("raises.py"),
                         r'"5 5\n"  line 2: KeyError: 1  printed "illegal move \n"  '
                         "Also: runtime error without the right answer in 1 case.")
        self.assertEqual(len(reasons), 2)
        for reason in reasons.values():
            self.assertRegex(reason, r'^"5 5\\n"  (line \d: )?\w+Error: ')
            self.assertNotRegex(reason, "printed|Also")

    def test_a_case_with_two_verdicts_counts_once_and_does_not_pass(self):
        code = NO_NEWLINE.replace("cell = 0;", "cell = 0, b[9] = {0};").replace(
            "board[x][y] != 0", "b[cell]++")
        self.write("a.c", code.encode())
        result = grade("a.c", "--csv=marks.csv", cwd=self.folder)
        self.expect_report(result, 1, "a.c:10: if (b[cell]++)", "\n0 passed, 84 failed\n")
        self.assertNotIn(b"passes", result.stdout)
        [[_, *counts, reason]] = self.marks()
        self.assertEqual(counts, ["undefined behaviour", "0", "84"])
        self.assertRegex(reason, rf"  line 10: index 9 out of bounds .*  {ALSO} 84 cases\.$")

    def test_a_presentation_error_that_goes_unchecked_is_not_counted_as_skipped(self):
        self.write_cases(("5 5", "illegal move"), *(4 * [("1 2 1", "illegal move")]))
        # In place of the checked program, a script that fails on 5 5, and else never ends.
        self.write("wrapped-cc", b"""#!/bin/sh
            case "$*" in *checked) ;; *) exec cc "$@";; esac
            printf '#!/bin/sh\\ngrep -q 5 || sleep 9999' >checked; chmod +x checked""", 0o755)
        self.write("a.c", NO_NEWLINE.encode())
        result = grade("--cases=cases", "--time-limit=2", "--jobs=5", "a.c", cwd=self.folder,
                       CC="./wrapped-cc")
        self.expect_report(result, 1, "undefined behaviour", "\n0 passed, 5 failed\n")

    def test_the_kinds_that_fail_are_those_of_the_judges_build(self):
        code = (SOLUTIONS / "undefined-behaviour/board-never-cleared.c").read_text()
        code = code.replace(ANTI_DIAGONAL, "")
        reasons = self.reasons({"a.c": code, "b.c": code.replace(r"%d\n", "%d")})
        also = "win on the anti-diagonal.  Also: "
        self.assertIn(f"It fails every {also}undefined behaviour in 56 cases.", reasons["a.c"])
        self.assertIn(f"{APART} {also}", reasons["b.c"])
        self.assertEqual([row[2] for row in self.marks()], ["21", "21"])

    def test_a_class_gets_its_other_verdicts_too(self):
        self.write_cases(("1\n0 0 1", 1), ("2\n0 0 1\n1 1 2", "0\n0"), ("3\n0 0 1\n1 1 2", "0\n0"))
        code = RIGHT_CLASS.read_text().replace("return player", "return 0").replace(
            "self.m = m", "self.m = m; assert m == 1")
        reasons = self.reasons({"a.py": code, "b.py": code}, "--class", "--cases=cases")
        self.assertEqual(reasons["a.py"],
                         "m = 1, move 1: (0,0,1)  returned 0  Also: runtime error in 2 cases.")


class SkippedCases(Reasons):
    def test_a_row_counts_those_after_three_time_outs(self):
        self.write_cases(("5 5", "illegal move"), *(5 * [("1 2 1", "illegal move")]))
        waits = '#include <stdio.h>\nint main(void) { if (getchar() == %s) for (;;) {} }'
        reasons = self.reasons({"all.c": waits % "'1' || 1", "some.c": waits % "'1'"},
                               "--cases=cases", "--time-limit=2")
        self.assertEqual(reasons, {
            "all.c": r'"5 5\n"  3 cases were skipped after 3 time-outs.',
            "some.c": r'"5 5\n"  printed "" (nothing)  2 cases were skipped after 3 time-outs.  '
                      "Also: time limit in 3 cases."})

    def test_it_says_nothing_if_no_case_was_left_or_a_position_failed(self):
        self.write_cases(*(3 * [("5 5", "illegal move")]))
        reasons = self.reasons({"a.c": "int main(void) { for (;;) {} }",
                                "b.c": '#include <stdio.h>\nint main(void) { '
                                       'puts(getchar() == \'5\' ? "illegal move" : "3"); }'},
                               "--cases=cases", "--time-limit=2", "--all-positions")
        self.assertEqual(reasons["a.c"], r'"5 5\n"')
        self.assertEqual(reasons["b.c"], r'"1 1\n"  printed "3\n"')


class UndefinedBehaviour(Reasons, FewCases):
    def test_the_reason_has_the_finding_and_then_the_other_verdicts(self):
        faulty = FAULTY_C.decode()
        reasons = self.reasons({
            "alone.c": faulty,
            "crash.c": faulty.replace("cell) < 0", "cell) > 0"),
            "junk.c": (SOLUTIONS / "undefined-behaviour/board-never-cleared.c").read_text(),
            "space.c": faulty.replace(r"%d\n", r"%d \n"),
            "wrong.c": faulty.replace(r"%d\n", r"%d \n").replace("row || ", ""),
        }, "--cases=cases")
        self.assertEqual([row[1] for row in self.marks()], 5 * ["undefined behaviour"])
        finding = r'"1 9 1\n"  line 10: index 8 out of bounds for type ' + "'int [3]'"
        self.assertEqual(reasons, {
            "alone.c": finding,
            "crash.c": f"{finding}  Also: runtime error with the right answer in 3 cases.",
            "junk.c": rf'"5 2 7 9 3\n"  {JUNK}', "space.c": f"{finding}  {ALSO} 3 cases.",
            "wrong.c": f"{finding}  Also: presentation error in 2 cases, wrong answer in 1 case."})

    def test_a_shorter_failure_comes_first_unless_it_is_a_presentation_error(self):
        faulty = FAULTY_C.decode()
        self.reasons({"a.c": faulty.replace("illegal move", "illegal move "),
                      "b.c": faulty.replace("illegal move", "bad move")}, "--cases=cases")
        self.assertEqual([row[1] for row in self.marks()], ["undefined behaviour", "wrong answer"])

    def test_a_class_gets_the_same(self):
        filed = CLASSES / "undefined-behaviour"
        result = grade("--class", "diagonal-never-set.cpp", "room-for-99.cpp", cwd=filed)
        self.expect_report(result, 1, f")  {JUNK}",
                           ")  line 10: index 99 out of bounds for type 'int [99]'\n")


if __name__ == "__main__":
    unittest.main()
