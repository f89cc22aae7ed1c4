"""The list of every other page that has a heading."""

from mazebook.layout.book.page import Book, Page, Variables
from mazebook.layout.page_context import PageContext


class Contents(Page):
    kind = "contents"
    flows = True
    has_running_head = False

    def variables(self, book: Book, context: PageContext) -> Variables:
        entries = (page.contents_entry(book) for page in book.pages if page.kind != self.kind)
        return {"entries": [self._fitted(e, book, context) if self.is_fitted else e for e in entries if e]}

    def is_cramped(self, book: Book, context: PageContext) -> bool:
        entries = ({"title": page.heading} for page in book.pages if page.heading)
        return any(self._fitted({**entry}, book, context) != entry for entry in entries)

    def _fitted(self, entry: Variables, book: Book, context: PageContext) -> Variables:
        em, language = book.measures.em, book.document.spec.look.language
        width = book.measures.width - 5.6 * em
        return entry | {
            "title": context.heading_type.hyphenated(str(entry["title"]), width, 1.25 * em, language)
        }
