"""Defines a scene, and lists the built-in ones. Each is one file, `templates/scenes/NAME.toml`."""

from pathlib import Path
from typing import NamedTuple

from mazebook.presets.landscapes import Landscape, Pictures
from mazebook.system.resources import shipped_folder

PICTURE_LISTS = tuple(key for key, kind in Landscape.__annotations__.items() if kind == Pictures)
"""The keys of a landscape that list pictures."""


class ScenePair(NamedTuple):
    """The pictures at the start and the finish of a maze, and a line of story that joins them."""

    start: str | Path
    finish: str | Path
    story: str  # It is in the document's language, or empty.
    landscapes: tuple[str, ...] = ()  # The names of those that suit the story, the best first. Empty: any.
    shapes: Pictures = ()  # The shapes that suit the story, besides those of its start and its finish.
    page: str = ""  # `first` or `last`, for the stories that open and close a book.


class Scene(NamedTuple):
    """A set of stories, places, colours and shapes on one subject, such as the farm."""

    pairs: tuple[ScenePair, ...]
    landscapes: tuple[Landscape, ...]  # There is always at least one.
    accent: str | None
    cover_palette: str | None
    border: Pictures  # Pictures for the border of a page.
    cover: Pictures  # Pictures for the cover.
    shapes: Pictures  # The shapes that mazes take when `shape` names this scene.
    name: str = ""  # The slug of its file's name, by which the site lists its mazes.

    @property
    def pictures(self) -> set[str | Path]:
        """Every picture that the scene may print, apart from its shapes and its backgrounds."""
        ends = (picture for pair in self.pairs for picture in (pair.start, pair.finish))
        lists = (getattr(landscape, key) for landscape in self.landscapes for key in PICTURE_LISTS)
        return {*ends, *self.border, *self.cover}.union(*lists)


SCENES = {file.stem: file for file in sorted((shipped_folder("templates") / "scenes").glob("*.toml"))}
SHAPES_BEFORE_GENERATOR_3 = {
    "christmas": "🎄, 🎁, ⛄, star, 🧦, house, 🔔, 🧸, 🍪",
    "dinosaurs": "🦖, 🦕, 🥚, 🦖, 🌋, 🦕, turtle, 🦖, 🦣, 🦕, 🥚",
    "fairy-tale": "🏰, 🦄, 🐸, 👑, 🍄, star, 🦢, 🍎, heart",
    "farm": "🐄, 🦆, 🚜, 🐖, 🍎, rabbit, house, 🐷, butterfly, tree",
    "halloween": "🎃, 👻, cat, 🦇, 🦉, 💀, moon",
    "jungle": "elephant, 🐸, butterfly, 🦏, tree, 🍍, turtle, 🐘",
    "ocean": "🐠, 🐳, turtle, 🐙, fish, ⛵, 🐋, star, 🐟",
    "space": "🚀, 👽, star, 🤖, 🪐, moon, rocket",
    "vehicles": "car, 🚂, ✈️, 🚚, ⛵, 🚜, rocket",
}
"""What each scene's name gives as `shape` in generators 1 and 2. Books in print depend on these lists."""
SHAPE_SCENES = tuple(SHAPES_BEFORE_GENERATOR_3)
"""The names that mean a scene as a `shape`, even if an emoji has the name. A new one could change mazes."""
