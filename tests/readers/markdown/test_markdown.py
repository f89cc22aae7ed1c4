"""Markdown reads as on GitHub. The judge is markdown-it-py, a CommonMark parser."""

import random
import re
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from mazebook.faults import ContentError, Where
from mazebook.readers.markdown.conversion import markdown_to_html

ORACLE = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable(["table", "strikethrough"])
TABLE = "| Day | Mazes |\n|---|--:|\n| Mon | 3 |"
CASES = [
    "1. Fold it.\n2. Cut it.\n\n   Mind your fingers.\n3. Glue it.",
    "- a\n\n  more\n- b",
    "- a\n- b\n\n- c",
    "1) one\n2) two",
    "3. three\n4. four",
    "1. a\n   - b\n     - c\n   - d\n2. e",
    "- a\n\t- b\n\t\t- c",
    "- a\n* b\n1. c",
    " - a\n - b",
    " 9. a\n10. b\n    c",
    "- a long\nitem\n- b",
    "Bring:\n- glue\n\nBorn in\n1984. Or so.",
    "1. a\n\n   ```\n   x < y &amp;\n\n   z\n   ```\n2. b",
    "1. a\n   > said\n2. b",
    "-\n- b",
    "-5 degrees\n*not* a list\n1.5 metres",
    f"This week:\n{TABLE}",
    f"## Scores\n{TABLE}\n## Next",
    f"{TABLE}\n- a",
    "- a\n\n  " + TABLE.replace("\n", "\n  "),
    "a | b\n:-: | :--\n1 | 2 \\| 3\n4",
    "| a |\n|---|\n| 1 |",
    "a | b\n|---|",
    "#2 pencil\n\n#mazes",
    "## C#\n### Closed ###\n####### seven",
    "Text\n## Heading\nText",
    "  ## Indented",
    "Two\nlines\n===\nOne\n---",
    "a\n***\nb\n\n- - -\n___",
    "> a\nb\n\n> c\n>\n> > d",
    "He said:\n> - a\n> - b\n\nDone",
    "> ```\n> code\n\nAfter\n\n> ~~~\n> to the end\n",
    "> - a\n>   ```\n>   code\nAfter",
    "- a\n  ```\n  code\n- b",
    "`<br>` \\<br> `<!-- a -->`\n\n```\n• a<br>\n```\n\n    • code",
    "## Sets \\{#1}\n\no is a letter, and\n§ 4 a section\n○ a ring\n✓ a tick\n\n• • •",
    "a  \nb\\\nc\n   d",
    "    code\n\n    more\ntext",
    "Do ~~four~~ ~~*five* or~~ six, in ~5 to ~10 minutes ~~ or ~~ so",
    "**bold *and* more**, snake_case_name, 2 * 3 * 4",
    "Name: ________ Date: ________",
    r"\# \$5 \~ \<b\> C:\Users",
    "[a][r] and <https://example.org/a>\n\n[r]: https://example.org/r 'Title'",
    '<b onclick=x>a</b>\n\n<script>\nx\n</script>\n\n```"><script>\n<i>\n```',
]
PIECES = [
    *("some words", "more *words*", "hard  \nbreak", "hard\\\nbreak", "#7 rule", "~~gone~~", "", "", ""),
    *("## Heading", "Heading\n---", "***", "```\ncode\n\n- x\n```", TABLE),
]


def ours(text):
    return markdown_to_html(text, Where(Path("a.md")), lambda keys, where: "")


def shown(html):
    """Without what a reader cannot see, and with h1 as h2."""
    html = re.sub(r' id="[^"]*"|(?<=text-align:) |;(?=">)', "", html).replace("&quot;", '"')
    html = re.sub(r"<(/?)h1>", r"<\1h2>", re.sub(r"<(/?)s>", r"<\1del>", html))
    return re.sub(r"\s*(</?(?:[uo]l|li|p|pre|h\d|[hb]r|blockquote|t\w+)\b[^>]*>)\s*", r"\1", html)


def typed_at_random(rng, depth=0):
    pieces = []
    for _ in range(rng.randint(1, 4)):
        if depth == 3 or rng.random() < 0.6:
            pieces.append(rng.choice(PIECES))
            continue
        mark = rng.choice(["- ", "* ", "1. ", "1) ", "-   ", "> "])
        for _ in range(rng.randint(1, 2)):
            inner = "start\n" + typed_at_random(rng, depth + 1)
            pieces.append(mark + inner.replace("\n", "\n" + (mark if mark == "> " else " " * len(mark))))
    return "\n".join(pieces)


@pytest.mark.parametrize("text", CASES)
def test_it_reads_as_commonmark(text):
    assert shown(ours(text)) == shown(ORACLE.render(text))


