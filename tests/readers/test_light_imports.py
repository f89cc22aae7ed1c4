"""Reading words must not load the libraries for pictures and workbooks, which a browser would download."""

import subprocess
import sys

READ_WORDS = """
import sys
from pathlib import Path
from mazebook.faults import Where
from mazebook.readers.class_lists.reader import read_class_list
from mazebook.readers.files import check_font, read_text
from mazebook.readers.markdown.conversion import markdown_to_html
from mazebook.readers.questions.reader import read_questions
from mazebook.system.resources import font_file

path = Path(sys.argv[1])
read_class_list(path)
read_questions(path)
markdown_to_html(read_text(path), Where(path), lambda keys, where: "")
check_font(font_file("fira_sans", "FiraSans-Regular"), Where(path))
print(*{"PIL", "resvg_py", "pillow_heif", "cairosvg", "openpyxl"} & set(sys.modules))
"""


def test_reading_words_loads_no_library_for_pictures_or_workbooks(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Ada Li,easy\nBo Ray,hard\n")
    loaded = subprocess.check_output([sys.executable, "-c", READ_WORDS, path], text=True)
    assert loaded.split() == []
