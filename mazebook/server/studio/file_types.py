"""The endings of the files that keys take, and that may be uploaded."""

from mazebook.readers.pictures.endings import PICTURE_ENDINGS

FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
TABLES = (".csv", ".tsv", ".txt", ".xlsx")
ENDINGS = {"picture": PICTURE_ENDINGS, "shape": (*PICTURE_ENDINGS, ".txt"), "font": FONTS, "table": TABLES}
"""By the name that a key's declaration gives them."""
