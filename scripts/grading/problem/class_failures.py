"""Shows a failure of the m x m class as the moves that led to it."""
from __future__ import annotations

import textwrap
from itertools import zip_longest
from typing import NamedTuple

from ..run.case import Case
from ..text import decoded
from .excerpts import Excerpt

MOVES_SHOWN = 9


class Game(NamedTuple):
    """A board, up to the move that went wrong."""
    number: int
    size: int
    moves: list[list[int]]
    expected: str
    actual: str


def excerpt(case: Case, output: bytes) -> Excerpt:
    game = _failed_game(case, output)
    shown = ["({},{},{})".format(*move) for move in game.moves[-MOVES_SHOWN:]]
    moves = " ".join(shown) + " as (row,col,player)"
    if earlier := len(game.moves) - len(shown):
        moves = f"{earlier} earlier, then {moves}"
    first, *more = textwrap.wrap(moves, 64)
    size = str(game.size)
    if game.number > 1:
        size += f" (board {game.number} in this run)"
    return Excerpt(brief=f"m = {game.size}, move {len(game.moves)}: {shown[-1]}",
                   input_rows=[("m:", size), ("moves:", first), *(("", line) for line in more)],
                   expected=game.expected, actual=game.actual[:60] or "(nothing)",
                   has_output=bool(game.actual))


def explain(case: Case, output: bytes) -> tuple[str, ...]:
    game = _failed_game(case, output)
    _, _, player = game.moves[-1]
    lines = " and ".join(_filled_lines(game)) or "no line"
    return "", f"With the last move, player {player} fills {lines}."


def rules_agree(case: Case, output: bytes) -> bool:
    """Whether the first return that differs from the stored one is the right one."""
    game = _failed_game(case, output)
    _, _, player = game.moves[-1]
    by_the_rules = str(player) if _filled_lines(game) else "0"
    return game.actual != game.expected and game.actual == by_the_rules


def split_at_failed_board(case: Case, output: bytes) -> list[Case]:
    """Returns that board up to the wrong move, and the boards before it, if there are any."""
    game = _failed_game(case, output)
    if game.number == 1:
        return []
    lines, answers = case.stdin.splitlines(keepends=True), case.stdout.splitlines(keepends=True)
    starts = [index for index, line in enumerate(lines) if line.strip().isdigit()]
    start = starts[game.number - 1]
    earlier_moves = start - (game.number - 1)

    def part(lines: list[bytes], answers: list[bytes]) -> Case:
        return Case(case.name, b"".join(lines), b"".join(answers))

    moves = len(game.moves)
    return [part(lines[start:][:1 + moves], answers[earlier_moves:][:moves]),
            part(lines[:start], answers[:earlier_moves])]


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


def _filled_lines(game: Game) -> list[str]:
    row, col, player = game.moves[-1]
    cells = [(r, c) for r, c, owner in game.moves if owner == player]
    marks = {f"row {row}": sum(r == row for r, _ in cells),
             f"column {col}": sum(c == col for _, c in cells),
             "the main diagonal": sum(r == c for r, c in cells),
             "the anti-diagonal": sum(r + c == game.size - 1 for r, c in cells)}
    return [line for line, count in marks.items() if count == game.size]
