"""Scenes and stories, on paper and on the site."""

from functools import partial
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import mazebook
from mazebook.draw.drawing import Drawing, Fill
from mazebook.layout.decoration.landscape import draw_landscape
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from mazebook.system.resources import shipped_folder
from tests.preflight import kit
from tests.preflight.thin_books import allow_thin_books
from tests.support import built, front, page_image, page_texts, project

PAIR = '[[pairs]]\nstart = "star"\nfinish = "star"\nstory = "Homeward"'
FOR_SALE = "generator: 3\nseed: 1\ntheme: kids\nstock: premium-colour\nanswers: none\nage: 5\ncount: 2"


def changes(image, other):
    return ImageChops.difference(image, other).convert("L").point(lambda change: 255 * (change > 8))


def only_layers(layers, is_backed, *given):
    drawing = draw_landscape(*given)
    marks = [mark for layer in layers for mark in drawing.layers[layer]]
    backing = [Fill([drawing.frame.corners], "#808080")]  # White words show on it, as black ones do.
    return Drawing(drawing.frame, {"scenery": [*backing * is_backed, *marks]})


def story_pages(pdf):
    return [page for page, text in enumerate(kit.texts(pdf), 1) if "Homeward" in text]


def story_greys(pdf):
    """The pixels in the box of the first page's story, from the darkest up."""
    left, top, right, bottom = next(box for word, box in kit.words(pdf) if word == "Homeward")
    image = kit.picture(pdf, story_pages(pdf)[0], 100, (left, top, right - left, bottom - top))
    return sorted(image.convert("L").tobytes())


@pytest.mark.parametrize(
    "layout", ["scene: space\npaper: 6x9in", "scene: farm\npaper: a4\nper_page: 2\nink: black"]
)
def test_scenery_keeps_clear_of_mazes_and_words_and_differs_from_page_to_page(tmp_path, monkeypatch, layout):
    groups = "- size: 6x12\n- {size: 5, grid: polar}\n- {size: 12, shape: cat}\n- {size: 6x7, grid: trail}"
    document, context = kit.prepared(tmp_path, f"generator: 3\nanswers: none\n{layout}\nmazes:\n{groups}")

    def pages(*layers, is_backed=False):
        monkeypatch.setattr(
            "mazebook.layout.decoration.landscape.draw_landscape", partial(only_layers, layers, is_backed)
        )
        book = set_book(document, context)
        pdf = assemble_for_reading(book, document.spec)
        return [kit.picture(pdf, page) for page in sorted(set(book.puzzle_pages.values()))]

    seen = set()
    for page, bare, grey in zip(pages("scenery"), pages(), pages(is_backed=True), strict=True):
        scenery = changes(page, bare)
        assert scenery.histogram()[255] > 1000
        inside = changes(grey, bare).filter(ImageFilter.MaxFilter(5))
        ink = ImageChops.multiply(changes(grey, Image.new("RGB", grey.size, "#808080")), inside)
        assert not ImageChops.multiply(scenery, ink).getbbox()
        seen.add(scenery.tobytes())
    assert len(seen) == 4 // document.spec.keys.per_page


def test_a_story_stays_text_in_a_book_a_handout_and_the_site(tmp_path):
    keys = "size: 5\nanswers: none\nstory: Tom & <b>Jo</b> run, fast"
    built(tmp_path, {"a.md": front(keys), "b.md": front(f"{keys}\nkind: handout")})
    for name in "ab":
        assert "Tom & <b>Jo</b> run, fast" in " ".join(page_texts(tmp_path / f"output/pdf/{name}.pdf"))
    site = "".join(page.read_text("utf-8") for page in (tmp_path / "output").rglob("*.html"))
    assert "Tom &amp; &lt;b&gt;Jo&lt;/b&gt; run, fast" in site


def test_each_chapter_has_the_landscape_of_its_scene(tmp_path):
    grounds = {"one": "#ffaaff", "two": "#aaffff"}
    files = {"a/book.md": front("size: 4\npaper: a5\nanswers: none")}
    for name, ground in grounds.items():
        files[f"a/{name}.md"] = front(f"count: 1\nscene: {name}.toml")
        files[f"a/{name}.toml"] = f'ground = "{ground}"\n{PAIR}'
    built(tmp_path, files, only="pdf")
    pdf = tmp_path / "output/pdf/a.pdf"
    pages = [page_image(pdf, page, 40) for page in story_pages(pdf)]
    shown = [[ground for ground in grounds.values() if share_of(page, ground) > 0.01] for page in pages]
    assert shown == [[ground] for ground in grounds.values()]


@pytest.mark.parametrize("scene", ["farm", "christmas", "space"])
def test_specks_and_slivers_in_pictures_are_not_taken_for_thin_lines(tmp_path, monkeypatch, scene):
    allow_thin_books(monkeypatch)
    keys = "printer: kdp\ntheme: kids\nsize: 5\ncount: 3\nanswers: none"
    keys += "\nfront: [belongs-to]\nback: [certificate]"
    monkeypatch.setattr("mazebook.pdf.cover.PICTURE_HEIGHT_PIXELS", 10)
    built(tmp_path, {"a.md": front(f"generator: 2\nscene: {scene}\n{keys}")}, only="pdf")
    assert "Noto Emoji" in " ".join(page_texts(tmp_path / "output/pdf/a.pdf"))


