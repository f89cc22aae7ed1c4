"""The endings of the files that keys take, and that may be uploaded."""

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
TABLES = (".csv", ".tsv", ".txt", ".xlsx")
ENDINGS = {"picture": PICTURES, "shape": (*PICTURES, ".txt"), "font": FONTS, "table": TABLES}
"""By the name that a key's declaration gives them."""
