"""Makes the files of a pack, in which one document is exported to be sold or laid out elsewhere.

A pack has PDFs for printing at home, a picture of each maze and answer, an index, and pictures for a shop's
listing. The modules here make those files, as bytes. `pipeline/export_pack.py` says what is in a pack,
and `destination.py` writes it as a folder or a ZIP.
"""
