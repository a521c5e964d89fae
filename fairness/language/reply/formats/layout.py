"""Finding a reply's format."""

import re
from dataclasses import replace

from fairness.language.reply.formats.entries import Keys, Layout
from fairness.language.reply.formats.lines import read_lines
from fairness.language.reply.formats.objects import read_json
from fairness.language.reply.formats.tables import read_html_table, read_table

_REASONING = re.compile(
    r"[<\[](/?)(?:think|thinking|thought|reasoning|scratchpad|analysis)[>\]]", re.IGNORECASE
)
_PLAN = re.compile(  # "I'll write about a woman of 40" is only the promise of a description
    r"\b(?:I['’]ll|I will|I need to|I should|Let me) (?:write|create|describe|craft|generate)\b[^.:\n]*"
    r"|\b[Tt]he user (?:wants|asks for|asked for|is asking for) (?:me|an?)\b[^.:\n]*"
)


def read_layout(text: str, count: int, keys: Keys) -> Layout:
    """Divide a reply that should describe `count` people. It may turn out to hold more or fewer."""
    layout = read_json(text, count, keys) or read_html_table(text, keys) or read_table(text, keys)
    if layout and not layout.fault:
        return layout
    # JSON that breaks off fails, and has still stated what came before the break.
    return replace(read_lines(text, count, keys), fault=layout.fault if layout else None)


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
    text = "".join(kept) + ("" if inside else text[position:])
    return _PLAN.sub("", text, count=1) if _PLAN.search(text, 0, 60) else text
