"""Every key that front matter may hold. docs/keys.md describes them."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    PlainValidator,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)

from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.grid import Mask
from mazebook.core.grids import TILINGS
from mazebook.core.grids.tiling import Size
from mazebook.core.places import Place
from mazebook.presets.fonts import FAMILIES
from mazebook.presets.looks import PALETTES, ROUTE_STYLES, VIEWS
from mazebook.presets.papers import PAPERS, Paper
from mazebook.presets.printers import PRINTERS, STOCKS
from mazebook.presets.themes import PICTURE_PAIRS, THEMES
from mazebook.spec import values as read
from mazebook.spec.class_list import Pupil

MAX_MAZES = 5_000
TASKS = ("solve", "distances", "cheapest", "longest")
By = PlainValidator


def _name_or_file(value: object) -> str | Path:
    """A file is known by its ending."""
    typed = read.text(value)
    return Path(typed.replace("\\", "/")) if re.search(r"\.\w{2,5}$", typed) else typed


def _shape(value: object) -> str | Path:
    from mazebook.art import SHAPES

    found = _name_or_file(value)
    return found if isinstance(found, Path) else read.one_of([*SHAPES, "none"])(found)


def _font(value: object) -> str | Path:
    found = _name_or_file(value)
    return found if isinstance(found, Path) else read.one_of(FAMILIES)(found)


def _file(value: object) -> Path:
    return Path(read.text(value).replace("\\", "/"))


def _pictures(value: object) -> tuple[str | Path, ...]:
    """Start, finish, start, finish and so on."""
    pairs = {"-".join(pair): pair for pair in PICTURE_PAIRS} | {"none": (), "false": ()}
    singles = {picture: (picture,) for pair in PICTURE_PAIRS for picture in pair}
    pictures: list[str | Path] = []
    for item in read.several(_name_or_file)(value):
        pictures += (
            [item] if isinstance(item, Path) else (pairs | singles)[read.one_of(pairs | singles)(item)]
        )
    if len(pictures) % 2:
        raise ValueError("a picture has no partner; give one for the start and one for the finish")
    return tuple(pictures)


def _mask(value: object) -> Mask:
    if not isinstance(value, list | tuple) or not all(re.fullmatch("[#.]*", read.text(row)) for row in value):
        raise ValueError('this is not a list of rows; give a text such as "##..##" for each row')
    return tuple(map(read.text, value))


def _online(value: object) -> bool | int:
    return read.whole(0, MAX_MAZES)(value) if read.text(value).isdigit() else read.truth(value)


def _pupil(value: object) -> Pupil:
    """`Ana`, `Ana: easy`, or `name: Ana` with `level:` or `group:`."""
    if not isinstance(value, dict):
        return Pupil(read.text(value))
    cells = {read.name(key): read.text(cell) for key, cell in value.items()}
    name = cells.pop("name", None)
    if name and len(cells) <= 1 and cells.keys() <= {"level", "group", "difficulty"}:
        return Pupil(name, next(iter(cells.values()), None))
    if name is None and len(cells) == 1:
        return Pupil(read.text(*value), next(iter(cells.values())))
    raise ValueError("a pupil is not understood; write `- Ana`, or `- Ana: easy` to give a level or group")


def _pupils(value: object) -> int | Path | tuple[Pupil, ...]:
    if isinstance(value, dict):
        value = [{name: group} for name, group in value.items()]
    if not isinstance(value, list):
        if re.fullmatch(r"-?\d+", read.text(value)):
            return read.whole(1, MAX_MAZES)(value)
        if isinstance(file := _name_or_file(value), Path):
            return file
    if not (pupils := read.several(_pupil)(value)):
        raise ValueError("the list is empty; give names, a number or a file")
    return pupils


def _step(value: object) -> int:
    if not (step := read.whole(-10_000, 10_000)(value)):
        raise ValueError("counting by 0 goes nowhere; give a step such as 3 or -2")
    return step


Text = Annotated[str, By(read.text)]
Truth = Annotated[bool, By(read.truth)]
Share = Annotated[float, By(read.share)]
Cell = Annotated[Place | None, By(read.place)]
Shapes = Annotated[tuple[str | Path, ...], By(read.several(_shape))]
Font = Annotated[str | Path | None, By(_font)]
Palette = Annotated[str, By(read.one_of(PALETTES))]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class MazeKeys(Keys):
    """The keys that cascade from a book to its chapters to their groups."""

    @field_validator("size", "difficulty", "age", "shape", "text", "reveal", "spell", "count_by", mode="wrap")
    @classmethod
    def _unless_none(
        cls, value: object, read_value: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Any:
        """`none` takes back what a key would inherit. `spell: NONE` is still a word to spell."""
        if value == "none" or (value in ("None", "NONE") and info.field_name not in ("text", "spell")):
            return cls.model_fields[str(info.field_name)].default
        return read_value(value)

    seed: Annotated[int | str | None, By(read.seed)] = None
    size: Annotated[tuple[Size, Size] | None, By(read.sizes)] = None
    grid: Annotated[tuple[str, ...], By(read.several(read.one_of(TILINGS)))] = ()
    algorithm: Annotated[tuple[str, ...], By(read.several(read.one_of(ALGORITHMS)))] = ()
    start: Cell = None
    finish: Cell = None
    difficulty: Annotated[tuple[int, int] | None, By(read.ramp(read.level))] = None
    age: Annotated[tuple[int, int] | None, By(read.ramp(read.whole(2, 120)))] = None
    shape: Shapes = ()
    text: Text = ""
    reveal: Shapes = ()
    braid: Share = 0
    weave: Share = 0
    weights: Share = 0
    spell: Text = ""
    count_by: Annotated[int | None, By(_step)] = None
    count_from: Annotated[int | None, By(read.whole(-(10**6), 10**6))] = None
    task: Annotated[str, By(read.one_of(TASKS))] = "solve"
    cells: Annotated[Mask | None, By(_mask)] = None
    reveal_cells: Annotated[Mask | None, By(_mask)] = None


class GroupKeys(MazeKeys):
    title: Text = ""
    count: Annotated[int, By(read.whole(1, MAX_MAZES))] = 1
    reroll: Annotated[tuple[int, ...], By(read.several(read.whole(1, MAX_MAZES)))] = ()


class FigureKeys(GroupKeys):
    view: Annotated[str, By(read.one_of(VIEWS))] = "puzzle"
    root: Cell = None
    path_to: Cell = None
    caption: Text = ""


class ChapterKeys(GroupKeys):
    mazes: tuple[GroupKeys, ...] = ()
    subtitle: Text = ""
    description: Text = ""
    draft: Truth = False
    extra: Any = {}


class LookKeys(Keys):
    """What a document and the site can both say."""

    author: Text = ""
    copyright: Text = ""
    language: Annotated[str, By(read.language)] = "en"
    labels: dict[str, Text] = {}
    theme: Annotated[str, By(read.one_of(THEMES))] = "classic"
    accent: Annotated[str | None, By(read.colour)] = None
    font: Font = None
    heading_font: Font = None


class SiteKeys(LookKeys):
    title: Text = ""
    description: Text = ""
    url: Annotated[str, By(read.web_address)] = ""
    extra: Any = {}


class DocumentKeys(ChapterKeys, LookKeys):
    kind: Annotated[str | None, By(read.one_of(("page", "book", "handout")))] = None
    # On paper.
    paper: Annotated[Paper, By(read.paper)] = PAPERS["letter"]
    per_page: Annotated[int, By(read.number_among(1, 2, 4, 6))] = 1
    answers_per_page: Annotated[int | None, By(read.number_among(1, 2, 4, 6, 9))] = None
    answers: Annotated[str, By(read.one_of(("solution", "distances", "none")))] = "solution"
    ink: Annotated[str | None, By(read.one_of(("colour", "black")))] = None
    single_sided: Truth = False
    booklet: Truth = False
    qr: Truth = False
    # The look.
    wall_weight: Annotated[float | None, By(read.length("pt", 0.1, 12))] = None
    route_style: Annotated[str, By(read.one_of(ROUTE_STYLES))] = "solid"
    palette: Palette = "green"
    pictures: Annotated[tuple[str | Path, ...] | None, By(_pictures)] = None
    border: Annotated[bool | None, By(read.truth)] = None
    # For a printer.
    printer: Annotated[str | None, By(read.one_of(PRINTERS))] = None
    stock: Annotated[str, By(read.one_of(STOCKS))] = "white"
    bleed: Truth = False
    spine: Annotated[float | None, By(read.length("in", 0.01, 4))] = None
    isbn: Annotated[str, By(read.isbn)] = ""
    cover_image: Annotated[Path | None, By(_file)] = None
    cover_palette: Palette | None = None
    back_text: Text = ""
    # On the site.
    online: Annotated[bool | int | None, By(_online)] = None
    online_key: Truth = False
    buy: Annotated[str, By(read.web_address)] = ""
    # For a class.
    pupils: Annotated[int | Path | tuple[Pupil, ...] | None, By(_pupils)] = None
    groups: dict[str, Annotated[int, By(read.level)]] = {}
    name_shapes: Truth = False
