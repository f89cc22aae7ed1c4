"""Nothing on a page is lost or overprinted, or the build says so. Poppler is the judge."""

import random
import re
from itertools import combinations

import pytest
from PIL import Image, ImageChops

import mazebook
from tests.preflight import kit
from tests.preflight.thin_books import allow_thin_books
from tests.support import built, front, invoke, page_image, page_texts, project

LONG_WORD = "Rindfleischetikettierungsaufgabenuebertragungsamt"
TITLE = "Lead the sleepy hedgehog back to its nest before the first snow falls"


def numbered(letter, count):
    """Words that can each be looked for."""
    return " ".join(f"{letter}{'aeiou'[n % 5] * (n % 4)}{n}x" for n in range(count))


def pdf_of(root, files):
    built(root, files, only="pdf", jobs=1)
    return root / "output/pdf/a.pdf"


def assert_clear(pdf):
    """No word leaves the paper, and none has the middle of another in it."""
    listing = kit.poppler("pdftotext", pdf, "-bbox", output="-").decode()
    for page, (width, height) in zip(listing.split("<page ")[1:], kit.sizes(pdf), strict=True):
        found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', page)
        words = [(word, *map(float, box)) for *box, word in found]
        for word, left, top, right, bottom in words:
            assert 0 < left < right < 72 * width and 0 < top < bottom < 72 * height, word
        for one, other in combinations(words, 2):
            across, down = (min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (1, 2))
            assert across < 2 or down < 0.5 * min(one[4] - one[2], other[4] - other[2]), (one, other)


def attempt(root, seed):
    """The words that are not on the pages, or the refusal."""
    rng = random.Random(seed)
    kind = ("book", "handout")[seed % 2]
    title, subtitle, name, body = (
        numbered(letter, rng.choice(counts))
        for letter, counts in zip("TSNB", [(1, 6, 16), (1, 8, 30), (1, 5, 14), (1, 30, 90)])
    )
    keys = f"""kind: {kind}\ntitle: {title}\nsubtitle: {subtitle}\ntheme: {rng.choice(["classic", "kids"])}
paper: {rng.choice(["a4", "letter", "a5", "6x9in", "a5 landscape", "a4 landscape", "a6"])}
per_page: {rng.choice([1, 2, 4, 6] if kind == "book" else [1, 1, 2, 4])}
size: 4\nmazes:\n- {{title: {name}, spell: Sun}}"""
    if kind == "book":  # It has other mazes beside that one, where a handout has copies of it.
        keys += "\n- {count: 3}"
    try:
        pdf = pdf_of(root, {"a.md": front(keys, body)})
    except mazebook.ContentError as error:
        return str(error)
    for file in pdf.parent.glob("*.pdf"):
        assert_clear(file)
    return set(f"{title} {subtitle} {name} {body}".split()) - set(" ".join(page_texts(pdf)).split())


def test_any_layout_fits_or_is_refused_with_a_remedy(tmp_path):
    seeds = (0, *range(2, 10))  # Seed 1 is slow, and is refused just as seed 3 is.
    outcomes = [attempt(tmp_path / str(seed), seed) for seed in seeds]
    refusals = [outcome for outcome in outcomes if isinstance(outcome, str)]
    assert outcomes.count(set()) == len(outcomes) - len(refusals) >= 7
    assert all(re.search(r"a\.md:\d+: .+; .*(shorten|lower|smaller)", refusal) for refusal in refusals)


@pytest.mark.parametrize(
    ("css", "problem"),
    [
        (".slot h2 { font-size: 30pt !important }", "on page 2 lies over (other text|a maze)"),
        (".slot .note { bottom: 45% }", "`Answer on page.*` on page 2 lies over a maze"),
        (".subtitle { margin-top: -1.3em }", "on page 1 lies over other text"),
        (
            ".subtitle { width: 2em; overflow: hidden; white-space: nowrap }",
            "`Tall tales` on page 1 is cut off",
        ),
        (".subtitle { margin-left: -30mm }", "on page 1 runs off the paper"),
        (".subtitle { width: 3em; max-lines: 1 }", "`Tall tales` on page 1 is cut short"),
        (".title .kicker { position: relative; top: -6em; height: 6em; background: #fff }", "is hidden"),
        (".slot .level { margin-top: 1.3em }", "`Level .*` on page 2 lies over a picture"),
    ],
)
def test_a_style_sheet_that_spoils_words_is_a_fault_in_a_plain_book(css, problem, tmp_path):
    keys = f"title: Trails\nsubtitle: Tall tales\npaper: a5\nmazes:\n- {{title: {TITLE}, size: 6}}"
    with pytest.raises(mazebook.ContentError, match=f"{problem}.*; shorten"):
        pdf_of(tmp_path, {"a.md": front(keys), "../templates/print/custom.css": css})


def test_what_a_style_sheet_leaves_out_or_lays_behind_the_words_is_no_fault(tmp_path):
    kit.write(tmp_path, {"templates/print/paper.png": Image.new("RGB", (40, 40), "#eee")})
    backdrop = "padding: 2em; background: url(print/paper.png) 0 0 / 100% 100% no-repeat"
    css = f".note {{ display: none }} .title header {{ {backdrop} }}"
    pdf = pdf_of(tmp_path, {"a.md": front("size: 4\ncount: 1"), "../templates/print/custom.css": css})
    assert "Answer on" not in " ".join(page_texts(pdf))


