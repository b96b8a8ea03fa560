"""What the checked build makes of its runs. They are made up here, so that no test waits."""
import unittest
from pathlib import Path
from unittest import mock

from grading.compile.checked_build import CheckedBuild
from grading.compile.sanitizers import JUNK_FLAG
from grading.compile.source import Source
from grading.compile.toolchains import Toolchain
from grading.problem.winning_cell import WinningCell
from grading.report import reason
from grading.run.case import Case
from grading.run.runner import Command, Run
from grading.run.trials import Tally
from grading.run.verdicts import Result, Verdict

CASE = Case("a", b"5 5\n", b"illegal move\n")
RIGHT, NO_NEWLINE, TOO_LONG = Run(CASE.stdout), Run(b"illegal move"), Run(ran_too_long=True)


def build_and_workers(checked, with_junk=RIGHT, program=RIGHT, presentation_errors=()):
    """Each build always gives its run. The compiler, which the shell starts, always succeeds."""
    runs = {"checked": checked, "with-junk": with_junk, "program": program, "sh": Run()}
    runner = mock.Mock(run=lambda command, *_: runs[Path(command.words[0]).name])
    workers = mock.Mock(map=lambda task, items: (task(runner, item) for item in items))
    build = CheckedBuild(Source("a.c", b"one\ntwo\n", Path("scratch")),
                         Toolchain("C", ["cc"], check_flags=[JUNK_FLAG]), Command(["program"], 2),
                         Command(["checked"], 10),
                         presentation_errors=frozenset(presentation_errors))
    return build, workers


def tally_of(*runs, **options):
    build, workers = build_and_workers(*runs, **options)
    return build.try_cases(workers, [CASE])


def verdicts(tally):
    return [result.verdict for result in tally.failures + tally.warnings]


class TimeOuts(unittest.TestCase):
    def test_the_junk_is_at_fault_if_the_judges_build_still_ends_in_time(self):
        self.assertEqual(verdicts(tally_of(TOO_LONG, with_junk=TOO_LONG)),
                         [Verdict.UNDEFINED_BEHAVIOUR])

    def test_a_machine_that_has_become_slow_fails_no_solution(self):
        tally = tally_of(TOO_LONG, with_junk=TOO_LONG, program=TOO_LONG)
        self.assertEqual((verdicts(tally), tally.passed), ([Verdict.WARNING], [CASE]))

    def test_cases_that_the_judges_build_skipped_are_counted_beside_undefined_behaviour(self):
        hangs = [Result(Verdict.TIME_LIMIT, "", Case(name, b"1 2 1\n", b""), TOO_LONG)
                 for name in "bcd"]
        plain = Tally([CASE], hangs, skipped=2, time_outs=3)
        build, workers = build_and_workers(Run(b"5\n"))
        both = build.check(workers, [CASE], plain)
        self.assertEqual(verdicts(both), [Verdict.UNDEFINED_BEHAVIOUR] + 3 * [Verdict.TIME_LIMIT])
        self.assertIn("2 cases were skipped after 3 time-outs.",
                      reason(WinningCell(), both.failures[0], both, warnings=[]))


class Findings(unittest.TestCase):
    def test_the_summary_has_a_line_only_if_the_finding_has_one(self):
        for place, summary in [(b"your-file.c:2:5", "line 2: division by zero"),
                               (b"/usr/include/other.h:7:1", "division by zero")]:
            run = Run(stderr=place + b": runtime error: division by zero\n", status=1)
            [failure] = tally_of(run).failures
            self.assertEqual(failure.one_line_notes, (summary,))


class PresentationErrors(unittest.TestCase):
    def test_one_is_a_fault_only_if_the_judges_build_has_none(self):
        self.assertEqual(verdicts(tally_of(NO_NEWLINE)), [Verdict.UNDEFINED_BEHAVIOUR])
        self.assertEqual(verdicts(tally_of(NO_NEWLINE, presentation_errors=[CASE])), [])

    def test_so_it_is_in_the_build_with_junk(self):
        self.assertEqual(verdicts(tally_of(TOO_LONG, NO_NEWLINE)), [Verdict.UNDEFINED_BEHAVIOUR])
        self.assertEqual(verdicts(tally_of(TOO_LONG, NO_NEWLINE, presentation_errors=[CASE])),
                         [Verdict.WARNING])

    def test_another_answer_is_always_a_fault(self):
        self.assertEqual(verdicts(tally_of(Run(b"5"), presentation_errors=[CASE])),
                         [Verdict.UNDEFINED_BEHAVIOUR])


if __name__ == "__main__":
    unittest.main()
