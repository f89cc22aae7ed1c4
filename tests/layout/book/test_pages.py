"""Page types are a place to add to."""

import pytest

from mazebook.layout.book import plan
from mazebook.layout.book.order import MATTER_CLASSES, pages_in_order
from mazebook.layout.book.page import Page
from mazebook.spec.built_in_pages import BUILT_IN_PAGES, PICTURE_PAGE, TEXT_PAGE
from tests.support import REPOSITORY, built, front, page_image, page_texts


@pytest.mark.parametrize("kind", [*BUILT_IN_PAGES, TEXT_PAGE, PICTURE_PAGE])
def test_every_page_that_an_author_can_name_has_a_class_and_a_template(kind):
    assert MATTER_CLASSES[kind].kind == kind
    assert (REPOSITORY / f"templates/print/book/{kind}.html").is_file()


class Diploma(Page):
    kind = "diploma"
    has_folio = False
    has_border = False

    def variables(self, book, context):
        return {"solved": len(book.document.puzzles)}


def test_a_new_type_of_page_takes_a_class_a_template_and_a_place_in_the_order(tmp_path, monkeypatch):
    last = Diploma(on_right=True, heading="Well done")
    monkeypatch.setattr(plan, "pages_in_order", lambda *given: [*pages_in_order(*given), last])
    files = {
        "a/book.md": front("single_sided: true\nborder: true\nanswers: none\npaper: a6"),
        "a/1.md": front("count: 2\nsize: 4"),
        "../templates/print/book/diploma.html": "<p>You solved {{ section.solved }} mazes</p>",
    }
    built(tmp_path, files, only="pdf")
    pages = page_texts(pdf := tmp_path / "output/pdf/a.pdf")
    assert pages[9:] == ["", "You solved 2 mazes", ""]
    assert "Well done 11" in pages[2]
    assert [len(page_image(pdf, page).crop((0, 300, 400, 400)).getcolors(9999)) > 1 for page in (1, 11)] == [
        True,
        False,
    ]
