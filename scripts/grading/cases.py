"""Golden cases, and how a folder stores them."""
from __future__ import annotations

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path

from .folders import files_below, give_up
from .text import CannotGrade, say, some_of

DEFAULT_CASES = Path(__file__).resolve().parents[2] / "testdata" / "judge"
CASE_FILE = re.compile(r"(.+)\.(in|out|run\.json)", re.DOTALL)
LOOKS_LIKE_CASE_FILE = re.compile(r"\.(in|out|ans)(\.txt)?$", re.IGNORECASE)


@dataclass(frozen=True)
class Case:
    name: str
    stdin: bytes
    stdout: bytes
    args: tuple[str, ...] = ()
    status: int = 0
    # None ignores standard error, as a judge does. No texts at all means that it is empty.
    stderr_has: tuple[str, ...] | None = None


def load_cases(folder: Path) -> list[Case]:
    """Returns the folder's own cases, or else all those below it, shortest input first."""
    has_own = any(CASE_FILE.fullmatch(file.name) and not file.name.startswith(".")
                  for file in folder.iterdir())
    found = files_below(folder, (lambda error: say(str(error))) if has_own else give_up)
    files = [file.relative_to(folder).as_posix() for file in found]
    names = {match[1] for match in map(CASE_FILE.fullmatch, files)
             if match and not (has_own and "/" in match[1])}

    used = {name + suffix for name in names for suffix in (".in", ".out", ".ans")}
    unused = {file.split("/")[0] + "/" if has_own and "/" in file else file
              for file in files if LOOKS_LIKE_CASE_FILE.search(file) and file not in used}
    if unused:
        say(f"not run, though they look like cases in {folder}: {some_of(sorted(unused))}")
    if not names:
        raise CannotGrade(f"no cases in {folder}: expected pairs of NAME.in and NAME.out")
    cases = [_load_case(folder, name) for name in sorted(names)]
    return sorted(cases, key=lambda case: len(case.stdin))


def _load_case(folder: Path, name: str) -> Case:
    stdin, stdout, answer, settings = (
        folder / (name + suffix) for suffix in (".in", ".out", ".ans", ".run.json"))
    if answer.exists() and not stdout.exists():
        stdout = answer
    for file in (stdin, stdout):
        if not file.exists():
            raise CannotGrade(f"{file} is missing: a case needs its .in, and its .out or .ans")
    case = Case(name, stdin.read_bytes(), stdout.read_bytes())
    return _with_settings(case, settings) if settings.exists() else case


def _with_settings(case: Case, file: Path) -> Case:
    def is_texts(value: object) -> bool:
        return isinstance(value, list) and all(isinstance(item, str) for item in value)

    try:
        settings = json.loads(file.read_bytes())
    except ValueError as error:
        raise CannotGrade(f"{file} is not JSON: {error}") from error
    if isinstance(settings, dict):
        args = settings.pop("args", [])
        status = settings.pop("status", 0)
        texts = settings.pop("stderr_has", [])
        if not settings and is_texts(args) and isinstance(status, int) and is_texts(texts):
            return replace(case, args=tuple(args), status=status, stderr_has=tuple(texts))
    raise CannotGrade(f'{file} may hold only "args" and "stderr_has" (lists of strings) '
                      'and "status" (a number)')
