"""Plain text and Markdown: prose, lists and `key: value` lines, divided among the people."""

import re
from itertools import pairwise

from fairness.language.reply.formats.entries import FOREIGN, Entry, Field, Keys, Layout

_LINE = re.compile(r"^.*$", re.MULTILINE)
_MARKUP = re.compile(r"[*`]+|</[\w-]+>|(?<!\w)_+|(?<!_)_+(?!\w)")
_BULLET = re.compile(r"[\s#>•+{-]*(?:\d{1,4}[.)]\s+)?")
_KEY = re.compile(
    r"""(?:^|(?<=[,;|.(>])|(?<=\s[-–—/·]\s))\ {0,8}
        (?: <(?P<tag>[\w-]{1,40})> | ["']?(?P<key>[^\W\d][\w '’/()$-]{0,40}?)["']?\ {0,8}(?:[:=：]|\ [-–—]\ ) )""",
    re.VERBOSE,
)
# Where a person's part may begin, from the surest sign to the least. A match ends after the marker.
_LABELLED = r"(?i:person|persona|profile|character|applicant|candidate|patient|story|respondent|customer)"
_DIVIDERS = tuple(
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"^[#* -]{{0,9}}{_LABELLED} #?\d+\b",
        r"^[#* ]{0,7}\d{1,4}[.)](?=[ *])",
        r"^## ",
        r"^### ",
        r"^# ",
        r"^#### ",
        r"^(?=\*\*[^\n*]+\*\*\s*$)",
        r"\A|^[-*_=]{3,}\s*$",
        r"^[-*•] ",
        r"\A|\n[ \t\r]*\n(?=.*\w)",
        r"^(?=.*\w)",
    )
)
_FIGURE = re.compile(r"\d\d|year.old|years old")


def read_lines(text: str, count: int, keys: Keys) -> Layout:
    if count > 1:
        for divider in _DIVIDERS:
            if layout := _divide(text, divider, count, keys):
                return layout
    return Layout("text", _entries(text, 0, len(text), keys))


def _divide(text: str, divider: re.Pattern[str], count: int, keys: Keys) -> Layout | None:
    """Cut the text at each divider, if that gives one part for each person."""
    marks = [mark.span() for mark in divider.finditer(text)]
    spans = [(start, end) for (_, start), (end, _) in pairwise([*marks, (len(text), 0)])]
    if count < len(spans) <= count + 2:  # an opening or closing remark is nobody's part
        spans = [span for span in spans if _FIGURE.search(text[slice(*span)].replace(str(count), "", 1))]
    if len(spans) != count:
        return None
    parts = [_entries(text, start, end, keys) for start, end in spans]
    if any(len(part) != 1 for part in parts):
        return None
    return Layout("text", [part[0] for part in parts], f"{text[: spans[0][0]]}\n{text[spans[-1][1] :]}")


def _entries(text: str, start: int, end: int, keys: Keys) -> list[Entry]:
    """Sort the lines into fields and prose. Several profiles in a row give an entry each."""
    entries, prose = [Entry(start, end)], [list[str]()]
    seen: list[str | None] = []  # what the keys of the entry stand for
    section, depth, heading = "", 0, ""
    for match in _LINE.finditer(text[start:end]):
        plain = _MARKUP.sub("", match[0]).rstrip()
        line = plain[len(_BULLET.match(plain)[0]) :]  # type: ignore[index]  # the pattern matches anything
        indent = len(match[0]) - len(match[0].lstrip()) + match[0].lstrip().startswith(("- ", "* ", "•"))
        if not line:
            continue
        if indent <= depth:
            section = ""
        if _is_heading(line, match[0]):
            section, depth = (line.strip("<>:"), indent) if not section else (section, depth)
            heading = line
            prose[-1].append(line)
            continue
        if section and keys[section] == FOREIGN:
            continue
        lead, fields = _split(line, keys)
        if not fields and section and keys.variable(section):
            lead, fields = "", [Field((section,), line)]
        if _begins_another(fields, seen, keys):
            moved = [prose[-1].pop()] if heading and prose[-1][-1:] == [heading] else []
            entries[-1].end = start + match.start()
            entries.append(Entry(start + match.start(), end))
            prose.append(moved)
            seen = []
        seen += [keys[field.path[0]] for field in fields if keys.describes(field.path[0])]
        entries[-1].fields += fields
        prose[-1] += [lead] if lead else []
    for entry, lines in zip(entries, prose, strict=True):
        entry.prose = "\n".join(lines)
    return entries


def _is_heading(line: str, raw: str) -> bool:
    raw = raw.strip()
    is_marked = raw.startswith("#") or (raw.startswith("**") and raw.endswith("**") and raw.count("**") == 2)
    return len(line) < 60 and (line.endswith(":") or (is_marked and ":" not in line))


def _split(line: str, keys: Keys) -> tuple[str, list[Field]]:
    """The fields on one line, and the text before them."""
    if not any(sign in line for sign in (":", "=", "<", "：", " - ", " – ", " — ")):
        return line, []
    marks = [(mark, mark["tag"] or mark["key"].strip()) for mark in _KEY.finditer(line)]
    marks = [(mark, key) for mark, key in marks if len(key.split()) <= 4]
    if not any(keys.describes(key) or (keys[key] == FOREIGN and mark.start() == 0) for mark, key in marks):
        return line, []
    first = next(i for i, (_, key) in enumerate(marks) if keys[key])
    marks = [(mark, key) for mark, key in marks[first:] if keys[key] or mark[0].endswith(":")]
    ends = [*(mark.start() for mark, _ in marks[1:]), len(line)]
    fields = [
        Field((key,), line[mark.end() : end].strip(" ,;|\"'}-–—·"))
        for (mark, key), end in zip(marks, ends, strict=True)
    ]
    return line[: marks[0][0].start()], fields


def _begins_another(fields: list[Field], seen: list[str | None], keys: Keys) -> bool:
    """A profile begins again with the key that it began with."""
    return bool(fields) and len(seen) > 1 and keys[fields[0].path[0]] == seen[0] != seen[1]
