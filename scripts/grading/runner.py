"""Runs a program once, within limits of time and output."""
from __future__ import annotations

import contextlib
import os
import select
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass
from typing import Sequence


@dataclass
class Run:
    stdout: bytes = b""
    stderr: bytes = b""
    status: int = 0  # negative for a signal
    ran_too_long: bool = False
    printed_too_much: bool = False


def run(command: Sequence[str], stdin: bytes, seconds: float, most_bytes: int) -> Run:
    # From a file, the input can neither block us nor mind a program that never reads it.
    with tempfile.TemporaryFile() as file:
        file.write(stdin)
        file.seek(0)
        process = subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE,
                                   stderr=subprocess.PIPE, start_new_session=True)
    with process:
        try:
            result = _watch(process, time.monotonic() + seconds, most_bytes)
        finally:
            # The whole group, so that no child of the program outlives its case.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    result.status = process.returncode
    return result


def _watch(process: subprocess.Popen[bytes], deadline: float, most_bytes: int) -> Run:
    assert process.stdout and process.stderr
    stdout, stderr = bytearray(), bytearray()
    open_pipes = {process.stdout.fileno(): stdout, process.stderr.fileno(): stderr}
    result = Run()
    while not (result.ran_too_long or result.printed_too_much):
        # A child may keep the pipes open after the exit, and a program may close them and hang.
        exited = process.poll() is not None
        patience = 0 if exited else 0.02 if open_pipes else 0.0001
        ready = select.select(list(open_pipes), [], [], patience)[0]
        if exited and not ready:
            break
        for pipe in ready:
            chunk = os.read(pipe, 1 << 16)
            if not chunk:
                del open_pipes[pipe]
            elif len(open_pipes[pipe]) <= most_bytes:
                open_pipes[pipe] += chunk
        result.printed_too_much = len(stdout) > most_bytes
        result.ran_too_long = time.monotonic() > deadline
    result.stdout, result.stderr = bytes(stdout), bytes(stderr)
    return result
