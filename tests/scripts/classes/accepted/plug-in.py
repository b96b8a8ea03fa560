"""An editor's plug-in submits only what is between its markers."""
from my_helpers import run_examples


# @lc code=start
class TicTacToe:
    def __init__(self, m):
        self.m = m
        self.marks = {}

    def move(self, row, col, player):
        lines = [("row", row), ("column", col), ("down", row - col), ("up", row + col)]
        for line in lines:
            self.marks[player, line] = self.marks.get((player, line), 0) + 1
        return player if any(self.marks[player, line] == self.m for line in lines) else 0
# @lc code=end


run_examples(TicTacToe)
