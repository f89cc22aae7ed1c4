"""What released versions made. Add to these fixtures, but never edit them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mazebook
from mazebook.art import SHAPES
from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.grids import TILINGS
from mazebook.spec.keys import TASKS, MazeKeys
from tests.support import composed, front, manifest, page_texts

HERE = Path(__file__).parent
PINNED = [json.loads(line) for line in (HERE / "recipes.jsonl").read_text("utf-8").splitlines()]
FORMATS = sorted(HERE.glob("format-*"))
FINGERPRINTS = """
import hashlib, json, sys, mazebook
for keys in json.load(sys.stdin):
    maze = mazebook.generate(**keys)
    whole = [sorted(map(sorted, maze.passages)), maze.start, maze.finish]
    whole += [sorted(maze.costs.items()), sorted(maze.labels.items())]
    print(maze.code, maze.effort, hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:12])
"""


def fingerprints(recipes, hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    command = [sys.executable, "-c", FINGERPRINTS]
    return subprocess.check_output(
        command, input=json.dumps(recipes), text=True, env=environment
    ).splitlines()


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_pinned_recipes_give_pinned_mazes(hash_seed):
    found = fingerprints([pin["keys"] for pin in PINNED], hash_seed)
    assert [{"keys": pin["keys"], "maze": line} for pin, line in zip(PINNED, found, strict=True)] == PINNED


def test_every_grid_algorithm_shape_and_key_is_pinned():
    assert {key for pin in PINNED for key in pin["keys"]} == set(MazeKeys.model_fields)
    for key, names in {"grid": TILINGS, "algorithm": ALGORITHMS, "shape": SHAPES, "task": TASKS}.items():
        assert {pin["keys"].get(key) for pin in PINNED} >= set(names)


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_released_content_and_recipes_give_the_released_mazes(folder):
    documents, warnings = composed(folder)
    assert warnings == []
    for entry in manifest(folder)["documents"]:
        codes = [maze["code"] for maze in entry["mazes"]]
        assert [puzzle.code for puzzle in documents[entry["slug"]].puzzles] == codes
        assert [mazebook.generate(**maze["recipe"]).code for maze in entry["mazes"]] == codes


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_released_manifest_and_templates_still_serve_a_build(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    (tmp_path / "content/new.md").write_text(front("size: 4\ncopyright: 2026\nextra: {dedication: For you}"))
    mazebook.build(tmp_path / "content/new.md")
    after = {entry["slug"]: entry for entry in manifest(tmp_path)["documents"]}
    assert all(after[entry["slug"]] == entry for entry in manifest(folder)["documents"])
    assert "The Grand Tour" in (tmp_path / "output/site/index.html").read_text("utf-8")
    assert "For you" in page_texts(tmp_path / "output/pdf/new.pdf")[1]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_released_maze_json_is_still_what_its_recipe_gives(folder):
    mazes = (maze for entry in manifest(folder)["documents"] for maze in entry["mazes"])
    recipe = next(maze["recipe"] for maze in mazes if maze["html"] == "site/quick-ten/1/index.html")
    released = json.loads((folder / "maze.json").read_text("utf-8"))
    today = json.loads(mazebook.to_json(mazebook.generate(**recipe)))
    # Centres follow the drawing, which may improve.
    assert [cell["at"] for cell in today.pop("cells")] == [cell["at"] for cell in released.pop("cells")]
    assert today.items() >= released.items()
