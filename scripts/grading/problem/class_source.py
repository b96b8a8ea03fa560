"""Finds the m x m class in a source file, and puts the grader's driver around it."""
from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..compile.source import Source
from ..text import decoded, some_of
from . import outline

DRIVERS = Path(__file__).with_name("drivers")


class Variant(NamedTuple):
    """One judge's names for the class, and the boards that it promises."""
    name: str
    method: str
    smallest: int
    largest: int
    title: str


LEETCODE = Variant("TicTacToe", "move", 2, 100, "LeetCode 348's TicTacToe, with 2 <= n <= 100")
# The drivers are written for the first.
VARIANTS = [Variant("TicTacGame", "doMove", 1, 200, "TicTacGame, with 1 <= m <= 200"), LEETCODE]


def variant_of(source: Source) -> Variant | None:
    """Only picks the names. The compiler judges the rest."""
    code = outline.without_comments(source)
    named = [variant for variant in VARIANTS
             if re.search(rf"\b{variant.name}\b", code)
             and re.search(rf"\b{variant.method}\b", code)]
    classes = outline.classes(source)
    defined = [variant for variant in named if variant.name in classes]
    return next(iter(defined + named), None)


def with_driver(source: Source, variant: Variant) -> Source:
    driver = (DRIVERS / ("driver" + source.copy.suffix)).read_text()
    driver = driver.replace("TicTacGame", variant.name).replace("doMove", variant.method)
    return replace(source, driver=driver)


def hint_about_names(source: Source) -> list[str]:
    variant = variant_of(source)
    classes = outline.classes(source)
    functions = outline.functions(source)
    if variant and variant.name in classes:
        if variant.method in functions or outline.calls_or_defines(source, variant.method):
            return []
    found = []
    if classes:
        found.append("class " + some_of(classes))
    if functions:
        found.append("function " + some_of(functions))
    if not found:
        return []
    needed = f"It needs class {variant.name} with {variant.method}. " if variant else ""
    return [f"{needed}The names in this file are: {'; '.join(found)}."]


def hint_to_add_class(source: Source) -> list[str]:
    variant = variant_of(source)
    if not variant or source.language == "C":
        return []
    # The other problem has a struct named TicTacToe too, and `move` is a common name.
    takes_three = re.search(rf"\b{variant.method}\s*\(([^(),]*,){{2}}", decoded(source.code))
    return [f"If {variant.name} is the m x m class, grade it with --class."] if takes_three else []
