"""Makes the pages that list mazes from across the site: all of them, and those of each topic."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from mazebook.site import descriptions
from mazebook.site.ages import span_of
from mazebook.site.listings import DocumentListing, Tile
from mazebook.site.paths import ALL_MAZES, SiteFile
from mazebook.site.site_context import SiteContext
from mazebook.site.structured_data import Step, Subject, collection
from mazebook.site.topics import Topic, topic_links, topics_of


class ListPages:
    """The list of all mazes, and a list for each age, scene and kind. A site with no mazes has none."""

    def __init__(self, context: SiteContext) -> None:
        """Sort the mazes by topic. The context's listings must be complete."""
        self._context = context
        self._documents = [listing for listing in context.listings.values() if listing.mazes]
        self._by_topic: dict[Topic, list[DocumentListing]] = {}  # Each with only the topic's mazes.
        for listing in self._documents:
            tiles = defaultdict[Topic, list[Tile]](list)
            for tile in listing.mazes:
                for topic in topics_of(tile):
                    tiles[topic].append(tile)
            for topic, mazes in tiles.items():
                part = listing.model_copy(update={"mazes": tuple(mazes)})
                self._by_topic.setdefault(topic, []).append(part)

    @property
    def paths(self) -> list[str]:
        """The paths of all these pages."""
        return [ALL_MAZES, *(topic.path for topic in self._by_topic)] if self._documents else []

    @cached_property
    def topics(self) -> dict[str, list[dict[str, str]]]:
        """The links to every topic's page, by sort."""
        return topic_links(self._context.look, self._by_topic)

    def files(self, preview: str) -> Iterator[SiteFile]:
        """Yield the pages. `preview` is the path of their picture for shared links."""
        if self._documents:
            yield self._page(None, self._documents, preview)
        for topic, documents in self._by_topic.items():
            yield self._page(topic, documents, preview)

    def _page(self, topic: Topic | None, documents: list[DocumentListing], preview: str) -> SiteFile:
        """Return the page of a topic, or with None that of all mazes."""
        look = self._context.look
        tiles = [tile for document in documents for tile in document.mazes]
        ages = span_of(tile.ages for tile in tiles)
        noun = descriptions.noun_for(look, len(tiles))
        summary = descriptions.counted(look, len(tiles), topic.phrase(look, noun) if topic else noun)
        if topic and topic.sort == "age":
            ages = topic.ages
        else:
            summary = descriptions.for_ages(look, summary, ages)
        parent = Step(look.labels["all_mazes"], ALL_MAZES)
        return self._context.page(
            "topic.html" if topic else "all-mazes.html",
            topic.path if topic else ALL_MAZES,
            topic.title(look) if topic else parent.title,
            look.say("list_description", summary=summary),
            preview,
            subject=Subject(collection(ages), [parent] if topic else []),
            documents=documents,
            topics=self.topics,
        )
