"""A Markdown file as text, with all that it takes to write the same bytes again."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher
from hashlib import sha256
from pathlib import Path

from mazebook.readers.files import MAX_SOURCE_BYTES, decoded, read_source
from mazebook.server.studio.refusal import Refusal

MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
ENDING = re.compile(r"(\r\n|\r|\n)")


def version_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


@dataclass(frozen=True)
class TextFile:
    path: Path
    data: bytes
    text: str  # As a build reads it: composed accents, and `\n` between lines.
    encoding: str

    @classmethod
    def at(cls, path: Path) -> "TextFile":
        data = read_source(path)
        return cls(path, data, *decoded(data, path))

    def with_text(self, text: str) -> bytes:
        """Lines that stay keep their bytes. New ones take the file's encoding, if it can hold them."""
        mark = next((mark for mark in MARKS if self.data.startswith(mark)), b"")
        encoding = MARKS.get(mark, self.encoding)
        written = _as_typed(text, self.data.removeprefix(mark).decode(encoding))
        data = mark + written.encode(encoding, "replace")
        if len(data) > MAX_SOURCE_BYTES:
            problem = f"the file would be over the limit of {MAX_SOURCE_BYTES // 10**6} MB"
            raise Refusal(f"{problem}; split it", 413)
        # Windows-1252 has few letters, and nothing that was typed may be lost.
        return data if decoded(data, self.path)[0] == text else codecs.BOM_UTF8 + written.encode()


def _as_typed(text: str, original: str) -> str:
    """A line that stays is as in the original, and a new one ends as the line that stood there did."""
    pieces = ENDING.split(original)
    typed, endings = pieces[::2], pieces[1::2]
    endings.append(endings[-1] if endings else "\n")
    new = text.split("\n")
    kept = {now: was for was, now in _kept_lines([unicodedata.normalize("NFC", line) for line in typed], new)}
    written: list[str] = []
    place = 0
    for now, line in enumerate(new):
        place = kept.get(now, place)
        if written[-1:] == ["\r"] and not line and endings[place] == "\n":  # Or the two would be one break.
            written[-1] = "\n"
        written += [typed[place] if now in kept else line, endings[place]]
        place = min(place + (now in kept), len(typed) - 1)
    return "".join(written[:-1])


def _kept_lines(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """Where each was, and where it is. The ends are matched first, which keeps a long file quick."""
    most = min(len(old), len(new))
    head = next((at for at in range(most) if old[at] != new[at]), most)
    tail = next((at for at in range(most - head) if old[~at] != new[~at]), most - head)
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    blocks = [(head + was, head + now, size) for was, now, size in middle.get_matching_blocks()]
    blocks += [(0, 0, head), (len(old) - tail, len(new) - tail, tail)]
    return [(was + at, now + at) for was, now, size in blocks for at in range(size)]
