"""Scans a table of the lines, and passes over those that start with an empty cell."""


def winner(board):
    lines = [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)]
    for a, b, c in lines:
        if board[a] == 0:
            continue
        if board[a] == board[b] and board[b] == board[c]:
            return board[a]
    return 0


board = [0] * 10
player = 1
for word in input().split():
    cell = int(word)
    if board[cell] != 0:
        print("illegal move")
        break
    board[cell] = player
    if winner(board) == player:
        print(cell)
        break
    player = 3 - player
