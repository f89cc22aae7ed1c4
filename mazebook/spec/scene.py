"""Finds a scene's file and reads it."""

import re
import tomllib
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain, repeat
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from mazebook.art import picture_named, picture_names
from mazebook.art.emoji_names import emoji_named
from mazebook.faults import ContentError, Faults, Where, refusal, shown
from mazebook.generators import SHAPES
from mazebook.presets.scenes import SCENES, SHAPE_SCENES, Pair, Scene
from mazebook.readers.files import read_text
from mazebook.spec import values as read
from mazebook.spec.declarations import reads
from mazebook.spec.front_matter import FrontMatter, key_name
from mazebook.spec.keys import Keys
from mazebook.spec.keys.base import Colour, Palette
from mazebook.spec.look import Look
from mazebook.spec.project import Project
from mazebook.spec.validation import validated

SUFFIX = ".toml"


@reads("a picture", ".+")
def _picture(value: object) -> str:
    if found := picture_named(read.text(value)):
        return found
    nearest = " or ".join(map(shown, get_close_matches(read.name(read.text(value)), picture_names())))
    remedy = f"did you mean {nearest}?" if nearest else "use an emoji or its English name"
    raise ValueError(f"{shown(value)} is not a known picture; {remedy}")


@reads("a sentence, or one for each language", read.ANY_TEXT)
def _stories(value: object) -> dict[str, str]:
    """The one that names no language serves for all."""
    stories = value if isinstance(value, dict) else {"": value}
    return {language.lower(): read.sentence(story) for language, story in stories.items()}


@reads("a colour, or `none`", ".+")
def _ground(value: object) -> str | None:
    return None if read.known(read.text(value), ["none"]) else read.colour(value)


Pictures = Annotated[tuple[str, ...], read.several(_picture)]


class SceneKeys(Keys):
    accent: Colour = None
    cover_palette: Palette = None
    ground: Annotated[str | None, _ground] = "#cfe6a3"
    scenery: Pictures = ()
    sky: Pictures = ()
    border: Pictures = ()
    cover: Pictures = ()
    hazard: Pictures = ()
    item: Pictures = ()
    shapes: Annotated[tuple[str, ...], read.several(read.text)] = ()  # Checked where `shape` asks for them.
    pairs: Any = None


class PairKeys(Keys):
    start: Annotated[str, _picture] = ""
    finish: Annotated[str, _picture] = ""
    story: Annotated[dict[str, str], _stories] = Field(default_factory=dict)


def find_scene(typed: str, where: Where, language: str, project: Project, faults: Faults) -> Scene | None:
    with faults.noting():
        if typed:
            return _read(_file_of(typed, where, project), language, faults)
    return None


def with_scene_colours(look: Look, scene: Scene | None, accent: str | None) -> Look:
    """They take the place of the theme's. `accent` is the user's own."""
    if not scene:
        return look
    preset = look.preset._replace(cover_palette=scene.cover_palette or look.preset.cover_palette)
    return replace(look, preset=preset, accent=accent or scene.accent or look.accent)


def spell_out_shapes(front: FrontMatter, project: Project, faults: Faults) -> None:
    """Puts a scene's shapes in place of its name, wherever `shape` gives one."""

    def shapes(item: object, where: Where) -> list[object]:
        if isinstance(item, str) and _means_a_scene(item, project):
            scene = find_scene(item.strip(), where, "", project, faults)
            if scene and not scene.shapes:
                faults.add(where, f"shape: the scene `{item}` has no `shapes`; list some in its file")
            return list(scene.shapes) if scene else []
        return [item]

    groups = front.values.get("mazes")
    levels: list[tuple[Any, Where]] = [(front.values, front.where("shape"))]
    if isinstance(groups, list):
        levels += [(group, front.where("mazes", at, "shape")) for at, group in enumerate(groups)]
    for values, where in levels:
        if isinstance(values, dict) and isinstance(typed := values.get("shape"), str | list):
            items = typed.split(",") if isinstance(typed, str) else typed
            if (spelt := [shape for item in items for shape in shapes(item, where)]) != items:
                values["shape"] = spelt


def _means_a_scene(shape: str, project: Project) -> bool:
    """A shape or an emoji keeps its name, so that a new scene changes nobody's mazes."""
    if shape.endswith(SUFFIX) or read.known(shape, SHAPE_SCENES):
        return True
    if not read.known(shape, _files(project)):
        return False
    return not (read.known(shape, [*SHAPES, "none"]) or emoji_named(shape.strip()))


def _files(project: Project) -> dict[str, Path]:
    """The project's own win."""
    folder = project.templates / "scenes"
    own = (file for file in project.template_files() if file == folder / f"{file.stem}{SUFFIX}")
    return SCENES | {read.name(file.stem): file for file in own}


def _file_of(typed: str, where: Where, project: Project) -> Path:
    files = _files(project)
    if typed.endswith(SUFFIX):
        try:
            return project.find(typed.replace("\\", "/"), where)
        except ContentError:
            if not read.known(typed := typed.removesuffix(SUFFIX), files):
                raise
    try:
        file = files[read.one_of(files)(typed)]
    except ValueError as error:
        raise refusal(where, f"scene: {error}") from error
    return file if file in SCENES.values() else project.fenced(file, where)


def _read(file: Path, language: str, faults: Faults) -> Scene:
    text = read_text(file)
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        where = Where(file, int(line[1]) if line else len(text.splitlines()))
        remedy = 'write each line as `name = "value"` or `name = ["one", "two"]`, with straight quotes'
        raise refusal(where, f"this is not TOML ({str(error).partition(' (at')[0]}); {remedy}") from error
    top, *tables = _tables(text, file)
    keys = validated(SceneKeys, _filled(top, values), faults)
    if not (keys.pairs and isinstance(keys.pairs, list) and all(isinstance(p, dict) for p in keys.pairs)):
        remedy = "add a line `[[pairs]]`, with `start` and `finish` below it"
        raise refusal(top.where("pairs"), f"the scene has no pairs of pictures; {remedy}")
    inline = FrontMatter(top.where("pairs"))
    fronts = (_filled(table, pair) for table, pair in zip(chain(tables, repeat(inline)), keys.pairs))
    return Scene(**dict(keys))._replace(pairs=tuple(_pair(front, language, faults) for front in fronts))


def _pair(front: FrontMatter, language: str, faults: Faults) -> Pair:
    keys = validated(PairKeys, front, faults)
    for end in ("start", "finish"):
        if front.values.get(end, "") == "":
            faults.add(front.start, f'the pair has no `{end}`; add a line such as `{end} = "star"`')
    tags = (language.lower(), language.lower().partition("-")[0], "")
    return Pair(keys.start, keys.finish, next((keys.story[tag] for tag in tags if tag in keys.story), ""))


def _tables(text: str, file: Path) -> list[FrontMatter]:
    """The lines of the keys at the top, then of those under each `[[pairs]]`. tomllib keeps none."""
    tables = [FrontMatter(Where(file))]
    for number, line in enumerate(text.split("\n"), 1):
        if re.match(r"\s*\[\[\s*pairs\s*]]", line):
            tables.append(FrontMatter(Where(file, number)))
        elif key := re.match(r"\s*\[*([\w-]+)[\w.\s-]*[=\]]", line):
            tables[-1].lines.setdefault((key_name(key[1]),), number)
    return tables


def _filled(table: FrontMatter, values: dict[str, Any]) -> FrontMatter:
    return FrontMatter(table.start, {key_name(key): value for key, value in values.items()}, table.lines)
