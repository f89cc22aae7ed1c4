"""Pages that are set one by one, against those that a build writes."""

from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

import mazebook
from mazebook.server.calls import Call
from mazebook.server.preview.full_builder import FullBuilder
from mazebook.server.preview.messages import Unavailable
from mazebook.server.preview.quick_renderer import QuickRenderer
from mazebook.spec.files.project import Project
from tests.support import front, manifest, project

WIDTH = 400
BOOK = "generator: 2\nprinter: kdp\npaper: 6x9in\nseed: 1\nonline: 1\nborder: true\nfront: [how-to-play]"
CLASS = "generator: 2\npupils: [Ada, Ben, Cy]\nper_page: 2\nsize: 4x4"


class BothProcesses:
    """Both processes' objects, in this one."""

    def __init__(self, root, files):
        self.root, self.changes = root, 0
        found = Project.around(project(root, files))
        self.quick = QuickRenderer(lambda *_: None, found)
        self.full = FullBuilder(lambda *_: None, found, root / "scratch", 1)
        self.save({})

    def save(self, files):
        project(self.root, files)
        self.changes += 1
        self.ask(QuickRenderer.read_project)

    def ask(self, *call):
        value, listing = self.quick.answer(Call(*call))
        self.documents = listing.documents
        return value

    def ask_full(self, *call):
        return self.full.answer(self.changes, Call(*call))

    def page(self, slug, number, part="pages"):
        return Image.open(BytesIO(self.ask(QuickRenderer.page_png, slug, part, number, WIDTH))).convert("RGB")

    def pages(self, slug):
        return next(
            part["pages"] for part in self.ask(QuickRenderer.layout, slug)["parts"] if part["name"] == "pages"
        )

    def mazes(self, slug):
        return [maze for page in self.pages(slug) if page["kind"] != "answers" for maze in page["mazes"]]

    def compose(self, slug):
        mazes = self.ask_full(FullBuilder.make_mazes, slug)
        self.ask(QuickRenderer.take_mazes, slug, self.documents[slug].stamp, mazes)

    def print_whole(self, slug):
        printed = self.ask_full(FullBuilder.print_whole, slug)
        self.ask(QuickRenderer.take_print_result, slug, printed)
        return printed


def built_page(root, name, number):
    with pypdfium2.PdfDocument(root / f"output/pdf/{name}.pdf") as pdf:
        return pdf[number - 1].render((WIDTH - 0.01) / pdf[number - 1].get_width()).to_pil()


@pytest.fixture(scope="module")
def files():
    chapter = "mazes:\n  - {rule: collect, size: 6x6, reroll: 1}\n  - {count: 12, size: 4x4}"
    return {"walks/book.md": front(BOOK), "walks/01-first.md": front(chapter), "class.md": front(CLASS)}


@pytest.fixture(scope="module")
def built(tmp_path_factory, files):
    root = tmp_path_factory.mktemp("built")
    mazebook.build(project(root, files), only="pdf", jobs=1)
    return root


def test_a_page_set_alone_is_the_page_of_the_build_and_costs_only_its_own_mazes(tmp_path, files, built):
    preview = BothProcesses(tmp_path, files)
    numbers = {page["label"]: number for number, page in enumerate(preview.pages("walks"), 1)}
    codes = next(
        [m["code"] for m in d["mazes"]] for d in manifest(built)["documents"] if d["slug"] == "walks"
    )
    assert preview.page("walks", numbers["Maze 2"]) == built_page(built, "walks", numbers["Maze 2"])
    assert [maze["code"] for maze in preview.mazes("walks")] == [*codes[:2], *[None] * 11]
    assert [maze["group"] for maze in preview.mazes("walks")] == [0, *[1] * 12]
    for number in (numbers["Maze 1"], numbers["How to play"], numbers["Answer 13"]):
        assert preview.page("walks", number) == built_page(built, "walks", number)
    preview.compose("walks")  # The cover tells the levels of all.
    assert preview.page("walks", 1, "cover") == built_page(built, "walks-cover", 1)
    assert preview.page("class", 2) == built_page(built, "class", 2)
    assert preview.page("class", 1, "key") == built_page(built, "class-key", 1)


def test_the_site_shows_the_printed_cover(tmp_path, files, built):
    preview = BothProcesses(tmp_path, files)
    assert not preview.ask_full(FullBuilder.write_site).faults
    shown = Image.open(tmp_path / "scratch/site/walks/cover.jpg")
    printed = Image.open(built / "output/pdf/walks-cover.png").convert("RGB").resize(shown.size)
    assert max(ImageStat.Stat(ImageChops.difference(shown, printed)).mean) < 3


