"""One input, and what a right program does with it."""
from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Case:
    name: str
    stdin: bytes
    stdout: bytes
    args: tuple[str, ...] = ()
    status: int = 0
    # None ignores standard error, as a judge does. No texts at all means that it is empty.
    stderr_has: tuple[str, ...] | None = None
