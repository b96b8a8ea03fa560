"""Golden cases, and how a folder stores them."""
from __future__ import annotations

import json
from dataclasses import dataclass, replace
from pathlib import Path

SUFFIXES = (".in", ".out", ".run.json")


class CannotGrade(Exception):
    """The fault is in the set-up, not in the program's answers."""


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
    """Returns the folder's cases, shortest input first."""
    names = {file.name[:-len(suffix)] for file in folder.iterdir() for suffix in SUFFIXES
             if file.name.endswith(suffix) and not file.name.startswith(".")}
    if not names:
        raise CannotGrade(f"no cases in {folder}: expected pairs of NAME.in and NAME.out")
    cases = [_load_case(folder, name) for name in sorted(names)]
    return sorted(cases, key=lambda case: len(case.stdin))


def _load_case(folder: Path, name: str) -> Case:
    stdin, stdout, settings = (folder / (name + suffix) for suffix in SUFFIXES)
    for file in (stdin, stdout):
        if not file.exists():
            raise CannotGrade(f"{file} is missing: a case needs both its .in and its .out file")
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
