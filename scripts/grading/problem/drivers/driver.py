"""Plays a case on a solution's class.

The class may stand in a whole program, which asks for moves. That program finds an empty input.
"""
from __future__ import annotations

import ast
import importlib
import io
import os
import symtable
import sys
import time
import traceback
import types
import warnings
from typing import Any

DRIVER = __file__  # Newer Pythons remove this name before they show an error.
SOLUTION = os.path.join(os.path.dirname(DRIVER), "your-file.py")
# LeetCode's editor has these. A later one wins where two have the same name, as with Counter.
MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json""".split()
NO_INPUT = "a class gets no input: the grader calls its methods"
# For one statement at the top level. A loop that asks again may never get as far as reading.
MOST_READS, MOST_ROUNDS = 100, 50_000
# The grader looks for this after a traceback. It is DRIVER_NAME in compile/source.py.
DRIVER_NAME = "ttt_driver"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom,
               ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Pass, ast.Raise)


class KeepsAsking(BaseException):
    """Ends a statement that would wait for input for ever."""


class Loading:
    """Watches the file's statements as they run. Once the moves start, it limits nothing."""

    def __init__(self) -> None:
        self.is_on = True
        self.has_read = self.has_failed = False
        self.reads = self.rounds = 0  # of the statement that is running
        self.code: Any = b""  # mypy does not know that symtable takes bytes
        self.left_out: list[ast.stmt] = []  # the statements that did not run to their end

    def count_read(self) -> None:
        self.has_read = True
        self.reads += 1
        if self.is_on and self.reads > MOST_READS:
            raise KeepsAsking(NO_INPUT)

    def count_round(self) -> None:
        if self.has_read or self.has_failed:  # Until then, a loop has nothing to wait for.
            self.rounds += 1
        if self.rounds > MOST_ROUNDS:
            raise KeepsAsking(NO_INPUT)


loading = Loading()


class EmptyInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        loading.count_read()
        return 0

    def readinto(self, _: Any) -> int:
        loading.count_read()
        return 0


# This name keeps it open, even if the file replaces sys.stdin. Without an encoding, Python 3.9
# would call fileno to choose one.
empty_input = io.TextIOWrapper(io.BufferedReader(EmptyInput()), encoding="utf-8")


def new_module() -> types.ModuleType:
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = SOLUTION
    for name in [*MODULES, "builtins"]:  # The last brings back `pow`, `open` and others.
        exec(f"from {name} import *", vars(module))
    vars(module).update({name: importlib.import_module(name) for name in MODULES})
    return module


def with_loops_watched(tree: ast.Module) -> ast.Module:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While):
            [count] = ast.parse("if _loading.is_on: _loading.count_round()").body
            for part in ast.walk(count):
                ast.copy_location(part, node)
            node.body.insert(0, count)
        elif isinstance(node, ast.Try):  # A bare `except` must not catch KeepsAsking.
            name = ast.Name("_KeepsAsking", ast.Load())
            node.handlers.insert(0, ast.ExceptHandler(name, None, [ast.Raise()]))
    return ast.fix_missing_locations(tree)


def only_defines(node: ast.AST) -> bool:
    if not isinstance(node, (ast.If, ast.Try, ast.ExceptHandler)):
        return isinstance(node, DEFINITIONS)
    return all(only_defines(child) for child in ast.iter_child_nodes(node)
               if isinstance(child, (ast.stmt, ast.ExceptHandler)))


