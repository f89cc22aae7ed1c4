"""Names the printed files of a document in the output folder. Other stages find them by these names."""


def pdf_name(slug: str, suffix: str = "") -> str:
    """Return the name in the output folder of a document's main PDF, or of one such as its `cover`."""
    return f"pdf/{slug}-{suffix}.pdf" if suffix else f"pdf/{slug}.pdf"


def cover_picture_name(slug: str) -> str:
    """Return the name in the output folder of the picture of a book's front."""
    return f"pdf/{slug}-cover.png"
