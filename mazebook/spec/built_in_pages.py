"""The ready-made pages that can be named in `front` and `back`. This is the only list of them."""

from typing import NamedTuple


class BuiltInPage(NamedTuple):
    """A ready-made page, with the words in which a form offers it to the author."""

    label: str
    hint: str
    needs_prompts: bool = False
    """Whether the page's words depend on the prompts of the book's puzzles."""


BUILT_IN_PAGES = {
    "belongs-to": BuiltInPage(
        "This book belongs to", "A bookplate, with the name under “Made for” or a line for one."
    ),
    "how-to-play": BuiltInPage(
        "How to play", "The rules that this book needs, with an example.", needs_prompts=True
    ),
    "progress": BuiltInPage("Progress chart", "A ring or a star to colour in for each maze."),
    "certificate": BuiltInPage("Certificate", "For whoever finishes the book."),
    "terms": BuiltInPage("Terms of use", "What a buyer may and may not do with it."),
    "notes": BuiltInPage("Notes", "A ruled page."),
    "blank": BuiltInPage("Blank page", "A page with nothing on it."),
}
"""Each page by the name that an author types, which is also the `kind` of the `Page` that lays it out."""

TEXT_PAGE = "text"
"""The kind of page that a Markdown file in `front` or `back` makes."""
PICTURE_PAGE = "full-picture"
"""The kind of page that an image file in `front` or `back` makes."""
