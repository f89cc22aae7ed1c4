"""Every key of a TOML text has its line."""

from mazebook.spec.front_matter.toml_reader import toml_key_lines


def test_items_are_counted_across_other_tables_and_dotted_keys_share_a_line():
    text = "Sky = 1\n[[pairs]]\nstory.en = 1\nstory.de = 1\n[labels]\n'start' = 1\n[[ pairs ]]\nend = 1"
    assert toml_key_lines(text) == {
        ("sky",): 1,
        ("pairs",): 2,
        ("pairs", 0): 2,
        ("pairs", 0, "story"): 3,
        ("labels",): 5,
        ("labels", "start"): 6,
        ("pairs", 1): 7,
        ("pairs", 1, "finish"): 8,
    }
