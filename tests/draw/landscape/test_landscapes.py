"""Landscapes are judged by their pixels, and by where their pictures lie."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazebook
from mazebook.art import read_picture
from mazebook.art.look_alikes import FAMILIES
from mazebook.core import Box, Rng, data_of
from mazebook.draw import Drawing, Fill, Spot, Stamp, Style, View, draw, picture_marks, walls_of
from mazebook.draw.landscape.ground import FORMS
from mazebook.draw.landscape.room import Room
from mazebook.draw.landscape.sky import HORIZONS
from mazebook.draw.landscape.strewing import TEXTURES
from mazebook.draw.painters.svg import paint_svg
from mazebook.draw.trail.materials import MATERIALS
from mazebook.presets import landscapes
from mazebook.presets.landscapes import Landscape
from tests.draw.pixel_checks import rendered

WOODS = Landscape(
    landmarks=("🌋", "🏠", "🦖"),
    scenery=("🌴", "🌳", "🥚"),
    details=("🍄",),
    surprises=("🐢", "🐸", "🦔", "🐿️", "🦊", "🐰"),
    sky=("☀️",),
)
STYLE = Style(landscape=WOODS, pictures=("🦖", "🥚"), end_labels=("Start", "Finish"), least_line=0.75)


def maze_for(seed, **keys):
    return data_of(mazebook.generate(generator=3, grid="trail", seed=seed, **(keys or {"age": 6})))


def drawn(maze, style=STYLE):
    return draw(maze, View(), style, 540 / maze.grid.box.width)


def pixels(frame, marks):
    return rendered(paint_svg(Drawing(frame, {"marks": list(marks)})))[..., :3].astype(int)


def inked(frame, marks):
    return pixels(frame, marks).min(axis=2) < 235


def stamps(drawing, layer):
    return [mark for mark in drawing.layers[layer] if isinstance(mark, Stamp)]


def picture_of(stamp, names):
    """Find a stamp's picture among some names, by stamping each in the same place."""
    for name in names:
        (mark,) = picture_marks(name, Spot((0, 0), stamp.box.width / 2), STYLE, stamp.line_width)
        if [one.runs for one in mark.motif.marks] == [one.runs for one in stamp.motif.marks]:
            return name
    return None


def test_every_word_of_a_landscape_has_a_painter():
    assert set(MATERIALS) == set(landscapes.PATH_MATERIALS)
    assert {*HORIZONS, "none"} == set(landscapes.HORIZONS)
    assert {*FORMS, *TEXTURES} == set(landscapes.FEATURES)


@pytest.mark.parametrize("keys", [{"age": 2}, {"age": 4}, {"age": 8}])
def test_no_picture_covers_a_path_or_rivals_the_hero(keys):
    maze = maze_for(1, **keys)
    drawing = drawn(maze)
    scenery, (hero, goal) = stamps(drawing, "land"), stamps(drawing, "ends")
    paths = inked(drawing.frame, [Fill(walls_of(maze, STYLE).outline, "#000000")])
    assert len(scenery) > 15 and not (inked(drawing.frame, scenery) & paths).any()
    assert hero.box.width > max(stamp.box.width for stamp in (goal, *scenery))
    assert not any(picture_of(stamp, STYLE.pictures) for stamp in scenery)


def test_no_scenery_looks_like_the_goal():
    style = replace(STYLE, landscape=Landscape(scenery=("🌲", "🌳")), pictures=("🐿", "🎄"))
    shown = {picture_of(stamp, ("🌲", "🌳")) for stamp in stamps(drawn(maze_for(1), style), "land")}
    assert shown == {"🌳"}
    assert all(read_picture(picture) for family in FAMILIES for picture in family)


