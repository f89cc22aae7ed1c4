"""Makes a slot for every maze that a document asks for, with its seed and its request."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mazebook.compose.class_sets import groups_by_pupil
from mazebook.compose.inherited_keys import suited_to_kind
from mazebook.compose.requests import (
    FileFinder,
    choose_generator,
    cycled,
    request_for,
    shape_warnings,
    step_at,
    turn_of,
)
from mazebook.core import MazeError, derive_seed
from mazebook.faults import Faults, refusal
from mazebook.generators import GENERATORS
from mazebook.generators.generator import FIGURE, Position, Seat, Seeding
from mazebook.generators.request import MazeRequest
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.specs import Content, DocumentSpec, SiteSpec


@dataclass(frozen=True)
class Slot:
    """The place that a document has for one maze, with all that is needed to make that maze."""

    group: MazeGroup  # The keys as they hold for this one maze.
    position: Position
    seeding: Seeding
    request: MazeRequest  # Unlike the position's request, this has its seed.
    rerolls: int  # How often `reroll` names the maze's place.

    @property
    def is_pinned(self) -> bool:
        """Whether the author gave this one maze its seed, so that it must not be replaced."""
        return self.position.is_own_seed and not self.rerolls

    @property
    def turn(self) -> int:
        """Which item the maze takes from each of its group's lists, as `cycled` counts.

        Read a list with this, and not with the place, which in generator 3 moves when `count` rises.
        """
        return turn_of(self.position.step, self.position.place)

    @property
    def shape_names(self) -> dict[str, str]:
        """The values of `shape`, `reveal` and `text` that a recipe can hold in place of cells."""
        keys = self.group.keys
        named = {key: cycled(getattr(keys, key), self.turn) for key in ("shape", "reveal")}
        names = {key: name for key, name in named.items() if isinstance(name, str) and name != "none"}
        return names | ({"text": keys.text} if keys.text else {})


PlacedMaze = tuple[MazeGroup, Position]
"""A maze's keys and its position in the document, before it has a seed."""


def puzzle_slots(spec: DocumentSpec, content: Content, faults: Faults) -> list[Slot]:
    """Return the slots of a document's puzzles, in the order in which they are printed."""
    groups = [(c.slug, index, group) for c in spec.chapters for index, group in enumerate(c.groups)]
    placed: list[PlacedMaze] = []
    for seat, pupil_groups in groups_by_pupil(spec, [group for _, _, group in groups], faults):
        for (chapter, index, _), group in zip(groups, pupil_groups):
            with faults.collect_errors():
                placed += _place_mazes(group, chapter, index, spec.slug, content, seat)
    if aspect := spec.maze_aspect:
        placed = [(group, at._replace(request=replace(at.request, aspect=aspect))) for group, at in placed]
    return _seed_slots(placed, faults)


def figures_of(spec: DocumentSpec | SiteSpec) -> dict[MazeGroup, MazeGroup]:
    """Map the group of each `maze` block to the same group with the generator that it inherits."""
    bodies = [(spec.body, spec.keys.generator)]
    if isinstance(spec, DocumentSpec):
        bodies += [(chapter.body, chapter.keys.generator) for chapter in spec.chapters]
        bodies += [(page.body, None) for page in spec.own_pages]
    return {
        figure: figure.with_default_generator(generator or spec.keys.generator)
        for body, generator in bodies
        for figure in body.figures
    }


def figure_slots(group: MazeGroup, seed: int | str, content: Content, faults: Faults) -> list[Slot]:
    """Return the slots of one `maze` block.

    Their seeds ignore the block's place in the text, so equal keys show one maze, and edits change none.
    """

    def with_reroll_seed(slot: Slot) -> Slot:
        request = slot.request.with_seed(derive_seed(slot.seeding.seed, slot.rerolls))
        return replace(slot, request=request, rerolls=0)

    with faults.collect_errors():
        slots = _seed_slots(list(_place_mazes(group, "", FIGURE, seed, content)), faults)
        return [with_reroll_seed(slot) if slot.rerolls else slot for slot in slots]
    return []


def generator_notice(content: Content) -> list[str]:
    """Return a line for the build's summary if any maze gets the oldest generator by default."""
    specs: list[DocumentSpec | SiteSpec] = [*content.documents, content.site]
    groups = [group for spec in content.documents for group in spec.groups]
    groups += [figure for spec in specs for figure in figures_of(spec).values()]
    unnamed = (group for group in groups if not (group.keys.generator or content.site.keys.generator))
    chosen = (choose_generator(group.keys, _file_finder(group, content)) for group in unnamed)
    oldest, newest = min(GENERATORS), max(GENERATORS)
    if oldest not in chosen:
        return []
    return [
        f"Note: `generator: {newest}` designs better mazes, but would change every maze; "
        f"`generator: {oldest}` keeps yours, and hides this line"
    ]


def _file_finder(group: MazeGroup, content: Content) -> FileFinder:
    return lambda file, key: content.project.find(file, group.where(key))


def _place_mazes(
    group: MazeGroup,
    chapter: str,
    index: int | str,
    usual_seed: int | str,
    content: Content,
    seat: Seat | None = None,
) -> Iterator[PlacedMaze]:
    """Yield each maze of a group with its position, for one pupil if `seat` is given."""
    find = _file_finder(group, content)
    group = group.with_default_generator(content.site.keys.generator)
    group = group.with_default_generator(choose_generator(group.keys, find))
    keys = group.keys
    last = max((item for item in keys.reroll if isinstance(item, int)), default=0)
    if last > keys.count:
        raise refusal(
            group.where("reroll"),
            f"there is no maze {last} here to reroll; "
            f"count from 1 within this group, up to {keys.count}, or give the maze's printed code",
        )
    for place in range(keys.count):
        try:
            suited = suited_to_kind(group, place, find)
            request = request_for(suited.keys, place, 0, find, keys)
        except MazeError as error:
            raise refusal(
                group.where(error.key), _message_with_pupil(group, seat, error), group.fix_of(error)
            ) from error
        yield (
            suited,
            Position(
                seed=usual_seed if keys.seed is None else keys.seed,
                chapter=chapter,
                group=index,
                place=place,
                seat=seat,
                states_seed=keys.seed is not None,
                is_own_seed=group.has_own_seed and not seat,
                step=step_at(suited.keys, place, keys),
                request=request,
            ),
        )


def _message_with_pupil(group: MazeGroup, seat: Seat | None, error: MazeError) -> str:
    """Return the error's message, with the pupil's name where it is that name that cannot be a shape."""
    if not (seat and error.key == "text" and group.keys.text in seat.name.split()):
        return str(error)
    return (
        f"the name of {seat.name} cannot be a maze, as {str(error).partition('; ')[0]}; "
        "write the name another way in the class list, or remove `name_shapes`"
    )


def _seed_slots(placed: Sequence[PlacedMaze], faults: Faults) -> list[Slot]:
    """Return a slot for each maze. Each generator chooses the seeds of all of its own mazes at once."""
    seedings = {}
    for number, generator in GENERATORS.items():
        own = [position for _, position in placed if position.request.recipe.generator == number]
        seedings[number] = iter(generator.seeds(own))
    slots = []
    for group, position in placed:
        for key, warning in shape_warnings(position.request).items():
            faults.warn(group.where(key), warning)
        seeding = next(seedings[position.request.recipe.generator])
        rerolls = group.keys.reroll.count(position.place + 1)
        slots.append(Slot(group, position, seeding, position.request.with_seed(seeding.seed), rerolls))
    return slots
