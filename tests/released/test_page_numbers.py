"""A released book keeps its page count, which sets its spine, and every puzzle and answer keeps its page."""

from pathlib import Path

import pytest

from mazebook.layout.book.plan import page_count
from mazebook.pdf.documents import planned_book
from mazebook.pipeline import stages
from mazebook.spec.files.project import Project
from mazebook.system.workers import Workers
from tests.support import manifest


@pytest.mark.parametrize(("name", "books"), [("format-1", 5), ("generator-2", 2), ("generator-3", 3)])
def test_released_books_keep_their_pages(name, books, each_task_runs_once):
    folder = Path(__file__).parent / name
    entries = [entry for entry in manifest(folder)["documents"] if entry["kind"] == "book"]
    assert len(entries) == books
    with Workers() as workers:
        edition, context = stages.prepare(Project.around(folder / "content"), stages.BuildOptions(), workers)
        documents = {document.spec.slug: document for document in edition.documents}
        for entry in entries:
            book = planned_book(documents[entry["slug"]], context)
            assert page_count(book.pages) == entry["pages"], entry["slug"]
            assert book.puzzle_pages == {maze["number"]: maze["page"] for maze in entry["mazes"]}
            assert book.answer_pages == {maze["number"]: maze["answer_page"] for maze in entry["mazes"]}
