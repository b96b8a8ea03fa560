"""Plays a case on a solution's class."""
from __future__ import annotations

import ast
import importlib
import io
import os
import re
import sys
import traceback
import types
from typing import Any, NoReturn

DRIVER = __file__  # Newer Pythons remove this name before they show an error.
SOLUTION = os.path.join(os.path.dirname(DRIVER), "your-file.py")
# LeetCode's editor has these. A later one wins where two have the same name, as with Counter.
MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json""".split()


class ReadsInput(BaseException):
    """Ends a statement of the solution as soon as it asks for input."""


class NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: Any) -> NoReturn:
        raise ReadsInput("a class gets no input: the grader calls its methods")


def new_module() -> types.ModuleType:
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = SOLUTION
    for name in [*MODULES, "builtins"]:  # The last brings back `pow`, `open` and others.
        exec(f"from {name} import *", vars(module))
    vars(module).update({name: importlib.import_module(name) for name in MODULES})
    return module


def compiled_statements() -> list[types.CodeType]:
    """Each statement at the top level, apart from a call of main."""
    with open(SOLUTION, "rb") as file:
        code = file.read()
    compile(code, SOLUTION, "exec", dont_inherit=True)  # Some errors show only in the whole file.
    tree = ast.parse(code, SOLUTION)
    # A bare `except` in a loop must not catch ReadsInput for ever.
    lets_it_pass = ast.ExceptHandler(ast.Name("_ReadsInput", ast.Load()), None, [ast.Raise()])
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Try):
            node.handlers.insert(0, lets_it_pass)
    ast.fix_missing_locations(tree)

    futures: list[ast.stmt] = [node for node in tree.body
                               if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    return [compile(ast.Module([*futures, node], []), SOLUTION, "exec", dont_inherit=True)
            for node in tree.body
            if not (isinstance(node, ast.Expr) and re.search(r"\bmain\(", ast.unparse(node)))]


def run_statements(statements: list[types.CodeType], names: dict[str, Any]) -> None:
    """Leaves out those that read input, and those that need what they would have read."""
    left_out: BaseException | None = None
    for statement in statements:
        try:
            exec(statement, names)
        except BaseException as error:
            if isinstance(error, ReadsInput) or (left_out and isinstance(error, NameError)):
                left_out = error
            elif "TicTacGame" in names:
                return  # Code below the class may be a main without the name.
            else:
                raise
    if left_out and "TicTacGame" not in names:
        raise left_out


def load_solution() -> types.ModuleType:
    statements = compiled_statements()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
    module = new_module()
    names = vars(module)
    # A main in Python 2 asks for input too. Inside the class, its name for that is still an error.
    names.update(_ReadsInput=ReadsInput, raw_input=input)
    run_statements(statements, names)
    sys.stdin = sys.__stdin__
    if names.get("raw_input") is input:
        del names["raw_input"]
    return module


def show_error(kind: type[BaseException], error: BaseException,
               trace: types.TracebackType | None) -> None:
    """Prints the usual traceback, without this file's lines."""
    report = traceback.TracebackException(kind, error, trace)
    report.stack[:] = [frame for frame in report.stack if frame.filename != DRIVER]
    sys.stderr.writelines(report.format())


def play() -> None:
    # What the solution prints is no answer.
    answers = open(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    lines = [[int(field) for field in line.split()] for line in sys.stdin]
    solution = load_solution()
    for line in lines:
        if len(line) == 1:
            game = solution.TicTacGame(*line)
        else:
            value = game.doMove(*line)
            print(repr(value) if isinstance(value, str) else value, file=answers)


sys.excepthook = show_error
play()
