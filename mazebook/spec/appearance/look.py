"""Settles how a document or the site looks, from its theme and from the user's own keys.

The look includes the labels, which are the fixed words that mazebook prints, such as "Answers" and "Start".
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mazebook.faults import Faults, suggestion
from mazebook.presets.fonts import FALLBACK_FAMILY, faces_of
from mazebook.presets.themes import Theme
from mazebook.readers.files import check_font
from mazebook.readers.font_files import open_font
from mazebook.spec.appearance.theme import find_theme
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import LookKeys
from mazebook.system.resources import shipped_folder

RIGHT_TO_LEFT_LANGUAGES = {
    *("ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks"),
    *("nqo", "prs", "ps", "sd", "syr", "ug", "ur", "yi"),
}
RIGHT_TO_LEFT_SCRIPTS = {"adlm", "arab", "aran", "hebr", "nkoo", "rohg", "syrc", "thaa"}


@dataclass(frozen=True)
class DocumentLook:
    """The theme, accent colour, fonts and fixed words of a document or of the site, all settled."""

    theme: str
    preset: Theme  # The theme's own settings, which hold where the keys say nothing.
    accent: str
    font: str | Path  # The name of a built-in font, or the user's file.
    heading_font: str | Path
    language: str
    labels: Mapping[str, str]

    @property
    def direction(self) -> str:
        """The value for HTML's `dir`: `ltr` or `rtl`. A script in the language, as in `pa-Arab`, decides."""
        language, *subtags = self.language.lower().split("-")
        if subtags and len(subtags[0]) == 4:  # Only the name of a script has four letters.
            return "rtl" if subtags[0] in RIGHT_TO_LEFT_SCRIPTS else "ltr"
        return "rtl" if language in RIGHT_TO_LEFT_LANGUAGES else "ltr"

    def say(self, label: str, /, **values: object) -> str:
        """Return a label's words with these `{names}` filled in. Any other brace stays as it was typed."""
        return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), self.labels[label])


def read_look(keys: LookKeys, front: FrontMatter, project: Project, faults: Faults) -> DocumentLook:
    """Return the look that a file's keys ask for, with the theme's choices where they ask for none."""
    name, theme = find_theme(keys.theme, front.where("theme"), project, faults)

    def find_font(key: str, font: str | Path) -> str | Path:
        """Return the font with its file found, or the theme's font if that file cannot be used."""
        if isinstance(font, str) or font in (theme.font, theme.heading_font):
            return font
        where = front.where(key if key in front.values else "font")
        with faults.collect_errors():
            return check_font(project.find(font, where), where)
        return theme.font

    # In a theme with one font for everything, the headings follow the user's `font`.
    usual_heading_font = keys.font if keys.font and theme.font == theme.heading_font else theme.heading_font
    font = find_font("font", keys.font or theme.font)
    heading_font = find_font("heading_font", keys.heading_font or usual_heading_font)
    # A font file may have been given for a script that the built-in fonts lack. The title needs it too.
    if isinstance(font, Path) and not keys.heading_font and _needs_own_font(front.values.get("title")):
        heading_font = font if isinstance(theme.heading_font, str) else theme.heading_font
    return DocumentLook(
        name,
        theme,
        keys.accent or theme.accent,
        font,
        heading_font,
        keys.language,
        labels_for(keys, front, faults),
    )


def _needs_own_font(title: object) -> bool:
    """Return whether a title has a letter that the built-in fonts cannot print."""
    printable = open_font(faces_of(FALLBACK_FAMILY)[0].data).getBestCmap()
    return any(ord(letter) not in printable for letter in str(title) if letter.isalpha())


def labels_for(keys: LookKeys, front: FrontMatter, faults: Faults) -> dict[str, str]:
    """Return every label: the user's own, or else the one in the file's language, or else the English."""
    translated = built_in_labels(keys.language.partition("-")[0])
    if not translated and not keys.labels and "language" in front.values:
        faults.warn(
            front.where("language"),
            f"there are no fixed words in `{keys.language}`, so they stay English; "
            "translate them under `labels`",
        )
    labels = built_in_labels("en") | translated
    for key in keys.labels.keys() - labels.keys():
        faults.add(front.where("labels", key), f"there is no label `{key}`; {suggestion(key, labels)}")
    return labels | keys.labels


@cache
def built_in_labels(language: str) -> dict[str, str]:
    """Return the labels that mazebook ships for a language, if any. The result is shared: do not alter it."""
    file = shipped_folder("templates") / "labels" / f"{language}.toml"
    return tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
