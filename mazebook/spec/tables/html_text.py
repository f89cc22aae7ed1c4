"""Turns the HTML in which a quiz program keeps a question into plain text."""

from html.parser import HTMLParser

LINE_BREAKING_TAGS = ("br", "div", "p", "li", "td")
SCRIPTS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋")}
PLAIN_SIGNS = "0123456789+-"


def without_html(html: str) -> str:
    """Return the words of some HTML."""
    parser = _TextParser()
    parser.feed(html)
    parser.close()
    return parser.text


class _TextParser(HTMLParser):
    """Collects the words of some HTML. An exponent stays one, so that x² does not become x2."""

    text = ""
    _script = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.text += " " * (tag in LINE_BREAKING_TAGS)
        if tag in SCRIPTS:
            self._script = tag

    def handle_endtag(self, tag: str) -> None:
        self.text += " " * (tag in LINE_BREAKING_TAGS)
        if tag in SCRIPTS:
            self._script = ""

    def handle_data(self, data: str) -> None:
        if self._script:
            mark, signs = SCRIPTS[self._script]
            has_signs = set(data) <= set(PLAIN_SIGNS)
            data = data.translate(str.maketrans(PLAIN_SIGNS, signs)) if has_signs else f"{mark}({data})"
        self.text += data
