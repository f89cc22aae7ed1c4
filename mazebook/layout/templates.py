"""Finds and fills Jinja templates: the project's own where it has them, and otherwise the built-in ones."""

import re
import traceback
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from mazebook.faults import ContentError, Where, refusal
from mazebook.layout.text.fitting import Typeface
from mazebook.presets.fonts import FALLBACK_FAMILY
from mazebook.readers.files import read_text
from mazebook.spec.files.project import Project
from mazebook.spec.keys import KeyModel
from mazebook.system.resources import shipped_folder

BUILT_IN_PREFIX = "builtin/"
"""Before a template's name, this asks for the built-in file even if the project has its own."""
_HEADING_TYPE = ContextVar[Typeface]("heading_type")
"""The heading font of the template being filled, for imported macros, which cannot see its variables."""


@dataclass(frozen=True)
class Templates:
    """The templates of one project, for print and for the site. Its own files override the built-in ones."""

    folder: Path
    own: tuple[tuple[str, int], ...] = ()  # The name of each of the project's files, and when it changed.

    @classmethod
    def of(cls, project: Project) -> "Templates":
        """List a project's own templates as they are now, and refuse any that lies outside the project."""
        files = [project.confine(file, Where(file)) for file in project.template_files()]
        own = tuple(
            (file.relative_to(project.templates).as_posix(), file.stat().st_mtime_ns) for file in files
        )
        return cls(project.templates, own)

    def names(self, prefix: str) -> list[str]:
        """Return the names that begin with `prefix`, of the project's files and the built-in ones."""
        return sorted(name for name in {*dict(self.own), *_built_in_names()} if name.startswith(prefix))

    def file(self, name: str) -> Path | None:
        """Return the file of a template. Only listed names are found, so none leads out of the folders."""
        if name in dict(self.own):
            return self.folder / name
        name = name.removeprefix(BUILT_IN_PREFIX)
        return shipped_folder("templates") / name if name in _built_in_names() else None

    def is_changed(self, name: str) -> bool:
        """Tell whether the project has a template of this name that is no plain copy of the built-in one."""
        return name in dict(self.own) and self._text(name) != self._text(BUILT_IN_PREFIX + name)

    def still_mentions(self, name: str, word: str) -> bool:
        """Tell whether a template has a word that the built-in one has, such as the name of a variable."""
        return name not in dict(self.own) or word in self._text(name)

    def own_lines(self, *, but: str) -> Iterator[str]:
        """Yield the lines of HTML and CSS that the project adds, but not in files whose name begins `but`."""
        for name, _ in self.own:
            if name.lower().endswith((".html", ".css")) and not name.startswith(but):
                original = self.file(BUILT_IN_PREFIX + name)
                known = set(read_text(original).splitlines()) if original else set()
                yield from (line for line in read_text(self.folder / name).splitlines() if line not in known)

    def render(self, name: str, /, **variables: Any) -> Markup:
        """Fill a template. An error that the project's own templates cause is refused with its line."""
        _HEADING_TYPE.set(variables.get("heading_type") or Typeface(FALLBACK_FAMILY, 700))
        try:
            return Markup(_environment(self).get_template(name).render(variables))
        except ContentError:
            raise
        except TemplateSyntaxError as error:
            raise refusal(
                Where(Path(error.filename or name), error.lineno),
                f"the template has a slip ({error.message}); correct this line",
            ) from error
        except Exception as error:
            self._blame_own_line(error)
            self._blame_own_macro(error)
            raise

    def _text(self, name: str) -> str:
        file = self.file(name)
        return read_text(file) if file else ""

    def _blame_own_line(self, error: Exception) -> None:
        """Refuse the line of the project's own templates at which an error arose, if it arose in one."""
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if Path(frame.filename).is_relative_to(self.folder):
                problem = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
                raise refusal(
                    Where(Path(frame.filename), frame.lineno or 1),
                    f"the template cannot be filled in ({problem}); correct this line",
                ) from error

    def _blame_own_macro(self, error: Exception) -> None:
        """Refuse the project's file of macros, if the macro that an error names is missing or wrong there."""
        for macro in re.findall(r"(?:name|attribute|macro) '(\w+)'", str(error)):
            definition = re.compile(rf"\bmacro\s+{macro}\s*\(")
            for name, _ in self.own:
                original = self.file(BUILT_IN_PREFIX + name)
                if original and name.endswith(".html") and definition.search(read_text(original)):
                    text = read_text(self.folder / name)
                    found = definition.search(text)
                    where = Where(self.folder / name, 1 + text.count("\n", 0, found.start() if found else 0))
                    problem = error if found else f"the built-in templates need a macro `{macro}` here"
                    raise refusal(where, f"{problem}; copy it from {original}") from error


def css_string(text: object) -> Markup:
    """Return any text as a quoted CSS string, safe inside a `<style>` element too."""
    escaped = re.sub(r"[^\w .,-]", lambda match: f"\\{ord(match[0]):06x} ", str(text))
    return Markup('"{}"').format(Markup(escaped))


@lru_cache(maxsize=1)
def _built_in_names() -> frozenset[str]:
    folder = shipped_folder("templates")
    return frozenset(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


class _Environment(SandboxedEnvironment):
    """Jinja in a sandbox, as a project's templates may be someone else's."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Hide the methods of paths and of pydantic's models, as some of them read files."""
        if isinstance(obj, Path):
            return attr in ("name", "stem", "suffix")
        if isinstance(obj, KeyModel):
            return attr in type(obj).model_fields
        return super().is_safe_attribute(obj, attr, value)

    def join_path(self, template: str, parent: str) -> str:
        """Give the built-in template to an override that extends or includes its own name."""
        return BUILT_IN_PREFIX + template if template == parent else template


class _Undefined(StrictUndefined):
    """A missing variable. It is an error to print but false to test, so that `{% if extra.logo %}` works."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


@lru_cache(maxsize=2)
def _environment(templates: Templates) -> Environment:
    def load(name: str) -> tuple[str, str, None] | None:
        file = templates.file(name)
        return (read_text(file), str(file), None) if file else None

    environment = _Environment(
        loader=FunctionLoader(load),
        autoescape=True,
        undefined=_Undefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["css"] = css_string
    environment.globals["current_heading_type"] = lambda: _HEADING_TYPE.get()
    return environment
