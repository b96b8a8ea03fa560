"""Gets every deciding move, its answer and its picture from ttt.

The report must work without a ttt, so endings.py has its own copy of the rules.
"""
from __future__ import annotations

import os
import subprocess
from functools import cache
from pathlib import Path

from ..run.case import Case
from ..text import CannotGrade, decoded

RUN_SCRIPT = Path(__file__).resolve().parents[2] / "run"
BUILT = RUN_SCRIPT.parents[1] / ".build" / "run" / "ttt"
KNOWN_WINS, KNOWN_ILLEGAL_MOVES = 2_782, 24_513


def prepare(ttt: str, is_quiet: bool = False, **variables: str) -> None:
    """This run builds ttt, if it is scripts/run."""
    version = subprocess.run([ttt, "--version"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                             stderr=subprocess.DEVNULL if is_quiet else None,
                             env={**os.environ, **variables})
    if version.returncode != 0 or not version.stdout.startswith(b"ttt "):
        raise CannotGrade(f"{ttt} is not a working ttt")


def all_positions() -> list[Case]:
    """Returns a case for each deciding move out of each reachable position, shortest first."""
    ttt = _current_ttt()
    cases = []
    openings = [""]  # one way to reach each unfinished position; a digit is a move
    for _ in range(9):
        games = [opening + cell for opening in openings for cell in "123456789"]
        lines = [" ".join(game) for game in games]
        # The blank lines keep games of one move apart.
        answers = _ask([ttt], "\n\n".join(lines).encode()).splitlines()
        unfinished: dict[tuple[frozenset[str], frozenset[str]], str] = {}
        for game, line, answer in zip(games, lines, answers):
            if answer == "unfinished":
                unfinished.setdefault((frozenset(game[::2]), frozenset(game[1::2])), game)
            elif answer in (game[-1], "illegal move"):  # The problem promises that none is drawn.
                cases.append(Case(line, f"{line}\n".encode(), f"{answer}\n".encode()))
        openings = list(unfinished.values())
    illegal = sum(case.stdout == b"illegal move\n" for case in cases)
    if (len(cases) - illegal, illegal) != (KNOWN_WINS, KNOWN_ILLEGAL_MOVES):
        raise CannotGrade(f"{ttt} is not a working ttt: its answers miss the known counts")
    return cases


def explanation(case: Case) -> list[str]:
    """Returns ttt's account of a case, unless that is not one game with the stored answer."""
    lines = _ask_about(case, "--explain").splitlines()
    headings = [line.partition("answer: ")[2] for line in lines if line.startswith("Game ")]
    return lines if headings == [decoded(case.stdout).strip()] else []


def agrees(case: Case, output: bytes) -> bool:
    return bool(output) and _ask_about(case) == decoded(output)


def _ask_about(case: Case, *options: str) -> str:
    """Returns nothing for a case with arguments of its own, or if there is no ttt."""
    ttt = "" if case.args else _ttt_at_hand()
    return _ask([ttt, *options], case.stdin) if ttt else ""


def _current_ttt(is_quiet: bool = False, **variables: str) -> str:
    named = os.environ.get("TTT")
    # The compiler and its flags may be meant for the solutions.
    prepare(named or str(RUN_SCRIPT), is_quiet, TTT_ANY_COMPILER="yes", CFLAGS="", CXXFLAGS="",
            **variables)
    return named or str(BUILT)


@cache
def _ttt_at_hand() -> str:
    """A picture or a second opinion is not worth a message, or a password prompt."""
    try:
        return _current_ttt(is_quiet=True, TTT_INSTALL="no")
    except (OSError, CannotGrade):
        return ""


def _ask(words: list[str], games: bytes) -> str:
    return decoded(subprocess.run(words, input=games, capture_output=True).stdout)
