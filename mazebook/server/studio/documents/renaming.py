"""Renames Markdown files, and mends the links that lead to them."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from mazebook.faults import ContentError
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.writes import Writes
from mazebook.spec.project import files_under, is_markdown

LINK = re.compile(
    r"""(\]\( *<?|\]: +<?)([^\n()<>#"]*/)?([^\n()<>#"/]+?)(?=(?:\.md|\.markdown)?(?:[)>#]| ["']|$))""", re.M
)
"""What comes before a link's target, then its folders, and the name of its file."""


def renamed(store: Store, names: Mapping[Path, Path]) -> Writes:
    names = {old: new for old, new in names.items() if old != new}
    for old, new in names.items():
        store.path(store.name(old))
        if new.exists() and new not in names:
            raise Refusal(f"`{old.name}` cannot become `{new.name}`, which exists; rename one of them", 409)
    writes = Writes()
    writes.move(names)
    content = store.project.content
    for path in (path for path in files_under(content) if names and is_markdown(path)):
        with suppress(ContentError):  # A file that cannot be read has no links yet.
            source = writes.read(path)
            text = _relinked(source.text, (path.parent, content), names)
            if text != source.text and not path.is_symlink():
                writes.put(names.get(path, path), source.with_text(text), mode_from=path)
    return writes


def _relinked(text: str, folders: tuple[Path, ...], names: Mapping[Path, Path]) -> str:
    stems = {old.with_suffix(""): new.stem for old, new in names.items()}

    def mended(link: re.Match[str]) -> str:
        lead, within, stem = link.groups("")
        for folder in folders:
            if new := stems.get(Path(os.path.normpath(folder / unquote(within + stem).lstrip("/")))):
                return lead + within + (quote(new) if " " in new and " " not in stem else new)
        return link[0]

    return LINK.sub(mended, text)
