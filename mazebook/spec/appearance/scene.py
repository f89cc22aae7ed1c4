"""Reads the scenes that a document names, with `scene` or in `shape`, and applies them to the document.

A scene is a TOML file of pictures, stories, scenery and colours that belong together.
"""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from mazebook.art import picture_named, picture_names
from mazebook.art.emoji_names import emoji_named
from mazebook.faults import ContentError, Faults, Where, did_you_mean, quote_value, refusal
from mazebook.generators import SHAPES
from mazebook.presets.scenes import SCENES, SHAPE_SCENES, Scene, ScenePair
from mazebook.readers.files import read_text
from mazebook.spec import values as read
from mazebook.spec.declarations import reads
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import FrontMatter, key_name
from mazebook.spec.front_matter.toml_reader import toml_key_lines, toml_problem
from mazebook.spec.keys.base import Colour, KeyModel, Palette
from mazebook.spec.keys.validation import validate_keys
from mazebook.spec.specs import ChapterSpec, DocumentSpec

SUFFIX = ".toml"


@reads("a picture", ".+")
def _picture(value: object) -> str:
    if found := picture_named(read.text(value)):
        return found
    remedy = (
        did_you_mean(read.standard_name(read.text(value)), picture_names())
        or "use an emoji or its English name"
    )
    raise ValueError(f"{quote_value(value)} is not a known picture; {remedy}")


@reads("a sentence, or one for each language", read.ANY_TEXT)
def _stories(value: object) -> dict[str, str]:
    """Return a pair's story by language. A plain sentence gets the language "", and serves for all."""
    stories = value if isinstance(value, dict) else {"": value}
    return {language.lower(): read.sentence(story) for language, story in stories.items()}


@reads("a colour, or `none`", ".+")
def _ground(value: object) -> str | None:
    return None if read.match_name(value, ["none"]) else read.colour(value)


PictureNames = Annotated[tuple[str, ...], read.several(_picture)]


class SceneKeys(KeyModel):
    """The keys at the top of a scene's file."""

    accent: Colour = None
    cover_palette: Palette = None
    ground: Annotated[str | None, _ground] = "#cfe6a3"
    scenery: PictureNames = ()
    sky: PictureNames = ()
    border: PictureNames = ()
    cover: PictureNames = ()
    hazard: PictureNames = ()
    item: PictureNames = ()
    shapes: Annotated[tuple[str, ...], read.several(read.text)] = ()  # Checked where `shape` asks for them.
    pairs: Any = None  # Each pair is checked on its own, as `PairKeys`.


class PairKeys(KeyModel):
    """The keys below one `[[pairs]]`: the pictures for a maze's start and finish, and their story."""

    start: Annotated[str, _picture] = ""
    finish: Annotated[str, _picture] = ""
    story: Annotated[dict[str, str], _stories] = Field(default_factory=dict)


def find_scene(typed: str, where: Where, language: str, project: Project, faults: Faults) -> Scene | None:
    """Return the scene of this name or file, with its stories in this language, or None if there is none."""
    with faults.collect_errors():
        if typed:
            return _read_scene(_find_file(typed, where, project), language, faults)
    return None


def scene_files(project: Project) -> dict[str, Path]:
    """Return the file of every scene by its name. A project's scene replaces a built-in one of that name."""
    return SCENES | {
        read.standard_name(stem): file for stem, file in project.templates_in("scenes", SUFFIX).items()
    }


def _find_file(typed: str, where: Where, project: Project) -> Path:
    """Return a scene's file. `space.toml` is a file near the document, or else the scene called `space`."""
    files = scene_files(project)
    name = typed.removesuffix(SUFFIX)
    if typed.endswith(SUFFIX):
        try:
            return project.find(typed.replace("\\", "/"), where)
        except ContentError:
            if not read.match_name(name, files):
                raise
    try:
        file = files[read.one_of(files)(name)]
    except ValueError as error:
        raise refusal(where, f"scene: {error}") from error
    return file if file in SCENES.values() else project.confine(file, where)


