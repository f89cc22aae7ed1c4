"""Gives WeasyPrint a place for a part's fonts, and has fontconfig find them there whatever the path holds."""

import sys
import weakref
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, tostring

from mazebook.system import libraries
from mazebook.system.scratch_folders import ScratchFolder


@lru_cache(maxsize=4)
def font_configuration(fonts: tuple[str, ...]) -> Any:
    """Return WeasyPrint's set of fonts. It is slow to make, so parts with the same fonts share one."""
    module = libraries.weasyprint().text.fonts
    # WeasyPrint spells a font's path in the locale's code page to load the font, and in UTF-8 to name it.
    # With an accent in the path one of the two is wrong, and the text would be set in some other font.
    module.PREFERRED_ENCODING = sys.getfilesystemencoding()  # On Windows that is UTF-8, as fontconfig's is.
    module.tostring = _rules_by_file_name

    class Fonts(module.FontConfiguration):  # type: ignore[misc, name-defined]
        def __del__(self) -> None:
            """Do nothing. WeasyPrint clears up here, too late for an object that lives until the exit."""

    configuration = Fonts()
    scratch = ScratchFolder()
    configuration._folder = scratch.path
    weakref.finalize(configuration, scratch.remove)
    return configuration


def _rules_by_file_name(rules: Element, encoding: str) -> Any:
    """Return fontconfig's rules as XML, with each font known by its file's name, which is a hash."""
    for test in rules.iterfind(".//test[@name='file']"):
        test.set("compare", "contains")
        test[0].text = Path(test[0].text or "").name
    return tostring(rules, encoding)
