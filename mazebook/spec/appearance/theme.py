"""Finds a theme's style sheet, and reads the settings that stand in it as `--mazebook-NAME: value`."""

import re
from pathlib import Path
from typing import Annotated, Any

import tinycss2

from mazebook.faults import Faults, Where, refusal
from mazebook.presets.themes import COVERS, THEMES, Theme
from mazebook.readers.files import check_font, read_text
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import FrontMatter, key_name
from mazebook.spec.keys.base import Colour, Font, KeyModel, Palette, Truth
from mazebook.spec.keys.validation import validate_keys
from mazebook.spec.values import boldness_factor, one_of, several, standard_name
from mazebook.spec.values.file_names import PAIRS

PREFIX = "--mazebook-"  # So that a style sheet's own `--accent` or `--border` stays its own.
JINJA_COMMENT = r"\{#.*?#\}"
JINJA_TAG = r"\{%.*?%\}"
JINJA_INCLUDE = r"""\{%[-+]?\s*(?:include|extends)\s*["'](builtin/)?themes/([^"']+)\.css["']"""


class ThemeKeys(KeyModel):
    """The settings that a theme may state. Only stated ones count, so these defaults are never used."""

    font: Font = None
    heading_font: Font = None
    accent: Colour = None
    cover_palette: Palette = None
    pictures: Annotated[tuple[str, ...], several(one_of(PAIRS))] = ()
    border: Truth = False
    boldness: Annotated[float, boldness_factor] = 1
    rounded: Truth = False
    cover: Annotated[str | None, one_of(COVERS)] = None


def find_theme(typed: str, where: Where, project: Project, faults: Faults) -> tuple[str, Theme]:
    """Return a theme's name as its file spells it, and its settings. `classic` supplies any that it lacks."""
    own_files = project.templates_in("themes", ".css")

    def settings_of(theme: str, hidden: tuple[str, ...] = ()) -> dict[str, Any]:
        """Merge the settings of the themes included, of the built-in theme replaced, and of this theme.

        The project's files of the names in `hidden` are passed over, which also ends a loop of includes.
        """
        is_own = theme in own_files and theme not in hidden
        file = project.confine(own_files[theme], where) if is_own else THEMES.get(theme)
        if not file:
            return {}
        text = _blank_out(JINJA_COMMENT, read_text(file))
        inherited: dict[str, Any] = {}
        for is_built_in, included in re.findall(JINJA_INCLUDE, text):
            inherited |= settings_of(included, tuple(own_files) if is_built_in else (*hidden, theme))
        if is_own:
            inherited |= settings_of(theme, tuple(own_files))
        stated = _read_settings(text, file, project, faults)
        if "font" in stated and inherited.get("font") == inherited.get("heading_font"):
            inherited["heading_font"] = stated["font"]
        return inherited | stated

    stems = {standard_name(stem): stem for stem in (*THEMES, *own_files)}
    try:
        chosen = stems[one_of(stems)(typed)]
    except ValueError as error:
        faults.add(where, f"theme: {error}")
        chosen = "classic"
    settings = settings_of("classic", tuple(own_files))
    with faults.collect_errors():
        settings |= settings_of(chosen)
    settings["pictures"] = tuple(PAIRS[pair] for pair in settings["pictures"] if pair != "none")
    return chosen, Theme(**settings)


def _blank_out(pattern: str, text: str) -> str:
    """Return the text without what the pattern matches, but with every line still at its number."""
    return re.sub(pattern, lambda match: "\n" * match[0].count("\n"), text, flags=re.DOTALL)


def _read_settings(text: str, file: Path, project: Project, faults: Faults) -> dict[str, Any]:
    """Return the settings that one style sheet states itself, validated and with their font files found."""
    front = _parse_settings(text, file, faults)
    keys = validate_keys(ThemeKeys, front, faults)
    settings = {key: getattr(keys, key) for key in keys.model_fields_set}
    for key, font in settings.items():
        if isinstance(font, Path):
            settings[key] = check_font(project.find(font, front.where(key)), front.where(key))
    return settings


def _parse_settings(text: str, file: Path, faults: Faults) -> FrontMatter:
    """Return a style sheet's settings as typed, with their lines."""
    front = FrontMatter(Where(file))
    for rule in tinycss2.parse_blocks_contents(_blank_out(JINJA_TAG, text)):
        if rule.type == "at-rule" and rule.lower_at_keyword == "import":
            faults.warn(
                Where(file, rule.source_line),
                "`@import` has no effect here; "
                'to build on another theme, write `{% include "themes/NAME.css" %}`',
            )
        nodes = tinycss2.parse_blocks_contents(rule.content) if rule.type == "qualified-rule" else [rule]
        for node in nodes:
            where = Where(file, node.source_line)
            if node.type == "declaration" and re.match("-?mazebook-", node.lower_name):
                faults.add(where, f"a setting begins with two dashes; write `{PREFIX}`")
            if node.type == "declaration" and node.lower_name.startswith(PREFIX):
                if node is rule:
                    raise refusal(where, "a setting stands alone; put it inside `:root { }`")
                key = key_name(node.lower_name.removeprefix(PREFIX))
                value = tinycss2.serialize(token for token in node.value if token.type != "comment").strip()
                if PREFIX in value:
                    raise refusal(where, "the setting runs into the next; end it with `;`")
                front.values[key] = re.sub(r"^url\((.*)\)$", r"\1", value).replace('"', "")
                front.lines[key,] = where.line
    return front
