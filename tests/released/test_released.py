"""What released versions made. Add to these fixtures, but never edit them."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import mazebook
from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.grids import TILINGS
from mazebook.core.puzzles import RULE_NAMES
from mazebook.core.puzzles.tasks import TASKS
from mazebook.generators import GENERATORS, SHAPES
from mazebook.generators.v3.shapes.figures import DRAWN_SHAPES
from mazebook.presets.scenes import SCENES
from mazebook.spec.keys import MazeKeys
from mazebook.spec.maze_arguments import validate_maze_keys
from tests.support import REPOSITORY, composed, front, manifest, page_texts

HERE = Path(__file__).parent
GENERATOR_2, GENERATOR_3 = HERE / "generator-2", HERE / "generator-3"
FIRST_PINS, SECOND_PINS, THIRD_PINS = (
    [json.loads(line) for line in (folder / "recipes.jsonl").read_text("utf-8").splitlines()]
    for folder in (HERE, GENERATOR_2, GENERATOR_3)
)
FORMATS = sorted(HERE.glob("format-*"))
SHAPES_OF_SCENES = {
    "dinosaurs": "🦖 🦕 🥚 🦖 🌋 🦕 turtle 🦖 🦣 🦕 🥚",
    "space": "🚀 👽 star 🤖 🪐 moon rocket",
    "ocean": "🐠 🐳 turtle 🐙 fish ⛵ 🐋 star 🐟",
    "farm": "🐄 🦆 🚜 🐖 🍎 rabbit house 🐷 butterfly tree",
    "jungle": "elephant 🐸 butterfly 🦏 tree 🍍 turtle 🐘",
    "vehicles": "car 🚂 ✈ 🚚 ⛵ 🚜 rocket",
    "fairy-tale": "🏰 🦄 🐸 👑 🍄 star 🦢 🍎 heart",
    "christmas": "🎄 🎁 ⛄ star 🧦 house 🔔 🧸 🍪",
    "halloween": "🎃 👻 cat 🦇 🦉 💀 moon",
}


# This comes first, so that the process which has just run test_page_numbers.py has the mazes at hand.
@pytest.mark.parametrize("folder", [*FORMATS, GENERATOR_2, GENERATOR_3], ids=lambda folder: folder.name)
def test_released_content_and_recipes_give_the_released_mazes(folder, each_task_runs_once):
    documents, warnings = composed(folder)
    of_namesakes = ["two pupils are called Ada" in warning for warning in warnings]
    assert of_namesakes == ([True] if folder == GENERATOR_2 else [])
    for entry in manifest(folder)["documents"]:
        codes = [maze["code"] for maze in entry["mazes"]]
        assert [puzzle.code for puzzle in documents[entry["slug"]].puzzles] == codes
        assert [mazebook.generate(**maze["recipe"]).code for maze in entry["mazes"]] == codes


@pytest.mark.parametrize(
    ("pins", "hash_seed"),
    [(FIRST_PINS, "1"), (FIRST_PINS, "4242"), (SECOND_PINS, "4242"), (THIRD_PINS, "4242")],
    ids=["1", "1 again", "2", "3"],
)
def test_pinned_recipes_give_pinned_mazes(pins, hash_seed):
    command = [sys.executable, "-m", "tests.released.pins", *(json.dumps(pin["keys"]) for pin in pins)]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    found = subprocess.check_output(command, text=True, env=environment, cwd=REPOSITORY)
    assert list(map(json.loads, found.splitlines())) == pins


def test_a_printed_key_still_fits_its_sheet_of_sums_or_questions():
    for pin in map(json.loads, (GENERATOR_2 / "answer-keys.jsonl").read_text("utf-8").splitlines()):
        maze = mazebook.generate(**pin["keys"])
        sheet = json.loads(mazebook.to_json(maze))
        boxes = [box["ask"] for box in sheet["questions"]]
        assert (maze.code, sheet["solution"], boxes) == (pin["code"], pin["route"], pin["boxes"])


def test_every_grid_algorithm_shape_rule_and_key_is_pinned():
    pins = [pin["keys"] for pin in FIRST_PINS + SECOND_PINS + THIRD_PINS]
    assert {keys.get("generator", 1) for keys in pins} == set(GENERATORS)
    assert {key for keys in pins for key in keys} == set(MazeKeys.model_fields)
    named = {"grid": TILINGS, "algorithm": ALGORITHMS, "shape": SHAPES, "task": TASKS, "rule": RULE_NAMES}
    for key, names in named.items():
        assert {keys.get(key) for keys in pins} >= set(names) - {"none"}


def test_each_scene_keeps_its_shapes_and_each_of_them_is_pinned():
    shapes = {
        name: " ".join(validate_maze_keys({"shape": name}).shape).replace("\ufe0f", "") for name in SCENES
    }
    assert shapes == SHAPES_OF_SCENES
    pinned = {pin["keys"].get("shape", "").replace("\ufe0f", "") for pin in SECOND_PINS}
    assert pinned >= {*SHAPES, *" ".join(shapes.values()).split()}


def test_each_scene_keeps_its_shapes_in_generator_3_and_each_shape_is_pinned():
    shapes = {name: tomllib.loads(file.read_text("utf-8"))["shapes"] for name, file in SCENES.items()}
    assert shapes == json.loads((GENERATOR_3 / "shapes-of-scenes.json").read_bytes())
    pinned = {pin["keys"].get("shape") for pin in THIRD_PINS}
    assert pinned >= {*SHAPES, *DRAWN_SHAPES}.union(*shapes.values())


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
