"""Tells an author why no size gives the maze that was asked for, and what to ask for instead."""

from mazebook.core.errors import MazeError
from mazebook.core.grids.tiling import Size
from mazebook.core.measuring.difficulty import level_of
from mazebook.generators.shared.candidates import Candidates
from mazebook.generators.shared.sizes import SizeRange


def out_of_reach_warning(request: Candidates, sizes: SizeRange, size: Size, reach: list[int]) -> str:
    """Return the warning that a size cannot give the level. `reach` has the efforts that it can, sorted."""
    low, high = level_of(reach[0]), level_of(reach[-1])
    levels = f"level {low}" if low == high else f"levels {low} to {high}"
    if low > (request.difficulty or 0):
        levels = f"{levels} (harder than you asked for)"
    if request.size:
        problem = f"size {request.size} reaches only {levels} with this kind of maze"
        return f"{problem}, so the nearest was taken; ask for that, or change or remove `size`"
    is_shaped = request.shape or request.picture
    bulky_part = request.maker.bulky_part or (("shape", "use a simpler one") if is_shaped else None)
    if size == sizes.least and bulky_part:
        needy, remedy = bulky_part
        return f"this {needy} needs size {size}, which reaches only {levels}; ask for that, or {remedy}"
    problem = f"size {size}, the nearest that suits this kind of maze, reaches only {levels}"
    return f"{problem}; ask for that, or give a `size`"


def no_maze_error(request: Candidates, sizes: SizeRange) -> MazeError:
    """Return the error that says why no fair maze can be made, with a size at which one could."""
    size = request.size
    at = f"size {size}" if size else "this level" if sizes.least else "any size"
    shape = request.shape or request.picture
    has_other_cause = request.recipe_at(size) if size else request.maker.may_be_unfair
    if shape and not has_other_cause:
        key = "size" if size else "shape" if request.shape else "reveal"
        problem, remedy = f"the shape is too fine for {at}", "use a bolder shape"
    else:
        key, problem, remedy = request.maker.no_room(request.recipe)
        problem += f" at {at}"
    if better := _better_size(size, sizes):
        remedy = f"use `size: {better}`"
    if shape and shape.may_simplify and not request.simplifies_pictures:
        remedy += ", or write `generator: 2`, which simplifies a picture until it fits"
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
