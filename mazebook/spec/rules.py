"""Checks that a document's keys make sense together."""

from mazebook.presets.printers import BLACK_STOCKS
from mazebook.spec.faults import Faults
from mazebook.spec.specs import DocumentSpec, SiteSpec

NEEDS = {
    "printer": ("stock", "bleed", "spine"),
    "pupils": ("groups", "name_shapes"),
}
ON_PAPER = {"count", "size", "difficulty", "mazes", "paper", "per_page", "booklet"}
BOOKS_ONLY = ("single_sided", "border", "isbn", "back_text")


def check_document(spec: DocumentSpec, site: SiteSpec, faults: Faults) -> None:
    keys = spec.keys
    groups = [group for chapter in spec.chapters for group in chapter.groups]
    for needed, dependants in NEEDS.items():
        for key in dependants:
            if key in spec.origins and getattr(keys, key) and needed not in spec.origins:
                faults.add(
                    spec.where(key), f"`{key}` has no effect without `{needed}`; add that", is_warning=True
                )
    if keys.pupils and spec.kind != "handout":
        faults.add(
            spec.where("pupils"), f"a {spec.kind} has no pupils; remove them, or write `kind: handout`"
        )
    if len(spec.pupils) == 1 and spec.pupils[0].name and not spec.pupils_file:
        remedy = (
            "for a class give a number, a list such as [Ana, Ben], or a file's whole name, such as class.csv"
        )
        problem = f"this is one pupil, called `{spec.pupils[0].name}`"
        faults.add(spec.where("pupils"), f"{problem}; {remedy}", is_warning=True)
    for key in spec.origins.keys() & ON_PAPER if spec.kind == "page" else ():
        remedy = (
            "remove `kind`" if keys.kind else "for a book add `count: 10`, or for a sheet `kind: handout`"
        )
        faults.add(spec.where(key), f"`{key}` has no effect on a page of the site; {remedy}", is_warning=True)
    for key in BOOKS_ONLY if spec.kind == "handout" else ():
        if key in spec.origins and getattr(keys, key):
            problem = f"`{key}` has no effect on a handout"
            faults.add(spec.where(key), f"{problem}; remove it, or write `kind: book`", is_warning=True)
    for chapter in spec.chapters if spec.kind == "handout" and groups else ():
        if not chapter.groups:
            problem = "a handout prints a chapter's text only beside its mazes, and this has none"
            faults.add(chapter.start, f"{problem}; add `count: 1`, or move the text", is_warning=True)
    if keys.name_shapes and isinstance(keys.pupils, int):
        faults.add(spec.where("name_shapes"), "there are no names to shape; give `pupils` a list or a file")
    if keys.name_shapes and spec.online:
        faults.add(
            spec.where("online"), "mazes shaped as pupils' names must stay off the site; remove `online`"
        )
    if spec.kind == "handout" and not groups:
        faults.add(spec.start, "the handout has no maze; give a chapter a `count`")
    if spec.kind == "page" and any(chapter.slug for chapter in spec.chapters):
        faults.add(spec.where("kind"), "a folder of chapters is not a page; remove `kind`")
    if keys.qr and not site.url:
        faults.add(spec.where("qr"), "QR codes need the site's address; give `url` in index.md")
    elif keys.qr and (
        spec.online is False or spec.pupils or (spec.kind == "handout" and not keys.online_key)
    ):
        remedy = (
            "add `online: true`" if spec.kind == "book" else "they need `online_key: true` and no `pupils`"
        )
        faults.add(spec.where("qr"), f"the QR codes would lead to answers that are not on the site; {remedy}")
    _check_printer(spec, faults)


def _check_printer(spec: DocumentSpec, faults: Faults) -> None:
    if not (printer := spec.printer):
        return
    keys = spec.keys
    if spec.kind != "book":
        faults.add(spec.where("printer"), f"a {spec.kind} cannot go to a printer; write `kind: book`")
    if not (ranges := printer.page_ranges(keys.paper)):
        faults.add(
            spec.where("paper"), f"{printer.name} has no trim of {keys.paper}; use 8.5x11in or 6x9in, say"
        )
    elif keys.stock not in ranges:
        problem = f"{printer.name} has no {keys.stock} stock at {keys.paper}"
        faults.add(spec.where("stock"), f"{problem}; use one of: {', '.join(ranges)}")
    if not printer.spine_per_page and not keys.spine:
        remedy = "get its width from their cover template, and add it as in `spine: 0.3in`"
        faults.add(spec.where("printer"), f"{printer.name} has no formula for the spine; {remedy}")
    if keys.ink == "colour" and keys.stock in BLACK_STOCKS:
        remedy = "add `stock: standard-colour` or `stock: premium-colour`, or remove `ink`"
        faults.add(spec.where("ink"), f"{keys.stock} stock is printed in black only; {remedy}")
