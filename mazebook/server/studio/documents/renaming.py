"""Renames Markdown files, and mends the links that lead to them."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from mazebook.faults import ContentError
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.write_plan import WritePlan
from mazebook.spec.files.folders import files_under, is_markdown

MARKDOWN_LINK = re.compile(
    r"""
    (?P<opening> \]\([ ]*<? | \]:[ ]+<? )       # As in `[words](target)`, or in `[name]: target`.
    (?P<folders> [^\n()<>\#"]*/ )?
    (?P<stem> [^\n()<>\#"/]+? )
    (?= (?:\.md|\.markdown)? (?:[)>\#] | [ ]["'] | $) )
    """,
    re.MULTILINE | re.VERBOSE,
)


def plan_renames(store: Store, new_paths: dict[Path, Path]) -> WritePlan:
    """Return the writes that give each file its new path, and mend the links in every Markdown file."""
    new_paths = {old: new for old, new in new_paths.items() if old != new}
    if not new_paths:
        return WritePlan()
    for old, new in new_paths.items():
        store.require_in_content(old)
        if new.exists() and new not in new_paths:
            raise Refusal(f"`{old.name}` cannot become `{new.name}`, which exists; rename one of them", 409)
    writes = WritePlan()
    writes.move(new_paths)
    for path in filter(is_markdown, files_under(store.project.content)):
        with suppress(ContentError):  # A file that cannot be read has no links yet.
            source = writes.read(path)
            text = _mend_links(source.text, (path.parent, store.project.content), new_paths)
            if text != source.text and not path.is_symlink():
                writes.put(new_paths.get(path, path), source.encode(text), mode_from=path)
    return writes


def _mend_links(text: str, bases: tuple[Path, ...], new_paths: dict[Path, Path]) -> str:
    """Return the text with the new name in each link that leads, from one of `bases`, to a renamed file."""
    new_stems = {old.with_suffix(""): new.stem for old, new in new_paths.items()}

    def mend(link: re.Match[str]) -> str:
        opening, folders, stem = link.groups("")
        for base in bases:
            if new := new_stems.get(Path(os.path.normpath(base / unquote(folders + stem).lstrip("/")))):
                return opening + folders + (quote(new) if " " in new and " " not in stem else new)
        return link[0]

    return MARKDOWN_LINK.sub(mend, text)
