"""Messages that name the true cause of a failure, and the printers' rules that are not measures."""

from types import SimpleNamespace

import pytest

import mazebook
from mazebook.pipeline import stages
from mazebook.preflight.page_checks import check_blank_pages
from mazebook.server.studio.downloads.print_advice import print_advice
from mazebook.spec.files.project import Project
from mazebook.system.workers import Workers
from tests.preflight import kit
from tests.support import composed, front, project

INGRAM = "printer: ingram\nspine: 0.2in\nsize: 4\nseed: same\n"


def spec_of(folder, keys):
    return composed(folder, {"a.md": front(keys)})[0]["a"].spec


def test_a_maze_too_small_to_read_is_not_called_unsolvable(tmp_path):
    keys = "generator: 2\npaper: 5x8in\nper_page: 6\nanswers: none\nrule: keys\nsize: 30"
    kit.write(tmp_path, {"content/book.md": front(keys)})
    with pytest.raises(mazebook.ContentError, match="maze 1 on page 2 has too little room") as error:
        stages.check(Project.around(tmp_path / "content"), stages.BuildOptions("pdf"), Workers())
    assert "cannot be solved" not in str(error.value) and "reroll" not in str(error.value)


def test_words_that_leave_a_maze_no_room_are_the_cause(tmp_path):
    with pytest.raises(
        mazebook.ContentError, match="the words round maze 1 leave it no room; lower `per_page`"
    ):
        kit.build(tmp_path, "paper: 5x8in\nper_page: 6\nlarge_print: true\nrule: keys\nsize: 6")


@pytest.mark.parametrize(("blanks", "is_warned"), [(4, False), (5, True)])
def test_ingram_takes_a_tenth_of_blank_pages(tmp_path, blanks, is_warned):
    spec = spec_of(tmp_path, INGRAM)
    pages = {f"page {number}": SimpleNamespace(ink=number < 40 - blanks) for number in range(40)}
    *_, finding = check_blank_pages(pages, spec, spec.printer)
    assert bool(finding.fault) == is_warned


@pytest.mark.parametrize(("other", "warnings"), [(INGRAM, 1), ("printer: kdp\nsize: 4\nseed: same\n", 0)])
def test_ingram_takes_a_book_in_one_trim_only(tmp_path, other, warnings):
    files = {
        "a.md": front(f"title: T\n{INGRAM}paper: 6x9in"),
        "b.md": front(f"title: T\n{other}paper: 7x10in"),
    }
    report = mazebook.build(project(tmp_path, files), only="site")
    assert ["in another trim" in str(warning) for warning in report.warnings] == [True] * warnings


@pytest.mark.parametrize(("printer", "advice"), [("lulu", "Lulu adds none"), ("kdp", "unticked")])
def test_the_advice_for_a_printers_form(tmp_path, printer, advice):
    settings = str(print_advice(spec_of(tmp_path, f"printer: {printer}\nsize: 4"), None))
    assert advice in settings and "left clear for Lulu" not in settings
