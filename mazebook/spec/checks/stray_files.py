"""Recognises files that would be published only by a slip, such as the class list of a deleted handout."""

import re
from pathlib import Path

from mazebook.faults import Faults, Where
from mazebook.spec.files.folders import is_markdown, list_folder
from mazebook.spec.files.outline import DRAFTS_FOLDER, DocumentFiles
from mazebook.spec.files.project import Project
from mazebook.spec.files.slugs import without_number
from mazebook.spec.front_matter import FrontMatter

WITHHOLDING_KEYS = {"buy", "printer", "online", "draft"}
"""The keys with which an author keeps a work, or part of it, off the site."""
KEYS_OF_A_WHOLE_DOCUMENT = {"count", "mazes", "kind", "pupils"}
MAX_WORDS_IN_A_NAME = 6
MIN_NAMES = 2
MIN_CHAPTERS = 2


def report_if_stray(
    entry: DocumentFiles, front: FrontMatter, body: str, project: Project, faults: Faults
) -> bool:
    """Report a file that was most likely never meant to be a document, and return whether this is one."""
    if entry.is_folder:
        return False
    if _is_list_of_names(front, body):
        faults.warn(
            Where(entry.file),
            "this looks like a class list, so it is left out; "
            f"to publish it, give it a `title`; or else delete it, or move it to `{DRAFTS_FOLDER}`",
        )
        return True
    if _is_renamed_book_file(entry.file, front, project):
        faults.add(
            Where(entry.file),
            "without a book.md, each numbered file beside this one would be a free book on the site; "
            "name this one book.md or, if they are not its chapters, give it a `kind`",
        )
        return True
    return False


def _is_list_of_names(front: FrontMatter, body: str) -> bool:
    """Return whether a file has no keys, and nearly nothing below its headings but a name to a line."""
    lines = [line for line in body.split("\n") if re.search(r"\w", line) and not line.startswith("#")]
    names = sum(map(_is_name, lines))
    return not front.values and names >= MIN_NAMES and names >= 0.75 * len(lines)


def _is_name(line: str) -> bool:
    """Return whether a line is short, begins and ends with a capitalised word, and holds no link."""
    words = re.findall(r"[^\W\d_][\w'’-]*", line)
    is_short = 0 < len(words) <= MAX_WORDS_IN_A_NAME
    return is_short and not (words[0][0].islower() or words[-1][0].islower() or re.search(r"[\]!?]", line))


def _is_renamed_book_file(file: Path, front: FrontMatter, project: Project) -> bool:
    """Return whether a file seems a misnamed `book.md`: it withholds a work, and has numbered neighbours."""
    if file.parent == project.content or without_number(file.stem) != file.stem:
        return False
    if WITHHOLDING_KEYS.isdisjoint(front.values) or KEYS_OF_A_WHOLE_DOCUMENT.intersection(front.values):
        return False
    stems = [other.stem for other in list_folder(file.parent) if is_markdown(other)]
    return sum(without_number(stem) != stem for stem in stems) >= MIN_CHAPTERS
