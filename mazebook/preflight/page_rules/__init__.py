"""The second opinion on the kinds whose rules need more than a graph of cells.

Nothing here may call on the kinds' own rules or signs: a slip in those is what it is here to catch.
"""

from collections.abc import Callable, Iterator

from mazebook.preflight.page_rules.avoid import avoid_rules
from mazebook.preflight.page_rules.boxes import answer_flaws, questions_rules, sums_rules
from mazebook.preflight.page_rules.collect import collect_rules
from mazebook.preflight.page_rules.jump import jump_rules
from mazebook.preflight.page_rules.keys import keys_rules
from mazebook.preflight.page_rules.no_left_turn import no_left_turn_rules
from mazebook.preflight.page_rules.one_way import one_way_rules
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

PAGE_RULES: dict[str, Callable[[Tracing], PageRules]] = {
    "sums": sums_rules,
    "questions": questions_rules,
    "no-left-turn": no_left_turn_rules,
    "jump": jump_rules,
    "keys": keys_rules,
    "avoid": avoid_rules,
    "collect": collect_rules,
    "one-way": one_way_rules,
}
"""By the kind's tag. Each reads a puzzle's signs from its page."""
ANSWER_FLAWS: dict[str, Callable[[Tracing, list[int]], Iterator[str]]] = {
    "sums": answer_flaws,
    "questions": answer_flaws,
}
"""For the kinds whose answer is not a line. Each holds the page against the solution."""
