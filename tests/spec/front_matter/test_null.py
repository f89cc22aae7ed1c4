"""YAML's word for none, which other programs write for an empty field."""

from pathlib import Path

import pytest

from mazebook.faults import Where
from mazebook.spec.front_matter import read_yaml
from tests.support import codes, composed, front


@pytest.mark.parametrize("null", ["null", "Null", "NULL", "~"])
def test_null_is_unset_unless_it_is_quoted(null, tmp_path):
    keys = f"subtitle: {null}\nauthor: '{null}'\nprinter: {null} # later\nmazes: [{{size: 4, shape: {null}}}]"
    spec = composed(tmp_path, {"a.md": front(keys)})[0]["a"].spec
    assert (spec.keys.subtitle, spec.keys.author, spec.printer) == ("", null, None)


def test_null_may_be_a_name_an_answer_or_a_word_to_spell():
    text = "pupils: [Null, {name: Null}]\nquestions: [{ask: 0, answer: null}]\nspell: NULL"
    assert read_yaml(text, Where(Path())).values == {
        "pupils": ["Null", {"name": "Null"}],
        "questions": [{"ask": "0", "answer": "null"}],
        "spell": "NULL",
    }


def test_a_book_seeded_with_null_keeps_its_mazes(tmp_path):
    bare, quoted = (codes(tmp_path, {"a.md": front(f"size: 5\nseed: {seed}")}) for seed in ("null", '"null"'))
    assert bare == quoted
