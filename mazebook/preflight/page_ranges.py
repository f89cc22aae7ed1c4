"""Shares the pages of a PDF among the workers that inspect it."""

from math import ceil

LEAST_RANGE, MOST_RANGES = 8, 12
"""Each range of pages takes a copy of the file with it, so there are few."""


def in_ranges(count: int) -> list[range]:
    """The numbers of so many pages, from 1."""
    pages, size = range(1, count + 1), max(LEAST_RANGE, ceil(count / MOST_RANGES))
    return [pages[at : at + size] for at in range(0, count, size)]
