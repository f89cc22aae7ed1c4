"""Gives a book's pages their numbers, so that every number is known before a page is typeset.

`maze_counts` has the number of mazes in each chapter. `lengths` has the number of pages that each flowing
section takes, by its name; any other takes one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mazebook.faults import refusal
from mazebook.layout.book.order import pages_in_order
from mazebook.layout.book.page import Blank, Page
from mazebook.spec.specs import DocumentSpec


def plan_book(spec: DocumentSpec, maze_counts: Sequence[int], lengths: Mapping[str, int]) -> list[Page]:
    """Return a book's pages with their numbers, and with the blanks that its spreads and printer need."""
    plan: list[Page] = []

    def add(page: Page) -> None:
        plan.append(replace(page, page=page_count(plan) + 1, pages=lengths.get(page.name, 1)))

    def finish_leaf() -> None:
        if (spec.printer or spec.keys.single_sided) and page_count(plan) % 2:
            add(Blank())

    for page in pages_in_order(spec, maze_counts):
        if page.on_right:
            finish_leaf()
        add(page)
    if spec.printer and spec.printer.ends_on_blank:
        add(Blank())
    finish_leaf()
    return plan


def page_count(plan: Sequence[Page]) -> int:
    """Return the number of the last page of a plan, where a flowing section may take several."""
    return plan[-1].page + plan[-1].pages - 1 if plan else 0


def require_bindable(spec: DocumentSpec, maze_counts: Sequence[int], lengths: Mapping[str, int]) -> None:
    """Refuse a number of pages that the printer would not bind, and say how many mazes would mend that."""
    if not spec.printer:
        return
    least, most = spec.binding.page_ranges(spec.keys.paper)[spec.keys.stock]
    pages = page_count(plan_book(spec, maze_counts, lengths))
    if least <= pages <= most:
        return

    # Add or remove one maze at a time, in the last chapter that has any.
    verb, step = ("add", 1) if pages < least else ("remove", -1)
    counts = list(maze_counts)
    while counts and (step > 0 or any(counts)):
        counts[max((index for index, count in enumerate(counts) if count), default=-1)] += step
        if least <= page_count(plan_book(spec, counts, lengths)) <= most:
            break
    change = abs(sum(counts) - sum(maze_counts))
    remedy = f"{verb} {change} {'maze' if change == 1 else 'mazes'}"
    binds = f"{spec.printer.name} binds {least} to {most} on {spec.keys.stock} stock"
    raise refusal(
        spec.where("printer"),
        f"the book has {pages} pages, and {binds}; {remedy if change else 'add chapters with mazes'}",
        spec.fix_of_count(step * change),
    )
