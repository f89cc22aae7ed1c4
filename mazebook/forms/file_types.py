"""The endings of the files that a form can take."""

from mazebook.readers.pictures.endings import PICTURE_ENDINGS

ENDINGS_BY_FILE_TYPE = {
    "picture": PICTURE_ENDINGS,
    "shape": (*PICTURE_ENDINGS, ".txt"),
    "font": (".ttf", ".otf", ".ttc", ".woff", ".woff2"),
    "table": (".csv", ".tsv", ".txt", ".xlsx"),
}
"""The names of these file types are the ones that a key's declaration gives in `Control.files`."""
