"""Chores with which idle workers import what they will soon need, so that no page waits for an import.

Nothing here, and none of the modules that it names, may import the keys, which are slow to load.
"""

from importlib import import_module

from mazebook.system import libraries

PRINTING_MODULES = ("pdf.typesetting.typeset", "pdf.painting", "preflight.unreadable")


def import_weasyprint() -> None:
    with libraries.compiler_hidden():
        libraries.preload_weasyprint()


def import_printing() -> None:
    for module in PRINTING_MODULES:
        import_module(f"mazebook.{module}")
