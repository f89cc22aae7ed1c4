"""The build hook, with an npm that installs a package of one drawing, and a pip that downloads one wheel."""

import json
import re
import shutil
import sys
from zipfile import ZipFile

import pytest
from packaging.utils import canonicalize_name

import hatch_build
from hatch_build import BORROWED_NPM, NOTO, PINS, PYODIDE_FILES, REQUIREMENTS, RUNTIME, FetchHook
from tests.support import REPOSITORY

NPM = f"""#!{sys.executable}
import json, pathlib
files = dict.fromkeys(["clipper-lib/clipper.js", *("pyodide/" + name for name in {PYODIDE_FILES})], "")
files["@iconify-json/noto/icons.json"] = {{"icons": {{"heart": {{"body": "<path/>"}}}}}}
files["@iconify-json/noto/chars.json"] = {{"2764-fe0f": "heart"}}
for name, contents in files.items():
    file = pathlib.Path("node_modules", name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(contents))
"""
WHEEL = [
    "_yaml/__init__.py",
    "pyyaml-6.dist-info/LICENSE",
    "yaml/__init__.py",
    "yaml/_yaml.x86_64-linux-gnu.so",
]


def download_one_wheel(_, folder):
    with ZipFile(folder / "pyyaml.whl", "w") as wheel:
        for name in WHEEL:
            wheel.writestr(name, "")
    return [folder / "pyyaml.whl"]


@pytest.fixture
def hook(tmp_path, monkeypatch):
    for name in (*PINS, "package.json"):
        shutil.copy(REPOSITORY / name, tmp_path / name)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(hatch_build, "fetch_with_pip", download_one_wheel)
    return FetchHook(str(tmp_path), {}, None, None, "", "wheel")


def test_all_is_fetched_once_for_each_pin(tmp_path, hook):
    assert hook.dependencies() == ["pip", BORROWED_NPM]
    (tmp_path / "npm").write_text(NPM)
    (tmp_path / "npm").chmod(0o755)
    assert hook.dependencies() == ["pip"]
    hook.initialize("standard", {"artifacts": []})
    assert hook.dependencies() == []
    assert json.loads((tmp_path / NOTO / "index.json").read_bytes()) == {"2764.svg": 0}
    assert b"<path/>" in ZipFile(tmp_path / NOTO / "0.zip").read("2764.svg")
    assert ZipFile(tmp_path / RUNTIME / "packages/yaml.zip").namelist() == WHEEL[:-1]

    (tmp_path / "npm").unlink()
    hook.initialize("standard", {"artifacts": []})
    lock = tmp_path / "package-lock.json"
    lock.write_text(lock.read_text().replace("sha512-", "sha512-other"))
    with pytest.raises(RuntimeError, match="check that npm is installed"):
        hook.initialize("standard", {"artifacts": []})


def test_the_lock_has_hashes_and_names_no_registry():
    packages = json.loads((REPOSITORY / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in one and "resolved" not in one for name, one in packages.items() if name)


def test_the_browser_gets_the_tested_version_of_each_library_by_its_hash():
    def versions(name, rest=""):
        pins = re.findall(rf"^(\S+)==(\S+){rest}$", (REPOSITORY / name).read_text("utf-8"), re.M)
        return {(canonicalize_name(library), version) for library, version in pins}

    hashed = versions(REQUIREMENTS, r" --hash=sha256:\w{64}")
    assert len(hashed) == (REPOSITORY / REQUIREMENTS).read_text("utf-8").count("==")
    assert hashed <= versions("constraints.txt"), "run `python -m scripts.browser_requirements`"
