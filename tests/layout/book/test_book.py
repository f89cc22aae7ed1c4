"""A built book, read back with poppler."""

import re
import subprocess
from io import BytesIO

import networkx as nx
import pikepdf
import pytest
from PIL import Image, ImageChops

import mazebook
from mazebook.layout.book import sections
from tests.preflight import kit
from tests.support import (
    built,
    front,
    graph_of,
    invoke,
    is_black,
    page_image,
    page_texts,
    pixels_between,
    project,
)

ODD_TITLE = 'Tom & "Jerry" <b> {{ 7 * 7 }} </style> \\ l\'été'
LONG_PROSE = "A paragraph that goes on for a while, to fill the page.\n\n" * 45


def red_square():
    Image.new("RGBA", (900, 600), (255, 0, 0, 128)).save(data := BytesIO(), "PNG")
    return data.getvalue()


FILES = {
    "b/book.md": front(
        f"title: |\n  {ODD_TITLE}\nauthor: An Author\nsize: 9x12", LONG_PROSE + "[On](02-two.md)"
    ),
    "b/01-one.md": front("title: First\ncount: 3", "Noted.[^n]\n\n![Red](red.png)\n\n[^n]: The note."),
    "b/02-two.md": front("title: Second\nmazes:\n- count: 2\n- title: Last one", LONG_PROSE),
    "b/03-end.md": front(
        "title: Afterword", "```maze\nsize: 4\ncaption: A <figure>\n```\n\n| a | b |\n|-|-|\n| c | d |"
    ),
    "b/red.png": red_square(),
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    root = tmp_path_factory.mktemp("book")
    entry = built(root, FILES, only="pdf")["b"]
    pdf = root / "output" / entry["pdf"]
    return entry, pdf, page_texts(pdf)


def cell_centres(image, columns, rows):
    """From the maze's outer walls, which are the longest black lines in the image."""
    red, green, _ = image.split()
    black = ImageChops.lighter(red, green).point(lambda value: 255 * (value < 110))

    def ends(profile):
        heavy = [index for index, value in enumerate(profile) if value > 0.75 * max(profile)]
        return heavy[0], heavy[-1]

    left, right = ends(black.resize((black.width, 1), Image.Resampling.BOX).tobytes())
    top, bottom = ends(black.resize((1, black.height), Image.Resampling.BOX).tobytes())
    return {
        (row, column): (
            left + (column + 0.5) * (right - left) / columns,
            top + (row + 0.5) * (bottom - top) / rows,
        )
        for row in range(rows)
        for column in range(columns)
    }


def edges_where(image, is_edge, columns=9, rows=12):
    at = cell_centres(image, columns, rows)
    pairs = nx.grid_2d_graph(rows, columns).edges
    return nx.Graph((a, b) for a, b in pairs if is_edge(pixels_between(image, at[a], at[b])))


def test_the_walls_on_a_page_are_the_mazes_graph(book):
    entry, pdf, _ = book
    for maze in entry["mazes"][2:4]:
        passages = edges_where(page_image(pdf, maze["page"]), lambda pixels: not any(map(is_black, pixels)))
        assert nx.utils.edges_equal(passages.edges, graph_of(mazebook.generate(**maze["recipe"])).edges)


def test_the_route_on_an_answer_page_is_the_solution_and_crosses_no_wall(book):
    entry, pdf, _ = book
    maze = entry["mazes"][4]  # The first on its page, and so in the top left quarter.
    image = page_image(pdf, maze["answer_page"], dpi=200).crop((0, 0, 850, 1100))
    route = edges_where(image, lambda pixels: all(red > 150 > green for red, green, _ in pixels))
    expected = mazebook.generate(**maze["recipe"])
    path = nx.shortest_path(graph_of(expected), expected.start, expected.finish)
    assert nx.utils.edges_equal(route.edges, nx.path_graph(path).edges)


def test_puzzle_and_answer_name_each_others_pages(book):
    entry, _, pages = book
    assert len(pages) == entry["pages"]
    for maze in entry["mazes"]:
        puzzle, answer = pages[maze["page"] - 1], pages[maze["answer_page"] - 1]
        assert f"Maze {maze['number']} " in puzzle
        assert f"Answer on page {maze['answer_page']} · {maze['code']}" in puzzle
        assert f"Maze {maze['number']} Page {maze['page']} · {maze['code']}" in answer


def test_every_folio_is_its_pages_place_in_the_file(book):
    assert [page.split()[-1] for page in book[2][1:]] == [
        str(number) for number in range(2, len(book[2]) + 1)
    ]


def test_the_contents_give_true_pages_after_long_prose(book):
    pages = book[2]
    entries = dict(re.findall(r"(Introduction|First|Second|Afterword|Answers) (\d+)", pages[1]))
    assert len(entries) == 5
    assert int(entries["First"]) - int(entries["Introduction"]) > 1
    for heading, page in entries.items():
        assert heading in pages[int(page) - 1][:30]


def test_running_heads_name_the_book_and_the_chapter(book):
    entry, _, pages = book
    for maze in entry["mazes"][:3]:
        assert pages[maze["page"] - 1].startswith("First" if maze["page"] % 2 else ODD_TITLE)


def test_text_stays_text_and_prose_is_whole(book):
    _, pdf, pages = book
    with pikepdf.open(pdf) as file:
        assert file.docinfo.Title == ODD_TITLE
    assert pages[0].replace(" ", "").startswith(ODD_TITLE.replace(" ", ""))
    assert all(
        words in " ".join(pages) for words in ("The note.", "A <figure>", "a b c d", "Maze 6 Last one")
    )


def test_bookmarks_and_links_lead_to_their_pages(book):
    entry, pdf, pages = book
    with pikepdf.open(pdf) as file, file.open_outline() as outline:
        numbers = {page.objgen: number for number, page in enumerate(file.pages, 1)}
        marks = {
            m.title: numbers[m.destination[0].objgen] for top in outline.root for m in (top, *top.children)
        }
        links = {
            number: {numbers[link.Dest[0].objgen] for link in page.get("/Annots", [])}
            for number, page in enumerate(file.pages, 1)
        }
    first = entry["mazes"][0]
    assert (marks["Maze 1"], marks["Answers"]) == (first["page"], first["answer_page"])
    assert links[first["page"]] == {first["answer_page"]}
    assert links[first["answer_page"]] == {maze["page"] for maze in entry["mazes"][:4]}
    assert links[2] == {marks[name] for name in ("Introduction", "First", "Second", "Afterword", "Answers")}
    assert links[marks["First"] - 1] == {marks["Second"]}
    assert "Second" in pages[marks["Second"] - 1]


def test_fonts_are_embedded_and_mazes_are_vectors(book):
    fonts = subprocess.check_output(["pdffonts", book[1]], text=True).splitlines()[2:]
    assert fonts
    assert all(re.search(r"\+(Text|Heading).* yes +yes +yes", font) for font in fonts)
    assert len(subprocess.check_output(["pdfimages", "-list", book[1]], text=True).splitlines()[2:]) == 1


def test_a_wide_table_stays_on_the_page(tmp_path):
    table = "| Wednesday " * 10 + "|\n" + "|-" * 10 + "|\n" + "| Ω " * 10 + "|"
    content = project(tmp_path, {"a.md": front("size: 4\npaper: a5\nanswers: none", table)})
    assert invoke("check", content, "--strict", "-j", 1).exit_code == 0
    mazebook.build(content, only="pdf")
    assert page_texts(tmp_path / "output/pdf/a.pdf")[1].count("Ω") == 10


def test_folios_run_on_through_a_book_that_is_set_in_parts(tmp_path, monkeypatch):
    monkeypatch.setattr(sections, "PART_WEIGHT", 12)
    entry = built(tmp_path, {"a.md": front("count: 9\nsize: 5\npaper: a6")}, only="pdf")["a"]
    pages = page_texts(tmp_path / "output/pdf/a.pdf")
    assert [page.split()[-1] for page in pages[1:]] == [str(number) for number in range(2, 14)]
    assert all(maze["code"] in pages[maze["answer_page"] - 1] for maze in entry["mazes"])


@pytest.mark.parametrize(
    ("keys", "pages", "size"),
    [
        ("paper: a5\nper_page: 2\nanswers_per_page: 9", 1 + 6 + 2, (419.5, 595.3)),
        ("paper: 6x9in\nper_page: 6\nanswers: none", 1 + 2, (432, 648)),
        ("paper: a4 landscape\nper_page: 4\nanswers_per_page: 2\ntheme: kids", 1 + 3 + 6, (841.9, 595.3)),
    ],
)
def test_paper_and_mazes_to_a_page(keys, pages, size, tmp_path):
    entry = built(tmp_path, {"a.md": front(f"count: 12\nsize: 6\n{keys}")}, only="pdf")["a"]
    texts = page_texts(tmp_path / "output/pdf/a.pdf")
    with pikepdf.open(tmp_path / "output/pdf/a.pdf") as file:
        assert list(map(float, file.pages[-1].MediaBox))[2:] == pytest.approx(size, abs=0.1)
    assert len(texts) == entry["pages"] == pages
    assert all(maze["code"] in texts[maze["page"] - 1] for maze in entry["mazes"])
    assert (entry["answers_pdf"] is None) == ("none" in keys) == ("Answer on" not in texts[1])


@pytest.mark.parametrize(("ink", "has_colour"), [("colour", True), ("black", False)])
def test_ink_decides_whether_distances_have_colour(ink, has_colour, tmp_path):
    entry = built(tmp_path, {"a.md": front(f"size: 9\nanswers: distances\nink: {ink}")}, only="pdf")["a"]
    image = page_image(tmp_path / "output/pdf/a.pdf", entry["mazes"][0]["answer_page"], dpi=50)
    common = [colour for count, colour in image.getcolors(10**6) if count > 100]
    assert len(common) > 20
    assert any(green > red + 20 for red, green, _ in common) == has_colour
    assert has_colour or all(len(set(colour)) == 1 for _, colour in image.getcolors(10**6))


def test_the_ornament_leaves_the_words_of_a_low_title_page_clear(tmp_path):
    keys = "paper: a6 landscape\ntheme: kids\n"
    keys += "title: The Big Book of Rainy Day Mazes\nsubtitle: Slowly\ncount: 2\nsize: 4\nanswers: none"
    built(tmp_path, {"a.md": front(keys)}, only="pdf")
    pdf = (tmp_path / "output/pdf/a.pdf").read_bytes()
    for word, (left, top, right, bottom) in kit.words(pdf):
        if word in ("Slowly", "Rainy"):
            behind = kit.picture(pdf, 1, 300, (left, top, right - left, bottom - top))
            assert max(behind.convert("L").getcolors())[1] == 255, word
    assert "Slowly" in page_texts(tmp_path / "output/pdf/a.pdf")[0]


def test_long_words_in_titles_stay_whole_on_small_paper(tmp_path):
    word = "Weihnachtslabyrinthe"
    files = {
        "a/book.md": front(f"title: {word}\npaper: a6\nanswers: none"),
        "a/1.md": front(f"title: {word}\ncount: 1\nsize: 4"),
    }
    built(tmp_path, files, only="pdf")
    pages = page_texts(tmp_path / "output/pdf/a.pdf")
    assert word in pages[0] and word in next(page for page in pages if "CHAPTER" in page.replace(" ", ""))
