"""Puts a name in the place of `{name}` in a document's words: the one that `for` gives, or a pupil's."""

import re
from dataclasses import replace
from html import escape
from typing import TypeVar

from mazebook.faults import Faults
from mazebook.spec.keys import KeyModel
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.prose import Prose
from mazebook.spec.specs import ChapterSpec, DocumentSpec, MatterSpec

K = TypeVar("K", bound=KeyModel)
Part = TypeVar("Part", DocumentSpec, ChapterSpec, MatterSpec)

NAME = re.compile(r"\{\{ ?name ?\}\}|\{ ?name ?\}", re.IGNORECASE)
LINE_FOR_A_NAME = "________"

WORD_KEYS = ("title", "subtitle", "description", "back_text", "badge", "footer")
MAZE_KEYS = ("text", "spell")
"""The keys through which a name gets into the maze itself."""


def fill_name(text: str, name: str | None) -> str:
    """Return the text with the name in it or, if there is none, with a line to write one on."""
    return NAME.sub(lambda _: name or LINE_FOR_A_NAME, text)


def with_own_name(spec: DocumentSpec, faults: Faults) -> DocumentSpec:
    """Return a printed document with the name that `for` gives. A class set waits for its pupils' names."""
    name = spec.keys.recipient
    has_named_pupils = any(pupil.name for pupil in spec.pupils)
    if name and has_named_pupils:
        faults.add(spec.where("for"), "in a class set `{name}` is each pupil; remove `for`")
    if has_named_pupils or not spec.kind.is_printed:
        return spec

    named = with_name(spec, name)
    if name:
        return named if name in f"{named.title} {named.keys.subtitle}" else _with_dedication(named)
    remedy = "add one, as in `for: Mia`"
    made_of_name = mazes_with_name(spec)
    for group, key in made_of_name:
        faults.add(
            group.where(key), f"`{key}` has `{{name}}`, but there is no name; {remedy}", spec.fix("for")
        )
    is_left_to_pupils = spec.kind.is_for_class  # They write their own name on the line.
    if named != spec and not (made_of_name or is_left_to_pupils):
        faults.warn(spec.where("title"), f"there is no name for `{{name}}`; {remedy}", spec.fix("for"))
    return named


def mazes_with_name(spec: DocumentSpec) -> list[tuple[MazeGroup, str]]:
    """Return each group whose mazes are made of `{name}`, with the key that says so."""
    return [
        (group, key) for group in spec.groups for key in MAZE_KEYS if NAME.search(getattr(group.keys, key))
    ]


def with_name(spec: DocumentSpec, name: str | None) -> DocumentSpec:
    """Return the document with this name in all of its words."""

    def in_chapter(chapter: ChapterSpec) -> ChapterSpec:
        groups = tuple(group_with_name(group, name, WORD_KEYS + MAZE_KEYS) for group in chapter.groups)
        return replace(_in_part(chapter, name), keys=_in_keys(chapter.keys, name, WORD_KEYS), groups=groups)

    return replace(
        _in_part(spec, name),
        keys=_in_keys(spec.keys, name, WORD_KEYS),
        chapters=tuple(map(in_chapter, spec.chapters)),
        front=tuple(_in_part(page, name) for page in spec.front),
        back=tuple(_in_part(page, name) for page in spec.back),
    )


def group_with_name(group: MazeGroup, name: str | None, keys: tuple[str, ...]) -> MazeGroup:
    """Return a group of mazes with the name in these keys."""
    return replace(group, keys=_in_keys(group.keys, name, keys))


def prose_with_name(prose: Prose, name: str | None) -> Prose:
    return replace(prose, html=fill_name(prose.html, name and escape(name)))


def _in_part(part: Part, name: str | None) -> Part:
    return replace(part, title=fill_name(part.title, name), body=prose_with_name(part.body, name))


def _in_keys(keys: K, name: str | None, names: tuple[str, ...]) -> K:
    """Return the keys with the name in each of `names` that they have. A story goes with the title."""
    filled: dict[str, object] = {
        key: fill_name(text, name) for key in names if NAME.search(text := getattr(keys, key, ""))
    }
    stories = getattr(keys, "story", ()) if "title" in names else ()
    if any(map(NAME.search, stories)):
        filled["story"] = tuple(fill_name(story, name) for story in stories)
    return keys.with_values(**filled) if filled else keys


def _with_dedication(spec: DocumentSpec) -> DocumentSpec:
    """Return the document with "For Mia" in its subtitle, so that the name is on its cover."""
    words = [spec.keys.subtitle, spec.look.say("made_for", name=spec.keys.recipient)]
    return replace(spec, keys=spec.keys.with_values(subtitle=" · ".join(filter(None, words))))
