"""The fixed words of books and the site, in the document's language."""

import tomllib
from functools import cache
from pathlib import Path

from mazebook.resources import shipped
from mazebook.spec.faults import Faults, suggestion
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import LookKeys


def labels_for(keys: LookKeys, front: FrontMatter, faults: Faults) -> dict[str, str]:
    folder = shipped("templates") / "labels"
    labels = dict(_read(folder / "en.toml"))
    if (translation := folder / f"{keys.language.partition('-')[0]}.toml").exists():
        labels |= _read(translation)
    elif not keys.labels and "language" in front.values:
        problem = f"there are no fixed words in `{keys.language}`, so they stay English"
        faults.add(front.where("language"), f"{problem}; translate them under `labels`", is_warning=True)
    for key in keys.labels.keys() - labels.keys():
        faults.add(front.where("labels", key), f"there is no label `{key}`; {suggestion(key, labels)}")
    return labels | keys.labels


@cache
def _read(path: Path) -> dict[str, str]:
    return tomllib.loads(path.read_text("utf-8"))
