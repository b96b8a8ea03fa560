"""Spells out each line, with a guard against three empty cells."""


def is_won(b):
    if b[1] != 0 and b[1] == b[2] and b[2] == b[3]:
        return True
    if b[4] != 0 and b[4] == b[5] and b[5] == b[6]:
        return True
    if b[7] != 0 and b[7] == b[8] and b[8] == b[9]:
        return True
    if b[1] != 0 and b[1] == b[4] and b[4] == b[7]:
        return True
    if b[2] != 0 and b[2] == b[5] and b[5] == b[8]:
        return True
    if b[3] != 0 and b[3] == b[6] and b[6] == b[9]:
        return True
    if b[5] != 0 and b[1] == b[5] and b[5] == b[9]:
        return True
    if b[5] != 0 and b[3] == b[5] and b[5] == b[7]:
        return True
    return False


board = [0] * 10
moves = [int(word) for word in input().split()]
for turn in range(len(moves)):
    cell = moves[turn]
    if board[cell] > 0:
        print("illegal move")
        break
    board[cell] = turn % 2 + 1
    if is_won(board):
        print(cell)
        break
