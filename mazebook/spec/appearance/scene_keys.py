"""Declares the keys of a scene's file: those at its top, those of a landscape, and those of a pair."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from mazebook.art import picture_named, picture_names
from mazebook.faults import did_you_mean, quote_value
from mazebook.presets.landscapes import FEATURES, HORIZONS, LIGHTS, PATH_MATERIALS
from mazebook.spec import values as read
from mazebook.spec.declarations import reads
from mazebook.spec.keys.base import Colour, KeyModel, Palette
from mazebook.spec.values import file_names

NO_GROUND = "none"


@reads("a picture", ".+")
def _picture(value: object) -> str | Path:
    if file_names.is_file(value):
        return file_names.path(value)
    if found := picture_named(read.text(value)):
        return found
    remedy = (
        did_you_mean(read.standard_name(read.text(value)), picture_names())
        or "use an emoji, its English name, or an image file"
    )
    raise ValueError(f"{quote_value(value)} is not a known picture; {remedy}")


@reads("a sentence, or one for each language", read.ANY_TEXT)
def _stories(value: object) -> dict[str, str]:
    """Return a pair's story by language. A plain sentence gets the language "", and serves for all."""
    stories = value if isinstance(value, dict) else {"": value}
    return {language.lower(): read.sentence(story) for language, story in stories.items()}


@reads("a colour, or `none`", ".+")
def _ground(value: object) -> str | None:
    return read.match_name(value, [NO_GROUND]) or read.colour(value)


Pictures = Annotated[tuple[str | Path, ...], read.several(_picture)]
Shapes = Annotated[tuple[str | Path, ...], file_names.shapes]


class LandscapeKeys(KeyModel):
    """The keys below one `[[landscapes]]`. What is left out comes from the top of the file."""

    name: Annotated[str, read.text] = ""
    ground: Annotated[str, _ground] = ""
    path: Annotated[str, read.one_of(PATH_MATERIALS)] = ""
    horizon: Annotated[str, read.one_of(HORIZONS)] = ""
    light: Annotated[str, read.one_of(LIGHTS)] = ""
    features: Annotated[tuple[str, ...], read.several(read.one_of(FEATURES))] = ()
    landmarks: Pictures = ()
    scenery: Pictures = ()
    details: Pictures = ()
    surprises: Pictures = ()
    swimmers: Pictures = ()
    sky: Pictures = ()
    hazard: Pictures = ()
    item: Pictures = ()
    background: Annotated[Path | None, file_names.path] = None


class SceneKeys(LandscapeKeys):
    """The keys at the top of a scene's file. Those of a landscape hold there for all its landscapes."""

    accent: Colour = None
    cover_palette: Palette = None
    border: Pictures = ()
    cover: Pictures = ()
    shapes: Shapes = ()
    # Each of these is checked on its own, so that a fault has its line.
    landscapes: Any = None
    pairs: Any = None


class PairKeys(KeyModel):
    """The keys below one `[[pairs]]`: the pictures for a maze's start and finish, and their story."""

    start: Annotated[str | Path, _picture] = ""
    finish: Annotated[str | Path, _picture] = ""
    story: Annotated[dict[str, str], _stories] = Field(default_factory=dict)
    landscape: Annotated[tuple[str, ...], read.several(read.text)] = ()
    shape: Shapes = ()
    page: Annotated[str, read.one_of(("first", "last"))] = ""
