"""Causes that a failure only suggests. Each is reported only if a second run confirms it."""
from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Callable

from ..run.case import Case
from ..run.verdicts import Result, Verdict
from ..text import decoded
from .class_failures import split_at_failed_board
from .endings import CELLS, ending_of, moves_of

CAUSES_OF_STATE = {
    "C++": "Is it in a static or global variable? Or is a member, or an array from new, never set?",
    "Python": "Is it in a class attribute, a default argument or a global variable?",
}


@dataclass(frozen=True)
class Cause:
    notes: list[str]
    case_to_explain: Case | None = None  # in place of the failed one


@dataclass(frozen=True)
class Suspicion:
    cause: Cause
    cases: list[Case]  # for the second run
    is_confirmed_by: Callable[[Result], bool]  # of each of those cases
    needs_checked_build: bool = False  # which must then pass them too


def reads_past_the_end(failure: Result, passed_no_case: bool) -> list[Suspicion]:
    """As `while (scanf("%d", &n))` does. Its scanf returns 0 at a letter, but -1 at the end."""
    if failure.verdict is Verdict.UNDEFINED_BEHAVIOUR:  # That run was not the judge's build's.
        return []
    was_stopped_or_crashed = failure.run.was_stopped or failure.run.status < 0
    if not (failure.case and was_stopped_or_crashed and passed_no_case):
        return []
    cause = Cause(["It gives the right answer if a letter follows the moves, but not at the end of "
                   "the input. Check the test in its reading loop."])
    with_a_letter = replace(failure.case, stdin=failure.case.stdin + b"x")
    return [Suspicion(cause, [with_a_letter], is_confirmed_by=_has_the_right_answer)]


def misreads_the_last_move(failure: Result) -> list[Suspicion]:
    """`while (!feof(stdin))` takes it twice, and Python's `split(" ")` leaves the newline on it."""
    case = failure.case
    if not case or failure.verdict is not Verdict.WRONG_ANSWER:
        return []
    if not (moves_of(case) and case.stdin.endswith(b"\n")):
        return []
    cause = Cause(["It gives the right answer if no newline follows the moves. "
                   "Check how it finds the last move."])
    without_newline = replace(case, stdin=case.stdin.rstrip(b"\r\n"))
    return [Suspicion(cause, [without_newline], is_confirmed_by=_has_the_right_answer)]


def answers_too_soon(failure: Result) -> list[Suspicion]:
    """If so, it needs no move after the one that it printed, and another one changes nothing."""
    if not failure.case or failure.verdict is not Verdict.WRONG_ANSWER:
        return []
    moves = moves_of(failure.case)
    ending = ending_of(moves)
    printed = decoded(failure.run.stdout).strip()
    if not ending or printed not in list(moves[:ending.move - 1]):
        return []
    count = moves.index(printed) + 1
    played, next_move = moves[:count], moves[count]
    others = [cell for cell in CELLS if cell != next_move and not ending_of(played + cell)]
    if not others:
        return []
    cause = Cause([f"It answers too soon, after move {count}."], _unfinished_game(played))
    return [Suspicion(cause, [_unfinished_game(played), _unfinished_game(played + others[0])],
                      is_confirmed_by=lambda result: result.run.stdout == failure.run.stdout)]


def keeps_an_earlier_board(failure: Result, language: str) -> list[Suspicion]:
    """If so, it passes the failed board alone, and the boards before it."""
    if not failure.case or failure.run.ran_out_of_time_or_memory:  # Any part needs less.
        return []
    parts = split_at_failed_board(failure.case, failure.run.stdout)
    if not parts:
        return []
    cause = Cause(["These moves pass as the first board of a run, so something is left from an "
                   "earlier board.", CAUSES_OF_STATE[language]])
    # Junk in unset memory may fail a board even alone.
    return [Suspicion(cause, parts, needs_checked_build=True,
                      is_confirmed_by=lambda result: result.verdict is Verdict.ACCEPTED)]


def _has_the_right_answer(result: Result) -> bool:
    return result.verdict in (Verdict.ACCEPTED, Verdict.PRESENTATION_ERROR)


def _unfinished_game(moves: str) -> Case:
    return Case(moves, f"{' '.join(moves)}\n".encode(), b"unfinished\n")
