"""What a process loads, which is most of the time of a short build."""

import os
import subprocess
import sys

import pytest

from mazebook.pipeline.worker_imports import import_weasyprint
from tests.support import front, project


def modules_after(program, folder=None):
    command = [sys.executable, "-c", f"import sys\n{program}\nprint(*sys.modules)"]
    return set(subprocess.check_output(command, cwd=folder, text=True).split())


def test_a_worker_finds_sets_and_paints_mazes_without_the_keys_or_the_templates():
    loaded = modules_after(
        "import mazebook.generators.worker\n"
        "from mazebook.pipeline import worker_imports\n"
        "worker_imports.import_printing()"
    )
    assert "mazebook.pdf.painting" in loaded
    assert loaded & {"pydantic", "jinja2", "yaml", "mazebook.api"} == set()


def test_a_build_of_pdfs_loads_neither_the_site_nor_the_reader_of_class_lists(tmp_path):
    project(tmp_path, {"a.md": front("size: 4")})
    loaded = modules_after("import mazebook; mazebook.build(only='pdf')", tmp_path)
    assert "mazebook.pdf.assemble" in loaded
    assert loaded & {"mazebook.site.website", "mazebook.readers.class_lists.reader"} == set()


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_worker_has_its_path_again_after_importing_weasyprint(platform, monkeypatch):
    """Windows finds Pango by the PATH, so it must keep it meanwhile too."""
    before, meanwhile = os.environ["PATH"], []
    monkeypatch.setattr("mazebook.system.libraries.weasyprint", lambda: meanwhile.append(os.environ["PATH"]))
    monkeypatch.setattr(sys, "platform", platform)
    import_weasyprint()
    assert (meanwhile == [before], os.environ["PATH"]) == (platform == "win32", before)
