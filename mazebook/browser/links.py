"""Writes a sheet as the fragment of the maker's address, and reads it back. No pupil's name goes there."""

import json
import re
from contextlib import suppress
from urllib.parse import parse_qsl, quote, urlencode

from mazebook.browser.sheets import Sheet
from mazebook.forms.tables import rows_of
from mazebook.forms.typed_values import Stated, Typed
from mazebook.spec.front_matter import key_name
from mazebook.spec.values.pupil_groups import SET_ASIDE

INSTRUCTIONS = "instructions"
"""The name under which a link, and a fault, know the text below the keys."""
NEVER_LINKED = ("kind", "groups", SET_ASIDE)
"""A group may be named after its pupil, and keys that are set aside may be groups."""
FREE_TEXTS = ("title", "subtitle", "story", "text", "spell", "questions", "seed", INSTRUCTIONS)
SHORTEST_NAME = 2


def fragment_of(sheet: Sheet, usual: Stated) -> str:
    """Return the fragment for a sheet. Keys with their usual value are left to whoever opens the link."""
    settings = {key: value for key, value in sheet.keys.items() if value != usual.get(key)}
    settings |= {INSTRUCTIONS: sheet.instructions} if sheet.instructions else {}
    names = _pupils_names(sheet)
    private = {*NEVER_LINKED, *(key for key in FREE_TEXTS if names & _words_in(settings.get(key, "")))}
    private |= {"pupils", "name_shapes"} if sheet.has_class_list else set()
    linked = {key: value if key == INSTRUCTIONS else _as_text(value) for key, value in settings.items()}
    linked = {key: text for key, text in linked.items() if key not in private}
    return urlencode(linked, quote_via=quote, safe=",")


def address_fragment_of(sheet: Sheet, usual: Stated) -> str:
    """Return the fragment for the address bar: none for letters as a shape, which may be a child's name."""
    return "" if "text" in sheet.keys else fragment_of(sheet, usual)


def sheet_from(fragment: str) -> Sheet:
    """Return the sheet that a fragment stands for. Whatever is wrong with its keys is left for the form."""
    settings = {key_name(key): text for key, text in parse_qsl(fragment)}
    instructions = settings.pop(INSTRUCTIONS, "")
    return Sheet(keys={key: _from_text(text) for key, text in settings.items()}, instructions=instructions)


def _pupils_names(sheet: Sheet) -> set[str]:
    words = _words_in([name for name, _ in rows_of(sheet.scope, "pupils")])
    return {word for word in words if len(word) >= SHORTEST_NAME}


def _words_in(value: Typed) -> set[str]:
    if isinstance(value, dict):
        return _words_in([*value, *value.values()])
    if isinstance(value, list):
        return set[str]().union(*map(_words_in, value))
    return set(re.findall(r"[^\W\d_]+", value.casefold()))


def _as_text(value: Typed) -> str:
    """Return a value as it stands in a link: as itself if it is plain text, and otherwise as JSON."""
    is_plain = isinstance(value, str) and _from_text(value) == value
    return value if is_plain else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _from_text(text: str) -> Typed:
    if text.startswith(("[", "{", '"')):
        with suppress(ValueError):
            return json.loads(text)
    return text
