"""The endings of the files that keys can name, and that a user may upload."""

from mazebook.readers.pictures.endings import PICTURE_ENDINGS

ENDINGS_BY_FILE_TYPE = {
    "picture": PICTURE_ENDINGS,
    "shape": (*PICTURE_ENDINGS, ".txt"),
    "font": (".ttf", ".otf", ".ttc", ".woff", ".woff2"),
    "table": (".csv", ".tsv", ".txt", ".xlsx"),
}
"""The names of these file types are the ones that a key's declaration gives in `Control.files`."""
