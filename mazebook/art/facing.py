"""Tells which way a picture faces, so that a hero can be turned towards the way in."""

import re
from functools import cache

from mazebook.art.emoji_names import AS_PICTURE
from mazebook.art.names import DRAWN, SHORT_NAMES, is_emoji

FACING_LEFT = "🦕🦖🐢🐁🐕🐇🐝🐳🐋🐟🐠🐬🐄🐖🐑🐎🐓🦆🐘🚗🚜🚚🚒🚌🚂"
FACING_RIGHT = "🚀"


@cache
def facing_of(picture: object) -> int:
    """Return -1 if a picture looks or drives to the left, 1 if to the right, and 0 if it is never mirrored.

    A picture that is seen from the front, one with letters, and a user's file all give 0.
    """
    if not isinstance(picture, str):
        return 0
    name = SHORT_NAMES.get(picture, picture).replace(AS_PICTURE, "")
    if not is_emoji(name):
        stated = re.search(r'data-faces="(left|right)"', (DRAWN / f"{name}.svg").read_text("utf-8"))
        return {"left": -1, "right": 1}[stated[1]] if stated else 0
    return (name in FACING_RIGHT) - (name in FACING_LEFT)
