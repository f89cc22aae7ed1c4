"""The recipe of a maze, and the checks that its grid can do what the recipe asks."""

from dataclasses import dataclass, fields, replace

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.edits import NO_EDITS, Edits
from mazebook.core.errors import MazeError
from mazebook.core.grids import TILINGS
from mazebook.core.grids.fitted import FITTED, Fitted
from mazebook.core.grids.fitted.outline import Outline
from mazebook.core.grids.grid import Grid, Mask, grid_of
from mazebook.core.grids.room import Room, room_in
from mazebook.core.grids.storeys import stacked
from mazebook.core.grids.tiling import Size, Tiling
from mazebook.core.grids.trail import FIRST_COURSES, TRAIL, Trail
from mazebook.core.places import COMPASS, RANDOM, ROOM, Place
from mazebook.core.school_questions.question import Question

CUT_INTO = {"shape": "cells", "text": "cells", "reveal": "reveal_cells"}
"""Maps an author's keys for shapes to the recipe's, which hold cells and not a shape's name or file."""


@dataclass(frozen=True)
class Recipe:
    """Everything that decides a maze. The same recipe always gives the same maze, with no search or file.

    The fields are maze keys. Their names and order go into generator 2's seeds, so they must not change.
    """

    size: Size
    seed: int = 0
    grid: str = "square"
    algorithm: str = "backtracker"
    start: Place | None = None
    finish: Place | None = None
    cells: Mask | None = None
    reveal_cells: Mask | None = None  # The hidden picture, in blocks of two cells by two.
    braid: float = 0
    weave: float = 0
    weights: float = 0
    spell: str | None = None
    count_by: int | None = None
    count_from: int | None = None
    generator: int = 1
    effort: int | None = None  # What the designer aims at.
    outline: Outline | None = None  # What a fitted grid has in place of `cells`.
    rule: str | None = None
    floors: int | None = None
    sums: tuple[str, ...] = ()
    tables: tuple[int, ...] = ()
    up_to: int | None = None
    questions: tuple[Question, ...] = ()
    walls: tuple[str, ...] = ()  # The lines of a typed maze, which leave nothing for a generator to decide.
    hand_edits: Edits = NO_EDITS  # These are made last, and so go into no seed.

    @property
    def tiling(self) -> Tiling:
        """The pattern of cells at this size. With floors, it is the pattern of one floor."""
        tiling = TILINGS[self.grid].of(self.size)
        if self.grid == TRAIL:
            start, finish = (
                COMPASS.get("centre" if end == ROOM else str(end)) for end in (self.start, self.finish)
            )
            course = self.algorithm if self.algorithm in FIRST_COURSES else ""
            return Trail(tiling.columns, tiling.rows, self.seed, (start, finish), course)
        return Fitted(tiling.columns, tiling.rows, self.outline) if self.outline else tiling

    @property
    def laid_grid(self) -> Grid:
        """The maze's grid: the tiling, cut to `cells` and round any room, and repeated for each floor."""
        if self.floors:
            return stacked(self.tiling, self.cells, self.floors)
        room = self.room
        return room.grid if room else grid_of(self.tiling, self.cells)

    @property
    def asks_for_room(self) -> bool:
        """Whether a room is to be cut from the grid. A trail's finish is a clearing, and needs none."""
        return self.finish == ROOM and self.grid != TRAIL

    @property
    def room(self) -> Room | None:
        """The room in the middle, if one is asked for and the grid is large enough."""
        return room_in(grid_of(self.tiling, self.cells)) if self.asks_for_room else None

    @property
    def is_hand_made(self) -> bool:
        """Whether the author has typed or edited the maze, which may then have loops and sealed parts."""
        return bool(self.walls) or any(self.hand_edits)

    def uses(self, key: str) -> bool:
        """Return whether the recipe has a value for one of an author's keys, such as `shape`."""
        return bool(getattr(self, self.key_for(key)))

    def key_for(self, key: str) -> str:
        """Return the name of the field that stands for one of an author's keys."""
        return "outline" if self.outline and key in ("shape", "text") else CUT_INTO.get(key, key)

    def without(self, *keys: str) -> "Recipe":
        """Return a copy in which these fields have their defaults."""
        return replace(self, **{key: getattr(Recipe, key) for key in keys})

    def as_keys(self) -> dict[str, object]:
        """Return the maze keys that give this recipe again, as values that JSON can hold."""
        if self.walls:
            return {"walls": list(self.walls), "generator": self.generator} | self.hand_edits.as_keys()
        keys: dict[str, object] = {"size": str(self.tiling.size), "seed": self.seed}
        if self.generator != Recipe.generator:  # Each generator has defaults of its own.
            keys |= {"generator": self.generator, "grid": self.grid, "algorithm": self.algorithm}
        for field in fields(self):
            value = getattr(self, field.name)
            if field.name not in (*keys, "hand_edits") and value != field.default:
                keys[field.name] = list(value) if isinstance(value, tuple) else value
        if self.questions:
            keys["questions"] = [each._asdict() | {"wrong": list(each.wrong)} for each in self.questions]
        return keys | self.hand_edits.as_keys()

    def check_size(self) -> None:
        """Raise a MazeError if the size has more cells than its kind of grid allows."""
        tiling = TILINGS[self.grid].of(self.size)
        most = tiling.most_cells
        # The product comes first, because counting the cells of a million rings is itself slow.
        if tiling.columns * tiling.rows > most or tiling.cell_count > most:
            raise MazeError(f"size {self.size} is over the limit of {most:,} cells; make it smaller", "size")

    def check(self) -> None:
        """Raise a MazeError if the grid cannot have this size, outline, algorithm or weave."""
        self.check_size()
        if self.grid == FITTED and not self.outline:
            raise MazeError(
                "a fitted grid follows a shape; add `shape` or `text`, or use another grid", "grid"
            )
        if self.outline and self.grid != FITTED:
            raise MazeError("an outline works on the fitted grid only; remove `grid`", "grid")
        if self.grid == TRAIL:
            self._check_trail()
        elif self.algorithm in FIRST_COURSES:
            raise MazeError(f"{self.algorithm} works on a trail only; use `grid: trail`", "algorithm")
        algorithm = ALGORITHMS.get(self.algorithm)  # A generator may bring an algorithm of its own.
        if algorithm and algorithm.needs_rectangle:
            self._check_whole_rectangle()
        if self.weave and self.grid != "square":
            raise MazeError("weave works on square grids only; remove it or use `grid: square`", "weave")

    def _check_whole_rectangle(self) -> None:
        if self.finish == ROOM:
            where = "round a room"
        elif self.cells:
            where = "in a shape"
        elif self.grid != "square":
            where = f"on the {self.grid} grid"
        else:
            return
        able = ", ".join(name for name, entry in ALGORITHMS.items() if not entry.needs_rectangle)
        raise MazeError(f"{self.algorithm} cannot work {where}; use one of: {able}", "algorithm")

    def _check_trail(self) -> None:
        if self.cells:
            raise MazeError("a trail fills its page, and takes no shape; remove one of them", "grid")
        for key, place in (("start", self.start), ("finish", self.finish)):
            if place not in (None, RANDOM, ROOM, *COMPASS):
                raise MazeError(f"a trail's {key} is a clearing; name a place, such as `top-left`", key)
        if self.start == self.finish and self.start in COMPASS:
            raise MazeError("start and finish are the same place; move one of them", "finish")
