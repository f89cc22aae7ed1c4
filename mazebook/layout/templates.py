"""Jinja templates: the project's own where it has them, and otherwise the built-in ones."""

import re
import traceback
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from mazebook.faults import ContentError, Where, refusal
from mazebook.layout.text.fitting import Type
from mazebook.presets.fonts import FALLBACK
from mazebook.readers.files import read_text
from mazebook.spec.keys import Keys
from mazebook.spec.project import Project
from mazebook.system.resources import shipped

BUILT_IN = "builtin/"
_HEADING_TYPE = ContextVar[Type]("heading_type")
"""That of the template being filled. Imported macros measure with it, and they cannot see its variables."""


@dataclass(frozen=True)
class Templates:
    folder: Path
    own: tuple[tuple[str, int], ...] = ()  # The name of each of the project's files, and when it changed.

    @classmethod
    def of(cls, project: Project) -> "Templates":
        folder = project.templates
        files = [project.fenced(file, Where(file)) for file in project.template_files()]
        own = tuple((file.relative_to(folder).as_posix(), file.stat().st_mtime_ns) for file in files)
        return cls(folder, own)

    def names(self, prefix: str) -> list[str]:
        """Of all files whose name begins so, the project's and the built-in ones."""
        return sorted(name for name in {*dict(self.own), *_built_in_names()} if name.startswith(prefix))

    def file(self, name: str) -> Path | None:
        """Only a listed name is found, so no name can lead out of the two folders."""
        if name in dict(self.own):
            return self.folder / name
        name = name.removeprefix(BUILT_IN)
        return shipped("templates") / name if name in _built_in_names() else None

    def own_lines(self, *, but: str) -> Iterator[str]:
        """Of HTML and CSS that the built-in files lack, leaving out the files whose name begins so."""
        for name, _ in self.own:
            if name.lower().endswith((".html", ".css")) and not name.startswith(but):
                original = self.file(BUILT_IN + name)
                known = set(read_text(original).splitlines()) if original else set()
                yield from (line for line in read_text(self.folder / name).splitlines() if line not in known)

    def render(self, name: str, /, **variables: Any) -> Markup:
        _HEADING_TYPE.set(variables.get("heading_type") or Type(FALLBACK, 700))
        try:
            return Markup(_environment(self).get_template(name).render(variables))
        except ContentError:
            raise
        except TemplateSyntaxError as error:
            where = Where(Path(error.filename or name), error.lineno)
            raise refusal(where, f"the template has a slip ({error.message}); correct this line") from error
        except Exception as error:
            frames = [
                Where(Path(f.filename), f.lineno or 1) for f in traceback.extract_tb(error.__traceback__)
            ]
            if not (own := [where for where in frames if where.file.is_relative_to(self.folder)]):
                self._blame_macros(error)
                raise
            problem = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
            raise refusal(
                own[-1], f"the template cannot be filled in ({problem}); correct this line"
            ) from error

    def _blame_macros(self, error: Exception) -> None:
        """A built-in template fails where the project's own file of macros lacks one, or has it wrong."""
        for macro in re.findall(r"(?:name|attribute|macro) '(\w+)'", str(error)):
            definition = re.compile(rf"\bmacro\s+{macro}\s*\(")
            for name, _ in self.own:
                original = self.file(BUILT_IN + name)
                if original and name.endswith(".html") and definition.search(read_text(original)):
                    found = definition.search(text := read_text(self.folder / name))
                    where = Where(self.folder / name, 1 + text.count("\n", 0, found.start() if found else 0))
                    problem = error if found else f"the built-in templates need a macro `{macro}` here"
                    raise refusal(where, f"{problem}; copy it from {original}") from error


def css_string(text: object) -> Markup:
    """Any text as a quoted CSS string, safe inside a `<style>` element too."""
    escaped = re.sub(r"[^\w .,-]", lambda match: f"\\{ord(match[0]):06x} ", str(text))
    return Markup('"{}"').format(Markup(escaped))


@lru_cache(maxsize=1)
def _built_in_names() -> frozenset[str]:
    folder = shipped("templates")
    return frozenset(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


class _Loader(BaseLoader):
    def __init__(self, templates: Templates) -> None:
        self.templates = templates

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        if not (file := self.templates.file(template)):
            raise TemplateNotFound(template)
        return read_text(file), str(file), None


class _Environment(SandboxedEnvironment):
    """Sandboxed, as a project's templates may be someone else's."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Paths and pydantic's models have methods that read files."""
        if isinstance(obj, Path):
            return attr in ("name", "stem", "suffix")
        if isinstance(obj, Keys):
            return attr in type(obj).model_fields
        return super().is_safe_attribute(obj, attr, value)

    def join_path(self, template: str, parent: str) -> str:
        """An override that extends or includes its own name means the built-in one."""
        return BUILT_IN + template if template == parent else template


class _Undefined(StrictUndefined):
    """An error to print, but false to ask about, so that `{% if extra.logo %}` works."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


@lru_cache(maxsize=2)
def _environment(templates: Templates) -> Environment:
    environment = _Environment(
        loader=_Loader(templates), autoescape=True, undefined=_Undefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["css"] = css_string
    environment.globals["current_heading_type"] = lambda: _HEADING_TYPE.get()
    return environment
