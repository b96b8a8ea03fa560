"""Finds the golden cases in a folder, and loads them."""
from __future__ import annotations

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Callable

from ..folders import files_below
from ..run.case import Case
from ..text import CannotGrade, say, some_of

CASE_FILE = re.compile(r"(.+)\.(in|out|run\.json)", re.DOTALL)
LOOKS_LIKE_CASE_FILE = re.compile(r"\.(in|out|ans)(\.txt)?$", re.IGNORECASE)
# Kattis keeps the tests of a problem's validators here.
NOT_CASES = re.compile(r"(.*/)?(invalid_inputs?|invalid_output|valid_output)/", re.DOTALL)

ReadCase = Callable[[str, Path, Path], Case]  # from its name, its input and its output


def load_cases(folder: Path, read: ReadCase) -> list[Case]:
    """Returns the folder's own cases, or else all those below it, shortest input first."""
    has_own = any(CASE_FILE.fullmatch(file.name) and not file.name.startswith(".")
                  for file in folder.iterdir())

    def on_error(error: OSError) -> None:
        if not has_own:
            raise error
        say(str(error))

    files = [file.relative_to(folder).as_posix() for file in files_below(folder, on_error)]
    if skipped := sorted({match[0] for match in map(NOT_CASES.match, files) if match}):
        say(f"skipped, as they test a problem's validators: {some_of(skipped)}")
        files = [file for file in files if not NOT_CASES.match(file)]
    names = {match[1] for match in map(CASE_FILE.fullmatch, files)
             if match and not (has_own and "/" in match[1])}

    used = {name + suffix for name in names for suffix in (".in", ".out", ".ans")}
    unused = {file.split("/")[0] + "/" if has_own and "/" in file else file
              for file in files if LOOKS_LIKE_CASE_FILE.search(file) and file not in used}
    if unused:
        say(f"not run, though they look like cases in {folder}: {some_of(sorted(unused))}")
    if not names:
        raise CannotGrade(f"no cases in {folder}: expected pairs of NAME.in and NAME.out")
    cases = [_load_case(folder, name, read) for name in sorted(names)]
    return sorted(cases, key=lambda case: len(case.stdin))


def _load_case(folder: Path, name: str, read: ReadCase) -> Case:
    stdin, stdout, answer, settings = (
        folder / (name + suffix) for suffix in (".in", ".out", ".ans", ".run.json"))
    if answer.exists() and not stdout.exists():
        stdout = answer
    elif answer.is_file() and answer.read_bytes() != stdout.read_bytes():
        say(f"{answer} differs from {stdout.name}, which is the one used; is that stale?")
    for file in (stdin, stdout):
        if not file.exists():
            raise CannotGrade(f"{file} is missing: a case needs its .in, and its .out or .ans")
    case = read(name, stdin, stdout)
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
