"""Gathers the messages that templates/site/player.js may show while one maze is played."""

from collections.abc import Mapping

from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import kind_for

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
"""The scripts know their notices by these names. The words of each are the label `notice_NAME`."""


def play_words(maze: MazeData, labels: Mapping[str, str]) -> dict[str, str]:
    refused = f"refused_{kind_for(maze.recipe).identifier}"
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
        "longest": labels["finished_longest_cost" if maze.costs else "finished_longest"],
    }
