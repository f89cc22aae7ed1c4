"""Lays out a handout: the sheets that pupils get, in `sheets.py`, and the teacher's key, in `answer_key.py`.

A sheet is one page. It holds one or more slips, each with one maze, which the teacher cuts apart.
`pack.py` puts the sheets between any pages of `front` and `back`.
"""
