"""Tells the forms what keys there are. All of it comes from the declarations in spec/keys/."""

from collections.abc import Iterable
from functools import cache

from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from mazebook.core.difficulty import LEVELS, level_for_age
from mazebook.presets.fonts import FAMILIES
from mazebook.presets.printers import PRINTERS
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio
from mazebook.server.studio.editing.changes import as_typed
from mazebook.server.studio.file_types import ENDINGS
from mazebook.server.studio.forms.choice_pictures import PAINTERS, own_choices
from mazebook.server.studio.forms.compatibility import rivals_of
from mazebook.server.studio.forms.field_values import label_of
from mazebook.server.studio.forms.puzzle_choices import PUZZLES, english
from mazebook.server.studio.forms.scopes import MODELS
from mazebook.spec import values
from mazebook.spec.declarations import Key, Reader
from mazebook.spec.key_combinations import NEEDS, ONLY_ON_PAPER
from mazebook.spec.keys import MazeKeys

OUTLINE_KEYS = ("mazes", "front", "back")
"""The outline shows these, as lists of groups and pages."""
CHOICE_NAMES = {
    **{name: printer.name for name, printer in PRINTERS.items()},
    **{name: name.replace("-", " ").title() for name in FAMILIES},
    **{code: name.capitalize() for name, code in values.LANGUAGES.items() if name.isascii()},
    "de": "German",
    "letter": "US Letter",
    "true": "Yes",
    "false": "No",
}


def routes(studio: Studio) -> list[BaseRoute]:
    def declarations(_: object) -> Response:
        puzzles = [puzzle.described() for puzzle in PUZZLES.values()]
        return json_response({"forms": forms(), "puzzles": puzzles, "own": own_choices(studio.project)})

    return [Route("/api/keys", declarations)]


@cache
def forms() -> dict[str, list[dict[str, object]]]:
    """The fields of each kind of file, and of a group."""
    return {
        role: [_field(name, key) for name, key in model.declared().items() if name not in OUTLINE_KEYS]
        for role, model in MODELS.items()
    }


def _field(name: str, key: Key) -> dict[str, object]:
    about, reader = key.about, key.reader
    others = reader.others if reader else ()
    offered = [as_typed(choice) for choice in reader.choices if choice != "none"] if reader else []
    numbers = next((other for other in others if other.get("type") == "integer"), {})
    return {
        "name": name,
        "label": about.label or label_of(name),
        "help": about.help,
        "group": about.group,
        "first": about.first,
        "firstIn": about.first_in,
        "only": about.only,
        "needs": next((needed for needed, keys in NEEDS.items() if name in keys), None),
        "rivals": rivals_of(name),
        "asks": about.example is not None,
        "isOnPaper": name in ONLY_ON_PAPER or name in MazeKeys.model_fields,
        "default": None if key.default is None else as_typed(key.default),
        "otherwise": about.otherwise,
        "words": reader.words if reader and not reader.is_prose else "",
        "control": key.control.name or _control(name, reader),
        "accept": ",".join(ENDINGS.get(key.control.files, ())) or None,
        "choices": _choices(name, key),
        "isOpen": bool(reader and reader.words.replace("; or a list", "") != values.listed(offered)),
        "many": any(other.get("type") == "array" for other in others),
        "ramps": bool(reader and reader.ramps),
        "least": numbers.get("minimum"),
        "most": numbers.get("maximum"),
    }


def _control(name: str, reader: Reader[object] | None) -> str:
    if not reader:
        return "mapping"
    if reader is values.truth:
        return "truth"
    if name in PAINTERS:
        return "gallery"
    if reader.is_prose:
        return "text"
    if set(reader.choices) - {"none"}:
        return "choice"
    return "range" if reader.ramps else "text"


def _choices(name: str, key: Key) -> list[dict[str, str]]:
    if key.control.name == "level" or name == "groups":
        return [{"value": str(level), "label": _level_name(level)} for level in LEVELS]
    if name == "age":
        return [{"value": age, "label": f"{age} years"} for age in key.control.offers]
    offered: Iterable[str] = map(as_typed, (*(key.reader.choices if key.reader else ()), *key.control.offers))
    if key.reader and key.value == () and name not in PAINTERS:  # `mixed` is all the others together.
        offered = (one for one in offered if not isinstance(read := key.reader(one), tuple) or len(read) < 2)
    kinds = english() if name in ("grid", "rule") else {}
    return [
        {"value": value, "label": kinds.get(f"kind_{value}") or CHOICE_NAMES.get(value) or label_of(value)}
        for value in offered
    ]


def _level_name(level: int) -> str:
    ages = [age for age in range(3, 19) if level_for_age(age) == level]
    if not ages or ages[-1] == 18:
        return f"{level} · adults"
    return f"{level} · age {ages[0]}" + f"–{ages[-1]}" * (len(ages) > 1)
