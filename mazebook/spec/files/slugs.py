"""Makes the slugs that stand for documents and chapters in addresses and file names."""

import re
import unicodedata
from hashlib import sha256


def slug_of(name: str) -> str:
    """Return a name as it stands in addresses and file names: in lower case, with hyphens between words.

    Latin letters lose their accents, and other scripts stay. A name without letters or digits gives a hash.
    """
    plain = re.sub("(?<=[a-z])[\u0300-\u036f]+|['’]", "", unicodedata.normalize("NFKD", name).casefold())
    words = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in plain).split()
    return unicodedata.normalize("NFC", "-".join(words)) or sha256(ascii(plain).encode()).hexdigest()[:8]


def without_number(stem: str) -> str:
    """Return a file's stem without the number that sorts it, such as `forest` for `01-forest`."""
    return re.sub(r"^[0-9]+[\s._-]+(?=\S)", "", stem)


def title_from(name: str) -> str:
    """Return the title that a file's name gives, for a file that states none."""
    words = unicodedata.normalize("NFC", name).replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]
