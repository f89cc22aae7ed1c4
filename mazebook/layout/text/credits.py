"""Words the credit that borrowed art asks for, in print, on the site and in exported files."""

from collections.abc import Sequence
from html import escape
from zlib import crc32

from mazebook.spec.appearance.openmoji import has_openmoji
from mazebook.spec.specs import DocumentSpec, SiteSpec

OPENMOJI = "OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"
PNG_HEADER_BYTES = 33  # The signature, and the one chunk that must come first.
JPEG_HEADER_BYTES = 20  # The start marker, and the JFIF segment that must come first.


def credits_of(spec: DocumentSpec | SiteSpec) -> list[str]:
    """Return the lines of credit that a document or a site owes, in its language. There may be none."""
    return [f"{spec.look.labels['pictures_from']} {OPENMOJI}"] if has_openmoji(spec) else []


def embed_credits(name: str, data: bytes, credits: Sequence[str]) -> bytes:
    """Return a picture that mazebook drew with the credits inside its file. Other files stay as they are."""
    credit = " ".join(credits)
    if credit and name.endswith(".svg"):
        drawing, end, rest = data.rpartition(b"</svg>")
        return drawing + f"<desc>{escape(credit)}</desc>\n".encode() + end + rest
    if credit and name.endswith(".png"):
        return data[:PNG_HEADER_BYTES] + _png_copyright(credit) + data[PNG_HEADER_BYTES:]
    if credit and name.endswith(".jpg"):
        comment = b"\xff\xfe" + (2 + len(credit.encode())).to_bytes(2) + credit.encode()
        return data[:JPEG_HEADER_BYTES] + comment + data[JPEG_HEADER_BYTES:]
    return data


def _png_copyright(credit: str) -> bytes:
    """Return a PNG text chunk to splice in, as saving a large picture again takes seconds."""
    # After the keyword: no compression, no language and no translated keyword.
    chunk = b"iTXt" + b"Copyright\0" + b"\0\0\0\0" + credit.encode()
    return (len(chunk) - 4).to_bytes(4) + chunk + crc32(chunk).to_bytes(4)
