"""Which of a scene's stories and landscapes each maze gets."""

import pytest

import mazebook
from mazebook.layout.display import screen_style
from tests.support import codes, composed, front

SCENE = """
landscapes = [{name = "wood", hazard = "🐍"}, {name = "beach", hazard = "🦀"}, {name = "cave"}]
pairs = [
    {story = "End", start = "🐢", finish = "🎂", page = "last"},
    {story = "A", start = "🐈", finish = "🥛", landscape = ["wood", "cave"]},
    {story = "B", start = "🐈", finish = "🧶", landscape = "beach", shape = "heart"},
    {story = "C", start = "🐕", finish = "🦴", landscape = ["beach", "wood"], shape = "star"},
    {story = "Open", start = "🐓", finish = "🌽", page = "first", landscape = "cave"},
]
"""


def puzzles_of(root, files):
    return composed(root, files | {"../templates/scenes/mine.toml": SCENE})[0]["a"].puzzles


def told(puzzles):
    return " ".join(puzzle.pair.story if puzzle.pair else "-" for puzzle in puzzles)


@pytest.mark.parametrize(
    ("keys", "stories"),
    [
        ("count: 1", "Open"),
        ("count: 3", "Open A C"),
        ("count: 5", "Open A C B End"),
        ("count: 2\npupils: 2", "Open A Open A"),
        ("count: 2\nshape: [star, heart]", "C B"),
        ("count: 5\nshape: [none, none, heart, none]", "Open C B A End"),
        ("mazes: [{count: 1, pictures: dog-bone}, {count: 2}]", "- Open A"),
    ],
)
def test_stories_keep_their_order_as_far_as_heroes_and_shapes_allow(tmp_path, keys, stories):
    assert told(puzzles_of(tmp_path, {"a.md": front(f"scene: mine\nsize: 13\n{keys}")})) == stories


def test_a_scene_carries_on_after_a_chapter_of_another(tmp_path):
    files = {"a/book.md": front("scene: mine\nsize: 4"), "a/2.md": front("count: 1\nscene: none")}
    files |= {"a/1.md": front("count: 2"), "a/3.md": front("count: 3")}
    assert told(puzzles_of(tmp_path, files)) == "Open A - C B End"


def test_a_story_that_comes_again_is_in_another_landscape(tmp_path):
    puzzles = puzzles_of(tmp_path, {"a.md": front("scene: mine\nsize: 4\ncount: 8")})
    assert sorted(p.landscape.name for p in puzzles if p.pair.story == "A") == ["cave", "wood"]


def test_own_pictures_keep_the_landscapes_and_a_hazard_suits_its_own(tmp_path):
    keys = "scene: mine\nsize: 6\ncount: 3\nrule: avoid\npictures: dog-bone"
    spec = composed(tmp_path, {"a.md": front(keys), "../templates/scenes/mine.toml": SCENE})[0]["a"]
    shown = [(p.landscape.name, dict(screen_style(spec.spec, p).sign_pictures)) for p in spec.puzzles]
    assert shown == [("wood", {"hazard": "🐍"}), ("beach", {"hazard": "🦀"}), ("cave", {})]


@pytest.mark.parametrize(("generator", "shape"), [(2, "🦖"), (3, "triceratops")])
@pytest.mark.parametrize("file", ["index.md", "a/book.md", "a/1.md"])
def test_a_scenes_shapes_follow_the_generator_wherever_that_is_named(tmp_path, file, generator, shape):
    def made_with(shape):
        keys = {"index.md": "title: T", "a/book.md": f"size: 12\nshape: {shape}", "a/1.md": "count: 1"}
        keys[file] += f"\ngenerator: {generator}"
        return codes(tmp_path, {name: front(own) for name, own in keys.items()})

    assert made_with("dinosaurs") == made_with(shape)


def test_the_library_gives_a_scenes_shapes_by_generator_too():
    made = [mazebook.generate(generator=3, size=12, shape=shape) for shape in ("dinosaurs", "triceratops")]
    assert made[0].code == made[1].code
