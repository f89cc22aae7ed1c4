"""Reads the values that may name one of the user's files. The files themselves are found later."""

import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazebook.art.emoji_names import emoji_named, emoji_names
from mazebook.faults import did_you_mean, quote_value
from mazebook.generators import SHAPES
from mazebook.generators.v3.shapes.figures import DRAWN_SHAPES
from mazebook.presets.scenes import SCENES, SHAPE_SCENES, SHAPES_BEFORE_GENERATOR_3
from mazebook.presets.themes import PICTURE_PAIRS, THEMES
from mazebook.readers.class_lists.pupils import Pupil
from mazebook.spec.built_in_pages import BUILT_IN_PAGES
from mazebook.spec.declarations import ValueReader, reads
from mazebook.spec.values import (
    ANY_TEXT,
    SCALAR,
    markdown_list,
    match_name,
    one_of,
    several,
    standard_name,
    text,
    whole_number,
)

FILE = r".*\.(\w{2,5}|markdown)"  # A file is known by its ending.
PAIRS = {"-".join(pair): pair for pair in PICTURE_PAIRS} | {"none": ()}
"""The built-in pairs of pictures, by names such as `mouse-cheese`."""
MOST_NAMES_LISTED = 20
PICTURES = PAIRS | {"false": ()} | {picture: (picture,) for pair in PICTURE_PAIRS for picture in pair}
"""The pictures that each built-in name stands for: two, one or none."""


@reads("a file", ".+")
def path(value: object) -> Path:
    """Read a file's name, with backslashes taken for slashes."""
    return Path(text(value).replace("\\", "/"))


def is_file(value: object) -> bool:
    """Return whether a value is the name of a file, to judge by its ending."""
    return bool(re.fullmatch(FILE, text(value), re.DOTALL))


def name_or_file(names: Collection[str], files: str) -> ValueReader[str | Path]:
    """Return a reader of one of these names, or of a file. `files` says in words which files will do."""
    named = one_of(names)
    return ValueReader(
        lambda value: path(value) if is_file(value) else named(value),
        words=f"{named.words}, or {files}",
        pattern=f"{named.pattern}|{FILE}",
        choices=named.choices,
    )


def name_emoji_or_file(names: Collection[str], files: str) -> ValueReader[str | Path]:
    """Return a reader of one of these names, or else of an emoji or its name, or of a file."""

    def read(value: object) -> str | Path:
        if is_file(value):
            return path(value)
        if found := match_name(value, names) or emoji_named(text(value)):
            return found
        remedy = did_you_mean(standard_name(text(value)), {*names, *emoji_names()}) or (
            f"use an emoji, its English name, or a name such as {', '.join([*names][:MOST_NAMES_LISTED])}"
        )
        raise ValueError(f"{quote_value(value)} is not known; {remedy}")

    return ValueReader(
        read, f"{markdown_list(names)}, an emoji or its name, or {files}", ".+", (), tuple(names)
    )


@reads(f"{markdown_list(THEMES)}, or the name of your own", ANY_TEXT, SCALAR, choices=tuple(THEMES))
def theme(value: object) -> str:
    """Read a theme's name. Whether there is such a theme depends on the project, and is checked later."""
    return standard_name(text(value)).removesuffix(".css")


_page = name_or_file(BUILT_IN_PAGES, "a Markdown or image file")


def _page_but_no_cover(value: object) -> str | Path:
    if match_name(value, ["cover"]):
        raise ValueError("the cover is not listed here; write `cover: true` on a line of its own")
    return _page(value)


page = replace(_page, read=_page_but_no_cover)


class _PagesReader(ValueReader[tuple[str | Path, ...]]):
    """A reader that has pydantic read the list item by item, so that each fault has its item's line."""

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> Any:
        from pydantic_core import core_schema

        each = core_schema.tuple_variable_schema(page.__get_pydantic_core_schema__(source, handler))
        return core_schema.no_info_before_validator_function(several(text).read, each)


pages = _PagesReader(**vars(several(page)))


