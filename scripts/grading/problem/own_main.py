"""Sets aside the `main` that a C++ file has beside its class, so that the driver's can run."""
from __future__ import annotations

import re
from dataclasses import replace
from typing import Iterator

from ..compile.second_tries import with_newest_dialect
from ..compile.source import DRIVER_NAME, OWN_MAIN, OWN_MAIN_WITHOUT_TYPE, Source
from ..compile.toolchains import Toolchain
from ..compile.tools import run_tool
from ..run.workers import Workers
from ..text import decoded, encoded
from . import outline

LABEL = "TTT_MAIN_AT_"


def without_own_main(workers: Workers, toolchain: Toolchain, source: Source) -> Source:
    """A member may be named `main` too. Only the braces around each tell them apart, and only
    the preprocessor knows which braces count. Each build may see another part of the file."""
    places = [name.start() for name in re.finditer(r"\bmain\s*\(", outline.bare_code(source))]
    if not places:
        return source
    labelled = _with_names(source, {place: f"{LABEL}{place}" for place in places})
    names: dict[int, str] = {}
    line_of_own_main = None
    for used, check_flags in _builds(workers, toolchain, source):
        names = _new_names(_preprocessed_tokens(workers, used, check_flags, labelled)) | names
        own_mains = [place for place, name in names.items() if name != "main"]
        if own_mains and not check_flags:
            line_of_own_main = _line_at(source, min(own_mains))
        if len(names) == len(places):
            break
    return replace(_with_names(source, names), line_of_own_main=line_of_own_main)


def _builds(workers: Workers, toolchain: Toolchain,
            source: Source) -> Iterator[tuple[Toolchain, list[str]]]:
    """Yields the judge's builds first, and then the checked ones."""
    yield toolchain, []
    newest = with_newest_dialect(workers, toolchain, source)
    if newest:
        yield newest, []
    for used in filter(None, (toolchain, newest)):
        yield used, ["-O0", *used.check_flags]


def _new_names(tokens: list[str]) -> dict[int, str]:
    """By the place in each label. A member keeps its name."""
    names = {}
    depth, previous = 0, ""
    for token in tokens:
        if token == "{":
            depth += 1
        elif token == "}":
            depth -= 1
        elif re.fullmatch(rf"{LABEL}\d+", token):
            is_member = depth != 0 or previous == "::"
            macro = OWN_MAIN if previous.isidentifier() else OWN_MAIN_WITHOUT_TYPE
            names[int(token.removeprefix(LABEL))] = "main" if is_member else macro
        previous = token
    return names


def _line_at(source: Source, place: int) -> int:
    return len(encoded(decoded(source.code)[:place + 1]).splitlines())


def _with_names(source: Source, names: dict[int, str]) -> Source:
    """Each name takes the place of the `main` that starts there."""
    return replace(source, code=encoded(re.sub(
        "main", lambda main: names.get(main.start(), "main"), decoded(source.code))))


def _preprocessed_tokens(workers: Workers, toolchain: Toolchain, flags: list[str],
                         source: Source) -> list[str]:
    source.write()
    command = toolchain.build_command(source.main, "preprocessed", "-E", *flags)
    if run_tool(workers, command).status != 0:
        return []  # That build will meet the same error.
    whole = (source.folder / "preprocessed").read_bytes()
    _, _, after_the_headers = whole.partition(DRIVER_NAME.encode())
    code = outline.bare_code(replace(source, code=after_the_headers))
    return re.findall(r"\w+|::|\S", re.sub(r"(?m)^#.*", "", code))
