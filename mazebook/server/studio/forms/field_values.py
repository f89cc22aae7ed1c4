"""What the keys of a file come to as they are typed, for its form to show."""

import re
from pathlib import Path

from emoji import demojize

from mazebook.core.difficulty import NAMED_LEVELS
from mazebook.core.grids import TILINGS
from mazebook.core.puzzles import Kind
from mazebook.presets.papers import PAPERS, Paper
from mazebook.presets.scenes import SHAPE_SCENES
from mazebook.server.studio.editing.changes import scalars_as_text
from mazebook.server.studio.forms.compatibility import Stated, puzzles_in, requests_for
from mazebook.server.studio.forms.inheritance import overruled
from mazebook.server.studio.forms.puzzle_choices import PUZZLES, Typed
from mazebook.server.studio.forms.scopes import KEYS_BY_ROLE, FormScope
from mazebook.spec import values
from mazebook.spec.declarations import Key, Reader
from mazebook.spec.key_combinations import NEEDS


def field_values(scope: FormScope) -> dict[str, object]:
    """What the keys as typed come to, so that a form need know neither their spellings nor their rules."""
    declared, effective = KEYS_BY_ROLE[scope.role].declared(), scope.effective()
    # Unlike the keys of a maze, these come down whatever else is said.
    looks = {key: scope.inherited[key] for key in ("scene", "pictures") if key in scope.inherited}
    shown = looks | effective
    read = {
        name: _items(key, key.reader, shown[name])
        for name, key in declared.items()
        if name in shown and key.reader
    }
    names = (puzzles_in(effective) or []) if scope.has_mazes else []
    kinds = [PUZZLES[name].kind for name in names]
    return {
        "values": read,
        "inherited": sorted(shown.keys() - scope.own.keys()),
        "puzzles": names or [name for name, puzzle in PUZZLES.items() if puzzle.is_named_in(effective)][:1],
        "grids": [grid for grid in TILINGS if all(grid in (kind.grids or TILINGS) for kind in kinds)],
        "usual": _usual(effective, kinds),
        "overruled": overruled(scope),
        "unused": _unused_keys(scope, kinds),
    }


def _usual(effective: Stated, kinds: list[Kind]) -> dict[str, str]:
    """What holds without a key, where that depends on the others."""
    requests = requests_for(effective) if kinds else None
    if not requests:
        return {}
    level = {} if "size" in effective else {"difficulty": str(NAMED_LEVELS[kinds[0].usual_level])}
    return {"grid": requests[0].recipe.grid, "sums": ",".join(requests[0].recipe.sums), **level}


def _unused_keys(scope: FormScope, kinds: list[Kind]) -> dict[str, str]:
    """The keys that are of no use as things stand, each with the reason."""
    declared = KEYS_BY_ROLE[scope.role].declared()
    barred = [key for kind in kinds for key in (*kind.excludes, *["grid"] * (len(kind.grids) == 1))]
    unused = dict.fromkeys(barred, "this kind of puzzle has no use for it")
    for needed, keys in NEEDS.items():
        unused |= {key: f"it needs `{needed}`" for key in keys if needed not in scope.own}
    for name, key in declared.items():
        if key.about.only not in ("", scope.kind):
            unused[name] = f"only a {key.about.only} has a use for it"
    if "mazes" in scope.own or (scope.role == "document" and Path(scope.path).stem.lower() == "book"):
        unused["count"] = "each chapter or group has its own"
    return unused


def label_of(name: str) -> str:
    return re.sub(r"^([\d.]+)x([\d.]+)$", r"\1 × \2 in", re.sub("[-_]", " ", name)).capitalize()


def _items(key: Key, reader: Reader[object], typed: Typed) -> dict[str, object] | None:
    """The value as a list or the two ends of a ramp, each in its one spelling. None if it is refused."""
    try:
        value = reader(typed)
    except ValueError:
        return None
    if reader.ramps and isinstance(value, tuple) and value:
        return {"items": list(dict.fromkeys(map(str, value))), "isRamp": value[0] != value[1]}
    if (
        key.control.name == "shapes"
        and isinstance(typed, str)
        and (scene := values.known(typed, SHAPE_SCENES))
    ):
        return {"items": [scene]}
    if key.control.name in ("shapes", "pairs") and isinstance(value, tuple):
        items = [item.as_posix() if isinstance(item, Path) else item for item in value]
        names = {item: label_of(demojize(item, delimiters=("", ""))) for item in items if "." not in item}
        return {"items": items or ["none"], "names": names}
    if isinstance(value, Paper):
        return {
            "items": [next((name for name in (*PAPERS, *key.control.offers) if reader(name) == value), typed)]
        }
    if reader.is_prose or key.control.name in ("lines", "class-list", "questions"):
        return {"items": []}
    parts = value if isinstance(value, list) or (isinstance(value, tuple) and key.value == ()) else [value]
    return {"items": [scalars_as_text(part) if part not in (None, "") else "none" for part in parts]}
