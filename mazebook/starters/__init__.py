"""The files in templates/new/, filled in for a new project or document."""

import json
import re
import secrets
from pathlib import Path

SKELETONS = Path(__file__).parent


def skeleton(name: str, title: str = "", paper: str = "letter") -> bytes:
    data = reseeded((SKELETONS / name).read_bytes()).replace(b"PAPER", paper.encode())
    return data.replace(b"TITLE", json.dumps(title, ensure_ascii=False).encode())


def reseeded(data: bytes) -> bytes:
    """With a seed of its own in its front matter, so that no two authors publish the same mazes."""
    return re.sub(rb"\A(---\r?\n(?:(?!---).*\n)*?seed: )\w+", b"\\g<1>%d" % secrets.randbelow(10**9), data)
