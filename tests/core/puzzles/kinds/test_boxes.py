"""Pages of boxes, solved from maze.json alone by a solver that knows nothing of the product."""

import json
from itertools import islice, pairwise

import networkx as nx
import pytest

import mazebook

OPERATORS = {"+": int.__add__, "−": int.__sub__, "×": int.__mul__, "÷": int.__truediv__}
FACTS = {f"Who is {n}?": f"Mr {chr(65 + n % 26)}{n}" for n in range(36)}
QUESTIONS = [{"ask": ask, "answer": answer} for ask, answer in FACTS.items()]


def is_result(ask, answer):
    left, sign, right = ask.split()
    return OPERATORS[sign](int(left), int(right)) == int(answer)


KINDS = {
    "sums": ({"sums": ["add", "subtract", "multiply", "divide"]}, is_result),
    "questions": ({"questions": QUESTIONS}, lambda ask, answer: FACTS[ask] == answer),
    "two ways out": (
        {"questions": [{**question, "wrong": ["Nobody"]} for question in QUESTIONS]},
        lambda ask, answer: FACTS[ask] == answer,
    ),
}


def page(**keys):
    return json.loads(mazebook.to_json(mazebook.generate(**keys)))


def solved(data, is_right):
    """The route, and all the arrows, of which the right ones are marked."""
    arrows, right = nx.DiGraph(), {}
    for box in data["questions"]:
        exits = {int(to): answer for to, answer in box["exits"].items()}
        assert len(set(exits.values())) == len(exits) >= 2
        (right[box["cell"]],) = (to for to, answer in exits.items() if is_right(box["ask"], answer))
        arrows.add_edges_from((box["cell"], to, {"is_right": to == right[box["cell"]]}) for to in exits)
    assert set(right) == set(range(len(data["cells"]))) - {data["finish"]}
    route = [data["start"]]
    while route[-1] != data["finish"]:
        assert right[route[-1]] not in route
        route.append(right[route[-1]])
    return route, arrows


def unnoticed_slips(route, arrows):
    """Wrong arrows after which right ones reach the finish without coming back to the box of the slip."""
    right = nx.DiGraph([(box, to) for box, to, is_right in arrows.edges(data="is_right") if is_right])
    for box, after in pairwise(route):
        without_box = nx.restricted_view(right, [box], [])
        yield from ((box, to) for to in set(arrows[box]) - {after} if nx.has_path(without_box, to, route[-1]))


def forks(route, arrows):
    """The route's boxes at which a wrong arrow, to judge by arrows alone, leads to the finish."""
    found = set()
    for place, (box, after) in enumerate(pairwise(route), 1):
        ahead = nx.restricted_view(arrows, route[:place], [])
        if any(to in ahead and nx.has_path(ahead, to, route[-1]) for to in set(arrows[box]) - {after}):
            found.add(box)
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_right_answers_and_nothing_else_give_the_route(kind):
    keys, is_right = KINDS[kind]
    courses = set()
    for seed in range(20):
        data = page(seed=seed, difficulty=1 + seed % 10, **keys)
        (route, arrows), start, finish = solved(data, is_right), data["start"], data["finish"]
        assert route == data["solution"]
        assert 2 * len(route) >= len(data["cells"])
        assert {tuple(sorted(arrow)) for arrow in arrows.edges} == set(map(tuple, data["passages"]))
        assert list(unnoticed_slips(route, arrows)) == []
        assert len(forks(route, arrows)) >= max(2, len(route) / 3)
        assert len(list(islice(nx.shortest_simple_paths(arrows, start, finish), 2))[1]) <= len(route)
        assert len(nx.descendants(arrows, start)) == len(data["cells"]) - 1
        assert len(list(islice(nx.shortest_simple_paths(arrows, start, finish), 4))) == 4
        courses.add(frozenset(arrows.edges))
    assert len(courses) >= 19


def test_the_look_of_an_arrow_does_not_tell_whether_it_is_right():
    """Guessing by the size of a number, or by a gap with two arrows, does little better than a coin."""
    largest, paired = [], []
    for seed in range(30):
        data = page(seed=seed, sums="add", difficulty=5)
        route, arrows = solved(data, is_result)
        exits = {box["cell"]: box["exits"] for box in data["questions"]}
        for place, (box, after) in enumerate(pairwise(route)):
            if len(new := [to for to in arrows[box] if to not in route[:place]]) == 2:
                largest.append(after == max(new, key=lambda to: int(exits[box][str(to)])))
                if len(pairs := [to for to in new if box in arrows[to]]) == 1:
                    paired.append(pairs == [after])
    assert 0.35 < sum(largest) / len(largest) < 0.65
    assert 0.35 < sum(paired) / len(paired) < 0.65


def test_each_level_is_met_and_has_a_longer_route_than_the_last():
    mazes = [mazebook.generate(sums="add", difficulty=level, seed=level) for level in range(1, 11)]
    assert [maze.level for maze in mazes] == list(range(1, 11))
    assert all(len(easier.solution) < len(harder.solution) for easier, harder in pairwise(mazes))


def test_few_questions_or_long_ones_get_fewer_boxes():
    long = [{"ask": f"{ask} {'and why ' * 12}", "answer": answer} for ask, answer in FACTS.items()]
    counts = [
        len(mazebook.generate(questions=q, difficulty=5).cells) for q in (QUESTIONS, QUESTIONS[:12], long)
    ]
    assert counts[:2] == [24, 12]
    assert counts[2] < 20


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"sums": "add", "size": "20x20"}, "use 3x3 to 6x8"),
        ({"sums": "add", "grid": "hex"}, "use `grid: square`"),
        ({"questions": QUESTIONS[:12], "size": "4x4"}, "add 3 more, or use `size: 3x4`"),
    ],
)
def test_what_cannot_work_is_refused_with_what_can(keys, advice):
    with pytest.raises(ValueError, match=advice):
        mazebook.generate(**keys)


def test_views_that_mean_nothing_are_refused():
    maze = mazebook.generate(sums="add", difficulty=1)
    with pytest.raises(ValueError, match="use `puzzle` or `solution`"):
        mazebook.to_svg(maze, "distances")
    with pytest.raises(ValueError, match="text cannot show boxes"):
        mazebook.to_text(maze)
