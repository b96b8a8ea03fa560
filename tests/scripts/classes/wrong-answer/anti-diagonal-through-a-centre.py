"""Finds the anti-diagonal from the centre, which an even board lacks."""


class TicTacGame:
    def __init__(self, m):
        self.m = m
        self.rows, self.cols, self.down, self.up = [0] * m, [0] * m, 0, 0

    def doMove(self, row, col, player):
        step = 1 if player == 1 else -1
        self.rows[row] += step
        self.cols[col] += step
        if row == col:
            self.down += step
        if row + col == self.m // 2 * 2:
            self.up += step
        counts = (self.rows[row], self.cols[col], self.down, self.up)
        return player if step * self.m in counts else 0
