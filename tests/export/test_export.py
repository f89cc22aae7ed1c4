"""`mazebook export`, run as a user runs it, and read back with other programs."""

import csv
import os
import re
import shlex
import subprocess
import sys
import tomllib
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

import mazebook
from mazebook.export import shop_pictures
from mazebook.export.index import index_csv
from mazebook.export.options import paper_name
from mazebook.spec import values
from tests.support import (
    REPOSITORY,
    codes,
    front,
    invoke,
    page_image,
    page_texts,
    project,
    snapshot,
)

SMALL = "title: Small\nsize: 6x8\ncount: 2"


def export(root, keys, *options):
    return invoke("export", project(root, {"a.md": front(keys)}) / "a.md", "--jobs", 1, *options)


def exported(root, keys, *options):
    result = export(root, keys, *options)
    assert result.exit_code == 0, result.output
    return root / "output/export/a"


def rows_of(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines(keepends=True)))


def difference(a, b):
    """The mean, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(a.convert("L"), b.convert("L").resize(a.size))).mean[0]


def test_the_walk_through_in_the_manual(tmp_path, monkeypatch, small_listing):
    manual = (REPOSITORY / "docs/self-publishing.md").read_text("utf-8")
    section = manual.partition("## Selling a download")[2].partition("\n## ")[0]
    text, line = re.findall(r"```\w+\n(.*?)```", section, re.S)
    project(tmp_path, {"rainy-day.md": text})
    monkeypatch.chdir(tmp_path)
    result = invoke(*shlex.split(line)[1:], "--jobs", 1)
    assert (result.exit_code, result.stderr) == (0, "")
    ZipFile("rainy-day.zip").extractall(pack := tmp_path / "pack")
    promised = re.findall(r"`([\w/-]+\.(?:pdf|png|svg|csv))`", section)
    assert len(promised) == 6 and {*promised, "listing/overview.png"} <= snapshot(pack).keys()

    puzzle = Image.open(pack / "puzzles/004.png")
    assert (puzzle.size, [round(dpi) for dpi in puzzle.info["dpi"]]) == ((2550, 3300), [300, 300])
    rows = rows_of((pack / "index.csv").read_bytes())
    assert [row["code"] for row in rows] == codes(tmp_path)
    assert rows[3]["answer_svg"] == "answers/004.svg"

    for paper, size in (("letter", (612, 792)), ("a4", (595, 842))):
        with pikepdf.open(file := pack / f"rainy-day-{paper}.pdf") as pdf:
            assert {tuple(round(side) for side in page.mediabox) for page in pdf.pages} == {(0, 0, *size)}
            assert [page.label for page in pdf.pages[:3]] == ["i", "1", "2"]
            with pdf.open_outline() as outline:
                first = next(item for item in outline.root if item.title == "Maze 1")
            assert rows[0]["code"] in page_texts(file)[pikepdf.Page(first.destination[0]).index]
        assert "The Maze Shelf" in page_texts(file)[0]
        cover = page_image(file, dpi=20)
        corners = [cover.getpixel((x, y)) for x in (1, cover.width - 2) for y in (1, cover.height - 2)]
        assert (255, 255, 255) not in corners
    letter = pack / "rainy-day-letter.pdf"
    first_puzzle = next(n for n, words in enumerate(page_texts(letter), 1) if rows[0]["code"] in words)
    for name, page in (("cover", 1), ("sample-1", first_puzzle)):
        assert difference(page_image(letter, page), Image.open(pack / f"listing/{name}.png")) < 5


def test_the_pictures_for_a_shop_have_the_sizes_in_the_manual():
    """The other tests shrink them."""
    manual = (REPOSITORY / "docs/formats.md").read_text("utf-8")
    assert f" {shop_pictures.LONGER_SIDE_PIXELS:,} pixels on the longer side" in manual
    for name, table in shop_pictures.TABLES.items():
        assert "`{}.png`, {:,} x {:,}".format(name, *table.pixels) in manual


def test_a_printers_book_takes_any_paper_and_loses_its_blanks(tmp_path, small_listing):
    keys = f"{SMALL}\nseed: 1\nauthor: Ann\nprinter: lulu\npaper: 6x9in\nsingle_sided: true\nbleed: true"
    folder = exported(tmp_path, keys, "--format", "pdf", "--paper", "legal")
    texts = page_texts(folder / "a-legal.pdf")
    assert all(texts) and "© Ann" in texts[2]
    assert not (folder / "puzzles").exists()


@pytest.mark.parametrize("printer", ["printer: ingram\nspine: 0.06in", ""])
def test_a_wrap_of_the_users_shows_its_whole_front_on_another_paper(tmp_path, printer, small_listing):
    art = Image.new("RGB", (1231, 925), "blue")  # The back, a thin spine, and a front with a red rim.
    art.paste("red", (616, 0, 1231, 925))
    art.paste("lime", (648, 42, 1189, 883))
    art.save(data := BytesIO(), "PNG")
    project(tmp_path, {"art.png": data.getvalue()})
    keys = "paper: 6x9in\ncover_image: art.png\ncover_layout: wrap\ncover_text: false\nseed: 1"
    keys += f"\nsize: 4\ncount: {18 if printer else 1}\n{printer}"
    folder = exported(tmp_path, keys, "--format", "pdf", "--paper", "9x9in")
    cover = page_image(folder / "a-9x9in.pdf")
    white, red, green = (255, 255, 255), (255, 0, 0), (0, 255, 0)
    across = [cover.getpixel((x, 450)) for x in (140, 160, 190, 710, 740, 760)]
    assert across == [white, red, green, green, red, white]
    assert [cover.getpixel((450, y)) for y in (10, 40, 860, 890)] == [red, green, green, red]


def test_the_index_gives_each_mazes_story_as_text(tmp_path):
    keys = "scene: dinosaurs\nsize: 4\nmazes: [{title: =1+1, story: '=Run, Rex!'}, {story: none}, {count: 1}]"
    own, silent, scenes = rows_of((exported(tmp_path, keys, "--format", "svg") / "index.csv").read_bytes())
    pairs = tomllib.loads((REPOSITORY / "templates/scenes/dinosaurs.toml").read_text("utf-8"))["pairs"]
    assert (own["title"], own["instructions"]) == ("'=1+1", f"'=Run, Rex! {silent['instructions']}".strip())
    assert scenes["instructions"].startswith(pairs[2]["story"]["en"])


def test_a_class_set_has_its_key_and_no_listing(tmp_path):
    folder = exported(tmp_path, "size: 6x8\npupils: [Ana, Ben]\npaper: a4", "--format", "pdf")
    assert {path.name for path in folder.glob("[!.]*")} == {"a-a4.pdf", "a-a4-key.pdf", "index.csv"}
    assert "Ana" in page_texts(folder / "a-a4.pdf")[0]


def test_an_answer_lies_over_its_puzzle_and_hides_no_wall(tmp_path):
    folder = exported(
        tmp_path, f"{SMALL}\naccent: '#ff0000'", "--format", "png", "--dpi", 100, "--transparent"
    )
    puzzle, answer = (Image.open(folder / role / "001.png") for role in ("puzzles", "answers"))
    assert (puzzle.size, puzzle.getpixel((0, 0))[3]) == ((850, 1100), 0)

    def places(image, colour):
        data = image.tobytes()
        return {at for at in range(0, len(data), 4) if data[at : at + 4] == colour}

    black, red = b"\0\0\0\xff", b"\xff\0\0\xff"
    assert places(puzzle, black) == places(answer, black) != set()
    assert len(places(answer, red)) > 2 * len(places(puzzle, red)) > 0
    left, top, right, bottom = puzzle.getbbox()
    assert min(left, top, 850 - right, 1100 - bottom) >= 50
    assert right - left > 700 or bottom - top > 950


def test_an_svg_needs_no_font_and_a_browser_draws_it_as_the_png(tmp_path, browser):
    keys = 'mazes:\n  - {title: "<b> & Zoë", spell: MAZE, size: 6x8}'
    folder = exported(tmp_path, keys, "--format", "svg,png", "--dpi", 96)
    svg = ElementTree.parse(file := folder / "answers/001.svg").getroot()
    tags = {element.tag.partition("}")[2] for element in svg.iter()}
    assert tags == {"svg", "title", "rect", "g", "defs", "path", "use"}
    assert (svg[0].text, svg.get("width")) == ("<b> & Zoë", "8.5in")
    with browser.new_page(viewport={"width": 816, "height": 1056}) as page:
        page.goto(file.as_uri())
        seen = Image.open(BytesIO(page.screenshot()))
    assert difference(seen, Image.open(folder / "answers/001.png")) < 1


def test_the_same_bytes_every_time(tmp_path, small_listing):
    file = (
        project(tmp_path, {"a.md": front("title: Small\nsize: 4\ncount: 2\nper_page: 2\npaper: a6")}) / "a.md"
    )
    options = ("--dpi", 72, "--paper", "a5")
    assert invoke("export", file, *options, "-j", 1, "-o", tmp_path / "1.zip").exit_code == 0
    arguments = map(str, ["export", file, *options, "-j", 2, "-o", tmp_path / "2.zip"])
    script = f"""
