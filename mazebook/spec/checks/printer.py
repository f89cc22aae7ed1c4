"""Checks that the print-on-demand service which a book names can make that book."""

from mazebook.faults import Faults
from mazebook.presets.bindings import BINDINGS
from mazebook.presets.printers import BLACK_STOCKS, STOCKS
from mazebook.spec.specs import DocumentSpec


def check_for_printer(spec: DocumentSpec, faults: Faults) -> None:
    """Report a binding, trim size, stock, spine or ink that the document's printer, if any, cannot offer."""

    def refuse(key: str, message: str) -> None:
        faults.add(spec.where(key, "binding"), message)

    if not spec.printer:
        return
    keys = spec.keys
    if not spec.kind.is_bound:
        refuse("printer", f"a {spec.kind.name} cannot go to a printer; write `kind: book`")
    if (keys.printer, keys.binding) not in BINDINGS:
        offered = ", ".join(binding for name, binding in BINDINGS if name == keys.printer)
        others = " or ".join(f"`printer: {name}`" for name, binding in BINDINGS if binding == keys.binding)
        refuse(
            "binding",
            f"mazebook makes no {keys.binding} book for {spec.printer.name}; "
            f"use one of: {offered}; or write {others}",
        )
        return
    stated_binding = f"{keys.binding} " if "binding" in spec.origins else ""
    stocks = spec.binding.page_ranges(keys.paper)
    if not stocks:
        refuse(
            "paper",
            f"{spec.printer.name} has no {stated_binding}trim of {keys.paper}; "
            f"use one of the nearest: {', '.join(spec.binding.nearest_trims(keys.paper))}",
        )
    elif keys.stock not in stocks:
        refuse(
            "stock",
            f"{spec.printer.name} has no {keys.stock} {stated_binding}stock at {keys.paper}; "
            f"use one of: {', '.join(stocks)}",
        )
    if not spec.binding.knows_spine and not keys.spine:
        refuse(
            "printer",
            f"{spec.printer.name} has no formula for the spine; "
            "get its width from their cover template, and add it as in `spine: 0.3in`",
        )
    if keys.spine and spec.binding.spine_text_from is None:
        refuse("spine", f"a {keys.binding} book has no spine; remove `spine`")
    if keys.ink == "colour" and keys.stock in BLACK_STOCKS:
        colours = " or ".join(f"`stock: {stock}`" for stock in stocks or STOCKS if stock not in BLACK_STOCKS)
        refuse("ink", f"{keys.stock} stock is printed in black only; add {colours}, or remove `ink`")
