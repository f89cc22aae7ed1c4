"""What is typed under Words, judged by the HTML that a build makes of it."""

import pytest

from mazebook.server.studio.editing.prose import merged, with_line_breaks
from tests.support import composed


@pytest.mark.parametrize(
    ("old", "typed", "breaks"),
    [
        ("", "For Mum\nand Dad\n\nWith love", 1),
        ("Wrapped in\nan editor.", "Wrapped in\nan editor.\nA new line", 1),
        ("Wrapped in\nan\neditor.", "Wrapped in\nmy\neditor.", 0),
        ("One  \ntwo", "One\ntwo\nthree", 2),
        ("", "## Head\n- a\n- b\n\n| a | b |\n| - | - |\n| 1 | 2 |\n\n```\nx\ny\n```", 0),
    ],
)
def test_a_single_enter_breaks_the_line_and_wrapped_lines_stay_joined(tmp_path, old, typed, breaks):
    prose = with_line_breaks(typed, old)
    assert composed(tmp_path, {"a.md": prose})[0]["a"].spec.body.html.count("<br") == breaks
    assert prose.split() == typed.split() and (breaks > 0 or prose == typed)


@pytest.mark.parametrize(
    ("theirs", "mine", "expected"),
    [
        ("A\n\nB\n\nC\n\nD", "Z\n\nA\n\nB\n\nC", "Z\n\nA\n\nB\n\nC\n\nD\n"),
        ("A1\n\nB\n\nC", "A\n\nB\n\nC2", "A1\n\nB\n\nC2\n"),
        ("A\n\nB1\n\nC", "A\n\nB2\n\nC", "A\n\nB1\n\nB2\n\nC\n"),
        ("A\n\nC", "A\n\nB\n\nC2", "A\n\nC2\n"),
    ],
)
def test_keeping_both_keeps_each_change_and_repeats_nothing(theirs, mine, expected):
    assert merged("A\n\nB\n\nC\n", theirs, mine).replace("\n\n\n", "\n\n") == expected
