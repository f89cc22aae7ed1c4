"""Holds the types of page in a book. Each is a `Page` class here, and a template in `templates/print/book/`.

To add a page that authors can name in `front` or `back`, such as `word-list`:

1. Write the class `WordListPage`, a kind of `MatterPage`, in `word_list.py`. It is found by these names.
2. Write its template, `word-list.html`.
3. Add `word-list` to `BUILT_IN_PAGES` in `spec/built_in_pages.py`.
"""
