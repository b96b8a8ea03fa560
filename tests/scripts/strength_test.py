"""Measures the golden set: it must pass the correct solution and catch each mistaken one."""
import itertools
import os
import unittest
from functools import partial
from pathlib import Path

from grading.problem.case_folders import load_cases
from grading.problem.referee import all_positions
from grading.problem.winning_cell import WinningCell
from grading.run.runner import Command
from grading.run.trials import try_cases
from grading.run.verdicts import judge
from grading.run.workers import Workers
from mutants import first_failure, mutants_of
from support import JUDGE_CASES, PATIENCE

SOLUTION = os.environ["MISTAKEN_SOLUTION"]
CASES = load_cases(JUDGE_CASES, WinningCell().read_case)
LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]
TRIPLES = ["".join(cells) for cells in itertools.combinations("123456789", 3)]
VARIANTS = {
    "forgets-line": itertools.product(LINES, "12"),
    "forgets-line-from-cell": [(line + cell,) for line in LINES for cell in line],
    "false-line": [(cells,) for cells in TRIPLES if cells not in LINES],
    "misses-win-on-move": itertools.product("56789"),
    "allows-repeat-of-cell": itertools.product("123456789"),
    "allows-repeat-on-move": itertools.product("23456789"),
    **{name: itertools.product([""], "12") for name in
       ("allows-own-cell", "allows-opponents-cell", "reads-on-after-win", "prints-ordinal")},
    **{name: [()] for name in """adds-space counts-mixed-lines exits-with-1 judges-only-at-the-end
       looks-for-repeats-first looks-for-win-first omits-newline prints-for-each-line
       prints-transposed remembers-one-move short-buffer skips-illegal-move sums-the-marks
       wants-one-line""".split()},
}


def first_verdict(*switches):
    with Workers(2) as workers:
        judge_solution = partial(judge, Command([SOLUTION, *switches], PATIENCE))
        failures = try_cases(workers, judge_solution, CASES).failures
    return failures[0].verdict.value if failures else "accepted"


class GoldenSet(unittest.TestCase):
    def test_the_correct_form_passes(self):
        self.assertEqual(first_verdict(), "accepted")

    def test_every_mistake_is_caught(self):
        mistakes = [(name, *variant) for name in VARIANTS for variant in VARIANTS[name]]
        self.assertEqual((len(mistakes), len(VARIANTS)), (160, 24))  # as the manual says
        for switches in mistakes:
            with self.subTest(switches):
                # A crash must not pass for a catch.
                self.assertIn(first_verdict(*switches),
                              ["runtime error"] if switches[0] == "exits-with-1" else
                              ["wrong answer", "presentation error"])

    def test_whatever_a_position_exposes_a_golden_case_does_too(self):
        positions = all_positions()
        styles = [file.read_text() for file in Path(__file__).with_name("styles").glob("*.py")]
        for source in styles:
            self.assertIsNone(first_failure(source, CASES + positions))
        mutants = [mutant for source in styles for mutant in mutants_of(source)]
        passing = [mutant for mutant in mutants if not first_failure(mutant[0], CASES)]
        with Workers(2) as workers:
            failures = workers.map(lambda _, mutant: first_failure(mutant[0], positions), passing)
            self.assertEqual([(line, case.name) for (_, line), case in zip(passing, failures)
                              if case], [])
        self.assertEqual((len(mutants), len(passing)), (2972, 254))  # as the manual says

    def test_quick_wins_leave_each_other_cell_and_line_empty(self):
        games = ["".join(case.stdin.decode().split()) for case in CASES
                 if case.stdout == case.stdin[-2:]]
        for line, player in itertools.product(LINES, (0, 1)):
            wins = [game for game in games
                    if len(game) == 5 + player and set(game[player::2]) == set(line)]
            # Three marks beside an empty line would be a win for player 1.
            lines = [] if player else LINES
            for cells in (*"123456789", *lines):
                if not set(cells) & set(line):
                    self.assertTrue(any(not set(cells) & set(game) for game in wins), (line, cells))


if __name__ == "__main__":
    unittest.main()
