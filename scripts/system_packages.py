"""Installs Pango and Cairo where it has the right to, and otherwise prints the line that does.

With `--tests`, also Chromium and poppler, through which the tests read the site and the PDFs.
"""

import os
import shutil
import subprocess
import sys

from mazebook import libraries

TEST_PROGRAMS = {"chromium": ("chromium", "chromium"), "pdftoppm": ("poppler-utils", "poppler")}
"""Each program, and its package for apt and for Homebrew."""


def has_libraries() -> bool:
    probe = "from mazebook import libraries; libraries.weasyprint(); libraries.cairosvg()"
    return subprocess.run([sys.executable, "-c", probe], capture_output=True).returncode == 0


def main() -> int:
    uses_brew = bool(shutil.which("brew")) and not shutil.which("apt-get")
    words = libraries.INSTALL["macOS" if uses_brew else "Debian or Ubuntu"].split()
    packages = [] if has_libraries() else words[words.index("install") + 1 :]
    if "--tests" in sys.argv:
        packages += [
            names[uses_brew] for program, names in TEST_PROGRAMS.items() if not shutil.which(program)
        ]
    if not packages:
        return 0
    if uses_brew:
        return subprocess.call(["brew", "install", *packages])
    if not shutil.which("apt-get"):
        print("Install Pango and Cairo, then run make again:", file=sys.stderr)
        for system, line in libraries.INSTALL.items():
            print(f"  {system}: {line}", file=sys.stderr)
        return 1
    if os.geteuid():
        print(f"Run this, then make again: sudo apt-get install {' '.join(packages)}", file=sys.stderr)
        return 1
    subprocess.call(["apt-get", "update", "-qq"])
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    return subprocess.call(install, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    sys.exit(main())
