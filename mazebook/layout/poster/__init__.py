"""Lays out a poster: a card, a placemat or a large sheet that one maze fills, with the user's words.

`words.py` measures the words and the logo as blocks, and `pages.py` stacks those round the maze. The key is
the same page, with the answer in the place of the puzzle.
"""
