"""What the maker is asked for in every browser, and what the command makes of the same."""

import json
import re
import warnings
from random import Random
from urllib.parse import urlencode

import mazebook
from tests.support import front

SITE = {"index.md": front("title: The Shelf\nurl: https://example.org/mazes\nmaker: true")}
FORMS = [
    *({"grid": grid} for grid in ("square", "hex", "triangle", "polar", "octagon", "voronoi")),
    {"grid": "trail"},
    {"shape": "cat"},
    {"shape": "🦊"},
    {"text": "Zoë"},
    {"reveal": "heart"},
    *({"rule": rule} for rule in ("keys", "avoid", "collect", "one-way", "no-left-turn", "jump")),
    {"floors": 2},
    {"sums": "divide"},
    {"spell": "OTTER"},
    {"count_by": 3},
    {"weave": 0.5, "braid": 0.3},
    {"generator": 1, "algorithm": "wilson"},
    {"generator": 2},
]
NAMES = [
    "Zoë O’Neil",
    "Ben <b>&amp; Jo",
    "Владимир Петров",
    "Maximiliana Featherstonehaugh-Smythe",
    "Nguyễn An",
]
INSTRUCTIONS = "Find the way, and then mark the turn that fooled you longest."
CLASS_SETS = [
    {"paper": "letter", "per_page": 1, "sums": "add"},
    {"paper": "a4", "per_page": 2, "theme": "kids", "age": 6},
    {"paper": "a4", "per_page": 4, "theme": "bold", "difficulty": 2},
]
PAPER_SIZES = {"letter": (612, 792), "a4": (595, 842)}


def sample_keys(count, seed):
    """Return the keys of some mazes, each with a level and a seed that chance has picked."""
    random = Random(seed)
    picked = random.sample(FORMS, count)
    return [{**keys, "difficulty": random.randint(2, 4), "seed": random.randrange(10**6)} for keys in picked]


def code_of(keys):
    with warnings.catch_warnings(action="ignore"):
        return mazebook.generate(**{"generator": 3, **keys}).code


def class_fragment(keys):
    return urlencode({**keys, "title": "Friday", "pupils": json.dumps(NAMES), "instructions": INSTRUCTIONS})


def check_class_set(pages, keys):
    """Check the text of the printed pages: each pupil has one slip, on the right page, with all its words."""
    per_page = keys["per_page"]
    slips = [NAMES[first : first + per_page] for first in range(0, len(NAMES), per_page)]
    assert len(pages) == len(slips)
    for text, names in zip(pages, slips):
        letters = re.sub(r"\s", "", text).replace(
            "\x02", "-"
        )  # PDFium has this for a hyphen that ends a line.
        for words in ("Friday", INSTRUCTIONS, "The Shelf · example.org/mazes"):
            assert letters.count(words.replace(" ", "")) == len(names), (words, text)
        assert [name for name in NAMES if name.replace(" ", "") in letters] == names
