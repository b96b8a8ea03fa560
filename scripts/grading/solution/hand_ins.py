"""Finds the source files among what was handed in, and everyone who has none."""
from __future__ import annotations

import os
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from ..compile.source import LANGUAGES, language_of
from ..folders import files_below
from ..problem.base import Problem
from ..text import CannotGrade, say, some_of


@dataclass
class HandIns:
    solutions: list[Path] = field(default_factory=list)
    without_source: dict[Path, str] = field(default_factory=dict)  # each with the reason


def find_hand_ins(words: list[str], problem: Problem, marks: str | None) -> HandIns:
    """`marks` is the grader's own file, which an earlier run may have left among them."""
    for word in words:
        if not os.path.lexists(word):
            raise CannotGrade(f"{word}: no such file, folder or option")
    languages = problem.dialects
    kinds = ", ".join(suffix for suffix, language in LANGUAGES.items() if language in languages)
    found, others = HandIns(), 0
    for path in map(Path, words):
        entries = _entries(path)
        known = len(found.solutions)
        for entry, (files, faults) in entries.items():
            sources = [file for file in files if language_of(file) in languages]
            found.solutions += sources
            if sources:
                others += len(files) - len(sources)
                for fault in faults:
                    say(fault)
            elif not (marks and os.path.realpath(entry) == os.path.realpath(marks)):
                found.without_source[entry] = _reason(entry, files, faults, kinds)
        if len(found.solutions) == known and path not in entries:
            # A folder that holds only one thing is one hand-in.
            found.without_source[path] = f"it holds only {some_of([e.name for e in entries])}"
            if len(entries) == 1:
                found.without_source.pop(next(iter(entries)), "")

    for entry, reason in found.without_source.items():
        say(f"{entry}: no source file: {reason}")
    if others:
        say(f"other files beside the sources, which are not graded: {others}")
    if not found.solutions:
        raise CannotGrade(f"nothing to grade: no source file ({kinds})")
    return HandIns(list(dict.fromkeys(found.solutions)), found.without_source)


def _entries(path: Path) -> dict[Path, tuple[list[Path], list[str]]]:
    """What stands directly in a folder, or else the path itself: its files, and what is unread."""
    if not os.path.isdir(path):
        return {path: ([path], [])}
    entries: dict[Path, tuple[list[Path], list[str]]] = defaultdict(lambda: ([], []))

    def entry_of(file: str | Path) -> tuple[list[Path], list[str]]:
        return entries[path.joinpath(*Path(file).relative_to(path).parts[:1])]

    def note(error: OSError) -> None:
        entry_of(error.filename)[1].append(f"cannot read {error.filename}: {error.strerror}")

    for file in files_below(path, note):
        entry_of(file)[0].append(file)
    names = [] if path in entries else [name for name in os.listdir(path) if name[0] != "."]
    return {entry: entries[entry] for entry in sorted(path / name for name in names) or [path]}


def _reason(entry: Path, files: list[Path], faults: list[str], kinds: str) -> str:
    if faults:
        return faults[0]
    if files == [entry]:
        return f"its name ends in none of {kinds}"
    names = [str(file.relative_to(entry)) for file in files]
    return f"it holds only {some_of(names)}" if names else "it holds no file"
