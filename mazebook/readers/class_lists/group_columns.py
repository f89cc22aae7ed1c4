"""Tells pupils' groups from their names, where no column is headed `Level` or `Group`."""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase

from mazebook.core.difficulty import LEVELS, NAMED_LEVELS
from mazebook.readers.class_lists.headings import CLASS_NAME, SEXES, is_name, is_title
from mazebook.readers.tables.rows import Row, folded

MOST_GROUPS = 8
GROUP_HEADING = re.compile(
    r"((maths?|reading|spelling|english|ability|table|learning|colou?r) )?"
    r"(ability|attainment|table|team|band|tier|stream|colou?r|level|group|set)( (name|no|number))?|"
    r"tisch(gruppe)?|groep|lerngruppe|farbe|equipe|couleur|mesa|equipo"
)
GROUP_NAME = re.compile(
    r"(red|blue|green|yellow|orange|purple|pink|gold|silver|bronze)s?( (group|table|team))?|"
    r"(group|table|team|set|level) \w+|high(er)?|middle|low(er)?|"
    r"rot|blau|grun|gelb|rouge|bleu|vert|jaune|rojo|azul|verde|amarillo"
)
TYPED_GROUP = re.compile(r"(.{0,100}[^,:\s])(?:, ?|: | [-–—=] | \()([^,()]{1,100})\)?")


def is_group(cell: str, groups: set[str]) -> bool:
    """Return whether a cell is a level, or one of the handout's groups."""
    return cell.casefold() in {*groups, *NAMED_LEVELS, *map(str, LEVELS)}


def _is_group_name(value: str, groups: set[str]) -> bool:
    plain = folded(value)
    return is_group(value, groups) or bool(GROUP_NAME.fullmatch(plain) or CLASS_NAME.fullmatch(plain))


def are_group_names(values: Sequence[str], groups: set[str]) -> bool:
    """Return whether most values are usual names for groups, or the handout's. A number may be an age."""
    words = [value for value in values if not value.isdigit() or value in groups]
    return 2 * sum(_is_group_name(word, groups) for word in words) > len(words)


def are_groups(values: Sequence[str], names: Sequence[str], groups: set[str]) -> bool:
    """Return whether the values beside these names are groups. Unlike more of the names, a few recur."""
    different = {value.casefold().rstrip(".") for value in values}
    # Initials recur too, but do not run A, B, C.
    are_initials = max(map(len, different)) == 1 and different != {*ascii_lowercase[: len(different)]}
    if _are_whole(names):
        do_recur = len(values) >= max(3, 1.5 * len(different))
    else:
        do_recur = len(values) >= max(4, 2 * len(different))
    are_few_words = len(different) <= MOST_GROUPS and all(map(is_name, different)) and not are_initials
    return (do_recur and are_few_words) or are_group_names(values, groups)


def _are_whole(names: Sequence[str]) -> bool:
    return 2 * sum(" " in name for name in names) > len(names)


def with_typed_groups(rows: list[Row], groups: set[str]) -> list[Row] | None:
    """Part lines such as `Ada Li, Red` or `Ada Li (Red)` in two. Return None if they end in no groups."""
    lines = [Row(row.line, [", ".join(row.cells)]) for row in rows]
    parted = [
        Row(row.line, [*match.groups()]) for row in lines if (match := TYPED_GROUP.fullmatch(row.at(0)))
    ]
    names = [row.at(0) for row in parted]
    ends = [row.at(1) for row in parted]
    commas = sum("," in row.at(0) for row in lines)
    are_sexes = {end.casefold() for end in ends} <= SEXES - groups
    if are_sexes and commas == len(parted) == len(lines) and (_are_whole(names) or len(lines) > 5):
        return [Row(row.line, row.cells[:1]) for row in parted]
    # What only some lines end in may tell namesakes apart, and what all end in may be their class.
    is_usual = 2 * len(parted) > len(lines)
    if not commas and (not is_usual or len({*ends}) == 1):
        return None
    if not (are_groups(ends, names, groups) if is_usual else are_group_names(ends, groups)):
        return None
    # Among such lines, `Li, Ada` is still a name.
    lone = {end for end, count in Counter(ends).items() if count == 1 and not _is_group_name(end, groups)}
    are_whole = _are_whole(names)
    by_line = {row.line: row for row in parted if not are_whole or " " in row.at(0) or row.at(1) not in lone}
    return [by_line.get(row.line, row) for row in lines]


def with_turned_names_joined(rows: list[Row], groups: set[str]) -> list[Row]:
    """Among lines such as `Ada Li, Red`, make one cell of the name in `Ray, Al, Blue`."""
    ends = [row.at(1) for row in rows if len(row.cells) == 2 and " " in row.at(0)]

    def is_turned(row: Row) -> bool:
        is_grouped = row.at(2) in ends or (
            _is_group_name(row.at(2), groups) and are_group_names(ends, groups)
        )
        has_name = is_name(row.at(0)) and is_name(row.at(1)) and not _is_group_name(row.at(1), groups)
        return len(row.cells) == 3 and is_grouped and has_name and row.at(1) not in ends

    return [Row(row.line, [", ".join(row.cells[:2]), row.at(2)]) if is_turned(row) else row for row in rows]


def under_group_titles(rows: list[Row], groups: set[str]) -> list[Row] | None:
    """Give each name the group whose title stands above it. Return None if a name comes before any."""
    grouped = []
    title = ""
    for row in rows:
        words = ", ".join(row.cells)
        if words.rstrip(":").casefold() in groups:
            title = words.rstrip(":")
        elif not is_title(row):
            if not title:
                return None
            grouped.append(Row(row.line, [words, title]))
    return grouped
