"""The sheets from which visitors start in the site's maker. Each is a Markdown file in this folder."""

from pathlib import Path

MAKER_STARTERS = {
    name: Path(__file__).with_name(f"{name}.md")
    for name in ("picture_maze", "maze", "shape", "name", "sums", "spelling", "questions", "class_set")
}
"""Each has a label, `starter_NAME`. The first is the example that shows while the maker loads."""
