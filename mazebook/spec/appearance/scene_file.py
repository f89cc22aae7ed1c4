"""Reads one scene's TOML file into a `Scene`, and finds the user's pictures that it names."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from mazebook.faults import ContentError, Faults, Where, refusal
from mazebook.presets.landscapes import COUNTRYSIDE, Landscape
from mazebook.presets.scenes import Scene, ScenePair
from mazebook.readers.files import check_image, read_text
from mazebook.spec import values as read
from mazebook.spec.appearance.scene_keys import NO_GROUND, LandscapeKeys, PairKeys, SceneKeys
from mazebook.spec.files.project import Project
from mazebook.spec.files.slugs import slug_of
from mazebook.spec.front_matter import FrontMatter, key_name
from mazebook.spec.front_matter.toml_reader import toml_key_lines, toml_problem
from mazebook.spec.keys.base import KeyModel
from mazebook.spec.keys.validation import validate_keys

K = TypeVar("K", bound=KeyModel)

OUTER_SPACE = Landscape(ground="#343a7d", path="stardust", horizon="none", light="night", features=("stars",))
"""What a landscape with `ground = "none"` is, as far as its other keys do not say otherwise."""
SHAPE_KEYS = ("shape", "shapes")


def read_scene(file: Path, named_at: Where, language: str, project: Project, faults: Faults) -> Scene:
    """Return the scene in a file, with its stories in this language. A document asks for it at `named_at`."""
    text = read_text(file)
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        problem, line = toml_problem(error, last_line=len(text.splitlines()))
        raise refusal(
            Where(file, line),
            f"{problem}; "
            'write each line as `name = "value"` or `name = ["one", "two"]`, with straight quotes',
        ) from error
    top = FrontMatter(Where(file), _with_declared_names(values), toml_key_lines(text))
    return _SceneReader(top, text.split("\n"), named_at, language, project, faults).read()


@dataclass(frozen=True)
class _SceneReader:
    """Reads the tables of one scene's file. A faulty value is reported and left out."""

    top: FrontMatter
    rows: list[str]  # The lines of the file.
    named_at: Where
    language: str
    project: Project
    faults: Faults

    def read(self) -> Scene:
        keys = self._keys(SceneKeys, self.top)
        landscapes = self._landscapes(keys)
        pairs = self._tables("pairs")
        if not pairs:
            raise refusal(
                self.top.where("pairs"),
                "the scene has no pairs of pictures; "
                "add a line `[[pairs]]`, with `start` and `finish` below it",
            )
        return Scene(
            pairs=tuple(self._pair(table, landscapes) for table in pairs),
            landscapes=landscapes,
            accent=keys.accent,
            cover_palette=keys.cover_palette,
            border=keys.border,
            cover=keys.cover,
            shapes=keys.shapes,
            name=slug_of(self.top.start.file.stem),
        )

    def _landscapes(self, shared: SceneKeys) -> tuple[Landscape, ...]:
        """Return the scene's landscapes. A file that lists none has one, made of the keys at its top."""
        landscapes: list[Landscape] = []
        for table in self._tables("landscapes"):
            landscape = _landscape_of(shared, self._keys(LandscapeKeys, table))
            if landscape.name and read.match_name(landscape.name, [other.name for other in landscapes]):
                self.faults.add(
                    table.where("name"), f"two landscapes are called `{landscape.name}`; rename one of them"
                )
            landscapes.append(landscape)
        return tuple(landscapes) or (_landscape_of(shared),)

    def _pair(self, table: FrontMatter, landscapes: tuple[Landscape, ...]) -> ScenePair:
        keys = self._keys(PairKeys, table)
        for end in ("start", "finish"):
            if table.values.get(end, "") == "":
                self.faults.add(table.start, f'the pair has no `{end}`; add a line such as `{end} = "star"`')
        language = self.language.lower()
        tags = (language, language.partition("-")[0], "")  # Such as `de-ch`, `de`, and any.
        story = next((keys.story[tag] for tag in tags if tag in keys.story), "")
        near_misses = [tag for tag in keys.story if tag.startswith(tags[1])]
        if near_misses and not story:
            self.faults.warn(
                table.where("story"),
                f"the book's language is `{language}`, so `story.{near_misses[0]}` is not printed; "
                f"did you mean `story.{language}`?",
            )
        names = self._landscape_names(keys.landscape, table.where("landscape"), landscapes)
        return ScenePair(keys.start, keys.finish, story, names, keys.shape, keys.page)

    def _landscape_names(
        self, typed: tuple[str, ...], where: Where, landscapes: tuple[Landscape, ...]
    ) -> tuple[str, ...]:
        """Return the names of the landscapes that a pair asks for, as the landscapes spell them."""
        names = [landscape.name for landscape in landscapes if landscape.name]
        try:
            return tuple(map(read.one_of(names), typed))
        except ValueError as error:
            nameless = f'no landscape has a name; write `name = "{typed[0]}"` below a `[[landscapes]]`'
            self.faults.add(where, f"landscape: {error if names else nameless}")
            return ()

    def _tables(self, key: str) -> list[FrontMatter]:
        """Return the keys below each `[[key]]`, with their lines."""
        tables = self.top.values.get(key, [])
        if not (isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
            raise refusal(self.top.where(key), f"`{key}` is a list; begin each with a line `[[{key}]]`")
        return [
            FrontMatter(
                self.top.where(key, index),
                values,
                {(name,): self.top.where(key, index, name).line for name in values},
            )
            for index, values in enumerate(map(_with_declared_names, tables))
        ]

    def _keys(self, model: type[K], table: FrontMatter) -> K:
        """Return a table's validated keys, with an absolute path for each file that they name."""
        keys = validate_keys(model, table, self.faults)
        found: dict[str, object] = {}
        for key, value in keys:
            if isinstance(value, Path):
                found[key] = self._find(value, key, table) or model.model_fields[key].default
            elif isinstance(value, tuple) and any(isinstance(item, Path) for item in value):
                items = (self._find(item, key, table) if isinstance(item, Path) else item for item in value)
                found[key] = tuple(filter(None, items))
        return keys.with_values(**found)

    def _find(self, typed: Path, key: str, table: FrontMatter) -> Path | None:
        """Return the file that a key names, or report one that is missing or damaged at its own line."""
        first = table.where(key)
        below = enumerate(self.rows[first.line - 1 :], first.line)  # A list may run over several lines.
        where = Where(first.file, next((line for line, row in below if typed.name in row), first.line))
        with self.faults.collect_errors():
            file = self._find_shape(typed, where) if key in SHAPE_KEYS else self.project.find(typed, where)
            return file if key in SHAPE_KEYS and file.suffix.lower() == ".txt" else check_image(file, where)
        return None

    def _find_shape(self, typed: Path, where: Where) -> Path:
        """Return a shape's file. One beside the document wins, as the mazes of released books rest on it."""
        with suppress(ContentError):
            return self.project.find(typed, self.named_at)
        return self.project.find(typed, where)


def _landscape_of(*layers: LandscapeKeys) -> Landscape:
    """Return the landscape that some tables describe together. The last to state a key wins."""
    stated: dict[str, Any] = {
        key: value
        for keys in layers
        for key, value in keys
        if key in keys.model_fields_set and key in Landscape._fields
    }
    if stated.get("ground") == NO_GROUND:
        del stated["ground"]
        return OUTER_SPACE._replace(**stated)
    return COUNTRYSIDE._replace(**stated)


def _with_declared_names(values: dict[str, Any]) -> dict[str, Any]:
    return {key_name(key): value for key, value in values.items()}
