"""Uses LeetCode's modules without an import, by name and with *."""


class TicTacToe:
    def __init__(self, n):
        self.n = math.gcd(n, pow(n, 2, n))  # noqa: F821
        self.marks = defaultdict(int)  # noqa: F821

    def move(self, row, col, player):
        lines = chain([("row", row), ("col", col)], [row - col, -0.5 - row - col])  # noqa: F821
        counts = [self.add(player, line) for line in lines]
        return player if reduce(max, counts, -inf) == self.n else 0  # noqa: F821

    def add(self, player, line):
        self.marks[player, line] += 1
        return self.marks[player, line]
