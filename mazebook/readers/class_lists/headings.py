"""Finds the header of a class list by its headings in English, German, French or Spanish.

These words decide how names are put together, and a name seeds a maze, so they must not grow.
New words go into `translated_headings.py`.
"""

import re

from mazebook.readers.class_lists.cells import PUPIL_ROLE, PUPIL_WORD, is_name, is_title
from mazebook.readers.tables.rows import Row, fold_text

HEADER_SEARCH_ROWS = 30

# The headings for each kind of column, as `heading_key` returns them. The earlier heading is preferred.
HEADINGS_BY_KIND = {
    "first": "first firstname firstnames forename forenames givenname givennames christianname vorname "
    "vornamen rufname prenom prenoms nombrepila primernombre fname",
    "last": "last lastname surname familyname nachname familienname zuname nomfamille apellidos apellido "
    "primerapellido apellido1 apellidopaterno lname",
    "second last": "segundoapellido apellido2 apellidomaterno",
    "name": "name names namen nom noms nombre nombres displayname schulername",
    "group": "level difficulty schwierigkeit schwierigkeitsgrad difficulte dificultad niveau nivel "
    "group groupname gruppe groupe grupo set stufe",
    "other": "id no nr number email mail dob datebirth class klasse classe clase gender geburtsdatum",
}
KIND_BY_HEADING = {heading: kind for kind, words in HEADINGS_BY_KIND.items() for heading in words.split()}
NAME_KINDS = {"first", "last", "name"}
SURNAMES_LIKE_HEADINGS = ("child", "kind")
FILLER_WORD = re.compile(
    r"of|the|and|s|full|legal|preferred|maze|maths?|ability|des|der|und|in|innen|de|du|l|et|"
    r"complet|del|y|a|completo"
)


def heading_key(cell: str) -> str:
    """Return a known heading without case, accents, spaces or filler words, or "" for any other cell.

    For example, `Pupil's first name` becomes `firstname`.
    """
    words = [word for word in re.findall(r"[^\W_]+", fold_text(cell)) if not FILLER_WORD.fullmatch(word)]
    key = "".join(word for word in words if not PUPIL_WORD.fullmatch(word))
    if words and not key:  # The heading is only a word such as "Pupils".
        return "name"
    if key not in KIND_BY_HEADING:  # The words may be run together, as in "StudentName".
        key = re.sub(rf"^({PUPIL_WORD.pattern}|full)(?=.*name)", "", key)
    if key in KIND_BY_HEADING:
        return key
    # One column may hold both names, under "Surname, Forename" or "Nom et prénom".
    return "name" if len(words) > 1 and all(KIND_BY_HEADING.get(word) in NAME_KINDS for word in words) else ""


def column_kind(heading: str) -> str:
    """Return the kind of column that a heading stands for, such as `first`, or "" if it is not known."""
    return KIND_BY_HEADING.get(heading_key(heading), "")


def find_header(rows: list[Row]) -> Row | None:
    """Return the row near the top that has the most known headings, or None if no row is a header."""
    if not rows:
        return None
    best = max(rows[:HEADER_SEARCH_ROWS], key=_header_score)
    _, heading_count = _header_score(best)
    is_doubtful = heading_count == 1 and len(best.cells) > 1 and _may_be_pupil(best, rows)
    return best if heading_count and not is_doubtful else None


def _header_score(row: Row) -> tuple[bool, int]:
    """Return whether a row has a heading for names, and how many known headings it has.

    A title such as `Pupils` may pass for a header, but the true header has more headings.
    """
    kinds = list(filter(None, map(column_kind, row.cells)))
    has_names = not NAME_KINDS.isdisjoint(kinds)
    return has_names, 0 if is_title(row) and not has_names else len(kinds)


def _may_be_pupil(row: Row, rows: list[Row]) -> bool:
    """Return whether a row with one known heading among other words may be a pupil, such as `Ada, Child`."""
    has_surname = fold_text(row.at(1)) in SURNAMES_LIKE_HEADINGS and is_name(row.at(0))
    has_like_row_above = any(len(other.cells) == len(row.cells) for other in rows_above(row, rows))
    return has_surname or states_role(row, rows) or has_like_row_above


def rows_above(row: Row, rows: list[Row]) -> list[Row]:
    """Return the rows that stand above a row, apart from titles."""
    return [other for other in rows if other.line < row.line and not is_title(other)]


def states_role(row: Row, rows: list[Row]) -> bool:
    """Return whether a word such as `Student` is a role in this row, since other rows have it there too."""
    role_columns = [column for column, cell in enumerate(row.cells) if PUPIL_ROLE.fullmatch(fold_text(cell))]
    return any(
        other.at(column) == row.at(column)
        for column in role_columns
        for other in rows
        if other.cells != row.cells
    )
