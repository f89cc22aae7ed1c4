"""Things that a visitor of the maker gets wrong, and the messages with which the real Python answers."""

import json

import yaml

from mazebook.browser import offer
from mazebook.browser.sheets import Sheet
from tests.browser.stand_in_page import StandInPage, answer

LONG_QUESTIONS = [
    {"ask": f"Which of these is the capital of land {n}?", "answer": f"Town {n}"} for n in range(30)
]

WRONG_KEYS = [
    "bleed: 3mm",
    "shape: mine.png",
    "count: 500",
    "generator: 1, shape: cat",
    "size: 200x200",
    "size: 1x1",
    "size: big, age: 1, count: many, reroll: x, language: klingon, accent: zz, wall_weight: x",
    "start: zzz, finish: tpo, count_by: 0, weights: abc, paper: a44",
    "size: 4, start: top, finish: top",
    "size: 4, start: [99, 99]",
    "size: 4, reroll: 7",
    "size: 4, story: [One, Two]",
    "text: 李",
    f"text: {'a' * 200}",
    "text: Anna, size: 5",
    "spell: '!!!'",
    "spell: Donaudampfschiff, size: 4",
    "count_by: -5, count_from: 10",
    "count_by: 1, up_to: 9000",
    "sums: multiply, tables: 12, up_to: 10",
    "sums: add, size: 20",
    "rule: jump, size: 2",
    "size: 4, difficulty: 9",
    "questions: [{ask: A, answer: b, wrong: [b]}]",
    "size: 4, pupils: [Ana, Ana]",
    "size: 4, pupils: [Ana]",
    "size: 4, pupils: [Ana (nuts), Ana (asthma)]",
    "pupils: [李, 王], name_shapes: true",
    "pupils: 3, name_shapes: true",
    "pupils: [Ana, Ben], name_shapes: true, sums: add",
    "pupils: [{Ana: Red}, Ben], groups: {Red: {age: x}}",
]
CRAMPED_KEYS = [
    "size: 12x4, count: 2",
    "age: 4, per_page: 2, pupils: [Ana, Ben]",
    "size: 6, spell: cat",
    "size: 6, large_print: true",
    "size: 3, sums: add",
    f"size: 3, questions: {json.dumps(LONG_QUESTIONS)}",
]
UNSURE_LISTS = [
    ("pupils", "Class 4b\n\nAna Silva\nBen Okafor\nChloe Martin\nDan Roe (absent)"),
    ("pupils", "Name\tBorn\tTown\nAna\t2019\tUlm\nBen\t2018\tBonn\nTotal\t2\t"),
    ("pupils", "Ana\tSilva\nBen\tOkafor\nChloe\tMartin"),
    ("pupils", "Surname\nSilva\nOkafor"),
    ("pupils", "a" * 200),
    ("questions", "Only words"),
    ("questions", "Question\tAnswer\nOne?\t1\nOne?\t1\nTwo?\t2"),
    ("questions", "Question\tAnswer\nOne?\t1\nTwo?\t"),
    ("questions", "Question\tAnswer\nOne?\t#NAME?"),
]
CLASS = {"pupils": [{"Ana": "Red"}, {"Ben": "Blue"}], "groups": {"Red": "2", "Blue": "4"}}
WRONG_GROUP_CHOICES = [{"class_group": "Red", "new_name": "Blue"}, {"class_group": "Gone", "new_name": "Red"}]


def faults_of(keys, **page):
    typed = yaml.load(f"{{{keys}}}", yaml.BaseLoader)
    sheet = Sheet(keys=typed, instructions="Find the way.").filled_in({"title": "Monday"})
    outcome = answer("make", sheet.model_dump(), "ticket", page=StandInPage(**page))["result"]
    return [fault["message"] for fault in outcome["faults"]]


def remarks_on(key, text):
    reading = answer("read_list", {"role": "document", "kind": "handout", "key": key, "text": text})["result"]
    return [*reading["problems"], *reading["doubts"], *reading["notes"]]


def reading_of(keys):
    return answer("read", {"role": "document", "kind": "handout", "keys": keys})["result"]


def messages_by_input():
    """Return the messages for each wrong input, by words that say what the input was."""
    grouped = reading_of(CLASS)
    quiz = reading_of({"generator": "3", "questions": LONG_QUESTIONS, "difficulty": "1"})
    return {
        **{keys: faults_of(keys) for keys in WRONG_KEYS},
        **{f"cramped {keys}": faults_of(keys, gap_pt=40) for keys in CRAMPED_KEYS},
        **{text: remarks_on(key, text) for key, text in UNSURE_LISTS},
        "long instructions": faults_of("size: 4, per_page: 2", words_fit=False),
        "a photo": [offer.NO_PHOTOS],
        "groups": [answer("choose", {"keys": CLASS}, choice)["refusal"] for choice in WRONG_GROUP_CHOICES],
        "levels": list(grouped["levels"].values()),
        "overruled": list(grouped["overruled"].values()),
        "unused": [quiz["unused"][key] for key in ("grid", "name_shapes")],
        "many questions": [quiz["tables"]["questions"]["note"]],
    }
