"""Finds the pages of a job that are an earlier page over again, but for their words, pictures and links."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from html import unescape

from mazebook.layout.jobs import PAGE_SCHEME, Job

SECTION = re.compile(r"(<section\b.*?</section>)", re.DOTALL)
FIELD = re.compile(
    rf'(>\s*)([^<\s](?:[^<]*[^<\s])?)|( src=")(art/\d+)(?=")|( href=")({PAGE_SCHEME}\d+)(?=")', re.ASCII
)
"""What a repeat may change: words, a picture's address or a link's page, each after what leads up to it."""
DEPENDS_ON_PLACE = re.compile(
    r"counter|string|running|element\(|attr\(|footnote|fixed|open-quote|target-|@import|<link"
    r"|:(nth|first-[co]|last|only|blank|has)|\[\s*(href|src)|[+~][^{}]*(\{(?![{%])|,?$)",
    re.IGNORECASE,
)
"""CSS by which a page may depend on its place, on other pages, or on what its fields hold."""
UNJUDGED = re.compile(
    r"""\{%[-+]?\s*(include|import|from|extends)\s+(?!["'](?!site/)[^"']+\.(css|html)["'])"""
)
"""Brings in a file whose lines `may_repeat` is not given."""


class Section:
    """The HTML of one page, or of a text that flows over several."""

    def __init__(self, html: str, page: int, length: int) -> None:
        self.html, self.page, self.length = html, page, length
        self._fields = FIELD.findall(html)

    @cached_property
    def form(self) -> str:
        """All but its fields. Sections of one form may share a layout."""
        return FIELD.sub(r"\1\3\5@", self.html)

    @cached_property
    def words(self) -> list[str]:
        return [unescape(field[1]) for field in self._fields if field[1]]

    @cached_property
    def pictures(self) -> list[str]:
        return [field[3] for field in self._fields if field[3]]

    @cached_property
    def links(self) -> list[str]:
        return [field[5] for field in self._fields if field[5]]


def may_repeat(own_lines: Iterable[str]) -> bool:
    """Tests vouch for the built-in templates, so only the lines that a project adds to them are judged."""
    return not any(DEPENDS_ON_PLACE.search(line) or UNJUDGED.search(line) for line in own_lines)


class Repeats:
    """`models` has the section that each repeat is made from. Those of `misfits` are laid out after all."""

    def __init__(self, job: Job, misfits: Collection[int] = ()) -> None:
        self._job, self._pieces = job, SECTION.split(job.html) if job.lengths else [job.html]
        self.sections = list(self._sections())
        self.models: dict[Section, Section] = {}
        firsts: dict[tuple[str, int], Section] = {}
        skipped: list[Section] = []
        for section in self.sections[1:]:  # CSS can tell the first page from the others.
            model = firsts.setdefault((section.form, section.page % 2), section)
            if model is not section and section.length == 1 and section.page not in misfits:
                self.models[section] = model
                skipped.append(section)
                continue
            if len(skipped) % 2:  # Or what follows would be laid out on the wrong side of the leaf.
                del self.models[skipped[-1]]
            skipped.clear()
        self.laid_out = [section for section in self.sections if section not in self.models]

    @property
    def page_numbers(self) -> list[int]:
        """Of the pages that are laid out."""
        return [section.page + more for section in self.laid_out for more in range(section.length)]

    @property
    def html(self) -> str:
        """Without the repeats, and with every page's true number."""
        if not self.models:
            return self._job.html
        numbers = "".join(
            f"@page :nth({index}) {{ counter-reset: page {number} }}"
            for index, number in enumerate(self.page_numbers, 1)
            if index > 1 and number - 1 in self._repeated_pages
        )
        head = self._pieces[0].replace("</style>", f"{numbers}</style>", 1)
        return "".join([head, *(section.html for section in self.laid_out), self._pieces[-1]])

    @cached_property
    def _repeated_pages(self) -> set[int]:
        return {section.page for section in self.models}

    def _sections(self) -> Iterator[Section]:
        """None, unless the body is just the sections that were planned."""
        job, sections = self._job, self._pieces[1::2]
        is_as_planned = len(sections) == len(job.lengths) == job.html.count("<section")
        if is_as_planned and "</style>" in self._pieces[0] and not "".join(self._pieces[2:-1:2]).strip():
            page = job.first_page
            for html, length in zip(sections, job.lengths):
                yield Section(html, page, length)
                page += length
