"""Checks that a document's keys make sense together, and suit its kind and its printer."""

from itertools import chain

from mazebook.faults import UNSET, Faults, Fix
from mazebook.presets.bindings import BINDINGS
from mazebook.presets.printers import BLACK_STOCKS, STOCKS
from mazebook.spec.keys.combinations import COVER_KEYS, DEPENDENT_KEYS, unused_keys
from mazebook.spec.specs import DocumentSpec

CHECKED_BY_NAME = {*DEPENDENT_KEYS, *chain(*DEPENDENT_KEYS.values())}
"""The keys that get a message of their own where a document has no use for them."""


def check_document(spec: DocumentSpec, faults: Faults) -> None:
    """Report each key that contradicts another, or that can have no effect."""
    _check_needed_keys(spec, faults)
    _check_pupils(spec, faults)
    _check_unused_keys(spec, faults)
    _check_cover(spec, faults)
    _check_chapters(spec, faults)
    _check_printer(spec, faults)


def _check_needed_keys(spec: DocumentSpec, faults: Faults) -> None:
    """Warn of each key that is stated without the key that it needs."""
    for needed, dependants in DEPENDENT_KEYS.items():
        for key in dependants:
            if key in spec.origins and getattr(spec.keys, key) and needed not in spec.origins:
                faults.warn(
                    spec.where(key), f"`{key}` has no effect without `{needed}`; add that", spec.fix(needed)
                )


def _check_pupils(spec: DocumentSpec, faults: Faults) -> None:
    """Report pupils in a document that is not for a class, and a class that was probably misread."""
    where = spec.where("pupils")
    if spec.keys.pupils and not spec.kind.is_for_class:
        faults.add(
            where,
            f"a {spec.kind.name} has no pupils; remove them, or write `kind: handout`",
            spec.fix("kind"),
        )
    if len(spec.pupils) == 1 and spec.pupils[0].name and not spec.pupils_file:
        faults.warn(
            where,
            f"this is one pupil, called `{spec.pupils[0].name}`; for a class give a number, "
            "a list such as [Ana, Ben], or a file's whole name, such as class.csv",
        )
    if spec.keys.name_shapes and isinstance(spec.keys.pupils, int):
        faults.add(
            spec.where("name_shapes"),
            "there are no names to shape; give `pupils` a list or a file",
            spec.fix("pupils"),
        )


def _check_unused_keys(spec: DocumentSpec, faults: Faults) -> None:
    """Warn of each key that asks for something that this kind of document cannot do."""
    if spec.kind.is_printed:
        remedy = "remove it, or write `kind: book`"
    elif spec.keys.kind:
        remedy = "remove `kind`"
    else:
        remedy = "for a book add `count: 10`, or for a sheet `kind: handout`"
    for key, where in spec.origins.items():
        if key in unused_keys(spec.kind) - CHECKED_BY_NAME and spec.keys.asks_for_something(key):
            faults.warn(where, f"`{key}` has no effect on {spec.kind.noun}; {remedy}", spec.fix(key, UNSET))


def _check_cover(spec: DocumentSpec, faults: Faults) -> None:
    """Warn of the keys of a cover on loose sheets that have none."""
    if spec.kind.has_pages and not spec.kind.is_bound and not spec.begins_with_cover:
        for key in filter(spec.keys.asks_for_something, set(COVER_KEYS) - CHECKED_BY_NAME):
            message = f"`{key}` has no effect without a cover; write `cover: true`"
            faults.warn(spec.where(key), message, spec.fix("cover", "true"))


def _check_chapters(spec: DocumentSpec, faults: Faults) -> None:
    """Report chapters that this kind of document cannot print."""
    if not spec.kind.is_printed and any(chapter.slug for chapter in spec.chapters):
        faults.add(spec.where("kind"), "a folder of chapters is not a page; remove `kind`")
    if spec.kind.is_display and any(chapter.slug for chapter in spec.chapters):
        faults.add(spec.where("kind"), f"a folder of chapters is not {spec.kind.noun}; put that in one file")
    if spec.kind.is_for_class and not spec.groups:
        faults.add(spec.start, f"the {spec.kind.name} has no maze; give a chapter a `count`")
    elif spec.kind.is_for_class:
        for chapter in spec.chapters:
            if where := chapter.origins.get("per_page"):
                message = f"all sheets of {spec.kind.noun} are cut alike; move `per_page` to book.md"
                faults.warn(where, message, Fix("per_page", where, UNSET))
            if not chapter.groups:
                faults.warn(
                    chapter.start,
                    f"{spec.kind.noun} prints a chapter's text only beside its mazes, and this has none; "
                    "add `count: 1`, or move the text",
                )


def _check_printer(spec: DocumentSpec, faults: Faults) -> None:
    """Report a binding, trim size, stock, spine or ink that the document's printer, if any, cannot offer."""

    def refuse(key: str, message: str, fix: Fix) -> None:
        faults.add(spec.where(key, "binding"), message, fix)

    if not spec.printer:
        return
    keys = spec.keys
    if not spec.kind.is_bound:
        refuse(
            "printer",
            f"a {spec.kind.name} cannot go to a printer; write `kind: book`",
            spec.fix("printer", UNSET),
        )
    if (keys.printer, keys.binding) not in BINDINGS:
        offered = ", ".join(binding for name, binding in BINDINGS if name == keys.printer)
        others = " or ".join(f"`printer: {name}`" for name, binding in BINDINGS if binding == keys.binding)
        refuse(
            "binding",
            f"mazebook makes no {keys.binding} book for {spec.printer.name}; "
            f"use one of: {offered}; or write {others}",
            spec.fix("binding"),
        )
        return
    stated_binding = f"{keys.binding} " if "binding" in spec.origins else ""
    stocks = spec.binding.page_ranges(keys.paper)
    if not stocks:
        refuse(
            "paper",
            f"{spec.printer.name} has no {stated_binding}trim of {keys.paper}; "
            f"use one of the nearest: {', '.join(spec.binding.nearest_trims(keys.paper))}",
            spec.fix("paper", spec.binding.nearest_trims(keys.paper)[0]),
        )
    elif keys.stock not in stocks:
        refuse(
            "stock",
            f"{spec.printer.name} has no {keys.stock} {stated_binding}stock at {keys.paper}; "
            f"use one of: {', '.join(stocks)}",
            spec.fix("stock"),
        )
    if not spec.binding.knows_spine and not keys.spine:
        refuse(
            "printer",
            f"{spec.printer.name} has no formula for the spine; "
            "get its width from their cover template, and add it as in `spine: 0.3in`",
            spec.fix("spine"),
        )
    if keys.spine and spec.binding.spine_text_from is None:
        refuse("spine", f"a {keys.binding} book has no spine; remove `spine`", spec.fix("spine", UNSET))
    if keys.ink == "colour" and keys.stock in BLACK_STOCKS:
        colours = " or ".join(f"`stock: {stock}`" for stock in stocks or STOCKS if stock not in BLACK_STOCKS)
        refuse(
            "ink",
            f"{keys.stock} stock is printed in black only; add {colours}, or remove `ink`",
            spec.fix("stock"),
        )
