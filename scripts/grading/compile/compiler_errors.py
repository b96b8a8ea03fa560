"""Reads the messages of a failed build, as GCC or Clang writes them."""
from __future__ import annotations

import re

from ..run.runner import Run
from ..text import decoded
from .source import DRIVER_NAME, DRIVER_STEM, PLACE

ERROR_LINES = 8
# A warning or a note may repeat the source's words, as for #warning.
ERROR = re.compile(r"^(?!.*:\d+: (warning|note): )"
                   r".*(error: |undefined reference|multiple definition)")
# A quoted line of source has a margin. Up to Clang 16, it has only a line with ^ below it.
QUOTE = re.compile(r"(?m)^( *\d+ \|.*|.*(?=\n[ ~]*\^[ ~]*$))")
ERROR_AT_A_LINE = re.compile(r"(?m)^\S.*?:\d+: (fatal )?error: ")
PLACE_IN_SOLUTION = re.compile(rf"(?:\./)?{PLACE}:\d+: ")
PLACE_IN_DRIVER = re.compile(rf"{DRIVER_STEM}\.cpp:\S* ?")
START_OF_MESSAGE = re.compile(r"\S+: |In file included")
# GCC gives a line to each header on the way, and starts all but the first with spaces.
INCLUDED_FROM = re.compile(r"(In file included| {16}) from ")
# Apple's linker gives the missing name, and below it each function that uses it.
# In Xcode 15.0, the name has no quotes.
MISSING_ON_MACOS = re.compile(r'(?m)^  "?_?(\S.*?)"?, referenced from:(\n {4}.*)*')


def without_quotes(messages: str) -> str:
    """Empties each line that only quotes the source, as that may hold any words."""
    return QUOTE.sub("", messages)


class CompilerErrors:
    def __init__(self, run: Run) -> None:
        messages = MISSING_ON_MACOS.sub(r"ld: undefined reference to '\1'", decoded(run.stderr))
        # A linker's errors have no line, so a build that got that far counts none.
        self.count = len(ERROR_AT_A_LINE.findall(without_quotes(messages)))
        lines = _without_the_driver(messages.splitlines())
        own_words = without_quotes("\n".join(lines)).split("\n")
        start = next((index for index, line in enumerate(own_words) if ERROR.search(line)), 0)
        self._before, self._rest = own_words[:start], own_words[start:]
        self._shown = [line for line, own in zip(lines[start:], self._rest)
                       if not INCLUDED_FROM.match(own)][:ERROR_LINES]
        self.first = self._shown[0] if self._shown else ""
        place = PLACE_IN_SOLUTION.match(self.first) or PLACE_IN_SOLUTION.match(self._origin())
        self.line = int(place[1]) if place else 0  # the solution's, which has it or led to it

    @property
    def excerpt(self) -> list[str]:
        """The first errors, after the solution's line that led to them."""
        origin = self._origin()
        return [origin, *self._shown] if origin and origin not in self._shown else self._shown

    @property
    def one_line(self) -> str:
        """The first error, at the solution's own line."""
        place = PLACE_IN_SOLUTION.match(self._origin())
        if not place or PLACE_IN_SOLUTION.match(self.first):
            return self.first
        return place[0] + re.sub(r"^.*?:\d+:\d+: ", "", self.first)

    def _origin(self) -> str:
        """For an error inside a template or the driver. GCC says it before, and Clang after."""
        for line in reversed(self._before):
            if PLACE_IN_SOLUTION.match(line) and "required from" in line:
                return line
        if PLACE_IN_SOLUTION.match(self.first):
            return ""
        for line in self._rest[1:]:
            if ERROR.search(line):
                break
            if PLACE_IN_SOLUTION.match(line) and ": note: " in line:
                return line
        return ""


def _without_the_driver(lines: list[str]) -> list[str]:
    """An error in the driver keeps its words. Its place, and the code quoted below it, go."""
    kept = []
    is_about_driver = False
    for line in lines:
        if place := PLACE_IN_DRIVER.search(line):
            is_about_driver = True
            if ERROR.search(line):
                kept.append(line[place.end():])
            continue
        if START_OF_MESSAGE.match(line):
            is_about_driver = DRIVER_NAME in line and not ERROR.search(line)
        if not is_about_driver:
            kept.append(line)
    return kept
