"""The two projects that most tests of the site read."""

from io import BytesIO

from PIL import Image

from tests.support import front

ODD = """<b>"Q" & 'A' {{ 7 * 7 }} </script></style>"""
KINDS = {
    "square": "size: 5x5",
    "hex": "grid: hex, size: 4x5",
    "triangle": "grid: triangle, size: 7x4",
    "polar": "grid: polar, size: 3",
    "octagon": "grid: octagon, size: 5x5",
    "voronoi": "grid: voronoi, size: 4x5",
    "weave": "weave: 100%, size: 5x5",
    "shape": "shape: diamond, size: 7x9",
    "count": "count_by: 3, size: 4x4",
    "cheapest": "task: cheapest, size: 6x6",
    "longest": "task: longest, size: 4x4",
    "spell": "spell: CAT, size: 5x5",
    "large": "size: 30x40",
    "pebbles": "grid: voronoi, size: 30x40",
}
PLACES = {kind: f"play/kinds/{place}/" for place, kind in enumerate(KINDS, 1)}


def png():
    Image.new("RGB", (40, 30), "teal").save(data := BytesIO(), "PNG")
    return data.getvalue()


CONTENT = {
    "index.md": front(
        "title: Shelf\ndescription: Mazes to try.\nurl: https://example.org/mazes\naccent: yellow",
        "[Read](about.md), [sealed words](sealed.md) and [sketched words](sketch.md).",
    ),
    "about.md": front(
        f"title: |-\n  {ODD}\nlabels:\n  all_mazes: |-\n    {ODD}",
        "![Teal](teal.png) [Kinds](play/01-kinds.md)\n\n```maze\ncount: 2\nsize: 4\nview: distances\n```",
    ),
    "teal.png": png(),
    "play/book.md": front("title: Play\nseed: 3\ndaily: 2027-03-13", "An introduction."),
    "play/01-kinds.md": front("mazes:\n" + "".join(f"  - {{{keys}}}\n" for keys in KINDS.values())),
    "play/02-лес.md": front(
        f"title: Лес\nstory: Жук\nmazes:\n  - size: 4\n    title: |-\n      {ODD}",
    ),
    "paid/book.md": front(
        "title: Paid\nonline: 2\nbuy: https://example.org/shop\ntheme: kids\nsize: 5\ndaily: 2027-03-15"
    ),
    "paid/01-first.md": front("count: 5", "Words for buyers."),
    "paid/02-last.md": front("title: Withheld chapter\ncount: 1"),
    "sheet.md": front("kind: handout\nmazes:\n  - {spell: ZEBRA, size: 6}\n  - {task: longest, size: 4}"),
    "class.md": front("pupils: [Quilla, Xerxes]\nsize: 5\nonline: true\nonline_key: true"),
    "sealed.md": front("title: Sealed book\nsize: 4\nonline: false"),
    "sketch.md": front("title: Sketched book\nsize: 4\ndraft: true"),
    "../templates/site/custom.css": "h1 { text-transform: none; letter-spacing: 3px }",
    "../templates/site/art/logo.png": png(),
    "../templates/site/root/robots.txt": "User-agent: *\n",
}

PUZZLES = {
    "plain": "size: 6x6",
    "avoid": "rule: avoid, size: 5x5",
    "collect": "rule: collect, size: 5x5",
    "keys": "rule: keys, size: 5x5",
    "one-way": "rule: one-way, size: 5x5",
    "no-left-turn": "rule: no-left-turn, size: 6x6",
    "jump": "rule: jump, size: 5x5, seed: 4",
    "floors": "floors: 2, size: 6x4",
    "sums": "sums: multiply, size: 3x4",
    "questions": "questions: capitals.csv, size: 3x3",
    "two words": "spell: MY CAT, size: 6x6",
    "distances": "task: distances, size: 4x4",
    "wet longest": "task: longest, size: 5x5, weights: 0.3, braid: 0.6",
    "bridges": "weave: 100%, size: 6x6, seed: 6",
    "wide": "size: 60x8, algorithm: backtracker",
    "trail": "generator: 3, grid: trail, age: 5",
    "zigzag": "generator: 3, algorithm: zigzag",
    "one step": "size: 2x2, start: [0, 0], finish: [0, 1], braid: 1",
}
"""Those of the second project, in generator 2: every kind that is played in a way of its own."""
PLACES |= {name: f"puzzles/{place}/" for place, name in enumerate(PUZZLES, 1)}
CAPITALS = "France,Paris Peru,Lima Italy,Rome Norway,Oslo Egypt,Cairo Japan,Tokyo Kenya,Nairobi Cuba,Havana"
EVERY_KIND = {
    "index.md": front("title: Every kind\ngenerator: 2"),
    "puzzles.md": front(
        f"seed: 5\nonline: {len(PUZZLES)}\nmazes:\n"  # A book that is online as a sample is not printed.
        + "".join(f"  - {{{keys}}}\n" for keys in PUZZLES.values())
    ),
    "capitals.csv": "\n".join(["question,answer", *CAPITALS.split()]),
}
