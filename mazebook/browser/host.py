"""Answers the calls of the maker's scripts. Arguments and results pass between them as JSON."""

import json
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import isawaitable
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

from pydantic import BaseModel

from mazebook.browser import links, offer
from mazebook.browser.page import OutdatedError, Scripts, WebPage
from mazebook.browser.script_clipper import ScriptClipper
from mazebook.browser.sheets import Sheet
from mazebook.browser.stages import MadeHandout, make_handout
from mazebook.browser.starters import fresh_starter, with_class_of, with_pupils_own_names
from mazebook.draw.geometry import regions
from mazebook.faults import ContentError, Fault, Faults, Where
from mazebook.forms.choice_pictures import choice_picture
from mazebook.forms.errors import FormError
from mazebook.forms.field_values import field_values
from mazebook.forms.list_import import ListRequest, read_list
from mazebook.forms.picture_search import search_pictures
from mazebook.forms.scopes import FormScope
from mazebook.forms.typed_values import Stated
from mazebook.layout.handout.answer_key import name_in_key
from mazebook.spec.document_kinds import HANDOUT
from mazebook.spec.files.project import Project
from mazebook.spec.files.slugs import slug_of
from mazebook.spec.front_matter import FileParts, split_front_matter
from mazebook.spec.reader import read_content

Json = Any
NO_PROJECT = Project(Path("/none"), Path("/none/content"), Path("/none/content"))
"""The forms take this for a project that has no themes or scenes of its own."""
SHEET_FILE = "maze.md"
LONGEST_FILE_NAME = 60


class Setting(BaseModel):
    """Where the maker is running."""

    site: Stated  # The keys of the site's index.md that reach a sheet: `title`, `url`, `language`, `labels`.
    usual: Stated  # What a sheet has unless it says otherwise: a title, the language and the local paper.


class Host:
    """The Python behind one maker's page. Each public method but `call` is something that it can ask for."""

    def __init__(self, setting: str, scripts: Scripts) -> None:
        regions.clipper = ScriptClipper(scripts.ask_clipper)
        self._setting = Setting.model_validate_json(setting)
        self._scripts = scripts
        with _project_of({"index.md": Sheet(keys=self._setting.site)}) as project:
            self._site = read_content(project, Faults()).site
        self._made: MadeHandout | None = None

    async def call(self, method: str, arguments: str) -> str:
        """Return `{"result": ...}` for a method, or `{"refusal": ...}` with words for the visitor."""
        try:
            result = getattr(self, method)(*json.loads(arguments))
            return json.dumps({"result": await result if isawaitable(result) else result})
        except FormError as error:
            return json.dumps({"refusal": str(error)})
        except ContentError as error:
            return json.dumps({"refusal": error.faults[0].message})

    # What the forms need.

    def declarations(self) -> Json:
        return offer.declarations(NO_PROJECT, self._setting.usual) | {"kind": vars(HANDOUT)}

    def read(self, scope: Json) -> Json:
        return field_values(FormScope(**scope))

    def read_list(self, request: Json) -> Json:
        return read_list(ListRequest(**request), Path(gettempdir()))

    def picture(self, key: str, value: str) -> str:
        return choice_picture(NO_PROJECT, key, value)

    def search_pictures(self, words: str, sort: str) -> Json:
        return search_pictures(NO_PROJECT, {"q": words, "for": sort})

    # The ways to another sheet. Each returns what `describe` does.

    def choose(self, sheet: Json, choice: Json) -> Json:
        changed, resolution = Sheet(**sheet).after(choice)
        return self._described(changed) | {"resolution": resolution.model_dump()}

    def start_from(self, earlier: Json, starter: str, as_it_was_left: Json = None) -> Json:
        sheet = Sheet(**as_it_was_left) if as_it_was_left else fresh_starter(starter)
        title = self._site.look.labels[f"starter_{starter}"]
        return self._described(with_class_of(Sheet(**earlier), sheet).filled_in({"title": title}))

    def open_link(self, fragment: str) -> Json:
        return self._described(links.sheet_from(fragment))

    def open_file(self, name: str, base64: str) -> Json:
        return self._described(Sheet.from_file(b64decode(base64), Path(name)))

    def describe(self, sheet: Json) -> Json:
        """Return a sheet with its link and its file, which a browser must have before they are asked for."""
        return self._described(Sheet(**sheet))

    def _described(self, sheet: Sheet) -> dict[str, Json]:
        sheet = with_pupils_own_names(sheet.filled_in(self._setting.usual))
        return sheet.model_dump() | {
            "addressFragment": links.address_fragment_of(sheet, self._setting.usual),
            "fragment": links.fragment_of(sheet, self._setting.usual),
            "hasClassList": sheet.has_class_list,
            "markdown": sheet.markdown,
            "slug": slug_of(str(sheet.keys["title"])[:LONGEST_FILE_NAME]),
        }

    # The pages.

    async def make(self, sheet: Json, ticket: str) -> Json:
        """Show a sheet's pages, and return its faults and where its mazes are, or None if it is outdated."""
        faults = Faults()
        self._made = None
        own = Sheet(**sheet)
        parts = split_front_matter(own.markdown, Where(Path(SHEET_FILE)))
        files = {"index.md": Sheet(keys=self._setting.site), SHEET_FILE: own}
        with _project_of(files) as project, faults.collect_errors():
            offer.check_keys(parts.front, faults)
            try:
                with WebPage(self._scripts, ticket) as page:
                    self._made = await make_handout(project, page, faults)
            except OutdatedError:
                return None
            except ModuleNotFoundError:  # Only a photo in the instructions gets this far, and needs Pillow.
                faults.add(parts.body_start, offer.NO_PHOTOS)
        return {
            "faults": [_fault_json(fault, parts) for fault in faults if not _is_the_sites_warning(fault)],
            "mazes": self._made and _mazes_json(self._made),
        }

    def download(self, number: int) -> str:
        """Return one of the mazes that were last made as an SVG file."""
        from mazebook.browser.one_maze import download_of  # The site's code is imported only if it is used.

        return download_of(self._last_made(), number)

    def player(self, number: int) -> str:
        """Return the HTML of a page on which one of the mazes that were last made is played."""
        from mazebook.browser.one_maze import player_of

        return player_of(self._last_made(), number)

    def _last_made(self) -> MadeHandout:
        if not self._made:
            raise FormError("the pages have changed meanwhile; try again")
        return self._made


