"""Words what a maze is and whom it suits, for titles, descriptions and the texts of pictures.

Phrases grow round a noun. The label `topic_hex` is "hexagon {maze}" and `for_adults` is "{maze} for adults",
so each language has its own order of words, and one label serves for one maze and for many.
"""

from collections.abc import Sequence

from mazebook.core import ADULT_AGE
from mazebook.site.ages import AgeRange
from mazebook.site.listings import Tile
from mazebook.spec.appearance.look import DocumentLook

USUAL_GRID = "square"
LONGEST_TEASER = 120
"""A longer story or rule is left out of a description, as a search engine shows some 160 letters."""


def of_kind(look: DocumentLook, noun: str, kind: str) -> str:
    """Return a noun with a grid or a twist, such as "mazes with bridges"."""
    return look.say(f"topic_{kind}", maze=noun) if f"topic_{kind}" in look.labels else noun


def of_scene(look: DocumentLook, noun: str, scene: str) -> str:
    """Return a noun with a scene, such as "dinosaur maze". A user's scene goes by the name of its file."""
    if f"scene_{scene}" in look.labels:
        return look.say(f"scene_{scene}", maze=noun)
    return look.say("own_scene", maze=noun, name=capitalised(scene.replace("-", " ")))


def for_ages(look: DocumentLook, noun: str, ages: AgeRange | None) -> str:
    """Return a noun with those whom it suits, such as "mazes for ages 8–11"."""
    if not ages:
        return noun
    youngest, oldest = ages
    if youngest == ADULT_AGE:
        return look.say("for_adults", maze=noun)
    if oldest == ADULT_AGE:
        return look.say("for_ages_from", maze=noun, age=youngest)
    if youngest == oldest:
        return look.say("for_age", maze=noun, age=youngest)
    return look.say("for_ages", maze=noun, youngest=youngest, oldest=oldest)


def age_badge(look: DocumentLook, ages: AgeRange | None) -> str:
    """Return the shortest words for some ages, such as "Ages 8–11"."""
    if not ages:
        return ""
    youngest, oldest = ages
    if youngest == ADULT_AGE:
        return look.labels["badge_adults"]
    if oldest == ADULT_AGE:
        return look.say("badge_ages_from", age=youngest)
    if youngest == oldest:
        return look.say("badge_age", age=youngest)
    return look.say("badge_ages", ages=f"{youngest}–{oldest}")


def name_of_sort(look: DocumentLook, kinds: Sequence[str], scene: str = "") -> str:
    """Return what a maze is, by its scene or else its grid, and by the last of its twists."""
    grid, *twists = kinds
    noun = look.labels["noun_maze"]
    if scene:
        noun = of_scene(look, noun, scene)
    elif grid != USUAL_GRID or not twists:
        noun = of_kind(look, noun, grid)
    return capitalised(of_kind(look, noun, twists[-1]) if twists else noun)


def maze_summary(look: DocumentLook, tile: Tile) -> str:
    """Return what a maze is and whom it suits, such as "Dinosaur maze for 5-year-olds"."""
    return for_ages(look, name_of_sort(look, tile.kinds, tile.scene), tile.ages)


def maze_description(look: DocumentLook, tile: Tile, book_title: str, teaser: str) -> str:
    """Return the sentences that describe a maze's page. `teaser` is its story, or else its rule."""
    words = look.say(
        "maze_description",
        summary=maze_summary(look, tile),
        teaser=_as_sentence(teaser) if len(teaser) <= LONGEST_TEASER else "",
        number=tile.number,
        title=book_title,
        level=tile.level,
    )
    return " ".join(filter(None, words.replace("\n", " ").split(" ")))  # No-break spaces must stay.


def list_summary(look: DocumentLook, count: int, ages: AgeRange | None) -> str:
    """Return how many mazes there are and whom they suit, such as "20 mazes for adults"."""
    return for_ages(look, counted(look, count, noun_for(look, count)), ages) if count else ""


def headline(title: str, summary: str) -> str:
    """Return a page's title with its summary, if it has one."""
    return f"{title} – {summary}" if summary else title


def noun_for(look: DocumentLook, count: int) -> str:
    """Return the word for one maze or for several, as it stands within a sentence."""
    return look.labels["noun_maze" if count == 1 else "noun_mazes"]


def counted(look: DocumentLook, count: int, noun: str) -> str:
    """Return a noun with its number, such as "3 hexagon mazes"."""
    return look.say("counted", count=count, maze=noun)


def capitalised(text: str) -> str:
    """Return a text with a capital first letter. Unlike `str.capitalize`, this leaves the others alone."""
    return text[:1].upper() + text[1:]


def _as_sentence(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
