"""Lists the texts that a document prints, and finds the emoji in them, which are printed as pictures."""

from collections.abc import Iterator

from mazebook.art.emoji_names import emoji_named
from mazebook.faults import Where
from mazebook.layout.text.credits import credits_of
from mazebook.layout.text.fitting import has_glyphs
from mazebook.presets.fonts import FALLBACK_FAMILY, HYPHEN_STAND_INS
from mazebook.spec.appearance.borrowed_art import source_of
from mazebook.spec.prose import plain_text
from mazebook.spec.specs import DocumentSpec


def texts_of(spec: DocumentSpec) -> Iterator[tuple[str, Where]]:
    """Yield each text that is typeset, with the line where it starts."""
    yield spec.title, spec.where("title")
    yield "".join(spec.keys.labels.values()), spec.where("labels")
    for key in ("subtitle", "author", "copyright", "back_text", "badge", "footer", "for"):
        yield getattr(spec.keys, key), spec.where(key)
    yield "".join(spec.keys.story), spec.where("story")
    yield "".join(pair.story for scene in spec.scenes for pair in scene.pairs), spec.where("scene")
    for pupil in spec.pupils:
        yield f"{pupil.name} {pupil.group or ''}", Where(spec.pupils_file or spec.start.file, pupil.line)
    for page in spec.own_pages:
        yield page.title, page.start
    for body, start in spec.bodies:
        captions = "".join(figure.keys.caption for figure in body.figures)
        yield plain_text(body.html) + captions, start
    for chapter in spec.chapters:
        yield chapter.title + chapter.keys.subtitle, chapter.start
        yield "".join(chapter.keys.story), chapter.origins.get("story", chapter.start)
        for group in chapter.groups:
            yield group.keys.title, group.where("title")
            yield "".join(group.keys.story), group.where("story")


def split_at_emoji(text: str) -> Iterator[tuple[str, str | None]]:
    """Yield the pieces of a text, each with the picture that stands for it, or with None if it is words."""
    done = 0
    for start, end in _emoji_spans(text):
        sequence = text[start:end]
        picture = emoji_named(sequence)
        # © and ™ are letters, unless they are written as emoji.
        if picture and not has_glyphs(FALLBACK_FAMILY, sequence):
            yield text[done:start], None
            yield sequence, picture
            done = end
    yield text[done:], None


def letters_of(text: str) -> str:
    """Return the characters that a font has to set: the text without its emoji, and with plain hyphens."""
    return "".join(piece for piece, emoji in split_at_emoji(text) if not emoji).translate(HYPHEN_STAND_INS)


def printed_credits(spec: DocumentSpec) -> list[str]:
    """Return the credits that are due on paper, where an emoji in the words is a picture too."""
    in_words = (picture for text, _ in texts_of(spec) for _, picture in split_at_emoji(text))
    return credits_of(spec, also=map(source_of, in_words))


def _emoji_spans(text: str) -> list[tuple[int, int]]:
    """Return the start and the end of each emoji in a text, or nothing if the built-in font has it all."""
    if text.isascii() or has_glyphs(FALLBACK_FAMILY, "".join(text.split())):
        return []  # The table of emoji is slow to load.
    from emoji import emoji_list

    return [(found["match_start"], found["match_end"]) for found in emoji_list(text)]
