import subprocess
import sys

START_BOTH = """
import sys
import mazebook.cli.serve, mazebook.cli.studio
print("weasyprint" in sys.modules)
"""


def test_the_server_knows_its_childrens_classes_without_loading_weasyprint():
    assert subprocess.check_output([sys.executable, "-c", START_BOTH], text=True).strip() == "False"
