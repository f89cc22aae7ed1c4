"""Defines a scene, and lists the built-in ones. Each is one file, `templates/scenes/NAME.toml`."""

from typing import NamedTuple

from mazebook.system.resources import shipped_folder


class ScenePair(NamedTuple):
    """The pictures at the start and the finish of a maze, and a line of story that joins them."""

    start: str
    finish: str
    story: str  # It is in the document's language, or empty.


class Scene(NamedTuple):
    """A set of pictures, colours and shapes on one subject, such as the farm, that decorates a document."""

    pairs: tuple[ScenePair, ...]
    accent: str | None
    cover_palette: str | None
    ground: str | None  # The colour of the land below a maze. With none, all floats among stars.
    scenery: tuple[str, ...]  # Pictures that stand on the ground.
    sky: tuple[str, ...]  # Pictures that float in the room beside a maze.
    border: tuple[str, ...]  # Pictures for the border of a page.
    cover: tuple[str, ...]  # Pictures for the cover.
    shapes: tuple[str, ...]  # The shapes that mazes take when `shape` names this scene.
    hazard: tuple[str, ...] = ()
    item: tuple[str, ...] = ()

    @property
    def signs(self) -> dict[str, tuple[str, ...]]:
        """The pictures that may stand for each kind of sign in a maze."""
        return {"hazard": self.hazard, "item": self.item}

    @property
    def pictures(self) -> set[str]:
        """Every picture that the scene may print, apart from its shapes."""
        ends = (picture for pair in self.pairs for picture in (pair.start, pair.finish))
        return {*ends, *self.scenery, *self.sky, *self.border, *self.cover, *self.hazard, *self.item}


SCENES = {file.stem: file for file in sorted((shipped_folder("templates") / "scenes").glob("*.toml"))}
SHAPE_SCENES = (
    "christmas",
    "dinosaurs",
    "fairy-tale",
    "farm",
    "halloween",
    "jungle",
    "ocean",
    "space",
    "vehicles",
)
"""The names that mean a scene as a `shape`, even if an emoji has the name. A new one could change mazes."""
