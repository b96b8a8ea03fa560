"""How a game on 3 x 3 ends, by the rules. A case's name or stored answer may be wrong."""
from __future__ import annotations

import re
from typing import NamedTuple

from ..run.case import Case

CELLS = "123456789"
# Named as `ttt --explain` names them.
LINES = {"row 1": "123", "row 2": "456", "row 3": "789",
         "column 1": "147", "column 2": "258", "column 3": "369",
         "the main diagonal": "159", "the anti-diagonal": "357"}


class Ending(NamedTuple):
    """A win, an illegal move, or else a draw. Moves count from 1."""
    move: int
    lines: tuple[str, ...] = ()  # those that the move completes
    is_illegal: bool = False
    is_on_own_cell: bool = False


def moves_of(case: Case) -> str:
    """Returns a digit for each move, or nothing if the case is not one line of cells."""
    if case.args or not re.fullmatch(rb"[ \t]*[1-9]([ \t]+[1-9])*\s*", case.stdin):
        return ""
    return "".join(case.stdin.decode().split())


def ending_of(moves: str) -> Ending | None:
    """Returns nothing if the game goes on."""
    for index, cell in enumerate(moves):
        earlier_own_moves = moves[index % 2:index:2]
        if cell in moves[:index]:
            return Ending(index + 1, is_illegal=True, is_on_own_cell=cell in earlier_own_moves)
        own_cells = {*earlier_own_moves, cell}
        if lines := tuple(name for name, cells in LINES.items() if set(cells) <= own_cells):
            return Ending(index + 1, lines)
    return Ending(len(moves)) if len(moves) == len(CELLS) else None


def goes_on_after_its_end(case: Case) -> bool:
    moves = moves_of(case)
    ending = ending_of(moves)
    return ending is not None and ending.move < len(moves)
