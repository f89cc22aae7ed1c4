"""Tells whose art a document or the site shows, as each licence asks for its own credit."""

from collections.abc import Iterator
from enum import Enum

from mazebook.art import is_emoji, is_from_openmoji
from mazebook.art.names import SHORT_NAMES
from mazebook.generators import GENERATORS
from mazebook.spec.keys.mazes import FigureKeys
from mazebook.spec.specs import DocumentSpec, SiteSpec

LAST_OPENMOJI_GENERATOR = 2
"""Generators up to this one cut their shapes from OpenMoji, and their stored outlines still show it."""


class ArtSource(Enum):
    """A set of pictures that others drew, with the words that credit it."""

    NOTO = "Noto Emoji, © Google, Apache 2.0 (apache.org/licenses/LICENSE-2.0)"
    OPENMOJI = "OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"


def art_sources(spec: DocumentSpec | SiteSpec) -> set[ArtSource]:
    """Return the sources of the pictures and shapes of a document, or of the home page."""
    pictures = [*_named_pictures(spec)]
    mazes = [*_maze_keys(spec)]
    if mazes and (isinstance(spec, SiteSpec) or spec.keys.pictures is None):
        pictures += (picture for pair in spec.look.preset.pictures for picture in pair)
    sources = set(map(source_of, pictures))
    for keys in mazes:
        for shape in filter(is_emoji, (*keys.shape, *keys.reveal)):
            sources.add(ArtSource.OPENMOJI if _cuts_openmoji(keys) else source_of(shape))
        for line in filter(is_emoji, keys.outline or ()):
            # Generator 2 begins a line with a bare emoji, and later ones with `picture:` and the emoji.
            sources.add(source_of(line.split()[0].partition(":")[2]) or ArtSource.OPENMOJI)
    return {source for source in sources if source}


def source_of(picture: object) -> ArtSource | None:
    """Return who drew a picture, or None if it is mazebook's own drawing or a user's file."""
    if is_from_openmoji(picture):
        return ArtSource.OPENMOJI
    return ArtSource.NOTO if is_emoji(picture) or picture in SHORT_NAMES else None


def names_emoji(spec: DocumentSpec) -> bool:
    """Return whether a document or its scenes name an emoji as a picture or a shape."""
    shapes = (one for keys in _maze_keys(spec) for one in (*keys.shape, *keys.reveal, *(keys.outline or ())))
    return any(map(is_emoji, (*_named_pictures(spec), *shapes)))


def _named_pictures(spec: DocumentSpec | SiteSpec) -> Iterator[object]:
    if isinstance(spec, DocumentSpec):
        yield from spec.keys.pictures or ()
        for scene in spec.scenes:
            yield from scene.pictures
    for keys in _maze_keys(spec):
        yield from keys.pictures or ()


def _maze_keys(spec: DocumentSpec | SiteSpec) -> Iterator[FigureKeys]:
    """Yield the keys of each group of mazes and each `maze` block, with any generator that they inherit."""
    if isinstance(spec, SiteSpec):
        groups = [(figure, spec.keys.generator) for figure in spec.body.figures]
    else:
        usual = spec.keys.generator or spec.site_generator
        bodies = [(chapter.body, chapter.keys.generator or usual) for chapter in spec.chapters]
        bodies += [(spec.body, usual), *((page.body, usual) for page in spec.own_pages)]
        groups = [(figure, generator) for body, generator in bodies for figure in body.figures]
        groups += [(group, spec.site_generator) for group in spec.groups]
    return (group.with_default_generator(generator).keys for group, generator in groups)


def _cuts_openmoji(keys: FigureKeys) -> bool:
    """Tell whether these keys get a generator that cuts its shapes from OpenMoji's drawings."""
    if keys.generator:
        return keys.generator <= LAST_OPENMOJI_GENERATOR
    newer = (one for number, one in GENERATORS.items() if number > LAST_OPENMOJI_GENERATOR)
    return not any(generator.introduces(key, value) for generator in newer for key, value in keys)
