"""scripts/grade PROGRAM, on a terminal, on all positions, and on folders that are wrong."""
import os
import sys
import unittest

from grader_support import ProgramCase
from grading.problem.referee import all_positions
from support import ANSWERS, GRADE, TTT, TestCase, environment, run, run_on_terminal


class OnATerminal(TestCase):
    def test_one_bug_takes_one_screen(self):
        status, screen = run_on_terminal(GRADE, "--time-limit=60", "echo", "1")
        self.assertEqual(status, 1)
        self.assertLess(screen.count("\n"), 24)
        right = ANSWERS.count(b"1\n")
        wrong = len(ANSWERS) - right
        for text in (r'"5 5\n"', ">X<", f"wrong answer: {wrong - 1} more", f" of {len(ANSWERS)}",
                     f"{right} passed, {wrong} failed"):
            self.assertIn(text, screen)

    def test_long_outputs_are_shown_where_they_part(self):
        self.write("long.in", b"3\n" * 500 + b"found\n")
        self.write("long.out", b"3\n" * 500 + b"wanted\n")
        screen = run_on_terminal(GRADE, "--time-limit=60", "--cases", self.folder, "cat")[1]
        self.assertRegex(screen, r'expected: \.\.\.".*wanted\\n"\n +actual: .*found')

    def test_no_caveat_is_given_for_cases_that_were_skipped(self):
        for name in "abcd":
            self.write(f"{name}.in", b"5 5 1\n")  # A move follows the end of the game.
            self.write(f"{name}.out", b"illegal move\n")
        for program, has_caveat in [(["true"], True), (["sleep", "9999"], False)]:
            limit = 60 if has_caveat else 0.1
            screen = run_on_terminal(GRADE, f"--time-limit={limit}", "--cases", self.folder,
                                     *program)[1]
            self.assertEqual("Only cases with moves after the end" in screen, has_caveat)

    def test_three_time_outs_are_enough(self):
        status, screen = run_on_terminal(GRADE, "--time-limit=0.1", "sleep", "9999")
        self.assertEqual(status, 1)
        self.assertIn("other cases were skipped", screen)
        self.assertTrue(screen.endswith(f"0 passed, 3 failed, {len(ANSWERS) - 3} skipped\n"))


class CaseFolders(TestCase):
    def grade(self, *names):
        for name in names:
            self.write(name, b"same\n")
        return run(GRADE, "--cases", self.folder, "--time-limit=60", "cat")

    def test_kattis_folders(self):
        result = self.grade("data/sample/1.in", "data/sample/1.ans", "data/secret/1.in",
                            "data/secret/1.ans", "data/secret/hard/2.in", "data/secret/hard/2.out")
        self.expect_report(result, 0, "data/sample/1", "data/secret/hard/2", "3 passed")
        self.assertNotIn(b"not run", result.stderr)

    def test_out_comes_before_an_ans_which_is_named_if_it_differs(self):
        self.write("a.ans", b"other\n")
        self.expect(self.grade("a.in", "a.out"), 0, b"accepted            a\n1 passed, 0 failed\n",
                    "a.ans differs from a.out")
        self.assertNotIn(b"a.ans", self.grade("a.ans").stderr)

    def test_the_tests_of_kattis_validators_are_no_cases(self):
        folders = ["invalid_input", "invalid_inputs", "invalid_output", "valid_output"]
        result = self.grade("data/secret/1.in", "data/secret/1.ans",
                            *(f"data/{name}/deep/1.in" for name in folders))
        self.expect(result, 0, b"accepted            data/secret/1\n1 passed, 0 failed\n",
                    *(f"data/{name}/" for name in folders))

    def test_what_looks_like_a_case_is_named(self):
        (self.folder / "circle").symlink_to(".")
        result = self.grade("a.in", "a.out", "B.IN", "c.in.txt", "d.ans", "more/deep/e.in",
                            "notes/todo.txt", ".hidden.in")
        self.expect(result, 0, b"accepted            a\n1 passed, 0 failed\n",
                    ": B.IN, c.in.txt, d.ans, more/\n")


class CannotGrade(ProgramCase):
    def test_missing_files(self):
        (self.folder / "repeat.out").rename(self.folder / "stray.out")
        self.expect(self.grade("true"), 2, b"", "repeat.out is missing")
        (self.folder / "repeat.in").unlink()
        self.expect(self.grade("true"), 2, b"", "stray.in is missing")
        (self.folder / "stray.out").unlink()
        self.expect(self.grade("true"), 2, b"", "no cases")
        self.expect(run(GRADE, "--cases", self.folder / "absent", "true"), 2, b"", "absent")
        self.expect(run(GRADE, "--cases", "", "true"), 2, b"", "--cases")

    def test_bad_settings(self):
        for settings in (b"{", b"[]", b'{"stats": 1}', b'{"args": "--size"}', b"\xff"):
            self.write("repeat.run.json", settings)
            self.expect(self.grade("true"), 2, b"", "repeat.run.json")

    def test_programs_that_cannot_run(self):
        self.expect(self.grade(), 2, b"", "name the program")
        self.expect(self.grade(self.folder / "absent"), 2, b"", "no such program")
        self.expect(self.grade(self.write("solution", b"true\n")), 2, b"", "not an executable")
        for option in ("--class", f"--csv={self.folder}/marks.csv"):
            self.expect(self.grade(option, "true"), 2, b"", "take source files")
        self.expect(self.grade("sh -c true"), 2, b"", "quotes")
        for script, cause in [(b"true\n", "give it a #! line"), (b"#!/bin/sh\r\n", "CRLF"),
                              (b"#!/usr/bin/env sh\r\n", "CRLF"), (b"#!/no/sh\n", "names /no/sh"),
                              (b"#!/usr/bin/env no-sh\n", "names no-sh")]:
            self.expect(self.grade(self.write("solution", script, 0o755)), 2, b"", cause)


class AllPositions(TestCase):
    def test_the_known_counts_shortest_first(self):
        cases = all_positions()
        self.assertEqual(len({case.stdin for case in cases}), 27_295)
        self.assertEqual(sum(case.stdout == b"illegal move\n" for case in cases), 24_513)
        self.assertEqual(cases, sorted(cases, key=lambda case: len(case.stdin)))

    def test_the_first_failure_comes_with_its_picture(self):
        result = run(GRADE, "--all-positions", "--time-limit=60", os.environ["MISTAKEN_SOLUTION"],
                     "forgets-line", "147")
        self.expect_report(result, 1, r'"1 2 4 3 7\n"', "[X] O  O", "completes column 1",
                           " 1 failed")

    def test_passing_them_does_not_make_up_for_a_failed_case(self):
        self.write("a.in", b"5 5\n")
        self.write("a.out", b"5\n")
        # The real positions would take too long.
        with_one_position = """import sys
from grading.command import main
from grading.problem import referee
referee.all_positions = lambda: [referee.Case("1 1", b"1 1", b"illegal move\\n")]
sys.exit(main())"""
        result = run(sys.executable, "-c", with_one_position, "--time-limit=60", "--all-positions",
                     "--cases", self.folder, TTT)
        self.expect_report(result, 1, "0 passed, 1 failed\n1 passed, 0 failed\n")

    def test_a_wrong_ttt_passes_nothing(self):
        impostor = self.write("ttt", b'#!/bin/sh\n[ "$1" ] && echo ttt 1 || sed "s/..*/0/"', 0o755)
        for ttt in ("true", "cat", impostor):
            self.expect(run(GRADE, "--all-positions", "true", env=environment(TTT=ttt)), 2, b"",
                        "not a working ttt")


if __name__ == "__main__":
    unittest.main()
