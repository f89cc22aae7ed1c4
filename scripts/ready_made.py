"""Asks pip whether installing mazebook on Windows and on Macs would have to compile anything.

It prints a table, and fails if the manual's route, with Miniforge, lacks a ready-made package on any system.
That route leaves to pip all but what environment.yml names. With pip alone, `--prefer-binary` is assumed.
"""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml
from packaging.requirements import Requirement

from hatch_build import BORROWED_NPM

MACOS_VERSIONS = (26, 15, 14, 13)


class System(NamedTuple):
    """A computer on which mazebook should install, with its wheel tag and its values for markers."""

    name: str
    tag: str
    markers: dict[str, str]


def mac(version: int, kind: str, processor: str) -> System:
    markers = {"sys_platform": "darwin", "platform_system": "Darwin", "platform_machine": processor}
    return System(f"macOS {version}, {kind}", f"macosx_{version}_0_{processor}", markers)


WINDOWS = {
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "os_name": "nt",
}
SYSTEMS = [
    System("Windows", "win_amd64", WINDOWS),
    *(mac(version, "Apple", "arm64") for version in MACOS_VERSIONS),
    *(mac(version, "Intel", "x86_64") for version in MACOS_VERSIONS),
]


def applying_to(system: System, python: str, lines: list[str]) -> set[str]:
    """Return the requirements that apply on a system, without their markers, which pip would read as ours."""
    markers = system.markers | {"python_version": python, "python_full_version": f"{python}.0", "extra": ""}
    parsed = ((line, Requirement(line).marker) for line in lines)
    return {
        line.partition(";")[0].strip() for line, marker in parsed if not marker or marker.evaluate(markers)
    }


def what_is_missing(system: System, python: str, requirements: list[str]) -> str:
    """Return the requirement for which pip finds no wheel, or an empty string if it finds them all."""
    pins = [line for line in Path("constraints.txt").read_text("utf-8").splitlines() if line[0] != "#"]
    wanted = applying_to(system, python, requirements)
    with TemporaryDirectory() as folder:
        constraints = Path(folder, "constraints.txt")
        constraints.write_text("\n".join(applying_to(system, python, pins)), "utf-8")
        command = [sys.executable, "-m", "pip", "install", "--dry-run", "--quiet", "--report=-"]
        command += ["--only-binary=:all:", f"--platform={system.tag}", f"--python-version={python}"]
        command += ["--ignore-installed", f"--target={folder}", f"--constraint={constraints}"]
        answer = subprocess.run([*command, *wanted], capture_output=True, encoding="utf-8")
    if answer.returncode:
        unmet = re.search(
            r"No matching distribution found for (\S+)|Cannot install (.+?) because", answer.stderr
        )
        return unmet[unmet.lastindex or 0] if unmet else answer.stderr.strip()
    # The libraries may need more on that system than on this one.
    packages = json.loads(answer.stdout)["install"]
    needs = [line for package in packages for line in package["metadata"].get("requires_dist", ())]
    of_some_systems = [line for line in needs if re.search("sys_platform|platform_system|os_name", line)]
    if applying_to(system, python, of_some_systems) <= wanted:
        return ""
    return what_is_missing(system, python, requirements + of_some_systems)


def main() -> int:
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
    everything = [*project["project"]["dependencies"], *project["build-system"]["requires"], BORROWED_NPM]
    entries = yaml.safe_load(Path("environment.yml").read_bytes())["dependencies"]
    from_conda = dict(re.findall(r"(?m)^(\w+)\W*([\d.]*)$", "\n".join(map(str, entries))))
    left_to_pip = [line for line in everything if Requirement(line).name not in from_conda]
    print("| System | With Miniforge | With pip alone |\n| --- | --- | --- |")
    has_failed = False
    for system in SYSTEMS:
        pip_lacks = what_is_missing(system, from_conda["python"], everything)
        miniforge_lacks = pip_lacks and what_is_missing(system, from_conda["python"], left_to_pip)
        cells = (f"lacks {missing}" if missing else "ready" for missing in (miniforge_lacks, pip_lacks))
        print(f"| {system.name} | {' | '.join(cells)} |", flush=True)
        has_failed |= bool(miniforge_lacks)
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
