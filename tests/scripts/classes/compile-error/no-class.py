"""Has the function, but not the class."""


def doMove(row, col, player):
    return 0
