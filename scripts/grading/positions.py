"""Gets every deciding move, its answer and its picture from ttt. No rule is repeated here."""
from __future__ import annotations

import functools
import os
import subprocess
from pathlib import Path

from .cases import CannotGrade, Case


def all_positions() -> list[Case]:
    """Returns a case for each deciding move out of each reachable position, shortest first."""
    cases = []
    openings = [""]  # one way to reach each unfinished position; a digit is a move
    while openings:
        games = [opening + cell for opening in openings for cell in "123456789"]
        lines = [" ".join(game) for game in games]
        # The blank lines keep games of one move apart.
        answers = _ask_ttt([], "\n\n".join(lines).encode()).splitlines()
        if len(answers) != len(games):
            raise CannotGrade(f"ttt gave {len(answers)} answers for {len(games)} games")
        unfinished: dict[tuple[frozenset[str], frozenset[str]], str] = {}
        for game, line, answer in zip(games, lines, answers):
            if answer == "unfinished":
                unfinished.setdefault((frozenset(game[::2]), frozenset(game[1::2])), game)
            elif answer != "0":  # The problem promises that there is no draw.
                cases.append(Case(line, f"{line}\n".encode(), f"{answer}\n".encode()))
        openings = list(unfinished.values())
    return cases


def explanation(case: Case) -> str:
    return _ask_ttt(["--explain"], case.stdin)


@functools.cache
def _find_ttt() -> str:
    ttt = os.environ.get("TTT") or str(Path(__file__).resolve().parents[1] / "run")
    # This run may build ttt, so the user sees its messages. Later ones only list unfinished games.
    if subprocess.run([ttt, "--version"], stdout=subprocess.DEVNULL).returncode != 0:
        raise CannotGrade("--all-positions needs a working ttt")
    return ttt


def _ask_ttt(args: list[str], games: bytes) -> str:
    return subprocess.run([_find_ttt(), *args], input=games, capture_output=True).stdout.decode()
