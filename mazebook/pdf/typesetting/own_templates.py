"""Judges whether a project's own templates let one page be painted from the layout of another."""

import re

from mazebook.layout.build_context import BuildContext
from mazebook.spec.specs import DocumentSpec

DEPENDS_ON_PLACE = re.compile(
    r"counter|string|running|element\(|attr\(|footnote|fixed|open-quote|target-|@import|<link"
    r"|:(nth|first-[co]|last|only|blank|has)|\[\s*(href|src)|[+~][^{}]*(\{(?![{%])|,?$)",
    re.IGNORECASE,
)
"""CSS by which a page may depend on its place, on other pages, or on what its fields hold."""
INCLUDES_UNCHECKED_FILE = re.compile(
    r"""\{%[-+]?\s*(include|import|from|extends)\s+(?!["'](?!site/)[^"']+\.(css|html)["'])"""
)
"""A Jinja tag that brings in a file whose lines `templates_allow_repeats` does not read."""


def templates_allow_repeats(spec: DocumentSpec, context: BuildContext) -> bool:
    """Return whether the project's templates are sure to style a page alike wherever it comes.

    Tests vouch for the built-in templates, so only the lines that a project adds to them are judged, and
    the values of `extra` if those lines print any.
    """
    lines = list(context.templates.own_lines(but="site/"))
    if any("extra" in line for line in lines):
        lines += [str(context.site.keys.extra), str(spec.keys.extra)]
        lines += [str(chapter.keys.extra) for chapter in spec.chapters]
    return not any(DEPENDS_ON_PLACE.search(line) or INCLUDES_UNCHECKED_FILE.search(line) for line in lines)
