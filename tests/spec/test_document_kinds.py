"""A key asks what a kind of document can do, so a new kind needs no change to the keys."""

from mazebook.spec.document_kinds import DocumentKind
from mazebook.spec.keys.combinations import unused_keys


def test_a_new_kind_has_a_use_for_the_keys_that_its_traits_allow():
    keys = {"paper", "spine", "pupils"}
    assert keys - unused_keys(DocumentKind("poster", "a poster")) == {"paper"}
    assert keys - unused_keys(DocumentKind("diary", "a diary", is_bound=True)) == {"paper", "spine"}