@reads(f"{markdown_list(SCENES)}, or your own", ANY_TEXT, SCALAR, choices=(*SCENES, "none"))
def scene(value: object) -> str:
    """Read a scene's name or file. Whether there is such a scene is checked later."""
    return "" if standard_name(text(value)) == "none" else text(value)


_shapes = several(
    name_emoji_or_file(
        [*SHAPES, *DRAWN_SHAPES, *SHAPE_SCENES, "none"],
        "an SVG, PNG, JPEG, GIF, WebP, AVIF, HEIC or `.txt` file",
    )
)


class ShapesOfScenes(tuple[str | Path, ...]):
    """A list of shapes that names a built-in scene, as generators 1 and 2 read it. Later ones have others."""

    since_generator_3: tuple[str | Path, ...]


def _shapes_in_file(scene: str) -> object:
    return tomllib.loads(SCENES[scene].read_text("utf-8"))["shapes"]


def _with_scenes_expanded(value: object) -> tuple[str | Path, ...]:
    """Read shapes, and put the shapes of each built-in scene in the place of its name."""
    typed = _shapes(value)

    def expand(shapes_of: Callable[[str], object]) -> Iterator[str | Path]:
        for shape in typed:
            yield from _shapes(shapes_of(str(shape))) if shape in SHAPE_SCENES else [shape]

    if set(typed).isdisjoint(SHAPE_SCENES):
        return typed
    expanded = ShapesOfScenes(expand(SHAPES_BEFORE_GENERATOR_3.get))
    expanded.since_generator_3 = tuple(expand(_shapes_in_file))
    return expanded


shapes = replace(_shapes, read=_with_scenes_expanded)
"""Reads several shapes. A project's own scenes have already been replaced, by `expand_scene_shapes`."""

_pictures = several(name_emoji_or_file([*PICTURES, *DRAWN_SHAPES], "a file"))


@reads(
    f"{markdown_list(PAIRS)}, or two emoji, their names or image files; or a list",
    _pictures.pattern,
    *_pictures.other_schemas,
    {"const": False},
    choices=tuple(PAIRS),
)
def pictures(value: object) -> tuple[str | Path, ...]:
    """Read pairs of pictures into one tuple: start, finish, start, finish and so on."""
    found = tuple(one for item in _pictures(value) for one in PICTURES.get(str(item), [item]))
    if len(found) % 2:
        raise ValueError("a picture has no partner; give one for the start and one for the finish")
    return found


@reads("a name", ANY_TEXT, SCALAR, {"type": "object"})
def _pupil(value: object) -> Pupil:
    """Read one pupil, typed as `Ana`, as `Ana: easy`, or as `name: Ana` with `level` or `group`."""
    if not isinstance(value, dict):
        return Pupil(text(value))
    cells = {standard_name(key): text(cell) for key, cell in value.items()}
    named = cells.pop("name", None)
    if named and len(cells) <= 1 and cells.keys() <= {"level", "group", "difficulty"}:
        return Pupil(named, next(iter(cells.values()), None))
    if named is None and len(cells) == 1:
        return Pupil(text(*value), next(iter(cells.values())))
    raise ValueError("a pupil is not understood; write `- Ana`, or `- Ana: easy` to give a level or group")


def pupils(most: int) -> ValueReader[int | Path | tuple[Pupil, ...]]:
    """Return a reader of a class: a number of pupils up to `most`, a list of names, or a file."""
    number = whole_number(1, most)

    def read(value: object) -> int | Path | tuple[Pupil, ...]:
        if isinstance(value, dict):
            value = [{pupil: group} for pupil, group in value.items()]
        if not isinstance(value, list):
            if re.fullmatch(r"-?\d+", text(value)):
                return number(value)
            if is_file(value):
                return path(value)
        if found := several(_pupil)(value):
            return found
        raise ValueError("the list is empty; give names, a number or a file")

    return ValueReader(
        read,
        "a number, a list of names, or a `.txt`, `.csv` or `.xlsx` file",
        ANY_TEXT,
        (*number.other_schemas, {"type": ["array", "object"]}),
    )
