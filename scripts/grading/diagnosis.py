"""Finishes the failure that a report shows, with all that is known of its cause.

Only this module adds to a Result after it is made. run/trials.py may drop its output.
"""
from __future__ import annotations

import re
from dataclasses import dataclass, replace
from itertools import dropwhile

from .compile.source import DRIVER_NAME, PLACE, STEM, Source
from .problem import outline
from .problem.base import Problem
from .run.trials import Tally
from .run.verdicts import Result, Verdict
from .text import decoded, encoded, show_progress, some_of

SIGNS_OF_PYTHON_2 = {
    "NameError: name 'xrange'": "write range for xrange",
    "NameError: name 'raw_input'": "write input for raw_input",
    "Missing parentheses in call to 'print'": "write print(...), with brackets",
    "has no attribute 'iteritems'": "write items for iteritems",
    "has no attribute 'has_key'": "write `key in d` for d.has_key(key)",
}
# The first kind comes from a Chinese input method, and the second from a web page.
ODD_CHARACTERS = {"[\u3000-\u3011\uff01-\uff60]": "a full-width character, '{}'",
                  "[\u00a0\u202f]": "a no-break space"}


@dataclass(frozen=True)
class Clues:
    """What was learned beside the failure itself. A PROGRAM has no source."""
    source: Source | None = None
    passed_no_case: bool = False
    from_other_builds: tuple[str, ...] = ()
    from_replays: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    flags_define_online_judge: bool = False


def caveats(problem: Problem, tally: Tally) -> tuple[str, ...]:
    if tally.skipped:  # Any of those cases might fail too.
        return ()
    return tuple(problem.caveats([result.case for result in tally.failures if result.case]))


def finish(failure: Result, problem: Problem, clues: Clues, is_full_report: bool,
           doubts_stored_answers: bool = True) -> Result:
    """Call it outside the workers: it may have to build ttt, and Ctrl-C must stop that."""
    if clues.source:
        failure = _with_causes(failure, problem, clues, clues.source)
        failure = _in_the_authors_names(failure, clues.source)
    if not failure.case:
        return failure

    if is_full_report:
        show_progress("asking the referee")
    doubts = problem.doubts(failure) if doubts_stored_answers else []
    # If the stored answer is wrong, then that is why the case fails.
    failure = _with_notes(failure, *(doubts or clues.caveats))
    if is_full_report and failure.case and failure.verdict is Verdict.WRONG_ANSWER:
        failure = replace(failure, explanation=problem.explain(failure.case, failure.run.stdout))
    return failure


def _with_notes(failure: Result, *notes: str) -> Result:
    return replace(failure, every_report_notes=(*failure.every_report_notes, *notes))


def _with_causes(failure: Result, problem: Problem, clues: Clues, source: Source) -> Result:
    if source.is_utf16:  # Whatever else was said of it is noise.
        failure = replace(failure, headline="", full_report_notes=(), one_line_notes=())
        return _with_notes(failure, "The file is UTF-16: save it as UTF-8.")

    failure = replace(failure,
                      full_report_notes=(*failure.full_report_notes, *clues.from_other_builds))
    if source.language == "Python" and failure.verdict is Verdict.RUNTIME_ERROR:
        traceback, _, lines_left_out = decoded(failure.run.stderr).partition(f"{DRIVER_NAME}:")
        failure = replace(failure, run=replace(failure.run, stderr=encoded(traceback)))
        failure = _with_python_error(failure, traceback)
        for sign, advice in SIGNS_OF_PYTHON_2.items():
            if sign in traceback:
                failure = _with_notes(failure, f"This is Python 2. For Python 3, {advice}.")
        failure = _with_notes(failure, *_about_lines_left_out(lines_left_out))
    if failure.verdict is Verdict.COMPILE_ERROR:
        failure = _with_notes(failure, *_about_characters(failure, source))
    if not clues.flags_define_online_judge and _tests_online_judge(source):
        failure = _with_notes(failure, "ONLINE_JUDGE is not defined here, and the judge may not "
                                       "define it either.")
    failure = _with_notes(failure, *clues.from_replays)
    is_error = failure.verdict in (Verdict.COMPILE_ERROR, Verdict.RUNTIME_ERROR)
    if source.is_only_marked_text and is_error:
        failure = _with_notes(failure, "Only the text between the editor's markers was graded. "
                                       "Is an import or #include outside them?")
    if clues.passed_no_case:
        failure = _with_notes(failure, *problem.hints(source))
    return failure


def _about_characters(failure: Result, source: Source) -> list[str]:
    """On the line of the first error."""
    place = re.search(PLACE, "".join(failure.one_line_notes))
    if not place:
        return []
    number = int(place[1])
    if re.search("[\udc80-\udcff]", source.line(number)):  # as `decoded` keeps such bytes
        return [f"Line {number} is not UTF-8, and may be Big5: save the file as UTF-8."]
    lines = re.split(r"\r\n?|\n", outline.bare_code(source))[:number]
    code_lines = [(index, line) for index, line in enumerate(lines, 1) if line.strip()]
    # GCC takes a full-width ; or ( for part of a name, and may notice only on the next line.
    for index, line in reversed(code_lines[-2:]):
        for pattern, kind in ODD_CHARACTERS.items():
            if found := re.search(pattern, line):
                return [f"Line {index} has {kind.format(found[0])}: type a plain one there."]
    return []


def _tests_online_judge(source: Source) -> bool:
    code = outline.bare_code(source)
    return bool(re.search(r"#\s*(el)?if.*\bONLINE_JUDGE\b", code)
                and not re.search(r"#\s*define\s+ONLINE_JUDGE\b", code))


def _with_python_error(failure: Result, traceback: str) -> Result:
    """Puts the exception on one line, with the last line number that the solution has in it."""
    if not traceback.strip():
        return failure
    # The frames are indented. The exception follows them, and its message may have many lines.
    _, has_frame, after_frames = ("\n" + traceback.rstrip()).rpartition('\n  File "')
    _, *lines = after_frames.split("\n")
    exception = list(dropwhile(lambda line: line.startswith(" "), lines)) if has_frame else []
    error = " ".join(exception or lines[-1:])
    if places := re.findall(rf'{STEM}\.py", (line \d+)', traceback):
        error = f"{places[-1]}: {error}"
    # Without a frame, it is the message of sys.exit, or only something that was printed.
    is_answer_right = failure.case and failure.run.stdout == failure.case.stdout
    if has_frame or (failure.run.status == 1 and not is_answer_right):
        failure = replace(failure, one_line_notes=())  # The error says more than the status.
    if len(exception) > 1:  # A full report shows only the last lines, which may lack its name.
        return _with_notes(failure, error)
    return replace(failure, one_line_notes=(*failure.one_line_notes, error))


def _about_lines_left_out(from_the_driver: str) -> list[str]:
    lines = from_the_driver.partition("\n")[0].split()  # The solution may print more as it exits.
    if not lines:
        return []
    place = f"line {lines[0]}" if len(lines) == 1 else f"lines {some_of(lines)}"
    return [f"The grader skipped or ended the code at {place}.",
            'Put your own program under `if __name__ == "__main__":`, and keep what the class '
            "needs outside it."]


def _in_the_authors_names(failure: Result, source: Source) -> Result:
    stderr = encoded(source.renamed(decoded(failure.run.stderr)))
    return replace(failure, run=replace(failure.run, stderr=stderr),
                   full_report_notes=tuple(map(source.renamed, failure.full_report_notes)),
                   one_line_notes=tuple(map(source.renamed, failure.one_line_notes)),
                   every_report_notes=tuple(map(source.renamed, failure.every_report_notes)))
