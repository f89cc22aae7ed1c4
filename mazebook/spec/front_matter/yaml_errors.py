"""Turns an error of the YAML parser into advice, by looking at the text for the usual slips."""

import re

import yaml

QUOTE_IT = 'put the value in "quotes"'
LIBYAML_WORDING = {
    r"block mapping: expected <block end>": "did not find expected key",
    r"block collection: expected <block end>": "did not find expected '-' indicator",
    r"mapping values are not": "mapping values are not allowed in this context",
    r"mapping keys are not": "mapping keys are not allowed in this context",
    r"sequence entries are not": "block sequence entries are not allowed in this context",
    r"cannot start any token": "found character that cannot start any token",
    r"expected the node content": "did not find expected node content",
    r"expected ',' or '}'": "did not find expected ',' or '}'",
    r"expected ',' or '\]'": "did not find expected ',' or ']'",
    r"expected '<document start>'": "did not find expected <document start>",
    r"directive: expected alphabetic": "could not find expected directive name",
    r"expected alphabetic": "did not find expected alphabetic or numeric character",
    r"expected (chomping|a comment)": "did not find expected comment or line break",
    r"expected ' '": "did not find expected whitespace or line break",
    r"unknown escape": "found unknown escape character",
}
"""libyaml's words for a problem, by a pattern for the pure loader's, which name the parser's own tokens."""


def problem_of(error: yaml.MarkedYAMLError) -> str:
    """Return what the parser found wrong, in libyaml's words where they are known."""
    said = f"{error.context}: {error.problem}"
    matching = (words for pattern, words in LIBYAML_WORDING.items() if re.search(pattern, said))
    return next(matching, error.problem or "")


def explain_error(error: yaml.MarkedYAMLError, rows: list[str]) -> tuple[int, str]:
    """Return the index of the row that is most likely at fault, and a message with the remedy."""
    marked = [mark.line for mark in (error.context_mark, error.problem_mark) if mark]
    problem = problem_of(error)
    context = error.context or ""
    # An unclosed quote or bracket is noticed far below the row that opened it.
    row = marked[0] if "scanning" in context or "flow" in context else marked[-1]
    for index in marked:
        if re.match(" *\t", rows[index]):
            return index, "the line is indented with a tab; use spaces"
    if "mapping values" in problem and re.search(r":\s.*:(\s|$)", rows[row]):
        return row, f"the value holds a colon; {QUOTE_IT}"
    for index in range(row + 1):
        if re.match(r"\w[\w -]*:[^\s/]| *-[^\s\d-]", rows[index]):
            return index, "there is no space after the colon or the dash; add one"
    if rows[row].startswith("+") and any(re.match(r"walls: *\|", above) for above in rows[:row]):
        return row, "the maze is not indented; put two spaces before each of its lines"
    if "simple key" in context:
        return row, "this is not a key; write `key: value`, with a space after the colon"
    if quote := re.search(r""":\s+(["'])""", rows[row]):
        other = "'single quotes'" if quote[1] == '"' else '"double quotes"'
        return row, (
            "the value starts with a quote that is not closed at its end, or it holds a \\; "
            f"put all of it in {other}"
        )
    if re.search(r""":\s+([\[{*&!|>%@`?,]|- )""", rows[row]):
        return row, f"the value starts with a sign that has a meaning in front matter; {QUOTE_IT}"
    return row, f"the line does not fit here ({problem}); line it up with the keys beside it"
