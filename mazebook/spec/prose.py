"""Markdown bodies as HTML, with gaps for what differs between the site and a PDF."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from mazebook.spec.faults import Faults, Where, refusal
from mazebook.spec.front_matter import read_yaml
from mazebook.spec.keys import FigureKeys
from mazebook.spec.series import Series, Stated, series_of
from mazebook.spec.validation import validated

FENCE = re.compile(r" {0,3}(`{3,}|~{3,})\s*([^`\s]*)[^`]*")
LIST_ITEM = re.compile(r"([-*+]|\d{1,3}\.) +\S")


class Link(NamedTuple):
    """To a page of the content. Both slugs are empty for the home page."""

    document: str
    chapter: str = ""
    fragment: str = ""


Reference = Path | Link | Series
"""An image or other file, another page, or a `maze` figure."""
Finder = Callable[[str, Where, bool], Path | Link]
"""From an address as typed, and whether it is an image's, to what it means."""


@dataclass(frozen=True)
class Prose:
    html: str = ""  # Each reference stands as its number between two NULs, which no text file holds.
    references: tuple[Reference, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.html)

    @property
    def figures(self) -> list[Series]:
        return [reference for reference in self.references if isinstance(reference, Series)]

    @property
    def files(self) -> list[Path]:
        return [reference for reference in self.references if isinstance(reference, Path)]

    def filled(self, address: Callable[[Path | Link], str | None], figure: Callable[[Series], str]) -> str:
        """The finished HTML. A link that is given no address stays as plain words."""

        def fill(match: re.Match[str]) -> str:
            reference = self.references[int(match[2] or match[3])]
            if isinstance(reference, Series):
                return figure(reference)
            return f' {match[1]}="{escape(found)}"' if (found := address(reference)) else ""

        return re.sub(r' (href|src)="\0(\d+)\0"|(?:<p>)?\0(\d+)\0(?:</p>)?', fill, self.html)


def read_prose(body: str, start: Where, find: Finder, faults: Faults) -> Prose:
    if not body.strip():
        return Prose()
    references: list[Reference] = []

    def gap(reference: Reference) -> str:
        references.append(reference)
        return f"\0{len(references) - 1}\0"

    def figure(keys: str, fence: Where) -> str:
        with faults.noting():
            front = read_yaml(keys, fence)
            return gap(series_of([Stated.of(validated(FigureKeys, front, faults), front)], faults))
        return ""

    def address(match: re.Match[str]) -> str:
        is_image, typed = match[1].startswith("<img"), unescape(match[2])
        if not is_image and re.match(r"#|//|(https?|mailto|tel):", typed, re.IGNORECASE):
            return match[0]
        where = start._replace(line=start.line + body.count("\n", 0, max(0, _position(typed, body))))
        with faults.noting():
            if re.match(r"//|[a-z][a-z0-9+.-]*:", typed, re.IGNORECASE):
                raise refusal(
                    where, f"`{typed[:60]}` is not in the project; copy the file in, and give its name"
                )
            return f'{match[1]}"{gap(find(unquote(typed), where, is_image))}"'
        return ""

    source = "\n".join(_tidied(body, start, figure))
    html = re.sub(r'(<(?:a|img)\b[^<>]*? (?:href|src)=)"([^"]*)"', address, _converted(source, start))
    return Prose(html, tuple(references))


def _position(address: str, body: str) -> int:
    return body.find(f"({address}") if f"({address}" in body else body.find(address)


def _tidied(body: str, start: Where, figure: Callable[[str, Where], str]) -> Iterator[str]:
    """The lines with figures and comments taken out, and a blank before a list that follows a paragraph."""
    lines = enumerate(body.split("\n"), start.line)
    in_paragraph = in_list = False
    indents = [0]
    for number, line in lines:
        if fence := FENCE.fullmatch(line):
            block, where = [], start._replace(line=number)
            for _, inner in lines:
                if inner.strip().startswith(fence[1]) and not inner.strip().strip(fence[1][0]):
                    break
                block.append(inner)
            else:
                raise refusal(where, f"the block is never closed; add a line with {fence[1]} after it")
            is_maze = fence[2].lower() == "maze"
            yield from (
                ["", figure("\n".join(block), where), ""] if is_maze else [line.strip(), *block, fence[1]]
            )
            in_paragraph = in_list = False
            continue
        if line.startswith("<!--"):
            while "-->" not in line:
                if not (following := next(lines, None)):
                    raise refusal(start._replace(line=number), "the comment is never closed; end it with -->")
                line = following[1]
            line = line.partition("-->")[2].lstrip()
        line = re.sub(r"^(\s*(?:[-*+]|#+|\d+\.))\xa0", r"\1 ", line) if line.strip() else ""
        if LIST_ITEM.match(line):
            yield from [""] * (in_paragraph and not in_list and (not line[0].isdigit() or line[:2] == "1."))
            in_list, indents = True, [0]
        elif in_list and LIST_ITEM.match(item := line.lstrip(" ")):
            # Markdown nests a list only at four spaces, where people type two or three.
            indent = len(line) - len(item)
            indents = [*(outer for outer in indents if outer < indent), indent]
            line = "    " * (len(indents) - 1) + item
        elif not in_paragraph and line[:1].strip():
            in_list = False
        in_paragraph = bool(line)
        yield line


def _converted(source: str, start: Where) -> str:
    from markdown import Markdown
    from markdown.extensions.toc import slugify_unicode

    converter = Markdown(
        extensions=["tables", "footnotes", "fenced_code", "sane_lists", "toc"],
        extension_configs={
            "footnotes": {"BACKLINK_TEXT": "↑", "BACKLINK_TITLE": "%d", "SEPARATOR": "-"},
            "toc": {"slugify": slugify_unicode, "marker": ""},
        },
        output_format="html",
    )
    # Without these, HTML in a body stays text, and cannot reach for a file or run a script.
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    try:
        html = converter.convert(source)
    except RecursionError:
        raise refusal(start, "lists or quotations nest too deeply; flatten them") from None
    return re.sub(r"<(/?)h1\b", r"<\1h2", html)  # The title is the page's one h1.
