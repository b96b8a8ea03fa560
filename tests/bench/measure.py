"""Measures ttt beside its baselines, and prints the ratios. usage: measure.py BUILD_FOLDER"""
from __future__ import annotations

import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Callable

TTT = "./ttt"
EMPTY, FILTER, DO_MOVE = (f"tests/bench/{name}" for name in ("empty", "plain_filter", "do_move"))
START_LOOP, SUBMISSION = "tests/bench/start_loop", "tests/bench/submission"
GRADE = str(Path(__file__).resolve().parents[2] / "scripts" / "grade")
ROUNDS = 60
SCALES = {"ms": 1e3, "us": 1e6}
POSITIONS = 27_295
ROW_FOR_EACH_MOVE = "game,turn,cell"


def output(*command: str, stdin: bytes = b"") -> bytes:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def require(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"bench: not true, so nothing more is measured: {what}")


def every_game() -> bytes:
    """Cuts each order of the nine cells at the move that wins it, as the baseline sees it."""
    orders = [" ".join(order) for order in itertools.permutations("123456789")]
    answers = output(FILTER, stdin="\n".join(orders).encode()).decode().split()
    games = sorted({order if answer == "0" else order[:order.index(answer) + 1]
                    for order, answer in zip(orders, answers)})
    require(len(games) == 255_168, "there are 255,168 games")
    random.Random(14822).shuffle(games)
    return "".join(game + "\n" for game in games).encode()


def seconds(commands: list[str], runs: int) -> list[list[float]]:
    """Each command's time in each round. They take turns, so a change in load falls on all."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(ROUNDS):
        subprocess.run(["hyperfine", "--shell=none", "--warmup=1", f"--runs={runs}",
                        "--export-json=times.json", *commands], capture_output=True, check=True)
        for kept, result in zip(times, json.loads(Path("times.json").read_text())["results"]):
            kept.append(result["median"])
    return times


def report(what: str, tops: list[float], bottoms: list[float], unit: str, target: str = "") -> None:
    """Prints the median of each side, and the median of the rounds' own ratios."""
    top, bottom = (statistics.median(side) * SCALES.get(unit, 1) for side in (tops, bottoms))
    ratio = statistics.median(a / b for a, b in zip(tops, bottoms))
    print(f"{what:<46}{top:8.2f} /{bottom:8.2f} {unit:<4}{ratio:6.2f}x  {target}".rstrip(),
          flush=True)


def measure_one_game() -> None:
    Path("one.txt").write_text("1 4 2 5 3\n")
    require(output(TTT, "one.txt") == b"3\n", "ttt answers the one game")
    ttt, empty = seconds([f"{TTT} one.txt", EMPTY], runs=75)
    report("one game: ttt / empty static program", ttt, empty, "us", "at most 1.15")


def as_tables(games: list[list[str]]) -> dict[str, list[str]]:
    numbered = list(enumerate(games, 1))
    return {
        "id,moves,winner": ["id,moves,winner", *(
            f"{number},{' '.join(game)},{'OX'[len(game) % 2]}" for number, game in numbered)],
        "id,play,note": ["id,play,note", *(
            f'{number},{" ".join(game)},"a close game, {len(game)} moves"'
            for number, game in numbered)],
        "id,m1,...,m9": ["id," + ",".join(f"m{move}" for move in range(1, 10)), *(
            f"{number},{','.join(game)}" + "," * (9 - len(game)) for number, game in numbered)],
        ROW_FOR_EACH_MOVE: ["game,turn,cell", *(
            f"{number},{turn},{cell}" for number, game in numbered
            for turn, cell in enumerate(game, 1))]}


