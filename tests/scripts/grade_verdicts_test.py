"""A verdict and its reason are true of the whole solution, and not only of its shortest failure."""
import unittest

from grader_support import CLASSES, FAULTY_C, RIGHT_C, SOLUTIONS, FewCases, Reasons, grade
from support import GRADE, run_on_terminal

RIGHT = RIGHT_C.decode()
NO_NEWLINE = RIGHT.replace("puts(", "printf(").replace(r"%d\n", "%d")
CRASHES_ON_A_WIN = ("#include <stdlib.h>\n"
                    + NO_NEWLINE.replace('return printf("%d", cell) < 0', "abort()"))
ANTI_DIAGONAL = " | (board[0][2] & board[2][0])"
APART = "Apart from its presentation errors, it fails every"
JUNK = "A build with junk in unset variables changed the run."


class PresentationErrors(Reasons):
    def test_they_give_way_to_any_other_failure(self):
        first_win = r'"5 2 7 9 3\n"  '
        expected = {
            "always.c": ('#include <stdio.h>\nint main(void) { printf("illegal move"); }',
                         "wrong answer", f'{first_win}printed "illegal move" (no newline at the '
                                         f'end)  {APART} win.'),
            "anti.c": (NO_NEWLINE.replace(ANTI_DIAGONAL, ""), "wrong answer",
                       f'{first_win}printed "" (nothing)  {APART} win on the anti-diagonal.'),
            "crash.c": (CRASHES_ON_A_WIN, "runtime error", f"{first_win}signal 6: Aborted"),
            "right.c": (NO_NEWLINE, "presentation error",
                        r'"5 5\n"  printed "illegal move" (no newline at the end)'),
        }
        self.reasons({name: code for name, (code, *_) in expected.items()})
        for (path, verdict, *_, reason), name in zip(self.marks(), expected):
            self.assertEqual((path, verdict, reason), (f"all/{name}", *expected[name][1:]))
            alone = grade(path, "--csv=alone.csv", cwd=self.folder)
            self.expect_report(alone, 1, f"-lm\n{verdict} ", "presentation error: ")
            self.assertEqual(self.marks("alone.csv")[0][1::3], [verdict, reason])

    def test_so_they_do_for_a_program_but_only_on_a_terminal(self):
        _, screen = run_on_terminal(GRADE, "--time-limit=60", "printf", "illegal move")
        self.assertRegex(screen, f"(?s)wrong answer .*{APART} win.*presentation error: 21 more")
        piped = grade("printf", "illegal move")
        self.assertRegex(piped.stdout, b"^presentation error ")
        self.assertNotIn(b"it fails", piped.stdout + piped.stderr)


class UndefinedBehaviour(Reasons, FewCases):
    def test_the_reason_has_the_finding_and_then_the_verdict_of_the_judges_build(self):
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
        fails_too = f"{finding}  The judge's build fails too: "
        self.assertEqual(reasons, {
            "alone.c": finding, "crash.c": f"{fails_too}runtime error.",
            "junk.c": rf'"5 2 7 9 3\n"  {JUNK}', "space.c": f"{fails_too}presentation error.",
            "wrong.c": f"{fails_too}wrong answer."})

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
