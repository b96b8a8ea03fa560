"""Works the player out from the turn."""


class TicTacGame:
    def __init__(self, m):
        self.m, self.turn = m, 0
        self.rows, self.cols, self.down, self.up = [0] * m, [0] * m, 0, 0

    def doMove(self, row, col, player):
        player = 1 + self.turn % 2
        self.turn += 1
        step = 1 if player == 1 else -1
        self.rows[row] += step
        self.cols[col] += step
        if row == col:
            self.down += step
        if row + col == self.m - 1:
            self.up += step
        counts = (self.rows[row], self.cols[col], self.down, self.up)
        return player if step * self.m in counts else 0
