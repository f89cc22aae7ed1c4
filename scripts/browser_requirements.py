"""Writes browser-requirements.txt: the libraries that the maker runs, at the versions in constraints.txt."""

import subprocess
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from hatch_build import BROWSER_PLATFORM, OTHER_PLATFORM, REQUIREMENTS, pip_download

HEADING = "# The wheels that the maker runs in a browser. `make constraints` writes this file.\n"
LIBRARIES = """annotated-types charset-normalizer defusedxml emoji et-xmlfile fonttools jinja2 markdown
markupsafe openpyxl pydantic pydantic-core pyyaml tinycss2 typing-extensions typing-inspection uharfbuzz
webencodings"""


def pinned_line(library: str) -> str:
    """Return the requirement that picks one wheel of a library: one that suits a browser, if there is one."""
    with TemporaryDirectory() as folder:
        for platform in (BROWSER_PLATFORM, OTHER_PLATFORM):
            command = [*pip_download(Path(folder), platform), "--constraint", "constraints.txt", library]
            if subprocess.run(command, capture_output=True).returncode == 0:
                break
        (wheel,) = Path(folder).iterdir()
        version = wheel.name.split("-")[1]
        return f"{library}=={version} --hash=sha256:{sha256(wheel.read_bytes()).hexdigest()}\n"


if __name__ == "__main__":
    Path(REQUIREMENTS).write_text(HEADING + "".join(map(pinned_line, LIBRARIES.split())), "utf-8")
