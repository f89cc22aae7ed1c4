"""What each built-in scene must hold to last a book."""

import re
import tomllib
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from mazebook.art import read_picture
from mazebook.compose.scene_pages import deal_landscapes, deal_pairs
from mazebook.faults import Faults, Where
from mazebook.presets.scenes import SCENES
from mazebook.spec.appearance.scene_file import read_scene
from mazebook.spec.files.project import Project

pytestmark = pytest.mark.parametrize("name", SCENES)
WRONG_PUNCTUATION = {
    "en": r"""['"„«¡¿]""",
    "de": r"""['"”«¡¿]""",
    "fr": r"""['"“„¡¿]|[^\xa0][!?:;»]|«[^\xa0]""",
    "es": r"""['"“„]|^[^¡]*!|^[^¿]*\?""",
}


@cache
def scene_called(name):
    faults = Faults()
    scene = read_scene(SCENES[name], Where(SCENES[name]), "en", Project.around(SCENES[name].parent), faults)
    assert not list(faults)
    return scene


@pytest.mark.parametrize("language", WRONG_PUNCTUATION)
def test_it_has_thirty_short_stories_in_the_punctuation_of_each_language(name, language):
    told = [pair["story"][language] for pair in tomllib.loads(SCENES[name].read_text("utf-8"))["pairs"]]
    assert len(set(told)) == len(told) >= 30
    assert [story for story in told if len(story) > 64 or re.search(WRONG_PUNCTUATION[language], story)] == []


def test_its_landscapes_are_furnished_and_differ(name):
    scene = scene_called(name)
    assert len({land.ground for land in scene.landscapes}) == len(scene.landscapes) >= 4
    assert len({land.path for land in scene.landscapes}) >= 4
    for land in scene.landscapes:
        assert min(map(len, (land.landmarks, land.scenery, land.details))) >= 3
        assert min(map(len, (land.sky, land.hazard, land.item))) >= 2 and len(land.surprises) >= 8
        assert bool(land.swimmers) == bool({"pond", "shore", "waves"} & {*land.features, land.horizon})
    assert all(map(read_picture, scene.pictures))


@pytest.mark.parametrize("count", [4, 24, 30, 32, 40])
def test_a_book_runs_from_the_first_story_to_the_last_and_neighbours_differ(name, count):
    scene = scene_called(name)
    pairs = deal_pairs(scene, [None] * count)
    pages = list(zip(pairs, deal_landscapes(scene, pairs)))
    assert [pair.page for pair in pairs] == ["first", *[""] * (count - 2), "last"]
    assert len(set(pairs)) == min(count, len(scene.pairs))
    assert all(land.name in pair.landscapes for pair, land in pages)
    for (pair, land), (next_pair, next_land) in pairwise(pages):
        assert pair.start != next_pair.start and pair.finish != next_pair.finish and land != next_land
    assert max(Counter(pair.start for pair in pairs).values()) <= max(2, count / 5)


def test_each_of_twelve_shapes_has_stories_of_its_own(name):
    scene = scene_called(name)
    assert len(set(scene.shapes)) >= 12
    shapes = (scene.shapes * 3)[:30]
    pairs = deal_pairs(scene, shapes)
    assert all(shape in (pair.start, pair.finish, *pair.shapes) for shape, pair in zip(shapes[:-1], pairs))
    assert len(set(pairs)) == len(pairs)
