"""Brings a book's printer, binding, paper and ink into line with the one of them that was just chosen."""

from collections.abc import Collection

from pydantic import ValidationError

from mazebook.forms.typed_values import Stated
from mazebook.presets.bindings import BINDINGS
from mazebook.presets.printers import BLACK_STOCKS
from mazebook.spec import values
from mazebook.spec.keys import DocumentKeys

PRINTER_KEYS = ("printer", "binding", "paper", "stock", "ink")


def fit_to_printer(own: Stated, chosen_key: str) -> Stated:
    """Return a book's keys, changed so that its printer can print it with the key that was just chosen.

    The spine's width is never guessed: where the printer has no formula for it, its own field asks for it.
    """
    try:
        keys = DocumentKeys.model_validate({key: own[key] for key in PRINTER_KEYS if key in own})
    except ValidationError:  # The field of the key that is at fault will say so.
        return own
    if not keys.printer:
        return own
    changes: Stated = {}  # None removes a key.
    if (keys.printer, keys.binding) not in BINDINGS:
        if chosen_key == "binding":
            changes["printer"] = next(printer for printer, binding in BINDINGS if binding == keys.binding)
        else:
            changes["binding"] = next(binding for printer, binding in BINDINGS if printer == keys.printer)
    binding = BINDINGS[changes.get("printer", keys.printer), changes.get("binding", keys.binding)]
    if binding.spine_text_from is None:
        changes["spine"] = None
    stocks = binding.page_ranges(keys.paper)
    if not stocks and chosen_key != "paper":
        changes["paper"] = binding.nearest_trims(keys.paper)[0]
        stocks = binding.page_ranges(values.paper(changes["paper"]))
    changes |= _stock_changes(keys, stocks, chosen_key)
    return {key: value for key, value in (own | changes).items() if value is not None}


def _stock_changes(keys: DocumentKeys, offered: Collection[str], chosen_key: str) -> Stated:
    """Return the change, if one is needed, that gives a stock which is on offer and goes with the ink."""
    ink_clashes = keys.ink == "colour" and keys.stock in BLACK_STOCKS
    if chosen_key == "stock":
        return {"ink": None} if ink_clashes else {}
    if not offered or (keys.stock in offered and not ink_clashes):
        return {}
    wants_black = keys.stock in BLACK_STOCKS and keys.ink != "colour"
    return {"stock": min(offered, key=lambda stock: (stock in BLACK_STOCKS) != wants_black)}
