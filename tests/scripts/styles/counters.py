"""Counts each player's marks in each line, and prints once the loop has ended."""
rows = [[0] * 3, [0] * 3]
cols = [[0] * 3, [0] * 3]
down = [0, 0]
up = [0, 0]
taken = [False] * 9
answer = 0
player = 0
for word in input().split():
    cell = int(word) - 1
    if taken[cell]:
        answer = -1
        break
    taken[cell] = True
    row = cell // 3
    col = cell % 3
    rows[player][row] += 1
    cols[player][col] += 1
    if row == col:
        down[player] += 1
    if row + col == 2:
        up[player] += 1
    if rows[player][row] == 3 or cols[player][col] == 3 or down[player] == 3 or up[player] == 3:
        answer = cell + 1
        break
    player = 1 - player
if answer < 0:
    print("illegal move")
else:
    print(answer)
