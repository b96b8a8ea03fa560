"""Reads and checks a stored case of the m x m class."""
from __future__ import annotations

import re
from pathlib import Path

from ..run.case import Case
from ..text import CannotGrade

LARGEST_BOARD = 2000


def read_case(name: str, stdin: Path, stdout: Path) -> Case:
    """Returns it in its tidiest form, which is all that the drivers read."""
    lines = _numbers(stdin, r"\d{1,9}( \d{1,9} \d{1,9})?", "M, or ROW COL PLAYER")
    answers = _numbers(stdout, "[012]", "0, 1 or 2")
    moves = sum(len(values) == 3 for values in lines.values())
    if moves != len(answers) or not moves:
        raise CannotGrade(f"{stdout} has {len(answers)} answers, and {stdin} has {moves} moves; "
                          "a case needs a move, and an answer for each")

    returns = (values[0] for values in answers.values())
    size = winner = 0
    taken: set[tuple[int, int]] = set()
    for place, values in lines.items():
        if len(values) == 1:
            size, winner, taken = values[0], 0, set()
            if not 1 <= size <= LARGEST_BOARD:
                raise CannotGrade(f"{place}: M must be from 1 to {LARGEST_BOARD}")
            continue
        row, col, player = values
        if fault := _fault_of_move(row, col, player, size, taken):
            raise CannotGrade(f"{place}: {fault}")
        if winner:
            raise CannotGrade(f"{place}: this move follows a win, by {stdout.name}")
        winner = next(returns)
        taken.add((row, col))
    return Case(name, _tidy(lines), _tidy(answers))


def sizes_in(case: Case) -> list[int]:
    return [int(line) for line in case.stdin.splitlines() if line.isdigit()]


def _fault_of_move(row: int, col: int, player: int, size: int, taken: set[tuple[int, int]]) -> str:
    if not size:
        return "a line with M must come before the first move"
    if row >= size or col >= size:
        return f"ROW and COL must be from 0 to {size - 1}"
    if player not in (1, 2):
        return "PLAYER must be 1 or 2"
    if (row, col) in taken:
        return "this cell is taken"
    return ""


def _numbers(file: Path, pattern: str, expected: str) -> dict[str, list[int]]:
    """Returns each line that is not blank, under its place."""
    lines = {}
    for number, line in enumerate(file.read_text("utf-8-sig", "surrogateescape").split("\n"), 1):
        if fields := line.split():
            if not re.fullmatch(pattern, " ".join(fields)):
                raise CannotGrade(f"{file}:{number}: expected {expected} (in UTF-8), "
                                  f"found '{line[:24]}'")
            lines[f"{file}:{number}"] = [int(field) for field in fields]
    return lines


def _tidy(lines: dict[str, list[int]]) -> bytes:
    return "".join(" ".join(map(str, values)) + "\n" for values in lines.values()).encode()
