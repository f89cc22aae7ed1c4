"""Reads a Markdown file as text, and encodes a changed text so that the unchanged lines keep their bytes."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher
from hashlib import sha256
from pathlib import Path

from mazebook.readers.files import MAX_SOURCE_BYTES, decode_text, read_limited_bytes
from mazebook.server.studio.refusal import Refusal

ENCODING_BY_BOM = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


@dataclass(frozen=True)
class TextFile:
    """A text file as it was when it was read: its bytes, and the text that they stand for."""

    path: Path
    data: bytes
    text: str  # This is what a build reads: accents are composed, and `\n` ends every line.
    encoding: str

    @classmethod
    def read(cls, path: Path) -> "TextFile":
        data = read_limited_bytes(path)
        return cls(path, data, *decode_text(data, path))

    @property
    def version(self) -> str:
        """A hash of the file's bytes. The browser sends it with an edit, to say what it had on screen."""
        return sha256(self.data).hexdigest()[:16]

    def encode(self, new_text: str) -> bytes:
        """Return the bytes for a new text, in the file's encoding if that can hold it, or else in UTF-8."""
        bom = next(filter(self.data.startswith, ENCODING_BY_BOM), b"")
        encoding = ENCODING_BY_BOM.get(bom, self.encoding)
        raw_text = _restore_raw_lines(new_text, self.data.removeprefix(bom).decode(encoding))
        data = bom + raw_text.encode(encoding, "replace")
        if len(data) > MAX_SOURCE_BYTES:
            raise Refusal(
                f"the file would be over the limit of {MAX_SOURCE_BYTES // 10**6} MB; split it", 413
            )
        # Windows-1252 has few letters, and nothing that was typed may be lost.
        return data if decode_text(data, self.path)[0] == new_text else codecs.BOM_UTF8 + raw_text.encode()


def _restore_raw_lines(new_text: str, raw_original: str) -> str:
    """Return the new text with each unchanged line exactly as in the original, its line break included.

    A new line gets the line break of the line that stood in its place.
    """
    old_lines = re.split(r"\r\n|\r|\n", raw_original)
    breaks = re.findall(r"\r\n|\r|\n", raw_original)
    breaks.append(breaks[-1] if breaks else "\n")
    new_lines = new_text.split("\n")
    unchanged = _unchanged_lines([unicodedata.normalize("NFC", line) for line in old_lines], new_lines)
    pieces: list[str] = []
    old_index = 0
    for index, line in enumerate(new_lines):
        old_index = unchanged.get(index, old_index)
        if pieces[-1:] == ["\r"] and not line and breaks[old_index] == "\n":
            pieces[-1] = "\n"  # Otherwise the `\r` and the `\n` would be read as one line break.
        pieces += [old_lines[old_index] if index in unchanged else line, breaks[old_index]]
        if index in unchanged:
            old_index = min(old_index + 1, len(old_lines) - 1)
    return "".join(pieces[:-1])


def _unchanged_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """Return the old index of each line that is in both lists, by its new index."""
    # The lines that both begin and end with are matched first, which keeps a long file quick.
    shorter = min(len(old), len(new))
    head = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    tail = next((at for at in range(shorter - head) if old[-1 - at] != new[-1 - at]), shorter - head)
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    runs = [
        *((head + match.a, head + match.b, match.size) for match in middle.get_matching_blocks()),
        (0, 0, head),
        (len(old) - tail, len(new) - tail, tail),
    ]
    return {new_start + at: old_start + at for old_start, new_start, size in runs for at in range(size)}
