"""The part of a failed case that a person needs to see."""
from __future__ import annotations

import os
from typing import NamedTuple

from .cases import Case
from .text import literal

BYTES_SHOWN = 60


class Excerpt(NamedTuple):
    brief: str
    rows: list[tuple[str, str]]  # a label and its text


def excerpt_of_bytes(case: Case, output: bytes) -> Excerpt:
    """Long outputs are shown from just before they part."""
    start = max(len(os.path.commonprefix([case.stdout, output])) - BYTES_SHOWN // 2, 0)
    return Excerpt(literal(case.stdin, BYTES_SHOWN), byte_rows(case, output, BYTES_SHOWN, start))


def byte_rows(case: Case, output: bytes, most: int, start: int = 0) -> list[tuple[str, str]]:
    return [("input:", literal(case.stdin, most)), ("expected:", literal(case.stdout, most, start)),
            ("actual:", literal(output, most, start))]
