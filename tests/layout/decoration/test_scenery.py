"""Scenes and stories, on paper and on the site."""

import pytest
from PIL import Image, ImageChops, ImageFilter

import mazebook
from mazebook.draw.drawing import Drawing
from mazebook.layout.book.pages import puzzles
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book
from tests.preflight import kit
from tests.preflight.thin_books import allow_thin_books
from tests.support import built, front, page_image, page_texts, project


def ink(image):
    return image.convert("L").point(lambda grey: 255 * (grey < 250))


def no_scenery(*given):
    return Drawing(given[-1], {})


@pytest.mark.parametrize(
    "layout", ["scene: farm\npaper: 6x9in", "scene: farm\npaper: a4\nper_page: 2\nink: black", "scene: space"]
)
def test_scenery_keeps_clear_of_mazes_and_words_and_differs_from_page_to_page(tmp_path, monkeypatch, layout):
    groups = "- size: 6x12\n- {size: 5, grid: polar}\n- {size: 12, shape: ring}\n- {size: 12, shape: cat}"
    document, context = kit.prepared(tmp_path, f"generator: 2\nanswers: none\n{layout}\nmazes:\n{groups}")

    def pages():
        book = set_book(document, context)
        pdf = assemble_for_reading(book, document.spec)
        return [kit.picture(pdf, page) for page in sorted(set(book.puzzle_pages.values()))]

    dressed = pages()
    monkeypatch.setattr(puzzles, "draw_scenery", no_scenery)
    seen = set()
    for page, bare in zip(dressed, pages(), strict=True):
        scenery = ImageChops.difference(page, bare).convert("L").point(lambda change: 255 * (change > 8))
        assert scenery.histogram()[255] > 1000
        assert not ImageChops.multiply(scenery, ink(bare).filter(ImageFilter.MaxFilter(3))).getbbox()
        seen.add(scenery.tobytes())
    assert len(seen) == len(dressed) > 1


def test_a_story_stays_text_in_a_book_a_handout_and_the_site(tmp_path):
    keys = "size: 5\nanswers: none\nstory: Tom & <b>Jo</b> run, fast"
    built(tmp_path, {"a.md": front(keys), "b.md": front(f"{keys}\nkind: handout")})
    for name in "ab":
        assert "Tom & <b>Jo</b> run, fast" in " ".join(page_texts(tmp_path / f"output/pdf/{name}.pdf"))
    site = "".join(page.read_text("utf-8") for page in (tmp_path / "output").rglob("*.html"))
    assert "Tom &amp; &lt;b&gt;Jo&lt;/b&gt; run, fast" in site


def test_each_chapter_has_the_border_of_its_scene(tmp_path):
    files = {"a/book.md": front("size: 4\npaper: a5\nanswers: none")}
    files |= {
        f"a/{scene}.md": front(f"count: 1\nscene: {scene}\nstory: Go on") for scene in ("farm", "ocean")
    }
    built(tmp_path, files, only="pdf")
    texts = enumerate(page_texts(pdf := tmp_path / "output/pdf/a.pdf"), 1)
    pages = [page for page, text in texts if "Go on" in text]
    farm, ocean = (page_image(pdf, page, 72).crop((100, 31, 300, 54)).resize((1, 1)) for page in pages)
    assert farm.getpixel((0, 0))[0] > farm.getpixel((0, 0))[2]
    assert ocean.getpixel((0, 0))[0] < ocean.getpixel((0, 0))[2]


@pytest.mark.parametrize("scene", ["farm", "christmas", "space"])
def test_specks_and_slivers_in_pictures_are_not_taken_for_thin_lines(tmp_path, monkeypatch, scene):
    allow_thin_books(monkeypatch)
    keys = "printer: kdp\ntheme: kids\nsize: 5\ncount: 3\nanswers: none"
    keys += "\nfront: [belongs-to]\nback: [certificate]"
    built(tmp_path, {"a.md": front(f"generator: 2\nscene: {scene}\n{keys}")}, only="pdf")
    assert "except those that the licence below grants" in " ".join(page_texts(tmp_path / "output/pdf/a.pdf"))


def share_of(image, colour):
    near = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, colour)).convert("L")
    return sum(near.histogram()[:2]) / (image.width * image.height)


@pytest.mark.parametrize(("ground", "has_land"), [("#ff00ff", True), ("none", False)])
def test_the_title_page_shows_the_scene_on_its_ground_if_it_has_one(tmp_path, ground, has_land):
    scene = f'ground = "{ground}"\ncover = ["🟦"]\n[[pairs]]\nstart = "star"\nfinish = "star"'
    built(tmp_path, {"a.md": front("size: 4\nanswers: none\nscene: own.toml"), "own.toml": scene}, only="pdf")
    title = page_image(tmp_path / "output/pdf/a.pdf", 1, 40)
    assert share_of(title, "#92d3f5") > 0.01
    assert (share_of(title, "#ff00ff") > 0.01) == has_land


def test_a_maze_that_needs_the_whole_height_keeps_land_beside_it(tmp_path):
    scene = 'ground = "#ff00ff"\n[[pairs]]\nstart = "star"\nfinish = "star"'
    keys = "size: 6x24\npictures: none\nage: 5\nscene: own.toml\nanswers: none"
    built(tmp_path, {"a.md": front(keys), "own.toml": scene}, only="pdf")
    page = page_image(tmp_path / "output/pdf/a.pdf", 3, 40)
    middle = page.crop((page.width // 2 - 4, 0, page.width // 2 + 4, page.height))
    assert share_of(page, "#ff4dff") > 0.005
    assert share_of(middle, "#ff4dff") == 0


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
