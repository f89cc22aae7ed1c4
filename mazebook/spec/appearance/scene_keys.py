"""Declares the keys of a scene's file: those at its top, those of a landscape, and those of a pair."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from mazebook.art import picture_named, picture_names
from mazebook.faults import did_you_mean, quote_value
from mazebook.presets.landscapes import FEATURES, HORIZONS, LIGHTS, PATH_MATERIALS
from mazebook.spec import values as read
from mazebook.spec.declarations import About, reads
from mazebook.spec.keys.base import Colour, KeyModel, Palette
from mazebook.spec.values import file_names

NO_GROUND = "none"

# Where in the file a key stands.
TOP = "the top"
LANDSCAPE = "`[[landscapes]]`"
PAIR = "`[[pairs]]`"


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
Features = Annotated[tuple[str, ...], read.several(read.one_of(FEATURES))]
Names = Annotated[tuple[str, ...], read.several(read.text)]


class LandscapeKeys(KeyModel):
    """The keys below one `[[landscapes]]`. What is left out comes from the top of the file."""

    name: Annotated[str, read.text, About(LANDSCAPE, "What pairs call it")] = ""
    ground: Annotated[str, _ground, About(LANDSCAPE, "Its colour, best a light one; `none` is space")] = ""
    path: Annotated[str, read.one_of(PATH_MATERIALS), About(LANDSCAPE, "What a trail is made of")] = ""
    horizon: Annotated[str, read.one_of(HORIZONS), About(LANDSCAPE, "The skyline; `waves` from below")] = ""
    light: Annotated[str, read.one_of(LIGHTS), About(LANDSCAPE, "The time of day")] = ""
    features: Annotated[Features, About(LANDSCAPE, "What the ground shows")] = ()
    landmarks: Annotated[Pictures, About(LANDSCAPE, "Large things, each shown once at most")] = ()
    scenery: Annotated[Pictures, About(LANDSCAPE, "Things of middle size, which are repeated")] = ()
    details: Annotated[Pictures, About(LANDSCAPE, "Small things to strew")] = ()
    surprises: Annotated[Pictures, About(LANDSCAPE, "What waits at the ends of wrong turns")] = ()
    swimmers: Annotated[Pictures, About(LANDSCAPE, "What floats on a `pond`, a `shore` or `waves`")] = ()
    sky: Annotated[Pictures, About(LANDSCAPE, "What is above the horizon")] = ()
    hazard: Annotated[Pictures, About(LANDSCAPE, "The hazards of `rule: avoid`")] = ()
    item: Annotated[Pictures, About(LANDSCAPE, "The items of `rule: collect`")] = ()
    background: Annotated[
        Path | None,
        file_names.path,
        About(
            LANDSCAPE, "An image for the ground and the sky: for print, the page with its bleed at 300 dpi"
        ),
    ] = None


class SceneKeys(LandscapeKeys):
    """The keys at the top of a scene's file. Those of a landscape hold there for all its landscapes."""

    accent: Annotated[Colour, About(TOP, "The colour of routes and highlights")] = None
    cover_palette: Annotated[Palette, About(TOP, "The colours of the cover")] = None
    border: Annotated[Pictures, About(TOP, "What a border in colour has in place of stars")] = ()
    cover: Annotated[Pictures, About(TOP, "The characters on the cover, the hero first")] = ()
    shapes: Annotated[Shapes, About(TOP, "What the scene's name gives as `shape`; these choose mazes")] = ()
    # Each of these is checked on its own, so that a fault has its line.
    landscapes: Annotated[Any, About(TOP, "The places in which its mazes lie")] = None
    pairs: Annotated[Any, About(TOP, "Its heroes, goals and stories, in the order of the tale")] = None


class PairKeys(KeyModel):
    """The keys below one `[[pairs]]`: the pictures for a maze's start and finish, and their story."""

    start: Annotated[str | Path, _picture, About(PAIR, "The hero, best a whole figure")] = ""
    finish: Annotated[str | Path, _picture, About(PAIR, "The goal")] = ""
    story: Annotated[dict[str, str], _stories, About(PAIR, "Its line of story")] = Field(default_factory=dict)
    landscape: Annotated[Names, About(PAIR, "The landscapes that suit the story, the best first")] = ()
    shape: Annotated[Shapes, About(PAIR, "The shapes that suit it, besides its hero and its goal")] = ()
    page: Annotated[str, read.one_of(("first", "last")), About(PAIR, "It opens or closes a book")] = ""
