"""Shortcuts that spare the tests from repeating work whose result cannot differ."""

import inspect
import logging
import re
from copy import copy
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path
from types import SimpleNamespace
from weakref import WeakKeyDictionary

import pytest
import tinycss2
import tinycss2.nth
from hypothesis import strategies as st

from mazebook.spec.appearance import theme
from mazebook.system import libraries, workers

ANY_CHARACTER = st.characters(exclude_categories=["Cs"])
"""The usual alphabet of `st.text()`, which Hypothesis would find by encoding every character in turn."""

TASK_RESULTS = {}
CHECKED_RULES = {}
BLOCK_CONTENTS = {}
"""This and `CHECKED_RULES` know tokens by their ids, and keep the tokens so that no id is used again."""


@pytest.fixture
def each_task_runs_once(monkeypatch):
    """Give a worker's task the result of an earlier, equal task, as it depends on its item alone.

    This does not suit a test that patches what a task calls, or that compares two runs of a task.
    """
    remember_tasks(monkeypatch, lambda _: True)


@pytest.fixture(autouse=True)
def each_maze_is_found_once(monkeypatch, request):
    """The same for the search for a document's mazes, in the folders whose tests do not patch a generator."""
    folder = request.path.relative_to(Path(__file__).parent).parts[0]
    if folder in ("compose", "export", "layout", "pdf", "readers", "site", "spec"):
        remember_tasks(monkeypatch, lambda call: b"find_maze" in call[:80])


def remember_tasks(monkeypatch, is_wanted):
    run = workers._run

    def result_of(call):
        if not is_wanted(call):
            return run([call])[0]
        if call not in TASK_RESULTS:
            (TASK_RESULTS[call],) = run([call])
        return TASK_RESULTS[call]

    def remembering(calls):
        return list(map(result_of, calls))

    monkeypatch.setattr(workers, "_run", remembering)


@cache
def whole_rules(css):
    """The rules of a piece of a style sheet, or None if it ends within a rule, a comment or a string."""
    *rules, last = tinycss2.parse_stylesheet(css + "end{}")
    return rules if last.type == "qualified-rule" and last.serialize() == "end{}" else None


def parse_stylesheet(css):
    """Parse piece by piece, as documents differ in few rules. Lines are counted from a piece's start."""
    rules, rest = [], ""
    for piece in re.split(r"(?<=}\n)", css):
        rest += piece
        if (found := whole_rules(rest)) is not None:
            rules += found
            rest = ""
    return rules + tinycss2.parse_stylesheet(rest)


parse_text_of_block = lru_cache(maxsize=64)(tinycss2.parse_blocks_contents)


def parse_blocks_contents(source):
    if isinstance(source, str):
        return parse_text_of_block(source)
    if id(source) not in BLOCK_CONTENTS:
        BLOCK_CONTENTS[id(source)] = source, tinycss2.parse_blocks_contents(source)
    return BLOCK_CONTENTS[id(source)][1]


THRIFTY_TINYCSS2 = SimpleNamespace(
    **vars(tinycss2) | {"parse_stylesheet": parse_stylesheet, "parse_blocks_contents": parse_blocks_contents}
)


@pytest.fixture(autouse=True)
def each_css_rule_is_read_once(monkeypatch, caplog):
    """Let WeasyPrint reuse the rules that it has read before. Reading them is a third of a small layout."""
    weasyprint = libraries.weasyprint()
    check_anew = weasyprint.css.validation.preprocess_declarations
    pending = weasyprint.css.tokens.Pending

    def check_once(base_url, declarations, prelude=None):
        if prelude is None or any(item.type == "error" for item in declarations):
            return check_anew(base_url, declarations, prelude)
        key = (base_url, id(prelude), id(declarations))
        if key not in CHECKED_RULES:
            earlier_records = len(caplog.records)
            checked = list(check_anew(base_url, declarations, prelude))
            if any(record.levelno >= logging.WARNING for record in caplog.records[earlier_records:]):
                return checked  # It is not kept, so that every test hears the complaint.
            CHECKED_RULES[key] = checked, prelude, declarations
        # A value with `var()` is copied, as each complains only once.
        return [
            (selectors, (name, copy(value) if isinstance(value, pending) else value, is_important))
            for selectors, (name, value, is_important) in CHECKED_RULES[key][0]
        ]

    monkeypatch.setattr(weasyprint.css, "preprocess_declarations", check_once)
    for module in (weasyprint, weasyprint.css, theme):
        monkeypatch.setattr(module, "tinycss2", THRIFTY_TINYCSS2)


@pytest.fixture(scope="session", autouse=True)
def unset_css_properties_are_found_quickly():
    """Most properties of most boxes are set by no rule, and WeasyPrint takes a long way to their defaults.

    The tests that compare a build with one in another process show that the pages are the same.
    """
    css = libraries.weasyprint().css
    compute = css.ComputedStyle.__missing__
    special = ("display", "float", "page", "position", "text_decoration")
    plain = {key for key in css.INITIAL_VALUES if not key.startswith(special)}
    inherited = plain & css.INHERITED
    initial = {key: css.INITIAL_VALUES[key] for key in plain - inherited - css.INITIAL_NOT_COMPUTED}
    inherited -= css.PHYSICAL_FUNCTIONS.keys()
    # Such as `margin_inline_start`, which may set `margin_left`.
    logical = {
        key: {name_for(block="ttb", inline=direction) for direction in ("ltr", "rtl")}
        for key, name_for in css.PHYSICAL_FUNCTIONS.items()
    }

    def find(style, key):
        if key not in style.cascaded:
            if key in inherited and style.parent_style is not None:
                style[key] = value = style.parent_style[key]
                return value
            if key in initial and (key not in logical or logical[key].isdisjoint(style.cascaded)):
                style[key] = value = initial[key]
                return value
        return compute(style, key)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(css.ComputedStyle, "__missing__", find)
        yield


@pytest.fixture(scope="session", autouse=True)
def each_word_is_measured_once():
    """To size a flex box, WeasyPrint has Pango set each of its words again and again."""
    weasyprint = libraries.weasyprint()
    preferred = weasyprint.layout.preferred
    measure_anew = preferred.split_first_line
    source = inspect.getsource(weasyprint.text.line_break) + inspect.getsource(weasyprint.text.fonts)
    # Neither of the two that are left out changes a width.
    names = set(re.findall(r"style\['(\w+)'\]", source)) - {"line_height", "text_decoration_line"}
    text_properties = itemgetter(*sorted(names))
    by_fonts = WeakKeyDictionary()

    def measure_once(text, style, context, *room, **options):
        measured = by_fonts.setdefault(style.font_config, {})
        key = (text, text_properties(style), room, *options.items())
        if key not in measured:
            _, _, next_line, width, _, _ = measure_anew(text, style, context, *room, **options)
            measured[key] = (None, None, next_line, width, None, None)  # This module reads only these two.
        return measured[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(preferred, "split_first_line", measure_once)
        yield
