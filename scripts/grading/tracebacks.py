"""Reads what Python wrote to standard error as a solution failed."""
from __future__ import annotations

import re
from itertools import dropwhile

from .compile.source import DRIVER_NAME, STEM
from .text import decoded


class Traceback:
    def __init__(self, stderr: bytes) -> None:
        self.text, _, from_the_driver = decoded(stderr).partition(f"{DRIVER_NAME}:")
        # The solution may print more as it exits.
        self.lines_left_out = from_the_driver.partition("\n")[0].split()

        # The frames are indented. The exception follows them, and its message may have many lines.
        _, has_frame, after_frames = ("\n" + self.text.rstrip()).rpartition('\n  File "')
        _, *lines = after_frames.split("\n")
        unindented = dropwhile(lambda line: line.startswith(" "), lines)
        self.exception = list(unindented) if has_frame else []
        # Without a frame, it may be the message of sys.exit, or only something that was printed.
        self.error = " ".join(self.exception or lines[-1:])
        places = re.findall(rf'{STEM}\.py", line (\d+)', self.text)
        self.line = int(places[-1]) if places else 0  # the last of the solution's own
        self.one_line = f"line {self.line}: {self.error}" if places else self.error

    def is_python_error(self, status: int) -> bool:
        """Some errors have no frame, such as that of a file which is not UTF-8."""
        return bool(self.exception or (status == 1 and re.match(r"\w+Error(: |$)", self.error)))
