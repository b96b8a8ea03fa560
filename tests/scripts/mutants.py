"""Makes wrong solutions that no one chose, by changing one token of a right one."""
import ast
import io
import textwrap
import tokenize

KINDS = [list("0123456789"), ["==", "!=", "<", "<=", ">", ">="], ["+", "-", "*", "//", "%"],
         ["=", "+=", "-="], ["and", "or"], ["break", "continue", "pass"], ["True", "False"],
         ["if", "elif"], ['"illegal move"', '"Illegal move"'], ["10", "9"]]


def mutants_of(source):
    """Yields each source that still compiles, with the line that was changed."""
    variables = sorted({node.id for node in ast.walk(ast.parse(source))
                        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)})
    lines = source.splitlines(keepends=True)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        (number, start), end = token.start, token.end[1]
        kind = next((kind for kind in (*KINDS, variables) if token.string in kind), [])
        for other in kind:
            line = token.line[:start] + other + token.line[end:]
            mutant = "".join([*lines[:number - 1], line, *lines[number:]])
            if other != token.string and compiles(mutant):
                yield mutant, f"{number}: {line.strip()}"


def compiles(source):
    try:
        return compile(source, "mutant", "exec") is not None
    except SyntaxError:
        return False


def first_failure(source, cases):
    return next(failures(source, cases), None)


def failures(source, cases):
    """Runs it in this process, which is quick. Without a `while`, it always ends."""
    names = {}  # Inside a function, its variables are quicker still.
    exec("def solve(input, print):\n" + textwrap.indent(source, "    "), names)
    for case in cases:
        printed = []
        try:
            names["solve"](case.stdin.decode, printed.append)
        except Exception:
            printed.clear()
        if len(printed) != 1 or f"{printed[0]}\n".encode() != case.stdout:
            yield case
