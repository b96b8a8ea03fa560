"""Measures the golden set: it must pass the correct solution and catch each mistaken one."""
import itertools
import os
import re
import unittest

from grading.cases import load_cases
from grading.verdicts import judge
from support import JUDGE_CASES, PATIENCE, ROOT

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
}


def verdicts(*switches):
    return (judge([SOLUTION, *switches], case, PATIENCE).verdict for case in CASES)


class GoldenSet(unittest.TestCase):
    def test_the_correct_form_passes(self):
        self.assertEqual(set(verdicts()), {"accepted"})

    def test_every_mistake_is_caught(self):
        source = (ROOT / "tests" / "scripts" / "mistaken_solution.c").read_text()
        names = sorted(set(re.findall(r'makes(?:_at)?\("(.*?)"', source)))
        self.assertLess(set(VARIANTS), set(names))
        mistakes = [(name, *variant) for name in names for variant in VARIANTS.get(name, [()])]
        for switches in mistakes:
            with self.subTest(switches):
                first = next((v for v in verdicts(*switches) if v != "accepted"), "not caught")
                # A crash must not pass for a catch.
                self.assertIn(first, ["runtime error"] if switches[0] == "exits-with-1" else
                              ["wrong answer", "presentation error"])
        print(f"{len(mistakes)} wrong solutions of {len(names)} kinds")


if __name__ == "__main__":
    unittest.main()
