import mazebook
from tests.preflight import kit


def test_a_maze_with_a_rule_offers_no_distances(tmp_path):
    keys = "title: T\nmazes:\n- {size: 4x4}\n- {rule: jump, size: 4x4}\n- {rule: no-left-turn, size: 4x4}"
    kit.write(tmp_path, {"content/book.md": kit.front_matter(keys)})
    mazebook.build(tmp_path / "content", only="site", jobs=1)
    folders = sorted(file.parent for file in (tmp_path / "output").rglob("solution.svg"))
    assert [(folder / "distances.svg").exists() for folder in folders] == [True, False, False]
    pages = [(folder / "index.html").read_text("utf-8") for folder in folders]
    assert ["distances.svg" in page or 'href="#distances"' in page for page in pages] == [True, False, False]
