"""Decides what the maker offers: which keys its form has, and which sheets it leaves to mazebook itself."""

import re
from collections.abc import Sequence
from typing import Any

from mazebook.compose.slots import Slot
from mazebook.faults import UNSET, Faults, Fix, quote_value, refusal
from mazebook.forms.fields import describe_keys
from mazebook.forms.typed_values import Stated
from mazebook.generators import GENERATORS
from mazebook.presets.maker_limits import MOST_CELLS, MOST_MAZES
from mazebook.spec.appearance.borrowed_art import LAST_OPENMOJI_GENERATOR
from mazebook.spec.document_kinds import HANDOUT
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import DECLARED_KEYS, DocumentKeys
from mazebook.spec.specs import DocumentSpec
from mazebook.spec.values.pupil_groups import SET_ASIDE

FIELDS = (
    *("title", "subtitle", "story", "language", "pupils", "groups", "name_shapes"),
    *("generator", "seed", "size", "difficulty", "age", "count", "reroll", "grid", "shape", "text", "reveal"),
    *("algorithm", "start", "finish", "braid", "weave", "weights", "rule", "floors", "task"),
    *("spell", "count_by", "count_from", "sums", "tables", "up_to", "questions"),
    *("scene", "pictures", "end_labels", "theme", "accent", "font", "heading_font", "palette"),
    *("wall_weight", "wall_style", "shape_floor", "route_style"),
    *("paper", "per_page", "answers_per_page", "answers", "ink", "large_print"),
)
"""The keys that have a field. The others are for books and sites, or name files."""
COMING_FIRST = {"text": 16.5, "name_shapes": 16.6, "ink": 21, "theme": 0}
"""The ranks, among the fields that come first, in which the maker differs from the studio. 0 is for none."""
PAPERS = ("letter", "a4")
ELSEWHERE = "use mazebook on a computer"
NO_PHOTOS = f"the maker cannot print a picture of your own; remove it, or {ELSEWHERE}"


def declarations(project: Project, usual: Stated) -> dict[str, Any]:
    """Return what the studio's forms are made from, cut down to the maker's fields."""
    everything: dict[str, Any] = describe_keys(project)
    fields = {field["name"]: field for field in everything["forms"]["document"] if field["name"] in FIELDS}
    for name, rank in COMING_FIRST.items():
        fields[name]["first"] = rank
    for name in usual.keys() & {"paper", "language"}:
        fields[name]["default"] = usual[name]
    fields["paper"]["choices"] = [
        choice for choice in fields["paper"]["choices"] if choice["value"] in PAPERS
    ]
    return everything | {"forms": everything["forms"] | {"document": list(fields.values())}}


def check_keys(front: FrontMatter, faults: Faults) -> None:
    """Refuse the keys that a link or a file has brought, and for which the maker has no field or no file."""
    for key, typed in front.values.items():
        fix = Fix(key, front.where(key), UNSET)
        is_offered = key in (*FIELDS, SET_ASIDE) or (key, typed) == ("kind", HANDOUT.name)
        if key in DocumentKeys.model_fields and not is_offered:
            faults.add(fix.where, f"the maker has no setting `{key}`; remove it, or {ELSEWHERE}", fix)
        elif key in ("count", "pupils") and re.fullmatch(r"\d{1,9}", str(typed)) and int(typed) > MOST_MAZES:
            faults.add(fix.where, _too_many(int(typed)))  # A build's own limit would mislead.
        elif key in FIELDS and (files := DECLARED_KEYS[key].files_in(typed)):
            message = f"the maker cannot open {quote_value(files[0])}; remove it, or {ELSEWHERE}"
            faults.add(fix.where, message, fix)
    faults.stop_if_any()


def check_count(spec: DocumentSpec) -> None:
    """Refuse a sheet that asks for more mazes than the maker takes on."""
    count = spec.mazes_each * (len(spec.pupils) or 1) + sum(figure.keys.count for figure in spec.body.figures)
    if count > MOST_MAZES:
        key = "count" if spec.mazes_each > 1 else "pupils"
        raise refusal(spec.where(key), _too_many(count), spec.fix(key))


def _too_many(count: int) -> str:
    return f"{count:,} mazes are over the maker's limit of {MOST_MAZES}; ask for fewer, or {ELSEWHERE}"


def check_slots(slots: Sequence[Slot]) -> None:
    """Refuse a maze that is too large, or that has a shape of an older generator, which Pillow cuts."""
    for slot in slots:
        request = slot.request
        if request.recipe.generator <= LAST_OPENMOJI_GENERATOR and (request.shape or request.picture):
            raise refusal(
                slot.group.where("generator"),
                f"the maker has only the newest generator's shapes; choose that generator, or {ELSEWHERE}",
                slot.group.fix("generator", max(GENERATORS)),
            )
        if request.size and request.recipe.tiling.cell_count * (request.recipe.floors or 1) > MOST_CELLS:
            raise refusal(
                slot.group.where("size"),
                f"the maze is over the maker's limit of {MOST_CELLS} cells; make it smaller, or {ELSEWHERE}",
                slot.group.fix("size"),
            )
