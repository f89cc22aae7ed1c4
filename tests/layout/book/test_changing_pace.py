from collections import Counter

from tests.support import built, codes, front, page_image, page_texts


def book(second_chapter):
    return {
        "b/book.md": front("generator: 3\nsize: 5\npaper: a5\nfooter: shop.example <b>"),
        "b/1-slow.md": front("count: 2"),
        "b/2-quick.md": front(f"count: 5\n{second_chapter}"),
    }


def test_a_chapter_has_its_own_number_of_mazes_on_a_page(tmp_path):
    mazes = built(tmp_path, book("per_page: 4"), only="pdf", strict=True)["b"]["mazes"]
    assert list(Counter(maze["page"] for maze in mazes).values()) == [1, 1, 4, 1]
    pages = page_texts(tmp_path / "output/pdf/b.pdf")
    for maze in mazes:
        assert maze["code"] in pages[maze["page"] - 1]
        assert "shop.example <b>" in pages[maze["page"] - 1]
    assert [maze["code"] for maze in mazes] == codes(tmp_path, book(""))


def test_a_chapters_wall_style_changes_its_pages_alone(tmp_path):
    def first_page_of_each_chapter(keys):
        mazes = built(tmp_path, book(keys), only="pdf")["b"]["mazes"]
        return [page_image(tmp_path / "output/pdf/b.pdf", mazes[n]["page"], dpi=30) for n in (0, 2)]

    lines, roads = map(first_page_of_each_chapter, ("", "wall_style: road"))
    assert [one == other for one, other in zip(lines, roads)] == [True, False]
