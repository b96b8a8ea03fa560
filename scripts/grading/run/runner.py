"""Runs a program once, within limits of time, memory and output."""
from __future__ import annotations

import contextlib
import fcntl
import os
import select
import shutil
import signal
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence

# Output this far past the expected length is taken to be endless.
SPARE_OUTPUT_BYTES = 1 << 20
CHUNK_BYTES = 1 << 16
SECONDS_BETWEEN_MEMORY_CHECKS = 0.05


@dataclass(frozen=True)
class Command:
    words: Sequence[str]  # the first is a path
    seconds: float
    folder: Path | None = None
    environment: dict[bytes, bytes] = field(default_factory=lambda: dict(os.environb))
    is_kept_apart: bool = False  # each run gets a new input file, and a new folder in `folder`
    stuck_sign: bytes = b""  # a start of standard error that ends the run at once
    most_memory_mib: int | None = None


@dataclass
class Run:
    stdout: bytes = b""
    stderr: bytes = b""  # without its middle, if it is very long
    status: int = 0  # negative for a signal
    ran_too_long: bool = False
    held_too_much_memory: bool = False
    printed_too_much: bool = False

    @property
    def ran_out_of_time_or_memory(self) -> bool:
        return self.ran_too_long or self.held_too_much_memory

    @property
    def was_stopped(self) -> bool:
        return self.ran_out_of_time_or_memory or self.printed_too_much


class Runner:
    """Takes over its process's SIGCHLD and working directory, so each worker has one."""

    def __init__(self, lifeline: int) -> None:
        """A run ends in EOFError as soon as the other end of `lifeline` is closed."""
        self._lifeline = lifeline
        # From a file, the input can neither block us nor mind a program that never reads it.
        self._stdin = tempfile.TemporaryFile()
        self._child_ended, wake_up = os.pipe()
        os.set_blocking(wake_up, False)
        signal.set_wakeup_fd(wake_up)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])

    def run(self, command: Command, args: Sequence[str] = (), stdin: bytes = b"",
            expected_bytes: int = 0) -> Run:
        folder = command.folder
        if folder and command.is_kept_apart:
            folder.mkdir(exist_ok=True)
            folder = Path(tempfile.mkdtemp(dir=folder))
            self._stdin.close()
            self._stdin = tempfile.TemporaryFile()
        if folder:
            os.chdir(folder)
        source = self._stdin.fileno()
        fcntl.fcntl(source, fcntl.F_SETFL, 0)  # The last program may have set O_APPEND.
        written = 0
        while written < len(stdin):  # A disk that fills up takes a part, and fails the next call.
            written += os.pwrite(source, stdin[written:], written)
        if os.lseek(source, 0, os.SEEK_END) > len(stdin):
            os.ftruncate(source, len(stdin))
        os.lseek(source, 0, os.SEEK_SET)
        stdout, stderr = os.pipe(), os.pipe()
        try:
            # Starting programs is most of the work, and subprocess would add much to it.
            child = os.posix_spawn(
                command.words[0], [*command.words, *args], command.environment,
                file_actions=[(os.POSIX_SPAWN_DUP2, old, new)
                              for new, old in enumerate((source, stdout[1], stderr[1]))],
                setpgroup=0, setsigmask=(), setsigdef=(signal.SIGPIPE, signal.SIGXFSZ))
            return self._watch(child, stdout[0], stderr[0], command,
                               expected_bytes + SPARE_OUTPUT_BYTES)
        finally:
            for descriptor in stdout + stderr:
                os.close(descriptor)
            if folder and command.is_kept_apart:
                shutil.rmtree(folder, ignore_errors=True)

    def _watch(self, child: int, stdout: int, stderr: int, command: Command,
               most_bytes: int) -> Run:
        deadline = time.monotonic() + command.seconds
        next_memory_check = time.monotonic() + SECONDS_BETWEEN_MEMORY_CHECKS
        longest_wait = SECONDS_BETWEEN_MEMORY_CHECKS if command.most_memory_mib else 60
        received = {stdout: bytearray(), stderr: bytearray(), self._child_ended: bytearray()}
        events = select.poll()
        for descriptor in (*received, self._lifeline):
            events.register(descriptor, select.POLLIN)
        result, ended, status = Run(), 0, 0
        try:
            # Most runs end within this, and their output need not wake us first.
            select.select([self._child_ended], [], [], 0.005)
            while not result.was_stopped:
                patience = 0 if ended else min(max(deadline - time.monotonic(), 0), longest_wait)
                ready = events.poll(patience * 1000)
                if ended and not ready:
                    break
                for descriptor, _ in ready:
                    if descriptor == self._lifeline:
                        raise EOFError
                    received[descriptor] += os.read(descriptor, CHUNK_BYTES)
                    if descriptor == self._child_ended and not ended:
                        ended, status = os.waitpid(child, os.WNOHANG)
                if command.stuck_sign and received[stderr].startswith(command.stuck_sign):
                    break
                del received[stderr][most_bytes:-CHUNK_BYTES]
                del received[stdout][most_bytes + 1:]  # Or its length would vary from run to run.
                result.printed_too_much = len(received[stdout]) > most_bytes
                now = time.monotonic()
                result.ran_too_long = now > deadline
                if command.most_memory_mib and not ended and now >= next_memory_check:
                    most_memory_bytes = command.most_memory_mib << 20
                    result.held_too_much_memory = _resident_bytes(child) > most_memory_bytes
                    next_memory_check = now + SECONDS_BETWEEN_MEMORY_CHECKS
        finally:
            # The whole group. A child that has left it, as with setsid, outlives its case.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(child, signal.SIGKILL)
            if not ended:
                status = os.waitpid(child, 0)[1]
        result.stdout, result.stderr = bytes(received[stdout]), bytes(received[stderr])
        result.status = os.waitstatus_to_exitcode(status)
        return result


def _resident_bytes(process: int) -> int:
    """Memory that was never touched does not count, as it would under `ulimit -v`."""
    try:
        pages = Path(f"/proc/{process}/statm").read_bytes().split()[1]
    except OSError:
        return 0  # Without /proc, there is no limit.
    return int(pages) * os.sysconf("SC_PAGE_SIZE")
