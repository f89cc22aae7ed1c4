"""A printed page of boxes is solved from its own words and arrows, and can be read."""

import re
from itertools import combinations

import pytest

import mazebook
from mazebook.draw.typography.label_fonts import built_in_font
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_key, set_sheets
from mazebook.preflight.expected import expected_mazes
from tests.preflight import kit
from tests.preflight.tampering import flaw_after

FACTS = {
    "Is 3 < 5 & 5 < 7?": "<Yes> & no",
    "Столица России?": "Москва",
    "Πρωτεύουσα της Ελλάδας;": "Αθήνα",
    "How do plants make their food?": "Photosynthesis",
    "Which metal is liquid at room temperature and was used in thermometers?": "Quicksilver",
    "Name the well-known-and-much-visited planet": "Mars",
    "What do plants take in?": "Carbon dioxide",
    "A young frog?": "Tadpole",
}
FILES = {"content/q.csv": "question,answer\n" + "".join(f'"{q}","{a}"\n' for q, a in FACTS.items())}
HANDOUT = "title: T\nkind: handout\n"


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    keys = HANDOUT + "wall_style: road\nmazes:\n- {sums: [add, divide], difficulty: 3}\n- {questions: q.csv}"
    document, context = kit.prepared(tmp_path_factory.mktemp("boxes"), keys, FILES)
    sets = {"Puzzle": set_sheets(document, context), "Answer": set_key(document, context)}
    return {
        role: (assemble_for_reading(pages, document.spec), list(expected_mazes(pages, document)))
        for role, pages in sets.items()
    }


def flaw(printed, role, number, change):
    data, expectations = printed[role]
    expected = expectations[number - 1]
    return flaw_after(lambda operators: change(operators, expected.maze), data, expected)


def glyphs(text):
    return "<" + "".join(f"{built_in_font().glyph(letter).number:04x}" for letter in text) + ">"


def misprinted(operators, maze):
    """One right answer, of a box that is not on the route."""
    route = mazebook.Maze(maze).solution
    box = next(b for b in maze.questions if maze.grid.address(b.cell) not in route and " " not in b.answer)
    assert glyphs(box.answer) in operators
    return operators.replace(glyphs(box.answer), glyphs("99"))


def in_layer(name, change):
    return lambda operators, maze: re.sub(
        rf"(?s)(?<=/{name} BMC\n).*?(?=\nEMC)", lambda layer: change(layer[0]), operators
    )


without_arrows = in_layer("Signs", lambda layer: "")
in_white = in_layer("Labels", lambda layer: layer.replace("0 g", "1 g"))
without_route = in_layer("Route", lambda layer: "")


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(
    ("role", "change", "due"),
    [
        ("Puzzle", lambda operators, maze: operators, None),
        ("Answer", lambda operators, maze: operators, None),
        ("Puzzle", misprinted, "cannot be solved"),
        ("Puzzle", without_arrows, "cannot be solved"),
        ("Puzzle", in_white, "cannot be solved"),
        ("Answer", misprinted, "does not show the right answer for every box"),
        ("Answer", without_route, "does not show the right route"),
    ],
)
def test_a_page_is_proved_until_it_is_tampered_with(printed, number, role, change, due):
    assert flaw(printed, role, number, change) == due


def test_a_sheet_that_can_be_finished_after_a_slip_is_refused(tmp_path, monkeypatch):
    keys = HANDOUT + "sums: multiply\ntables: [7, 8]\nage: 8\nseed: slip\nanswers: none"
    monkeypatch.setattr("mazebook.generators.makers.tools.box_maker.self_checking", lambda course, *_: course)
    with pytest.raises(mazebook.ContentError, match="can be finished with a wrong answer"):
        kit.build(tmp_path, keys, jobs=1)


def test_every_word_is_text_and_none_lies_on_another(printed):
    data, _ = printed["Puzzle"]
    with kit.opened(data) as pdf:
        del pdf.pages[0]
        data = kit.saved(pdf)
    (text,) = kit.texts(data)
    assert {"Столица", "Αθήνα", "<Yes>", "&", "thermometers?"} <= set(text.split())
    boxes = [box for _, box in kit.words(data)]
    overlaps = (
        min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
        for a, b in combinations(boxes, 2)
    )
    assert max(overlaps) < 0.03


def test_the_size_that_is_advised_for_small_type_will_do(tmp_path):
    keys = HANDOUT + "paper: a6\nanswers: none\nmazes:\n- {sums: add, up_to: 100, size: %s}"
    with pytest.raises(mazebook.ContentError, match=r"book\.md:7: type in boxes.*at least 10 pt") as refusal:
        kit.build(tmp_path, keys % "5x7")
    advised = re.search(r"`size: (\dx\d)`", str(refusal.value))[1]
    assert not kit.build(tmp_path, keys % advised).warnings


def test_long_questions_are_named_with_the_length_that_would_do(tmp_path):
    with pytest.raises(
        mazebook.ContentError, match=r"to \d+ characters \(`Photosynthesis` has 14\).*lower `per_page`"
    ):
        kit.build(tmp_path, HANDOUT + "per_page: 2\nanswers: none\nmazes:\n- {questions: q.csv}", FILES)


@pytest.mark.parametrize(("word", "problem"), [("שלום", "in Hebrew script"), ("東京", "the font has no 東")])
def test_what_would_be_misprinted_is_refused(tmp_path, word, problem):
    files = {"content/q.csv": FILES["content/q.csv"].replace("Mars", word)}
    with pytest.raises(mazebook.ContentError, match=problem):
        kit.build(tmp_path, HANDOUT + "mazes:\n- {questions: q.csv}", files)
