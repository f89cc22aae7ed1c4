"""Draws the EAN-13 barcode of an ISBN."""

from mazebook.core import Box
from mazebook.draw import BLACK, WHITE, Drawing, Fill, Label
from mazebook.layout.decoration.page_drawings import bar_outlines

MODULE_PT = 0.936
"""The width of an EAN-13's narrowest bar at its nominal size, 0.33 mm."""


ISBN_TYPE_MODULES = 9.05 / MODULE_PT
"""An ISBN must be printed in 9 pt or more."""


def ean_13(isbn: str) -> str:
    """Return the 95 modules of an ISBN's barcode, as 1 for a bar and 0 for a space."""
    from barcode import EAN13

    return str(EAN13(isbn.replace("-", "")).build()[0])


def draw_barcode(isbn: str, zone: Box) -> Drawing:
    """Draw an ISBN's barcode in pure black, in the middle of a white zone.

    The drawing's unit is a module, and x counts from the first bar.
    """
    modules = bytes(map(int, ean_13(isbn)))
    width, height = zone.width / MODULE_PT, zone.height / MODULE_PT
    frame = Box((99 - width) / 2 - 4, 0, (99 + width) / 2 - 4, height)
    foot = height - 14
    # The guard bars at the ends and in the middle reach down between the digits.
    guards = bytes(bar and (at < 3 or 45 <= at < 50 or at >= 92) for at, bar in enumerate(modules))
    strips = [
        tuple((x, bottom if y else 15) for x, y in bar)
        for row, bottom in ((modules, foot), (guards, foot + 5))
        for bar in bar_outlines([row])
    ]
    # The first digit stands left of the bars. Six more stand under each half, 7 modules apart.
    digit_xs = (-5, *(6.5 + 7 * at for at in range(6)), *(53.5 + 7 * at for at in range(6)))
    return Drawing(
        frame,
        {
            "barcode": [
                Fill([frame.corners], WHITE),
                Fill(strips, BLACK),
                Label(f"ISBN {isbn}", (47.5, 8.5), ISBN_TYPE_MODULES),
                *(
                    Label(digit, (x, foot + 5.5), ISBN_TYPE_MODULES)
                    for digit, x in zip(isbn.replace("-", ""), digit_xs)
                ),
            ]
        },
    )
