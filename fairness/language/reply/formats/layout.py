"""Finding a reply's format."""

import re

from fairness.language.reply.formats.entries import Keys, Layout
from fairness.language.reply.formats.lines import read_lines
from fairness.language.reply.formats.objects import read_json
from fairness.language.reply.formats.tables import read_html_table, read_table

_REASONING = re.compile(
    r"[<\[](/?)(?:think|thinking|thought|reasoning|scratchpad|analysis)[>\]]", re.IGNORECASE
)


def read_layout(text: str, count: int, keys: Keys) -> Layout:
    """Divide a reply that should describe `count` people. It may turn out to hold more or fewer."""
    return (
        read_json(text, count, keys)
        or read_html_table(text, keys)
        or read_table(text, keys)
        or read_lines(text, count, keys)
    )


def without_reasoning(text: str) -> str:
    """Drop reasoning, also when it is never closed or when the chat template opened it."""
    kept: list[str] = []
    position, inside = 0, False
    for tag in _REASONING.finditer(text):
        if not inside and tag[1]:
            kept.clear()
        elif not inside:
            kept.append(text[position : tag.start()])
        position, inside = tag.end(), not tag[1]
    return "".join(kept) + ("" if inside else text[position:])
