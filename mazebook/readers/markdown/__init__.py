"""Turns Markdown into HTML, reading it as GitHub does.

`blocks` finds the structure, `inlines` adds what the `markdown` package lacks inside a paragraph, and
`conversion` joins the two. HTML in the text stays text, so it can neither read a file nor run a script.
"""
