"""Words the small print: a document's copyright notice, and the credit that borrowed art asks for."""

from collections.abc import Iterable, Sequence
from html import escape
from zlib import crc32

from mazebook.spec.appearance.borrowed_art import ArtSource, art_sources
from mazebook.spec.specs import DocumentSpec, SiteSpec

PNG_HEADER_BYTES = 33  # The signature, and the one chunk that must come first.
JPEG_HEADER_BYTES = 20  # The start marker, and the JFIF segment that must come first.


def copyright_notice(spec: DocumentSpec) -> str:
    """Return `copyright` as it is printed. A bare year or name gets its sign, and a whole notice is kept."""
    notice = spec.keys.copyright
    if notice.isdigit():
        return f"© {notice} {spec.keys.author}".strip()
    is_bare = notice[:4].isdigit() or notice == spec.keys.author
    return f"© {notice}" if notice and is_bare else notice


def byline(spec: DocumentSpec) -> str:
    """Return the author and the notice in one line, for a sheet, which has no title page to hold them."""
    notice = copyright_notice(spec)
    parts = [notice] if spec.keys.author in notice else [spec.keys.author, notice]
    return " · ".join(filter(None, parts))


def credits_of(spec: DocumentSpec | SiteSpec, also: Iterable[ArtSource | None] = ()) -> list[str]:
    """Return the lines of credit that a document or a site owes, in its language. There may be none."""
    sources = {*art_sources(spec), *also}
    return [f"{spec.look.labels['pictures_from']} {one.value}" for one in ArtSource if one in sources]


def is_credited(source: ArtSource, credits: Iterable[str]) -> bool:
    """Tell whether one of the lines credits this source."""
    return any(source.value in credit for credit in credits)


def rights_notice(spec: DocumentSpec, credits: Iterable[str]) -> str:
    """Return the words that reserve all rights, but for those that a ShareAlike licence gives away."""
    return spec.look.labels["rights_with_credit" if is_credited(ArtSource.OPENMOJI, credits) else "rights"]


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
