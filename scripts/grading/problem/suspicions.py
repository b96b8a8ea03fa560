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


def reads_past_the_end(failure: Result, passed_no_case: bool) -> Suspicion | None:
    """As `while (scanf("%d", &n))` does. Its scanf returns 0 at a letter, but -1 at the end."""
    if not (failure.case and failure.run.ran_out_of_time_or_memory and passed_no_case):
        return None
    cause = Cause(["It stops if a letter follows the moves, but not at the end of the input. "
                   "Check the test in its reading loop."])
    return Suspicion(cause, [replace(failure.case, stdin=failure.case.stdin + b"x")],
                     is_confirmed_by=lambda result: not result.run.was_stopped)


def answers_too_soon(failure: Result) -> Suspicion | None:
    """If so, the move after the one that it printed makes no difference."""
    if not failure.case or failure.verdict is not Verdict.WRONG_ANSWER:
        return None
    moves = moves_of(failure.case)
    ending = ending_of(moves)
    printed = decoded(failure.run.stdout).strip()
    if not ending or printed not in list(moves[:ending.move - 1]):
        return None
    count = moves.index(printed) + 1
    played, next_move = moves[:count], moves[count]
    others = [cell for cell in CELLS if cell != next_move and not ending_of(played + cell)]
    if not others:
        return None
    cause = Cause([f"It answers too soon, after move {count}."], _unfinished_game(played))
    return Suspicion(cause, [_unfinished_game(played + others[0])],
                     is_confirmed_by=lambda result: result.run.stdout == failure.run.stdout)


def keeps_an_earlier_board(failure: Result, language: str) -> Suspicion | None:
    """If so, it passes the failed board alone, and the boards before it."""
    if not failure.case or failure.run.ran_out_of_time_or_memory:  # Any part needs less.
        return None
    parts = split_at_failed_board(failure.case, failure.run.stdout)
    if not parts:
        return None
    cause = Cause(["These moves pass as the first board of a run, so something is left from an "
                   "earlier board.", CAUSES_OF_STATE[language]])
    return Suspicion(cause, parts,
                     is_confirmed_by=lambda result: result.verdict is Verdict.ACCEPTED,
                     needs_checked_build=True)  # Junk in unset memory may fail a board even alone.


def _unfinished_game(moves: str) -> Case:
    return Case(moves, f"{' '.join(moves)}\n".encode(), b"unfinished\n")
