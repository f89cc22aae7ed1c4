"""Shortcuts that spare the tests from repeating work whose result cannot differ."""

import logging
from copy import copy
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace

import pytest
import tinycss2
from hypothesis import strategies as st

from mazebook.system import libraries, workers

ANY_CHARACTER = st.characters(exclude_categories=["Cs"])
"""The usual alphabet of `st.text()`, which Hypothesis would find by encoding every character in turn."""

TASK_RESULTS = {}
CHECKED_RULES = {}
parse_stylesheet = lru_cache(maxsize=64)(tinycss2.parse_stylesheet)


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


@pytest.fixture(autouse=True)
def each_css_rule_is_read_once(monkeypatch, caplog):
    """Let WeasyPrint reuse the rules that it has read before. Reading them is a third of a small layout."""
    weasyprint = libraries.weasyprint()
    check_anew = weasyprint.css.validation.preprocess_declarations
    pending = weasyprint.css.tokens.Pending

    def check_once(base_url, declarations, prelude=None):
        if prelude is None or any(item.type == "error" for item in declarations):
            return check_anew(base_url, declarations, prelude)
        key = (base_url, tinycss2.serialize(prelude), tinycss2.serialize(declarations))
        if key not in CHECKED_RULES:
            earlier_records = len(caplog.records)
            checked = list(check_anew(base_url, declarations, prelude))
            if any(record.levelno >= logging.WARNING for record in caplog.records[earlier_records:]):
                return checked  # It is not kept, so that every test hears the complaint.
            CHECKED_RULES[key] = checked
        # A value with `var()` is copied, as each complains only once.
        return [
            (selectors, (name, copy(value) if isinstance(value, pending) else value, is_important))
            for selectors, (name, value, is_important) in CHECKED_RULES[key]
        ]

    monkeypatch.setattr(weasyprint.css, "preprocess_declarations", check_once)
    parser = SimpleNamespace(
        parse_stylesheet=parse_stylesheet, parse_stylesheet_bytes=tinycss2.parse_stylesheet_bytes
    )
    monkeypatch.setattr(weasyprint, "tinycss2", parser)
