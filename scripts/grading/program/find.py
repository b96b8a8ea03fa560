"""Finds a PROGRAM, or the true reason why it cannot run."""
from __future__ import annotations

import os
import re
import shutil
from pathlib import Path
from typing import Container

from ..compile.source import Source, language_of
from ..problem.class_source import variant_of
from ..problem.referee import RUN_SCRIPT, prepare
from ..text import CannotGrade, say

# Scripts, and the binaries of Linux, Windows (which WSL runs) and macOS.
RUNNABLE_STARTS = (b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
AS_SOURCES = "name their folder, or make the first one not executable (chmod -x)"


def is_program(name: str, later_words: list[str], is_class: bool) -> bool:
    """Tells the two forms of the command apart, by their first word."""
    found = _which(name)
    if os.path.isdir(name):
        if found:
            say(f"{name} is the program {found}; for the folder, write {name}/")
        return bool(found)
    if not os.path.lexists(name):
        return True
    if not language_of(name):
        if found and (not os.access(found, os.R_OK) or _starts_as_program(found)):
            return True
        # It may be a class in another language, or an archive at the head of a list of hand-ins.
        is_hand_in = is_class or "--class" in later_words or any(map(os.path.lexists, later_words))
        return not is_hand_in
    if is_class or ("--class" in later_words and _has_a_class(name)):
        return False
    if found and (fault := _interpreter_fault(found)):
        say(f"{name} is graded as a source file, since {fault}")
        return False
    return bool(found and _starts_as_program(found))


def find_program(words: list[str], own_options: Container[str]) -> list[str]:
    name, *args = words
    found = _which(name)
    if not found and os.path.exists(name):
        raise CannotGrade(f"{name} is not an executable, nor a C, C++ or Python source file: "
                          "compile it, or name its interpreter first")
    if not found and len(name.split()) > 1 and _which(name.split()[0]):
        raise CannotGrade(f"{name}: no such program; leave out the quotes around the whole command")
    if not found:
        raise CannotGrade(f"{name}: no such program or file")
    if fault := _interpreter_fault(found):
        raise CannotGrade(f"{name} cannot run: {fault}")
    first_line = _first_line(found)
    if first_line.startswith(b"#!") and first_line.endswith(b"\r\n"):
        say(f"the #! line of {name} ends in CRLF, which most interpreters refuse")

    for arg in args:
        if arg.partition("=")[0] in own_options:
            say(f"{arg} went to the program; the grader's options go before {name}")
        elif os.path.isfile(arg) and (language_of(arg) or os.access(arg, os.X_OK)):
            say(f"{arg} went to the program as an argument; what is graded is {name}"
                + (f"; to grade them all, {AS_SOURCES}" if language_of(name) else ""))
    if any(os.path.realpath(word) == str(RUN_SCRIPT) for word in (found, *args)):
        prepare(str(RUN_SCRIPT))  # Its first run builds ttt, which no case has the time for.
    return [found, *args]


def _has_a_class(name: str) -> bool:
    """If it has none, a later --class may be an argument of its own."""
    if not (os.path.isfile(name) and os.access(name, os.R_OK)):
        return False
    return variant_of(Source(name, Path(name).read_bytes(), Path())) is not None


def _which(name: str) -> str | None:
    return shutil.which(name) or shutil.which(os.path.join(".", name))


def _starts_as_program(file: str) -> bool:
    return _first_line(file).startswith(RUNNABLE_STARTS)


def _first_line(program: str) -> bytes:
    if not os.access(program, os.R_OK):  # It may run all the same.
        return b""
    with open(program, "rb") as file:
        return file.readline(256)


def _interpreter_fault(program: str) -> str:
    line = os.fsdecode(_first_line(program))
    words = re.findall(r"[^ \t\n]+", line[2:]) if line.startswith("#!") else []
    if len(words) == 2 and Path(words[0]).name == "env" and not words[1].startswith("-"):
        del words[0]
    if not words or _which(words[0]):
        return ""
    if words[0].endswith("\r"):
        return "its #! line ends in CRLF (save it with LF line ends)"
    return f"its #! line names {words[0]}, which is not installed"
