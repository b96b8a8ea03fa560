"""Sets aside the `main` that a C++ file has beside its class, so that the driver's can run."""
from __future__ import annotations

import re
from dataclasses import replace

from ..compile.source import OWN_MAIN, OWN_MAIN_WITHOUT_TYPE, Source
from ..compile.toolchains import Toolchain
from ..compile.tools import run_tool
from ..run.workers import Workers
from ..text import decoded, encoded
from . import outline

LABEL = "TTT_MAIN_AT_"


def without_own_main(workers: Workers, toolchain: Toolchain, source: Source) -> Source:
    """A member may be named `main` too. Only the braces around each tell them apart, and only
    the preprocessor knows which braces count."""
    places = [name.start() for name in re.finditer(r"\bmain\s*\(", outline.bare_code(source))]
    if not places:
        return source
    labelled = _with_names(source, {place: f"{LABEL}{place}" for place in places})
    names = {}
    depth, previous = 0, ""
    for token in _preprocessed_tokens(workers, toolchain, labelled):
        if token == "{":
            depth += 1
        elif token == "}":
            depth -= 1
        elif depth == 0 and previous != "::" and re.fullmatch(rf"{LABEL}\d+", token):
            macro = OWN_MAIN if previous.isidentifier() else OWN_MAIN_WITHOUT_TYPE
            names[int(token.removeprefix(LABEL))] = macro
        previous = token
    return _with_names(source, names)


def line_of_own_main(source: Source) -> int | None:
    """For a source whose main has been set aside."""
    lines = enumerate(source.code.splitlines(), 1)
    return next((number for number, line in lines if OWN_MAIN.encode() in line), None)


def _with_names(source: Source, names: dict[int, str]) -> Source:
    """Each name takes the place of the `main` that starts there."""
    return replace(source, code=encoded(re.sub(
        "main", lambda main: names.get(main.start(), "main"), decoded(source.code))))


def _preprocessed_tokens(workers: Workers, toolchain: Toolchain, source: Source) -> list[str]:
    source.write()
    command = toolchain.build_command(source.main, "preprocessed", "-E")
    if run_tool(workers, command).status != 0:
        return []  # The build will meet the same error, and report it.
    whole = (source.folder / "preprocessed").read_bytes()
    _, _, after_the_headers = whole.partition(b"ttt_driver")
    code = re.sub(rb"(?m)^#.*", b"", after_the_headers)
    return re.findall(r"\w+|::|\S", outline.bare_code(replace(source, code=code)))
