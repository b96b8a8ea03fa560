"""Prints as it debugs, and calls a main that must not run."""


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
        if row + col == self.m - 1:
            self.up += step
        counts = (self.rows[row], self.cols[col], self.down, self.up)
        print(1, counts)
        return player if step * self.m in counts else 0


def main():
    while True:
        pass


print("ready")
main()
game = TicTacGame(int(input()))
