"""Describes a field of a form for each key that is declared in `spec/keys/`."""

from mazebook.core import LEVELS
from mazebook.forms.changes import scalars_as_text
from mazebook.forms.choice_pictures import DRAW_CHOICE, own_choices
from mazebook.forms.compatibility import rivals_of
from mazebook.forms.field_values import label_of
from mazebook.forms.file_types import ENDINGS_BY_FILE_TYPE
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import CLASS_GROUP, KEYS_BY_ROLE
from mazebook.presets.fonts import FAMILIES
from mazebook.presets.printers import PRINTERS
from mazebook.spec import values
from mazebook.spec.appearance.look import built_in_labels
from mazebook.spec.built_in_pages import BUILT_IN_PAGES, PICTURE_PAGE
from mazebook.spec.declarations import KeyDeclaration, ValueReader
from mazebook.spec.files.project import Project
from mazebook.spec.keys import MazeKeys
from mazebook.spec.keys.combinations import DEPENDENT_KEYS, ONLY_ON_PAPER
from mazebook.spec.values.pupil_groups import SET_ASIDE

KEYS_WITHOUT_FIELD = ("mazes", "front", "back", SET_ASIDE)
"""The studio's outline shows the first three as lists of sections and pages. The last is the form's own."""
ENGLISH = built_in_labels("en")
"""These are the English labels, which the studio speaks whatever the document's language."""
CHOICE_LABELS = {
    **{name: printer.name for name, printer in PRINTERS.items()},
    **{name: name.replace("-", " ").title() for name in FAMILIES},
    **{code: name.capitalize() for name, code in values.LANGUAGES.items() if name.isascii()},
    "de": "German",
    "letter": "US Letter",
    "true": "Yes",
    "false": "No",
}
"""A value that is not listed here gets its label from `label_of`."""


def describe_keys(project: Project) -> dict[str, object]:
    """Return what the forms are made from: the fields for each role, and what else can be chosen."""
    return {
        "forms": {
            role: [
                _describe_field(name, key, role)
                for name, key in keys.items()
                if name not in KEYS_WITHOUT_FIELD
            ]
            for role, keys in KEYS_BY_ROLE.items()
        },
        "puzzles": [
            {"value": name, "label": ENGLISH.get(f"kind_{name}", "Plain maze"), "keys": puzzle.keys}
            for name, puzzle in PUZZLES.items()
        ],
        "builtInPages": {name: page._asdict() for name, page in BUILT_IN_PAGES.items()},
        "picturePageKind": PICTURE_PAGE,
        "endings": ENDINGS_BY_FILE_TYPE,
        "own": own_choices(project),
    }


def _describe_field(name: str, key: KeyDeclaration, role: str) -> dict[str, object]:
    """Return one key as the scripts in `static/forms/` know it."""
    reader = key.reader
    schemas = reader.other_schemas if reader else ()
    integers = next((schema for schema in schemas if schema.get("type") == "integer"), {})
    listed = [scalars_as_text(choice) for choice in reader.choices if choice != "none"] if reader else []
    # A reader that is described by more than the list of its choices takes other values too.
    takes_others = bool(reader and reader.words.replace("; or a list", "") != values.markdown_list(listed))
    return {
        "name": name,
        "label": key.about.label or label_of(name),
        "help": key.about.help,
        "group": key.about.group,
        "first": key.about.first,
        "firstIfTrait": key.about.first_if,
        "neededTrait": key.about.needs,
        "neededKey": next((needed for needed, keys in DEPENDENT_KEYS.items() if name in keys), None),
        "rivals": rivals_of(name),
        "asksForPuzzle": key.about.example is not None,
        "isOnPaper": name in ONLY_ON_PAPER or name in MazeKeys.model_fields,
        "default": None if key.default is None else scalars_as_text(key.default),
        "otherwise": key.about.otherwise,
        "words": reader.words if reader and not reader.is_prose else "",
        "control": key.control.name or _default_control(name, reader),
        "accept": ",".join(ENDINGS_BY_FILE_TYPE.get(key.control.files, ())) or None,
        "choices": _choices(name, key),
        "takesOthers": takes_others,
        "takesList": any(schema.get("type") == "array" for schema in schemas),
        "takesRamp": bool(reader and reader.ramps) and role != CLASS_GROUP,
        "least": integers.get("minimum"),
        "most": integers.get("maximum"),
    }


def _default_control(name: str, reader: ValueReader[object] | None) -> str:
    """Return the name, in `controls.js`, of the control for a key whose declaration names none."""
    if not reader:
        return "mapping"
    if name in DRAW_CHOICE:
        return "gallery"
    if reader is values.truth:
        return "truth"
    if reader.is_prose:
        return "text"
    if set(reader.choices) - {"none"}:
        return "choice"
    return "range" if reader.ramps else "text"


def _choices(name: str, key: KeyDeclaration) -> list[dict[str, str]]:
    """Return the values that a key's field offers, each with its label."""
    if key.control.name == "level":  # `field_values` adds the ages, which depend on the kind of puzzle.
        return [{"value": str(level), "label": str(level)} for level in LEVELS]
    if name == "age":
        return [{"value": age, "label": f"{age} years"} for age in key.control.offers]
    offered = scalars_as_text([*(key.reader.choices if key.reader else ()), *key.control.offers])
    if key.reader and key.field_default == () and name not in DRAW_CHOICE:
        # Several values can be ticked here, so one that stands for several, such as `mixed`, is left out.
        meanings = {value: key.reader(value) for value in offered}
        offered = [
            value for value, meant in meanings.items() if not isinstance(meant, tuple) or len(meant) < 2
        ]
    labels = ENGLISH if name in ("grid", "rule") else {}
    return [
        {"value": value, "label": labels.get(f"kind_{value}") or CHOICE_LABELS.get(value) or label_of(value)}
        for value in offered
    ]
