"""Brings a book's printer, binding, paper and ink into line with the one of them that was just chosen."""

from typing import Any

from pydantic import ValidationError

from mazebook.presets.bindings import BINDINGS
from mazebook.presets.printers import BLACK_STOCKS
from mazebook.server.studio.forms.compatibility import Stated
from mazebook.spec import values
from mazebook.spec.keys import DocumentKeys

PRINTER_KEYS = ("printer", "binding", "paper", "stock", "ink")


def suited_to_printer(own: Stated, chosen: str) -> Stated:
    """A spine's width is never guessed: where the printer has no formula, that field asks for it."""
    try:
        keys = DocumentKeys.model_validate({key: own[key] for key in PRINTER_KEYS if key in own})
    except ValidationError:  # Its field says so.
        return own
    if not keys.printer:
        return own
    changes: dict[str, Any] = {}
    printer, bound = keys.printer, keys.binding
    if (printer, bound) not in BINDINGS and chosen == "binding":
        printer = changes["printer"] = next(name for name, its in BINDINGS if its == bound)
    elif (printer, bound) not in BINDINGS:
        bound = changes["binding"] = next(its for name, its in BINDINGS if name == printer)
    binding = BINDINGS[printer, bound]
    if binding.spine_text_from is None:
        changes["spine"] = None
    stocks = binding.page_ranges(keys.paper)
    if not stocks and chosen != "paper":
        changes["paper"] = binding.nearest_trims(keys.paper)[0]
        stocks = binding.page_ranges(values.paper(changes["paper"]))
    if chosen == "stock":
        changes |= {"ink": None} if keys.ink == "colour" and keys.stock in BLACK_STOCKS else {}
    elif keys.stock not in stocks or (keys.ink == "colour" and keys.stock in BLACK_STOCKS):
        is_black = keys.stock in BLACK_STOCKS and keys.ink != "colour"
        changes["stock"] = min(
            stocks, key=lambda one: (one in BLACK_STOCKS) != is_black, default=own.get("stock")
        )
    return {key: value for key, value in (own | changes).items() if value is not None}
