"""Works out an SVG's CSS, since resvg knows no variables and only the older colours and selectors."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from mazebook.readers.pictures.limits import PictureError

COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
BACKGROUNDS = ("background-color", "background")
VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)")
LIGHT_SCREEN = re.compile(r"all|screen|.*scheme:\s*light\)")
FALLBACK_FONT = "Fira Sans"
MOST_STEPS = 2_000_000
"""Rules tried and characters substituted, which a small file could otherwise multiply without end."""

Declared = list[tuple[bool, str, str]]  # Whether it is important, its name, and its value.


class Cascade:
    """Leaves each element with plain values of its own, and the drawing without style sheets."""

    def __init__(self, root: Element) -> None:
        self.matcher, self.steps = cssselect2.Matcher(), 0
        for sheet in root.findall(".//{*}style"):
            self._add_rules(tinycss2.parse_stylesheet("".join(sheet.itertext())))
            sheet.clear()
        self._settle(cssselect2.ElementWrapper.from_xml_root(root), {})

    def _add_rules(self, rules: list[Any]) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                declared = _declared(tinycss2.serialize(rule.content))
                with suppress(cssselect2.SelectorError):
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self.matcher.add_selector(selector, declared)
            elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
                applies = LIGHT_SCREEN.fullmatch(tinycss2.serialize(rule.prelude).strip())
                self._add_rules(tinycss2.parse_rule_list(rule.content or []) if applies else [])

    def _settle(self, node: Any, inherited: dict[str, str]) -> None:
        element = node.etree_element
        declared = [entry for *_, pseudo, rule in self.matcher.match(node) if not pseudo for entry in rule]
        declared += _declared(element.attrib.pop("style", ""))
        tried = self.matcher.other_selectors, self.matcher.lower_local_name_selectors.get(node.local_name, ())
        self._spend(len(declared) + sum(map(len, tried)))
        style = {name: value for _, name, value in sorted(declared, key=lambda entry: entry[0])}
        own = {name: style.pop(name) for name in list(style) if name.startswith("--")}
        variables = inherited | own if own else inherited
        for values in (element.attrib, style):
            for name, value in list(values.items()):
                if plain := _plain(name, self._substituted(value, variables)):
                    values[name] = plain
                else:
                    del values[name]
        if style:
            element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))
            element.attrib |= {name: style[name] for name in BACKGROUNDS if name in style}
        for child in node.iter_children():
            self._settle(child, variables)

    def _substituted(self, value: str, variables: dict[str, str], within: tuple[str, ...] = ()) -> str:
        def replacement(match: re.Match[str]) -> str:
            text = "" if match[1] in within else variables.get(match[1], match[2] or "")
            self._spend(1 + len(text))
            return self._substituted(text, variables, (*within, match[1])).strip()

        return VARIABLE.sub(replacement, value) if "var(" in value else value

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise PictureError("has too many styles to work out; save it as PNG")


def _declared(css: str) -> Declared:
    def entries() -> Iterator[tuple[bool, str, str]]:
        for item in tinycss2.parse_blocks_contents(css, skip_comments=True):
            if item.type == "declaration":
                name = item.name if item.name.startswith("--") else item.lower_name
                yield item.important, name, tinycss2.serialize(item.value).strip()

    return list(entries()) if css else []


def _plain(name: str, value: str) -> str:
    if value and name in ("font", "font-family") and value != "inherit":
        return f"{value}, '{FALLBACK_FONT}'"  # resvg leaves out text whose font it lacks.
    return _hex(value.strip()) if name in COLOURS or name in BACKGROUNDS else value


@lru_cache(maxsize=1024)
def _hex(colour: str) -> str:
    if not colour.startswith(("#", "url", "none")):
        from coloraide import Color

        with suppress(ValueError):
            return Color(colour).convert("srgb").to_string(hex=True, fit="clip")
    return colour
