"""What a cover shows of its book: its mazes, pages, characters and readers, in print and on the site."""

from io import BytesIO

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

import mazebook
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.cover import cover_pdf, front_pdf, front_picture
from mazebook.preflight import ink_checks
from mazebook.preflight.cover_checks import check_cover
from mazebook.preflight.measure import measure_pdf
from tests.layout.cover.test_cover import LONG
from tests.preflight import kit
from tests.support import built, front

FOR_CHILDREN = ["vista", "burst", "banner"]
MAGENTA = (255, 0, 255)


def front_of(folder, keys, files=None, height=300):
    document, context = kit.prepared(folder, keys, files)
    return Image.open(BytesIO(front_picture(document, context, height))).convert("RGB")


def words_on_front(folder, keys):
    document, context = kit.prepared(folder, keys)
    pdf, box = front_pdf(document, 24, context)
    return " ".join(word for word, place in kit.words(pdf) if 72 * place[0] > box.left)


def difference(one, other, size=(85, 110)):
    small = (image.convert("L").resize(size, Image.Resampling.BOX) for image in (one, other))
    return ImageStat.Stat(ImageChops.difference(*small)).mean[0]


def where(image, colour):
    """A mask of the pixels that have the colour."""
    apart = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return apart.point(lambda gap: 255 * (gap < 6))


@pytest.mark.parametrize(("stock", "mode"), [("white", "L"), ("premium-colour", "RGB")])
def test_the_back_shows_printed_pages_from_easy_to_hard(tmp_path, stock, mode):
    keys = f"printer: lulu\nbinding: coil\npaper: 6x9in\nseed: 1\nstock: {stock}\ntheme: kids\nanswers: none"
    sizes = "mazes: [{size: 16}, {size: 3}, {size: 8}]"
    mazes = built(tmp_path, {"a.md": front(f"{keys}\n{sizes}")}, only="pdf")["a"]["mazes"]
    book = tmp_path / "output/pdf/a.pdf"
    pages = [kit.picture(book, maze["page"], 40) for maze in mazes]
    with pikepdf.open(tmp_path / "output/pdf/a-cover.pdf") as pdf:
        names = [str(names[0]) for names, _ in pikepdf.parse_content_stream(pdf.pages[0], "Do")]
        things = (pdf.pages[0].Resources.XObject[name] for name in names)
        photos = [pikepdf.PdfImage(thing).as_pil_image() for thing in things if thing.Subtype == "/Image"]
    assert {photo.mode for photo in photos} == {mode}
    likest = [min(range(3), key=lambda index: difference(photo, pages[index])) for photo in photos]
    assert likest == [1, 0, 2]  # The left one, the right one, and on top the middle one.
    assert all(difference(photo, pages[index]) < 6 for photo, index in zip(photos, likest))


