"""Finishes the failure that a report shows, with all that is known of its cause.

Only this module adds to a Result after it is made. run/trials.py may drop its output.
"""
from __future__ import annotations

from dataclasses import replace

from .compile.source import Source
from .hints import HINTS, Clues
from .problem.base import Problem
from .run.trials import Tally
from .run.verdicts import Result, Verdict
from .text import decoded, encoded, show_progress
from .tracebacks import Traceback


def finish(tally: Tally, problem: Problem, clues: Clues | None, is_full_report: bool,
           doubts_stored_answers: bool = True) -> Result:
    """Returns the failure that gives the verdict. A PROGRAM has no clues.

    Call it outside the workers: it may have to build ttt, and Ctrl-C must stop that."""
    failure = tally.failures[0]
    has_crashed = _has_crashed(failure, clues)
    if clues:
        failure = replace(failure, one_line_notes=(*failure.one_line_notes, *clues.on_the_crash))
    failure = _with_output_of_runtime_error(failure, problem, has_crashed)
    if clues:
        failure = _in_the_authors_names(_with_causes(failure, clues), clues.source)
    if failure.output_verdict is Verdict.ACCEPTED and has_crashed:
        failure = _with_notes(failure, "The answer is right for this input.")
    if not failure.case:
        return failure

    if is_full_report:
        show_progress("asking the referee")
    doubts = problem.doubts(failure) if doubts_stored_answers else []
    case_to_explain = failure.case
    # If the case itself is in doubt, then what the solution did with it may be no fault.
    if notes := doubts or _caveats(problem, tally):
        failure = _with_notes(failure, *notes)
    elif clues and clues.confirmed:
        failure = _with_notes(failure, *clues.confirmed.notes)
        case_to_explain = clues.confirmed.case_to_explain or case_to_explain
    else:
        failure = _with_notes(failure, *problem.failed_kinds(tally))
    if is_full_report and failure.verdict is Verdict.WRONG_ANSWER:
        failure = replace(failure, explanation=problem.explain(case_to_explain, failure.run.stdout))
    return failure


def _with_output_of_runtime_error(failure: Result, problem: Problem, has_crashed: bool) -> Result:
    if not failure.case or failure.output_verdict in (None, Verdict.ACCEPTED):
        return failure
    if has_crashed and not problem.excerpt(failure.case, failure.run.stdout).has_output:
        return failure  # The crash explains that.
    output = problem.describe_output(failure.case, failure.run.stdout)
    return replace(failure, one_line_notes=(*failure.one_line_notes, output))


def _has_crashed(failure: Result, clues: Clues | None) -> bool:
    """Whether a runtime error came from a signal or an exception."""
    if clues and clues.traceback.is_python_error(failure.run.status):
        return True
    return not failure.has_wrong_status


def _caveats(problem: Problem, tally: Tally) -> list[str]:
    if tally.skipped:  # Any of those cases might fail too.
        return []
    return problem.caveats(tally.cases_with_other_than(Verdict.PRESENTATION_ERROR),
                           tally.cases_with(Verdict.PRESENTATION_ERROR))


def _with_notes(failure: Result, *notes: str) -> Result:
    return replace(failure, every_report_notes=(*failure.every_report_notes, *notes))


def _with_causes(failure: Result, clues: Clues) -> Result:
    if clues.source.is_utf16:  # Whatever else was said of it is noise.
        failure = replace(failure, headline="", full_report_notes=(), one_line_notes=())
        return _with_notes(failure, "The file is UTF-16: save it as UTF-8.")

    if clues.traceback.text.strip():
        failure = _with_stderr_of_python(failure, clues.traceback)
    failure = replace(failure,
                      full_report_notes=(*failure.full_report_notes, *clues.from_other_builds))
    return _with_notes(failure, *(note for hint in HINTS for note in hint(failure, clues)))


def _with_stderr_of_python(failure: Result, traceback: Traceback) -> Result:
    failure = replace(failure, run=replace(failure.run, stderr=encoded(traceback.text)))
    if not traceback.is_python_error(failure.run.status):
        note = f"standard error: {traceback.error.strip()}"
        return replace(failure, one_line_notes=(*failure.one_line_notes, note))

    # The error says more than the words on the status.
    _, *output = failure.one_line_notes
    failure = replace(failure, full_report_notes=(), one_line_notes=(traceback.one_line, *output))
    if len(traceback.exception) > 1:  # A full report shows the last lines, which may lack its name.
        return replace(failure, full_report_notes=(traceback.one_line,))
    return failure


def _in_the_authors_names(failure: Result, source: Source) -> Result:
    stderr = encoded(source.renamed(decoded(failure.run.stderr)))
    return replace(failure, run=replace(failure.run, stderr=stderr),
                   full_report_notes=tuple(map(source.renamed, failure.full_report_notes)),
                   one_line_notes=tuple(map(source.renamed, failure.one_line_notes)),
                   every_report_notes=tuple(map(source.renamed, failure.every_report_notes)))
