"""Keeps a 3 x 3 grid, and loops over its rows and columns."""


def winner(g):
    for i in range(3):
        if g[i][0] == g[i][1] and g[i][1] == g[i][2] and g[i][0] != 0:
            return g[i][0]
        if g[0][i] == g[1][i] and g[1][i] == g[2][i] and g[0][i] != 0:
            return g[0][i]
    if g[0][0] == g[1][1] and g[1][1] == g[2][2]:
        return g[0][0]
    if g[0][2] == g[1][1] and g[1][1] == g[2][0]:
        return g[0][2]
    return 0


grid = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
player = 1
for word in input().split():
    cell = int(word)
    row = (cell - 1) // 3
    col = (cell - 1) % 3
    if grid[row][col] == 1 or grid[row][col] == -1:
        print("illegal move")
        break
    grid[row][col] = player
    if winner(grid) != 0:
        print(cell)
        break
    player = -player
