"""Shares the pages of a PDF among the workers that inspect it."""

from math import ceil

# Each range of pages takes a copy of the file to its worker, so there are few ranges.
LEAST_PAGES_PER_RANGE = 8
MOST_RANGES = 12


def split_into_ranges(page_count: int) -> list[range]:
    """Split the page numbers from 1 to `page_count` into consecutive ranges."""
    size = max(LEAST_PAGES_PER_RANGE, ceil(page_count / MOST_RANGES))
    return [range(first, min(first + size, page_count + 1)) for first in range(1, page_count + 1, size)]