def _read_scene(file: Path, language: str, faults: Faults) -> Scene:
    text = read_text(file)
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        problem, line = toml_problem(error, last_line=len(text.splitlines()))
        raise refusal(
            Where(file, line),
            f"{problem}; "
            'write each line as `name = "value"` or `name = ["one", "two"]`, with straight quotes',
        ) from error
    front = FrontMatter(Where(file), _with_declared_names(values), toml_key_lines(text))
    keys = validate_keys(SceneKeys, front, faults)
    if not (keys.pairs and isinstance(keys.pairs, list) and all(isinstance(p, dict) for p in keys.pairs)):
        raise refusal(
            front.where("pairs"),
            "the scene has no pairs of pictures; add a line `[[pairs]]`, with `start` and `finish` below it",
        )
    pairs = tuple(_read_pair(front, index, language, faults) for index in range(len(keys.pairs)))
    return Scene(**dict(keys))._replace(pairs=pairs)


def _read_pair(scene: FrontMatter, index: int, language: str, faults: Faults) -> ScenePair:
    values = _with_declared_names(scene.values["pairs"][index])
    front = FrontMatter(
        scene.where("pairs", index), values, {(key,): scene.where("pairs", index, key).line for key in values}
    )
    keys = validate_keys(PairKeys, front, faults)
    for end in ("start", "finish"):
        if values.get(end, "") == "":
            faults.add(front.start, f'the pair has no `{end}`; add a line such as `{end} = "star"`')
    tags = (language.lower(), language.lower().partition("-")[0], "")  # Such as `de-ch`, `de`, and any.
    return ScenePair(
        keys.start, keys.finish, next((keys.story[tag] for tag in tags if tag in keys.story), "")
    )


def _with_declared_names(values: dict[str, Any]) -> dict[str, Any]:
    return {key_name(key): value for key, value in values.items()}


def with_scenes(spec: DocumentSpec, project: Project, faults: Faults) -> DocumentSpec:
    """Return the document with its scene and its chapters' scenes read, and in its own scene's colours."""
    scene = find_scene(spec.keys.scene, spec.where("scene"), spec.keys.language, project, faults)

    def scene_of(chapter: ChapterSpec) -> Scene | None:
        if "scene" not in chapter.origins:
            return scene
        return find_scene(chapter.keys.scene, chapter.origins["scene"], spec.keys.language, project, faults)

    look = spec.look
    if scene:
        preset = look.preset._replace(cover_palette=scene.cover_palette or look.preset.cover_palette)
        look = replace(look, preset=preset, accent=spec.keys.accent or scene.accent or look.accent)
    chapters = tuple(replace(chapter, scene=scene_of(chapter)) for chapter in spec.chapters)
    return replace(spec, scene=scene, chapters=chapters, look=look)


def expand_scene_shapes(front: FrontMatter, project: Project, faults: Faults) -> None:
    """Change the front matter so that, wherever `shape` names a scene, it lists that scene's shapes."""

    def expand(item: object, where: Where) -> list[object]:
        if not isinstance(item, str) or not _means_a_scene(item, project):
            return [item]
        scene = find_scene(item.strip(), where, "", project, faults)
        if scene and not scene.shapes:
            faults.add(where, f"shape: the scene `{item}` has no `shapes`; list some in its file")
        return list(scene.shapes) if scene else []

    layers: list[tuple[Any, Where]] = [(front.values, front.where("shape"))]
    if isinstance(front.values.get("mazes"), list):
        layers += [
            (group, front.where("mazes", index, "shape")) for index, group in enumerate(front.values["mazes"])
        ]
    for values, where in layers:
        if isinstance(values, dict) and isinstance(values.get("shape"), str | list):
            items = values["shape"].split(",") if isinstance(values["shape"], str) else values["shape"]
            expanded = [shape for item in items for shape in expand(item, where)]
            if expanded != items:
                values["shape"] = expanded


def _means_a_scene(shape: str, project: Project) -> bool:
    """Return whether a value of `shape` names a scene.

    A built-in shape or an emoji keeps its name, so that a new scene changes nobody's mazes.
    """
    if shape.endswith(SUFFIX) or read.match_name(shape, SHAPE_SCENES):
        return True
    is_scene = bool(read.match_name(shape, scene_files(project)))
    return is_scene and not (read.match_name(shape, [*SHAPES, "none"]) or emoji_named(shape.strip()))
