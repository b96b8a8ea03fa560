"""The checks that a compiler can add, and how a program that has them is run."""
from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ..run.runner import Command

ADDRESS_FLAG = "-fsanitize=address"
JUNK_FLAG = "-ftrivial-auto-var-init=pattern"
CHECKS = {
    "AddressSanitizer": [ADDRESS_FLAG],
    "UBSan": ["-fsanitize=undefined", "-fno-sanitize-recover=all"],
    "strict array bounds": ["-fsanitize=bounds-strict", "-fno-sanitize-recover=all"],
    "unset variables": [JUNK_FLAG],
}
# Each library, the first version that takes this flag, and the flag. The newest come first.
CONTAINER_CHECKS = [("libstdc++", 0, "-D_GLIBCXX_DEBUG"),
                    ("libc++", 180000, "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"),
                    ("libc++", 15000, "-D_LIBCPP_ENABLE_ASSERTIONS=1"),
                    ("libc++", 0, "-D_LIBCPP_DEBUG=0")]
SETTINGS = {b"UBSAN_OPTIONS": b"print_stacktrace=1", b"LSAN_OPTIONS": b"",
            b"ASAN_OPTIONS": b"detect_leaks=0:allocator_may_return_null=1:handle_abort=1"
                             b":max_malloc_fill_size=16777216"}
# JUNK_FLAG fills only the stack. With these, glibc fills new memory as AddressSanitizer does.
JUNK_IN_NEW_MEMORY = {b"GLIBC_TUNABLES": b"glibc.malloc.perturb=65:glibc.malloc.tcache_count=0"}
ZEROS_IN_NEW_MEMORY = {b"GLIBC_TUNABLES": b"glibc.malloc.perturb=255:glibc.malloc.tcache_count=0"}
SLOWDOWN = 5
MOST_MEMORY_MIB_WITH_CHECKS = 1024  # Checks and junk need more than the judge's build does.
MOST_MEMORY_MIB_WITH_ZEROS = 128  # So low that a run on its way to 1 GiB is sure to be seen.
# On some kernels AddressSanitizer crashes at one start in four, or repeats this line without end.
STARTS = 8
STUCK_SIGN = b"AddressSanitizer:DEADLYSIGNAL\n" * 3


def container_flags(versions: dict[str, int]) -> list[str]:
    for library, oldest, flag in CONTAINER_CHECKS:
        if library in versions and versions[library] >= oldest:
            return [flag]
    return []


def checked_command(program: Command, checked: Path) -> Command:
    return replace(program, words=[str(checked)], seconds=program.seconds * SLOWDOWN,
                   environment={**program.environment, **SETTINGS}, stuck_sign=STUCK_SIGN,
                   most_memory_mib=MOST_MEMORY_MIB_WITH_CHECKS)


def junk_command(program: Command, with_junk: Path) -> Command:
    return replace(program, words=[str(with_junk)], most_memory_mib=MOST_MEMORY_MIB_WITH_CHECKS,
                   environment={**program.environment, **JUNK_IN_NEW_MEMORY})


def zeros_command(with_junk: Command) -> Command:
    return replace(with_junk, most_memory_mib=MOST_MEMORY_MIB_WITH_ZEROS,
                   environment={**with_junk.environment, **ZEROS_IN_NEW_MEMORY})
