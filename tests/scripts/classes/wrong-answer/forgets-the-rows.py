"""Knows three kinds of line."""


class TicTacGame:
    def __init__(self, m):
        self.m = m
        self.board = [[0] * m for _ in range(m)]

    def doMove(self, row, col, player):
        self.board[row][col] = player
        cells = range(self.m)
        if all(self.board[i][col] == player for i in cells):
            return player
        if all(self.board[i][i] == player for i in cells):
            return player
        if all(self.board[i][self.m - 1 - i] == player for i in cells):
            return player
        return 0
