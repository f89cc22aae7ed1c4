"""Calls the maker's Python as its scripts do, with no browser."""

import json
from unittest.mock import patch

import pytest

from mazebook.browser.host import Host
from mazebook.draw.geometry import regions

SETTING = {
    "site": {"title": "Shelf", "url": "https://example.org"},
    "usual": {"title": "Maze", "language": "en", "paper": "a4"},
}


class StandInPage:
    """A web page that gives each drawing a square gap. Its ticket is valid for so many questions."""

    ask_clipper = None

    def __init__(self, gap_pt=500, words_fit=True, valid_for=10**6):
        self.gap_pt = gap_pt
        self.words_fit = words_fit
        self.valid_for = valid_for
        self.calls = []

    async def ask_page(self, handler, arguments):
        self.calls.append(handler)
        gaps = json.loads(arguments)[1]["gaps"] if handler == "typeset" else {}
        return json.dumps({"wordsFit": self.words_fit, "sizes": dict.fromkeys(gaps, [self.gap_pt] * 2)})

    def is_ticket_valid(self, ticket):
        self.valid_for -= 1
        return self.valid_for >= 0


def answer(method, *arguments, page=None):
    """Return the host's answer, which has a `result` or a `refusal`."""
    with patch.object(regions, "clipper", regions.clipper):  # A host puts its own there.
        host = Host(json.dumps(SETTING), page or StandInPage())
    # Playwright's event loop may be running in this thread, and none is needed, as this page never waits.
    with pytest.raises(StopIteration) as ended:
        host.call(method, json.dumps(arguments)).send(None)
    return json.loads(ended.value.value)
