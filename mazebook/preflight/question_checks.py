"""Checks that the questions in a maze of boxes are large enough to read, and finds a remedy if not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import floor

from mazebook.compose.documents import Puzzle
from mazebook.core import MazeData, MazeError, Size
from mazebook.draw import frame_of
from mazebook.draw.boxes.layout import EM_UNITS, LEAST_BOX_TYPE_PT, box_layout_of
from mazebook.faults import Fix
from mazebook.generators import GENERATORS
from mazebook.generators.makers.tools.box_sizes import sizes_within
from mazebook.layout.display import paper_style
from mazebook.layout.fixes import more_room_on_page
from mazebook.preflight.expected import JudgedPuzzle
from mazebook.preflight.findings import Finding, judge, quote
from mazebook.preflight.fixes import size_of_puzzle
from mazebook.spec.specs import DocumentSpec

TRIAL_SEEDS = 6
"""A size is advised only if this many mazes of it fit, as each has other questions side by side."""
MOST_QUOTED_CHARACTERS = 30
LEAST_ADVISED_CHARACTERS = 8
"""Nobody is asked to shorten a text to fewer characters than this."""


def check_question_font_size(judged: Sequence[JudgedPuzzle], spec: DocumentSpec) -> Iterator[Finding]:
    """Yield a finding for the maze whose questions are in the smallest type, if any maze has questions."""
    font_sizes = [
        (_font_size_of(puzzle.maze, verdict.scale, spec), verdict, puzzle)
        for verdict, puzzle in judged
        if puzzle.maze.questions
    ]
    if not font_sizes:
        return
    font_size, verdict, puzzle = min(font_sizes, key=lambda entry: entry[0])
    least = max(LEAST_BOX_TYPE_PT, spec.min_font_size_pt)
    style = paper_style(spec, puzzle)
    room = frame_of(puzzle.maze, style)

    def fits(maze: MazeData) -> bool:
        """Return whether another maze would have large enough type in this one's room."""
        frame = frame_of(maze, style)
        scale = verdict.scale * min(room.width / frame.width, room.height / frame.height)
        return _font_size_of(maze, scale, spec) >= least

    # Advice is found by trial, which is slow, so it is sought only where it is needed.
    smaller = _fitting_size(puzzle.maze, fits) if font_size < least else None
    ways = [
        f"use `size: {smaller}`" if smaller else None,
        _advise_shorter(puzzle.maze, fits) if font_size < least else None,
        "lower `per_page`" if puzzle.per_page > 1 else "use larger `paper`",
    ]
    yield judge(
        "type in boxes",
        measured=f"{floor(10 * font_size) / 10:g} pt",
        limit=f"at least {least:g} pt",
        page=f"page {verdict.page}",
        passes=font_size >= least,
        where=puzzle.where,
        fix=_fix_for(puzzle, smaller, spec),
        remedy=f"for maze {puzzle.number}, {', or '.join(filter(None, ways))}",
    )


def _font_size_of(maze: MazeData, scale: float, spec: DocumentSpec) -> float:
    """Return the size of the questions in points. Small type grows to the least size if the boxes allow."""
    largest = box_layout_of(maze, paper_style(spec)).largest_type * scale
    return max(EM_UNITS * scale, min(max(LEAST_BOX_TYPE_PT, spec.min_font_size_pt), largest))


def _fix_for(puzzle: Puzzle, smaller: Size | None, spec: DocumentSpec) -> Fix:
    """Return the fix for small type in boxes. `smaller` is a size that would fit, if there is one."""
    if puzzle.per_page > 1:
        return more_room_on_page(spec, puzzle)
    if not smaller:
        return Fix("questions", puzzle.where) if puzzle.maze.recipe.questions else spec.fix("paper")
    fix = size_of_puzzle(puzzle, spec)
    return fix if fix.key == "groups" else Fix("size", puzzle.where, str(smaller))


def _fitting_size(maze: MazeData, fits: Callable[[MazeData], bool]) -> Size | None:
    """Return the largest of the smaller sizes whose mazes fit, if there is one."""
    for size in sizes_within(len(maze.grid) - 1):
        recipes = (replace(maze.recipe, size=size, seed=maze.recipe.seed + n) for n in range(TRIAL_SEEDS))
        try:
            if all(fits(GENERATORS[recipe.generator].generate(recipe)) for recipe in recipes):
                return size
        except MazeError:
            continue
    return None


def _advise_shorter(maze: MazeData, fits: Callable[[MazeData], bool]) -> str | None:
    """Return advice on how far to shorten the author's own questions, and then the answers too."""
    if not maze.recipe.questions:  # Sums cannot be shortened.
        return None
    question = max((box.ask for box in maze.questions), key=len)
    answer = max((text for box in maze.questions for _, text in box.exits), key=len)
    for answer_length in _shrinking_lengths(len(answer)):
        # Once the questions are down to twice the answers' length, or to 40, the answers must give way too.
        for question_length in _shrinking_lengths(len(question), min(len(question), 2 * answer_length, 40)):
            if fits(_truncate_texts(maze, question_length, answer_length)):
                limits = (("questions", question_length, question), ("answers", answer_length, answer))
                return "shorten " + " and ".join(
                    f"{what} to {most} characters ({quote(text, MOST_QUOTED_CHARACTERS)} has {len(text)})"
                    for what, most, text in limits
                    if most < len(text)
                )
    return None


def _truncate_texts(maze: MazeData, question_length: int, answer_length: int) -> MazeData:
    boxes = (
        box._replace(
            ask=box.ask[:question_length], exits=tuple((to, text[:answer_length]) for to, text in box.exits)
        )
        for box in maze.questions
    )
    return replace(maze, questions=tuple(boxes))


def _shrinking_lengths(length: int, least: int = 0) -> Iterator[int]:
    """Yield the length, and then lengths that are each a fifth shorter, for as long as they are sensible."""
    yield length
    while length * 4 // 5 >= max(least, LEAST_ADVISED_CHARACTERS):
        length = length * 4 // 5
        yield length
