"""The judge submission, as scripts/bundle prints it and a judge runs it."""
import os
import unittest

from support import PATIENCE, ROOT, TestCase, run, start

SUBMISSION = os.environ["SUBMISSION"]


class Printing(TestCase):
    def test_the_bundle_is_short_ascii_and_holds_the_header(self):
        bundle = run(ROOT / "scripts" / "bundle", cwd=self.folder).stdout
        self.assertLess(len(bundle), 4000)
        self.assertTrue(bundle.isascii())
        self.assertIn((ROOT / "src/ttt/tictactoe.h").read_bytes(), bundle)

    def test_other_arguments_are_refused(self):
        for args in (["--clas"], ["--class", "x"], [""]):
            self.expect(run(ROOT / "scripts" / "bundle", *args), 2, b"", "usage")


class Running(TestCase):
    def test_answers(self):
        for moves, answer in [(b"\n 1\t4\r\n2\n\n5\f3", b"3\n"), (b"1 4 2 5 3 x", b"3\n"),
                              (b"1 2 3 5 4 6 8 7 9", b"0\n"),
                              (b"1 2 3 5 4 6 8 7 9 1\n", b"illegal move\n")]:
            with self.subTest(moves):
                self.expect(run(SUBMISSION, stdin=moves), 0, answer)

    def test_it_does_not_wait_for_the_end_of_input(self):
        for moves, answer in [(b"1 4 2 5 3\n", b"3\n"), (b"5 5 ", b"illegal move\n"),
                              (b"1 2 3 5 4 6 8 7 9\r\n", b"0\n")]:
            with self.subTest(moves), start(SUBMISSION) as submission:
                submission.stdin.write(moves)
                self.assertEqual(submission.wait(PATIENCE), 0)
                self.assertEqual(submission.stdout.read(), answer)

    def test_input_outside_the_problem_is_refused(self):
        self.expect(run(SUBMISSION), 1, b"", "move 1 is missing")
        self.expect(run(SUBMISSION, stdin=b"1 2 3\n"), 1, b"", "move 4 is missing")
        for field in (b"0", b"10", b"33", b"-3", b"3.7", b"3x", b"x", b"\0", b"\xff", b"3\xff"):
            with self.subTest(field):
                self.expect(run(SUBMISSION, stdin=b"1 4 2 5 " + field), 1, b"", "5 is not a cell")


if __name__ == "__main__":
    unittest.main()
