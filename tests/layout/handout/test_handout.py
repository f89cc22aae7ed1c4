import re

import networkx as nx
import pytest
from PIL import ImageChops, ImageFilter

import mazebook
from tests.layout.book.test_book import cell_centres, edges_where
from tests.support import (
    built,
    codes,
    composed,
    front,
    graph_of,
    invoke,
    page_image,
    page_texts,
    project,
    snapshot,
)

NAMES = [
    "Nguyễn Việt",
    "Σοφία",
    "Иван",
    "Zoë <O'Hara> & {{ co }}",
    "Sam",
    "Sam",
    *(f"Pupil {c}" for c in "ABCDEFGHIJKLMNOPQRSTUV"),
]
GROUPS = {"Owls": 3, "Foxes": 4, "Otters": 5}
CLASS = {
    "year-4.md": front(f"title: Friday\npaper: a4\nper_page: 2\npupils: class.csv\ngroups: {GROUPS}", "Go!"),
    "class.csv": "Name;Group\n" + "".join(f"{name};{list(GROUPS)[n % 3]}\n" for n, name in enumerate(NAMES)),
}
CODE = r"\b[2-9A-HJKMNP-TV-Z]{6}\b"


@pytest.fixture(scope="module")
def class_set(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    return root, built(root, CLASS)["year-4"]


def one_bit(image):
    return image.convert("L").point(lambda value: 255 * (value > 127)).convert("RGB")


def test_a_class_of_28_gets_14_pages_and_a_key_whose_codes_match(class_set):
    root, entry = class_set
    sheets, key = (page_texts(root / "output" / entry[name]) for name in ("pdf", "answers_pdf"))
    assert (len(sheets), len(key)) == (14, 5)
    codes = re.findall(CODE, " ".join(sheets))
    assert codes == re.findall(CODE, " ".join(key)) == [maze["code"] for maze in entry["mazes"]]
    assert len(set(codes)) == 28
    for name, maze in zip(NAMES, entry["mazes"]):
        assert f"Name {name} " in sheets[maze["page"] - 1]
        assert f"{name} {maze['code']}" in key[maze["answer_page"] - 1]
    assert all(sheet.count(words) == 2 for sheet in sheets for words in ("Friday", "Date", "Go!"))


def test_levels_follow_the_groups_and_are_never_printed(class_set):
    root, entry = class_set
    assert [maze["level"] for maze in entry["mazes"]] == [3 + n % 3 for n in range(28)]
    assert not re.search("Level|Owls|Foxes|Otters", " ".join(page_texts(root / "output" / entry["pdf"])))


def test_no_name_reaches_the_site(class_set):
    assert not any(b"Pupil" in data for data in snapshot(class_set[0] / "output/site").values())


@pytest.mark.parametrize("wanted", ["nguyen viet", "Việt", "CODE"])
def test_a_lost_sheet_is_reprinted_by_name_or_code(wanted, class_set, tmp_path):
    root, entry = class_set
    code = entry["mazes"][0]["code"]
    assert (
        invoke("reprint", wanted.replace("CODE", code.lower()), root, "-o", tmp_path / "a.pdf").exit_code == 0
    )
    (page,) = page_texts(tmp_path / "a.pdf")
    assert (re.findall(CODE, page), NAMES[0] in page) == ([code], True)


def test_reprint_lists_several_matches_and_owns_up_to_none(class_set):
    root, entry = class_set
    several, none = invoke("reprint", "sam", root), invoke("reprint", "Nobody", root)
    assert (several.exit_code, none.exit_code) == (1, 1)
    assert re.findall(CODE, several.stderr) == [maze["code"] for maze in entry["mazes"][4:6]]


@pytest.mark.parametrize(("per_page", "paper"), [(1, "a4"), (2, "letter"), (4, "a4"), (6, "letter")])
def test_a_sheet_suits_a_copier(per_page, paper, tmp_path):
    keys = f"title: Today\nkind: handout\ndifficulty: 4\nper_page: {per_page}\npaper: {paper}\nanswers: none"
    entry = built(tmp_path, {"a.md": front(keys, "Find the way.")}, only="pdf")["a"]
    (text,) = page_texts(tmp_path / "output/pdf/a.pdf")
    assert {text.count(words) for words in ("Today", "Name", "Find the way.", entry["mazes"][0]["code"])} == {
        per_page
    }
    image = page_image(tmp_path / "output/pdf/a.pdf", dpi=127)  # Five pixels to a millimetre.
    assert all(len(set(colour)) == 1 for _, colour in image.getcolors())
    ink = ImageChops.invert(image.convert("L"))
    left, top, right, bottom = ink.getbbox()
    assert min(left, top, ink.width - right, ink.height - bottom) >= 50
    assert (
        sum(value * count for value, count in enumerate(ink.histogram())) / 255 < 0.1 * ink.width * ink.height
    )
    rows = (ink.crop((0, y, ink.width, y + 1)).tobytes() for y in range(ink.height))
    is_dashed = "".join("-" if len(re.findall(rb"[\x80-\xff]{3,}", row)) > 90 else " " for row in rows)
    assert len(is_dashed.split()) == {1: 0, 2: 1, 4: 1, 6: 2}[per_page]


def test_at_one_bit_no_wall_is_lost_and_the_route_stands_out(tmp_path):
    entry = built(tmp_path, {"a.md": front("pupils: 5\nsize: 24x30")}, only="pdf")["a"]
    maze = mazebook.generate(**entry["mazes"][0]["recipe"])
    sheet = one_bit(page_image(tmp_path / "output/pdf/a.pdf", dpi=200).crop((0, 290, 1700, 2200)))
    marked = {maze.start, maze.finish}
    passages = edges_where(sheet, lambda pixels: (0, 0, 0) not in pixels[20:40], 24, 30)
    assert nx.utils.edges_equal(passages.edges, graph_of(maze).edges)

    key = one_bit(page_image(tmp_path / "output/pdf/a-key.pdf", dpi=200).crop((0, 220, 850, 840)))
    heavy = key.filter(ImageFilter.MaxFilter(5))  # Wears away every line under five pixels wide.
    on_route = {
        c
        for c, (x, y) in cell_centres(key, 24, 30).items()
        if not heavy.crop((x - 2, y - 2, x + 3, y + 3)).getextrema()[0][0]
    }
    assert on_route | marked == set(maze.solution)


def test_mazes_that_teach_say_what_to_do_and_the_key_has_the_outcomes(tmp_path):
    groups = [
        "spell: Sun light",
        "count_by: -3, count_from: 99",
        "task: distances, size: 6x5",
        "task: cheapest",
        "task: longest",
    ]
    keys = "kind: handout\nanswers_per_page: 1\nmazes:\n" + "".join(f"- {{{group}}}\n" for group in groups)
    mazes = [
        mazebook.generate(**m["recipe"])
        for m in built(tmp_path, {"a.md": front(keys)}, only="pdf")["a"]["mazes"]
    ]
    sheets, key = (page_texts(tmp_path / f"output/pdf/{name}.pdf") for name in ("a", "a-key"))
    assert ("Sun light" in sheets[0], "Sun light" in key[0]) == (False, True)
    assert f"back in steps of 3 from 99 to {99 - 3 * (len(mazes[1].solution) - 1)}" in sheets[1]

    def numbers(text):
        return sorted(
            int(word) for word in re.sub(r"Maze \d", "", text).split() if word.isdigit() and len(word) < 4
        )

    distances = sorted(nx.shortest_path_length(graph_of(mazes[2]), mazes[2].start).values())
    assert (numbers(sheets[2]), numbers(key[2])) == ([d for d in distances if d < 4], distances)

    graph, ends = graph_of(mazes[3]), (mazes[3].start, mazes[3].finish)
    cheapest = nx.dijkstra_path_length(graph, *ends, weight=lambda a, b, _: mazes[3].costs.get(b, 1))
    totals = [
        int(total) for total in re.findall(r"costs (\d+) in (\d+) steps.*costs (\d+) in (\d+)", key[3])[0]
    ]
    assert (totals[0], totals[3]) == (cheapest, nx.shortest_path_length(graph, *ends))
    assert totals[0] < totals[2]
    assert f"{nx.diameter(graph_of(mazes[4]))} steps" in key[4]


@pytest.mark.parametrize(("per_page", "sentences", "too_many"), [(1, 50, 130), (2, 12, 45)])
def test_long_instructions_shrink_to_fit_or_are_refused(per_page, sentences, too_many, tmp_path):
    def build(times):
        keys = f"kind: handout\nsize: 5\nper_page: {per_page}\nanswers: none\npaper: a5"
        return built(
            tmp_path, {"a.md": front(keys, "Take your time over this. " * times + "The end.")}, only="pdf"
        )

    code = build(sentences)["a"]["mazes"][0]["code"]
    (text,) = page_texts(tmp_path / "output/pdf/a.pdf")
    assert (text.count("end."), text.count(code)) == (per_page, per_page)
    with pytest.raises(mazebook.ContentError, match="the words leave no room for the maze"):
        build(too_many)


def test_cells_to_write_in_are_large_enough_on_half_a_page(tmp_path):
    content = project(
        tmp_path, {"a.md": front("kind: handout\nper_page: 2\ntask: distances\ncount: 4", "Go.")}
    )
    assert mazebook.build(content, only="pdf").warnings == []


@pytest.mark.parametrize("keys", ["pupils: [Ana, 李明]", "title: 李明\nkind: handout", "author: 李明"])
def test_letters_that_would_print_as_boxes_are_refused_for_that_alone(tmp_path, keys):
    with pytest.raises(mazebook.ContentError) as refusal:
        mazebook.build(project(tmp_path, {"a.md": front(f"size: 4\n{keys}")}), only="pdf")
    assert re.fullmatch(r".*a\.md:3: no font .* 李 明.*", str(refusal.value))


@pytest.mark.parametrize(
    ("title", "per_page"), [("Photosynthesis", 6), ("Weihnachtslabyrinth", 2), ("MATHEMATICS HOMEWORK", 6)]
)
def test_no_word_of_a_title_is_broken(title, per_page, tmp_path):
    keys = f"title: {title}\nkind: handout\npaper: a4\nsize: 6x8\nanswers: none\nper_page: {per_page}"
    built(tmp_path, {"a.md": front(keys)}, only="pdf")
    (text,) = page_texts(tmp_path / "output/pdf/a.pdf")
    assert {text.split().count(word) for word in title.split()} == {per_page}


def test_a_very_long_name_keeps_off_the_maze(tmp_path):
    keys = (
        "pupils: [Alexandria Wolfeschlegelsteinhausen-Bergerdorff, Ana]\nper_page: 6\nsize: 9x12\npaper: a4"
    )
    report = mazebook.build(project(tmp_path, {"a.md": front(keys)}), only="pdf")
    assert "puzzles 2 of 2 solved" in " ".join(report.summary)


def test_namesakes_get_different_mazes_though_only_one_has_a_level(tmp_path):
    one = codes(tmp_path, {"a.md": front("pupils:\n- Ben\n- Ben: 2\ndifficulty: 1")})
    other = codes(tmp_path, {"a.md": front("pupils:\n- Ben: 2\n- Ben\ndifficulty: 1")})
    assert len(set(one)) == 2 and one == other[::-1]


def test_a_key_for_books_is_not_passed_over_in_silence(tmp_path):
    _, (warning,) = composed(tmp_path, {"a.md": front("kind: handout\nsingle_sided: true\nborder: false")})
    assert "a.md:3: warning: `single_sided` has no effect on a handout" in warning
