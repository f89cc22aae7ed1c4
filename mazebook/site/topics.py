"""Sorts mazes by *topic*: an age, a scene or a kind. Each topic that the site has gets a page."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mazebook.core import ADULT_AGE
from mazebook.site import descriptions
from mazebook.site.ages import AgeRange
from mazebook.site.listings import Tile
from mazebook.site.paths import ALL_MAZES
from mazebook.spec.appearance.look import DocumentLook, built_in_labels

SORTS = ("age", "scene", "kind")
"""The sorts of topic, in the order in which they are offered. Each has a label, `by_` and its name."""
ADULTS = "adults"


class Topic(NamedTuple):
    """An age, a scene or a kind of maze."""

    sort: str  # One of `SORTS`.
    name: str  # For an age, its number.

    @property
    def path(self) -> str:
        """The path of the topic's page, which does not depend on what else the site has."""
        if self.sort == "age":
            folder = ADULTS if int(self.name) == ADULT_AGE else f"age-{self.name}"
        elif self.sort == "scene" and _is_taken(self.name):
            folder = f"scene_{self.name}"  # No scene's own name holds an underscore.
        else:
            folder = self.name
        return f"{ALL_MAZES}{folder}/"

    @property
    def ages(self) -> AgeRange:
        """The topic's age, as a range of one year. Only a topic of the sort `age` has one."""
        return int(self.name), int(self.name)

    def phrase(self, look: DocumentLook, noun: str) -> str:
        """Return a noun with the topic, such as "mazes for adults"."""
        if self.sort == "age":
            return descriptions.for_ages(look, noun, self.ages)
        if self.sort == "scene":
            return descriptions.of_scene(look, noun, self.name)
        return descriptions.of_kind(look, noun, self.name)

    def title(self, look: DocumentLook) -> str:
        """Return the title of the topic's page, such as "Dinosaur mazes"."""
        return descriptions.capitalised(self.phrase(look, look.labels["noun_mazes"]))

    def short_title(self, look: DocumentLook) -> str:
        """Return the words that stand for the topic among the others of its sort, such as "Age 6"."""
        if self.sort == "age":
            return descriptions.age_badge(look, self.ages)
        if self.sort == "scene":
            return self.title(look)
        return look.labels.get(f"kind_{self.name}", self.name)


def topics_of(tile: Tile) -> list[Topic]:
    """Return the topics on whose pages a maze is listed."""
    ages = range(tile.ages[0], tile.ages[1] + 1) if tile.ages else ()
    return [
        *(Topic("age", str(age)) for age in ages),
        *([Topic("scene", tile.scene)] if tile.scene else []),
        *(Topic("kind", kind) for kind in tile.kinds),
    ]


def topic_links(look: DocumentLook, topics: Iterable[Topic]) -> dict[str, list[dict[str, str]]]:
    """Return the template variable `topics`: under each sort, its topics' paths and titles in order."""
    links: dict[str, list[dict[str, str]]] = {}
    for topic in sorted(set(topics), key=lambda topic: _rank(topic, look)):
        link = {"path": topic.path, "title": topic.title(look), "short_title": topic.short_title(look)}
        links.setdefault(topic.sort, []).append(link)
    return links


def _rank(topic: Topic, look: DocumentLook) -> tuple[int, int, str, str]:
    age = int(topic.name) if topic.sort == "age" else 0
    return SORTS.index(topic.sort), age, topic.short_title(look), topic.name


def _is_taken(name: str) -> bool:
    """Return whether a name is that of an age's or a kind's page, on any site."""
    return bool(re.fullmatch(rf"age-\d+|{ADULTS}", name)) or f"kind_{name}" in built_in_labels("en")
