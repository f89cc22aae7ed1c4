"""Declares the keys that make mazes: those of one maze, of a group, and of a figure."""

from pathlib import Path
from typing import Annotated, Any, Self

from mazebook.core import RULE_NAMES, TILINGS, Mask, Place, Question, Size
from mazebook.core.edits import Edits, Wall
from mazebook.core.grids.fitted.outline import Outline
from mazebook.core.puzzles.tasks import TASKS
from mazebook.generators import ALGORITHM_NAMES
from mazebook.presets.looks import VIEWS
from mazebook.spec import values as read
from mazebook.spec.declarations import About, Control
from mazebook.spec.keys.base import (
    BY_HAND,
    CONTENT,
    FIGURE,
    LOOK,
    MAX_MAZES,
    PUZZLE,
    SHAPE,
    SIZE,
    THEMED,
    GeneratorNumber,
    KeyModel,
    Text,
    Truth,
)
from mazebook.spec.values import edits as edit_values
from mazebook.spec.values import file_names, one_of, or_none, ramp, several, several_or_ramp, whole_number
from mazebook.spec.values import questions as question_values

OPPOSITES = (
    "hot cold, up down, big small, day night, fast slow, wet dry, old new, full empty, hard soft, "
    "light dark, open shut, near far"
)
EXAMPLE_QUESTIONS = {f"Opposite of {word}?": other for word, other in map(str.split, OPPOSITES.split(","))}

Share = Annotated[float, read.share, Control("share")]
Cell = Annotated[Place | None, read.place]
Ends = Place | list[Place] | None
Walls = Annotated[tuple[Wall, ...], edit_values.wall_list, Control("text")]
Cells = Annotated[Mask | None, read.mask, Control("lines")]
Words = Annotated[str, or_none(read.text, "")]
Shapes = Annotated[tuple[str | Path, ...], or_none(file_names.shapes, ()), Control("shapes", "shape")]


class MazeKeys(KeyModel):
    """The keys that cascade from a book to its chapters to their groups."""

    generator: GeneratorNumber = None
    seed: Annotated[int | str | None, read.seed, About(SIZE, "Picks the mazes", "the document's slug")] = None
    size: Annotated[
        tuple[Size, Size] | None,
        or_none(read.sizes, None),
        About(SIZE, "How many cells", "from `difficulty`", label="Size in cells"),
    ] = None
    grid: Annotated[
        tuple[str, ...],
        several(one_of(TILINGS)),
        About(
            SHAPE,
            "The form of the cells",
            "`square`; since generator 2, `fitted` for a shape; in generator 3, `trail` at ages 2 and 3",
            first=15,
        ),
    ] = ()
    algorithm: Annotated[
        tuple[str, ...],
        several(one_of(ALGORITHM_NAMES)),
        About(
            PUZZLE,
            "How the passages are made",
            "`designed`; in generator 1, `backtracker`",
            label="Way of making",
        ),
    ] = ()
    start: Annotated[
        Ends, read.starts, About(PUZZLE, "Where the route begins", "it varies; in generator 1, top left")
    ] = None
    finish: Annotated[
        Ends,
        read.finishes,
        About(
            PUZZLE,
            "Where the route ends; `room` is an open room in the middle",
            "opposite the start, or the centre of rings",
        ),
    ] = None
    difficulty: Annotated[
        tuple[int, int] | None,
        or_none(ramp(read.level, "2..8"), None),
        Control("level"),
        About(
            SIZE,
            "The measured level",
            "`medium` if there is no `size`; `easy` for mazes that teach",
            label="Level",
            first=11,
        ),
    ] = None
    age: Annotated[
        tuple[int, int] | None,
        or_none(ramp(whole_number(2, 120), "4..7"), None),
        Control(offers=tuple(map(str, (*range(2, 13), 15, 18)))),
        About(SIZE, "The solver's years, which is another way to give `difficulty`", first=12),
    ] = None
    shape: Annotated[Shapes, About(SHAPE, "The outline that the maze fills", first=16)] = ()
    text: Annotated[
        Words, About(SHAPE, "Words whose letters are the shape", label="Letters as the shape")
    ] = ""
    reveal: Annotated[
        Shapes,
        About(
            SHAPE,
            "A shape that the solution draws, on square grids only",
            label="Hidden picture",
            example="heart",
        ),
    ] = ()
    invert: Annotated[
        bool | None,
        read.truth,
        About(
            SHAPE, "Make the light part of a shape's file the maze", "`false`", label="Swap light and dark"
        ),
    ] = None
    braid: Annotated[
        Share, About(PUZZLE, "The share of dead ends that are opened into loops", label="Loops")
    ] = 0
    weave: Annotated[
        Share,
        About(PUZZLE, "The share of possible crossings that are made, on square grids only", label="Bridges"),
    ] = 0
    weights: Annotated[
        Share, About(PUZZLE, "The share of cells that are water, and cost 5 to enter", label="Water")
    ] = 0
    spell: Annotated[
        Words,
        About(
            PUZZLE,
            "A word or sentence that the right route spells",
            label="Words to spell",
            example="WELL DONE",
        ),
    ] = ""
    count_by: Annotated[
        int | None,
        or_none(read.counting_step, None),
        About(
            PUZZLE, "The step of a counting maze; negative counts back", label="Count in steps of", example=2
        ),
    ] = None
    count_from: Annotated[
        int | None,
        whole_number(-(10**6), 10**6),
        About(
            PUZZLE,
            "A counting maze's first number",
            "the step; counting back ends on 0",
            serves=("count_by",),
        ),
    ] = None
    sums: Annotated[
        tuple[str, ...],
        or_none(read.sums, ()),
        About(PUZZLE, "Sums whose answers pick the way; a list mixes them", example="add"),
    ] = ()
    tables: Annotated[
        tuple[int, ...],
        or_none(read.tables, ()),
        Control("tables"),
        About(
            PUZZLE,
            "The times tables to multiply and divide by",
            "from `age` or `difficulty`",
            label="Times tables",
            serves=("sums",),
        ),
    ] = ()
    up_to: Annotated[
        int | None,
        or_none(whole_number(1, 10**6), None),
        About(
            PUZZLE,
            "The largest number in a sum, or in a counting maze's count",
            "from `age` or `difficulty`",
            label="Numbers up to",
            serves=("sums", "count_by"),
        ),
    ] = None
    questions: Annotated[
        Path | tuple[Question, ...],
        question_values.questions,
        Control("questions", "table"),
        About(PUZZLE, "Your own questions, whose answers pick the way", example=EXAMPLE_QUESTIONS),
    ] = ()
    rule: Annotated[
        tuple[str, ...],
        several(one_of([*RULE_NAMES, "none"])),
        About(PUZZLE, "A rule that the solver must keep"),
    ] = ()
    floors: Annotated[
        list[int] | tuple[int, int] | None,
        several_or_ramp(whole_number(1, 6), "2..4"),
        About(PUZZLE, "So many floors, each of `size`, joined by lettered stairs", "1", example=2),
    ] = None
    task: Annotated[str, one_of(TASKS), About(PUZZLE, "What the solver is asked to do")] = "solve"
    cells: Annotated[Cells, About(SHAPE, "A shape's cells, which recipes hold in place of a file")] = None
    effort: Annotated[
        int | None,
        whole_number(1, 10**7),
        About(SIZE, "What the designer aims at, which recipes hold in place of a level"),
    ] = None
    reveal_cells: Annotated[Cells, About(SHAPE, "As `cells` for `reveal`, in blocks of two by two")] = None
    outline: Annotated[
        Outline | None,
        read.outline,
        Control("lines"),
        About(SHAPE, "A fitted shape's edge, which recipes hold in place of a file"),
    ] = None
    walls: Annotated[
        Path | tuple[str, ...],
        edit_values.typed_walls,
        Control("lines"),
        About(BY_HAND, "A maze that you have typed, in place of a made one", label="Typed maze"),
    ] = ()
    open: Annotated[
        Walls, About(BY_HAND, "Walls to take out of the finished maze", label="Walls to open")
    ] = ()
    close: Annotated[
        Walls, About(BY_HAND, "Walls to put into the finished maze", label="Walls to close")
    ] = ()
    move_start: Annotated[Cell, About(BY_HAND, "Where to move the start; the walls stay")] = None
    move_finish: Annotated[Cell, About(BY_HAND, "Where to move the finish; the walls stay")] = None
    as_meant: Annotated[
        Truth,
        About(
            BY_HAND,
            "No warning of a second route or a sealed part that you have made",
            label="Loops and sealed parts are meant",
        ),
    ] = False

    @property
    def own_edits(self) -> Edits:
        """The edits that these keys make to every maze that has them."""
        return Edits(self.open, self.close, self.move_start, self.move_finish)

    def with_generator(self, generator: int | None) -> Self:
        """Return a copy with this generator, in which a scene's name stands for that generator's shapes."""
        shapes = {
            key: value.since_generator_3
            for key, value in (("shape", self.shape), ("reveal", self.reveal))
            if isinstance(value, file_names.ShapesOfScenes) and generator not in (None, 1, 2)
        }
        return self.with_values(generator=generator, **shapes)


