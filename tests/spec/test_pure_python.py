"""Keys and front matter are read without Pillow and compiled YAML, which a browser lacks."""

import subprocess
import sys

READ_WITHOUT_THEM = """
import sys
sys.modules["PIL"] = sys.modules["yaml._yaml"] = sys.modules["_yaml"] = None
from pathlib import Path
import yaml
from mazebook.faults import Faults
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content

assert not yaml.__with_libyaml__
content = read_content(Project.around(Path(sys.argv[1])), faults := Faults())
print(content.documents[0].keys.accent, list(faults))
"""


def test_a_document_is_read_where_neither_can_be_imported(tmp_path):
    (tmp_path / "a.md").write_text("---\naccent:\tteal\nsize: 4\n---\n")
    run = subprocess.run([sys.executable, "-c", READ_WITHOUT_THEM, tmp_path], capture_output=True, text=True)
    assert run.stdout == "#008080 []\n", run.stderr
