"""Reads the scenes that a document names, with `scene` or in `shape`, and applies them to the document.

A scene is a TOML file of pictures, stories, scenery and colours that belong together.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from mazebook.art.emoji_names import emoji_named
from mazebook.faults import ContentError, Faults, Where, refusal
from mazebook.generators import SHAPES
from mazebook.presets.scenes import SCENES, SHAPE_SCENES, Scene
from mazebook.spec import values as read
from mazebook.spec.appearance.scene_file import read_scene
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.specs import ChapterSpec, DocumentSpec

SUFFIX = ".toml"


def find_scene(typed: str, where: Where, language: str, project: Project, faults: Faults) -> Scene | None:
    """Return the scene of this name or file, with its stories in this language, or None if there is none."""
    with faults.collect_errors():
        if typed:
            return read_scene(_find_file(typed, where, project), where, language, project, faults)
    return None


def scene_named(name: str, project: Project) -> Scene | None:
    """Return a scene in English, for a form to show, or None if there is none. No fault is reported."""
    return find_scene(name, Where(project.content), "en", project, Faults())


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
    """Change the front matter so that, wherever `shape` names a user's scene, it lists its shapes."""

    def expand(item: object, where: Where) -> list[object]:
        if not isinstance(item, str) or not _means_a_scene(item, project):
            return [item]
        with faults.collect_errors():
            file = _find_file(item.strip(), where, project)
            if file in SCENES.values():
                return [file.stem]  # Its shapes depend on the generator, which is not yet known.
            if shapes := read_scene(file, where, "", project, faults).shapes:
                return [str(shape) for shape in shapes]
            faults.add(where, f"shape: the scene `{item}` has no `shapes`; list some in its file")
        return []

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