def test_a_box_holds_just_what_changes_with_its_maze(tmp_path):
    keys = "kind: handout\ngenerator: 2\nsize: 9x5\nper_page: 2\ncount: 2\nanswers: none"
    preview = BothProcesses(tmp_path, {"sheet.md": front(keys)})
    before, (first, second) = preview.page("sheet", 1), preview.mazes("sheet")
    preview.save({"sheet.md": front(f"{keys}\nreroll: {second['code']}")})
    changed = ImageChops.difference(before, preview.page("sheet", 1)).convert("L").point(lambda v: v > 100)
    assert [maze["code"] == old["code"] for maze, old in zip(preview.mazes("sheet"), (first, second))] == [
        True,
        False,
    ]

    def share_changed(box):
        left, top, width, height = (side * whole for side, whole in zip(box, changed.size * 2))
        return changed.crop((left, top, left + width, top + height)).histogram()[1] / changed.histogram()[1]

    assert share_changed(first["box"]) == 0 and share_changed(second["box"]) > 0.85  # The rest is its code.
    assert second["box"][2] * second["box"][3] < 0.4


def test_the_version_moves_if_a_page_was_a_guess_and_only_then(tmp_path):
    # There are so few mazes of this size that some repeat, which no one of them can tell.
    keys = "kind: handout\ngenerator: 1\nsize: 2x3\ncount: 5\nper_page: 6\nanswers: none"
    preview = BothProcesses(tmp_path, {"tiny.md": front(keys)})
    guess, version = preview.page("tiny", 1), preview.documents["tiny"].version
    preview.compose("tiny")
    assert preview.documents["tiny"].version != version
    page, version = preview.page("tiny", 1), preview.documents["tiny"].version
    assert page != guess and len({maze["code"] for maze in preview.mazes("tiny")}) == 5
    preview.print_whole("tiny")
    assert preview.documents["tiny"].version == version
    assert preview.page("tiny", 1) == page

    preview.save({"tiny.md": front(f"{keys}\ntitle: Again")})
    assert all(maze["code"] for maze in preview.mazes("tiny"))


def test_a_fault_leaves_the_last_good_pages_and_the_other_documents(tmp_path, files):
    preview = BothProcesses(
        tmp_path, {"class.md": files["class.md"], "other.md": front("kind: handout\nsize: 3x3")}
    )
    good, versions = preview.page("class", 1), {slug: one.version for slug, one in preview.documents.items()}
    for broken in (f"{CLASS}\ngrid: wobbly", f"{CLASS}\nstart: 9,9"):  # Met in reading, and in making a maze.
        preview.save({"class.md": front(broken)})
        assert preview.page("class", 1) == good
        assert {slug: one.version for slug, one in preview.documents.items()} == versions
        assert [fault.where.line for fault in preview.documents["class"].faults] == [6]
        assert not preview.documents["other"].faults
    assert isinstance(preview.ask(QuickRenderer.page_png, "class", "pages", 3, WIDTH), Unavailable)


def test_a_book_too_short_for_its_printer_shows_with_its_fault(tmp_path):
    preview = BothProcesses(tmp_path, {"thin.md": front("printer: kdp\nsize: 3x3")})
    [fault] = preview.print_whole("thin").faults
    assert f"the book has {len(preview.pages('thin'))} pages" in fault.message and not fault.is_warning
    assert preview.page("thin", 1).convert("L").getextrema()[0] < 100


def test_a_link_is_mended_by_writing_the_document_that_it_leads_to(tmp_path):
    preview = BothProcesses(tmp_path, {"sheet.md": front("kind: handout\nsize: 3x3", "See [more](more.md).")})
    assert preview.documents["sheet"].faults and preview.ask(QuickRenderer.layout, "sheet")["parts"] == []
    preview.save({"more.md": "More."})
    assert not preview.documents["sheet"].faults and preview.pages("sheet")


def test_the_pages_of_a_draft_are_marked(tmp_path):
    files = {"b/book.md": front("size: 4\nback: end.md"), "b/end.md": front("draft: true", "Bye")}
    files |= {"b/1-a.md": front("count: 1"), "b/2-b.md": front("count: 1\ndraft: true")}
    pages = BothProcesses(tmp_path, files).pages("b")
    marks = {page["label"]: page["is_draft"] for page in pages}
    assert [marks["Maze 1"], marks["Maze 2"], pages[0]["is_draft"], pages[-1]["is_draft"]] == [
        False,
        True,
    ] * 2
