"""States how much the site's maker takes on, as a browser is slower than a build and may be a phone's."""

MOST_MAZES = 100
MOST_CELLS = 5_000
"""The most cells in one maze."""
