"""`spell`: letters along the route that spell a message, and decoys everywhere else."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from unicodedata import category, name, normalize

from mazebook.core.errors import MazeError, ShortRouteError
from mazebook.core.graph import UNREACHED
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.kind import Obstacle, Say, Toolkit
from mazebook.core.puzzles.plain import Plain
from mazebook.core.recipe import Recipe

COMMON_LETTERS = "EEEEETTTTAAAAOOOIIINNNSSSRRRHHLLDDCUMPFGWYB"
WIDEST_SPACING = 8
MAX_LETTERS = 15_000
"""More than any size that is chosen could hold. A larger `size` can still be given."""
OPTIONAL_MARKS = ("COMBINING", "VARIATION", "HEBREW", "ARABIC")
"""How the names of those marks begin without which a word can still be read, such as a stress or a tone."""


class Spell(Plain):
    key = "spell"
    mark_keys = ("spell",)
    excludes = ("braid", "weights")
    usual_level = "easy"
    is_demanding = True
    bulky_part = ("message", "shorten it")
    tag = "spell"

    @classmethod
    def check(cls, recipe: Recipe) -> None:
        letters = len(_letters_of(recipe.spell or ""))
        if letters > MAX_LETTERS and 3 * letters > recipe.tiling.cell_count:
            raise MazeError(f"{letters:,} letters are over the limit of {MAX_LETTERS:,}; shorten it", "spell")
        for word in (recipe.spell or "").split():
            if any(map(_is_needed_mark, word)):
                problem = f"`{word[:40]}` has signs that join its letters, and a cell cannot show those"
                raise MazeError(f"{problem}; choose a word without vowel signs or joined letters", "spell")

    @classmethod
    def no_room(cls, recipe: Recipe) -> Obstacle:
        problem = f"{len(_letters_of(recipe.spell or ''))} letters do not fit on the route"
        return Obstacle("spell", problem, "shorten the message")

    @classmethod
    def add_marks(cls, maze: MazeData, tools: Toolkit) -> MazeData:
        return replace(maze, labels=_spell_along(maze, maze.recipe.spell or "", tools))

    @property
    def finds(self) -> Mapping[int, str]:
        return self.maze.labels

    def prompt(self, say: Say) -> str:
        return say("prompt_spell")

    def outcome(self, say: Say) -> str:
        return self.maze.recipe.spell or ""

    @property
    def blanks(self) -> list[int]:
        lengths = (len(_letters_of(word)) for word in (self.maze.recipe.spell or "").split())
        return [length for length in lengths if length]


def _letters_of(message: str) -> list[str]:
    return [letter for letter in normalize("NFC", message) if letter.isalnum()]


def _is_needed_mark(character: str) -> bool:
    """Return whether this is a sign that a word cannot do without, such as a vowel of Hindi or Thai."""
    return category(character).startswith("M") and not name(character).startswith(OPTIONAL_MARKS)


def _spell_along(maze: MazeData, message: str, tools: Toolkit) -> dict[int, str]:
    letters = _letters_of(message)
    rng = tools.rng_for("spell")
    if not letters:
        raise MazeError("there is nothing to spell; give a word with letters or digits", "spell")
    stops = [cell for cell in maze.solution[1:-1] if cell not in maze.tunnels]
    if len(stops) < len(letters):
        problem = f"the route has room for {len(stops)} letters, not {len(letters)}"
        raise ShortRouteError(f"{problem}; use a larger size", "spell")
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
        for letter in (rng.pick(alphabet) for _ in range(20)):
            if not any(map(tools.is_rude, _readings(cell, letter, labels, reads_on))):
                labels[cell] = letter
                break
    return dict(sorted(labels.items()))


def _decoy_cells(maze: MazeData, lettered: set[int], spacing: int) -> list[int]:
    """Cells off the route, about as far apart as the true letters, so that spacing gives nothing away."""
    order, _, previous = maze.flood(maze.start)
    barred = {*maze.solution, *maze.tunnels}
    gap, decoys = {UNREACHED: 0}, []
    for cell in order:
        gap[cell] = 0 if cell in lettered else gap[previous[cell]] + 1
        if gap[cell] >= spacing and cell not in barred:
            gap[cell] = 0
            decoys.append(cell)
    return decoys


def _reading_order(maze: MazeData, lettered: set[int]) -> dict[int, set[int]]:
    """The letters that the eye may read after each: the next along any passage, or just over a wall."""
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
    """Every three letters in a row that would include this one."""
    near = [other for other in reads_on[cell] if other in labels]
    for first in near:
        for beyond in reads_on[first]:
            if beyond in labels:
                yield letter + labels[first] + labels[beyond]
                yield labels[beyond] + labels[first] + letter
        yield from (labels[first] + letter + labels[other] for other in near if other != first)
