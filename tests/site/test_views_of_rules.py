from tests.site.sample import PLACES


def test_a_maze_with_a_rule_offers_no_distances(every_kind):
    folders = [every_kind / PLACES[kind] for kind in ("plain", "jump", "no-left-turn")]
    assert all((folder / "solution.svg").exists() for folder in folders)
    assert [(folder / "distances.svg").exists() for folder in folders] == [True, False, False]
    pages = [(folder / "index.html").read_text("utf-8") for folder in folders]
    assert ["distances.svg" in page or 'href="#distances"' in page for page in pages] == [True, False, False]
