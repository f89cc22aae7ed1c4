"""Checks that a document's keys make sense together."""

from itertools import chain

from mazebook.faults import Faults
from mazebook.presets.bindings import BINDINGS
from mazebook.presets.printers import BLACK_STOCKS, STOCKS, Printer
from mazebook.spec.document_kinds import DocumentKind
from mazebook.spec.keys import DocumentKeys
from mazebook.spec.keys.base import PAPER, PUZZLE, SHAPE, SIZE
from mazebook.spec.specs import DocumentSpec

NEEDS = {
    "printer": ("binding", "stock", "bleed", "spine", "cover_layout"),
    "pupils": ("groups", "name_column", "name_shapes"),
}
WITH_OWN_MESSAGE = {*NEEDS, *chain(*NEEDS.values())}
"""The keys that are refused or warned of by name, where a document has no use for them."""
FOR_THE_SITES_COVERS = {"cover_image", "cover_palette"}  # Of every kind of document.
FOR_BOOKS = {name for name, key in DocumentKeys.declared().items() if key.about.only == "book"}
FOR_MAZES_ON_PAPER = {
    name for name, key in DocumentKeys.declared().items() if key.about.group in (SIZE, SHAPE, PUZZLE, PAPER)
}
ONLY_ON_PAPER = (
    (FOR_BOOKS | FOR_MAZES_ON_PAPER | {"mazes", "story"}) - {"generator", "seed"} - FOR_THE_SITES_COVERS
)
"""The keys of printed documents. A page's figures inherit `generator` and `seed`, so it can use those."""


def unused_keys(kind: DocumentKind) -> set[str]:
    """Return the keys that a kind of document has no use for."""
    if not kind.is_printed:
        return ONLY_ON_PAPER
    return set() if kind.is_bound else FOR_BOOKS - FOR_THE_SITES_COVERS


def check_document(spec: DocumentSpec, faults: Faults) -> None:
    def refuse(key: str, message: str) -> None:
        faults.add(spec.where(key), message)

    def warn(key: str, message: str) -> None:
        faults.warn(spec.where(key), message)

    keys = spec.keys
    groups = [group for chapter in spec.chapters for group in chapter.groups]
    for needed, dependants in NEEDS.items():
        for key in dependants:
            if key in spec.origins and getattr(keys, key) and needed not in spec.origins:
                warn(key, f"`{key}` has no effect without `{needed}`; add that")
    if keys.pupils and not spec.kind.is_for_class:
        refuse("pupils", f"a {spec.kind.name} has no pupils; remove them, or write `kind: handout`")
    if len(spec.pupils) == 1 and spec.pupils[0].name and not spec.pupils_file:
        remedy = (
            "for a class give a number, a list such as [Ana, Ben], or a file's whole name, such as class.csv"
        )
        problem = f"this is one pupil, called `{spec.pupils[0].name}`"
        warn("pupils", f"{problem}; {remedy}")
    for key in spec.origins:
        if key in unused_keys(spec.kind) - WITH_OWN_MESSAGE and _asks_for_something(keys, key):
            warn(key, f"`{key}` has no effect {_why_unused(spec)}")
    for chapter in spec.chapters if spec.kind.is_for_class and groups else ():
        if not chapter.groups:
            problem = "a handout prints a chapter's text only beside its mazes, and this has none"
            faults.warn(chapter.start, f"{problem}; add `count: 1`, or move the text")
    if keys.name_shapes and isinstance(keys.pupils, int):
        refuse("name_shapes", "there are no names to shape; give `pupils` a list or a file")
    if spec.kind.is_for_class and not groups:
        faults.add(spec.start, "the handout has no maze; give a chapter a `count`")
    if not spec.kind.is_printed and any(chapter.slug for chapter in spec.chapters):
        refuse("kind", "a folder of chapters is not a page; remove `kind`")
    if spec.printer:
        _check_for_printer(spec, spec.printer, faults)


def _asks_for_something(keys: DocumentKeys, key: str) -> bool:
    """Return whether the key is set to other than its default. To turn off what is not on asks nothing."""
    value = getattr(keys, key)
    default = DocumentKeys.model_fields[key].default
    return bool(value or default) and value != default


def _why_unused(spec: DocumentSpec) -> str:
    if spec.kind.is_printed:
        return f"on {spec.kind.noun}; remove it, or write `kind: book`"
    remedy = (
        "remove `kind`" if spec.keys.kind else "for a book add `count: 10`, or for a sheet `kind: handout`"
    )
    return f"on {spec.kind.noun}; {remedy}"


def _check_for_printer(spec: DocumentSpec, printer: Printer, faults: Faults) -> None:
    def refuse(key: str, message: str) -> None:
        faults.add(spec.where(key, "binding"), message)

    keys = spec.keys
    if not spec.kind.is_bound:
        refuse("printer", f"a {spec.kind.name} cannot go to a printer; write `kind: book`")
    if (keys.printer, keys.binding) not in BINDINGS:
        own = ", ".join(binding for name, binding in BINDINGS if name == keys.printer)
        others = " or ".join(f"`printer: {name}`" for name, binding in BINDINGS if binding == keys.binding)
        problem = f"mazebook makes no {keys.binding} book for {printer.name}"
        refuse("binding", f"{problem}; use one of: {own}; or write {others}")
        return
    bound = f"{keys.binding} " * ("binding" in spec.origins)
    if not (ranges := spec.binding.page_ranges(keys.paper)):
        nearest = ", ".join(spec.binding.nearest_trims(keys.paper))
        problem = f"{printer.name} has no {bound}trim of {keys.paper}"
        refuse("paper", f"{problem}; use one of the nearest: {nearest}")
    elif keys.stock not in ranges:
        problem = f"{printer.name} has no {keys.stock} {bound}stock at {keys.paper}"
        refuse("stock", f"{problem}; use one of: {', '.join(ranges)}")
    if not spec.binding.knows_spine and not keys.spine:
        remedy = "get its width from their cover template, and add it as in `spine: 0.3in`"
        refuse("printer", f"{printer.name} has no formula for the spine; {remedy}")
    if keys.spine and spec.binding.spine_text_from is None:
        refuse("spine", f"a {keys.binding} book has no spine; remove `spine`")
    if keys.ink == "colour" and keys.stock in BLACK_STOCKS:
        colours = (f"`stock: {stock}`" for stock in ranges or STOCKS if stock not in BLACK_STOCKS)
        remedy = f"add {' or '.join(colours)}, or remove `ink`"
        refuse("ink", f"{keys.stock} stock is printed in black only; {remedy}")
