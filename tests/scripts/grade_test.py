"""scripts/grade, on programs that misbehave and folders that are wrong."""
import os
import unittest

from grading.positions import all_positions
from support import PATIENCE, ROOT, TestCase, run, start

GRADE = ROOT / "scripts" / "grade"


class OneCase(TestCase):
    def setUp(self):
        super().setUp()
        self.write("repeat.in", b"5 5\n")
        self.write("repeat.out", b"illegal move\n")

    def grade(self, *program):
        return run(GRADE, "--cases", self.folder, *program)

    def check(self, script, status, *report_has, options=()):
        result = self.grade("--time-limit=60", *options, "sh", "-c", script)
        self.assertEqual((result.returncode, result.stderr), (status, b""), result.stdout)
        self.assertLess(len(result.stdout), 3000)
        for text in report_has:
            self.assertIn(text, result.stdout.decode())


class Verdicts(OneCase):
    def test_accepted_whatever_is_on_standard_error(self):
        self.check("echo debug >&2; echo illegal move", 0, "accepted", "1 passed, 0 failed")

    def test_wrong_answer(self):
        self.check("echo ILLEGAL MOVE", 1, "wrong answer", r'"5 5\n"', r'"illegal move\n"',
                   r'"ILLEGAL MOVE\n"', "0 passed, 1 failed")
        self.check("true", 1, "wrong answer", "(nothing)")
        self.check(r"printf '\377\033'", 1, "wrong answer", r'"\xff\x1b"')

    def test_presentation_error(self):
        self.check("printf 'illegal move'", 1, "presentation error", "no newline at the end")
        self.check(r"printf 'illegal move\r\n'", 1, "presentation error", r"move\r\n")
        self.check("echo 'illegal   move'", 1, "presentation error")

    def test_runtime_error_despite_the_right_answer(self):
        self.check("echo illegal move; exit 3", 1, "runtime error", "exit status 3")
        self.check("echo illegal move; kill -KILL $$", 1, "runtime error", "signal 9")

    def test_a_hang_costs_only_its_own_case(self):
        self.write("second.in", b"1 2 1\n")
        self.write("second.out", b"illegal move\n")
        for script in ("sleep 9999", "exec >&- 2>&-; sleep 9999", "yes >&2"):
            self.check(script, 1, "time limit", "0 passed, 2 failed", options=["--time-limit=0.2"])

    def test_endless_output(self):
        self.check("yes", 1, "wrong answer", "without end")

    def test_unread_input_and_a_child_left_behind(self):
        self.write("repeat.in", b"5 " * 1_000_000)
        self.check("sleep 9999 & echo illegal move", 0, "accepted")

    def test_arguments_reach_the_program_untouched(self):
        script = self.write("echo", b'#!/bin/sh\nprintf "%s " "$@"')
        script.chmod(0o755)
        self.write("repeat.out", b"-- --cases x ")
        self.assertEqual(self.grade("--", script, "--", "--cases", "x").returncode, 0)

    def test_settings_give_arguments_status_and_message(self):
        self.write("repeat.run.json", b'{"args": ["oops"], "status": 4, "stderr_has": ["oops"]}')
        self.check("echo illegal move; echo $0 >&2; exit 4", 0, "accepted")
        self.check("echo illegal move; exit 4", 1, "lacks 'oops'")
        self.check("echo illegal move; echo $0 >&2", 1, "exit status 0, expected 4")
        self.write("repeat.run.json", b"{}")
        self.check("echo illegal move; echo oops >&2", 1, "should be empty")


class CannotGrade(OneCase):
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
        source = self.write("solution.c", b"int main() {}\n")
        self.expect(self.grade(source), 2, b"", "not an executable")
        source.chmod(0o755)
        self.expect(self.grade(source), 2, b"", "compile it")


class AllPositions(TestCase):
    def test_the_known_counts_shortest_first(self):
        cases = all_positions()
        self.assertEqual(len({case.stdin for case in cases}), 27_295)
        self.assertEqual(sum(case.stdout == b"illegal move\n" for case in cases), 24_513)
        self.assertEqual(cases, sorted(cases, key=lambda case: len(case.stdin)))

    def test_no_worker_outlives_a_killed_grader(self):
        with start(GRADE, "--cases", ROOT / "testdata" / "judge", "--all-positions",
                   os.environ["SUBMISSION"]) as grader:
            self.assertTrue(grader.stdout.readline())
            grader.kill()
            # The pipes close only when the last worker has gone.
            self.assertEqual(grader.communicate(timeout=PATIENCE)[1], b"")

    def test_the_first_failure_comes_with_its_picture(self):
        result = run(GRADE, "--all-positions", "--time-limit=60", os.environ["MISTAKEN_SOLUTION"],
                     "forgets-line", "147")
        self.assertEqual((result.returncode, result.stderr), (1, b""))
        for text in (rb'"1 2 4 3 7\n"', b"[X] O  O", b"completes column 1", b" 1 failed"):
            self.assertIn(text, result.stdout)


if __name__ == "__main__":
    unittest.main()
