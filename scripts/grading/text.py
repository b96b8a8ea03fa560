"""Makes names and output safe to show, and writes to the standard streams."""
from __future__ import annotations

import contextlib
import os
import sys

_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "\u3000": "\u3000"}  # the last is a space


class CannotGrade(Exception):
    """The fault is in the set-up, not in the program's answers."""


def decoded(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def plain(text: str) -> str:
    """Leaves printable characters, and escapes the bytes of all others."""
    return "".join(map(_shown, text))


def _shown(character: str) -> str:
    if character.isprintable():
        return character
    return _ESCAPES.get(character) or "".join(f"\\x{byte:02x}" for byte in encoded(character))


def literal(data: bytes, most_bytes: int, start: int = 0) -> str:
    """Writes the bytes as a C string, in which every space and line end can be seen."""
    if start:
        return "..." + literal(data[start:], most_bytes)
    text = '"' + plain(decoded(data[:most_bytes].replace(b"\\", b"\\\\"))) + '"'
    if len(data) > most_bytes:
        return f"{text} and {len(data) - most_bytes} more bytes"
    if not data:
        return text + " (nothing)"
    return text if data.endswith(b"\n") else text + " (no newline at the end)"


def some_of(names: list[str]) -> str:
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if len(names) > 10 else "")


def say(text: str) -> None:
    show_progress("")
    write_to_stderr(f"grade: {plain(text)}\n")


def show_progress(text: str) -> None:
    """Replaces the terminal's current line. No text clears it."""
    if os.isatty(2):
        write_to_stderr(f"\r\x1b[K{text}")


def write_to_stdout(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python would try the rest again as it exits, and that would change the status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            raise
        raise CannotGrade(f"cannot write to standard output: {error.strerror}") from error


def write_to_stderr(text: str) -> None:
    """Unbuffered, so that a full disk cannot change the status as Python exits."""
    with contextlib.suppress(OSError):
        os.write(2, text.encode(sys.getfilesystemencoding(), "backslashreplace"))
