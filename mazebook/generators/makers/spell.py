"""Makes mazes with `spell`, by writing the message along the route and decoy letters off it."""

from collections.abc import Iterator
from dataclasses import replace
from unicodedata import category, name

from mazebook.core import UNREACHED, MazeData, MazeError, Recipe, Rng, ShortRouteError
from mazebook.core.puzzles.kinds.spell import letters_of
from mazebook.generators.makers.maker import Maker, Obstacle, RandomStreams
from mazebook.generators.shared.word_filter import is_rude

COMMON_LETTERS = "EEEEETTTTAAAAOOOIIINNNSSSRRRHHLLDDCUMPFGWYB"
WIDEST_SPACING = 8
MAX_LETTERS = 15_000
"""No size that mazebook chooses could hold more letters than this, though a given `size` may."""
OPTIONAL_MARKS = ("COMBINING", "VARIATION", "HEBREW", "ARABIC")
"""A word can be read without a mark whose Unicode name begins so, such as a stress or a tone."""


class SpellMaker(Maker):
    usual_level = "easy"
    label_keys = ("spell",)
    may_be_unfair = True
    bulky_part = ("message", "shorten it")

    def check(self, recipe: Recipe) -> None:
        letters = len(letters_of(recipe.spell))
        if letters > MAX_LETTERS and 3 * letters > recipe.tiling.cell_count:
            raise MazeError(f"{letters:,} letters are over the limit of {MAX_LETTERS:,}; shorten it", "spell")
        for word in (recipe.spell or "").split():
            if any(map(_is_needed_mark, word)):
                raise MazeError(
                    f"`{word[:40]}` has signs that join its letters, and a cell cannot show those; "
                    "choose a word without vowel signs or joined letters",
                    "spell",
                )

    def no_room(self, recipe: Recipe) -> Obstacle:
        return Obstacle(
            "spell", f"{len(letters_of(recipe.spell))} letters do not fit on the route", "shorten the message"
        )

    def add_labels(self, maze: MazeData, streams: RandomStreams) -> MazeData:
        return replace(maze, labels=_spell_along(maze, maze.recipe.spell or "", streams.for_stage("spell")))


def _is_needed_mark(character: str) -> bool:
    """Return whether this is a sign that a word cannot do without, such as a vowel of Hindi or Thai."""
    return category(character).startswith("M") and not name(character).startswith(OPTIONAL_MARKS)


def _spell_along(maze: MazeData, message: str, rng: Rng) -> dict[int, str]:
    """Return the letter of each lettered cell: the message evenly along the route, and decoys off it."""
    letters = letters_of(message)
    if not letters:
        raise MazeError("there is nothing to spell; give a word with letters or digits", "spell")
    stops = [cell for cell in maze.solution[1:-1] if cell not in maze.tunnels]
    if len(stops) < len(letters):
        raise ShortRouteError(
            f"the route has room for {len(stops)} letters, not {len(letters)}; use a larger size", "spell"
        )
    labels = {
        stops[(2 * place + 1) * len(stops) // (2 * len(letters))]: letter
        for place, letter in enumerate(letters)
    }

    decoys = _decoy_cells(maze, set(labels), spacing=min(len(stops) // len(letters), WIDEST_SPACING))
    reads_on = _reading_order(maze, {*labels, *decoys})
    alphabet = "".join(letters) * 2
    if all(letter.isascii() and letter.isalpha() for letter in letters):
        # Capitals among the decoys of a sentence would give them away.
        alphabet += COMMON_LETTERS if message.isupper() else COMMON_LETTERS.lower()
    for cell in decoys:
        for letter in (rng.pick(alphabet) for _ in range(20)):  # After 20 rude ones, the cell stays empty.
            if not any(map(is_rude, _readings(cell, letter, labels, reads_on))):
                labels[cell] = letter
                break
    return dict(sorted(labels.items()))


def _decoy_cells(maze: MazeData, lettered: set[int], spacing: int) -> list[int]:
    """Return cells off the route, about as far apart as the true letters, so spacing gives nothing away."""
    order, _, previous = maze.flood(maze.start)
    barred = {*maze.solution, *maze.tunnels}
    gap = {UNREACHED: 0}  # For each cell, the steps since the last letter.
    decoys = []
    for cell in order:
        gap[cell] = 0 if cell in lettered else gap[previous[cell]] + 1
        if gap[cell] >= spacing and cell not in barred:
            gap[cell] = 0
            decoys.append(cell)
    return decoys


def _reading_order(maze: MazeData, lettered: set[int]) -> dict[int, set[int]]:
    """Return the lettered cells that may be read after each: the next along a passage, or over a wall."""
    reads_on = {}
    for cell in lettered:
        seen, reached = {cell}, [cell]
        for here in reached:
            if here == cell or here not in lettered:
                reached += [other for other in maze.links[here] if other not in seen]
                seen.update(maze.links[here])
        reads_on[cell] = lettered.intersection([*reached[1:], *maze.grid.touching[cell]])
    return reads_on


def _readings(cell: int, letter: str, labels: dict[int, str], reads_on: dict[int, set[int]]) -> Iterator[str]:
    """Yield every three letters in a row that could be read if `cell` held `letter`."""
    near = reads_on[cell] & labels.keys()
    for first in near:
        for beyond in reads_on[first] & labels.keys():
            yield letter + labels[first] + labels[beyond]
            yield labels[beyond] + labels[first] + letter
        yield from (labels[first] + letter + labels[other] for other in near if other != first)


MAKERS = {1: SpellMaker}
