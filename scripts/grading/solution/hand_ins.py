"""Finds the source files among what was handed in, and everyone who has none."""
from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path

from ..compile.source import LANGUAGES, language_of
from ..folders import files_below, is_hidden, is_left_by_copying
from ..problem.base import Problem
from ..text import CannotGrade, say, some_of


@dataclass(frozen=True)
class HandIns:
    solutions: list[Path]
    without_source: dict[Path, str]  # each with the reason


@dataclass(frozen=True)
class Entry:
    """One hand-in: a file or folder that stands directly in a named folder, or a named file."""
    path: Path
    files: list[Path] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # says which folders were not read, and why


def find_hand_ins(words: list[str], problem: Problem, marks: str | None) -> HandIns:
    """`marks` is the grader's own file, which an earlier run may have left among them."""
    for word in words:
        if not os.path.lexists(word):
            raise CannotGrade(f"{word}: no such file, folder or option")
    solutions = []
    without_source = {}
    other_files = 0
    for path in map(Path, words):
        if is_left_by_copying(path.name):  # Unlike a hidden name, a shell's * lists it.
            continue
        entries = _entries(path)
        has_source = any(_sources(entry, problem) for entry in entries)
        if not has_source and len(entries) == 1:  # A folder with only one thing is one hand-in.
            entries = [Entry(path, entries[0].files, entries[0].left_out)]
        for entry in entries:
            if sources := _sources(entry, problem):
                solutions += sources
                other_files += len(entry.files) - len(sources)
                for text in entry.left_out:
                    say(text)
            elif not (marks and os.path.realpath(entry.path) == os.path.realpath(marks)):
                without_source[entry.path] = _reason(entry, problem)
        if not has_source and len(entries) > 1:
            names = [entry.path.name for entry in entries]
            without_source[path] = f"it holds only {some_of(names)}"

    for path, reason in without_source.items():
        say(f"{path}: no source file: {reason}")
    if other_files:
        say(f"other files beside the sources, which are not graded: {other_files}")
    if not solutions:
        raise CannotGrade(f"nothing to grade: no source file ({_endings(problem)})")
    return HandIns(list(dict.fromkeys(solutions)), without_source)


def _sources(entry: Entry, problem: Problem) -> list[Path]:
    return [file for file in entry.files if language_of(file) in problem.build_rules.dialects]


def _entries(path: Path) -> list[Entry]:
    """Returns what stands directly in a folder, or else the path itself."""
    if not os.path.isdir(path):
        return [Entry(path, [path])]
    try:
        names = sorted(name for name in os.listdir(path) if not is_hidden(name))
    except OSError as error:
        return [Entry(path, left_out=[_cannot_read(error)])]
    return [_entry(path / name, named_folder=path) for name in names] or [Entry(path)]


def _entry(path: Path, named_folder: Path) -> Entry:
    """Each is searched by itself, so that a link from one to another hides neither."""
    if not os.path.isdir(path):
        return Entry(path, [path])
    left_out = []

    def skips(folder: Path) -> bool:
        if os.path.realpath(folder) == os.path.realpath(named_folder):
            left_out.append(f"skipped {folder}, which is a link to {named_folder}")
            return True
        if folder.name == "CMakeFiles" or os.path.exists(folder / "pyvenv.cfg"):
            left_out.append(f"skipped {folder}, which a tool made")
            return True
        return False

    if skips(path):
        return Entry(path, [], left_out)
    files = files_below(path, lambda error: left_out.append(_cannot_read(error)), skips)
    return Entry(path, files, left_out)


def _cannot_read(error: OSError) -> str:
    return f"cannot read {error.filename}: {error.strerror}"


def _reason(entry: Entry, problem: Problem) -> str:
    """Says why it has no solution."""
    parts = []
    if entry.files == [entry.path]:
        parts.append(f"its name ends in none of {_endings(problem)}")
    elif entry.files:
        names = [str(file.relative_to(entry.path)) for file in entry.files]
        parts.append(f"it holds only {some_of(names)}")
    parts += entry.left_out + problem.languages_not_taken(entry.files)
    return "; ".join(parts) or "it holds no file"


def _endings(problem: Problem) -> str:
    return ", ".join(ending for ending, language in LANGUAGES.items()
                     if language in problem.build_rules.dialects)
