"""How a document or the site looks: its theme and its fixed words, under the user's own choices."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mazebook.faults import Faults, suggestion
from mazebook.presets.fonts import FALLBACK, faces_of
from mazebook.presets.themes import Theme
from mazebook.readers.files import check_font
from mazebook.readers.font_files import opened
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import LookKeys
from mazebook.spec.project import Project
from mazebook.spec.theme import find_theme
from mazebook.system.resources import shipped

RIGHT_TO_LEFT = {
    "ar",
    "arc",
    "ckb",
    "dv",
    "fa",
    "he",
    "iw",
    "ks",
    "nqo",
    "prs",
    "ps",
    "sd",
    "syr",
    "ug",
    "ur",
    "yi",
}
RIGHT_TO_LEFT_SCRIPTS = {"adlm", "arab", "aran", "hebr", "nkoo", "rohg", "syrc", "thaa"}


@dataclass(frozen=True)
class Look:
    """The keys of a theme, with its defaults filled in and the user's files found."""

    theme: str
    preset: Theme  # What the theme says where the keys are silent.
    accent: str
    font: str | Path
    heading_font: str | Path
    language: str
    labels: Mapping[str, str]

    @property
    def direction(self) -> str:
        """As HTML's `dir` has it. A script in the language's tag, as in `pa-Arab`, decides."""
        language, *rest = self.language.lower().split("-")
        if rest and len(rest[0]) == 4:
            return "rtl" if rest[0] in RIGHT_TO_LEFT_SCRIPTS else "ltr"
        return "rtl" if language in RIGHT_TO_LEFT else "ltr"

    def say(self, label: str, /, **values: object) -> str:
        """Only known `{names}` are replaced, so any other brace in a user's label stays as typed."""
        return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), self.labels[label])


def look_of(keys: LookKeys, front: FrontMatter, project: Project, faults: Faults) -> Look:
    name, theme = find_theme(keys.theme, front.where("theme"), project, faults)
    fonts = {"font": keys.font or theme.font, "heading_font": keys.heading_font or theme.heading_font}
    if keys.font and not keys.heading_font and theme.font == theme.heading_font:
        fonts["heading_font"] = keys.font
    for key, font in fonts.items():
        if isinstance(font, Path) and font not in (theme.font, theme.heading_font):
            fonts[key], where = theme.font, front.where(key if key in front.values else "font")
            with faults.noting():
                fonts[key] = check_font(project.find(font, where), where)
    if (
        isinstance(fonts["font"], Path)
        and not keys.heading_font
        and not _built_in_fonts_can_print(front.values.get("title"))
    ):
        fonts["heading_font"] = fonts["font"] if isinstance(theme.heading_font, str) else theme.heading_font
    labels, accent = labels_for(keys, front, faults), keys.accent or theme.accent
    return Look(name, theme, accent, fonts["font"], fonts["heading_font"], keys.language, labels)


def _built_in_fonts_can_print(title: object) -> bool:
    known = opened(faces_of(FALLBACK)[0].data).getBestCmap()
    return all(ord(letter) in known for letter in str(title) if letter.isalpha())


def labels_for(keys: LookKeys, front: FrontMatter, faults: Faults) -> dict[str, str]:
    folder = shipped("templates") / "labels"
    labels = dict(_read(folder / "en.toml"))
    if (translation := folder / f"{keys.language.partition('-')[0]}.toml").exists():
        labels |= _read(translation)
    elif not keys.labels and "language" in front.values:
        problem = f"there are no fixed words in `{keys.language}`, so they stay English"
        faults.warn(front.where("language"), f"{problem}; translate them under `labels`")
    for key in keys.labels.keys() - labels.keys():
        faults.add(front.where("labels", key), f"there is no label `{key}`; {suggestion(key, labels)}")
    return labels | keys.labels


@cache
def _read(path: Path) -> dict[str, str]:
    return tomllib.loads(path.read_text("utf-8"))
