"""Finds built-in pictures, shapes and emoji by name."""

from collections.abc import Iterable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from mazebook.art import PICTURES, PLUMP, picture_named
from mazebook.art.emoji_names import emoji_names
from mazebook.faults import Faults, Where
from mazebook.generators import SHAPES
from mazebook.presets.scenes import SCENES
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio
from mazebook.spec import values
from mazebook.spec.project import Project
from mazebook.spec.scene import find_scene

MOST_FOUND = 24


def routes(studio: Studio) -> list[BaseRoute]:
    def search(request: Request) -> Response:
        query = request.query_params
        built_in = SHAPES if query.get("for") == "shapes" else PICTURES
        found = pictures_like(query.get("q", "")[:80], built_in, studio.project)
        return json_response([{"value": value, "label": label} for value, label in found.items()])

    return [Route("/api/pictures", search)]


def pictures_like(typed: str, built_in: Iterable[str], project: Project) -> dict[str, str]:
    """Each as it is written in a file, with its name. Whole words come first, then a scene's pictures."""
    words, emoji = values.name(typed).strip("-"), emoji_names()
    names = {name: name for name in built_in} | {
        picture: name for name, picture in emoji.items() if "skin-tone" not in name
    }
    if not words:
        found = [*PLUMP, *built_in]
    else:
        stem = words.removesuffix("s") if len(words) > 3 else words
        ranks = {value: _rank(stem, name) for value, name in names.items() if stem in name}
        near = sorted(ranks, key=lambda value: (ranks[value], len(names[value])))
        found = [value for value in near if ranks[value] < 2]
        found += [value for value in near if ranks[value] == 2 and value.isascii()] + _of_scenes(
            stem, project
        )
        found += [picture_named(typed) or "", *near]
    labels = {value: names[value].replace("-", " ").capitalize() for value in found if value in names}
    return dict(list(labels.items())[:MOST_FOUND])


def _rank(words: str, name: str) -> int:
    if words == name.removesuffix("s"):
        return 0
    return 1 if f"-{words}-" in f"-{name}-" else 2 if f"-{words}" in f"-{name}" else 3


def _of_scenes(words: str, project: Project) -> list[str]:
    """No emoji is called `dinosaur` or `farm`, but a scene is."""
    names = (name for name in SCENES if len(words) > 2 and name.startswith(words))
    scenes = filter(
        None, (find_scene(name, Where(project.content), "en", project, Faults()) for name in names)
    )
    return [picture for scene in scenes for picture in (*scene.shapes, *sorted(scene.pictures))]
