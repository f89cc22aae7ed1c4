"""Makes the page of the maze of the day. It holds every daily maze, and the browser picks by its own date."""

from mazebook.site import descriptions
from mazebook.site.listings import DocumentListing
from mazebook.site.paths import MAZE_OF_THE_DAY, SiteFile, relative_address
from mazebook.site.site_context import SiteContext


def daily_page(context: SiteContext, preview: str) -> SiteFile:
    """Return the page, which has a maze from each daily book. `preview` is its picture for shared links."""
    labels = context.look.labels
    return context.page(
        "maze-of-the-day.html",
        MAZE_OF_THE_DAY,
        labels["maze_of_the_day"],
        labels["daily_description"],
        preview,
        books=[
            {"document": listing, "days": _days_of(listing, context)}
            for listing in context.listings.values()
            if listing.daily
        ],
    )


def _days_of(listing: DocumentListing, context: SiteContext) -> list[dict[str, object]]:
    """Return what the page shows of each of a book's mazes, in the order of their days."""
    return [
        {
            "folder": relative_address(MAZE_OF_THE_DAY, tile.path).removesuffix("index.html"),
            "name": tile.name,
            "summary": descriptions.maze_summary(context.look, tile),
            "level": tile.level,
            "code": tile.code,
            "task": tile.task,
            "ink": "on-paper" if tile.has_pictures else "in-ink",
        }
        for tile in listing.mazes
    ]
