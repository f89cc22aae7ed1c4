"""Describes a page to search engines, in the vocabulary of schema.org. The page holds that as JSON-LD."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote

from mazebook.core import ADULT_AGE
from mazebook.site.ages import AgeRange
from mazebook.site.listings import Tile
from mazebook.spec.specs import DocumentSpec, SiteSpec

Facts = Mapping[str, object]


class Step(NamedTuple):
    """A page on the way from the home page to another."""

    title: str
    path: str


class Subject(NamedTuple):
    """What a page is about, and where it stands in the site."""

    facts: Facts
    parents: Sequence[Step] = ()  # The pages between the home page and this one.
    summary: str = ""  # A few words that follow its title, such as "20 mazes for adults".


def website(site: SiteSpec) -> Facts:
    """Return the facts of the home page."""
    return {"@type": "WebSite", "author": _author(site.keys.author)}


def collection(ages: AgeRange | None) -> Facts:
    """Return the facts of a page that lists mazes."""
    return {"@type": "CollectionPage", "typicalAgeRange": _age_range(ages)}


def document(spec: DocumentSpec, ages: AgeRange | None) -> Facts:
    """Return the facts of a book, a handout or a page of text."""
    return {
        "@type": _type_of(spec),
        "alternativeHeadline": spec.keys.subtitle,
        "author": _author(spec.keys.author),
        "typicalAgeRange": _age_range(ages),
        "isAccessibleForFree": spec.public.is_whole,
        "offers": spec.keys.buy and {"@type": "Offer", "url": spec.keys.buy},
    }


def maze(spec: DocumentSpec, tile: Tile) -> Facts:
    """Return the facts of a maze's page."""
    return {
        "@type": "Game",
        "identifier": tile.code,
        "author": _author(spec.keys.author),
        "typicalAgeRange": _age_range(tile.ages),
        "isAccessibleForFree": True,
        "isPartOf": {"@type": _type_of(spec), "name": spec.title},
    }


def json_ld(site: SiteSpec, page: Step, subject: Subject, common: Facts) -> Facts:
    """Return a page's whole JSON-LD. `common` has the facts that any page may have, such as `image`."""
    facts = {**subject.facts, "name": page.title, **common}
    graph: list[Facts] = [{name: value for name, value in facts.items() if value != ""}]
    if site.url and page.path:  # Breadcrumbs need whole addresses.
        steps = [Step(site.title, ""), *subject.parents, page]
        items = [
            {"@type": "ListItem", "position": position, "name": title, "item": site.url + quote(path)}
            for position, (title, path) in enumerate(steps, 1)
        ]
        graph.append({"@type": "BreadcrumbList", "itemListElement": items})
    return {"@context": "https://schema.org", "@graph": graph}


def _type_of(spec: DocumentSpec) -> str:
    if spec.kind.is_bound:
        return "Book"
    return "LearningResource" if spec.kind.is_printed else "WebPage"


def _author(name: str) -> object:
    return name and {"@type": "Person", "name": name}


def _age_range(ages: AgeRange | None) -> str:
    """Return ages as schema.org writes them: "7-9", or "11-" where there is no oldest."""
    if not ages:
        return ""
    youngest, oldest = ages
    return f"{youngest}-{'' if oldest == ADULT_AGE else oldest}"
