"""In C, GCC takes a full-width or no-break space at the end of some # lines. Clang must too."""
from __future__ import annotations

import re
from dataclasses import replace

from ..compile.source import Source
from ..text import decoded, encoded
from . import outline

DIRECTIVE = re.compile(r"(?<![^\r\n])[\ufeff \t]*#[ \t]*(include|else|endif)\b[^\r\n]*")


def with_plain_ends(source: Source) -> Source:
    """No flag of Clang's tells these spaces from others, so they become plain ones."""
    code = list(decoded(source.code))
    for line in DIRECTIVE.finditer(outline.without_comments(source)):
        for place in range(line.start() + len(line[0].rstrip()), line.end()):
            if not line.string[place].isascii():
                code[place] = " "
    return replace(source, code=encoded("".join(code)))
