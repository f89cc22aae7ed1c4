"""The sizes that suit a kind of maze, found by trying it. Fixed seeds make every finding repeatable."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count, islice, takewhile

from mazebook.core.difficulty import effort_at
from mazebook.core.geometry import UNIT
from mazebook.core.grids import TILINGS
from mazebook.core.grids.tiling import Size
from mazebook.core.puzzles import effort_of
from mazebook.generators.v1.candidates import Candidates

# The most that a chosen size may measure, across and down, in square cells.
FULL_PAGE = (120, 160)  # Corridors of 1.5 mm on Letter. A square backtracker needs half of this.
MOST_CELLS = 40_000

TRIAL_CELLS, TRIALS = 400, 24


@dataclass(frozen=True)
class SizeRange:
    """The sizes of one kind of maze, in its own proportions and from the smallest up."""

    family: Candidates

    @cached_property
    def sizes(self) -> list[Size]:
        every = takewhile(lambda size: self.cells(size) <= MOST_CELLS, map(self._size, count(3)))
        return list(dict.fromkeys(islice(every, 600)))

    @cached_property
    def least(self) -> Size | None:
        """The smallest size that shows the shape and has room for the word or the task."""
        return self.first_above(0)

    @cached_property
    def usable(self) -> list[Size]:
        """From the least size to the last that is legible in print and stays under its kind's ceiling."""
        if not self.least:
            return []
        larger = takewhile(self._fits_page, self.sizes[self.sizes.index(self.least) + 1 :])
        return [self.least, *(takewhile(self.works, larger) if self._has_ceiling else larger)]

    @cached_property
    def effort_per_cell(self) -> float:
        """Effort grows almost in step with the cells, so a trial at one modest size serves for all."""
        size = self.trial_size(TRIAL_CELLS, TRIALS)
        sample = efforts(self.unmarked, size, TRIALS)
        # Efforts crowd a little above their median, so a target there is hit soonest.
        return sample[len(sample) * 5 // 8] / self.cells(size)

    @cached_property
    def unmarked(self) -> Candidates:
        """The family without the keys that move no wall."""
        return replace(
            self.family, recipe=self.family.recipe.without(*self.family.kind.mark_keys), task="solve"
        )

    def trial_size(self, cells: int, trials: int) -> Size:
        """The size nearest to so many cells, or the least size if none of so many mazes will do there."""
        size = self.nearest(cells)
        has_maze = any(self.unmarked.candidate(size, number) for number in range(trials))
        return size if has_maze else self.usable[0]

    def cells(self, size: Size) -> int:
        return TILINGS[self.family.recipe.grid].of(size).cell_count

    def works(self, size: Size) -> bool:
        """Whether so many mazes of this size will do that any seed soon leads to one."""
        if not self.family.kind.is_demanding:
            return bool(self.family.recipe_at(size))
        suitable = filter(None, (self.family.candidate(size, number) for number in range(8)))
        return len([*islice(suitable, 2)]) == 2

    def first_above(self, cells: int) -> Size | None:
        """The first size with more cells than this that works."""
        rung = bisect_left(self.sizes, cells + 1, key=self.cells)
        while rung < len(self.sizes):
            if self.works(size := self.sizes[rung]):
                return size
            if self._has_ceiling and self.family.recipe_at(size):
                return None  # A larger size would only be further above it.
            if (
                not self.family.kind.gains_from_room
                and self.cells(size) > TRIAL_CELLS
                and self.family.recipe_at(size)
            ):
                return None  # There is room enough, so other keys are to blame.
            rung += 1 + rung // 16  # Large sizes are slow to try, and differ little.
        return None

    def nearest(self, cells: float) -> Size:
        """The usable size with most nearly this many cells."""
        by_nearness = sorted(self.usable, key=lambda size: abs(self.cells(size) - cells))
        return next(size for size in by_nearness if self.family.recipe_at(size))

    def _size(self, columns: int) -> Size:
        family, tiling = self.family, TILINGS[self.family.recipe.grid]
        if family.picture:
            # The picture's blocks are two cells wide, and a border of them stays free.
            rows = max(2, round(columns * family.picture.height / family.picture.width))
            return Size(2 * columns + 4, 2 * rows + 4)
        if family.shape:
            return tiling.across(columns, family.shape.height / family.shape.width)
        return tiling.across(columns, self._page[1] / self._page[0])

    @property
    def _has_ceiling(self) -> bool:
        return bool(self.family.kind.ceiling(self.family.recipe))

    @property
    def _page(self) -> tuple[int, int]:
        kind, recipe = self.family.kind, self.family.recipe
        return (
            kind.largest_part(recipe) or kind.largest_size(level_was_asked=self.family.insists) or FULL_PAGE
        )

    def _fits_page(self, size: Size) -> bool:
        tiling = TILINGS[self.family.recipe.grid].of(size)
        cell = UNIT if self._page == FULL_PAGE else tiling.room  # Writing needs room in the narrowest cell.
        return all(length <= most * cell for length, most in zip(tiling.extent, self._page))


def likely_cells(request: Candidates) -> int:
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
def efforts(family: Candidates, size: Size, trials: int) -> list[int]:
    """The efforts of a fixed sample of mazes, from the least up."""
    mazes = filter(None, (family.candidate(size, number) for number in range(trials)))
    return sorted(map(effort_of, mazes))
