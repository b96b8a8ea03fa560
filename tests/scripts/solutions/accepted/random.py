"""Imports the module that it is named after."""
import random

LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]
random.shuffle(LINES)
moves = input().split()
for index, cell in enumerate(moves):
    if cell in moves[:index]:
        print("illegal move")
        break
    if any(set(line) <= set(moves[index % 2:index + 1:2]) for line in LINES):
        print(cell)
        break
