"""The cases of the m x m class: their format, and a failure as the moves that led to it."""
from __future__ import annotations

import re
import textwrap
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from .cases import Case
from .excerpts import Excerpt
from .text import CannotGrade, decoded

LARGEST_BOARD = 2000
MOVES_SHOWN = 9


class Game(NamedTuple):
    """A board, up to the move that went wrong."""
    number: int
    size: int
    moves: list[list[int]]
    expected: str
    actual: str


def read_case(name: str, stdin: Path, stdout: Path) -> Case:
    """Returns it in its tidiest form, which is all that the drivers read."""
    lines = _numbers(stdin, r"\d{1,9}( \d{1,9} \d{1,9})?", "M, or ROW COL PLAYER")
    answers = _numbers(stdout, "[012]", "0, 1 or 2")
    moves = sum(len(values) == 3 for values in lines.values())
    if moves != len(answers) or not moves:
        raise CannotGrade(f"{stdout} has {len(answers)} answers, and {stdin} has {moves} moves; "
                          "a case needs a move, and an answer for each")
    returns = (answer for answer, in answers.values())
    size = winner = 0
    taken: set[tuple[int, ...]] = set()
    for place, values in lines.items():
        if len(values) == 1:
            size, winner, taken = values[0], 0, set()
            faults = {f"M must be from 1 to {LARGEST_BOARD}": not 1 <= size <= LARGEST_BOARD}
        else:
            cell = tuple(values[:2])
            faults = {"a line with M must come before the first move": not size,
                      f"ROW and COL must be from 0 to {size - 1}": max(cell) >= size,
                      "PLAYER must be 1 or 2": values[2] not in (1, 2),
                      "this cell is taken": cell in taken,
                      f"this move follows a win, by {stdout.name}": bool(winner)}
            winner = next(returns)
            taken.add(cell)
        if any(faults.values()):
            raise CannotGrade(f"{place}: {next(filter(faults.get, faults))}")
    return Case(name, _tidy(lines), _tidy(answers))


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


def _failed_game(case: Case, output: bytes) -> Game:
    """Where every answer is right, as after a crash at the end, it is the last game."""
    answers = zip_longest(decoded(case.stdout).split(), decoded(output).splitlines(), fillvalue="")
    boards = 0
    moves: list[list[int]] = []
    for line in case.stdin.splitlines():
        values = [int(field) for field in line.split()]
        if len(values) == 1:
            boards, size, moves = boards + 1, values[0], []
            continue
        moves.append(values)
        game = Game(boards, size, moves, *next(answers))
        if game.expected != game.actual:
            break
    return game


def excerpt(case: Case, output: bytes) -> Excerpt:
    number, size, moves, expected, actual = _failed_game(case, output)
    shown = ["({},{},{})".format(*move) for move in moves[-MOVES_SHOWN:]]
    earlier = f"{len(moves) - len(shown)} earlier, then " * (len(moves) > len(shown))
    first, *more = textwrap.wrap(f"{earlier}{' '.join(shown)} as (row,col,player)", 64)
    return Excerpt(f"m = {size}, move {len(moves)}: {shown[-1]}", [
        ("m:", f"{size}" + f" (board {number} in this run)" * (number > 1)),
        ("moves:", first), *(("", line) for line in more),
        ("expected:", expected), ("actual:", actual[:60] or "(nothing)")])


def _filled_lines(game: Game) -> list[str]:
    row, col, player = game.moves[-1]
    cells = [(r, c) for r, c, owner in game.moves if owner == player]
    marks = {f"row {row}": sum(r == row for r, _ in cells),
             f"column {col}": sum(c == col for _, c in cells),
             "the main diagonal": sum(r == c for r, c in cells),
             "the anti-diagonal": sum(r + c == game.size - 1 for r, c in cells)}
    return [line for line, count in marks.items() if count == game.size]


def explain(case: Case, output: bytes) -> list[str]:
    game = _failed_game(case, output)
    lines = " and ".join(_filled_lines(game)) or "no line"
    return ["", f"With the last move, player {game.moves[-1][2]} fills {lines}."]


def rules_agree(case: Case, output: bytes) -> bool:
    game = _failed_game(case, output)
    return game.expected != game.actual == str(game.moves[-1][2] if _filled_lines(game) else 0)
