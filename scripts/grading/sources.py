"""A solution's file, copied alone to a scratch folder, as a judge gets no other."""
from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path

from .text import decoded

LANGUAGES = {".c": "C", ".cc": "C++", ".cpp": "C++", ".cxx": "C++", ".py": "Python"}
SUFFIXES = {"C": ".c", "C++": ".cpp", "Python": ".py"}
# No tool takes this name for an option, and no import can mean it.
STEM = "your-file"
PLACE = rf"{STEM}\.\w+:(\d+)"  # in a compiler's or a sanitizer's message


def language_of(name: str | Path) -> str:
    """Returns nothing for a file of any other kind."""
    return LANGUAGES.get(Path(name).suffix.lower(), "")


@dataclass
class Source:
    name: str
    code: bytes
    folder: Path

    def __post_init__(self) -> None:
        self.language = language_of(self.name)
        self.copy = self.folder / (STEM + SUFFIXES[self.language])
        self.copy.write_bytes(self.code)
        self.main = self.copy  # what is built or run, unless a driver takes its place

    def line(self, number: int) -> str:
        return decoded(b"".join(self.code.splitlines()[number - 1:number])).strip()

    def renamed(self, message: str) -> str:
        """A message should name the file as its author knows it."""
        folders = "|".join(map(re.escape, (os.path.realpath(self.folder), str(self.folder))))
        return re.sub(f"({folders})/", "", message).replace(self.copy.name, self.name)
