"""Builds and starts an empty program, to learn what a compiler can do on this machine."""
from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ..run.runner import Command, Run, Runner
from .sanitizers import STARTS, checked_command
from .tools import CLOCK_SECONDS, MachineFault, tool_command

# It prints what built it, as lines of a name and a version, and ONLINE_JUDGE if a flag defines it.
CODE = """#include <stdio.h>
#ifdef __cplusplus
#include <cstddef>
#endif
int main(void) {
#ifdef __clang__
  printf("clang %d\\n", __clang_major__);
#elif defined(__GNUC__)
  printf("gcc %d\\n", __GNUC__);
#endif
#ifdef __GLIBCXX__
  printf("libstdc++ %d\\n", __GLIBCXX__);
#endif
#ifdef _LIBCPP_VERSION
  printf("libc++ %d\\n", _LIBCPP_VERSION);
#endif
#ifdef ONLINE_JUDGE
  puts("ONLINE_JUDGE");
#endif
  return 0;
}
"""
TOO_BUSY = "an empty program did not finish; the machine may be too busy"
# In seconds. A hang costs the first two waits, for C and again for C++: under a minute in all.
WAITS = (3, 17, 60, CLOCK_SECONDS)
AT_ONCE = 1


def start_plain(runner: Runner, plain: Path) -> Run:
    ran = runner.run(_command(plain, CLOCK_SECONDS))
    if ran.ran_too_long:
        raise MachineFault(TOO_BUSY)
    return ran


def why_check_cannot_start(runner: Runner, checked: Path, plain: Path) -> str:
    """Returns nothing if it can."""
    for _ in range(STARTS):
        ran = _start_checked(runner, checked, plain)
        if ran.status == 0:
            return ""
        if ran.ran_too_long:
            return "they cannot start here (an empty program hangs)"
    return "they cannot start here (is there a ulimit -v?)"


def _start_checked(runner: Runner, checked: Path, plain: Path) -> Run:
    """On some versions of macOS, AddressSanitizer hangs before main. A busy machine would hold up
    the plain program too, and a short stall would not come twice."""
    hangs = 0
    for seconds in WAITS:
        ran = runner.run(_command(checked, seconds))
        if not ran.ran_too_long:
            return ran
        if not runner.run(_command(plain, AT_ONCE)).ran_too_long:
            hangs += 1
        if hangs == 2:
            return ran
    raise MachineFault(TOO_BUSY)


def _command(program: Path, seconds: float) -> Command:
    return replace(checked_command(tool_command(program.parent, []), program), seconds=seconds)
