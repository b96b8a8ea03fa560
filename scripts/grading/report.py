"""Results as text."""
from __future__ import annotations

import unicodedata
from collections import Counter
from pathlib import Path

from .compile.toolchains import Toolchain
from .problem.base import Problem
from .run.trials import MOST_TIME_OUTS, Tally
from .run.verdicts import Result, Verdict
from .text import decoded, literal, plain, show_progress, write_to_stdout

LONGEST_LINE = 160
STDERR_LINES, STDERR_LINES_BESIDE_AN_EXPLANATION = 5, 2
BYTES_FOR_SCRIPTS = 400
WORDS_ON_OUTPUT = {Verdict.ACCEPTED: "with the right answer",
                   Verdict.PRESENTATION_ERROR: "with a presentation error",
                   Verdict.WRONG_ANSWER: "without the right answer"}


def show(*lines: str) -> None:
    show_progress("")
    for line in lines:
        write_to_stdout(plain(line) + "\n")


def show_totals(passed: int, failed: int, skipped: int = 0) -> None:
    show(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))


def show_toolchain(problem: Problem, toolchain: Toolchain, source: str) -> None:
    show(f"{toolchain.language}: {toolchain.shown(source)}{problem.command_note}")
    for cause, names in toolchain.checks_left_out.items():
        show(f"Checks left out, as {cause}: {', '.join(names)}")
    if toolchain.has_libcxx:
        show("With libc++, a missing #include may get another verdict on the judge.")


def show_warnings(warnings: list[str]) -> None:
    show(*(f"warning: {warning}" for warning in warnings))


def show_for_scripts(result: Result) -> None:
    rows = []
    if result.case and result.verdict is not Verdict.ACCEPTED:
        rows = [("input:", literal(result.case.stdin, BYTES_FOR_SCRIPTS)),
                ("expected:", literal(result.case.stdout, BYTES_FOR_SCRIPTS)),
                ("actual:", literal(result.run.stdout, BYTES_FOR_SCRIPTS))]
        if stderr := result.run.stderr:
            start = max(len(stderr) - BYTES_FOR_SCRIPTS, 0)
            rows.append(("stderr:", literal(stderr, BYTES_FOR_SCRIPTS, start)))
    _show_result(result, rows)


def show_failures(problem: Problem, first: Result, tally: Tally) -> None:
    """One screen: the failure that gives the verdict in full, and counts of the rest."""
    _show_result(first, _case_rows(problem, first) + _stderr_rows(first))
    show(*first.explanation, "")
    for name, group in _other_failures(first, tally).items():
        show(f"{name}: {len(group)} more, such as {_brief(problem, group[0])}")
    if tally.skipped_after_time_outs:  # The totals say how many.
        show(f"After {_stops(tally)}, the other cases were skipped.")


def reason(problem: Problem, failure: Result | None, tally: Tally, warnings: list[str]) -> str:
    """What follows the verdict, in a folder's line and in the marks."""
    if not failure:
        return "; ".join(f"warning: {text}" for text in warnings)
    notes = map(_cut, failure.one_line_notes + failure.every_report_notes)
    texts = (_brief_with_answer(problem, failure), *notes, _skipped_cases(tally),
             _other_verdicts(failure, tally))
    return "  ".join(text for text in texts if text)


def show_line(source: Path, path_columns: int, verdict: Verdict, reason: str) -> None:
    padding = " " * (path_columns - columns(source))
    show(f"{source}{padding}  {verdict.value:<19}  {reason}".rstrip())


def columns(path: Path) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in plain(str(path)))


def _case_rows(problem: Problem, result: Result) -> list[tuple[str, str]]:
    if not result.case:
        return []
    excerpt = problem.excerpt(result.case, result.run.stdout)
    rows = [*excerpt.input_rows, ("expected:", excerpt.expected)]
    if result.verdict is not Verdict.UNDEFINED_BEHAVIOUR:
        rows.append(("actual:", excerpt.actual))
    elif result.run.status == 0:  # The judge's build was right. This run is the checked build's.
        rows.append(("checked:", f"{excerpt.actual}, but only in a build with checks"))
    return rows


def _stderr_rows(result: Result) -> list[tuple[str, str]]:
    if not result.run.stderr:
        return []
    most = STDERR_LINES_BESIDE_AN_EXPLANATION if result.explanation else STDERR_LINES
    first, *more = map(_cut, decoded(result.run.stderr).rstrip().split("\n")[-most:])
    return [("stderr:", first), *(("", line) for line in more)]


def _show_result(result: Result, rows: list[tuple[str, str]]) -> None:
    if result.case and result.headline:
        subject = f"{result.case.name} ({result.headline})"
    else:
        subject = result.case.name if result.case else result.headline
    show(f"{result.verdict.value:<18}  {subject}" if subject else result.verdict.value,
         *(f"    {label:<10}{text}" for label, text in rows),
         *(f"    {_cut(note)}" for note in result.full_report_notes + result.every_report_notes))


def _brief(problem: Problem, result: Result) -> str:
    return problem.excerpt(result.case, result.run.stdout).brief if result.case else result.headline


def _brief_with_answer(problem: Problem, result: Result) -> str:
    if not result.case or result.verdict not in (Verdict.WRONG_ANSWER, Verdict.PRESENTATION_ERROR):
        return _brief(problem, result)
    return f"{_brief(problem, result)}  {problem.describe_output(result.case, result.run.stdout)}"


def _stops(tally: Tally) -> str:
    stops = "stops at the time or memory limit" if tally.has_memory_stop else "time-outs"
    return f"{MOST_TIME_OUTS} {stops}"


def _skipped_cases(tally: Tally) -> str:
    if not tally.skipped_after_time_outs:
        return ""
    verb = "was" if tally.skipped == 1 else "were"
    return f"{_cases(tally.skipped)} {verb} skipped after {_stops(tally)}."


def _group_name(result: Result, shown: Result) -> str:
    """A runtime error's name says what its output is, unless a reader would assume that."""
    output = result.output_verdict
    assumed = shown.output_verdict or Verdict.WRONG_ANSWER
    if output and output is not assumed:
        return f"{result.verdict.value} {WORDS_ON_OUTPUT[output]}"
    return result.verdict.value


def _other_failures(shown: Result, tally: Tally) -> dict[str, list[Result]]:
    """By their groups, which are the same in a full report and in one line."""
    groups: dict[str, list[Result]] = {}
    for result in tally.failures[1:]:
        groups.setdefault(_group_name(result, shown), []).append(result)
    return groups


def _other_verdicts(shown: Result, tally: Tally) -> str:
    """A full report counts the other failures. One line must not hide them."""
    counts = Counter({name: len(group) for name, group in _other_failures(shown, tally).items()
                      if name != shown.verdict.value})
    parts = [f"{name} in {_cases(count)}" for name, count in counts.most_common()]
    return f"Also: {', '.join(parts)}." if parts else ""


def _cases(count: int) -> str:
    return "1 case" if count == 1 else f"{count} cases"


def _cut(line: str) -> str:
    line = line[:LONGEST_LINE + 1].expandtabs(4)
    return line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "..."
