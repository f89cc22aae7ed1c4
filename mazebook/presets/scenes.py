"""What a scene holds. Each is one file, `templates/scenes/NAME.toml`, which spec/scene.py reads."""

from typing import NamedTuple

from mazebook.system.resources import shipped


class Pair(NamedTuple):
    start: str
    finish: str
    story: str  # In the document's language, or empty.


class Scene(NamedTuple):
    pairs: tuple[Pair, ...]
    accent: str | None
    cover_palette: str | None
    ground: str | None  # The colour of the land below a maze. With none, all floats among stars.
    scenery: tuple[str, ...]  # Pictures that stand on it.
    sky: tuple[str, ...]  # Pictures that float in the room beside a maze.
    border: tuple[str, ...]
    cover: tuple[str, ...]
    shapes: tuple[str, ...]
    hazard: tuple[str, ...] = ()
    item: tuple[str, ...] = ()

    @property
    def signs(self) -> dict[str, tuple[str, ...]]:
        """The pictures that may stand for each sign in a maze."""
        return {"hazard": self.hazard, "item": self.item}

    @property
    def pictures(self) -> set[str]:
        """All that it may print."""
        ends = (picture for pair in self.pairs for picture in (pair.start, pair.finish))
        return {*ends, *self.scenery, *self.sky, *self.border, *self.cover, *self.hazard, *self.item}


SCENES = {file.stem: file for file in sorted((shipped("templates") / "scenes").glob("*.toml"))}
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
"""As `shape`, these mean a scene even where an emoji has the name. To add one could change mazes."""
