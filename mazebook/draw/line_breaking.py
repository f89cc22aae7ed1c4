"""Breaks measured words into lines."""

import re

WORD = re.compile(r"[\u2e80-\ud7ff] *|[^ \u2e80-\ud7ff]+?(?:-(?=\w)| +|$|(?=[\u2e80-\ud7ff]))")
"""Up to where a line may break: after a space or a hyphen, or between East Asian characters."""

Words = list[tuple[str, float, float]]
"""Each with its width at the end of a line, and with the space that follows it."""


def evened(words: Words, width: float) -> list[str]:
    """As few lines as the width allows, and as even as they can be, so that no word is left on its own."""
    lines = wrapped(words, width)
    while width > 1 and len(narrower := wrapped(words, width := 0.97 * width)) == len(lines):
        lines = narrower
    return lines


def wrapped(words: Words, width: float) -> list[str]:
    lines, used = list[str](), 0.0
    for word, inked, advance in words:
        if not lines or used + inked > width:
            lines.append("")
            used = 0
        lines[-1] += word
        used += advance
    return [line.rstrip() for line in lines]
