"""The compiler or interpreter for each language, and the checks that it can add."""
from __future__ import annotations

import os
import re
import shlex
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from ..run.runner import Command, Run, Runner
from ..run.workers import Workers
from ..text import CannotGrade, decoded
from .sanitizers import CHECKS, STARTS, checked_command, container_flags
from .source import SUFFIXES
from .tools import MachineFault, run_tool, tool_command

# The variables that name the compiler and its flags, and the usual compiler.
COMPILERS = {"C": ("CC", "CFLAGS", "cc"), "C++": ("CXX", "CXXFLAGS", "c++")}
OWN_HEADERS = Path(__file__).with_name("headers")
# It prints what built it: lines of a name and a version.
EMPTY_PROGRAM = """#include <stdio.h>
#ifdef __cplusplus
#include <cstddef>
#endif
int main(void) {
#ifdef __clang__
  printf("clang %d\\n", __clang_major__);
#endif
#ifdef __GLIBCXX__
  printf("libstdc++ %d\\n", __GLIBCXX__);
#endif
#ifdef _LIBCPP_VERSION
  printf("libc++ %d\\n", _LIBCPP_VERSION);
#endif
  return 0;
}
"""


@dataclass
class Toolchain:
    language: str
    tool: list[str]  # with its flags
    nm: str = ""
    dialect_flag: str = ""  # the one in `tool`, unless the user has chosen it
    check_flags: list[str] = field(default_factory=list)
    checks_left_out: dict[str, list[str]] = field(default_factory=dict)  # by the cause
    versions: dict[str, int] = field(default_factory=dict)  # as EMPTY_PROGRAM prints them

    @property
    def is_clang(self) -> bool:
        return "clang" in self.versions

    @property
    def has_libcxx(self) -> bool:
        return "libc++" in self.versions

    def words(self, source: str, *flags: str) -> list[str]:
        # The sanitizers cannot link statically.
        tool = [word for word in self.tool if not (flags and word == "-static")]
        links = self.language in COMPILERS and not {"-c", "-E"} & set(flags)
        return [*tool, *flags, source, *(["-lm"] if links else [])]

    def shown(self, source: str) -> str:
        tool, *others = self.words(source)
        return shlex.join([Path(tool).name, *others])

    def build_command(self, source: Path, output: str, *flags: str) -> Command:
        return tool_command(source.parent, [*self.words(source.name, *flags), "-o", output])


def find_toolchain(workers: Workers, language: str, dialect: str) -> Toolchain:
    """Tries it on an empty program, so that a fault of the machine is never a solution's."""
    if language not in COMPILERS:
        python = _find_tool("python3", "to run Python")
        if run_tool(workers, tool_command(workers.scratch, [python, "-c", ""])).status != 0:
            raise CannotGrade(f"{python} fails even on an empty program")
        return Toolchain(language, [python])
    compiler_variable, flags_variable, compiler = COMPILERS[language]
    try:
        words = shlex.split(os.environ.get(compiler_variable, "")) or [compiler]
        flags = shlex.split(os.environ.get(flags_variable, ""))
    except ValueError as error:
        raise CannotGrade(f"{compiler_variable} or {flags_variable}: {error}") from error
    words[0] = _find_tool(words[0], f"to compile {language} (or set {compiler_variable})")
    if not any(word.startswith("-O") for word in words + flags):
        words.append("-O2")
    dialect_flag = ""
    if not any(word.startswith("-std=") for word in words + flags):
        dialect_flag = f"-std={dialect}"
        words.append(dialect_flag)
    nm = _find_tool("nm", "to list a solution's calls")
    toolchain = Toolchain(language, words + flags, nm, dialect_flag)
    _try_out(workers, toolchain)
    if toolchain.has_libcxx:
        # Each source is built in a folder beside this copy, so no message names the checkout.
        shutil.copytree(OWN_HEADERS, workers.scratch / "grader-headers")
        toolchain.tool += ["-idirafter", "../grader-headers"]
    return toolchain


def _try_out(workers: Workers, toolchain: Toolchain) -> None:
    """Fills in its versions and its checks."""
    def try_flags(runner: Runner, flags: list[str]) -> tuple[str, Run]:
        """Returns why they cannot be used, if so, and the last run."""
        folder = Path(tempfile.mkdtemp(dir=workers.scratch))
        source = folder / ("empty" + SUFFIXES[toolchain.language])
        source.write_text(EMPTY_PROGRAM)
        ran = run_tool(workers, toolchain.build_command(source, "empty", *flags))
        if ran.status != 0 or not (folder / "empty").exists():
            return "this compiler lacks them", ran
        for _ in range(STARTS):
            ran = runner.run(checked_command(tool_command(folder, []), folder / "empty"))
            if ran.status == 0:
                return "", ran
            if ran.ran_too_long:
                raise MachineFault("an empty program did not finish; the machine may be too busy")
        return "they cannot start here (is there a ulimit -v?)", ran

    no_flags: list[str] = []
    (fault, unchecked), *checked = workers.map(try_flags, [no_flags, *CHECKS.values()])
    if fault:
        raise CannotGrade(f"{toolchain.shown('FILE')} fails even on an empty program: "
                          + decoded(unchecked.stderr[:300]).strip())
    printed = re.findall(r"(\S+) (\d+)", decoded(unchecked.stdout))
    toolchain.versions = {name: int(version) for name, version in printed}
    checks = [(name, flags, cause) for (name, flags), (cause, _) in zip(CHECKS.items(), checked)]
    if toolchain.language == "C++":
        flags = container_flags(toolchain.versions)
        checks.append(("container bounds", flags, "" if flags else "this compiler lacks them"))
    for name, flags, cause in checks:
        if cause:
            toolchain.checks_left_out.setdefault(cause, []).append(name)
        else:
            toolchain.check_flags += flags


def _find_tool(name: str, purpose: str) -> str:
    found = shutil.which(name)
    if not found:
        raise CannotGrade(f"{name} is needed {purpose}, and is not installed")
    return os.path.abspath(found)