def test_in_black_no_scenery_is_a_blot():
    intricate = Landscape(scenery=("fern", "🌳"), details=("🕸", "🚲", "🍄"))
    drawing = drawn(maze_for(1), replace(STYLE, landscape=intricate, is_black=True))
    scenery = stamps(drawing, "land")
    assert len(scenery) > 3
    for stamp in scenery:
        grey = pixels(stamp.box, [Fill([stamp.box.corners], "#808080"), stamp])[..., 0]
        assert (grey < 64).sum() < 1.1 * (grey > 192).sum()


def test_boats_float_on_the_waves_and_all_else_stays_under_them():
    sea = Landscape(
        horizon="waves", features=("sea-bed",), swimmers=("⛵",), landmarks=("⚓",), scenery=("🪸",)
    )
    maze = maze_for(3, age=4)
    scenery = stamps(drawn(maze, replace(STYLE, landscape=sea)), "land")
    (boat,) = (stamp for stamp in scenery if picture_of(stamp, sea.swimmers))
    surface = walls_of(maze, STYLE).box.top
    assert boat.box.bottom == pytest.approx(surface, abs=0.25 * boat.box.height)
    assert all(stamp.box.at(0, 0.25)[1] > surface for stamp in scenery if stamp is not boat)


@pytest.mark.parametrize("start", ["top-left", "top-right"])
def test_the_hero_faces_its_path(start):
    hero, _ = stamps(drawn(maze_for(2, age=5, start=start)), "ends")
    assert hero.is_mirrored == (start == "top-left")  # Noto's T-Rex looks to the left.


def test_something_waits_at_the_end_of_wrong_turns():
    for seed in range(3):
        maze = maze_for(seed, age=5)
        walls = walls_of(maze, STYLE)
        tips = np.array([walls.centre(cell) for cell, others in enumerate(maze.links) if len(others) == 1])
        waiting = [stamp for stamp in stamps(drawn(maze), "land") if picture_of(stamp, WOODS.surprises)]
        gaps = [np.hypot(*(tips - stamp.box.at(0.5, 0.5)).T).min() for stamp in waiting]
        assert sum(gap < 2.2 * walls.corridor for gap in gaps) >= 2


@pytest.mark.parametrize(
    "change",
    [
        *({"features": (name,)} for name in landscapes.FEATURES),
        *({"horizon": name} for name in landscapes.HORIZONS[1:] if name != "dunes"),
        *({"path": name} for name in landscapes.PATH_MATERIALS[1:]),
        *({"light": name} for name in landscapes.LIGHTS[1:]),
    ],
    ids=str,
)
def test_each_word_shows_in_colour_and_leaves_black_ink_grey(change):
    maze = maze_for(4, algorithm="one-fork")

    def land(landscape, **style):
        drawing = drawn(maze, replace(STYLE, landscape=landscape, **style))
        return pixels(maze.grid.box.grown(120), drawing.layers["land"])

    changed = Landscape(**change)
    assert (abs(land(changed) - land(Landscape())).max(axis=2) > 6).sum() > 40
    assert np.ptp(land(changed, is_black=True), axis=2).max() == 0


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.integers(0, 19), st.integers(0, 14)), max_size=25),
    st.lists(st.tuples(st.integers(0, 3), st.integers(1, 5)), min_size=1, max_size=4),
)
def test_an_outline_is_offered_just_the_places_where_a_plain_search_finds_room(taken, rows):
    room = Room(Box(0, 0, 20, 15), 1)
    for x, y in taken:
        room.take(room.patch_of(Box(x + 0.5, y + 0.5, x + 0.5, y + 0.5)))
    spans = [(first - min(rows)[0], first - min(rows)[0] + length) for first, length in rows]
    free = {(x, y) for x in range(20) for y in range(15)} - set(taken)
    fitting = {
        (x + 0.5, y + 0.5)
        for x in range(20)
        for y in range(15)
        if all((x + across, y + down) in free for down, span in enumerate(spans) for across in range(*span))
    }
    assert set(room.places(spans).some(4000, Rng(1))) == fitting
