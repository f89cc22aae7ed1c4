"""Keeps the printed pages of every document, and the site, up to date as the project's files change.

`LivePreview` runs in the server, and directs two child processes. `QuickRenderer` sets only the pages that
the browser asks for. `FullBuilder` makes every maze, prints and inspects documents, and writes the site.
After a fault, the last good pages are still shown. Nothing is written outside a scratch folder.
"""
