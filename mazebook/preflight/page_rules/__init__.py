"""Preflight's own reading of each kind's rules, from the signs that a printed page really shows.

Each module is named for a kind of puzzle, and has a function `read_rules`. Nothing here may call on the
kinds' own rules or signs, since a slip in those is what this second opinion is here to catch.
"""

from collections.abc import Callable, Iterator
from importlib import import_module

from mazebook.core import PuzzleKind
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing


def page_rules_reader(kind: PuzzleKind) -> Callable[[Tracing], PageRules]:
    """Return the function that reads a kind's rules from a page. A kind without one raises `ImportError`."""
    reader: Callable[[Tracing], PageRules] = import_module(f"{__name__}.{kind.identifier}").read_rules
    return reader


def own_answer_check(kind: PuzzleKind) -> Callable[[Tracing, list[int]], Iterator[str]] | None:
    """Return the function `answer_flaws` of a kind's module, which it has if its answer is not a line.

    That function holds an answer's page against the cells of the solution, and yields what is wrong.
    """
    return getattr(import_module(f"{__name__}.{kind.identifier}"), "answer_flaws", None)
