"""Says which kinds of case a solution to the judge problem fails."""
from __future__ import annotations

from itertools import groupby
from typing import Collection, NamedTuple

from ..run.case import Case
from .endings import LINES, ending_of, moves_of

FEWEST_CASES = 3  # Fewer could all fail by chance.
WIN_ON = "win on "


class Kind(NamedTuple):
    cases: set[Case]
    may_pass: set[Case]  # A solution that forgets a line still finds a win on two lines.


def describe_failures(passed: list[Case], failed: list[Case],
                      presentation_errors: Collection[Case] = ()) -> list[str]:
    """For a solution that was tried on every case. Its presentation errors count as passed."""
    kinds = _kinds_among(passed + failed)
    wrong = set(failed).difference(presentation_errors)
    subject = "Apart from its presentation errors, it" if presentation_errors else "It"
    if names := _names_that_account_for(wrong, kinds):
        return [f"{subject} fails {_every(names)}."]
    wins, illegal = kinds["win"].cases, kinds["illegal move"].cases
    if len(wrong) > 1 and wins and illegal:
        return [f"{subject} fails {_share(wrong, wins, 'win')}, "
                f"and {_share(wrong, illegal, 'illegal move')}."]
    return []


def _kinds_among(cases: list[Case]) -> dict[str, Kind]:
    """Of two kinds that are equally large, the earlier one here is named first."""
    ended = {case: ending for case in cases if (ending := ending_of(moves_of(case)))}
    wins = {case: ending for case, ending in ended.items() if ending.lines}
    illegal = {case for case, ending in ended.items() if ending.is_illegal}
    on_own_cell = {case for case, ending in ended.items() if ending.is_on_own_cell}
    by_name = {
        "case": set(cases),
        "win": set(wins),
        "illegal move": illegal,
        "win by player 1": {case for case in wins if wins[case].move % 2 == 1},
        "win by player 2": {case for case in wins if wins[case].move % 2 == 0},
        "game that ends on move 9": {case for case in ended if ended[case].move == 9},
        "win on move 9": {case for case in wins if wins[case].move == 9},
        "illegal move on the player's own cell": on_own_cell,
        "illegal move on the other player's cell": illegal - on_own_cell,
    }
    kinds = {name: Kind(members, may_pass=set()) for name, members in by_name.items()}
    on_two_lines = {case for case in wins if len(wins[case].lines) > 1}
    for line in LINES:
        on_this_line = {case for case in wins if line in wins[case].lines}
        kinds[WIN_ON + line] = Kind(on_this_line, may_pass=on_two_lines)
    return kinds


def _names_that_account_for(failed: set[Case], kinds: dict[str, Kind]) -> list[str]:
    """Returns none if any failure is left over: a solution may pass other kinds only by luck."""
    names = []
    left_over = set(failed)
    for name in sorted(kinds, key=lambda name: len(kinds[name].cases), reverse=True):
        kind = kinds[name]
        must_fail = kind.cases - kind.may_pass
        if len(must_fail) >= FEWEST_CASES and must_fail <= failed and kind.cases & left_over:
            names.append(name)
            left_over -= kind.cases
    return [] if left_over else names


def _every(names: list[str]) -> str:
    """As in "every illegal move and every win on row 3 and column 3"."""
    parts = []
    for are_lines, group in groupby(names, key=lambda name: name.removeprefix(WIN_ON) in LINES):
        if are_lines:
            parts.append(WIN_ON + _listed([name.removeprefix(WIN_ON) for name in group]))
        else:
            parts += group
    return _listed([f"every {part}" for part in parts])


def _listed(parts: list[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last


def _share(failed: set[Case], cases: set[Case], noun: str) -> str:
    plural = "" if len(cases) == 1 else "s"
    return f"{len(cases & failed)} of {len(cases)} {noun}{plural}"
