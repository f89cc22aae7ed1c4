"""Works out what each field of a form shows, so that the scripts need not know how keys are read."""

import re
from pathlib import Path

from emoji import demojize

from mazebook.core import ADULT_AGE, AGES_WITH_LEVELS, LEVELS, NAMED_LEVELS, TILINGS, PuzzleKind
from mazebook.core.puzzles.kinds.plain import PLAIN
from mazebook.forms.changes import scalars_as_text
from mazebook.forms.class_groups import groups_of, scope_of_group
from mazebook.forms.compatibility import problem_in, puzzles_in, readable, requests_for
from mazebook.forms.inheritance import overruled_keys
from mazebook.forms.list_kinds import LIST_KINDS
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import KEYS_BY_ROLE, FormScope
from mazebook.forms.tables import describe_table, rows_of
from mazebook.forms.typed_values import Stated, Typed
from mazebook.generators import GENERATORS
from mazebook.generators.makers import maker_of
from mazebook.presets.papers import PAPERS, Paper
from mazebook.presets.scenes import SHAPE_SCENES
from mazebook.spec import values
from mazebook.spec.declarations import KeyDeclaration, ValueReader
from mazebook.spec.document_kinds import DOCUMENT_KINDS, PAGE
from mazebook.spec.keys.combinations import DEPENDENT_KEYS
from mazebook.spec.keys.files import PACE_KEYS
from mazebook.spec.values.pupil_groups import find_group


def field_values(scope: FormScope) -> dict[str, object]:
    """Return what the keys of a scope come to. `stateOfKey`, in `states.js`, explains each part."""
    effective = scope.effective()
    also_inherited = ("scene", "pictures", *PACE_KEYS)  # They are not keys of a maze.
    typed = {key: scope.inherited[key] for key in also_inherited if key in scope.inherited} | effective
    puzzles = puzzles_in(effective) if scope.has_mazes else []
    kinds = [PUZZLES[name].kind for name in puzzles]
    return {
        "values": {
            name: _read_value(key, key.reader, typed[name])
            for name, key in KEYS_BY_ROLE[scope.role].items()
            if name in typed and key.reader
        },
        "inherited": sorted(typed.keys() - scope.own.keys()),
        "puzzles": puzzles or [name for name, puzzle in PUZZLES.items() if puzzle.is_named_in(effective)][:1],
        "grids": [grid for grid in TILINGS if all(kind.works_on(grid) for kind in kinds)],
        "usual": _usual_values(effective, kinds[0]) if kinds else {},
        "overruled": overruled_keys(scope),
        "unused": _unused_keys(scope, kinds),
        "levels": _level_labels(kinds[0] if kinds else PLAIN),
        "tables": {key: describe_table(scope, key) for key in LIST_KINDS if key in KEYS_BY_ROLE[scope.role]},
        "classGroups": _describe_class_groups(scope),
    }


def _describe_class_groups(sheet: FormScope) -> list[dict[str, object]]:
    """Return each group of pupils with its name, the indexes of its pupils, and what its form needs."""
    groups = groups_of(sheet)
    memberships = [find_group(group, groups) for _, group in rows_of(sheet, "pupils")]
    scopes = {name: scope_of_group(sheet, keys) for name, keys in groups.items()}
    return [
        {
            "name": name,
            "pupils": [index for index, group in enumerate(memberships) if group == name],
            "keys": scope.keys,
            "inherited": scope.inherited,
            "reading": field_values(scope),
            "problem": _problem_of_group(scope),
        }
        for name, scope in scopes.items()
    ]


def _problem_of_group(scope: FormScope) -> dict[str, object] | None:
    """Return the key and the message of a fault that a group of pupils has and the whole sheet has not."""
    error = None if problem_in(scope.effective({})) else problem_in(scope.effective())
    return {"key": error.key, "message": str(error)} if error else None


