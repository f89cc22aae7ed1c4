"""Measures and prepares the words that a document prints.

`fitting.py` is the one place where text is measured, with the real fonts. The other modules work out the
small print, and find or replace the characters that those fonts lack.
"""
