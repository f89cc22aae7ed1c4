"""Any sequence of adding, removing, bringing back and undoing leaves a project that builds, with all text.

Each thing that is added holds a word of its own, which names its book. The judge is the build's own reading.
"""

import re
from itertools import count

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mazebook.compose.document_slots import plan_slots
from mazebook.faults import Faults
from mazebook.forms.changes import Change
from mazebook.server.studio.documents import chapters, listed_items, naming
from mazebook.server.studio.documents.free_names import slugs_in_use
from mazebook.server.studio.documents.markdown_files import EditRequest, save_edit
from mazebook.server.studio.documents.overview import front_matter_of, read_outline
from mazebook.server.studio.documents.restoring import restore
from mazebook.server.studio.storage.history import CURRENT_ACTION
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.text_file import TextFile
from mazebook.server.studio.storage.trash import trash_entries
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from tests.support import codes, front, project, snapshot

WORD = re.compile(r"word\d+of\d+")


class User:
    """Each method is one action in the studio. `pick` chooses what it is done to."""

    def __init__(self, root):
        self.store = Store(Project.around(project(root, {"index.md": "Home"})), lambda: None)
        self.numbers = count()
        self.words_after_step = [set()]  # The words that must exist after each step of Undo.

    def act(self, name, pick):
        done = self.store.history.done
        steps = len(done)
        self.new_words = set()
        self.pick = lambda items: items[pick % len(items)] if items else None
        self.book = self.pick(read_outline(self.store).entries)
        CURRENT_ACTION.set(str(next(self.numbers)))
        if self.book or name in ("add_book", "bring_back", "undo", "redo"):
            getattr(self, name)()
        if len(done) > steps and name != "redo":
            self.words_after_step[steps + 1 :] = [self.words_after_step[steps] | self.new_words]
        CURRENT_ACTION.set("")

    @property
    def words(self):
        return self.words_after_step[len(self.store.history.done)]

    def word(self, seed=None):
        word = f"word{next(self.numbers)}of{seed or front_matter_of(self.book.file)['seed']}"
        self.new_words.add(word)
        return word

    def request(self, file):
        return {"path": self.store.browser_path(file), "version": TextFile.read(file).version}

    def edit(self, file, save=save_edit, **change):
        save(self.store, EditRequest(**self.request(file), changes=[Change(**change)]))

    def add_book(self):
        seed = 1 + next(self.numbers)
        taken = slugs_in_use(self.store)
        slug = next(slug for slug in ("tale", *(f"tale-{n}" for n in range(2, 99))) if slug not in taken)
        keys = (
            f"title: Tale\ngenerator: 2\nseed: {seed}\nsize: 6\nalgorithm: backtracker\nmazes:\n  - count: 1"
        )
        self.store.create(
            {self.store.project.content / f"{slug}.md": front(keys, self.word(seed)).encode()}, "Add"
        )

    def add_chapter(self):
        word = self.word()
        document = self.store.browser_path(self.book.file)
        added = chapters.add_chapter(self.store, chapters.AddChapterRequest(document=document))
        self.edit(self.store.resolve(added["path"]), op="prose", value=word)

    def add_page(self):
        asked = listed_items.AddPageRequest(**self.request(self.book.file), at=("back", 0), title="Thanks")
        name = listed_items.add_page(self.store, asked)["keys"]["back"][0]
        self.edit(self.book.file.with_name(name), op="prose", value=self.word())

    def files_with_sections(self):
        files = (self.book.file, *self.book.chapters.values())
        return [file for file in files if "mazes" in front_matter_of(file)]

    def add_section(self):
        if file := self.pick(self.files_with_sections()):
            self.edit(file, op="insert", at=("mazes", 0), value={"title": self.word()})

    def remove_section(self):
        file = self.pick(self.files_with_sections())
        if file and len(front_matter_of(file)["mazes"]) > 1:
            self.edit(file, listed_items.remove_listed_item, op="remove", at=("mazes", 0))

    def remove_page(self):
        if pages := front_matter_of(self.book.file).get("back"):
            at = ("back", self.pick(range(len(pages)))) if len(pages) > 1 else ("back",)
            self.edit(self.book.file, listed_items.remove_listed_item, op="remove", at=at)

    def remove(self, file):
        if file:
            chapters.remove_file(self.store, chapters.RemoveRequest(path=self.store.browser_path(file)))

    def remove_chapter(self):
        self.remove(self.pick(list(self.book.chapters.values())))

    def remove_book(self):
        self.remove(self.book.file)

    def reverse_chapters(self):
        order = [self.store.browser_path(file) for file in reversed(self.book.chapters.values())]
        document = self.store.browser_path(self.book.file)
        chapters.reorder_chapters(self.store, chapters.ReorderRequest(document=document, chapters=order))

    def retitle(self):
        pages = [self.book.file.with_name(name) for name in front_matter_of(self.book.file).get("back", ())]
        file = self.pick([self.book.file, *self.book.chapters.values(), *(p for p in pages if p.exists())])
        old_title = front_matter_of(file)["title"]
        self.edit(file, op="set", at=("title",), value="Thanks" if old_title == "Tale" else "Tale")
        naming.name_for_title(
            self.store, naming.NamingRequest(path=self.request(file)["path"], old_title=old_title)
        )

    def bring_back(self):
        if entry_id := self.pick(list(trash_entries(self.store))):
            restore(self.store, entry_id)

    def undo(self):
        self.store.undo()

    def redo(self):
        self.store.redo()

    def words_in_books(self):
        """Read the project as a build does, and see that each word is in the book that it names."""
        content = read_content(self.store.project.untracked(), faults := Faults())
        found = []
        for spec in content.documents:
            plan_slots(spec, content, faults)
            texts = [body.html for body, _ in spec.bodies] + [group.keys.title for group in spec.groups]
            words = WORD.findall(" ".join(texts))
            assert {word.partition("of")[2] for word in words} == {str(spec.keys.seed)}
            found += words
        assert [str(fault) for fault in faults if not fault.is_warning] == []
        return found

    def words_in_trash(self):
        files = snapshot(self.store.project.root / ".mazebook-trash")
        return WORD.findall(
            b" ".join(data for name, data in files.items() if "name.txt" not in name).decode()
        )


ADDING = ["add_book", "add_chapter", "add_page", "add_section"]
REMOVING = ["remove_book", "remove_chapter", "remove_page", "remove_section"]
OTHERS = ["bring_back", "bring_back", "undo", "redo", "reverse_chapters", "retitle"]
ACTIONS = st.tuples(st.sampled_from(ADDING + REMOVING + OTHERS), st.integers(0, 5))
OPENING = [("add_book", 0), ("add_section", 0), ("add_page", 0)]


@settings(max_examples=10, suppress_health_check=list(HealthCheck))
@given(st.lists(ACTIONS, min_size=15, max_size=25))
def test_any_sequence_leaves_a_project_that_builds_and_loses_no_text(tmp_path_factory, actions):
    root = tmp_path_factory.mktemp("sequence")
    user = User(root)
    for name, pick in [*OPENING, *actions]:
        user.act(name, pick)
        assert sorted(user.words_in_books() + user.words_in_trash()) == sorted(user.words)

    while trash_entries(user.store):
        user.act("bring_back", len(actions))
    assert sorted(user.words_in_books()) == sorted(user.words)
    assert codes(root) or not user.words

    while user.store.history.done:
        user.store.undo()
    assert snapshot(root / "content") == {"index.md": b"Home"}
