"""The places that a document has for mazes, each with its seed and its order."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from mazebook.compose.orders import along, cycled, order_for, seed_number
from mazebook.core.chance import derive_seed
from mazebook.core.choosing import Order
from mazebook.core.errors import MazeError
from mazebook.spec import values
from mazebook.spec.class_list import Pupil
from mazebook.spec.faults import Faults, Where, refusal, suggestion
from mazebook.spec.project import Project
from mazebook.spec.series import Series
from mazebook.spec.specs import DocumentSpec


class Seat(NamedTuple):
    """A pupil, as far as the choice of a maze goes."""

    name: str
    level: int | None
    namesakes: int  # How many before had this name and level.


@dataclass(frozen=True)
class Slot:
    series: Series
    chapter: str
    place: int  # In the group, from 0.
    order: Order
    seat: Seat | None = None

    @property
    def rerolls(self) -> int:
        return self.series.keys.reroll.count(self.place + 1)

    @property
    def is_pinned(self) -> bool:
        return self.series.has_own_seed and not self.seat and not self.rerolls

    @property
    def age(self) -> int | None:
        keys = self.series.keys
        return along(*keys.age, self.place, keys.count) if keys.age else None

    @property
    def names(self) -> dict[str, str]:
        """The keys that stand for its cells more briefly than a list of them does."""
        keys = self.series.keys
        named = {"shape": cycled(keys.shape, self.place), "reveal": cycled(keys.reveal, self.place)}
        names = {key: name for key, name in named.items() if isinstance(name, str) and name != "none"}
        return names | ({"text": keys.text} if keys.text else {})

    def reseeded(self, *salt: object) -> Order:
        recipe = self.order.recipe
        return replace(self.order, recipe=replace(recipe, seed=derive_seed(recipe.seed, *salt)))


def puzzle_slots(spec: DocumentSpec, project: Project, faults: Faults) -> list[Slot]:
    """In the order in which they are printed."""
    groups = [(c.slug, index, series) for c in spec.chapters for index, series in enumerate(c.groups)]
    slots: list[Slot] = []
    for seat in _seats(spec, faults) or [None]:
        for chapter, index, series in groups:
            own = _for_seat(series, seat, spec) if seat else series
            with faults.noting():
                slots += _slots(own, chapter, index, spec.slug, project, seat)
    return slots


def figure_slots(series: Series, seed: int | str, project: Project, faults: Faults) -> list[Slot]:
    """A figure's seed ignores its place in the text, so equal keys show one maze, and edits change none."""
    with faults.noting():
        slots = _slots(series, "", "figure", seed, project)
        return [replace(slot, order=slot.reseeded(slot.rerolls)) if slot.rerolls else slot for slot in slots]
    return []


def _slots(
    series: Series,
    chapter: str,
    group: object,
    usual_seed: int | str,
    project: Project,
    seat: Seat | None = None,
) -> Iterator[Slot]:
    def find(file: Path, key: str) -> Path:
        return project.find(file, series.where(key))

    keys = series.keys
    if (last := max(keys.reroll, default=0)) > keys.count:
        remedy = f"count from 1 within this group, up to {keys.count}"
        raise refusal(series.where("reroll"), f"there is no maze {last} here to reroll; {remedy}")
    base = usual_seed if keys.seed is None else keys.seed
    for place in range(keys.count):
        is_own = series.has_own_seed and not seat
        seed = seed_number(base) if is_own else derive_seed(base, chapter, group, place, *(seat or ()))
        try:
            yield Slot(series, chapter, place, order_for(keys, place, seed, find), seat)
        except MazeError as error:
            raise refusal(series.where(error.key), str(error)) from error


def _for_seat(series: Series, seat: Seat, spec: DocumentSpec) -> Series:
    changes: dict[str, object] = {}
    origins = dict(series.origins)
    if seat.level:
        changes |= {"difficulty": (seat.level, seat.level), "age": None}
    if spec.keys.name_shapes and seat.name:
        changes |= {"text": seat.name.split()[0], "shape": (), "reveal": ()}
        origins["text"] = spec.where("name_shapes")
    return replace(series, keys=series.keys.model_copy(update=changes), origins=origins)


def _seats(spec: DocumentSpec, faults: Faults) -> list[Seat | None]:
    seen: Counter[tuple[str, int | None]] = Counter()
    seats: list[Seat | None] = []
    for pupil in spec.pupils:
        who = " ".join(pupil.name.split()), _level(pupil, spec, faults)
        seats.append(Seat(*who, seen[who]))
        seen[who] += 1
    return seats


def _level(pupil: Pupil, spec: DocumentSpec, faults: Faults) -> int | None:
    if not pupil.group:
        return None
    groups = spec.keys.groups
    if group := values.known(pupil.group, {values.name(name) for name in groups}):
        return next(level for name, level in groups.items() if values.name(name) == group)
    try:
        return values.level(values.name(pupil.group).removeprefix("level-"))
    except ValueError:
        if groups:
            where = Where(spec.pupils_file or spec.start.file, pupil.line)
            faults.add(where, f"`groups` has no `{pupil.group}`; {suggestion(pupil.group, groups)}")
        else:
            remedy = f'give it one, as in `groups: {{"{pupil.group}": easy}}`'
            faults.add(spec.where("pupils"), f"group `{pupil.group}` has no level; {remedy}", is_warning=True)
        return None
