"""Finds the pages of a part that are an earlier page over again, but for their words, pictures and links.

Such a page is a repeat, and the earlier page is its model. What may differ between the two is a field.
Layout is slow, so WeasyPrint lays out only the model, and `stencil.py` paints the repeats from it.
"""

import re
from collections.abc import Collection, Iterator
from html import unescape

from mazebook.layout.laid_out_pages import PAGE_SCHEME, HtmlPart

SECTION = re.compile(r"(<section\b.*?</section>)", re.DOTALL)
FIELD = re.compile(
    r"(>\s*)(?P<words>[^<\s](?:[^<]*[^<\s])?)"
    r'|( src=")(?P<picture>art/\d+)(?=")'
    rf'|( href=")(?P<link>{PAGE_SCHEME}\d+)(?=")',
    re.ASCII,
)
"""What a repeat may change: words, a picture's address or a link's page, each after what leads up to it."""


class HtmlSection:
    """One `<section>` of a part: the HTML of one page, or of a text that flows over several."""

    def __init__(self, html: str, page: int, length: int) -> None:
        self.html = html
        self.page = page
        self.length = length
        fields = list(FIELD.finditer(html))
        self.words = [unescape(field["words"]) for field in fields if field["words"]]
        self.pictures = [field["picture"] for field in fields if field["picture"]]
        self.links = [field["link"] for field in fields if field["link"]]
        self.without_fields = FIELD.sub(r"\1\3\5@", html)  # Sections that agree in this may share a layout.


class Repeats:
    """Sorts the sections of a part into repeats, which are the keys of `models`, and those to be `laid_out`.

    The pages in `misfits` were tried as repeats and failed, so they are laid out.
    """

    def __init__(self, part: HtmlPart, misfits: Collection[int] = ()) -> None:
        self._part = part
        self._pieces = SECTION.split(part.html)  # The sections are at the odd indexes.
        sections = list(self._sections())
        self.models = _find_models(sections, misfits)
        self.laid_out = [section for section in sections if section not in self.models]
        # The true numbers of the pages that are laid out.
        self.page_numbers = [
            section.page + more for section in self.laid_out for more in range(section.length)
        ]

    @property
    def html(self) -> str:
        """The part's HTML without the repeats, and with rules that keep every page's true number."""
        if not self.models:
            return self._part.html
        repeated_pages = {section.page for section in self.models}
        rules = "".join(
            f"@page :nth({index}) {{ counter-reset: page {number} }}"
            for index, number in enumerate(self.page_numbers, 1)
            if number - 1 in repeated_pages
        )
        head = self._pieces[0].replace("</style>", f"{rules}</style>", 1)
        return "".join([head, *(section.html for section in self.laid_out), self._pieces[-1]])

    def _sections(self) -> Iterator[HtmlSection]:
        """Yield the part's sections, but only if its body is just the sections that were planned."""
        sections = self._pieces[1::2]
        between_sections = "".join(self._pieces[2:-1:2])
        is_as_planned = len(sections) == len(self._part.section_lengths) == self._part.html.count("<section")
        if is_as_planned and "</style>" in self._pieces[0] and not between_sections.strip():
            page = self._part.first_page
            for html, length in zip(sections, self._part.section_lengths):
                yield HtmlSection(html, page, length)
                page += length


def _find_models(sections: list[HtmlSection], misfits: Collection[int]) -> dict[HtmlSection, HtmlSection]:
    """Return the model of each repeat: the first section like it on the same side of a leaf."""
    models: dict[HtmlSection, HtmlSection] = {}
    firsts: dict[tuple[str, int], HtmlSection] = {}
    run_of_repeats: list[HtmlSection] = []
    for section in sections[1:]:  # CSS can tell the first page from the others.
        model = firsts.setdefault((section.without_fields, section.page % 2), section)
        if model is not section and section.length == 1 and section.page not in misfits:
            models[section] = model
            run_of_repeats.append(section)
            continue
        if len(run_of_repeats) % 2:  # Or this section would be laid out on the wrong side of the leaf.
            del models[run_of_repeats[-1]]
        run_of_repeats.clear()
    return models
