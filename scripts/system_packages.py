"""Installs Pango and Cairo where it has the right to, and otherwise prints the line that does.

With `--tests`, also Chromium and poppler, through which the tests read the site and the PDFs.
With `--browsers`, Debian's Firefox and WebKit, a screen, and the bindings through which WebKit prints.
It needs nothing installed, so it can run while pip does.
"""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library

from mazebook.system.libraries import INSTALL_COMMANDS

LIBRARIES = ("pango-1.0", "pangoft2-1.0", "cairo")
BROWSERS = ("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", "python3-gi", "gir1.2-webkit2-4.1")


def find_chromium() -> str | None:
    """Return the path of Chromium, and prefer the build without windows, which takes less processor time."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


def missing_for_tests(uses_brew: bool) -> list[str]:
    packages = []
    if not find_chromium():
        packages.append("chromium" if uses_brew else "chromium-headless-shell")
    if not shutil.which("pdftoppm"):
        packages.append("poppler" if uses_brew else "poppler-utils")
    return packages


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, check=False).stdout == b"installed"


def main() -> int:
    has_apt = bool(shutil.which("apt-get"))
    uses_brew = not has_apt and bool(shutil.which("brew"))
    may_install = uses_brew or (has_apt and os.geteuid() == 0)
    # Without HarfBuzz's subsetter, PDFs are only slower to make.
    wanted = (*LIBRARIES, "harfbuzz-subset") if may_install else LIBRARIES
    line = INSTALL_COMMANDS["macOS" if uses_brew else "Debian or Ubuntu"]
    packages = [] if all(map(find_library, wanted)) else line.partition(" install ")[2].split()
    if "--tests" in sys.argv:
        packages += missing_for_tests(uses_brew)
    if "--browsers" in sys.argv:
        if not has_apt:
            print("These tests need Debian's Firefox and WebKit; run them on Debian.", file=sys.stderr)
            return 1
        packages += [package for package in BROWSERS if not is_installed(package)]
    if not packages:
        return 0
    if not may_install:
        remedy = "run: sudo apt-get install" if has_apt else "install your system's packages for:"
        print(f"Before you run make again, {remedy} {' '.join(packages)}", file=sys.stderr)
        return 1
    if uses_brew:
        return subprocess.call(["brew", "install", *packages])
    subprocess.call(["apt-get", "update", "-qq"])
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.call(install, env=quietly, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    sys.exit(main())
