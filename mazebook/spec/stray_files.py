"""Knows the files that only a slip has made into public documents, such as the list of a deleted sheet."""

import re
from pathlib import Path

from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.project import Project, is_markdown, listing, unnumbered

WITHHOLDING_KEYS = {"buy", "printer", "online", "draft"}
KEYS_OF_A_WHOLE_DOCUMENT = {"count", "mazes", "kind", "pupils"}
MOST_WORDS_IN_A_NAME = 6
LEAST_NAMES = 2
LEAST_CHAPTERS = 2


def is_list_of_names(front: FrontMatter, body: str) -> bool:
    """Return whether a file has no keys, and nearly nothing below its headings but a name to a line."""
    lines = [line for line in body.split("\n") if re.search(r"\w", line) and not line.startswith("#")]
    names = sum(map(_is_name, lines))
    return not front.values and names >= LEAST_NAMES and names >= 0.75 * len(lines)


def _is_name(line: str) -> bool:
    """Return whether the line, or a table's row, opens and ends with a capital word and holds no link."""
    words = re.findall(r"[^\W\d_][\w'’-]*", line)
    is_short = 0 < len(words) <= MOST_WORDS_IN_A_NAME
    return is_short and not (words[0][0].islower() or words[-1][0].islower() or re.search(r"[\]!?]", line))


def is_renamed_book_file(file: Path, front: FrontMatter, project: Project) -> bool:
    """Return whether a file keeps a work off the site, while its chapters beside it would all be public."""
    keys = front.values.keys()
    if file.parent == project.content or unnumbered(file.stem) != file.stem:
        return False
    if keys.isdisjoint(WITHHOLDING_KEYS) or not keys.isdisjoint(KEYS_OF_A_WHOLE_DOCUMENT):
        return False
    stems = [other.stem for other in listing(file.parent) if is_markdown(other)]
    return sum(unnumbered(stem) != stem for stem in stems) >= LEAST_CHAPTERS
