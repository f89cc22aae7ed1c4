from itertools import combinations, islice, pairwise
from statistics import mean, median

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazebook
from mazebook.core.maze import data_of
from tests.core.kit import PATTERNS
from tests.generators.yardstick import measured, shortfalls, solver_steps
from tests.support import composed, front, graph_of, invoke

TWISTS = [{"weave": 1}, {"spell": "Hello"}, {"weights": 0.2}, {"start": "top-left", "finish": "bottom-right"}]


def designed(count, **keys):
    return [mazebook.generate(generator=2, seed=seed, **keys) for seed in range(count)]


@pytest.mark.parametrize("level", [3, 4, 6])
@pytest.mark.parametrize("keys", [*({"grid": grid} for grid in PATTERNS), *TWISTS], ids=str)
def test_every_maze_is_good_and_as_hard_as_its_fellows(keys, level):
    mazes = designed(3, difficulty=level, **keys)
    assert [shortfalls(measured(maze)) for maze in mazes] == [[]] * 3
    assert {maze.level for maze in mazes} == {level}
    assert all(abs(maze.effort / median(m.effort for m in mazes) - 1) <= 0.1 for maze in mazes)
    assert all(nx.is_tree(graph_of(maze)) for maze in mazes)
    assert mazebook.generate(**mazes[0].recipe).code == mazes[0].code


@pytest.mark.parametrize("size", ["9x12", "21x28"])
def test_at_equal_size_it_is_harder_than_generator_1(size):
    new, old = ([mazebook.generate(generator=n, seed=s, size=size) for s in range(20)] for n in (2, 1))
    assert median(map(solver_steps, new)) >= 1.2 * median(map(solver_steps, old))


@pytest.mark.parametrize("level", [1, 3, 5, 8])
def test_a_level_gets_wider_corridors(level):
    new, old = (mazebook.generate(generator=number, difficulty=level) for number in (2, 1))
    assert len(new.cells) < len(old.cells)


@pytest.mark.parametrize("grid", ["square", "hex", "octagon"])
def test_corridors_on_the_route_and_off_it_look_alike(grid):
    measures = list(map(measured, designed(8, size="20x26", grid=grid)))
    for trait in ("forks", "bends"):
        on, off = map(mean, zip(*(getattr(m, trait) for m in measures)))
        assert abs(on - off) < 0.06, trait


def test_ends_and_courses_differ_from_maze_to_maze():
    mazes = designed(12, size="15x20")
    assert min(len({maze.start for maze in mazes}), len({maze.finish for maze in mazes})) >= 8
    routes = [set(maze.solution) for maze in mazes]
    assert max(len(a & b) / len(a | b) for a, b in combinations(routes, 2)) < 0.5


@pytest.mark.parametrize("level", [1, 2])
def test_small_children_get_short_wrong_turns(level):
    for maze in designed(10, difficulty=level):
        assert maze.level == level and measured(maze).deepest <= 6 and len(maze.dead_ends) >= 2


def test_a_ramp_rises_steadily(tmp_path):
    documents, warnings = composed(tmp_path, {"a.md": front("generator: 2\ncount: 24\ndifficulty: 3..6")})
    efforts = [puzzle.effort for puzzle in documents["a"].puzzles]
    assert warnings == [] and all(later > 0.96 * earlier for earlier, later in pairwise(efforts))
    assert [puzzle.level for puzzle in documents["a"].puzzles] == sorted([3, 4, 5, 6] * 6)