def names_in(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {node.id for node in ast.walk(tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def definitions_in(tree: ast.AST) -> set[str]:
    return {node.name for node in ast.walk(tree)
            if isinstance(node, (ast.FunctionDef, ast.ClassDef))}


def calls_in(tree: ast.AST, *names: str) -> list[ast.Call]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)
            and (isinstance(node.func, ast.Name) and node.func.id in names
                 or isinstance(node.func, ast.Attribute) and node.func.attr in names)]


def reads_without_sys_stdin(statement: ast.stmt) -> bool:
    files = [call.args[0] for call in calls_in(statement, "open", "read") if call.args]
    return any(isinstance(file, ast.Constant) and file.value in (0, "/dev/stdin") for file in files)


def may_come_from_input(error: BaseException, statement: ast.stmt, tree: ast.Module) -> bool:
    """A read can affect a later statement only through the file's own names, or its own stdin."""
    if not loading.has_read or isinstance(error, ImportError):
        return False
    if loading.reads > 0 or isinstance(error, NameError):
        return True
    carriers = {"input", "sys"} | names_in(tree, ast.Store) | definitions_in(tree)
    return bool(names_in(statement, ast.Load) & carriers)


def run_statements(tree: ast.Module, names: dict[str, Any]) -> None:
    futures: list[ast.stmt] = [node for node in tree.body
                               if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    for statement in tree.body:
        calls_main = isinstance(statement, ast.Expr) and calls_in(statement, "main")
        if calls_main or (loading.has_failed and not only_defines(statement)):
            loading.left_out.append(statement)
            continue
        loading.reads = loading.rounds = 0
        if reads_without_sys_stdin(statement):
            loading.count_read()
        try:
            exec(compile(ast.Module([*futures, statement], []), SOLUTION, "exec",
                         dont_inherit=True), names)
        except BaseException as error:
            if "TicTacGame" in names:
                loading.has_failed = True  # The program is over, but helpers may stand below it.
            elif "TicTacGame" in definitions_in(statement):
                if isinstance(error, EOFError):
                    error.args = (NO_INPUT,)
                raise
            elif not may_come_from_input(error, statement, tree):
                loading.left_out.clear()  # They are not its cause.
                raise
            loading.left_out.append(statement)


def load_solution() -> types.ModuleType:
    with open(SOLUTION, "rb") as file:
        code = loading.code = file.read()
    compile(code, SOLUTION, "exec", dont_inherit=True)  # Some errors show only in the whole file.

    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = empty_input
    sleep = time.sleep  # A program may pause before it asks again.
    setattr(time, "sleep", lambda seconds: None if loading.is_on else sleep(seconds))
    module = new_module()
    names = vars(module)
    # A main in Python 2 asks for input too. Inside the class, its name for that is still an error.
    names.update(_loading=loading, _KeepsAsking=KeepsAsking, raw_input=input)
    run_statements(with_loops_watched(ast.parse(code, SOLUTION)), names)
    loading.is_on = False
    sys.stdin = sys.__stdin__
    if names.get("raw_input") is input:
        del names["raw_input"]
    return module


def globals_in(scope: symtable.SymbolTable) -> list[symtable.Symbol]:
    inner = [symbol for child in scope.get_children() for symbol in globals_in(child)]
    return inner + [symbol for symbol in scope.get_symbols() if symbol.is_global()]


def may_come_from_code_left_out(error: BaseException) -> bool:
    """Only through a global variable that the class uses, itself or in a function that it calls."""
    file = symtable.symtable(loading.code, SOLUTION, "exec")
    scopes = {scope.get_name(): scope for scope in file.get_children()}
    used = {"TicTacGame"}
    while unread := used & scopes.keys():
        used |= {symbol.get_name() for name in unread for symbol in globals_in(scopes.pop(name))}
    variables = {symbol.get_name() for symbol in globals_in(file)
                 if symbol.is_assigned() and not symbol.is_namespace()}
    suspects = names_in(ast.Module(loading.left_out, []), ast.expr_context)
    if isinstance(error, NameError):
        suspects.update(str(error).split("'"))  # Its message has the name in quotes.
    return bool(used & variables & suspects)


def show_error(kind: type[BaseException], error: BaseException,
               trace: types.TracebackType | None) -> None:
    """Prints the usual traceback, without this file's lines."""
    # Python would repeat the solution's warnings below it, or stop here at one of its own.
    warnings.simplefilter("ignore")
    report = traceback.TracebackException(kind, error, trace)
    report.stack[:] = [frame for frame in report.stack if frame.filename != DRIVER]
    sys.stderr.writelines(report.format())
    if loading.left_out and may_come_from_code_left_out(error):
        print(f"{DRIVER_NAME}:", *(node.lineno for node in loading.left_out), file=sys.stderr)


def play(answers: io.TextIOWrapper) -> None:
    # What the solution prints is no answer.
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
with open(os.dup(1), "w", buffering=1) as real_output:
    play(real_output)
