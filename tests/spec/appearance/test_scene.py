"""Scenes' files, and who gets which story."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from mazebook.layout.display import screen_style, story_ems, story_of
from tests.support import REPOSITORY, built, codes, composed, faults_of, front, page_image, snapshot

PAIR = '[[pairs]]\nstart = "bee"\nfinish = "🌻"\n'
BOG = '[[landscapes]]\nname = "bog"\n'
OWN = "../templates/scenes/mine.toml"


def disc(colour):
    image, file = Image.new("RGBA", (300, 300)), BytesIO()
    ImageDraw.Draw(image).ellipse((5, 5, 295, 295), colour)
    image.save(file, "PNG")
    return file.getvalue()


def stories(root, files):
    documents, warnings = composed(root, files)
    return [story_of(documents["a"].spec, puzzle) for puzzle in documents["a"].puzzles], warnings


def test_a_scene_and_a_story_change_no_maze(tmp_path):
    plain = codes(tmp_path, {"a.md": front("count: 3\nsize: 5")})
    assert codes(tmp_path, {"a.md": front("count: 3\nsize: 5\nscene: Fairy Tale\nstory: Go")}) == plain


def test_the_nearest_story_wins_and_lists_count_the_mazes_below_them(tmp_path):
    files = {
        "a/book.md": front("size: 4\nstory: [A, B, C, D, E, F]"),
        "a/1.md": front("story: Run, hop\nmazes:\n- count: 1\n- count: 2\n  story: [X, none]"),
        "a/2.md": front("count: 3"),
    }
    assert stories(tmp_path, files)[0] == ["Run, hop", "X", "", "D", "E", "F"]


def test_each_pupil_gets_the_list_from_its_start_and_a_short_one_is_warned_of(tmp_path):
    told, warnings = stories(tmp_path, {"a.md": front("story: [A, B]\nsize: 6\ncount: 3\npupils: 2")})
    assert told == list("ABAABA")
    assert [warning for warning in warnings if "2 sentences for 3 mazes" in str(warning)]


def test_a_chapter_chooses_its_own_scene_or_none(tmp_path):
    files = {"a/book.md": front("scene: space\nsize: 4\nlanguage: de"), OWN: f'{PAIR}story = "Summ"'}
    for number, scene in enumerate(("", "mine", "none")):
        files[f"a/{number}.md"] = front(f"count: 1\nscene: {scene}")
    document = composed(tmp_path, files)[0]["a"]
    shown = [(screen_style(document.spec, p).pictures, story_of(document.spec, p)) for p in document.puzzles]
    assert shown[0][0] == ("little-astronaut", "🚀") and "aus dem All" in shown[0][1]
    assert shown[1:] == [(("bee", "🌻"), "Summ"), (None, "")]


def test_a_scenes_story_is_not_told_of_other_pictures(tmp_path):
    assert stories(tmp_path, {"a.md": front("size: 4\nscene: space\npictures: dog-bone")})[0] == [""]


def test_younger_readers_get_larger_type(tmp_path):
    groups = "".join(f"\n- age: {age}" for age in (4, 7, 10, 14))
    document = composed(tmp_path, {"a.md": front(f"story: Go\nmazes:{groups}")})[0]["a"]
    sizes = [story_ems(document.spec, puzzle) for puzzle in document.puzzles]
    assert sizes[0] > sizes[1] > sizes[2] > sizes[3] == 1


def test_a_scenes_name_as_shape_cycles_its_shapes(tmp_path):
    files = {OWN: f'shapes = ["heart", "star"]\n{PAIR}'}
    named, listed = (
        codes(tmp_path, files | {"a.md": front(f"size: 14\nmazes:\n- count: 4\n  shape: {shape}")})
        for shape in ("Mine, circle", "[heart, star, circle]")
    )
    assert named == listed


@pytest.mark.parametrize("name", ["star", "rocket", "castle"])
def test_a_new_scene_does_not_take_the_name_of_a_shape_or_an_emoji(tmp_path, name):
    files = {"a.md": front(f"size: 16\nshape: {name}")}
    before = codes(tmp_path, files)
    files[f"../templates/scenes/{name}.toml"] = f'shapes = ["circle"]\n{PAIR}'
    assert codes(tmp_path, files) == before
    as_scene = codes(tmp_path, {"a.md": front(f"size: 12\nshape: {name}.toml")})
    assert as_scene == codes(tmp_path, {"a.md": front("size: 12\nshape: circle")})


def test_the_manuals_scene_can_lie_beside_the_document(tmp_path):
    manual = (REPOSITORY / "docs/scenes.md").read_text("utf-8")
    files = {"pirates.toml": re.search("```toml\n(.*?)```", manual, re.DOTALL)[1]}
    told, _ = stories(tmp_path, files | {"a.md": front("scene: pirates.toml\ncount: 2\nsize: 4")})
    assert told == ["Sail to the island.", "Polly wants the jewel!"]


@pytest.mark.parametrize(
    ("keys", "scene", "fault"),
    [
        ("scene: dinosaur", PAIR, "a.md:2: scene: `dinosaur` is not known; did you mean `dinosaurs`?"),
        ("shape: haloween", PAIR, "did you mean `halloween`"),
        ("scene: lost.toml", PAIR, "a.md:2: there is no file `lost.toml`"),
        ("shape: mine", PAIR, "a.md:2: shape: the scene `mine` has no `shapes`"),
        (f"story: {'la ' * 120}", PAIR, "is over the limit of 300 characters"),
        ("scene: mine", f"\nsky = [sun]\n{PAIR}", "mine.toml:2: this is not TOML"),
        (
            "scene: mine",
            f'\nskye = "sun"\n{PAIR}',
            "mine.toml:2: `skye` is not a known key; did you mean `sky`",
        ),
        ("scene: mine", 'sky = "sun"', "mine.toml:1: the scene has no pairs"),
        ("scene: mine", f'{PAIR}[[pairs]]\nstart = "bee"', "mine.toml:4: the pair has no `finish`"),
        (
            "scene: mine",
            PAIR + PAIR.replace("bee", "sauropd"),
            "mine.toml:5: start: `sauropd` is not a known",
        ),
        ("scene: mine", PAIR.replace("bee", "rex.png"), "mine.toml:2: there is no file `rex.png`"),
        (
            "scene: mine",
            f'sky = [\n"sun",\n"gull.png",\n]\n{PAIR}',
            "mine.toml:3: there is no file `gull.png`",
        ),
        ("scene: mine", f'{PAIR}[[landscapes]]\nbackground = "torn.png"', "mine.toml:5: `torn.png` "),
        ("shape: mine", f'\nshapes = ["torn.png"]\n{PAIR}', "mine.toml:2: `torn.png` "),
        ("scene: mine", f'\ncover = "../../../far.png"\n{PAIR}', "mine.toml:2: `far.png` lies outside"),
        ("scene: mine", f'{PAIR}[[landscapes]]\npath = "plank"', "mine.toml:5: path: `plank` is not known"),
        ("scene: mine", f'{PAIR}[[landscapes]]\nfeatures = ["lavva"]', "did you mean `lava`"),
        ("scene: mine", f'{PAIR}landscape = "bog"', "mine.toml:4: landscape: no landscape has a name"),
        ("scene: mine", f'{PAIR}landscape = "bgo"\n{BOG}', "mine.toml:4: landscape: `bgo` is not known"),
        ("scene: mine", f"{PAIR}{BOG}{BOG}", "mine.toml:7: two landscapes are called `bog`"),
        ("scene: mine", f'{PAIR}[landscapes]\nname = "bog"', "mine.toml:4: `landscapes` is a list"),
    ],
)
def test_a_fault_has_its_line(tmp_path, keys, scene, fault):
    (tmp_path / "far.png").write_bytes(disc("red"))
    files = {"a.md": front(f"{keys}\nsize: 4"), OWN: scene, "../templates/scenes/torn.png": disc("red")[:60]}
    assert fault in "\n".join(faults_of(tmp_path / "project", files))


def test_a_scenes_shape_may_lie_beside_the_book(tmp_path):
    files = {OWN: f'shapes = ["ell.txt"]\n{PAIR}', "a/book.md": front("title: T")}
    files["a/ell.txt"] = "...XXX\n" * 3 + "......\n" * 3
    of_scene, of_file = (
        codes(tmp_path, files | {"a/1.md": front(f"shape: {shape}")}) for shape in ("mine", "ell.txt")
    )
    assert of_scene == of_file


def test_a_file_without_landscapes_has_one_made_of_its_keys(tmp_path):
    def landscape(keys):
        files = {"a.md": front("scene: mine\nsize: 4"), OWN: f"{keys}\n{PAIR}"}
        return composed(tmp_path, files)[0]["a"].puzzles[0].landscape

    land = landscape('ground = "#f5e3b0"\nscenery = ["palm tree"]\nsky = "🦜"\nhazard = "🦀"')
    assert (land.ground, land.scenery, land.sky, land.hazard) == ("#f5e3b0", ("🌴",), ("🦜",), ("🦀",))
    space = landscape('ground = "none"')
    assert (space.light, space.horizon, space.features) == ("night", "none", ("stars",))


def test_a_scenes_own_pictures_are_printed_and_published_and_a_changed_one_is_seen(tmp_path):
    scene = """
        cover = ["art/hero.png"]
        border = ["art/edge.png"]
        shapes = ["art/hero.png"]
        hazard = ["art/thorn.png"]
        [[landscapes]]
        scenery = ["art/tree.png"]
        background = "art/land.png"
        [[pairs]]
        start = "art/hero.png"
        finish = "star"
    """
    colours = {"hero": (255, 0, 255), "edge": (0, 255, 255), "thorn": (255, 0, 0), "tree": (0, 0, 255)}
    colours["land"] = (255, 255, 0)
    keys = "title: T\ngenerator: 3\nscene: mine\nshape: mine\nrule: avoid\nsize: 9\npaper: a5\nanswers: none"
    files = {"a.md": front(keys), OWN: scene}
    files |= {f"../templates/scenes/art/{name}.png": disc(colour) for name, colour in colours.items()}

    def printed():
        pages = range(1, built(tmp_path, files)["a"]["pages"] + 1)
        images = (page_image(tmp_path / "output/pdf/a.pdf", page, 50) for page in pages)
        rounded = (
            image.point(lambda value: 0 if value < 12 else 255 if value > 243 else 128) for image in images
        )
        return {colour for image in rounded for _, colour in image.getcolors()}

    assert printed() >= set(colours.values())
    assert not [name for name, data in snapshot(tmp_path / "output/site").items() if bytes(tmp_path) in data]
    files["../templates/scenes/art/tree.png"] = disc((0, 255, 0))
    assert printed() & {(0, 255, 0), colours["tree"]} == {(0, 255, 0)}
