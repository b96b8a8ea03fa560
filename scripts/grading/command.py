"""From the arguments to the exit status."""
from __future__ import annotations

import errno
import io
import os
import sys

from .options import parse_leading_options, with_later_options
from .program.find import is_program
from .program.grade import grade_program
from .solution.grade_all import grade_solutions
from .text import CannotGrade, say


def main() -> int:
    _prepare_streams()
    try:
        options = parse_leading_options()
        if is_program(options.words[0], options.words[1:], options.is_class):
            all_passed = grade_program(options)
        else:
            all_passed = grade_solutions(with_later_options(options))
        return 0 if all_passed else 1
    except BrokenPipeError:
        pass  # The reader has left, and needs no message.
    except OSError as error:
        hint = " (compile it, or give it a #! line)" if error.errno == errno.ENOEXEC else ""
        say(f"{error.filename or 'cannot go on'}: {error.strerror}{hint}")
    except CannotGrade as error:
        say(str(error))
    except KeyboardInterrupt:
        return 130
    return 2


def _prepare_streams() -> None:
    # A closed stream's number would go to the next file that is opened.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every locale has every character.
