"""Looks for a repeated cell first, even among moves after the win."""
LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]
moves = input().split()
if len(set(moves)) < len(moves):
    print("illegal move")
else:
    print(next(cell for index, cell in enumerate(moves)
               if any(set(line) <= set(moves[index % 2:index + 1:2]) for line in LINES)))