def measure_every_game(games: bytes) -> None:
    rows = [game.split() for game in games.decode().splitlines()]
    spellings: dict[str, Callable[[list[str]], str]] = {
        "spaces": " ".join, "commas": ",".join, "tabs": "\t".join, "semicolons": ";".join,
        "padded-crlf": lambda row: ",".join(row) + "," * (9 - len(row)) + "\r",
        "lists": lambda row: "[" + ", ".join(row) + "]",
        "hyphens": "-".join,
        "quoted": lambda row: ",".join(f'"{cell}"' for cell in row)}
    files = {name: [*map(spell, rows)] for name, spell in spellings.items()}
    tables = as_tables(rows)
    files.update(tables)
    answers = output(FILTER, stdin=games)
    for name, lines in files.items():
        Path(name).write_bytes("".join(line + "\n" for line in lines).encode())
        require(output(TTT, name) == answers, f"ttt and the filter agree: {name}")
    commands = {name: f"{TTT} {name}" for name in files}
    commands.update(filter=f"{FILTER} spaces", wc="wc -l spaces")
    took = dict(zip(commands, seconds([*commands.values()], runs=1)))

    report("spaces: plain C filter / ttt", took["filter"], took["spaces"], "ms", "at least 10")
    report("spaces: ttt / wc -l", took["spaces"], took["wc"], "ms")
    for name, most in (("commas", 1.5), ("tabs", 1.5), ("semicolons", 1.5), ("padded-crlf", 2)):
        report(f"{name} / spaces", took[name], took["spaces"], "ms", f"at most {most}")
    for name in ("lists", "quoted", "hyphens"):
        report(f"{name} / plain C filter", took[name], took["filter"], "ms", "at most 1")
    for name in tables:
        target = "" if name == ROW_FOR_EACH_MOVE else "at most 0.5"
        report(f"{name} / plain C filter", took[name], took["filter"], "ms", target)


def measure_do_move() -> None:
    runs = json.loads(output(
        DO_MOVE, "--benchmark_format=json", "--benchmark_repetitions=150",
        "--benchmark_min_time=0.02", "--benchmark_enable_random_interleaving"))["benchmarks"]
    require(not any(run.get("error_occurred") for run in runs), "both boards give right results")
    ns = {run["run_name"]: [1e9 / run["items_per_second"]] for run in runs
          if run.get("aggregate_name") == "median"}
    for order in ("shuffled", "row order"):
        report(f"{order}: doMove / counters, m = 200", ns[f"doMove/200/{order}"],
               ns[f"counters/200/{order}"], "ns", "at most 1.5")
        report(f"{order}: doMove, m = 2000 / m = 200", ns[f"doMove/2000/{order}"],
               ns[f"doMove/200/{order}"], "ns", "about 1")


def measure_memory(games: bytes) -> None:
    def peak_megabytes(stdin: bytes) -> list[float]:
        output("time", "--format=%M", "--output=peak.txt", TTT, stdin=stdin)
        return [int(Path("peak.txt").read_text()) * 1024 / 1e6]

    report("peak memory: 10.2 million lines / one line", peak_megabytes(games * 40),
           peak_megabytes(b"5 5\n"), "MB", "under 8 MB")


def measure_grader() -> None:
    cores = len(os.sched_getaffinity(0))
    loop = [START_LOOP, SUBMISSION, "one.txt", str(POSITIONS // cores)]
    grading, starting = [], []
    for _ in range(5):
        start = time.monotonic()
        said = subprocess.run([GRADE, "--all-positions", SUBMISSION], capture_output=True,
                              env={**os.environ, "TTT": TTT}).stdout
        require(said == b"%d passed, 0 failed\n" % POSITIONS, "the submission passes")
        middle = time.monotonic()
        loops = [subprocess.Popen(loop, stdout=subprocess.DEVNULL) for _ in range(cores)]
        require([process.wait() for process in loops] == [0] * cores, "the submission starts")
        grading.append(middle - start)
        starting.append(time.monotonic() - middle)
    report("grade --all-positions / only starting it", grading, starting, "s", "at most 1.3")


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    all_games = every_game()
    measure_one_game()
    measure_every_game(all_games)
    measure_do_move()
    measure_memory(all_games)
    measure_grader()
