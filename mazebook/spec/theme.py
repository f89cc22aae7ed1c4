"""Finds a theme's style sheet, and reads the settings that stand in it as `--mazebook-NAME: value`."""

import re
from pathlib import Path
from typing import Annotated, Any

import tinycss2

from mazebook.faults import Faults, Where, refusal
from mazebook.presets.themes import COVERS, THEMES, Theme
from mazebook.readers.files import check_font, read_text
from mazebook.spec.front_matter import FrontMatter, key_name
from mazebook.spec.keys import Keys
from mazebook.spec.keys.base import Colour, Font, Palette, Truth
from mazebook.spec.project import Project
from mazebook.spec.validation import validated
from mazebook.spec.values import factor, name, one_of, several
from mazebook.spec.values.file_names import PAIRS

PREFIX = "--mazebook-"  # So that a style sheet's own `--accent` or `--border` stays its own.
INCLUDE = r"""\{%[-+]?\s*(?:include|extends)\s*["'](builtin/)?themes/([^"']+)\.css["']"""


class ThemeKeys(Keys):
    """Only the settings that are stated count, so these defaults are never used."""

    font: Font = None
    heading_font: Font = None
    accent: Colour = None
    cover_palette: Palette = None
    pictures: Annotated[tuple[str, ...], several(one_of(PAIRS))] = ()
    border: Truth = False
    boldness: Annotated[float, factor(0.25, 4)] = 1
    rounded: Truth = False
    cover: Annotated[str | None, one_of(COVERS)] = None


def find_theme(typed: str, where: Where, project: Project, faults: Faults) -> tuple[str, Theme]:
    """The theme's name as its file spells it, and its settings."""
    folder = project.templates / "themes"
    own = {file.stem: file for file in project.template_files() if file == folder / f"{file.stem}.css"}

    def settings_of(theme: str, within: tuple[str, ...] = ()) -> dict[str, Any]:
        """What it includes, then the built-in theme that it replaces, then its own word."""
        found: dict[str, Any] = {}
        is_own = theme in own and theme not in within
        if file := project.fenced(own[theme], where) if is_own else THEMES.get(theme):
            text = _without(r"\{#.*?#\}", read_text(file))
            for built_in, other in [*re.findall(INCLUDE, text), *[("builtin/", theme)] * is_own]:
                found |= settings_of(other, tuple(own) if built_in else (*within, theme))
            stated = _stated(text, file, project, faults)
            if "font" in stated and found.get("font") == found.get("heading_font"):
                found["heading_font"] = stated["font"]
            found |= stated
        return found

    stems, chosen = {name(stem): stem for stem in (*THEMES, *own)}, "classic"
    try:
        chosen = stems[one_of(stems)(typed)]
    except ValueError as error:
        faults.add(where, f"theme: {error}")
    settings = settings_of("classic", tuple(own))
    with faults.noting():
        settings |= settings_of(chosen)
    settings["pictures"] = tuple(PAIRS[pair] for pair in settings["pictures"] if pair != "none")
    return chosen, Theme(**settings)


def _without(pattern: str, text: str) -> str:
    """Every line keeps its number."""
    return re.sub(pattern, lambda match: "\n" * match[0].count("\n"), text, flags=re.DOTALL)


def _stated(text: str, file: Path, project: Project, faults: Faults) -> dict[str, Any]:
    front = FrontMatter(Where(file))
    for rule in tinycss2.parse_blocks_contents(_without(r"\{%.*?%\}", text)):
        if rule.type == "at-rule" and rule.lower_at_keyword == "import":
            remedy = 'to build on another theme, write `{% include "themes/NAME.css" %}`'
            faults.warn(Where(file, rule.source_line), f"`@import` has no effect here; {remedy}")
        for node in tinycss2.parse_blocks_contents(rule.content) if rule.type == "qualified-rule" else [rule]:
            if node.type == "declaration" and re.match("-?mazebook-", node.lower_name):
                faults.add(
                    Where(file, node.source_line), f"a setting begins with two dashes; write `{PREFIX}`"
                )
            if node.type == "declaration" and node.lower_name.startswith(PREFIX):
                if node is rule:
                    remedy = "put it inside `:root { }`"
                    raise refusal(Where(file, node.source_line), f"a setting stands alone; {remedy}")
                key = key_name(node.lower_name.removeprefix(PREFIX))
                value = tinycss2.serialize(token for token in node.value if token.type != "comment").strip()
                if PREFIX in value:
                    problem = "the setting runs into the next"
                    raise refusal(Where(file, node.source_line), f"{problem}; end it with `;`")
                front.values[key] = re.sub(r"^url\((.*)\)$", r"\1", value).replace('"', "")
                front.lines[key,] = node.source_line
    keys = validated(ThemeKeys, front, faults)
    settings = {key: getattr(keys, key) for key in keys.model_fields_set}
    for key, font in settings.items():
        if isinstance(font, Path):
            settings[key] = check_font(project.find(font, front.where(key)), front.where(key))
    return settings
