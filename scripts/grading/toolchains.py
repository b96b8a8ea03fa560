"""The compiler or interpreter for each language, and the checks that it can add."""
from __future__ import annotations

import os
import shlex
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from .runner import Command, Run, Runner
from .text import CannotGrade, decoded
from .workers import Workers

LANGUAGES = {".c": "C", ".cc": "C++", ".cpp": "C++", ".cxx": "C++", ".py": "Python"}
# The variables that name the compiler and its flags, the usual compiler, and the judge's dialect.
COMPILERS = {"C": ("CC", "CFLAGS", "cc", "c99"), "C++": ("CXX", "CXXFLAGS", "c++", "c++11")}
CHECKS = {
    "AddressSanitizer": ["-fsanitize=address"],
    "UBSan": ["-fsanitize=undefined", "-fno-sanitize-recover=all"],
    "strict array bounds": ["-fsanitize=bounds-strict", "-fno-sanitize-recover=all"],
    "unset variables": ["-ftrivial-auto-var-init=pattern"],
}
BUILD_SECONDS = 30


@dataclass
class Toolchain:
    language: str
    words: list[str]
    nm: str = ""
    check_flags: list[str] = field(default_factory=list)
    missing_checks: list[str] = field(default_factory=list)

    def describe(self, source: str) -> str:
        libraries = [] if self.language == "Python" else ["-lm"]
        return shlex.join([Path(self.words[0]).name, *self.words[1:], source, *libraries])

    def build_command(self, source: Path, output: str, flags: list[str]) -> Command:
        # The sanitizers cannot link statically.
        words = [word for word in self.words if not (flags and word == "-static")]
        libraries = [] if "-c" in flags else ["-lm"]
        words += [*flags, f"./{source.name}", "-o", output, *libraries]
        return command_in(source.parent, words, BUILD_SECONDS)


def language_of(name: str | Path) -> str:
    """Returns nothing for a file of any other kind."""
    return LANGUAGES.get(Path(name).suffix.lower(), "")


def command_in(folder: Path, words: list[str], seconds: float) -> Command:
    # A killed compiler leaves its temporary files, so they go into the scratch folder too.
    variables = {b"TMPDIR": bytes(folder), b"UBSAN_OPTIONS": b"", b"LSAN_OPTIONS": b"",
                 b"ASAN_OPTIONS": b"detect_leaks=0:allocator_may_return_null=1"}
    return Command(words, seconds, folder, {**os.environb, **variables})


def find_toolchain(workers: Workers, language: str) -> Toolchain:
    """Tries it on an empty program, so that a fault of the machine is never a solution's."""
    if language == "Python":
        python = _find_tool("python3", "to run Python")
        empty = command_in(workers.scratch, [python, "-c", ""], BUILD_SECONDS)
        if workers.run(empty).status != 0:
            raise CannotGrade(f"{python} fails even on an empty program")
        return Toolchain(language, [python])
    compiler_variable, flags_variable, compiler, dialect = COMPILERS[language]
    try:
        words = shlex.split(os.environ.get(compiler_variable, "")) or [compiler]
        flags = shlex.split(os.environ.get(flags_variable, ""))
    except ValueError as error:
        raise CannotGrade(f"{compiler_variable} or {flags_variable}: {error}") from error
    words[0] = _find_tool(words[0], f"to compile {language} (or set {compiler_variable})")
    nm = _find_tool("nm", "to list a solution's calls")
    for kind, value in (("-O", "2"), ("-std=", dialect)):
        if not any(flag.startswith(kind) for flag in words + flags):
            words.append(kind + value)
    toolchain = Toolchain(language, words + flags, nm)

    def try_flags(runner: Runner, extra: list[str]) -> Run:
        folder = Path(tempfile.mkdtemp(dir=workers.scratch))
        source = folder / ("empty.c" if language == "C" else "empty.cpp")
        source.write_text("int main(void) { return 0; }\n")
        built = runner.run(toolchain.build_command(source, "empty", extra))
        if built.status != 0 or not (folder / "empty").exists():
            return Run(stderr=built.stderr, status=1)
        return runner.run(command_in(folder, [str(folder / "empty")], BUILD_SECONDS))

    no_flags: list[str] = []
    unchecked, *checked = workers.map(try_flags, [no_flags, *CHECKS.values()])
    if unchecked.status != 0:
        raise CannotGrade(f"{toolchain.describe('FILE')} fails even on an empty program: "
                          + decoded(unchecked.stderr[:300]).strip())
    for (name, check), tried in zip(CHECKS.items(), checked):
        if tried.status == 0:
            toolchain.check_flags += check
        else:
            toolchain.missing_checks.append(name)
    return toolchain


def _find_tool(name: str, purpose: str) -> str:
    found = shutil.which(name)
    if not found:
        raise CannotGrade(f"{name} is needed {purpose}, and is not installed")
    return os.path.abspath(found)
