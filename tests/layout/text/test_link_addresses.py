"""A link in print shows its address."""

import pytest

from tests.support import built, front, page_texts

LINKS = """[A review](https://example.org/r?a=1&b=2), [again](https://example.org/r?a=1&b=2),
https://example.org/bare, [example.org/same](https://www.example.org/same/),
[write](mailto:ana@example.org)."""
LONG = "https://example.org/" + "a-long/path" * 250


def printed(root, generator, body):
    built(
        root, {"a.md": front(f"generator: {generator}\nsize: 4\nanswers: none\npaper: a5", body)}, only="pdf"
    )
    return page_texts(next((root / "output").rglob("a.pdf")))


@pytest.mark.parametrize("generator", [1, 2])
def test_each_address_is_printed_once(generator, tmp_path):
    text = "".join(printed(tmp_path, generator, LINKS)).replace(" ", "")
    assert "Areview(https://example.org/r?a=1&b=2),again,https://example.org/bare," in text
    assert "example.org/same,write(ana@example.org)." in text


def test_an_address_adds_pages_only_after_generator_1(tmp_path):
    plain = printed(tmp_path / "plain", 1, "Words")
    assert printed(tmp_path / "first", 1, f"[Words]({LONG})") == plain
    second = printed(tmp_path / "second", 2, f"[Words]({LONG})")
    assert len(second) > len(plain)
    assert "".join(second).count("/") >= LONG.count("/")
