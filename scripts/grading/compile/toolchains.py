"""The compiler or interpreter for each language, and the checks that it can add."""
from __future__ import annotations

import os
import re
import shlex
import shutil
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..run.runner import Command, Run, Runner
from ..run.workers import Workers
from ..text import CannotGrade, decoded
from . import empty_program
from .sanitizers import CHECKS, container_flags
from .source import SUFFIXES
from .tools import run_tool, tool_command

# The variables that name the compiler and its flags, and the usual compiler.
COMPILERS = {"C": ("CC", "CFLAGS", "cc"), "C++": ("CXX", "CXXFLAGS", "c++")}
OWN_HEADERS = Path(__file__).with_name("headers")
NOT_IN_COMPILER = "this compiler lacks them"


@dataclass
class Toolchain:
    language: str
    tool: list[str]  # with its flags
    nm: str = ""
    dialect_flag: str = ""  # the one in `tool`, unless the user has chosen it
    check_flags: list[str] = field(default_factory=list)
    checks_left_out: dict[str, list[str]] = field(default_factory=dict)  # by the cause
    versions: dict[str, int] = field(default_factory=dict)  # as the empty program prints them
    defines_online_judge: bool = False

    @property
    def is_clang(self) -> bool:
        return "clang" in self.versions

    @property
    def has_libcxx(self) -> bool:
        return "libc++" in self.versions

    @property
    def makes_warnings_errors(self) -> bool:
        return "-Werror" in self.tool or "-pedantic-errors" in self.tool

    def with_default_flags(self, flags: list[str]) -> Toolchain:
        """They go before the user's own -W flags, as a later flag wins."""
        tool = self.tool
        place = next((index for index, word in enumerate(tool) if word.startswith("-W")), len(tool))
        return replace(self, tool=[*tool[:place], *flags, *tool[place:]])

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
    if toolchain.is_clang:  # GCC refuses a full-width or no-break space in the code.
        toolchain = toolchain.with_default_flags(["-Werror=unicode-whitespace"])
    if language == "C++" and toolchain.versions.get("gcc", 0) >= 16:
        # Its notes then start with their place, as in older versions. Those refuse this flag.
        toolchain = toolchain.with_default_flags(["-fno-diagnostics-show-nesting"])
    if toolchain.has_libcxx:
        # Each source is built in a folder beside this copy, so no message names the checkout.
        shutil.copytree(OWN_HEADERS, workers.scratch / "grader-headers")
        toolchain.tool += ["-idirafter", "../grader-headers"]
    return toolchain


def _try_out(workers: Workers, toolchain: Toolchain) -> None:
    """Fills in its versions and its checks."""
    def build(_: Runner, flags: list[str]) -> tuple[Path | None, Run]:
        folder = Path(tempfile.mkdtemp(dir=workers.scratch))
        source = folder / ("empty" + SUFFIXES[toolchain.language])
        source.write_text(empty_program.CODE)
        ran = run_tool(workers, toolchain.build_command(source, "empty", *flags))
        program = folder / "empty"
        return (program if ran.status == 0 and program.exists() else None), ran

    no_flags: list[str] = []
    (plain, ran), *checked = workers.map(build, [no_flags, *CHECKS.values()])
    if plain:
        [ran] = workers.map(empty_program.start_plain, [plain])
    if not plain or ran.status != 0:
        raise CannotGrade(f"{toolchain.shown('FILE')} fails even on an empty program: "
                          + decoded(ran.stderr[:300]).strip())
    printed = re.findall(r"(\S+) (\d+)", decoded(ran.stdout))
    toolchain.versions = {name: int(version) for name, version in printed}
    toolchain.defines_online_judge = b"ONLINE_JUDGE" in ran.stdout
    _choose_checks(workers, toolchain, plain, [program for program, _ in checked])


def _choose_checks(workers: Workers, toolchain: Toolchain, plain: Path,
                   checked: list[Path | None]) -> None:
    """`checked` has the empty program with each of CHECKS, if that could be built."""
    def why_left_out(runner: Runner, program: Path | None) -> str:
        if not program:
            return NOT_IN_COMPILER
        return empty_program.why_check_cannot_start(runner, program, plain)

    causes = list(workers.map(why_left_out, checked))
    checks = list(zip(CHECKS, CHECKS.values(), causes))
    if toolchain.language == "C++":
        flags = container_flags(toolchain.versions)
        checks.append(("container bounds", flags, "" if flags else NOT_IN_COMPILER))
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
