"""Python 3 has no xrange."""


class TicTacGame:
    def __init__(self, m):
        self.m = m
        self.marks = {(1, ("row", row)): 0 for row in xrange(m)}  # noqa: F821

    def doMove(self, row, col, player):
        lines = [("row", row), ("column", col), ("down", row - col), ("up", row + col)]
        for line in lines:
            self.marks[player, line] = self.marks.get((player, line), 0) + 1
        return player if any(self.marks[player, line] == self.m for line in lines) else 0
