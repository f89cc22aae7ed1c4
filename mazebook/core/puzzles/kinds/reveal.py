"""`reveal`: the route visits every cell of a hidden picture, so that shading the route draws the picture."""

from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.core.puzzles.kinds.plain import PlainLook, PlainRules


class RevealLook(PlainLook):
    prompt_label = "prompt_reveal"
    shades_route = True


REVEAL = PuzzleKind(
    "reveal",
    PlainRules,
    RevealLook,
    key="reveal",
    excludes=("shape", "braid", "weave", "spell", "count_by"),
    takes_tasks=True,
)
