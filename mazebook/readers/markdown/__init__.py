"""Turns Markdown into HTML, reading it as GitHub does.

`blocks` finds the structure, and `conversion` has the `markdown` package read what stands inside each block.
HTML in the text stays text, so it can neither read a file nor run a script.
"""
