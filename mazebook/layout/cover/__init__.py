"""Lays out the wrap-around cover of a book for a printer: its back, its spine and its front, on one sheet.

In go a document and its `CoverMeasures`. Out comes a `CoverLayout`, in which every text is already broken
into lines and every picture has its box. `layouts.py` puts it together, and is the place to start reading. A
`CoverDesign` from `designs/` chooses the colours and lays out the front; the back and the spine are laid out
alike for all designs. Lengths are in points from the sheet's top left, unless they are called ems.
"""
