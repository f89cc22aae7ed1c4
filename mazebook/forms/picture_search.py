"""Finds built-in pictures, shapes and emoji by name."""

from enum import IntEnum

from mazebook.art import PICTURES, PLUMP_PICTURES, picture_named
from mazebook.art.emoji_names import emoji_names
from mazebook.generators import SHAPES
from mazebook.generators.v3.shapes.figures import DRAWN_SHAPES
from mazebook.presets.scenes import SCENES
from mazebook.spec import values
from mazebook.spec.appearance.scene import scene_named
from mazebook.spec.files.project import Project

MAX_RESULTS = 24
UNICODE_WORDS = {
    "bunny": "rabbit",
    "kitten": "cat",
    "ladybird": "lady-beetle",
    "ladybug": "lady-beetle",
    "lamb": "ewe",
    "pony": "horse",
    "puppy": "dog",
    "sheep": "ewe",
    "tortoise": "turtle",
}
"""The names that emoji have for what children call by other words."""

NameMatch = IntEnum("NameMatch", ["WHOLE_NAME", "WHOLE_WORD", "START_OF_WORD", "INSIDE_WORD"])
"""How well the words that are searched for match a picture's name, from best to worst."""


def search_pictures(project: Project, query: dict[str, str]) -> list[dict[str, str]]:
    """Return the best pictures for the words `q`, each with the value to write in a file, and a label."""
    built_in = (*SHAPES, *DRAWN_SHAPES) if query.get("for") == "shapes" else PICTURES
    names = {name: name for name in built_in} | {
        emoji: name for name, emoji in emoji_names().items() if "skin-tone" not in name
    }
    typed = query.get("q", "")[:80]  # No name has more characters.
    found = (
        _best_first(typed, names, project)
        if values.standard_name(typed).strip("-")
        else [*PLUMP_PICTURES, *built_in]
    )
    return [
        {"value": value, "label": names[value].replace("-", " ").capitalize()}
        for value in dict.fromkeys(found)
        if value in names
    ][:MAX_RESULTS]


def _best_first(typed: str, names: dict[str, str], project: Project) -> list[str]:
    """Return the pictures that suit the typed words, perhaps with repeats. `names` has the name of each."""
    words = values.standard_name(typed).strip("-")
    singular = words.removesuffix("s") if len(words) > 3 else words  # `bus` is no plural.
    singular = UNICODE_WORDS.get(singular, singular)
    matches = {picture: _match(singular, name) for picture, name in names.items() if singular in name}
    ranked = sorted(matches, key=lambda picture: (matches[picture], len(names[picture])))
    return [
        *(picture for picture in ranked if matches[picture] <= NameMatch.WHOLE_WORD),
        # A built-in picture is written in ASCII, and an emoji is not.
        *(picture for picture in ranked if matches[picture] == NameMatch.START_OF_WORD and picture.isascii()),
        *_pictures_of_scenes(singular, project),
        picture_named(typed) or "",
        *ranked,
    ]


def _match(words: str, name: str) -> NameMatch:
    if words == name.removesuffix("s"):
        return NameMatch.WHOLE_NAME
    if f"-{words}-" in f"-{name}-":
        return NameMatch.WHOLE_WORD
    return NameMatch.START_OF_WORD if f"-{words}" in f"-{name}" else NameMatch.INSIDE_WORD


def _pictures_of_scenes(words: str, project: Project) -> list[str]:
    """Return the pictures of the scenes whose names begin with the words, as no emoji is called `farm`."""
    names = [name for name in SCENES if len(words) > 2 and name.startswith(words)]
    scenes = [scene_named(name, project) for name in names]
    return [
        str(one) for scene in scenes if scene for one in (*scene.shapes, *sorted(scene.pictures, key=str))
    ]
