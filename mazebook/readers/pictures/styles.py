"""Works out an SVG's CSS, since resvg knows no variables and only the older colours and selectors."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from mazebook.readers.pictures.limits import PictureError

COLOUR_PROPERTIES = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
BACKGROUNDS = ("background-color", "background")
VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)")
LIGHT_SCREEN = re.compile(r"all|screen|.*scheme:\s*light\)")
FALLBACK_FONT = "Fira Sans"
MAX_STEPS = 2_000_000
"""This limits the rules tried and characters substituted, which a small file could multiply without end."""

Declarations = list[tuple[bool, str, str]]  # Each is: whether it is `!important`, its name, and its value.


class StyleResolver:
    """The CSS cascade for one SVG, with a count of the work that it has taken."""

    def __init__(self) -> None:
        self.matcher = cssselect2.Matcher()
        self.steps = 0

    def resolve(self, root: Element) -> None:
        """Give each element plain values of its own, and empty the drawing's style sheets."""
        for sheet in root.findall(".//{*}style"):
            self._add_rules(tinycss2.parse_stylesheet("".join(sheet.itertext())))
            sheet.clear()
        self._resolve_element(cssselect2.ElementWrapper.from_xml_root(root), {})

    def _add_rules(self, rules: list[Any]) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                with suppress(cssselect2.SelectorError):
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self.matcher.add_selector(
                            selector, _parse_declarations(tinycss2.serialize(rule.content))
                        )
            elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
                applies = LIGHT_SCREEN.fullmatch(tinycss2.serialize(rule.prelude).strip())
                self._add_rules(tinycss2.parse_rule_list(rule.content or []) if applies else [])

    def _resolve_element(self, node: Any, inherited: dict[str, str]) -> None:
        """Work out the style of an element and its descendants. `inherited` has the CSS variables so far."""
        element = node.etree_element
        declarations = [
            entry for *_, pseudo, rule in self.matcher.match(node) if not pseudo for entry in rule
        ]
        declarations += _parse_declarations(element.attrib.pop("style", ""))
        tried = self.matcher.other_selectors, self.matcher.lower_local_name_selectors.get(node.local_name, ())
        self._spend(len(declarations) + sum(map(len, tried)))
        # The important declarations are sorted to the end, so they win.
        style = {name: value for _, name, value in sorted(declarations, key=lambda entry: entry[0])}
        own = {name: style.pop(name) for name in list(style) if name.startswith("--")}
        variables = inherited | own if own else inherited
        for values in (element.attrib, style):
            for name, value in list(values.items()):
                if plain := _for_resvg(name, self._substitute_variables(value, variables)):
                    values[name] = plain
                else:
                    del values[name]
        if style:
            element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))
            element.attrib |= {name: style[name] for name in BACKGROUNDS if name in style}
        for child in node.iter_children():
            self._resolve_element(child, variables)

    def _substitute_variables(
        self, value: str, variables: dict[str, str], expanding: tuple[str, ...] = ()
    ) -> str:
        """Replace each `var()` in a value. `expanding` names those under way, so that a cycle ends."""

        def replacement(match: re.Match[str]) -> str:
            text = "" if match[1] in expanding else variables.get(match[1], match[2] or "")
            self._spend(1 + len(text))
            return self._substitute_variables(text, variables, (*expanding, match[1])).strip()

        return VARIABLE.sub(replacement, value) if "var(" in value else value

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise PictureError("has too many styles to work out; save it as PNG")


def _parse_declarations(css: str) -> Declarations:
    return [
        (
            item.important,
            item.name if item.name.startswith("--") else item.lower_name,
            tinycss2.serialize(item.value).strip(),
        )
        for item in tinycss2.parse_blocks_contents(css, skip_comments=True)
        if item.type == "declaration"
    ]


def _for_resvg(name: str, value: str) -> str:
    """Return a property's value with a fallback font, or with its colour in hexadecimal."""
    if value and name in ("font", "font-family") and value != "inherit":
        return f"{value}, '{FALLBACK_FONT}'"  # resvg leaves out text whose font it lacks.
    return _to_hex(value.strip()) if name in COLOUR_PROPERTIES or name in BACKGROUNDS else value


@lru_cache(maxsize=1024)
def _to_hex(colour: str) -> str:
    if not colour.startswith(("#", "url", "none")):
        from coloraide import Color

        with suppress(ValueError):
            return Color(colour).convert("srgb").to_string(hex=True, fit="clip")
    return colour
