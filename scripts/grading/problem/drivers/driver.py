"""Plays a case on a solution's class."""
import ast
import os
import re
import sys
import types

# What the solution prints is no answer.
answers = open(os.dup(1), "w", buffering=1)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
lines = [[int(field) for field in line.split()] for line in sys.stdin]

path = os.path.join(os.path.dirname(__file__), "your-file.py")
with open(path, "rb") as file:
    tree = compile(file.read(), path, "exec", ast.PyCF_ONLY_AST)
tree.body = [node for node in tree.body
             if not (isinstance(node, ast.Expr) and re.search(r"\bmain\(", ast.unparse(node)))]
solution = sys.modules["solution"] = types.ModuleType("solution")
solution.__file__ = path
exec("import collections, typing; from typing import *; from collections import *", vars(solution))
try:
    exec(compile(tree, path, "exec"), vars(solution))
except BaseException:
    # Code below the class may be a main without the name, which finds no input.
    if not hasattr(solution, "TicTacGame"):
        raise

for line in lines:
    if len(line) == 1:
        game = solution.TicTacGame(*line)
    else:
        value = game.doMove(*line)
        print(repr(value) if isinstance(value, str) else value, file=answers)
