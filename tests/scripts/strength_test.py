"""Measures the golden set: it must pass the correct solution and catch each mistaken one."""
import itertools
import os
import unittest

from grading.cases import load_cases
from grading.runner import Command
from grading.trials import try_cases
from grading.workers import Workers
from support import JUDGE_CASES, PATIENCE

SOLUTION = os.environ["MISTAKEN_SOLUTION"]
CASES = load_cases(JUDGE_CASES)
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
    **{name: [()] for name in """adds-space capitalises counts-empty-lines counts-mixed-lines
       exits-with-1 judges-only-at-the-end looks-for-repeats-first looks-for-win-first
       never-changes-player omits-newline prints-for-each-line prints-player prints-transposed
       prints-zero-based reads-on-after-illegal remembers-one-move short-buffer skips-illegal-move
       sums-the-marks wants-one-line""".split()},
}


def first_verdict(*switches):
    with Workers(2) as workers:
        failures = try_cases(workers, Command([SOLUTION, *switches], PATIENCE), CASES).failures
    return failures[0].verdict if failures else "accepted"


class GoldenSet(unittest.TestCase):
    def test_the_correct_form_passes(self):
        self.assertEqual(first_verdict(), "accepted")

    def test_every_mistake_is_caught(self):
        mistakes = [(name, *variant) for name in VARIANTS for variant in VARIANTS[name]]
        self.assertEqual((len(mistakes), len(VARIANTS)), (166, 30))  # as the manual says
        for switches in mistakes:
            with self.subTest(switches):
                # A crash must not pass for a catch.
                self.assertIn(first_verdict(*switches),
                              ["runtime error"] if switches[0] == "exits-with-1" else
                              ["wrong answer", "presentation error"])


if __name__ == "__main__":
    unittest.main()
