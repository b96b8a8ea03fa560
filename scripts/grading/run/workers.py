"""Spreads work over processes, and leaves nothing behind however the grader ends."""
from __future__ import annotations

import contextlib
import os
import signal
import tempfile
from itertools import islice
from multiprocessing.connection import Connection, Pipe, wait
from pathlib import Path
from typing import Any, Callable, Generator, Iterator, Sequence, TypeVar

from ..text import CannotGrade, show_progress
from .runner import Runner

Item = TypeVar("Item")
Answer = TypeVar("Answer")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextlib.contextmanager
def undisturbed() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Workers:
    """Processes, because threads would take turns at starting programs."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._running: dict[int, Connection] = {}
        self._runner: Runner | None = None  # set only inside a worker

    def __enter__(self) -> Workers:
        with undisturbed():
            # Unlike rmtree, this also removes what a solution has made read-only.
            self._scratch = tempfile.TemporaryDirectory(prefix="grade-")
            self.scratch = Path(self._scratch.name).absolute()
            for number in STOP_SIGNALS:
                if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                    signal.signal(number, self._stop_by_signal)
        return self

    def __exit__(self, *_: object) -> None:
        self._end_workers()
        with undisturbed(), contextlib.suppress(OSError):
            self._scratch.cleanup()

    def map(self, task: Callable[[Runner, Item], Answer],
            items: Sequence[Item]) -> Generator[Answer, None, None]:
        """Yields the answers in order. Close it to stop early. Within a task, it is a loop."""
        if self._runner:
            yield from (task(self._runner, item) for item in items)
            return
        waiting = iter(range(len(items)))
        busy: dict[Any, int] = {}
        answers: dict[int, Answer | Exception] = {}

        def give_work(connection: Any) -> None:
            for index in islice(waiting, 1):
                connection.send(index)
                busy[connection] = index

        try:
            for _ in items[:self._jobs]:
                give_work(self._start_worker(lambda runner, index: task(runner, items[index])))
            for index in range(len(items)):
                while index not in answers:
                    ready: Any = wait(list(busy))[0]
                    answers[busy.pop(ready)] = ready.recv()
                    give_work(ready)
                answer = answers.pop(index)
                if isinstance(answer, Exception):
                    raise answer
                yield answer
        except (EOFError, ConnectionError) as error:
            raise CannotGrade("one of the grader's own processes was killed") from error
        finally:
            self._end_workers()

    def show_progress(self, done: int, total: int) -> None:
        if not self._runner:  # Workers would write over each other.
            show_progress(f"{done} of {total}")

    def _start_worker(self, task: Callable[[Runner, int], object]) -> Connection:
        # A worker keeps the signals blocked. It ends, and kills its program, when our end of its
        # connection closes, which happens even if we are killed.
        with undisturbed():
            ours, theirs = Pipe()
            worker = os.fork()
            self._running[worker] = ours
            if worker == 0:
                try:
                    self._serve(task, theirs)
                finally:
                    os._exit(0)
            theirs.close()
        return ours

    def _serve(self, task: Callable[[Runner, int], object], connection: Connection) -> None:
        os.setsid()  # Neither we nor our programs belong to the terminal.
        for inherited in self._running.values():
            inherited.close()
        try:
            self._runner = Runner(connection.fileno())
            while True:
                connection.send(task(self._runner, connection.recv()))
        except Exception as error:
            connection.send(error)
            while True:  # Stay, so that the error is what gets reported.
                connection.recv()

    def _end_workers(self) -> None:
        with undisturbed():
            for connection in self._running.values():
                connection.close()
            while self._running:
                with contextlib.suppress(ChildProcessError):  # if SIGCHLD is ignored
                    os.waitpid(self._running.popitem()[0], 0)

    def _stop_by_signal(self, number: int, _: object) -> None:
        """Cleans up here, because an exception could land in the middle of other cleaning."""
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        self.__exit__()
        if number != signal.SIGINT:
            signal.signal(number, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [number])
            os.kill(os.getpid(), number)
        os._exit(128 + number)
