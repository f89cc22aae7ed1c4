"""Turns composed documents, and the PDFs that were printed from them, into the files of a static website.

`website.Website` is the way in. It gives each document a `DocumentPages`, and adds the home page, the lists,
the maze of the day, the fonts and the scripts. Each file comes out as a `SiteFile`; nothing here writes it.

The site shows only what `spec.public` allows. Its links are relative, so it works from a disk and under any
path. A user's pictures are published without scripts or a camera's notes. The work has two steps: the
constructors start the slow drawing in the workers, and `files` collects it once the PDFs exist.
"""
