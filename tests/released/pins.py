"""Prints the pin of each recipe, as a line for recipes.jsonl. Give the recipes' keys as JSON arguments."""

import gc
import hashlib
import json
import os
import sys
from pathlib import Path

import mazebook
from mazebook.system.workers import GC_THRESHOLDS


def pin(keys):
    maze = mazebook.generate(**keys)
    whole = [sorted(map(sorted, maze.passages)), maze.start, maze.finish]
    whole += [sorted(maze.costs.items()), sorted(maze.labels.items())]
    if keys.get("generator", 1) >= 2:  # With its signs, its questions and its answer.
        written = json.loads(mazebook.to_json(maze))
        whole += [[{**cell, "centre": None} for cell in written["cells"]], written["solution"]]
        whole += [written.get("one_way"), written.get("questions")]
    digest = hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:12]
    return {"keys": keys, "maze": f"{maze.code} {maze.effort} {digest}"}


if __name__ == "__main__":
    gc.set_threshold(*GC_THRESHOLDS)  # As the command does.
    os.chdir(Path(__file__).parent)  # Some recipes name files in `shapes/`.
    for argument in sys.argv[1:]:
        print(json.dumps(pin(json.loads(argument))))
