"""Chores with which idle workers import what they will soon need, so that no page waits for an import.

Only `import_preflight` may bring in the keys, which are slow to load, and which printing does not need.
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


def import_preflight() -> None:
    import_module("mazebook.preflight.measure")
