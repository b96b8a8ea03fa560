"""Expects a move a line."""
print(int(input()))
