"""The names that a source file defines, by a rough reading of its text."""
from __future__ import annotations

import re

from ..compile.source import OWN_MAIN, OWN_MAIN_WITHOUT_TYPE, Source
from ..text import decoded

# Strings are matched too, so that a // or a # inside one starts no comment.
CPP_COMMENT_OR_STRING = re.compile(r"""
    (?P<comment> //[^\r\n]* | /\*.*?(?:\*/|\Z) )
    | \bR"(?P<tag>\w*)\(.*?(?:\)(?P=tag)"|\Z)
    | "(?:\\.|[^"\\\r\n])*"?
    | '(?:\\.\w*|[^'\\\r\n])'
    """, re.VERBOSE | re.DOTALL)
PYTHON_COMMENT_OR_STRING = re.compile(r"""
    (?P<comment> \#[^\r\n]* | "{3}.*?(?:"{3}|\Z) | '{3}.*?(?:'{3}|\Z) )
    | "(?:\\.|[^"\\\r\n])*"?
    | '(?:\\.|[^'\\\r\n])*'?
    """, re.VERBOSE | re.DOTALL)
# A name, parameters that start with a type, and the start of a body.
CPP_FUNCTION = re.compile(r"\b(\w+)\s*\(\s*\w+[\s&*]+\w[^(){};]*\)[\s\w]*\{")
PYTHON_FUNCTION = re.compile(r"\bdef\s+(\w+)")
NOT_METHODS = {"if", "while", "switch", "catch", "__init__",
               "main", OWN_MAIN, OWN_MAIN_WITHOUT_TYPE}


def without_comments(source: Source) -> str:
    """Comments become spaces, so that all else stays in its place and line."""
    return _pattern(source).sub(lambda match: _blank(match) if match["comment"] else match[0],
                                decoded(source.code))


def classes(source: Source) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\b(?:class|struct)\s+(\w+)", bare_code(source))))


def functions(source: Source) -> list[str]:
    pattern = PYTHON_FUNCTION if source.language == "Python" else CPP_FUNCTION
    left_out = NOT_METHODS | set(classes(source))  # A constructor has the name of its class.
    names = dict.fromkeys(pattern.findall(bare_code(source)))
    return [name for name in names if name not in left_out]


def calls_or_defines(source: Source, name: str) -> bool:
    return bool(re.search(rf"(?<!std::)\b{name}\s*\(", bare_code(source)))


def bare_code(source: Source) -> str:
    """Comments and strings become spaces, so that every name stays in its place and line."""
    return _pattern(source).sub(_blank, decoded(source.code))


def _blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", match[0])


def _pattern(source: Source) -> re.Pattern[str]:
    return PYTHON_COMMENT_OR_STRING if source.language == "Python" else CPP_COMMENT_OR_STRING
