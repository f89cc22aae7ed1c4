"""Turns a document with its mazes into pages of HTML, and the drawings that those pages place.

A `Document` goes in, and `LaidOutPages` come out: for a book from `book/sections.py`, and for a handout from
`handout/`. Text is measured here with the real fonts, so templates get finished boxes and sizes. What only
typesetting can tell, such as the length of a chapter's prose, is asked of a `Typesetter`.

This package imports nothing from `pdf/`, so that a browser can run it too. For the same reason it needs no
native library but pydantic's core and HarfBuzz, and Pillow for users' pictures.
"""
