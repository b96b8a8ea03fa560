"""Waits for a second move, which m = 1 does not have."""


class TicTacGame:
    def __init__(self, m):
        self.m, self.moves = m, 0
        self.rows, self.cols, self.down, self.up = [0] * m, [0] * m, 0, 0

    def doMove(self, row, col, player):
        step = 1 if player == 1 else -1
        self.rows[row] += step
        self.cols[col] += step
        if row == col:
            self.down += step
        if row + col == self.m - 1:
            self.up += step
        counts = (self.rows[row], self.cols[col], self.down, self.up)
        self.moves += 1
        return player if self.moves > 1 and step * self.m in counts else 0
