import json
import re

import pytest

from tests.support import built, faults_of, front, page_texts, snapshot


@pytest.fixture(scope="module")
def everything(site):
    """The names and the text of all files, those of PDFs included."""
    files = snapshot(site)
    texts = [data.decode("utf-8", "ignore") for name, data in files.items() if not name.endswith(".pdf")]
    printed = [text for name in files if name.endswith(".pdf") for text in page_texts(site / name)]
    return "\n".join([*files, *texts, *printed])


def test_samples_show_nothing_of_the_rest_of_a_book(site, everything):
    documents = json.loads((site.parent / "manifest.json").read_text("utf-8"))["documents"]
    (mazes,) = (document["mazes"] for document in documents if document["slug"] == "paid")
    assert [maze["number"] for maze in mazes if maze["code"] in everything] == [1, 4]
    assert not re.search(r"Withheld|Words for buyers|paid\.pdf|paid/last", everything)
    assert 'href="https://example.org/shop"' in (site / "paid/index.html").read_text("utf-8")
    assert (site / "play/play.pdf").is_file()


def test_what_is_offline_or_a_draft_leaves_no_trace(site, everything):
    assert not re.search("Sealed book|Sketched book|sealed[/.]|sketch[/.]", everything)
    assert "<a>sealed words</a>" in (site / "index.html").read_text("utf-8")


def test_pupils_names_and_their_sheets_stay_off_the_site(site, everything):
    assert (site / "class/2/solution.svg").is_file()
    assert not re.search("Quilla|Xerxes", everything)
    assert list((site / "class").glob("*.pdf")) == []


def test_a_handouts_answers_stay_off_the_site(site, everything):
    assert [file.name for file in (site / "sheet").glob("*.pdf")] == ["sheet.pdf"]
    assert "ZEBRA" not in everything
    for folder in (site / "sheet/1", site / "sheet/2"):
        assert {file.name for file in folder.glob("*.svg")} == {"maze.svg", "maze-sheet.svg"}
        for page in ("index.html", "embed.html"):
            assert not re.search('solution|"hint"|"longest":{', (folder / page).read_text("utf-8"))
        assert "solution" not in json.loads((folder / "maze.json").read_text())
    assert "finish" not in json.loads((site / "sheet/2/maze.json").read_text())


def test_a_key_is_published_when_asked_for_and_withdrawn_again(tmp_path):
    answers = [tmp_path / "output/site/sheet" / name for name in ("sheet-key.pdf", "1/solution.svg")]
    for is_asked in (True, False):
        built(tmp_path, {"sheet.md": front(f"kind: handout\nsize: 4\nonline_key: {is_asked}")}, only="site")
        assert [file.exists() for file in answers] == [is_asked] * 2


def test_with_nothing_online_there_is_no_site(tmp_path):
    built(tmp_path, {"class.md": front("pupils: 2\nsize: 5")}, only="site")
    assert not (tmp_path / "output/site").exists()


BOOKS = {  # The keys of each, whether the site has its answers, and whether it has its PDF.
    "unprinted": ("answers: none", False, True),
    "asked": ("answers: none\nonline_key: true", True, True),
    "withheld": ("online_key: false", False, False),  # Its PDF ends with the answers.
    "neither": ("online_key: false\nanswers: none", False, True),
}


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    files = {f"{slug}.md": front(f"size: 6\nspell: ZEBRA\n{keys}") for slug, (keys, _, _) in BOOKS.items()}
    built(root := tmp_path_factory.mktemp("books"), files, only="site")
    return root / "output/site"


@pytest.mark.parametrize("slug", BOOKS)
def test_a_books_answers_are_on_the_site_only_if_it_prints_them_or_asks(books, slug):
    _, has_answers, has_pdf = BOOKS[slug]
    files = snapshot(books / slug)
    assert (f"{slug}.pdf" in files) == has_pdf
    assert {name in files for name in ("1/solution.svg", "1/distances.svg")} == {has_answers}
    assert ("solution" in json.loads(files["1/maze.json"])) == has_answers
    assert any(b"ZEBRA" in data for data in files.values()) == has_answers


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ("online_key: false", "write `online_key: true`"),
        ("kind: handout", "write `online_key: true`"),
        ("buy: https://example.org/shop", "add `online: 5000`"),
        ("online: 0", "add `online: 5000`"),
        ("pupils: 2\nonline: true\nonline_key: true", "remove `qr`"),
    ],
)
def test_qr_codes_never_put_online_what_other_keys_keep_off(tmp_path, keys, remedy):
    files = {"index.md": front("url: https://example.org"), "a.md": front(f"qr: true\nsize: 4\n{keys}")}
    (fault,) = faults_of(tmp_path, files)
    assert fault.startswith("a.md:2: the QR codes would lead to answers that are not on the site; " + remedy)