def _level_labels(kind: PuzzleKind) -> dict[str, str]:
    """Return the label of each level, with its ages in a kind of puzzle, as in "4 · age 8–11"."""
    maker = maker_of(kind, max(GENERATORS))
    labels = {}
    for level in LEVELS:
        ages = [age for age in AGES_WITH_LEVELS if maker.level_at_age(age) == level]
        if not ages or ages == [ADULT_AGE]:
            suits = "adults"
        elif ages[-1] == ADULT_AGE:
            suits = f"age {ages[0]}+"
        else:
            suits = f"age {ages[0]}–{ages[-1]}" if len(ages) > 1 else f"age {ages[0]}"
        labels[str(level)] = f"{level} · {suits}"
    return labels


def _usual_values(effective: Stated, kind: PuzzleKind) -> dict[str, str]:
    """Return what the first maze gets for the keys whose defaults depend on the others, which are valid."""
    recipe = requests_for(effective)[0].recipe
    usual = {"grid": recipe.grid, "sums": ",".join(recipe.sums)}
    maker = maker_of(kind, recipe.generator)
    if isinstance(ages := readable(effective).get("age"), tuple):
        usual["difficulty"] = str(maker.level_at_age(ages[0]))
    elif "size" not in effective:
        usual["difficulty"] = str(NAMED_LEVELS[maker.usual_level])
    return usual


def _unused_keys(scope: FormScope, kinds: list[PuzzleKind]) -> dict[str, str]:
    """Return the keys that would have no effect as things stand, each with the reason."""
    excluded = [key for kind in kinds for key in kind.excludes]
    excluded += ["grid" for kind in kinds if len(kind.grids) == 1]
    unused = dict.fromkeys(excluded, "this kind of puzzle has no use for it")
    for needed, keys in DEPENDENT_KEYS.items():
        unused |= {key: f"it needs `{needed}`" for key in keys if needed not in scope.own}
    for name, key in KEYS_BY_ROLE[scope.role].items():
        if not DOCUMENT_KINDS.get(scope.kind, PAGE).has(key.about.needs):
            unused[name] = f"only a {key.about.only} has a use for it"
    has_chapters = scope.role == "document" and Path(scope.path).stem.lower() == "book"  # It is a book.md.
    if has_chapters or "mazes" in scope.own:
        unused["count"] = "each chapter or section has its own"
    return unused


def label_of(name: str) -> str:
    """Return the name of a key or a value as a label, such as "Per page" or "6 × 9 in"."""
    return re.sub(r"^([\d.]+)x([\d.]+)$", r"\1 × \2 in", re.sub("[-_]", " ", name)).capitalize()


def _read_value(key: KeyDeclaration, reader: ValueReader[object], typed: Typed) -> dict[str, object] | None:
    """Return a typed value as `items` in the spelling of the key's choices, or None if it is refused.

    The items are a single value, the values of a list, or the two ends of a ramp.
    """
    try:
        value = reader(typed)
    except ValueError:
        return None
    if reader.ramps and isinstance(value, tuple) and value:
        return {"items": list(dict.fromkeys(map(str, value))), "isRamp": value[0] != value[1]}
    if key.control.name == "shapes" and isinstance(typed, str) and values.match_name(typed, SHAPE_SCENES):
        return {"items": [values.match_name(typed, SHAPE_SCENES)]}  # The scene is shown, and not its shapes.
    if key.control.name in ("shapes", "pairs") and isinstance(value, tuple):
        items = [item.as_posix() if isinstance(item, Path) else item for item in value]
        names = {item: label_of(demojize(item, delimiters=("", ""))) for item in items if "." not in item}
        return {"items": items or ["none"], "names": names}
    if isinstance(value, Paper):
        names_of_size = (name for name in (*PAPERS, *key.control.offers) if reader(name) == value)
        return {"items": [next(names_of_size, typed)]}
    if reader.is_prose or key.control.name in ("lines", "class-list", "questions"):
        return {"items": []}  # These controls show the value as it was typed.
    parts = (
        value
        if isinstance(value, list) or (isinstance(value, tuple) and key.field_default == ())
        else [value]
    )
    return {"items": ["none" if part in (None, "") else scalars_as_text(part) for part in parts]}
