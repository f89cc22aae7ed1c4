"""Tables of what an author can choose from: papers, printers, bindings, fonts, palettes, themes and scenes.

A name that the author types is looked up here, and gives a frozen value. Nothing here draws or checks
anything, so that both the keys and the code that makes pages can import these tables.
"""