@contextmanager
def _project_of(files: dict[str, Sheet]) -> Iterator[Project]:
    """Write a project whose content is these files, and remove it afterwards."""
    with TemporaryDirectory() as root:
        content = Path(root, "content")
        content.mkdir()
        for name, sheet in files.items():
            (content / name).write_text(sheet.markdown, "utf-8")
        yield Project.around(content)


def _is_the_sites_warning(fault: Fault) -> bool:
    """Return whether a fault is one that only the site's owner could mend, and that stops nothing."""
    return fault.is_warning and fault.where.file.name != SHEET_FILE


def _fault_json(fault: Fault, parts: FileParts) -> Json:
    """Return a fault as a form shows it, with the key at whose field it belongs, or "" if there is none."""
    lines = {trail[0]: line for trail, line in parts.front.lines.items() if len(trail) == 1}
    lines[links.INSTRUCTIONS] = parts.body_start.line
    above = [key for key, line in lines.items() if line <= fault.where.line]
    fix = fault.fix if fault.fix and fault.fix.key else None
    return {
        "key": fix.key if fix else max(above, key=lines.__getitem__, default=""),
        "message": fault.message,
        "warning": fault.is_warning,
        "fix": fix and {"key": fix.key, "value": fix.value},
    }


def _mazes_json(made: MadeHandout) -> Json:
    """Return the number, the name, the code, the index of the pupil and the pages of each maze."""
    return [
        {
            "number": puzzle.number,
            "name": name_in_key(puzzle, made.document),
            "code": puzzle.code,
            "pupil": (puzzle.number - 1) // made.document.spec.mazes_each,
            "pages": {
                "sheets": made.sheets.pages.puzzle_pages[puzzle.number],
                "key": made.key and made.key.pages.answer_pages[puzzle.number],
            },
        }
        for puzzle in made.document.puzzles
    ]
