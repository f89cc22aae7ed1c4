"""What templates/site/player.js may have to say about one maze."""

from collections.abc import Mapping
from typing import Any

from mazebook.core.puzzles.kind import PuzzleKind

NOTICES = (
    "unreached",
    "unfinished",
    "lost",
    "stairs",
    "dearer",
    "roundabout",
    "anchor",
    "nearer",
    "cheaper",
    "miscounted",
)
"""As the scripts name them. Each has the label `notice_` and that."""


def play_words(kind: PuzzleKind[Any], labels: Mapping[str, str]) -> dict[str, str]:
    refused = f"refused_{kind.tag.replace('-', '_')}"
    return {name: labels[f"notice_{name}"] for name in NOTICES} | {
        "refused": labels.get(refused, labels["notice_unreached"]),
        "flooded": labels["flooded"],
        "finished": labels["finished"],
        "finishedInOne": labels["finished_in_one"],
        "filled": labels["finished_filled"],
        "mistakes": labels["finished_mistakes"],
        "shortest": labels["finished_shortest"],
        "perfect": labels["finished_perfect"],
        "cheapest": labels["finished_cheapest"],
        "longest": labels["finished_longest_cost" if kind.maze.costs else "finished_longest"],
    }
