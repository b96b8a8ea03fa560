"""A solution's file, copied alone to a scratch folder, as a judge gets no other."""
from __future__ import annotations

import codecs
import os
import re
from dataclasses import dataclass
from pathlib import Path

from ..text import decoded

LANGUAGES = {".c": "C", ".cc": "C++", ".cpp": "C++", ".cxx": "C++", ".py": "Python"}
SUFFIXES = {"C": ".c", "C++": ".cpp", "Python": ".py"}
# No tool takes this name for an option, and no import can mean it.
STEM = "your-file"
DRIVER_STEM = "the-driver"
# The namespace of the C++ driver. The Python driver starts its own message with it.
DRIVER_NAME = "ttt_driver"
# Macros of the C++ driver, which stand for the file's own `main`.
OWN_MAIN = "TTT_OWN_MAIN"
OWN_MAIN_WITHOUT_TYPE = "TTT_OWN_MAIN_WITHOUT_TYPE"
PLACE = rf"{STEM}\.\w+:(\d+)"  # in a compiler's or a sanitizer's message


def language_of(name: str | Path) -> str:
    """Returns nothing for a file of any other kind."""
    return LANGUAGES.get(Path(name).suffix.lower(), "")


@dataclass(frozen=True)
class Source:
    name: str
    code: bytes
    folder: Path
    driver: str = ""  # code of the grader's own that uses the copy, if the problem has any
    is_only_marked_text: bool = False  # the part of the file that an editor's plug-in submits
    line_of_own_main: int | None = None  # if its judge would compile a main beside the class

    @property
    def language(self) -> str:
        return language_of(self.name)

    @property
    def is_utf16(self) -> bool:
        return self.code.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))

    @property
    def copy(self) -> Path:
        return self.folder / (STEM + SUFFIXES[self.language])

    @property
    def main(self) -> Path:
        """The file that is built or run."""
        return self.copy.with_stem(DRIVER_STEM) if self.driver else self.copy

    def write(self) -> None:
        self.copy.write_bytes(self.code)
        if self.driver:
            self.main.write_text(self.driver)

    def line(self, number: int) -> str:
        return decoded(b"".join(self.code.splitlines()[number - 1:number])).strip()

    def renamed(self, message: str) -> str:
        """A message should name the file as its author knows it."""
        folders = "|".join(map(re.escape, (os.path.realpath(self.folder), str(self.folder))))
        message = re.sub(f"({folders})/", "", message)
        message = message.replace(OWN_MAIN_WITHOUT_TYPE, "main").replace(OWN_MAIN, "main")
        return message.replace(self.copy.name, self.name)
