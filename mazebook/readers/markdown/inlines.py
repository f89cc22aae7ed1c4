"""Teaches the `markdown` package what GitHub also reads inside a paragraph, such as bare addresses."""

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
COMMENT = r"()<!--(?:(?!<!--).)*?-->"  # The empty group is what takes its place.
TIMES_SIGN = r"(?<=[\d)])\*(?=[\d(])"
"""Two of these, as in 3*4 and 5*6, would otherwise vanish and leave the words between them in italics."""
STRIKETHROUGH = r"(?<!~)(~~)(?![\s~])((?:[^~]|~(?!~))+)(?<!\s)~~(?!~)"


def register_inline_patterns(converter: Markdown) -> None:
    patterns = converter.inlinePatterns
    patterns.deregister("html")  # So HTML stays text, and cannot reach for a file or run a script.
    converter.ESCAPED_CHARS = list(string.punctuation)
    patterns.register(
        SimpleTextInlineProcessor(COMMENT), "comment", 175
    )  # After code and escapes, and before links.
    patterns.register(SubstituteTagInlineProcessor(LINE_BREAK, "br"), "typed_break", 121)
    patterns.register(_BareAddress(f"{WEB_ADDRESS}|(?P<mail>{MAIL_ADDRESS})"), "bare_address", 85)
    patterns.register(SimpleTextInlineProcessor(f"({TIMES_SIGN})"), "times_sign", 76)
    patterns.register(SimpleTagInlineProcessor(STRIKETHROUGH, "del"), "struck", 75)


class _BareAddress(InlineProcessor):
    """An inline pattern that makes a link of a web or mail address."""

    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]  # noqa: N802
        # The sentence keeps its punctuation, and a bracket that the address did not open.
        end = len(m[0])
        unopened = m[0].count(")") - m[0].count("(")
        while m[0][end - 1] in "?!.,:;*_~'\"”“’" or (m[0][end - 1] == ")" and unopened > 0):
            end -= 1
            unopened -= m[0][end] == ")"
        address = m[0][:end]
        link = Element(
            "a", href=f"mailto:{address}" if m["mail"] else re.sub(r"^www\.", "https://www.", address)
        )
        link.text = AtomicString(address)
        return link, m.start(), m.start() + end
