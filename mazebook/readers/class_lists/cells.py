"""Tells by its words whether a cell of a class list is a name, a title, a role or a group.

The patterns match text without case or accents, as `fold_text` returns it. They decide how names are put
together, and a name seeds a maze, so they must not grow.
"""

import re
from string import ascii_lowercase

from mazebook.core import LEVELS, NAMED_LEVELS
from mazebook.readers.tables.rows import Row, fold_text, is_majority

SEXES = {"m", "f", "w", "d", "x", "h", "male", "female", "boy", "girl"}
PUPIL_WORD = re.compile(
    r"(pupil|student|learner|eleve|enfant|etudiant|alumn[oa]|estudiante)s?|child|children|"
    r"schuler(in|innen|s)?|kind(er|es)?"
)
PUPIL_ROLE = re.compile(rf"({PUPIL_WORD.pattern}|member|participant)(enrollment)?")
TITLE = re.compile(
    r"^[\d\W]+$|^#|^\d\d?[a-z]\b|\b20\d\d\b|^\d+ (pupils|students)|"
    r"'s? class\b|\b(class ?list|roster|register)\b|"
    r"^(class|year|grade|room|group|total|klasse|gruppe|classe|groupe|clase|curso|grupo)\b(?!,)|"
    r"^(teacher|school|date|lehrer(in)?|enseignante?|profesora?) ?:|"
    r"^(list of|liste de|lista de|listado|klassenliste|schulerliste)"
)
MAX_GROUPS = 8
"""A column with more different values than this is not guessed to hold groups."""
GROUP_NAME = re.compile(
    r"(red|blue|green|yellow|orange|purple|pink|gold|silver|bronze)s?( (group|table|team))?|"
    r"(group|table|team|set|level) \w+|high(er)?|middle|low(er)?|"
    r"rot|blau|grun|gelb|rouge|bleu|vert|jaune|rojo|azul|verde|amarillo"
)
CLASS_NAME = re.compile(
    r"(the )?(otter|owl|foxe|badger|hedgehog|squirrel|rabbit|kingfisher|ladybird|butterflie|caterpillar|bee|"
    r"duckling|dolphin|whale|shark|turtle|penguin|puffin|eagle|lion|tiger|leopard|panda|koala|giraffe|zebra|"
    r"elephant|monkey|bear|wolve|frog|acorn|sunflower|circle|square|triangle|hexagon)s|"
    r"igel|eulen|fuchse"
)
"""Classes and groups are often called after these animals, plants and shapes."""


def is_name(cell: str) -> bool:
    """Return whether a cell could be a name: it has a letter, and neither a digit nor an @."""
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def is_title(row: Row) -> bool:
    """Return whether a row is a title, a note or a total, such as `Class 4B` or `Teacher:, Ms Lee`."""
    first, *others = row.filled_cells
    return (first.endswith(":") or first.startswith("# ")) or (
        not others and bool(TITLE.search(fold_text(first)))
    )


def holds_names(values: list[str]) -> bool:
    """Return whether most of a column's values could be names."""
    return is_majority(map(is_name, values))


def holds_roles(values: list[str]) -> bool:
    """Return whether half of a column's values or more are words such as `Student`.

    It takes at least two such words, as a lone `Child` is a surname.
    """
    return 2 * sum(bool(PUPIL_ROLE.fullmatch(fold_text(value))) for value in values) >= max(len(values), 3)


def are_full_names(names: list[str]) -> bool:
    """Return whether most of the names have more than one word."""
    return is_majority(" " in name for name in names)


def is_known_group(cell: str, groups: set[str]) -> bool:
    """Return whether a cell is a level, or one of the handout's groups."""
    return cell.casefold() in {*groups, *NAMED_LEVELS, *map(str, LEVELS)}


def is_group_name(cell: str, groups: set[str]) -> bool:
    """Return whether a cell is a level, one of the handout's groups, or a usual name such as `Red`."""
    plain = fold_text(cell)
    return is_known_group(cell, groups) or bool(GROUP_NAME.fullmatch(plain) or CLASS_NAME.fullmatch(plain))


def are_group_names(values: list[str], groups: set[str]) -> bool:
    """Return whether most values are names of groups. A number counts neither way, as it may be an age."""
    return is_majority(
        is_group_name(value, groups) for value in values if not value.isdigit() or value in groups
    )


def look_like_groups(values: list[str], names: list[str], groups: set[str]) -> bool:
    """Return whether the values beside some names are groups, and not a further part of the names.

    They are groups if they are called like groups, or if they are a few words that recur.
    """
    distinct = {value.casefold().rstrip(".") for value in values}
    # Initials recur too, but do not run A, B, C.
    are_initials = max(map(len, distinct)) == 1 and distinct != set(ascii_lowercase[: len(distinct)])
    # Beside first names alone, the values may be surnames, so they must recur more often.
    needed_count = max(3, 1.5 * len(distinct)) if are_full_names(names) else max(4, 2 * len(distinct))
    are_few_words = len(distinct) <= MAX_GROUPS and all(map(is_name, distinct)) and not are_initials
    return (len(values) >= needed_count and are_few_words) or are_group_names(values, groups)
