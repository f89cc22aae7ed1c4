"""The check that questions are large enough to read, and what would do where they are not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import floor

from mazebook.compose.documents import Document, Puzzle
from mazebook.core.errors import MazeError
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.boxes import sizes_within
from mazebook.draw.boxes.plan import EM, LEAST_TYPE, plan_of
from mazebook.draw.ends import frame_of
from mazebook.generators import GENERATORS
from mazebook.layout.display import paper_style
from mazebook.preflight.expected import Verdict
from mazebook.preflight.findings import Finding

SEEDS = 6
"""A size is advised only if so many mazes of it fit, as each has other questions side by side."""
QUOTED = 30
SHORTEST = 8  # Nobody is asked to shorten a text to fewer characters.


def question_type_size(verdicts: Sequence[Verdict], document: Document) -> Iterator[Finding]:
    spec, puzzles = document.spec, {puzzle.number: puzzle for puzzle in document.puzzles}
    least, style = max(LEAST_TYPE, spec.least_type), paper_style(spec)

    def type_size(maze: MazeData, scale: float) -> float:
        return max(EM * scale, min(least, plan_of(maze, style).largest_type * scale))

    shown = [v for v in verdicts if v.role == "Puzzle" and v.scale and puzzles[v.number].maze.questions]
    if not shown:
        return
    verdict = min(shown, key=lambda v: type_size(puzzles[v.number].maze, v.scale))
    size = type_size(puzzles[verdict.number].maze, verdict.scale)
    puzzle, measured = puzzles[verdict.number], f"{floor(10 * size) / 10:g} pt"
    finding = Finding("type in boxes", measured, f"at least {least:g} pt", f"page {verdict.page}")
    if size >= least:
        yield finding
        return
    own_style = paper_style(spec, puzzle)
    room = frame_of(puzzle.maze, own_style)

    def fits(maze: MazeData) -> bool:
        frame = frame_of(maze, own_style)
        return (
            type_size(maze, verdict.scale * min(room.width / frame.width, room.height / frame.height))
            >= least
        )

    ways = [*_fewer_boxes(puzzle, fits), *_fewer_characters(puzzle.maze, fits)]
    ways.append("lower `per_page`" if spec.keys.per_page > 1 else "use larger `paper`")
    yield finding.unless(False, puzzle.where, f"for maze {puzzle.number}, {', or '.join(ways)}")


def _fewer_boxes(puzzle: Puzzle, fits: Callable[[MazeData], bool]) -> Iterator[str]:
    recipe = puzzle.maze.recipe
    for size in sizes_within(len(puzzle.maze.grid) - 1):
        recipes = (replace(recipe, size=size, seed=recipe.seed + more) for more in range(SEEDS))
        try:
            if all(fits(GENERATORS[recipe.generator].generate(one)) for one in recipes):
                yield f"use `size: {size}`"
                return
        except MazeError:
            continue


def _fewer_characters(maze: MazeData, fits: Callable[[MazeData], bool]) -> Iterator[str]:
    """Only the author's own words can be shortened. Questions are cut first, and then answers too."""
    if not maze.recipe.questions:
        return
    ask = max((box.ask for box in maze.questions), key=len)
    answer = max((text for box in maze.questions for _, text in box.exits), key=len)
    for answers in _lengths(len(answer)):
        for asks in _lengths(len(ask), least=min(len(ask), 2 * answers, 40)):
            boxes = (
                box._replace(ask=box.ask[:asks], exits=tuple((to, text[:answers]) for to, text in box.exits))
                for box in maze.questions
            )
            if fits(replace(maze, questions=tuple(boxes))):
                limits = (("questions", asks, ask), ("answers", answers, answer))
                yield "shorten " + " and ".join(
                    f"{what} to {most} characters ({_quoted(text)} has {len(text)})"
                    for what, most, text in limits
                    if most < len(text)
                )
                return


def _quoted(text: str) -> str:
    return f"`{text[:QUOTED]}{'…' * (len(text) > QUOTED)}`"


def _lengths(length: int, least: int = SHORTEST) -> Iterator[int]:
    yield length
    while (length := length * 4 // 5) >= max(least, SHORTEST):
        yield length
