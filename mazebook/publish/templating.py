"""Jinja templates: the project's own where it has them, and otherwise the built-in ones."""

import re
import traceback
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from mazebook.resources import shipped
from mazebook.spec.faults import ContentError, Where, refusal
from mazebook.spec.files import read_text
from mazebook.spec.keys import Keys
from mazebook.spec.project import Project

BUILT_IN = "builtin/"


@dataclass(frozen=True)
class Templates:
    folder: Path
    own: tuple[tuple[str, int], ...] = ()  # The name of each of the project's files, and when it changed.

    @classmethod
    def of(cls, project: Project) -> "Templates":
        folder = project.templates
        files = [project.fenced(file, Where(file)) for file in project.template_files()]
        return cls(
            folder, tuple((file.relative_to(folder).as_posix(), file.stat().st_mtime_ns) for file in files)
        )

    def names(self, prefix: str) -> list[str]:
        """Of all files whose name begins so, the project's and the built-in ones."""
        return sorted(name for name in {*dict(self.own), *_built_in_names()} if name.startswith(prefix))

    def file(self, name: str) -> Path | None:
        """Only a listed name is found, so no name can lead out of the two folders."""
        if name in dict(self.own):
            return self.folder / name
        name = name.removeprefix(BUILT_IN)
        return shipped("templates") / name if name in _built_in_names() else None

    def render(self, name: str, /, **variables: Any) -> Markup:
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
                raise
            problem = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
            raise refusal(
                own[-1], f"the template cannot be filled in ({problem}); correct this line"
            ) from error


def css_string(text: object) -> Markup:
    """Any text as a quoted CSS string, safe inside a `<style>` element too."""
    return Markup('"{}"').format(
        Markup(re.sub(r"[^\w .,-]", lambda match: f"\\{ord(match[0]):06x} ", str(text)))
    )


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
    return environment
