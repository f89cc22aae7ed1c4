"""Each fault leads to the key that mends it. Where it names a value, that value makes the fault go."""

import pytest

import mazebook
from mazebook.forms.changes import Change
from mazebook.server.studio.editing.edits import apply_changes
from tests.support import front, project

SHEET = "kind: handout\ngenerator: 2\nseed: 1"
BOOK = "generator: 2\nseed: 1\nalgorithm: backtracker\nsize: 4"


def faults_in(root):
    try:
        return mazebook.build(root / "content", only="pdf", jobs=1).warnings
    except mazebook.ContentError as error:
        return error.faults


@pytest.mark.parametrize(
    ("keys", "words", "key", "value"),
    [
        (f"{SHEET}\nsize: 9x60\nper_page: 2", "corridors", "per_page", "1"),
        (f"{SHEET}\nsize: 9x110", "corridors", "size", None),
        (
            f"{SHEET}\npaper: a5\npupils: [A, B: Red]\ngroups: {{Red: {{size: 9x90}}}}",
            "corridors",
            "groups",
            None,
        ),
        (f"{SHEET}\nsize: 5x7\npaper: a5\nsums: add\nup_to: 99999", "type in boxes", "size", ...),
        (f"{BOOK}\nprinter: kdp\ncount: 14", "binds 24 to", "count", ...),
        (f"{BOOK}\nprinter: ingram", "no formula for the spine", "spine", None),
        (f"{BOOK}\nprinter: lulu\npaper: 6.1x9in", "no trim", "paper", ...),
        (f"{SHEET}\nsize: 4\nsingle_sided: true", "no effect", "single_sided", ""),
    ],
)
def test_a_fault_names_its_key_and_any_value_that_it_gives_mends_it(tmp_path, keys, words, key, value):
    file = project(tmp_path, {"a.md": front(keys)}) / "a.md"
    (fix,) = (fault.fix for fault in faults_in(tmp_path) if words in fault.message)
    assert (fix.key, fix.where.file) == (key, file)
    assert fix.value if value is ... else fix.value == value
    if fix.value is not None:
        change = Change(op="set" if fix.value else "remove", at=(key,), value=fix.value)
        file.write_text(apply_changes(file.read_text(), [change], file))
        assert [fault.message for fault in faults_in(tmp_path) if words in fault.message] == []
