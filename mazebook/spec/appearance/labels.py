"""Reads the labels, which are the fixed words that mazebook prints, such as "Answers" and "Start"."""

import tomllib
from functools import cache

from mazebook.faults import Faults, suggestion
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import LookKeys
from mazebook.system.resources import shipped_folder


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
