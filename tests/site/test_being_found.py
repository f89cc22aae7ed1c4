"""What search engines and people with a printout learn: titles, descriptions, lists, and the site's name."""

import json
import re
from html import unescape
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageChops

from mazebook.core import KINDS, TILINGS
from mazebook.presets.scenes import SCENES
from mazebook.spec.appearance.look import built_in_labels
from tests.site.sample import ODD, PLACES
from tests.support import built, front

HOME = "https://example.org/mazes/"
SOURCE = "Shelf · example.org/mazes"
SHOP = "Buy the book: example.org/shop"


def html_of(site, path):
    return (site / path / "index.html").read_text("utf-8")


def description_of(site, path):
    return unescape(re.search('name="description" content="(.*?)"', html_of(site, path))[1])


def graph_of(site, path):
    return json.loads(re.search(r'ld\+json">(.*?)</script>', html_of(site, path))[1])["@graph"]


def codes_on(site, path):
    return set(re.findall(r'<li data-code="(\w+)"', html_of(site, path)))


def texts_of(pdf):
    with pypdfium2.PdfDocument(pdf) as pages:
        return [page.get_textpage().get_text_range() for page in pages]


def lettering_of(svg):
    return [group.get("data-text") for group in ElementTree.parse(svg).iterfind(".//*[@data-text]")]


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """The output of a site with no `url`, whose own scene has the name of a grid."""
    root = tmp_path_factory.mktemp("german")
    mazes = "[{age: 6, story: Hilf dem Stern}, {grid: hex, age: 30}, {count_by: 2}]"
    files = {
        "index.md": front("title: Irrgarten\nlanguage: de"),
        "a.md": front(f"title: Blatt\nkind: handout\nlanguage: de\nbooklet: true\nsize: 4\nmazes: {mazes}"),
        "b.md": front("kind: handout\nlanguage: de\nscene: hex\nsize: 4\nonline: 1"),
        "../templates/scenes/hex.toml": '[[pairs]]\nstart = "🐝"\nfinish = "🌻"\n',
    }
    built(root, files)
    return root / "output"


def test_every_download_of_a_maze_names_the_site_and_the_shop_and_the_drawings_stay_bare(site):
    folder = site / "paid/first/1"
    assert f"{SOURCE} · {SHOP}" in texts_of(folder / "maze.pdf")[0]
    downloads = re.findall(r'href="([\w-]+\.svg)" download', html_of(site, "paid/first/1"))
    assert len(downloads) == 3
    for name in downloads:
        assert f"{SOURCE} · {SHOP}" in lettering_of(folder / name)
    for name in ("maze.svg", "solution.svg", "distances.svg"):
        assert "Shelf" not in (folder / name).read_text("utf-8")


def test_a_sheet_has_the_story_and_without_a_url_the_name_alone(german):
    words = lettering_of(german / "site/a/1/maze-sheet.svg")
    assert {"Labyrinth 1", "Hilf dem Stern", "Irrgarten"} <= set(words)


@pytest.mark.parametrize(("name", "lines"), [("a.pdf", 1), ("a-booklet.pdf", 2)])
def test_only_the_sites_copy_of_a_pdf_has_the_line_and_it_covers_nothing(german, name, lines):
    own, copy = german / "pdf" / name, german / "site/a" / name
    assert [text.count("Irrgarten") for text in texts_of(copy)] == [lines] * len(texts_of(own))
    assert "Irrgarten" not in "".join(texts_of(own))
    before, after = (pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L") for pdf in (own, copy))
    changed = ImageChops.difference(before, after).getbbox()
    assert before.crop(changed).getextrema() == (255, 255)
    assert before.height - 30 < changed[1] < changed[3] < before.height - 15


def test_every_page_of_a_free_book_names_the_site(site):
    assert all(SOURCE in text for text in texts_of(site / "play/play.pdf"))


def test_no_two_pages_share_a_description(site):
    pages = [page.parent for page in site.rglob("index.html") if not {"by_code", "about"} & set(page.parts)]
    descriptions = [description_of(site, page) for page in pages]
    assert len(set(descriptions)) == len(pages) > 40


def test_a_maze_says_what_it_is_and_for_whom_in_its_own_language(german):
    site = german / "site"
    assert description_of(site, "a/1") == (
        "Quadrat-Labyrinth für 6-Jährige. Hilf dem Stern. "
        "Online spielen oder ausdrucken: Nummer 1 aus „Blatt“, Stufe 1."
    )
    assert "<title>Labyrinth 2 – Sechseck-Labyrinth für Erwachsene · Blatt<" in html_of(site, "a/2")
    assert 'alt="Labyrinth zum Zählen für 6- bis 7-Jährige"' in html_of(site, "a")


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_each_language_has_a_phrase_for_every_kind_and_scene(language):
    labels = built_in_labels(language)
    kinds = [*TILINGS, *(kind.name for kind in KINDS if kind.key)]
    phrases = [*(f"topic_{kind}" for kind in kinds), *(f"scene_{scene}" for scene in SCENES)]
    assert [name for name in phrases if "{maze}" not in labels.get(name, "")] == []
    assert [kind for kind in kinds if f"kind_{kind}" not in labels] == []


def test_structured_data_describes_a_maze_and_keeps_text_as_text(site):
    maze, breadcrumbs = graph_of(site, "play/лес/1")
    assert (maze["@type"], maze["name"], maze["isPartOf"]["name"]) == ("Game", ODD, "Play")
    assert re.fullmatch(r"\d+-\d+", maze["typicalAgeRange"])
    steps = breadcrumbs["itemListElement"]
    assert [step["name"] for step in steps] == ["Shelf", "Play", "Лес", ODD]
    assert steps[-1]["item"] == maze["url"] == f"{HOME}play/%D0%BB%D0%B5%D1%81/1/"
    assert graph_of(site, "")[0]["@type"] == "WebSite"
    assert graph_of(site, "paid")[0]["offers"]["url"] == "https://example.org/shop"


def test_a_list_has_just_the_mazes_of_its_age_or_kind_and_is_linked(site):
    documents = json.loads((site.parent / "manifest.json").read_text("utf-8"))["documents"]
    mazes = [maze for document in documents for maze in document["mazes"] if maze["html"]]
    assert codes_on(site, "all_mazes/hex") == {m["code"] for m in mazes if m["recipe"].get("grid") == "hex"}
    assert codes_on(site, "all_mazes/adults") == {maze["code"] for maze in mazes if maze["level"] >= 5}
    for page in (site / "all_mazes").glob("*/index.html"):
        assert f'href="all_mazes/{page.parent.name}/index.html"' in html_of(site, "")
    assert "all_mazes/hex/index.html" in html_of(site, PLACES["hex"])


def test_a_scene_with_the_name_of_a_kind_has_a_page_of_its_own(german):
    site = german / "site"
    assert codes_on(site, "all_mazes/scene_hex") == codes_on(site, "b")
    assert codes_on(site, "all_mazes/hex") < codes_on(site, "a")
    assert "<title>Labyrinthe zum Thema „Hex“ · " in html_of(site, "all_mazes/scene_hex")
    assert len(codes_on(site, "all_mazes/age-6") & codes_on(site, "a")) == 2
