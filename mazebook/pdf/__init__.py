"""Turns laid-out pages into PDF files.

`documents.py` is the way in, and `cover.py` for a cover. `LaidOutPages` go to `typesetter.py`, which has
WeasyPrint set the words and leave gaps, while `painting.py` draws the art for those gaps. `assemble.py` then
binds the parts into the bytes of one file, in the inks that will print it.

A template places a maze with `<img>`, and the typesetter reports the size of its gap. So line weights are
true points on paper, and other processes can paint meanwhile without loading WeasyPrint.

The same document always gives the same bytes: nothing depends on the clock, or on the number of workers.
"""
