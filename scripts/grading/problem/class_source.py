"""Finds the m x m class in a source file, and puts the grader's driver around it."""
from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from ..compile.source import Source
from ..text import decoded

DRIVERS = Path(__file__).with_name("drivers")
# The drivers are written for the first pair.
METHODS = {"TicTacGame": "doMove", "TicTacToe": "move"}
COMMENT = re.compile(r'(?ms)^[ \t]*(?:(?:#|//)[^\n]*|/\*.*?(?:\*/|\Z)|""".*?""")')


def with_driver(source: Source) -> Source:
    name = _class_in(source)
    if not name:
        return source
    driver = (DRIVERS / ("driver" + source.copy.suffix)).read_text()
    return replace(source,
                   driver=driver.replace("TicTacGame", name).replace("doMove", METHODS[name]))


def hint_to_add_class(source: Source) -> list[str]:
    name = _class_in(source)
    if not name or source.language == "C":
        return []
    # The other problem has a struct named TicTacToe too, and `move` is a common name.
    takes_three = re.search(rf"\b{METHODS[name]}\s*\(([^(),]*,){{2}}", decoded(source.code))
    return [f"If {name} is the m x m class, grade it with --class."] if takes_three else []


def _class_in(source: Source) -> str:
    """Only picks the names. The compiler judges the rest."""
    code = COMMENT.sub("", decoded(source.code).removeprefix("\ufeff"))
    found = [name for name, method in METHODS.items()
             if re.search(rf"\b{name}\b", code) and re.search(rf"\b{method}\b", code)]
    defined = [name for name in found if re.search(rf"(class|struct)\s+{name}\b", code)]
    return next(iter(defined + found), "")
