"""Finds the sizes that suit a family of mazes, by trying them. Fixed seeds make the findings repeatable.

Where no size gives the maze that was asked for, the messages here say why, and what to ask for instead.
"""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count, islice, takewhile

from mazebook.core import TILINGS, UNIT, MazeError, Size, effort_at, level_of, rules_of
from mazebook.generators.shared.candidates import Candidates

FULL_PAGE = (120, 160)
"""No chosen size is wider or higher than so many square cells, which have corridors of 1.5 mm on Letter."""
MOST_CELLS = 40_000

TRIAL_CELLS, TRIALS = 400, 24  # The effort per cell is measured on mazes of so many cells, so many times.


@dataclass(frozen=True)
class SizeRange:
    """The sizes of one family of mazes, in its own proportions and from the smallest up."""

    family: Candidates

    @cached_property
    def sizes(self) -> list[Size]:
        every = takewhile(lambda size: self.cells(size) <= MOST_CELLS, map(self._size, count(3)))
        return list(dict.fromkeys(islice(every, 600)))  # At most 600 widths, from 3 columns up.

    @cached_property
    def least(self) -> Size | None:
        """The smallest size that shows the shape and has room for the word or the task."""
        return self.first_above(0)

    @cached_property
    def usable(self) -> list[Size]:
        """The sizes from the least to the last that is legible in print and not too large for its keys."""
        if not self.least:
            return []
        larger = takewhile(self._fits_page, self.sizes[self.sizes.index(self.least) + 1 :])
        return [self.least, *(takewhile(self.works, larger) if self._may_be_too_large else larger)]

    @cached_property
    def effort_per_cell(self) -> float:
        """The effort that each cell adds. It hardly varies, so a trial at one modest size serves for all."""
        size = self.trial_size(TRIAL_CELLS, TRIALS)
        sample = sample_efforts(self.unlabelled, size, TRIALS)
        # Efforts crowd a little above their median, so a target there is hit soonest.
        return sample[len(sample) * 5 // 8] / self.cells(size)

    @cached_property
    def unlabelled(self) -> Candidates:
        """The family without its task, and without the keys that only write in cells, for trials of walls."""
        return replace(
            self.family, recipe=self.family.recipe.without(*self.family.maker.label_keys), task="solve"
        )

    def trial_size(self, cells: int, trials: int) -> Size:
        """Return the size nearest to so many cells, or the least size if the trials find no maze there."""
        size = self.nearest(cells)
        return size if any(self.unlabelled.fair_mazes(size, trials)) else self.usable[0]

    def cells(self, size: Size) -> int:
        return TILINGS[self.family.recipe.grid].of(size).cell_count

    def works(self, size: Size) -> bool:
        """Return whether so many mazes of this size are fair that any seed soon leads to one."""
        if not self.family.maker.may_be_unfair:
            return bool(self.family.recipe_at(size))
        return len([*islice(self.family.fair_mazes(size, tries=8), 2)]) == 2  # Two in eight will do.

    def first_above(self, cells: int) -> Size | None:
        """Return the first size that works and has more than so many cells."""
        rung = bisect_left(self.sizes, cells + 1, key=self.cells)
        while rung < len(self.sizes):
            if self.works(size := self.sizes[rung]):
                return size
            has_room_enough = not self.family.maker.gains_from_size and self.cells(size) > TRIAL_CELLS
            if (self._may_be_too_large or has_room_enough) and self.family.recipe_at(size):
                return None  # The shape fits, so other keys are to blame, and a larger size would not help.
            rung += 1 + rung // 16  # Large sizes are slow to try, and differ little.
        return None

    def nearest(self, cells: float, among: list[Size] | None = None, last_resort: Size | None = None) -> Size:
        """Return the size with most nearly this many cells that shows the shape.

        It is chosen `among` the given sizes, or else the usable ones, and is `last_resort` only in need.
        """
        by_nearness = sorted(
            among or self.usable, key=lambda size: (size == last_resort, abs(self.cells(size) - cells))
        )
        return next(size for size in by_nearness if self.family.recipe_at(size))

    def _size(self, columns: int) -> Size:
        """Return the size of this width, in the proportions of the picture, the shape or the page."""
        family = self.family
        tiling = TILINGS[family.recipe.grid]
        if family.picture:
            # The picture's blocks are two cells wide, and a border of them stays free.
            rows = max(2, round(columns * family.picture.height / family.picture.width))
            return Size(2 * columns + 4, 2 * rows + 4)
        if family.shape:
            return tiling.across(columns, family.shape.height / family.shape.width)
        usual_aspect = min(self._page[1] / self._page[0], family.most_aspect)
        return tiling.across(columns, family.aspect or usual_aspect)

    @property
    def _may_be_too_large(self) -> bool:
        return bool(self.family.maker.too_large(self.family.recipe))

    @property
    def _page(self) -> tuple[int, int]:
        """The most columns and rows that a page has room for."""
        return (
            self.family.maker.largest_size(self.family.recipe, level_was_asked=self.family.insists)
            or FULL_PAGE
        )

    def _fits_page(self, size: Size) -> bool:
        tiling = TILINGS[self.family.recipe.grid].of(size)
        cell = UNIT if self._page == FULL_PAGE else tiling.room  # Writing needs room in the narrowest cell.
        is_legible = all(length <= most * cell for length, most in zip(tiling.extent, self._page))
        return is_legible and self.family.has_room_for(size)


def likely_cells(request: Candidates) -> int:
    """Return roughly how many cells the maze will have where no size is given, or 0 if none will do."""
    sizes = size_range_of(request.family)
    if not sizes.least:
        return 0
    return sizes.cells(sizes.nearest(effort_at(request.difficulty or 1) / sizes.effort_per_cell))


@lru_cache(maxsize=256)
def size_range_of(family: Candidates) -> SizeRange:
    # An address means nothing until the size is known, so the trials use the usual ends instead.
    start, finish = (
        end if isinstance(end, str) else None for end in (family.recipe.start, family.recipe.finish)
    )
    return SizeRange(replace(family, recipe=replace(family.recipe, start=start, finish=finish)))


@lru_cache(maxsize=256)
def sample_efforts(family: Candidates, size: Size, trials: int) -> list[int]:
    """Return the efforts of a fixed sample of mazes, sorted."""
    return sorted(rules_of(maze).effort for maze in family.fair_mazes(size, trials))


def out_of_reach_warning(request: Candidates, sizes: SizeRange, size: Size, reach: list[int]) -> str:
    """Return the warning that a size cannot give the level. `reach` has the efforts that it can, sorted."""
    low, high = level_of(reach[0]), level_of(reach[-1])
    levels = f"level {low}" if low == high else f"levels {low} to {high}"
    if low > (request.difficulty or 0):
        levels = f"{levels} (harder than you asked for)"
    if request.size:
        return (
            f"size {request.size} reaches only {levels} with this kind of maze, "
            "so the nearest was taken; ask for that, or change or remove `size`"
        )
    is_shaped = request.shape or request.picture
    bulky_part = request.maker.bulky_part or (("shape", "use a simpler one") if is_shaped else None)
    if size == sizes.least and bulky_part:
        needy, remedy = bulky_part
        return f"this {needy} needs size {size}, which reaches only {levels}; ask for that, or {remedy}"
    return (
        f"size {size}, the nearest that suits this kind of maze, reaches only {levels}; "
        "ask for that, or give a `size`"
    )


def no_maze_error(request: Candidates, sizes: SizeRange) -> MazeError:
    """Return the error that says why no fair maze can be made, with a size at which one could."""
    size = request.size
    without_size = "this level" if sizes.least else "any size"
    at = f"size {size}" if size else without_size
    shape = request.shape or request.picture
    has_other_cause = request.recipe_at(size) if size else request.maker.may_be_unfair
    if shape and not has_other_cause:
        shape_key = "shape" if request.shape else "reveal"
        key = "size" if size else shape_key
        problem, remedy = f"the shape is too fine for {at}", "use a bolder shape"
    else:
        key, problem, remedy = request.maker.no_room(request.recipe)
        problem += f" at {at}"
    if better := _better_size(size, sizes):
        remedy = f"use `size: {better}`"
    if shape and shape.may_simplify and not request.simplifies_pictures:
        remedy += ", or write `generator: 3`, which simplifies a picture until it fits"
    return MazeError(f"{problem}; {remedy}", key)


def _better_size(asked: Size | None, sizes: SizeRange) -> Size | None:
    """Return the least size that works or, if the author's size is no smaller, the next one above that."""
    least = sizes.least
    if (
        asked
        and least
        and least.columns <= asked.columns
        and (least.rows or 0) <= (asked.rows or asked.columns)
    ):
        return sizes.first_above(sizes.cells(asked))
    return least