def test_the_route_goes_both_over_and_under():
    over = under = 0
    for maze in designed(6, size="14x18", weave=1):
        leaps = [(a, b) for a, b in maze.passages if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 2]
        under += sum(a in maze.solution and b in maze.solution for a, b in leaps)
        over += sum(((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) in maze.solution for a, b in leaps)
    assert 0.5 < over / under < 2


def test_loops_leave_the_route_long():
    new, old = (
        [mazebook.generate(generator=n, seed=s, size="15x20", braid=0.5) for s in range(8)] for n in (2, 1)
    )
    assert all(nx.cycle_basis(graph_of(maze)) for maze in new)
    assert median(len(maze.solution) for maze in new) > 1.5 * median(len(maze.solution) for maze in old)


@pytest.mark.parametrize(
    "keys", [{"task": "cheapest", "size": "9x12"}, {"braid": 1, "weights": 0.3, "size": 16}]
)
def test_there_is_one_cheapest_route(keys):
    for maze in designed(15, **keys):
        toll = lambda _, cell, __, costs=maze.costs: costs.get(cell, 1)  # noqa: E731
        routes = nx.all_shortest_paths(graph_of(maze), maze.start, maze.finish, toll)
        assert list(islice(routes, 2)) == [maze.solution]


@settings(max_examples=120)
@given(
    st.sampled_from(["square", "hex", "octagon", "polar", "voronoi"]),
    st.tuples(st.integers(1, 9), st.integers(1, 9)),
    st.sampled_from([None, "random", "centre", "left", "farthest"]),
    st.sampled_from([None, "random", "bottom-right", "farthest"]),
    st.sampled_from(["designed", "wilson"]),
    st.integers(0, 99),
)
def test_any_size_and_ends_give_a_perfect_maze(grid, size, start, finish, algorithm, seed):
    keys = {
        "grid": grid,
        "size": size,
        "start": start,
        "finish": finish,
        "algorithm": algorithm,
        "seed": seed,
    }
    maze = mazebook.generate(generator=2, **keys)
    assert nx.is_tree(graph_of(maze)) and (maze.start != maze.finish or len(maze.cells) == 1)


def test_a_size_that_cannot_reach_its_level_says_what_it_can():
    with pytest.warns(UserWarning, match="size 20x26 reaches only levels 6 to 7"):
        mazebook.generate(generator=2, size="20x26", difficulty=3)


def test_without_the_key_the_oldest_generator_that_knows_the_others_is_taken():
    for keys in ({"algorithm": "designed"}, {"start": "random"}, {"finish": ["top", "left"]}):
        assert mazebook.generate(size=6, **keys) == mazebook.generate(size=6, generator=2, **keys)
        with pytest.raises(mazebook.MazeError, match="generator 1 does not know this"):
            mazebook.generate(size=6, generator=1, **keys)
    assert "generator" not in mazebook.generate(size=6, start=[0, 2], algorithm="wilson").recipe


def test_a_list_of_ends_cycles(tmp_path):
    documents, _ = composed(tmp_path, {"a.md": front("size: 5x5\ncount: 3\nstart: [top, [2, 0]]")})
    assert [p.maze.grid.address(p.maze.start) for p in documents["a"].puzzles] == [(0, 2), (2, 0), (0, 2)]


def test_stats_print_the_measures():
    printed = invoke("maze", "--generator", 2, "--size", "15x20", "--stats").output
    m = measured(mazebook.generate(generator=2, size="15x20"))
    for line in (
        f"cover: {m.cover:.2f}",
        f"decoys: {m.decoys}\n",
        f"gap: {m.gap:.2f}",
        f"lump: {m.lump:.2f}",
    ):
        assert line in printed


def test_a_long_text_gets_choices_or_a_warning():
    maze = mazebook.generate(generator=2, text="HAPPY BIRTHDAY MUM")
    assert len(maze.dead_ends) > 40
    with pytest.warns(UserWarning, match="hardly a choice"):
        mazebook.generate(generator=2, text="Christopher", age=7)


@pytest.mark.parametrize("shape", ["butterfly", "star", "cat", "dinosaur", "ring", "tree"])
def test_the_route_visits_every_main_part_of_a_shape(shape):
    """A main part has several cells with doors on all sides. Thinner limbs have no room to turn in."""
    for maze in designed(3, shape=shape, difficulty=6):
        grid, route = data_of(maze).grid, set(data_of(maze).solution)
        ground = nx.Graph(dict(enumerate(map(list, grid.neighbours))))
        inner = ground.subgraph(cell for cell in ground if ground.degree[cell] > 3)
        far = nx.multi_source_dijkstra_path_length(ground, route)
        assert all(
            min(far[cell] for cell in part) <= 2 for part in nx.connected_components(inner) if len(part) > 3
        )
        assert max(far[cell] for cell in inner) <= 6
