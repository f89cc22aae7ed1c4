"""Tells which way a picture faces, so that a hero can be turned towards the way in."""

import re
from functools import cache

from mazebook.art.names import DRAWN, SHORT_NAMES, is_emoji

FACING_LEFT = (
    "🐀🐁🐂🐃🐄🐅🐆🐇🐈🐉🐊🐋🐌🐍🐎🐏🐐🐑🐒🐓🐔🐕🐖🐗🐘🐙🐛🐜🐝🐞🐟🐠🐡🐢🐤🐦🐧🐩🐪🐫🐬🐳🐴🐿🕊"
    "🦃🦄🦅🦆🦈🦌🦍🦎🦏🦐🦒🦓🦔🦕🦖🦗🦘🦙🦛🦜🦟🦢🦣🦤🦥🦦🦨🦩🦫🦬🦭🦮🪰🪱🪲🪳🪿🫍🫏"
    "🚁🚂🚄🚅🚈🚌🚎🚐🚑🚒🚓🚕🚗🚙🚚🚛🚜🚝🚢🚤🛥🛳🛴🛵🛷🛺🛻⛵⛴🚲🏍🏎🦼🦽🎠🛒🧹"
    "🚶🏃🧎🚴🚵🏇⛷🏂🏄🏊🤾⛹🤺🧗🧞☄🌠🌛"
    "🦯"  # A person with this cane.
)
FACING_RIGHT = "🦝🦡🚀✈🛩🛫🛬🛼⛸🚣🧜🌜🗣🌬"
"""These were judged by eye from Noto's drawings. A variant, such as a black cat, faces as its emoji does."""
JOINER = "\N{ZERO WIDTH JOINER}"
TURNED_RIGHT = f"{JOINER}➡"
PHOENIX = f"🐦{JOINER}🔥"


@cache
def facing_of(picture: object) -> int:
    """Return -1 if a picture looks or drives to the left, 1 if to the right, and 0 if it is never mirrored.

    A picture that is seen from the front, one with letters, and a user's file all give 0.
    """
    if not isinstance(picture, str):
        return 0
    name = SHORT_NAMES.get(picture, picture)
    if not is_emoji(name):
        stated = re.search(r'data-faces="(left|right)"', (DRAWN / f"{name}.svg").read_text("utf-8"))
        return {"left": -1, "right": 1}[stated[1]] if stated else 0
    if TURNED_RIGHT in name:
        return 1
    subject = name[-1] if name[-1] in "🦯🦼🦽" else name[0]
    return 0 if name == PHOENIX else (subject in FACING_RIGHT) - (subject in FACING_LEFT)