import runpy
from mazebook.export import shop_pictures
shop_pictures.LONGER_SIDE_PIXELS = {shop_pictures.LONGER_SIDE_PIXELS}
Table = shop_pictures.Table
shop_pictures.TABLES = {shop_pictures.TABLES}
runpy.run_module("mazebook", run_name="__main__")
"""
    subprocess.run(
        [sys.executable, "-c", script, *arguments], env=os.environ | {"TZ": "Asia/Tokyo"}, check=True
    )
    assert (tmp_path / "1.zip").read_bytes() == (tmp_path / "2.zip").read_bytes()


def test_only_its_own_stale_files_go(tmp_path):
    folder = exported(tmp_path, "size: 4\ncount: 3", "--format", "svg")
    for name in ("puzzles/notes.txt", "puzzles/003.svg"):
        (folder / name).write_text("mine")
    exported(tmp_path, "size: 5", "--format", "svg")
    assert [name for name in snapshot(folder) if "/" in name] == [
        "answers/001.svg",
        "puzzles/001.svg",
        "puzzles/003.svg",
        "puzzles/notes.txt",
    ]


@pytest.mark.parametrize("name", ["puzzles/001.svg", "puzzles/002.svg", "index.csv"])
def test_a_file_of_the_users_stops_it_and_nothing_changes(tmp_path, name):
    folder = exported(tmp_path, "size: 4", "--format", "svg")
    (folder / name).write_text("mine")
    before, result = snapshot(folder), export(tmp_path, SMALL, "--format", "svg")
    assert (result.exit_code, snapshot(folder)) == (1, before)
    assert f"{name}:1: this is in the way" in result.stderr


def test_nothing_is_written_behind_a_link(tmp_path):
    for name in ("mine", "pack"):
        (tmp_path / name).mkdir()
    (tmp_path / "pack/puzzles").symlink_to(tmp_path / "mine")
    assert export(tmp_path, SMALL, "--format", "svg", "-o", tmp_path / "pack").exit_code == 1
    assert snapshot(tmp_path / "mine") == {}


def test_a_zip_is_replaced_until_the_user_adds_to_it(tmp_path):
    options = ("--format", "svg", "-o", file := tmp_path / "new/pack.zip")
    assert [export(tmp_path, keys, *options).exit_code for keys in ("size: 4", SMALL)] == [0, 0]
    with ZipFile(file, "a") as archive:
        assert "answers/002.svg" in archive.namelist()
        archive.writestr("thanks.txt", "mine")
    before = file.read_bytes()
    assert (export(tmp_path, SMALL, *options).exit_code, file.read_bytes()) == (1, before)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--format pngs", "did you mean `png`?"),
        ("--format ,", "names nothing"),
        ("--dpi 0", "from 72 to 1,200"),
        ("--dpi high", "not a whole number"),
        ("--dpi 925", "at most 924"),
        ("--dpi 644 --paper a3", "at most 643"),
        ("--paper a4,leter", "did you mean `letter`?"),
        ("--format pdf --transparent", "add png or svg"),
        ("-o pack.pdf", "give a folder or a .zip"),
        ("-o content/pack", "as content"),
    ],
)
def test_a_wrong_call_is_explained_and_writes_nothing(tmp_path, monkeypatch, options, words):
    monkeypatch.chdir(tmp_path)
    result = export(tmp_path, SMALL, *options.split())
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr
    assert list(snapshot(tmp_path)) == ["content/a.md"]


def test_several_documents_get_a_command_each(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    project(tmp_path, {"about.md": "Words.", "index.md": "Home."})
    assert "no mazes to export" in invoke("export").stderr
    project(tmp_path, {"my book.md": front(SMALL), "b/book.md": "", "b/1.md": front("size: 4")})
    result = invoke("export")
    assert result.exit_code == 2
    assert result.stderr.splitlines()[1:] == [
        "  mazebook export content/b",
        "  mazebook export 'content/my book.md'",
    ]


def test_words_stay_text_in_a_spreadsheet():
    guarded = ["=1+1", "+44", "-5 steps", "@home", "\t=A1", "007", "3-4", "1/2", "23E456", "May 5", "TRUE"]
    plain = ["Maze 1", "May", "3 bears", 'a, "b"\nc', "Zoë", "Market 2", "Decoy 3"]
    rows = rows_of(index_csv([{"title": title} for title in guarded + plain]))
    assert [row["title"] for row in rows] == [f"'{title}" for title in guarded] + plain


@pytest.mark.parametrize("name", ["letter", "a4-landscape", "6x9in", "6.14x9.21in", "210x210mm"])
def test_a_paper_is_named_as_it_is_typed(name):
    assert paper_name(values.paper(name)) == name


@pytest.mark.parametrize(
    ("options", "size", "dpi"), [("--dpi 100", (850, 1100), 100), ("--paper a6", (1240, 1748), 300)]
)
def test_one_maze_fills_a_page(tmp_path, options, size, dpi):
    file = tmp_path / "a.png"
    assert invoke("maze", "--size", 5, *options.split(), "-o", file).exit_code == 0
    image = Image.open(file)
    assert (image.size, round(image.info["dpi"][0])) == (size, dpi)
    left, _, right, _ = ImageChops.invert(image).getbbox()
    assert right - left > 0.8 * (image.width - dpi)


def test_one_maze_is_cropped_without_them(tmp_path):
    file = tmp_path / "a.png"
    assert invoke("maze", "--size", 5, "-o", file).exit_code == 0
    width = int(re.search(r'width="(\d+)"', mazebook.to_svg(mazebook.generate(size=5)))[1])
    assert Image.open(file).width == 2 * width
    assert "--dpi is for a PNG" in invoke("maze", "--dpi", 300, "-o", tmp_path / "a.svg").stderr
