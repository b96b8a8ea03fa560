"""Gets every deciding move, its answer and its picture from ttt. No rule is repeated here."""
from __future__ import annotations

import os
import subprocess
from pathlib import Path

from .cases import Case
from .text import CannotGrade, decoded

RUN_SCRIPT = Path(__file__).resolve().parents[1] / "run"
# The script would build it again for a CXX or CFLAGS that is meant for the solutions.
BUILT = RUN_SCRIPT.parents[1] / ".build" / "run" / "ttt"
TTT = os.environ.get("TTT") or str(BUILT if BUILT.exists() else RUN_SCRIPT)
KNOWN_WINS, KNOWN_ILLEGAL_MOVES = 2_782, 24_513


def prepare(ttt: str) -> None:
    """This run may build ttt, so the user sees its messages."""
    version = subprocess.run([ttt, "--version"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    if version.returncode != 0 or not version.stdout.startswith(b"ttt "):
        raise CannotGrade(f"{ttt} is not a working ttt")


def all_positions() -> list[Case]:
    """Returns a case for each deciding move out of each reachable position, shortest first."""
    prepare(TTT)
    cases = []
    openings = [""]  # one way to reach each unfinished position; a digit is a move
    for _ in range(9):
        games = [opening + cell for opening in openings for cell in "123456789"]
        lines = [" ".join(game) for game in games]
        # The blank lines keep games of one move apart.
        answers = _ask([], "\n\n".join(lines).encode()).splitlines()
        unfinished: dict[tuple[frozenset[str], frozenset[str]], str] = {}
        for game, line, answer in zip(games, lines, answers):
            if answer == "unfinished":
                unfinished.setdefault((frozenset(game[::2]), frozenset(game[1::2])), game)
            elif answer in (game[-1], "illegal move"):  # The problem promises that none is drawn.
                cases.append(Case(line, f"{line}\n".encode(), f"{answer}\n".encode()))
        openings = list(unfinished.values())
    illegal = sum(case.stdout == b"illegal move\n" for case in cases)
    if (len(cases) - illegal, illegal) != (KNOWN_WINS, KNOWN_ILLEGAL_MOVES):
        raise CannotGrade(f"{TTT} is not a working ttt: its answers miss the known counts")
    return cases


def explanation(case: Case) -> list[str]:
    """Returns ttt's account of a case, unless that is not one game with the stored answer."""
    try:
        # A picture is not worth a password prompt.
        lines = _ask(["--explain"], case.stdin, TTT_INSTALL="no").splitlines()
    except (OSError, subprocess.TimeoutExpired):
        return []
    headings = [line.partition("answer: ")[2] for line in lines if line.startswith("Game ")]
    return lines if headings == [decoded(case.stdout).strip()] and not case.args else []


def _ask(args: list[str], games: bytes, **variables: str) -> str:
    return decoded(subprocess.run([TTT, *args], input=games, capture_output=True, timeout=120,
                                  env={**os.environ, **variables}).stdout)
