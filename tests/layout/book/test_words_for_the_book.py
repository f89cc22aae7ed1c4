"""Words that depend on the document: a handout's notice, and the rules of a hard book."""

from itertools import groupby

import pytest

from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import fitted_book, set_sections
from tests.preflight import kit
from tests.support import composed, front


def test_a_handout_and_its_key_print_the_copyright_and_a_chapters_subtitle(tmp_path):
    files = {"content/book/1.md": front("size: 4\ncount: 2\nsubtitle: Warm up")}
    built = kit.build(tmp_path, "kind: handout\nper_page: 2\nauthor: Class 4\ncopyright: Hill School", files)
    (sheet,) = kit.texts(built.output / "pdf/book.pdf")
    assert (sheet.count("Class 4 · Hill School"), sheet.count("Warm up")) == (2, 2)
    assert "Class 4 · Hill School" in kit.texts(built.file("key"))[0]


@pytest.mark.parametrize(
    ("kind", "key"),
    [("poster", "cover_text: false"), ("page", "qr: false\nink: black"), ("page", "grid: hex")],
)
def test_a_key_that_a_kind_of_document_cannot_use_is_named(tmp_path, kind, key):
    _, (warning,) = composed(tmp_path, {"a.md": front(f"kind: {kind}\n{key}")})
    name = key.split("\n")[-1].split(":")[0]
    assert f"`{name}` has no effect on a {kind}" in warning


def rules_page(folder, keys):
    document, context = kit.prepared(folder, f"front: [how-to-play]\nink: black\n{keys}")
    book = fitted_book(document, context)
    return assemble_for_reading(set_sections(book, book.pages[1:2], context), document.spec)


def most_walls_in_a_row(pdf):
    page = kit.picture(pdf, box=(0, 7, 4.2, 1)).convert("L").point(lambda grey: grey < 160)
    rows = (page.crop((0, y, page.width, y + 1)).tobytes() for y in range(page.height))
    return max(sum(is_wall for is_wall, _ in groupby(row)) for row in rows)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "both ends"), ("de", "beiden Enden"), ("fr", "deux bouts"), ("es", "ambos extremos")],
)
def test_a_hard_book_has_rules_and_an_example_for_experts(tmp_path, language, words):
    pdf = rules_page(tmp_path, f"difficulty: 8\nlanguage: {language}")
    (text,) = kit.texts(pdf)
    assert words in text and "!" not in text
    assert most_walls_in_a_row(pdf) > 9


def test_an_easy_book_and_an_authors_own_rules_keep_their_words(tmp_path):
    easy = rules_page(tmp_path / "easy", "difficulty: 2")
    assert "A pencil helps!" in kit.texts(easy)[0]
    assert most_walls_in_a_row(easy) <= 7
    own = rules_page(tmp_path / "own", "difficulty: 8\nlabels: {rules_dead_end: Torna indietro.}")
    assert "Torna indietro." in kit.texts(own)[0]
