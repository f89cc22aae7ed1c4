"""Splits a Markdown file into front matter and body, at the fences: `---` for YAML, or `+++` for TOML."""

import re
from typing import NamedTuple

from mazebook.faults import Where, refusal
from mazebook.spec.front_matter.parsed import FrontMatter, with_plain_spaces
from mazebook.spec.front_matter.toml_reader import read_toml
from mazebook.spec.front_matter.yaml_reader import read_yaml


class FileParts(NamedTuple):
    """A Markdown file as its parsed front matter, the text below that, and the first line of that text."""

    front: FrontMatter
    body: str
    body_start: Where


def split_front_matter(text: str, start: Where) -> FileParts:
    """Split a file's text, and parse its front matter. A file without any is all body."""
    if text.startswith("{\\rtf"):
        raise refusal(
            start, "the file is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)"
        )
    lines = text.split("\n")
    first = next((index for index, line in enumerate(lines) if with_plain_spaces(line).strip()), 0)
    opening = with_plain_spaces(lines[first]).strip()
    fence = Where(start.file, first + 1)
    if re.fullmatch(r"(?!---)[—–-]{1,3}|title\s*[:=].*", opening, re.IGNORECASE):
        raise refusal(
            fence, "the front matter has no opening line; put three hyphens, ---, above and below it"
        )
    if not re.fullmatch(r"-{3,}|\+{3}", opening):
        return FileParts(FrontMatter(start), text, start)
    closing, read = (r"\+{3}", read_toml) if opening == "+++" else (r"-{3,}|\.{3}", read_yaml)
    for last in range(first + 1, len(lines)):
        if re.fullmatch(closing, with_plain_spaces(lines[last]).rstrip()):
            front = read("\n".join(lines[first + 1 : last]), fence)
            return FileParts(front, "\n".join(lines[last + 1 :]), Where(start.file, last + 2))
    raise refusal(
        fence, f"the front matter is never closed; add a line with {opening[:3]} after the last key"
    )
