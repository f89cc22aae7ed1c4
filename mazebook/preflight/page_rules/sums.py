"""Reads the rules of `sums` from a page, by working out each sum as it is printed."""

import re
from fractions import Fraction

from mazebook.preflight.page_rules.questions import answer_flaws as answer_flaws
from mazebook.preflight.page_rules.questions import read_boxes
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

OTHER_SIGNS = str.maketrans(dict.fromkeys("·⋅•x*", "×") | dict.fromkeys(":/", "÷"))
SUM = re.compile(r"(\d+)([+−×÷])(\d+)")


def read_rules(tracing: Tracing) -> PageRules:
    """Return the moves along the arrows that show the true result of their box's sum."""
    return read_boxes(tracing, _is_result)


def _is_result(ask: str, answer: str) -> bool:
    if not (found := SUM.fullmatch(ask.translate(OTHER_SIGNS))) or not answer.isdecimal():
        return False
    a, b = int(found[1]), int(found[3])
    return int(answer) == {"+": a + b, "−": a - b, "×": a * b, "÷": Fraction(a, b) if b else None}[found[2]]
