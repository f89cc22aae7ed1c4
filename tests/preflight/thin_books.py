"""Lets a test print a book of a few pages for a printer, where the page count is not what it looks at."""

from mazebook.presets.bindings import Binding


def allow_thin_books(monkeypatch):
    usual = Binding.page_ranges

    def page_ranges(binding, paper):
        return {stock: (2, most) for stock, (_, most) in usual(binding, paper).items()}

    monkeypatch.setattr(Binding, "page_ranges", page_ranges)
