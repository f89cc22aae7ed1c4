"""Deals a scene's stories and landscapes to the mazes that have that scene.

Stories come in the order of the file, as far as the mazes' shapes allow. None comes twice while another that
suits has not come, and neighbouring pages differ in hero, goal and landscape. No chance is involved.

They are dealt after the mazes are made, so a scene's stories and landscapes change no maze.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mazebook.compose.documents import Puzzle
from mazebook.presets.landscapes import Landscape
from mazebook.presets.scenes import Scene, ScenePair

LEAST_MAZES_WITH_AN_ENDING = 4
"""Fewer mazes than this are no tale, and do not get the scene's last story."""
CHOICES_PER_PAGE = 2

Shape = str | Path | None


def with_scene_pages(puzzles: Sequence[Puzzle], *, has_own_pictures: bool) -> list[Puzzle]:
    """Return one reader's puzzles, each with a pair and a landscape from its scene.

    A scene that comes back in a later chapter carries on. The user's own pictures leave no place for a pair.
    """
    dealt = list(puzzles)
    for scene in dict.fromkeys(puzzle.scene for puzzle in puzzles if puzzle.scene):
        own = {index: puzzle for index, puzzle in enumerate(puzzles) if puzzle.scene == scene}
        shapes = {
            index: None if puzzle.shape == "none" else puzzle.shape
            for index, puzzle in own.items()
            if not has_own_pictures and puzzle.pictures is None and puzzle.look.takes_pictures
        }
        pairs = dict(zip(shapes, deal_pairs(scene, list(shapes.values()))))
        for index, landscape in zip(own, deal_landscapes(scene, [pairs.get(index) for index in own])):
            dealt[index] = replace(own[index], pair=pairs.get(index), landscape=landscape)
    return dealt


def deal_pairs(scene: Scene, shapes: Sequence[Shape]) -> list[ScenePair]:
    """Return a pair for each of a reader's mazes, given the shape of each, or None for one without."""
    dealt = _opening_and_ending(scene, shapes) if shapes else {}
    middle = [pair for pair in scene.pairs if not pair.page] or list(scene.pairs)
    choices = {shape: [pair for pair in middle if suits(pair, shape)] or middle for shape in set(shapes)}
    # A story that other shapes have need of is left to them, if another will do.
    need: Counter[ScenePair] = Counter()
    for shape in filter(None, shapes):
        need.update(dict.fromkeys(choices[shape], len(middle) // len(choices[shape])))
    times_told: Counter[ScenePair] = Counter()

    def best_for(index: int) -> ScenePair:
        neighbours = [dealt[other] for other in (index - 1, index + 1) if other in dealt]
        return min(
            choices[shapes[index]],
            key=lambda pair: (
                pair in neighbours,
                times_told[pair],
                sum(_likeness(pair, other) for other in neighbours),
                need[pair] if shapes[index] else 0,
            ),
        )

    pages = [index for index in range(len(shapes)) if index not in dealt]
    for first in range(0, len(pages), len(middle)):
        # The pages with the least choice go first. Later, each chooses again, knowing both its neighbours.
        one_round = sorted(pages[first : first + len(middle)], key=lambda index: len(choices[shapes[index]]))
        for index in one_round * CHOICES_PER_PAGE:
            if index in dealt:
                times_told[dealt[index]] -= 1
            dealt[index] = best_for(index)
            times_told[dealt[index]] += 1
    return [dealt[index] for index in range(len(shapes))]


def suits(pair: ScenePair, shape: Shape) -> bool:
    """Return whether a story is written for a shape: it names the shape, or starts or finishes at it."""
    return bool(shape) and _name(shape) in map(_name, (*pair.shapes, pair.start, pair.finish))


def _name(shape: Shape) -> str | None:
    return shape.name if isinstance(shape, Path) else shape


def _opening_and_ending(scene: Scene, shapes: Sequence[Shape]) -> dict[int, ScenePair]:
    """Return the scene's first and last stories by their places, where there are mazes enough for them."""
    is_a_tale = len(shapes) >= LEAST_MAZES_WITH_AN_ENDING
    dealt = {}
    for page, index in (("first", 0), ("last", len(shapes) - 1)):
        marked = [pair for pair in scene.pairs if pair.page == page]
        suited = [pair for pair in marked if suits(pair, shapes[index])]
        if marked and (is_a_tale or (page == "first" and (suited or not shapes[index]))):
            dealt[index] = (suited or marked)[0]
    return dealt


def _likeness(pair: ScenePair, other: ScenePair) -> int:
    """Return how much two pages would look alike. The same hero counts most."""
    are_in_one_place = len({*pair.landscapes, *other.landscapes}) == 1
    return 4 * (pair.start == other.start) + 2 * (pair.finish == other.finish) + are_in_one_place


def deal_landscapes(scene: Scene, pairs: Sequence[ScenePair | None]) -> Iterator[Landscape]:
    """Yield a landscape for each page that suits its pair, or any for a page that has no pair."""
    places = range(len(scene.landscapes))
    by_name = {landscape.name: place for place, landscape in enumerate(scene.landscapes)}
    choices = [
        [by_name[name] for name in pair.landscapes] if pair and pair.landscapes else list(places)
        for pair in pairs
    ]
    times_seen: Counter[tuple[ScenePair | None, int]] = Counter()
    last_seen = dict.fromkeys(places, -len(pairs) - 1)
    for index, pair in enumerate(pairs):
        has_wishes = bool(pair and pair.landscapes)
        chosen = min(
            choices[index],
            key=lambda place: (
                last_seen[place] == index - 1,
                choices[index + 1 : index + 2] == [[place]],  # The next page can be nowhere else.
                times_seen[pair, place],
                0 if has_wishes else last_seen[place],
            ),
        )
        times_seen[pair, chosen] += 1
        last_seen[chosen] = index
        yield scene.landscapes[chosen]
