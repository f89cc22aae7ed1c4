"""Splits a file into front matter and body, and reads the front matter as plain texts, lists and mappings."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from mazebook.faults import ContentError, Where, refusal
from mazebook.spec.keys import DocumentKeys, FigureKeys, SiteKeys
from mazebook.spec.values import name
from mazebook.spec.yaml_loader import YamlLoader, problem_of

MAX_DEPTH, MAX_VALUES = 20, 100_000
UNBOUNDED = (
    f"the keys nest more than {MAX_DEPTH} deep or hold over {MAX_VALUES:,} values; write them out plainly"
)
QUOTE_IT = 'put the value in "quotes"'
DECLARED = DocumentKeys.declared() | FigureKeys.declared() | SiteKeys.declared()
PROSE_KEYS = {key for key, declared in DECLARED.items() if declared.reader and declared.reader.is_prose}
FREE_KEYS = {"extra", "groups", "pupils", "questions"}
"""Below these the user invents the keys, so they stay as typed."""
KEY_SYNONYMS = {"accent_colour": "accent", "lang": "language", "end": "finish", "students": "pupils"}
CURLY_VALUE = r"[“„]([^“”„\n]*)[”“]|‘([^‘\n]*)’"

Trail = tuple[str | int, ...]
"""The keys and list places that lead to a value."""


@dataclass
class FrontMatter:
    start: Where
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[Trail, int] = field(default_factory=dict)

    def where(self, *trail: str | int) -> Where:
        """The line of a value, or else of what holds it."""
        while trail and trail not in self.lines:
            trail = trail[:-1]
        return Where(self.start.file, self.lines.get(trail, self.start.line))


class FileParts(NamedTuple):
    front: FrontMatter
    body: str
    body_start: Where


def key_name(typed: str) -> str:
    key = name(typed).replace("-", "_")
    return KEY_SYNONYMS.get(key, key)


def split_front_matter(text: str, start: Where) -> FileParts:
    if text.startswith("{\\rtf"):
        remedy = "save it as plain text (in TextEdit: Format, Make Plain Text)"
        raise refusal(start, f"the file is rich text; {remedy}")
    lines = text.split("\n")
    first = next((index for index, line in enumerate(lines) if plain(line).strip()), 0)
    opening, fence = plain(lines[first]).strip(), start._replace(line=first + 1)
    if not re.fullmatch(r"-{3,}|\+{3}", opening):
        if re.fullmatch(r"[—–-]{1,3}|title\s*[:=].*", opening, re.IGNORECASE):
            remedy = "put three hyphens, ---, above and below it"
            raise refusal(fence, f"the front matter has no opening line; {remedy}")
        return FileParts(FrontMatter(start), text, start)
    closing = re.compile(r"\+{3}" if opening == "+++" else r"-{3,}|\.{3}")
    ends = (
        index for index in range(first + 1, len(lines)) if closing.fullmatch(plain(lines[index]).rstrip())
    )
    if (last := next(ends, None)) is None:
        remedy = f"add a line with {opening[:3]} after the last key"
        raise refusal(fence, f"the front matter is never closed; {remedy}")
    read = read_toml if opening == "+++" else read_yaml
    front = read("\n".join(lines[first + 1 : last]), fence)
    return FileParts(front, "\n".join(lines[last + 1 :]), start._replace(line=last + 2))


def plain(text: str) -> str:
    """Without the invisible characters that word processors leave."""
    return re.sub("[\u200b\ufeff]", "", re.sub("[\xa0\u2000-\u200a\u202f\u2028\u2029\x85]", " ", text))


def straight(text: str) -> str:
    """With curly quotes round a whole value made straight."""

    def requoted(match: re.Match[str]) -> str:
        return match[1] + json.dumps(match[2] or match[3] or "", ensure_ascii=False)

    return re.sub(rf"^( *- +|[\w -]{{1,80}}[:=] +)(?:{CURLY_VALUE}) *$", requoted, plain(text), flags=re.M)


def read_yaml(text: str, fence: Where) -> FrontMatter:
    """`fence` is the line before the text. Every value stays a text, so that `No` and `010` are as typed."""
    # With its last line ended, so that a `|` block reads the same whether or not a key follows it.
    return _YamlReader(straight(text) + "\n", fence).read()


class _YamlReader:
    def __init__(self, text: str, fence: Where) -> None:
        self.text, self.rows, self.front = text, [*text.split("\n"), "", ""], FrontMatter(fence)
        self.events: Iterator[Any] = yaml.parse(text, Loader=YamlLoader)
        self.anchors: dict[str, tuple[object, int]] = {}
        self.count = 0

    def read(self) -> FrontMatter:
        try:
            tops = [self.value(event, ()) for event in self.events if isinstance(event, yaml.NodeEvent)]
        except yaml.MarkedYAMLError as error:
            raise self.explained(error) from error
        except yaml.reader.ReaderError as error:
            row = self.text.count("\n", 0, self.text.find(chr(error.character)))
            raise self.refusal(row, "the line holds an invisible control character; type it again") from error
        if tops and not isinstance(tops[0], dict):
            raise self.refusal(0, "these are not keys; write `key: value`, with a space after the colon")
        self.front.values = tops[0] if tops else {}
        return self.front

    def refusal(self, row: int, message: str) -> ContentError:
        return refusal(self.front.start._replace(line=self.front.start.line + 1 + row), message)

    def value(self, event: Any, trail: Trail) -> Any:
        row, before = event.start_mark.line, self.count
        self.front.lines.setdefault(trail, self.front.start.line + 1 + row)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(row, f"a value that starts with * refers to nothing; {QUOTE_IT}")
            found, size = self.anchors[event.anchor]
            self.count += size
        self.count += 1
        if len(trail) > MAX_DEPTH or self.count > MAX_VALUES:
            raise self.refusal(row, UNBOUNDED)
        if isinstance(event, yaml.AliasEvent):
            return found
        if isinstance(event, yaml.ScalarEvent):
            found = self.scalar(event, trail)
        elif isinstance(event, yaml.SequenceStartEvent):
            found = [self.value(item, (*trail, index)) for index, item in enumerate(self.members())]
        else:
            found = self.mapping(trail)
        if event.anchor:
            self.anchors[event.anchor] = found, self.count - before
        return found

    def members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, trail: Trail) -> dict[str, Any]:
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self.members():
            row = event.start_mark.line
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refusal(row, f"brackets have a meaning in front matter; {QUOTE_IT}")
            key = event.value if FREE_KEYS.intersection(trail) else key_name(event.value)
            if key in found:
                problem = f"`{key}` is also on line {self.front.lines[*trail, key]}"
                raise self.refusal(row, f"{problem}; keep one of them")
            self.front.lines[*trail, key] = self.front.start.line + 1 + row
            found[key] = self.value(next(self.events), (*trail, key))
            if key == "<<" and isinstance(found[key], dict):
                merged |= found.pop(key)
        return merged | found

    def scalar(self, event: Any, trail: Trail) -> object:
        row, value = event.end_mark.line, str(event.value)
        is_prose = bool(trail) and (trail[-1] in PROSE_KEYS or trail[0] in ("labels", "pupils"))
        is_prose = is_prose or "questions" in trail[:-1]
        if event.tag or (event.anchor and is_prose and f"*{event.anchor}" not in self.text):
            raise self.refusal(row, f"a value cannot start with ! or &; {QUOTE_IT}")
        if event.style:
            return value
        # YAML takes all that follows a # for a comment, which is not what `Maze #1` and `#ff0000` mean.
        rest = self.rows[row][event.end_mark.column :].rstrip()
        if is_prose and value and re.match(r"\s+#(\s|$)", rest) and trail != ("pupils",):
            remedy = f"{QUOTE_IT}, or move the comment above it"
            raise self.refusal(row, f"what follows the # would be lost; {remedy}")
        if re.match(r"\s*#\S", rest) and (is_prose or not value):
            return (value + (rest if is_prose else rest.split()[0])).strip()
        if _is_null(value, trail):
            return ""
        if trail[:1] == ("extra",) and re.fullmatch("true|false|0|-?[1-9][0-9]{0,14}", value):
            return json.loads(value)
        return curly[1] or curly[2] or "" if (curly := re.fullmatch(CURLY_VALUE, value)) else value

    def explained(self, error: yaml.MarkedYAMLError) -> ContentError:
        marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark]
        problem, context = problem_of(error), error.context or ""
        row = marks[0] if "scanning" in context or "flow" in context else marks[-1]
        line = self.rows[row]
        if tabbed := [row for row in marks if re.match(" *\t", self.rows[row])]:
            return self.refusal(tabbed[0], "the line is indented with a tab; use spaces")
        if "mapping values" in problem and re.search(r":\s.*:(\s|$)", line):
            return self.refusal(row, f"the value holds a colon; {QUOTE_IT}")
        if tight := [n for n in range(row + 1) if re.match(r"\w[\w -]*:[^\s/]| *-[^\s\d-]", self.rows[n])]:
            return self.refusal(tight[0], "there is no space after the colon or the dash; add one")
        if "simple key" in context:
            return self.refusal(row, "this is not a key; write `key: value`, with a space after the colon")
        if opening := re.search(r""":\s+(["'])""", line):
            other = "'single quotes'" if opening[1] == '"' else '"double quotes"'
            problem = "the value starts with a quote that is not closed at its end, or it holds a \\"
            return self.refusal(row, f"{problem}; put all of it in {other}")
        if re.search(r""":\s+([\[{*&!|>%@`?,]|- )""", line):
            problem = "the value starts with a sign that has a meaning in front matter"
            return self.refusal(row, f"{problem}; {QUOTE_IT}")
        return self.refusal(
            row, f"the line does not fit here ({problem}); line it up with the keys beside it"
        )


def _is_null(value: str, trail: Trail) -> bool:
    """Whether an unquoted value is YAML's word for none, as other programs write it for an empty field."""
    if not trail or not isinstance(trail[-1], str) or {"pupils", "questions"}.intersection(trail[:-1]):
        return False  # Null is also a name, and the German for zero.
    if trail[-1] == "seed":
        return False  # Any word is a seed, and a book's mazes hang on it.
    return value in ("null", "~") or (value in ("Null", "NULL") and trail[-1] not in ("text", "spell"))


def read_toml(text: str, fence: Where) -> FrontMatter:
    front, text = FrontMatter(fence), straight(text)
    table: Trail = ()
    for line, row in enumerate(text.split("\n"), fence.line + 1):
        if row.partition("=")[0].count(".") > MAX_DEPTH and re.match(
            r"[\s\[]*[\w\"']+(\s*\.\s*[\w\"']+){20}", row
        ):
            raise refusal(fence._replace(line=line), UNBOUNDED)
        if header := re.match(r"\s*(\[\[?)([\w -]+)\]", row):
            key = key_name(header[2])
            place = int(table[1]) + 1 if len(table) == 2 and table[0] == key else 0
            table = (key, place) if header[1] == "[[" else (key,)
            front.lines[table] = line
        elif assignment := re.match(r"""\s*["']?([\w -]{1,80}?)["']?\s*=""", row):
            front.lines[*table, key_name(assignment[1])] = line

    def converted(value: object, trail: Trail) -> Any:
        if len(trail) > MAX_DEPTH:
            raise refusal(front.where(*trail), UNBOUNDED)
        if isinstance(value, list):
            return [converted(item, (*trail, index)) for index, item in enumerate(value)]
        if not isinstance(value, dict):
            typed = json.dumps(value) if isinstance(value, bool) else str(value)
            return value if trail[0] == "extra" else typed
        keys = [key if FREE_KEYS.intersection(trail) else key_name(key) for key in value]
        if len(set(keys)) < len(keys):
            twice = next(key for key in keys if keys.count(key) > 1)
            raise refusal(front.where(*trail, twice), f"`{twice}` is given twice; keep one of them")
        return {key: converted(item, (*trail, key)) for key, item in zip(keys, value.values())}

    try:
        front.values = converted(tomllib.loads(text), ())
    except RecursionError:
        raise refusal(fence, UNBOUNDED) from None
    except ValueError as error:
        problem, _, position = str(error).partition(" (at ")
        line = fence.line + (
            int(found[1]) if (found := re.match(r"line (\d+)", position)) else text.count("\n") + 1
        )
        remedy = 'write each key once, as `key = "value"`'
        raise refusal(fence._replace(line=line), f"this is not TOML ({problem}); {remedy}") from error
    return front