@pytest.mark.parametrize(("keys", "sheets"), [("kind: handout", 1), ("pupils: [Ida, Joe]", 2)])
def test_a_dozen_questions_fit_beside_the_maze(keys, sheets, tmp_path):
    body = "".join(f"{n}. Which corner did you have to visit twice over? Z{n}z\n" for n in range(1, 13))
    pdf = pdf_of(tmp_path, {"a.md": front(f"{keys}\npaper: a5 landscape\nsize: 8\nanswers: none", body)})
    assert [re.findall(r"Z(\d+)z", page) for page in page_texts(pdf)] == [
        list(map(str, range(1, 13)))
    ] * sheets
    assert_clear(pdf)


def test_a_long_title_of_a_maze_pushes_its_prompt_down(tmp_path):
    keys = f"paper: 6x9in\nper_page: 4\nmazes:\n- {{title: {TITLE}, spell: NEST, size: 5}}"
    pdf = pdf_of(tmp_path, {"a.md": front(keys)})
    assert set(TITLE.split()) <= set(page_texts(pdf)[1].split())
    assert_clear(pdf)


def test_a_subtitle_of_1200_letters_is_printed_whole_and_one_of_6000_is_a_fault(tmp_path):
    def book(words):
        return pdf_of(tmp_path, {"a.md": front(f"paper: 6x9in\nsize: 4\nanswers: none\nsubtitle: {words}")})

    assert numbered("S", 180) in page_texts(book(numbered("S", 180)))[0]
    with pytest.raises(mazebook.ContentError, match="shorten"):
        book(numbered("S", 900))


def test_a_very_long_title_stays_larger_than_its_subtitle(tmp_path):
    keys = f"title: {TITLE} and {TITLE}\nsubtitle: Bedtime\npaper: a5\nsize: 4\nanswers: none"
    heights = {
        word: box[3] - box[1] for word, box in reversed(kit.words(pdf_of(tmp_path, {"a.md": front(keys)})))
    }
    assert heights["Lead"] > 1.4 * heights["Bedtime"]


def chapter(root, paper, title):
    files = {"a/book.md": front(f"paper: {paper}"), "a/1.md": front(f"title: {title}\nsize: 4\ncount: 1")}
    return page_texts(pdf_of(root, files))


def test_a_long_title_stays_with_its_kicker_and_the_book_keeps_its_pages(tmp_path):
    pages = chapter(tmp_path, "a6 landscape", TITLE)
    assert TITLE in pages[2] and "CHAPTER1" in pages[2].replace(" ", "")
    assert len(pages) == 6


def test_a_word_too_long_for_a_line_gets_a_hyphen(tmp_path):
    start, end = re.search(r"(Rind\w+)[-‐] (\w+)", chapter(tmp_path, "a5", LONG_WORD)[2]).groups()
    assert start + end == LONG_WORD


def test_two_mazes_to_a_page_fill_its_width_and_are_still_solved(tmp_path):
    kit.write(tmp_path, {"content/a.md": front("paper: 6x9in\nper_page: 2\ncount: 2\nsize: 10x15")})
    assert (
        "puzzles 2 of 2 solved, answers 2 of 2 right" in invoke("check", tmp_path / "content", "-j", 1).output
    )
    page = page_image(pdf_of(tmp_path, {}), 2).convert("L")
    left, _, right, _ = ImageChops.invert(page.crop((0, 220, page.width, 320))).getbbox()
    assert right - left > 0.65 * page.width


@pytest.mark.parametrize(("keys", "booklets"), [("kind: handout", 1), ("pupils: [Ida, Joe]", 2)])
def test_a_booklet_has_page_numbers_and_asks_for_the_name_once(keys, booklets, tmp_path):
    pages = page_texts(
        pdf_of(
            tmp_path, {"a.md": front(f"{keys}\nbooklet: true\npaper: a5\ncount: 3\nsize: 4\nanswers: none")}
        )
    )
    assert [page.split()[-1] for page in pages] == ["1", "2", "3"] * booklets
    assert [("Name" in page, "Date" in page) for page in pages] == [
        (True, True),
        *[(False, False)] * 2,
    ] * booklets


def test_a_list_keeps_its_numbers_and_a_struck_word_passes_the_printer(tmp_path, monkeypatch):
    allow_thin_books(monkeypatch)
    body = "1. one\n2. two\n\nWas ~~ten~~.\n\n3. three\n"
    pdf = pdf_of(tmp_path, {"a.md": front("size: 4\ncount: 1\nseed: 1\nprinter: kdp\npaper: 6x9in", body)})
    assert "1. one 2. two Was ten. 3. three" in page_texts(pdf)[2]


def test_headings_that_cannot_fit_are_refused_before_any_page_is_set(tmp_path, monkeypatch):
    monkeypatch.setattr("mazebook.pdf.typesetter.PdfTypesetter.try_pages", None)
    words = "A long and winding title " * 8
    keys = f"kind: handout\npaper: 4x12in\nper_page: 4\ntitle: {words}\nsubtitle: {words}"
    with pytest.raises(mazebook.ContentError, match="the words leave no room for the maze"):
        built(tmp_path, {"a.md": front(keys)}, only="pdf")


def test_a_long_authors_name_keeps_clear_of_the_ornament(tmp_path):
    author = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen"
    pdf = pdf_of(tmp_path, {"a.md": front(f"size: 4\npaper: 4x12in\nanswers: none\nauthor: {author}")})
    assert author in page_texts(pdf)[0]


@pytest.mark.parametrize("key", ["age", "difficulty"])
def test_narrow_corridors_are_put_down_to_the_key_that_was_used(key, tmp_path):
    files = {"a.md": front(f"kind: handout\npaper: a6\nper_page: 2\nanswers: none\n{key}: 7")}
    result = invoke("build", project(tmp_path, files), "--only", "pdf", "-j", 1)
    assert f"lower its `{key}` or `size`" in " ".join(result.output.split())
