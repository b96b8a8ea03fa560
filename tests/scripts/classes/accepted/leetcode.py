"""As LeetCode's editor holds it, with no imports."""


class TicTacToe:
    def __init__(self, m):
        self.m = m
        self.rows, self.cols, self.down, self.up = Counter(), Counter(), 0, 0  # noqa: F821

    def move(self, row: int, col: int, player: int) -> int:
        step = 1 if player == 1 else -1
        self.rows[row] += step
        self.cols[col] += step
        if row == col:
            self.down += step
        if row + col == self.m - 1:
            self.up += step
        counts: List[int] = [self.rows[row], self.cols[col], self.down, self.up]  # noqa: F821
        return player if step * self.m in counts else 0
