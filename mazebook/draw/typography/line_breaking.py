"""Breaks measured words into lines."""

import re

WORD = re.compile(r"[\u2e80-\ud7ff] *|[^ \u2e80-\ud7ff]+?(?:-(?=\w)| +|$|(?=[\u2e80-\ud7ff]))")
"""Matches up to where a line may break: after a space or a hyphen, or between East Asian characters."""

MeasuredWords = list[tuple[str, float, float]]
"""Each word's text, its width at the end of a line, and its width with the space that follows it."""


def wrap_words_evenly(words: MeasuredWords, width: float) -> list[str]:
    """Return as few lines as the width allows, as even as they can be, so that no word is left on its own."""
    count = len(wrap_words(words, width))
    while width > 1 and len(wrap_words(words, 0.97 * width)) == count:
        width *= 0.97
    return wrap_words(words, width)


def wrap_words(words: MeasuredWords, width: float) -> list[str]:
    """Return the lines that result from putting as many words on each as the width allows."""
    lines: list[str] = []
    used = 0.0
    for word, width_at_end, width_with_space in words:
        if not lines or used + width_at_end > width:
            lines.append("")
            used = 0
        lines[-1] += word
        used += width_with_space
    return [line.rstrip() for line in lines]