def share_of(image, colour):
    near = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour)).convert("L")
    return sum(near.histogram()[:2]) / (image.width * image.height)


@pytest.mark.parametrize(("ground", "has_land"), [("#ff00ff", True), ("none", False)])
def test_the_title_page_shows_the_scene_on_its_ground_if_it_has_one(tmp_path, ground, has_land):
    scene = f'ground = "{ground}"\ncover = ["own.png"]\n[[pairs]]\nstart = "star"\nfinish = "star"'
    kit.write(tmp_path, {"content/own.png": Image.new("RGB", (900, 900), "#92d3f5")})
    built(tmp_path, {"a.md": front("size: 4\nanswers: none\nscene: own.toml"), "own.toml": scene}, only="pdf")
    title = page_image(tmp_path / "output/pdf/a.pdf", 1, 40)
    assert share_of(title, "#92d3f5") > 0.01
    assert (share_of(title, "#ff00ff") > 0.01) == has_land


def test_a_maze_that_needs_the_whole_height_keeps_land_beside_it(tmp_path):
    scene = 'ground = "#ff00ff"\n[[pairs]]\nstart = "star"\nfinish = "star"'
    keys = "size: 6x24\npictures: none\nage: 5\nscene: own.toml\nanswers: none"
    built(tmp_path, {"a.md": front(keys), "own.toml": scene}, only="pdf")
    page = page_image(tmp_path / "output/pdf/a.pdf", 3, 40)
    for left in (0, page.width // 2):
        assert share_of(page.crop((left, 0, left + page.width // 2, page.height)), "#ff00ff") > 0.05
    middle = page.width // 2, page.height // 2
    assert share_of(page.crop((middle[0] - 4, middle[1] - 80, middle[0] + 4, middle[1] + 80)), "#ff00ff") == 0


@pytest.mark.parametrize(
    ("printer", "glue_strip", "grid"), [("kdp", 0, "trail"), ("ingram\nspine: 0.1in", 0.125, "square")]
)
def test_a_landscape_with_bleed_runs_off_the_paper_but_spares_the_glue(
    tmp_path, monkeypatch, printer, glue_strip, grid
):
    allow_thin_books(monkeypatch)
    keys = f"{FOR_SALE}\ngrid: {grid}\nbleed: true\nprinter: {printer}\nscene: farm\nstory: Homeward"
    book = kit.build(tmp_path, keys)
    assert not [warning for warning in book.warnings if not warning.startswith("blank pages")]
    pages = story_pages(pdf := book.file("interior"))
    assert {page % 2 for page in pages} == {0, 1}
    for page in pages:
        left, top, right, _ = kit.margins(pdf, page)
        inside, outside = (left, right) if page % 2 else (right, left)
        assert top == outside == 0
        assert glue_strip <= inside <= glue_strip * 1.5
        image = kit.picture(pdf, page)
        assert image.getpixel((image.width - 2 if page % 2 else 1, 1)) != (255, 255, 255)  # No round corner.


@pytest.mark.parametrize("grid", ["trail", "square"])
def test_a_landscape_without_bleed_keeps_the_margins_of_a4(tmp_path, monkeypatch, grid):
    allow_thin_books(monkeypatch)
    keys = f"{FOR_SALE}\ngrid: {grid}\nprinter: kdp\npaper: a4\nscene: farm\nstory: Homeward"
    pdf = kit.build(tmp_path, keys).file("interior")
    odd, even = sorted(story_pages(pdf), key=lambda page: page % 2 == 0)
    for page, inside in ((odd, 0), (even, 2)):
        margins = kit.margins(pdf, page)
        assert min(margins) >= 0.25 and margins[inside] >= 0.375


@pytest.mark.parametrize(
    ("light", "ink", "is_white"),
    [("night", "colour", True), ("day", "colour", False), ("night", "black", False)],
)
def test_words_are_white_on_a_night_sky_and_dark_on_any_other(tmp_path, light, ink, is_white):
    keys = f"generator: 3\ngrid: trail\nage: 4\nanswers: none\nink: {ink}\nscene: own.toml"
    built(tmp_path, {"a.md": front(keys), "own.toml": f'light = "{light}"\n{PAIR}'}, only="pdf")
    greys = story_greys(tmp_path / "output/pdf/a.pdf")
    darkest, sky, lightest = (greys[round(share * len(greys))] for share in (0.08, 0.5, 0.92))
    assert (sky < 110 and lightest > 245) if is_white else (sky > 170 and darkest < 80)


@pytest.mark.parametrize("grid", ["trail", "square"])
def test_a_released_template_still_shows_its_heading_and_story(tmp_path, grid):
    files = {
        "templates/print/book/puzzles.html": (Path(__file__).parent / "released_puzzles.html").read_bytes(),
        "content/own.toml": f'light = "night"\nground = "#ffaaff"\n{PAIR}',
    }
    kit.build(tmp_path, f"generator: 3\ngrid: {grid}\nage: 5\nanswers: none\nscene: own.toml", files)
    (page,) = story_pages(pdf := tmp_path / "output/pdf/book.pdf")
    greys = story_greys(pdf)
    assert greys[len(greys) // 20] < 80 and greys[len(greys) // 2] > 245
    left, top, right, bottom = next(box for word, box in kit.words(pdf) if word == "Maze")
    darkest, lightest = (
        kit.picture(pdf, page, 100, (left, top, right - left, bottom - top)).convert("L").getextrema()
    )
    assert darkest < 140 and lightest == 255
    assert len(kit.picture(pdf, page, 30).getcolors(10**6)) > 50


def test_a_fresh_copy_of_the_templates_gives_the_same_page(tmp_path):
    keys = "generator: 3\nseed: 1\ngrid: trail\nage: 4\nanswers: none\nscene: farm\nstory: Homeward"
    names = ("print/book.html", "print/book.css", "print/book/puzzles.html")
    copies = {f"templates/{name}": (shipped_folder("templates") / name).read_bytes() for name in names}
    copies["templates/print/book/puzzles.html"] += b"{# A change of the user's own. #}"
    pages = []
    for folder, files in (("plain", {}), ("copied", copies)):
        kit.build(tmp_path / folder, keys, files)
        pdf = tmp_path / folder / "output/pdf/book.pdf"
        pages.append(kit.picture(pdf, story_pages(pdf)[0], 30))
    assert not changes(*pages).getbbox()


@pytest.mark.parametrize("grid", ["trail", "square"])
def test_a_scene_of_the_authors_own_files_prints_for_kdp(tmp_path, monkeypatch, grid):
    allow_thin_books(monkeypatch)
    colours = {"hero": "#ff0000", "goal": "#0000ff", "tree": "#00a000"}
    files = {"content/land.jpg": Image.new("RGB", (1900, 2850), "#ffe080")}
    for name, colour in colours.items():
        files[f"content/{name}.png"] = picture = Image.new("RGBA", (1000, 1000))
        ImageDraw.Draw(picture).ellipse((0, 0, 999, 999), colour)
    pair = PAIR.replace('star"', 'hero.png"', 1).replace('star"', 'goal.png"')
    files["content/own.toml"] = f'background = "land.jpg"\nscenery = ["tree.png"]\n{pair}'
    keys = FOR_SALE.replace("age: 5\ncount: 2", "age: 3\ncount: 1\npaper: 6x9in")
    book = kit.build(
        tmp_path,
        f"{keys}\ngrid: {grid}\nprinter: kdp\nbleed: true\ncover_design: vista\nscene: own.toml",
        files,
    )
    assert not book.warnings
    pdf = book.file("interior")
    page = kit.picture(pdf, story_pages(pdf)[0], 40)
    assert share_of(page, "#ffe080") > 0.15
    assert all(share_of(page, colour) > 0.0005 for colour in colours.values())
    assert b"smask" not in kit.poppler("pdfimages", pdf, "-list")


def test_a_blurred_background_and_a_misspelt_language_get_warnings_without_a_printer(tmp_path):
    scene = f'background = "land.jpg"\n{PAIR.replace("story", "story.eng")}'
    files = {"content/land.jpg": Image.new("RGB", (400, 514), "#ffe080"), "content/own.toml": scene}
    book = kit.build(tmp_path, "generator: 3\ngrid: trail\nage: 4\nanswers: none\nscene: own.toml", files)
    assert any("did you mean `story.en`?" in warning for warning in book.warnings)
    assert any("in place of the one of 400 x 514" in warning for warning in book.warnings)


def test_a_childs_trail_has_a_hero_without_a_theme_and_its_title_page_gives_the_age(tmp_path):
    kit.build(tmp_path, "generator: 3\nage: 2\nanswers: none")
    title, *_, puzzle = filter(str.strip, kit.texts(tmp_path / "output/pdf/book.pdf"))
    assert "AGE2" in "".join(title.split()) and "Noto" not in title
    assert "START" in puzzle and "FINISH" in puzzle


@pytest.mark.parametrize(("sentences", "warnings"), [(2, 0), (5, 1)])
def test_a_story_that_crowds_its_mazes_is_warned_of_once(tmp_path, sentences, warnings):
    story = "The old gardener has lost his way among the hedges again. " * sentences
    keys = f"paper: 6x9in\nlarge_print: true\nanswers: none\ncount: 2\nsize: 5\nstory: {story}"
    result = mazebook.build(project(tmp_path, {"a.md": front(keys)}), only="pdf")
    assert sum("of the room for its maze" in str(warning) for warning in result.warnings) == warnings


@pytest.mark.parametrize("keys", ["paper: 6x9in\nsize: 14x18", "large_print: true\nsize: 8x9"])
def test_scenery_gives_way_to_the_letters_of_keys(tmp_path, keys):
    keys += "\nseed: 1\nscene: space\nrule: keys\nanswers: none"
    assert not kit.build(tmp_path, keys).warnings
