"""`mazebook schema`, judged by the jsonschema library on files as a plain YAML parser sees them."""

import json
import re
import tomllib
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from mazebook.faults import Faults, Where
from mazebook.spec.front_matter.yaml_reader import PROSE_KEYS, read_yaml
from mazebook.spec.keys import DECLARED_KEYS, DocumentKeys, MazeKeys
from mazebook.spec.keys.validation import validate_keys
from tests.support import REPOSITORY, invoke

FILES = [*(REPOSITORY / "content").rglob("*.md"), *(REPOSITORY / "tests/released").glob("*/content/**/*.md")]

RIGHT = """\
size: 20 x 30|size: 20×30|size: 12|size: 8x10..30x40|size: 8 to 20|size: none|size:|size: ''
difficulty: easy..hard|difficulty: 2-8|difficulty: 2 to 8|difficulty: Expert|difficulty: 7|age: 4..7|age: None
grid: [square, hex]|grid: square, Hexagonal|algorithm: Hunt and Kill|algorithm: [aldous_broder]
braid: 30%|braid: 0,3|weave: 0.3|weights: 1|start: center|start: [2, 5]|finish: 2,5|finish: Top Left
shape: [heart, art/my cat.PNG]|shape: none|text: 1984|spell: No|count_by: -2|count_by: none|count_from: 1,000
title: 1984|title: true|Title: x|per page: 2|Per-Page: '4'|accent color: teal|accent: #b4381f|accent: 112233
draft: yes|draft: 'no'|draft: Off|bleed: 1|online: 3|online: false|online: 'yes'|lang: pt-BR|language: German
paper: A4 landscape|paper: 8.5 x 11 in|paper: 210x210mm|paper: US Letter|ink: color|palette: color blind
pictures: none|pictures: false|pictures: [a.png, b.png]|pictures: mouse, bone|font: Fira Sans|font: my.ttf
spine: 8mm|spine: 0.3|wall_weight: 2pt|isbn: 9780306406157|isbn: ISBN-13 978-0-306-40615-7|theme: Kids
pupils: 28|pupils: [Ana, Ben: easy]|students: class.csv|pupils: {Ana: 3}|groups: {Owls: 3, Bats: hard}
reroll: [7, 7]|reroll: 7|reroll: 1, 2|labels: {answers: 1}|extra: {any: [thing]}|cells: ['##', '#.']
mazes: [{count: 2, Grid: hex, title: 7, size: }]|buy: https://example.org/a|seed: 7|answers: none
sums: times|sums: add and Subtract|sums: [add, x]|tables: 7|tables: 2..5, 10|tables: [7, 8]|up_to: 1,000
questions: quiz.csv|questions: [{ask: a, answer: no}]|questions: none|groups: {Owls: {tables: 2, level: 3}}
date: 2026-03-01|Tags: [a, b]|publishDate: 2026-03-01|last_modified_at: x|menu: {main: {weight: 2}}"""

WRONG = """\
sise: 20|size: big|size: [3, 4]|size: 0|difficulty: 11|difficulty: easy..harsh|age: 1|grid: sqare
grid: [square, hx]|grid: hex, sqare|braid: 2|braid: lots|start: up|start: [1]|title: [a]|count: 0
count: many|count_by: 0|per_page: 3|per page: 3|draft: maybe|online: -1|paper: a9|pictures: {a: b}|font: arial
isbn: 123|buy: example.org|groups: {Owls: 12}|labels: x|cells: [ab]|mazes: 3|mazes: [{paper: a4}]
mazes: [{grid: sqare}]|view: solution|language: elvish|printer: kpd|spine: wide|pupils: 0
sums: lots|tables: 0|up_to: 0|questions: quiz|groups: {Owls: {up_to: x}}
mazes: [{tags: a}]|shape: {a: b}"""


@cache
def validator(*kind):
    schema = json.loads(invoke("schema", *kind).stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def verdicts(line):
    """Whether the schema takes it, and whether mazebook does."""
    faults = Faults()
    validate_keys(DocumentKeys, read_yaml(line, Where(REPOSITORY)), faults)
    return validator().is_valid(yaml.safe_load(line)), not faults.has_errors


def test_example_and_released_content_fits():
    kinds = set()
    for file in FILES:
        if match := re.match(r"(---|\+\+\+)\n(.*?)^\1", file.read_text("utf-8-sig"), re.S | re.M):
            keys = (yaml.safe_load if match[1] == "---" else tomllib.loads)(match[2])
            is_chapter = file.name != "book.md" and file.with_name("book.md").exists()
            kinds.add(kind := "site" if file.name == "index.md" else "chapter" if is_chapter else "document")
            validator().validate(keys)
            validator(kind).validate(keys)
    assert kinds == {"site", "chapter", "document"}


def test_what_people_may_type_fits():
    assert [line for line in re.split(r"[|\n]", RIGHT) if verdicts(line) != (True, True)] == []


def test_wrong_keys_and_values_do_not():
    assert [line for line in re.split(r"[|\n]", WRONG) if verdicts(line) != (False, False)] == []


@pytest.mark.parametrize(
    ("kind", "keys"),
    [("chapter", {"paper": "a4"}), ("site", {"count": 3}), ("document", {"url": "http://a.b"})],
)
def test_a_kind_of_file_takes_only_its_own_keys(kind, keys):
    assert (validator().is_valid(keys), validator(kind).is_valid(keys)) == (True, False)


def test_every_choice_and_default_that_is_offered_is_accepted():
    for name, key in DocumentKeys.declared().items():
        for value in (*(key.reader.choices if key.reader else ()), key.default):
            assert verdicts(f"{name}: {'' if value is None else value}") == (True, True), (name, value)


def test_an_editor_gets_help_choices_and_defaults():
    keys = validator().schema["properties"]
    assert all(key["description"] and key["x-group"] for key in keys.values())
    assert [keys[name].get("default") for name in ("paper", "count", "qr", "seed")] == [
        "letter",
        1,
        False,
        None,
    ]
    assert keys["printer"]["anyOf"][0] == {"enum": ["kdp", "lulu", "ingram"]}


def test_the_patterns_are_javascript_too(browser):
    patterns = [key.reader.pattern for key in DECLARED_KEYS.values() if key.reader]
    patterns += validator().schema["patternProperties"]
    page = browser.new_page()
    assert page.evaluate("all => all.map(each => new RegExp(each, 'u')).length", patterns) == len(patterns)
    page.close()


def test_only_free_text_keeps_what_follows_a_hash():
    assert {"title", "caption", "spell", "back_text"} <= PROSE_KEYS
    assert PROSE_KEYS.isdisjoint({"seed", "theme", "accent", "pupils"})


def test_the_help_of_maze_lists_every_maze_key():
    listed = re.findall(r"^  --([\w-]+)", invoke("maze", "--help").stdout.partition("Keys:")[2], re.M)
    assert listed == [name.replace("_", "-") for name in MazeKeys.model_fields]
