"""Takes a visitor from one starter to another. Their class comes along, and each keeps its own work."""

from mazebook.browser.sheets import Sheet
from mazebook.forms.class_groups import groups_of, with_groups
from mazebook.forms.compatibility import LEVEL_KEYS
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.starters.maker import MAKER_STARTERS

SHARED_KEYS = ("paper", "language")
EXAMPLE = "example"
"""In a starter's file, this stands for the questions that the forms offer as an example."""


def fresh_starter(name: str) -> Sheet:
    """Return a starter as its file has it."""
    keys = Sheet.from_file(MAKER_STARTERS[name].read_bytes(), MAKER_STARTERS[name]).keys
    questions = PUZZLES["questions"].asking if keys.get("questions") == EXAMPLE else {}
    return Sheet(keys=keys | questions, starter=name)


def with_class_of(earlier: Sheet, sheet: Sheet) -> Sheet:
    """Return a sheet with the paper and the class of the one before it.

    A group keeps the work that it has on this sheet. One that is new to the sheet brings only its level.
    """
    keys = sheet.keys | {key: earlier.keys[key] for key in SHARED_KEYS if key in earlier.keys}
    keys.setdefault("seed", earlier.keys.get("seed"))  # Sheets that may have been printed keep their mazes.
    if not earlier.has_class_list:
        return sheet.with_keys(keys)
    own_groups = groups_of(sheet.scope)
    groups = {
        name: own_groups.get(name, {key: theirs[key] for key in LEVEL_KEYS if key in theirs})
        for name, theirs in groups_of(earlier.scope).items()
    }
    return sheet.with_keys(with_groups(sheet.scope, keys | {"pupils": earlier.keys["pupils"]}, groups))


def with_pupils_own_names(sheet: Sheet) -> Sheet:
    """Return the sheet with each pupil's name as the shape, if a whole class would get a starter's sample."""
    sample = sheet.starter and fresh_starter(sheet.starter).keys.get("text")
    if not (sample and sheet.has_class_list and sheet.keys.get("text") == sample):
        return sheet
    others = {key: value for key, value in sheet.keys.items() if key != "text"}
    return sheet.with_keys(others | {"name_shapes": "true"})
