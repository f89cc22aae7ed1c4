"""Deals the author's own sentences, from the key `story`, to a document's mazes."""

from collections.abc import Iterator
from itertools import cycle, islice

from mazebook.faults import Faults, Where
from mazebook.spec.specs import DocumentSpec


def stories_of(spec: DocumentSpec, faults: Faults) -> list[str | None]:
    """Return a sentence for each of one pupil's mazes, from its group, its chapter or the document.

    A maze for which none of them has a `story` gets None, and so the sentence of its scene.
    """

    def deal(sentences: tuple[str, ...], count: int, where: Where) -> Iterator[str | None]:
        """Return one of the sentences for each of `count` mazes, and warn if the numbers do not match."""
        if len(sentences) > 1 and len(sentences) != count:
            outcome = "it starts again" if len(sentences) < count else "the last are left out"
            mazes = "1 maze" if count == 1 else f"{count} mazes"
            faults.warn(
                where,
                f"`story` has {len(sentences)} sentences for {mazes}, so {outcome}; give one for each maze",
            )
        return islice(cycle(sentences or [None]), count)

    stories: list[str | None] = []
    of_document = deal(spec.keys.story, spec.mazes_each, spec.where("story"))
    for chapter in spec.chapters:
        count = sum(group.keys.count for group in chapter.groups)
        of_chapter = deal(chapter.keys.story, count, chapter.origins.get("story", chapter.start))
        for group in chapter.groups:
            of_group = deal(group.keys.story, group.keys.count, group.where("story"))
            for candidates in zip(of_group, of_chapter, of_document):
                stories.append(next((story for story in candidates if story is not None), None))
    return stories
