"""Measures the golden set: it must pass the correct solution and catch each mistaken one."""
import itertools
import os
import unittest
from functools import cache, partial
from pathlib import Path

import claims
from grading.problem.case_folders import load_cases
from grading.problem.kinds import describe_failures
from grading.problem.referee import all_positions
from grading.problem.winning_cell import WinningCell
from grading.run.runner import Command
from grading.run.trials import try_cases
from grading.run.verdicts import judge
from grading.run.workers import Workers
from mutants import failures, first_failure, mutants_of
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
MISTAKES = [(name, *variant) for name in VARIANTS for variant in VARIANTS[name]]
STYLES = [file.read_text() for file in Path(__file__).with_name("styles").glob("*.py")]
MUTANTS = [mutant for source in STYLES for mutant in mutants_of(source)]


@cache
def tally_of(*switches):
    with Workers(2) as workers:
        judge_solution = partial(judge, Command([SOLUTION, *switches], PATIENCE))
        return try_cases(workers, judge_solution, CASES, stops_at_a_failure=False)


def first_verdict(*switches):
    results = tally_of(*switches).failures
    return results[0].verdict.value if results else "accepted"


class GoldenSet(unittest.TestCase):
    def test_the_correct_form_passes(self):
        self.assertEqual(first_verdict(), "accepted")

    def test_every_mistake_is_caught(self):
        self.assertEqual((len(MISTAKES), len(VARIANTS)), (160, 24))  # as the manual says
        for switches in MISTAKES:
            with self.subTest(switches):
                # A crash must not pass for a catch.
                self.assertIn(first_verdict(*switches),
                              ["runtime error"] if switches[0] == "exits-with-1" else
                              ["wrong answer", "presentation error"])

    def test_whatever_a_position_exposes_a_golden_case_does_too(self):
        positions = all_positions()
        for source in STYLES:
            self.assertIsNone(first_failure(source, CASES + positions))
        passing = [mutant for mutant in MUTANTS if not first_failure(mutant[0], CASES)]
        with Workers(2) as workers:
            exposing = workers.map(lambda _, mutant: first_failure(mutant[0], positions), passing)
            self.assertEqual([(line, case.name) for (_, line), case in zip(passing, exposing)
                              if case], [])
        self.assertEqual((len(MUTANTS), len(passing)), (2972, 254))  # as the manual says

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


class Sentences(unittest.TestCase):
    def test_what_is_said_of_all_the_cases_is_true_of_every_wrong_solution(self):
        failed_sets = {frozenset(failures(source, CASES)) for source, _ in MUTANTS}
        by_both_players = ("allows-own-cell",)
        failed_sets |= {frozenset(result.case for result in tally_of(*switches).failures)
                        for switches in [*MISTAKES, by_both_players]}
        named = set()
        for failed in failed_sets - {frozenset()}:
            passed = [case for case in CASES if case not in failed]
            sentences = describe_failures(passed, list(failed))
            self.assertEqual(len(sentences), 1 if len(failed) > 1 else 0)
            for sentence in sentences:
                self.assertTrue(claims.is_true(sentence, CASES, failed), sentence)
                if not claims.COUNTS.fullmatch(sentence):
                    named.update(claims.kinds_named_in(sentence))
        # A solution that allows this kind passes one such case by luck, at a later illegal move.
        kinds = set().union(*(claims.kinds_of(case)[0] for case in CASES))
        self.assertEqual(kinds - named, {"illegal move on the other player's cell"})


if __name__ == "__main__":
    unittest.main()
