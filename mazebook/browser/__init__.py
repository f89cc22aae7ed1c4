"""Runs mazebook in a visitor's browser, under Pyodide, for the site's maker.

A `Sheet` goes in: the keys and the instructions of one handout. It is written as a Markdown file, and then
read, composed and laid out by the code of a build. The browser typesets the HTML, and is sent each drawing
as SVG. `host.py` lists what the scripts in `static/maker/` can ask for, and is the place to start reading.

Nothing here may import Pillow, Pango or a library for PDF, as a browser has none of them.
`runtime/` holds Pyodide and the libraries that it does have, which the package's build fetches.
Python's disk mirrors a folder of the site, and a file is downloaded when it is first opened.
"""
