"""One document as a pack of files to sell or to lay out elsewhere. `pack.py` says what is in it."""