def test_the_front_has_the_walls_of_the_hardest_maze_but_not_its_answer(tmp_path):
    keys = "theme: bold\nbadge: none\naccent: '#ff00ff'\nseed: 1\nmazes: [{size: 3}, {size: 8}, {size: 4}]"
    document, context = kit.prepared(tmp_path, keys)
    maze = document.puzzles[1].maze
    image = Image.open(BytesIO(front_picture(document, context, 600))).convert("RGB")
    left, top, right, bottom = where(image, (255, 255, 255)).getbbox()
    pitch = (right - left) / 8.24  # The outer walls stick out.

    def colour_between(one, other):
        x, y = ((one % 8 + other % 8) / 2 - 3.5, (one // 8 + other // 8) / 2 - 3.5)
        return image.getpixel(((left + right) / 2 + x * pitch, (top + bottom) / 2 + y * pitch))

    sides = [(cell, cell + 1) for cell in range(64) if cell % 8 < 7] + [
        (cell, cell + 8) for cell in range(56)
    ]
    open_sides = {side for side in sides if colour_between(*side) != (255, 255, 255)}
    assert open_sides == {tuple(sorted(passage)) for passage in maze.passages}
    marked = {cell for cell in range(64) if colour_between(cell, cell) == MAGENTA}
    assert len(marked) > 3 and len(marked & set(maze.solution)) <= len(maze.solution) / 10


def test_an_experts_front_is_far_denser_than_a_beginners(tmp_path):
    def walls_across(size):
        image = front_of(tmp_path / str(size), f"theme: bold\nbadge: none\nsize: {size}", height=800)
        row = where(image, (255, 255, 255)).crop((0, 600, image.width, 601)).tobytes()
        return row.count(b"\0\xff")

    assert walls_across(60) > 20 > 2 * walls_across(7)


def test_each_design_for_children_is_its_own_and_has_the_hero_large(tmp_path):
    Image.new("RGB", (64, 64), MAGENTA).save(hero := BytesIO(), "PNG")
    keys = "title: Mazes\ntheme: kids\nsize: 6\npictures: hero.png, cheese\ncover_design: "
    fronts = [
        front_of(tmp_path / name, keys + name, {"content/hero.png": hero.getvalue()}) for name in FOR_CHILDREN
    ]
    for index, image in enumerate(fronts):
        assert where(image, MAGENTA).histogram()[255] > (0.3 * image.width) ** 2
        assert all(difference(image, other) > 25 for other in fronts[:index])


def test_a_book_keeps_its_design_as_it_grows_and_other_books_get_others(tmp_path):
    def corner(seed, count, title="Mazes"):
        keys = f"title: {title}\ntheme: kids\nsize: 3\nseed: {seed}\ncount: {count}"
        image = front_of(tmp_path / f"{seed}-{count}", keys, height=50)
        return image.getpixel((0, 0)), image.getpixel((0, 49))

    assert len({corner(seed, 1) for seed in range(1, 8)}) > 1
    assert corner(1, 2) == corner(1, 7, "Other words")


@pytest.mark.parametrize(
    "keys",
    [
        "cover_design: burst\nprinter: kdp\npaper: 4x6in\nscene: dinosaurs\nrule: collect\nlanguage: de",
        "cover_design: burst\nprinter: lulu\nbinding: hardcover\npaper: 6x9in\nscene: ocean\nshape: fish",
        "cover_design: banner\nprinter: kdp\npaper: 8.25x6in\nspell: sun\npictures: none",
        "cover_design: banner\nprinter: lulu\nbinding: coil\npaper: 8.5x8.5in\nsums: add",
        "cover_design: vista\nprinter: kdp\npaper: 6x9in\nscene: space\ngrid: trail",
        "cover_design: night\nprinter: kdp\npaper: 6x9in\nsums: add",
    ],
)
def test_any_puzzle_and_long_words_keep_to_the_printers_rules(tmp_path, keys):
    words = f"title: Ếch {LONG}\nsubtitle: {LONG}\nauthor: The Maze Shelf\ndescription: {LONG}\n"
    document, context = kit.prepared(tmp_path, f"{words}generator: 3\ntheme: kids\nage: 6\ncount: 1\n{keys}")
    measures = CoverMeasures.of(document.spec, document.spec.printer, 40)
    pdf = cover_pdf(document, measures, context)
    (page,) = measure_pdf(pdf, [], context.workers)
    findings = [
        *check_cover(pdf, page, measures, document.spec),
        *ink_checks.check_fine_detail({"the cover": page}, document, measures.printer),
    ]
    assert [finding.fault for finding in findings if finding.fault] == page.unreadable == []
    assert page.least_dpi >= 300


@pytest.mark.parametrize("title", ["W", "Лабиринты для детей", "Ếch Ågren", LONG])
def test_a_lettered_title_is_large_and_keeps_off_the_edges(tmp_path, title):
    keys = f"title: {title}\ncover_design: burst\nbadge: none\ncover_palette: ocean\npaper: 6x9in\nsize: 3"
    image = front_of(tmp_path, keys, height=450)
    left, top, right, bottom = where(image, (255, 217, 59)).getbbox()
    assert min(left, top, image.width - right) > 0.25 * 50 and bottom - top > 0.4 * 50


def test_a_title_that_runs_both_ways_is_left_to_the_typesetter(tmp_path):
    assert "50" in words_on_front(tmp_path, "title: 50 מבוכים\ntheme: kids\nsize: 3\nbadge: none")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("age: 4..8", "3 MAZES Ages 4–8"),
        ("age: 5", "3 MAZES Age 5"),
        ("age: 4..8\nlanguage: de", "3 LABYRINTHE 4–8 Jahre"),
        ("difficulty: 2..4", "3 MAZES Levels 2–4"),
        ("size: 3\nbadge: Big <b> fun", "Big <b> fun".replace("<b>", "&lt;b&gt;")),
        ("size: 3\nbadge: none", ""),
    ],
)
def test_the_words_on_the_badge(tmp_path, keys, words):
    assert words_on_front(tmp_path, f"title: T\ngenerator: 3\ncount: 3\n{keys}") == f"T {words}".strip()


def test_a_badge_that_cannot_fit_is_refused(tmp_path):
    with pytest.raises(mazebook.ContentError, match=r"book\.md:3: `badge` is too long for the cover"):
        words_on_front(tmp_path, f"size: 3\nbadge: {LONG} {LONG}\npaper: 4x6in")


def test_the_site_shows_the_front_of_a_book_without_a_printer_and_none_of_its_files(tmp_path):
    keys = "title: Zoo\ntheme: kids\nsize: 5\ncount: 2\nseed: 1\ncover_design: burst"
    files = {
        "index.md": front("url: https://example.org"),
        "book.md": front(f"{keys}\nbuy: https://example.org/a"),
    }
    built(tmp_path, files, only="site")
    folder = tmp_path / "output/site/book"
    assert {file.name for file in folder.iterdir()} == {"index.html", "cover.jpg", "preview.png"}
    document, context = kit.prepared(tmp_path / "printed", f"{keys}\nprinter: kdp")
    pdf = cover_pdf(document, CoverMeasures.of(document.spec, document.spec.printer, 24), context)
    printed = kit.picture(pdf, 1, 40, (8.68, 0.125, 8.5, 11))
    assert difference(Image.open(folder / "cover.jpg"), printed) < 8
    assert difference(Image.open(folder / "preview.png").crop((645, 24, 1095, 606)), printed) < 8


def test_a_book_whose_words_fit_no_front_still_gets_onto_the_site(tmp_path):
    built(tmp_path, {"a.md": front(f"size: 3\nonline: 1\nauthor: {LONG * 9}")}, only="site")
    assert (tmp_path / "output/site/a/cover.svg").exists()