def test_any_mixture_of_blocks_reads_as_commonmark():
    for seed in range(300):
        text = typed_at_random(random.Random(seed))
        assert shown(ours(text)) == shown(ORACLE.render(text)), text


def test_any_jumble_gives_harmless_html_or_a_fault():
    signs = [*"\n\n\n  >-*_|#`~[]()\\:=\t", "1. ", "a", "[^a]", "[^a]: ", "[ ] ", "www.a.b", "<i>", "\x02"]
    for seed in range(500):
        text = "".join(random.Random(seed).choices(signs, k=30))
        try:
            assert "<i>" not in ours(text)
        except ContentError as error:
            assert "never closed" in str(error)


@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        ("See https://example.org/a_b_c?x=1&y=2.", ["https://example.org/a_b_c?x=1&y=2"]),
        ("(www.example.org/a_(b)), **http://a.org**", ["https://www.example.org/a_(b)", "http://a.org"]),
        ("Write to ana@example.org.", ["mailto:ana@example.org"]),
        ("[see www.example.org](https://a.org) `https://b.org` awww.no", ["https://a.org"]),
    ],
)
def test_a_bare_address_is_a_link(text, addresses):
    assert re.findall('href="([^"]*)"', unescape(ours(text))) == addresses


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_tick_boxes(gap):
    html = ours(gap.join(["- [ ] *a*", "- [X] b", "- [y] c", "- d [ ] e"]))
    assert re.findall('class="(tick-box[^"]*)"', html) == ["tick-box", "tick-box ticked"]
    assert "<em>a</em>" in html


def test_non_breaking_spaces_change_no_structure():
    text = "## A\n- [ ] b\n\n1. c\n\n> d\n\n| e | f |\n| - | - |\n| g | h |"
    assert re.findall("<.*?>", ours(text.replace(" ", "\xa0"))) == re.findall("<.*?>", ours(text))


def test_two_spaces_nest_a_list_below_a_number():
    assert shown(ours("1. a\n  - b\n2. c")) == "<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>"


@pytest.mark.parametrize(
    ("saved", "clean"),
    [
        *(
            (f"Bring:\n{bullet}\tglue\n{bullet}\tcard", "Bring:\n- glue\n- card")
            for bullet in "\uf0b7\uf0d8•●·"
        ),
        ("• glue\n•card\n\nDone", "- glue\n- card\n\nDone"),
        ("\t•\tglue\n\t•\tcard", "- glue\n- card"),
        ("\uf0b7\ta\no\tb\n\uf0a7\tc\no\td\n\uf0b7\te", "- a\n  - b\n    - c\n  - d\n- e"),
        ("*Try* 3*4, 5*6 and (1+1)*(2+2)", r"*Try* 3\*4, 5\*6 and (1+1)\*(2+2)"),
        ("1.\tFold\n2.\tCut", "1. Fold\n2. Cut"),
        *((f"Yours,{gap}Ana", "Yours,\\\nAna") for gap in ("\v", "\u2028", "<br>", "<BR/>", "<br />\n")),
        ("Fold it <!-- ask [Bo](bo.md)\nfirst --> twice", "Fold it  twice"),
        ("## **Rules** {#the-rules}\nTips {: #tips .wide}\n---", "## **Rules**\n## Tips"),
    ],
)
def test_what_other_programs_write_reads_as_clean_markdown(saved, clean):
    assert shown(ours(saved)) == shown(ORACLE.render(clean))


def test_a_cell_may_hold_a_line_break():
    assert "<td>Fold<br>Cut</td>" in shown(ours(f"{TABLE}\n| Fold<br>Cut | 2 |"))


def test_a_link_leads_to_a_heading_by_its_anchor():
    html = ours("[Go](#what’s-next?)\n\n# Later {#what’s-next?}")
    assert re.findall('(?:href="#|id=")(.*?)"', html) == ["what’s-next?"] * 2


def test_footnotes_hold_blocks():
    html = ours("a[^x] b[^y]\n\n[^x]: Ex\n[^y]: Why\nnot\n\n    - so")
    assert re.sub("<[^>]*>|&#160;|↑", " ", html).split() == ["a", "1", "b", "2", "Ex", "Why", "not", "so"]


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: ">" * depth + " a",
        lambda depth: "- " * depth + "a",
        lambda depth: "**" * depth + "a" + "**" * depth,
        lambda depth: "*a " * depth + "b" + " c*" * depth,
        lambda depth: "**a " * (depth - 1) + "_b_" + " c**" * (depth - 1),
    ],
)
def test_nesting_has_a_limit(nested):
    assert "a" in ours(nested(20))
    for depth in (21, 600):
        with pytest.raises(ContentError, match=r"a\.md:3: .* more than 20 deep"):
            ours("Fine.\n\n" + nested(depth))
