"""The files that a new project or document starts from. They lie in this folder, and are filled in here."""

import json
import re
import secrets
from pathlib import Path

STARTERS_FOLDER = Path(__file__).parent


def starter_file(name: str, title: str = "", paper: str = "letter") -> bytes:
    """Return the starter file of this name, with the title, the paper and a new seed filled in."""
    data = with_new_seed((STARTERS_FOLDER / name).read_bytes()).replace(b"PAPER", paper.encode())
    return data.replace(b"TITLE", json.dumps(title, ensure_ascii=False).encode())


def with_new_seed(data: bytes) -> bytes:
    """Return a file with a random `seed` in its front matter, so that no two authors get the same mazes."""
    return re.sub(rb"\A(---\r?\n(?:(?!---).*\n)*?seed: )\w+", b"\\g<1>%d" % secrets.randbelow(10**9), data)
