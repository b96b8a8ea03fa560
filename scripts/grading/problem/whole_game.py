"""A game that fills a whole board. It is too long to store."""
from __future__ import annotations

import random
from functools import cache

from ..run.case import Case


@cache
def whole_game(size: int) -> Case:
    """For a large, even size. Player 2 wins with the very last move, in the bottom row.

    The other cells are dealt out at random. That fills no other line, as a test checks.
    """
    chance = random.Random(size)
    bottom_row = [(size - 1, col) for col in range(size)]
    others = [(row, col) for row in range(size - 1) for col in range(size)]
    chance.shuffle(others)
    half = size * size // 2
    cells_of_1, cells_of_2 = others[:half], others[half:] + bottom_row
    lines = [f"{size}\n"]
    for (row_1, col_1), (row_2, col_2) in zip(cells_of_1, cells_of_2):
        lines += [f"{row_1} {col_1} 1\n", f"{row_2} {col_2} 2\n"]
    answers = "0\n" * (size * size - 1) + "2\n"
    return Case(f"whole-game-m{size}", "".join(lines).encode(), answers.encode())
