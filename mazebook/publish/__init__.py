"""From documents to files: the site, books, handouts, covers and the output folder."""
