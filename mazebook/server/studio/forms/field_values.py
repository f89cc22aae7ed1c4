"""Works out what each field of a form shows, so that the scripts need not know how keys are read."""

import re
from pathlib import Path

from emoji import demojize

from mazebook.core import NAMED_LEVELS, TILINGS, PuzzleKind
from mazebook.generators.makers import maker_of
from mazebook.presets.papers import PAPERS, Paper
from mazebook.presets.scenes import SHAPE_SCENES
from mazebook.server.studio.editing.changes import scalars_as_text
from mazebook.server.studio.forms.compatibility import Stated, puzzles_in, requests_for
from mazebook.server.studio.forms.inheritance import overruled_keys
from mazebook.server.studio.forms.puzzle_choices import PUZZLES, Typed
from mazebook.server.studio.forms.scopes import KEYS_BY_ROLE, FormScope
from mazebook.spec import values
from mazebook.spec.declarations import KeyDeclaration, ValueReader
from mazebook.spec.document_kinds import DOCUMENT_KINDS, PAGE
from mazebook.spec.keys.combinations import DEPENDENT_KEYS


def field_values(scope: FormScope) -> dict[str, object]:
    """Return what the keys of a scope come to. `stateOfKey`, in `forms/form.js`, explains each part."""
    effective = scope.effective()
    # `scene` and `pictures` are not keys of a maze, but they are inherited too.
    typed = {key: scope.inherited[key] for key in ("scene", "pictures") if key in scope.inherited} | effective
    puzzles = puzzles_in(effective) if scope.has_mazes else []
    kinds = [PUZZLES[name].kind for name in puzzles]
    return {
        "values": {
            name: _read_value(key, key.reader, typed[name])
            for name, key in KEYS_BY_ROLE[scope.role].declared().items()
            if name in typed and key.reader
        },
        "inherited": sorted(typed.keys() - scope.own.keys()),
        "puzzles": puzzles or [name for name, puzzle in PUZZLES.items() if puzzle.is_named_in(effective)][:1],
        "grids": [grid for grid in TILINGS if all(kind.works_on(grid) for kind in kinds)],
        "usual": _usual_values(effective, kinds[0]) if kinds else {},
        "overruled": overruled_keys(scope),
        "unused": _unused_keys(scope, kinds),
    }


def _usual_values(effective: Stated, kind: PuzzleKind) -> dict[str, str]:
    """Return what the first maze gets for the keys whose defaults depend on the others, which are valid."""
    recipe = requests_for(effective)[0].recipe
    usual = {"grid": recipe.grid, "sums": ",".join(recipe.sums)}
    if "size" not in effective:
        usual["difficulty"] = str(NAMED_LEVELS[maker_of(kind, recipe.generator).usual_level])
    return usual


def _unused_keys(scope: FormScope, kinds: list[PuzzleKind]) -> dict[str, str]:
    """Return the keys that would have no effect as things stand, each with the reason."""
    excluded = [key for kind in kinds for key in kind.excludes]
    excluded += ["grid" for kind in kinds if len(kind.grids) == 1]
    unused = dict.fromkeys(excluded, "this kind of puzzle has no use for it")
    for needed, keys in DEPENDENT_KEYS.items():
        unused |= {key: f"it needs `{needed}`" for key in keys if needed not in scope.own}
    for name, key in KEYS_BY_ROLE[scope.role].declared().items():
        if not DOCUMENT_KINDS.get(scope.kind, PAGE).has(key.about.needs):
            unused[name] = f"only a {key.about.only} has a use for it"
    has_chapters = scope.role == "document" and Path(scope.path).stem.lower() == "book"  # It is a book.md.
    if has_chapters or "mazes" in scope.own:
        unused["count"] = "each chapter or group has its own"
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
