"""Gives a book's pages their numbers. With that settled, every number is known before a page is set."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mazebook.layout.book.order import pages_in_order
from mazebook.layout.book.page import Blank, Page
from mazebook.spec.specs import DocumentSpec


def plan_book(spec: DocumentSpec, counts: Sequence[int], lengths: Mapping[str, int]) -> list[Page]:
    """`counts` has each chapter's number of mazes, and `lengths` that of each flowing page, by its name."""
    plan, has_spreads = list[Page](), bool(spec.printer or spec.keys.single_sided)

    def add(page: Page) -> None:
        plan.append(replace(page, page=page_count(plan) + 1, pages=lengths.get(page.name, 1)))

    def finish_leaf() -> None:
        if has_spreads and page_count(plan) % 2:
            add(Blank())

    for page in pages_in_order(spec, counts):
        if page.on_right:
            finish_leaf()
        add(page)
    if spec.printer and spec.printer.ends_on_blank:
        add(Blank())
    finish_leaf()
    return plan


def page_count(plan: Sequence[Page]) -> int:
    return plan[-1].page + plan[-1].pages - 1 if plan else 0


def page_count_problem(spec: DocumentSpec, counts: Sequence[int], lengths: Mapping[str, int]) -> str | None:
    """Why the printer would not bind this many pages, and how many mazes would mend that."""
    if not spec.printer:
        return None
    least, most = spec.binding.page_ranges(spec.keys.paper)[spec.keys.stock]

    def pages_with(mazes: Sequence[int]) -> int:
        return page_count(plan_book(spec, mazes, lengths))

    if least <= (pages := pages_with(counts)) <= most:
        return None
    changed, step = list(counts), 1 if pages < least else -1
    while changed and (step > 0 or any(changed)) and not least <= pages_with(changed) <= most:
        changed[max((index for index, count in enumerate(changed) if count), default=-1)] += step
    change = abs(sum(changed) - sum(counts))
    remedy = f"{'add' if step > 0 else 'remove'} {change} {'maze' if change == 1 else 'mazes'}"
    binds = f"{spec.printer.name} binds {least} to {most} on {spec.keys.stock} stock"
    return f"the book has {pages} pages, and {binds}; {remedy if change else 'add chapters with mazes'}"
