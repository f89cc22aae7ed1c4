import pytest

from tests.support import built, front, invoke, page_image, page_texts, project

TWO_KINDS = "generator: 2\ndifficulty: 2\nmazes:\n- {rule: jump, count: 2}\n- {rule: keys}\n- {grid: hex}"


@pytest.mark.parametrize(
    ("keys", "word", "times"),
    [
        ("per_page: 4", "Example", 2),
        ("per_page: 4\nkind: handout\nlanguage: de", "Beispiel", 3),
        ("large_print: true\nlanguage: es", "Ejemplo", 3),
    ],
)
def test_a_book_explains_a_kind_once_on_a_page_and_a_handout_on_every_slip(tmp_path, keys, word, times):
    built(tmp_path, {"a.md": front(f"{TWO_KINDS}\nanswers: none\n{keys}")}, only="pdf")
    assert "".join(page_texts(tmp_path / "output/pdf/a.pdf")).count(word) == times


def test_the_example_is_shown_solved_and_the_puzzle_is_not(tmp_path):
    built(tmp_path, {"a.md": front("rule: one-way\ndifficulty: 2\naccent: '#0000ff'")}, only="pdf")
    page = page_image(tmp_path / "output/pdf/a.pdf", 2, 50).convert("RGB")

    def blue_in(*shares):
        box = [round(share * side) for share, side in zip(shares, page.size * 2)]
        return sum(count for count, (r, _, b) in page.crop(box).getcolors(10**6) if b > 200 and r < 80)

    assert blue_in(0.7, 0.15, 1, 0.24) > 60
    assert blue_in(0.35, 0.45, 0.65, 0.65) == 0


def test_an_export_has_each_kinds_example(tmp_path):
    project(tmp_path, {"a.md": front(TWO_KINDS)})
    invoke("export", tmp_path / "content/a.md", "--format", "svg", "-j", 1, "-o", tmp_path / "pack")
    assert sorted(file.name for file in (tmp_path / "pack/examples").iterdir()) == ["jump.svg", "keys.svg"]
