"""Each hint names one likely cause of a failure. Give none that could mislead."""
from __future__ import annotations

import re
from dataclasses import dataclass

from .compile.source import STEM, Source
from .problem import outline
from .problem.base import Problem
from .problem.suspicions import Cause
from .run.verdicts import Result, Verdict
from .text import encoded, some_of
from .tracebacks import Traceback

SIGNS_OF_PYTHON_2 = {
    "NameError: name 'xrange'": "write range for xrange",
    "NameError: name 'raw_input'": "write input for raw_input",
    "Missing parentheses in call to 'print'": "write print(...), with brackets",
    "has no attribute 'iteritems'": "write items for iteritems",
    "has no attribute 'has_key'": "write `key in d` for d.has_key(key)",
}
# The first kind comes from a Chinese input method, and the others from slides or a web page.
ODD_CHARACTERS = {
    "[\u3000-\u3011\uff01-\uff60]": "a full-width character, '{}': type a plain one there",
    "[\u2018-\u201f]": "a curly quote, '{}': type a plain one there",
    "[\u2010-\u2015\u2212]": "a long dash, '{}': type a plain one there",
    "[\u00a0\u202f]": "a no-break space: type a plain one there",
    "[\u200b-\u200d\u2060\ufeff]": "a zero-width space, which you cannot see: type the line again",
}
NOT_UTF8 = re.compile("[\udc80-\udcff]")  # as `decoded` keeps such bytes


@dataclass(frozen=True)
class Clues:
    """What was learned about a source file, beside its failure."""
    problem: Problem
    source: Source
    traceback: Traceback  # empty, unless Python stopped with an error
    from_other_builds: tuple[str, ...]  # for a full report
    on_the_crash: tuple[str, ...]  # for a folder's line: the checked build's finding
    passed_no_case: bool
    confirmed: Cause | None  # by a second run
    flags_define_online_judge: bool


def python_2(failure: Result, clues: Clues) -> list[str]:
    return [f"This is Python 2. For Python 3, {advice}."
            for sign, advice in SIGNS_OF_PYTHON_2.items() if sign in clues.traceback.error]


def missing_comma(failure: Result, clues: Clues) -> list[str]:
    """Python asks as it compiles, and so also about lines that never run."""
    traceback = clues.traceback
    question = "perhaps you missed a comma?"
    asks = re.search(rf"{STEM}\.py:{traceback.line}: SyntaxWarning: .*{re.escape(question)}",
                     traceback.text)
    if not (asks and traceback.error.startswith("TypeError")):
        return []
    return [f"Python asks about line {traceback.line}: {question}"]


def lines_left_out(failure: Result, clues: Clues) -> list[str]:
    """The driver gives them only if they may have caused the error."""
    lines = clues.traceback.lines_left_out
    if not lines:
        return []
    place = f"line {lines[0]} to its" if len(lines) == 1 else f"lines {some_of(lines)} to their"
    return [f"The grader did not run {place} end.",
            'Put your own program under `if __name__ == "__main__":`, and keep what the class '
            "needs outside it."]


def not_utf8(failure: Result, clues: Clues) -> list[str]:
    number = failure.line_of_first_error
    code = _lines(outline.bare_code(clues.source)).get(number, "")
    with_strings = _lines(outline.without_comments(clues.source)).get(number, "")
    # The second byte of some Big5 characters is a backslash, which hides a quote after it.
    as_big5 = encoded(with_strings).decode("cp950", "replace")
    swallows_a_quote = with_strings.count('\\"') > as_big5.count('\\"')
    if NOT_UTF8.search(with_strings if swallows_a_quote else code):
        return [f"Line {number} is not UTF-8, and may be Big5: save the file as UTF-8."]
    return []


def odd_character(failure: Result, clues: Clues) -> list[str]:
    last = failure.line_of_first_error
    lines = _lines(outline.bare_code(clues.source))
    # GCC takes a full-width ; or ( for part of a name, and may notice only on the next line.
    above = [number for number, line in lines.items()
             if number < last and line.strip() and not line.lstrip().startswith("#")]
    for number in [last, *above[-1:]]:
        for pattern, advice in ODD_CHARACTERS.items():
            if found := re.search(pattern, lines.get(number, "")):
                return [f"Line {number} has {advice.format(found[0])}."]
    return []


def online_judge(failure: Result, clues: Clues) -> list[str]:
    code = outline.bare_code(clues.source)
    is_defined = clues.flags_define_online_judge or re.search(r"#\s*define\s+ONLINE_JUDGE\b", code)
    if is_defined or not re.search(r"#\s*(el)?if.*\bONLINE_JUDGE\b", code):
        return []
    return ["ONLINE_JUDGE is not defined here, and the judge may not define it either."]


def text_outside_the_markers(failure: Result, clues: Clues) -> list[str]:
    is_error = failure.verdict in (Verdict.COMPILE_ERROR, Verdict.RUNTIME_ERROR)
    if not (clues.source.is_only_marked_text and is_error):
        return []
    return ["Only the text between the editor's markers was graded."]


def other_names_or_problem(failure: Result, clues: Clues) -> list[str]:
    return clues.problem.hints(clues.source) if clues.passed_no_case else []


HINTS = [python_2, missing_comma, lines_left_out, not_utf8, odd_character, online_judge,
         text_outside_the_markers, other_names_or_problem]


def _lines(code: str) -> dict[int, str]:
    """By their numbers. A byte-order mark at the start is no part of the code."""
    return dict(enumerate(re.split(r"\r\n?|\n", code.removeprefix("\ufeff")), 1))
