"""An oracle for the grader's sentences about all the cases. It shares no code with the grader."""
import re
from functools import cache

COUNTS = re.compile(r"It fails (\d+) of (\d+) wins, and (\d+) of (\d+) illegal moves\.")
ON_MOVE_9 = "win on move 9"


@cache
def kinds_of(case):
    """Plays it on a grid. Returns the kinds that it has, and the lines that it is won on."""
    grid = {}
    for number, word in enumerate(case.stdin.split(), 1):
        player = 2 - number % 2
        row, col = divmod(int(word) - 1, 3)
        kinds = {"case", "game that ends on move 9"} if number == 9 else {"case"}
        if (row, col) in grid:
            whose = "the player's own" if grid[row, col] == player else "the other player's"
            return kinds | {"illegal move", f"illegal move on {whose} cell"}, set()
        grid[row, col] = player
        lines = {f"row {row + 1}": [(row, i) for i in range(3)],
                 f"column {col + 1}": [(i, col) for i in range(3)],
                 "the main diagonal": [(i, i) for i in range(3)],
                 "the anti-diagonal": [(i, 2 - i) for i in range(3)]}
        won = {f"win on {name}" for name, cells in lines.items()
               if all(grid.get(cell) == player for cell in cells)}
        if won:
            if number == 9:
                kinds.add(ON_MOVE_9)
            return kinds | won | {"win", f"win by player {player}"}, won
    raise AssertionError(f"{case.name} does not end")


def kinds_named_in(sentence):
    parts = re.split(", | and ", sentence.removeprefix("It fails ").removesuffix("."))
    return [part.removeprefix("every ") if part.startswith("every ") else f"win on {part}"
            for part in parts]


def is_true(sentence, cases, failed):
    def of_kind(kind):
        return {case for case in cases if kind in kinds_of(case)[0]}

    if counts := COUNTS.fullmatch(sentence):
        wins, illegal = of_kind("win"), of_kind("illegal move")
        return list(map(int, counts.groups())) == [len(wins & failed), len(wins),
                                                   len(illegal & failed), len(illegal)]
    named = kinds_named_in(sentence)
    for kind in named:
        passing = of_kind(kind) - failed
        if kind.startswith("win on ") and kind != ON_MOVE_9:
            passing = {case for case in passing if len(kinds_of(case)[1]) == 1}
        if passing or len(of_kind(kind)) < 3:
            return False
    return all(kinds_of(case)[0].intersection(named) for case in failed)