class GroupKeys(MazeKeys):
    """The keys of one item of `mazes`: the maze keys, and a few that describe the group itself."""

    title: Annotated[
        Text,
        About(
            CONTENT, "The title of the group's mazes or, at its top, of a file", "the file's name", first=1
        ),
    ] = ""
    story: Annotated[
        tuple[str, ...],
        read.sentences,
        Control("lines"),
        About(CONTENT, "A sentence under a maze's heading, or one for each maze", "the scene's"),
    ] = ()
    pictures: Annotated[
        tuple[str | Path, ...] | None,
        file_names.pictures,
        Control("pairs", "picture"),
        About(LOOK, "For start and finish; pairs cycle", THEMED, label="Start and finish pictures"),
    ] = None
    count: Annotated[
        int, whole_number(1, MAX_MAZES), About(SIZE, "How many mazes", label="Number of mazes", first=13)
    ] = 1
    reroll: Annotated[
        tuple[int | str, ...],
        several(read.code_or(whole_number(1, MAX_MAZES))),
        About(
            SIZE,
            "Mazes to replace, by code or by place in the group; repeat one to replace it again",
            label="Replaced mazes",
        ),
    ] = ()
    edits: Annotated[
        dict[Annotated[str, edit_values.typed_code], Annotated[Edits, edit_values.maze_edits]],
        About(
            BY_HAND,
            "The edits of single mazes, by their codes, as in `{K7QM2X: {open: [[3, 4, 3, 5]]}}`",
            label="Edited mazes",
        ),
    ] = {}
    set_aside: Annotated[
        dict[str, dict[str, Any]],
        About(
            CONTENT, "Settings that the studio keeps until their kind of puzzle is chosen again; no effect"
        ),
    ] = {}


class FigureKeys(GroupKeys):
    """The keys of a `maze` block in a text: those of a group, and how the figure is shown."""

    view: Annotated[str, one_of(VIEWS), About(FIGURE, "What the figure shows")] = "puzzle"
    root: Annotated[Cell, About(FIGURE, "Where distances count from and paths start", "the start")] = None
    path_to: Annotated[Cell, About(FIGURE, "A cell to draw the path to")] = None
    caption: Annotated[Text, About(FIGURE, "Text below the figure")] = ""
