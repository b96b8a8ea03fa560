"""The loop below the class would never end."""


class TicTacGame:
    def __init__(self, m):
        self.m = m
        self.marks = {}

    def doMove(self, row, col, player):
        lines = [("row", row), ("column", col), ("down", row - col), ("up", row + col)]
        for line in lines:
            self.marks[player, line] = self.marks.get((player, line), 0) + 1
        return player if any(self.marks[player, line] == self.m for line in lines) else 0


while True:
    try:
        print(TicTacGame(int(input())).doMove(0, 0, 1))
    except:  # noqa: E722
        pass
