"""Deals the sentences of `story` to the mazes."""

from collections.abc import Iterator
from itertools import cycle, islice

from mazebook.faults import Faults, Where
from mazebook.spec.specs import DocumentSpec


def stories_of(spec: DocumentSpec, faults: Faults) -> list[str | None]:
    """For each of one pupil's mazes, the nearest `story`. None leaves the word to the scene."""

    def dealt(told: tuple[str, ...], count: int, where: Where) -> Iterator[str | None]:
        if len(told) > 1 and len(told) != count:
            outcome = "it starts again" if len(told) < count else "the last are left out"
            problem = f"`story` has {len(told)} sentences for {count} maze{'s' * (count != 1)}, so {outcome}"
            faults.warn(where, f"{problem}; give one for each maze")
        return islice(cycle(told or [None]), count)

    stories: list[str | None] = []
    of_document = dealt(spec.keys.story, spec.mazes_each, spec.where("story"))
    for chapter in spec.chapters:
        count = sum(group.keys.count for group in chapter.groups)
        of_chapter = dealt(chapter.keys.story, count, chapter.origins.get("story", chapter.start))
        for group in chapter.groups:
            of_group = dealt(group.keys.story, group.keys.count, group.where("story"))
            for levels in zip(of_group, of_chapter, of_document):
                stories.append(next((story for story in levels if story is not None), None))
    return stories
