"""The places that a document has for mazes, each with its seed and its request."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from mazebook.compose.class_sets import seated
from mazebook.compose.inherited_keys import suited_to_kind
from mazebook.compose.requests import FileFinder, cycled, request_for, shape_warnings, step_at, with_generator
from mazebook.core.errors import MazeError
from mazebook.core.rng import derive_seed
from mazebook.faults import Faults, refusal
from mazebook.generators import GENERATORS
from mazebook.generators.generator import FIGURE, Position, Seat, Seeding
from mazebook.generators.request import MazeRequest
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.specs import Content, DocumentSpec, SiteSpec


@dataclass(frozen=True)
class Slot:
    group: MazeGroup
    position: Position
    seeding: Seeding
    request: MazeRequest
    rerolls: int  # How often `reroll` names its place.

    @property
    def is_pinned(self) -> bool:
        return self.position.is_own_seed and not self.rerolls

    @property
    def names(self) -> dict[str, str]:
        """The keys that stand for its cells more briefly than a list of them does."""
        keys, place = self.group.keys, self.position.place
        named = {"shape": cycled(keys.shape, place), "reveal": cycled(keys.reveal, place)}
        names = {key: name for key, name in named.items() if isinstance(name, str) and name != "none"}
        return names | ({"text": keys.text} if keys.text else {})


Placed = tuple[MazeGroup, Position]


def puzzle_slots(spec: DocumentSpec, content: Content, faults: Faults) -> list[Slot]:
    """In the order in which they are printed."""
    groups = [(c.slug, index, group) for c in spec.chapters for index, group in enumerate(c.groups)]
    placed: list[Placed] = []
    for seat, seats_groups in seated(spec, [group for _, _, group in groups], faults):
        for (chapter, index, _), group in zip(groups, seats_groups):
            with faults.noting():
                placed += _placed(group, chapter, index, spec.slug, content, seat)
    return _seeded(placed, faults)


def figures_of(spec: DocumentSpec | SiteSpec) -> dict[MazeGroup, MazeGroup]:
    """Each `maze` block, and the same with the one key that it inherits from its file."""
    files = [spec, *(spec.chapters if isinstance(spec, DocumentSpec) else ())]
    bodies = [(file.body, file.keys.generator) for file in files]
    bodies += [(page.body, None) for page in spec.own_pages] if isinstance(spec, DocumentSpec) else []
    return {
        figure: figure.with_default_generator(generator or spec.keys.generator)
        for body, generator in bodies
        for figure in body.figures
    }


def figure_slots(group: MazeGroup, seed: int | str, content: Content, faults: Faults) -> list[Slot]:
    """A figure's seed ignores its place in the text, so equal keys show one maze, and edits change none."""

    def rerolled(slot: Slot) -> Slot:
        request = slot.request.with_seed(derive_seed(slot.seeding.seed, slot.rerolls))
        return replace(slot, request=request, rerolls=0)

    with faults.noting():
        slots = _seeded(list(_placed(group, "", FIGURE, seed, content)), faults)
        return [rerolled(slot) if slot.rerolls else slot for slot in slots]
    return []


def generator_notice(content: Content) -> list[str]:
    """A line for the summary, if any maze falls to the oldest generator because none is named."""
    specs: list[DocumentSpec | SiteSpec] = [*content.documents, content.site]
    groups = [group for spec in content.documents for chapter in spec.chapters for group in chapter.groups]
    groups += [figure for spec in specs for figure in figures_of(spec).values()]
    unnamed = (
        group
        for group in groups
        if not group.with_default_generator(content.site.keys.generator).keys.generator
    )
    chosen = (with_generator(group.keys, _finder(group, content)).generator for group in unnamed)
    oldest, newest = min(GENERATORS), max(GENERATORS)
    if oldest not in chosen:
        return []
    offer = f"`generator: {newest}` designs better mazes, but would change every maze"
    return [f"Note: {offer}; `generator: {oldest}` keeps yours, and hides this line"]


def _finder(group: MazeGroup, content: Content) -> FileFinder:
    return lambda file, key: content.project.find(file, group.where(key))


def _placed(
    group: MazeGroup,
    chapter: str,
    index: int | str,
    usual_seed: int | str,
    content: Content,
    seat: Seat | None = None,
) -> Iterator[Placed]:
    find = _finder(group, content)
    group = group.with_default_generator(content.site.keys.generator)
    group = group.with_default_generator(with_generator(group.keys, find).generator)
    keys = group.keys
    if (last := max((item for item in keys.reroll if isinstance(item, int)), default=0)) > keys.count:
        remedy = f"count from 1 within this group, up to {keys.count}, or give the maze's printed code"
        raise refusal(group.where("reroll"), f"there is no maze {last} here to reroll; {remedy}")
    seed = usual_seed if keys.seed is None else keys.seed
    states_seed, is_own_seed = keys.seed is not None, group.has_own_seed and not seat
    for place in range(keys.count):
        try:
            suited = suited_to_kind(group, place, find)
            step = step_at(suited.keys, place)
            request = request_for(suited.keys, place, 0, find)
        except MazeError as error:
            raise refusal(group.where(error.key), _about_pupil(group, seat, error)) from error
        yield suited, Position(seed, chapter, index, place, seat, states_seed, is_own_seed, step, request)


def _about_pupil(group: MazeGroup, seat: Seat | None, error: MazeError) -> str:
    """Return the error's message, with the pupil's name where it is that name that cannot be a shape."""
    if not (seat and error.key == "text" and group.keys.text in seat.name.split()):
        return str(error)
    problem, _, _ = str(error).partition("; ")
    remedy = "write the name another way in the class list, or remove `name_shapes`"
    return f"the name of {seat.name} cannot be a maze, as {problem}; {remedy}"


def _seeded(placed: Sequence[Placed], faults: Faults) -> list[Slot]:
    """Each generator sees all of its own mazes at once."""
    seedings = {
        number: iter(generator.seeds([at for _, at in placed if at.request.recipe.generator == number]))
        for number, generator in GENERATORS.items()
    }
    slots = []
    for group, at in placed:
        for key, warning in shape_warnings(at.request).items():
            faults.warn(group.where(key), warning)
        seeding, rerolls = next(seedings[at.request.recipe.generator]), group.keys.reroll.count(at.place + 1)
        slots.append(Slot(group, at, seeding, at.request.with_seed(seeding.seed), rerolls))
    return slots
