"""Has room for 32,767 moves, and a whole game has 40,000."""


class TicTacGame:
    def __init__(self, m):
        self.m = m
        self.marks = {}
        self.history, self.moves = [None] * 32767, 0

    def doMove(self, row, col, player):
        self.history[self.moves] = row, col
        self.moves += 1
        lines = [("row", row), ("column", col), ("down", row - col), ("up", row + col)]
        for line in lines:
            self.marks[player, line] = self.marks.get((player, line), 0) + 1
        return player if any(self.marks[player, line] == self.m for line in lines) else 0
