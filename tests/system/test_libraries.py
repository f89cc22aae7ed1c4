import subprocess
import sys

IMPORT_ALL = """
import importlib, pkgutil, sys
from mazebook import system

for module in pkgutil.iter_modules(system.__path__, "mazebook.system."):
    importlib.import_module(module.name)
print(sorted({"weasyprint", "cairosvg", "cffi", "PIL"} & sys.modules.keys()))
"""


def test_importing_the_package_loads_no_native_library():
    assert subprocess.check_output([sys.executable, "-c", IMPORT_ALL], text=True).strip() == "[]"
