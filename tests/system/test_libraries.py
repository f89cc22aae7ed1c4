import subprocess
import sys

CUT_A_FONT = """
import sys
from mazebook import libraries

subset = libraries.weasyprint().pdf.fonts.subset
assert "fontTools.subset" not in sys.modules
print(type(subset.Subsetter(subset.Options())))
"""


def test_the_font_cutter_is_loaded_only_when_weasyprint_calls_it():
    printed = subprocess.check_output([sys.executable, "-c", CUT_A_FONT], text=True)
    assert printed.strip() == "<class 'fontTools.subset.Subsetter'>"
