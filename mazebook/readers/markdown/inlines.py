"""What GitHub reads inside a paragraph, and the `markdown` package does not."""

import re
import string
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import (
    InlineProcessor,
    SimpleTagInlineProcessor,
    SimpleTextInlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown.util import AtomicString

# \x02 starts what the package has already read.
WEB_ADDRESS = r"(?<![^\s(*_~\"“„])(?:https?://|www\.)\w[^\s<>\x02]*"
MAIL_ADDRESS = r"(?<![^\s(*~])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
LINE_BREAK = r"(?i)\\\n|<br\s*/?>\n?|[\v\f\u2028\u2029]"
"""The last four are how a word processor's breaks arrive on the clipboard."""
COMMENT = r"<!--(?:(?!<!--).)*?-->"
TIMES_SIGN = r"(?<=[\d)])\*(?=[\d(])"
"""Two of these, as in 3*4 and 5*6, would otherwise vanish and leave the words between them in italics."""
STRUCK = r"(?<!~)(~~)(?![\s~])((?:[^~]|~(?!~))+)(?<!\s)~~(?!~)"


def add_inlines(converter: Markdown) -> None:
    patterns = converter.inlinePatterns
    patterns.deregister("html")  # So HTML stays text, and cannot reach for a file or run a script.
    converter.ESCAPED_CHARS = list(string.punctuation)
    patterns.register(_Comment(COMMENT), "comment", 175)  # After code and escapes, and before links.
    patterns.register(SubstituteTagInlineProcessor(LINE_BREAK, "br"), "typed_break", 121)
    patterns.register(_BareAddress(f"{WEB_ADDRESS}|(?P<mail>{MAIL_ADDRESS})"), "bare_address", 85)
    patterns.register(SimpleTextInlineProcessor(f"({TIMES_SIGN})"), "times_sign", 76)
    patterns.register(SimpleTagInlineProcessor(STRUCK, "del"), "struck", 75)


class _Comment(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]  # noqa: N802
        return "", m.start(), m.end()


class _BareAddress(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]  # noqa: N802
        # The sentence keeps its punctuation, and a bracket that the address did not open.
        typed, end, spare = m[0], len(m[0]), m[0].count(")") - m[0].count("(")
        while typed[end - 1] in "?!.,:;*_~'\"”“’" or (typed[end - 1] == ")" and spare > 0):
            end, spare = end - 1, spare - (typed[end - 1] == ")")
        scheme = "mailto:" if m["mail"] else "https://" if typed.startswith("www.") else ""
        link = Element("a", href=scheme + typed[:end])
        link.text = AtomicString(typed[:end])
        return link, m.start(), m.start() + end
