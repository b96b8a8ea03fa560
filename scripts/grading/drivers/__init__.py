"""Puts a main around a solution of the m x m class."""
from __future__ import annotations

import re
from pathlib import Path

from ..sources import Source
from ..text import decoded

# The drivers are written for the first pair.
NAMES = {"TicTacGame": "doMove", "TicTacToe": "move"}
COMMENT = re.compile(r'(?ms)^[ \t]*(?:(?:#|//)[^\n]*|/\*.*?(?:\*/|\Z)|""".*?""")')


def add_driver(source: Source) -> str:
    name = _class_in(source)
    if not name:
        return "no class " + ", nor ".join(f"{name} with {call}" for name, call in NAMES.items())
    driver = Path(__file__).with_name("driver" + source.copy.suffix).read_text()
    source.main = source.folder / ("the-driver" + source.copy.suffix)
    source.main.write_text(driver.replace("TicTacGame", name).replace("doMove", NAMES[name]))
    return ""


def hint_to_add_class(source: Source) -> str:
    name = _class_in(source)
    # The other problem has a struct named TicTacToe too, and `move` is a common name.
    takes_three = name and re.search(rf"\b{NAMES[name]}\s*\(([^(),]*,){{2}}", decoded(source.code))
    is_class = takes_three and source.language != "C"
    return f"If {name} is the m x m class, grade it with --class." if is_class else ""


def _class_in(source: Source) -> str:
    """Only picks the names. The compiler judges the rest."""
    code = COMMENT.sub("", decoded(source.code).removeprefix("\ufeff"))
    found = [name for name, call in NAMES.items()
             if re.search(rf"\b{name}\b", code) and re.search(rf"\b{call}\b", code)]
    defined = [name for name in found if re.search(rf"(class|struct)\s+{name}\b", code)]
    return next(iter(defined + found), "")
