"""The repository as a whole: its layers, its manual and its wheel."""

import ast
import doctest
import os
import re
import shlex
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image
from typer.main import get_command

import mazebook
from mazebook.cli.app import app
from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.grids import TILINGS
from mazebook.core.puzzles.tasks import TASKS
from mazebook.generators import SHAPES
from mazebook.presets import fonts, looks, papers, printers, themes
from mazebook.spec import keys
from scripts.keys_page import keys_page
from tests.support import REPOSITORY, built, composed, front, invoke, manifest

DOCS = [REPOSITORY / "README.md", REPOSITORY / "CHANGELOG.md", *sorted((REPOSITORY / "docs").glob("*.md"))]


def doc(name):
    return (REPOSITORY / "docs" / name).read_text("utf-8")


def blocks(*languages):
    found = (
        (p, m)
        for p in DOCS
        for m in re.finditer(r"^(`{3,})(\w+)\n(.*?)^\1$", p.read_text("utf-8"), re.S | re.M)
    )
    return [pytest.param(match[3], id=path.name) for path, match in found if match[2] in languages]


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way_toward_the_core():
    rows = re.findall(r"^\| (`.*?`) \|", doc("architecture.md").partition("## Glossary")[0], re.M)
    layers = [name for row in rows for name in re.findall(r"`(\w+)", row)]
    for file in (REPOSITORY / "mazebook").rglob("*.py"):
        own = file.relative_to(REPOSITORY / "mazebook").parts[0].removesuffix(".py")
        for package, module, *_ in (f"{name}.".split(".") for name in imports_of(file) if own[0] != "_"):
            if package == "mazebook" and module != "__version__":
                assert layers.index(module) <= layers.index(own), file
            elif own == "core":
                assert package in sys.stdlib_module_names, file


def test_the_script_that_installs_the_system_libraries_needs_no_library_itself():
    """`make` runs it beside pip. With `-S`, Python sees no installed package."""
    subprocess.run([sys.executable, "-S", "-c", "import scripts.system_packages"], cwd=REPOSITORY, check=True)


def test_the_reference_is_up_to_date():
    assert doc("keys.md") == keys_page(), "run `make keys`"


def test_the_reference_has_every_key_and_every_named_value():
    sections = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", doc("keys.md"), re.M))
    listed = {name: set(re.findall(r"^\| `(\w+)` \|", text, re.M)) for name, text in sections.items()}
    group = listed["Maze keys"] | listed["Group keys"]
    shared = listed["Keys of documents and of the site"]
    expected = {
        keys.MazeKeys: listed["Maze keys"],
        keys.FigureKeys: group | listed["Figure keys"],
        keys.ChapterKeys: group | listed["Chapter keys"],
        keys.DocumentKeys: group | listed["Chapter keys"] | shared | listed["Document keys"],
        keys.SiteKeys: shared | listed["Site keys"] | {"title", "description", "extra"},
    }
    assert {model: set(model.model_fields) for model in expected} == expected
    tables = [TILINGS, ALGORITHMS, SHAPES, TASKS, fonts.FAMILIES, papers.PAPERS, themes.THEMES]
    tables += [looks.VIEWS, looks.PALETTES, looks.ROUTE_STYLES, printers.PRINTERS, printers.STOCKS]
    assert [name for table in tables for name in table if f"`{name}`" not in doc("keys.md")] == []


def test_the_whole_public_api_is_documented_and_its_examples_run():
    members = [name for kind in (mazebook.Maze, mazebook.Distances) for name in vars(kind) if name[0] != "_"]
    assert [name for name in (*mazebook.__all__, *members) if f"`{name}" not in doc("python.md")] == []
    examples = doctest.DocTestParser().get_doctest(
        doc("python.md").replace("```", "\n"), {}, "python.md", None, 0
    )
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 5) == (0, True)


def test_every_language_has_every_label_with_the_same_blanks():
    def blanks(file):
        return {
            key: set(re.findall("{.*?}", label))
            for key, label in tomllib.loads(file.read_text("utf-8")).items()
        }

    folder = REPOSITORY / "templates/labels"
    for code in ("de", "fr", "es"):
        assert blanks(folder / f"{code}.toml") == blanks(folder / "en.toml"), code


@pytest.mark.parametrize("text", blocks("markdown", "yaml"))
def test_content_in_the_manual_is_accepted(text, tmp_path, each_task_runs_once):
    text = text if text.startswith("---") else front(text)
    # Five mazes of a long run still reach both ends of its ramps.
    text = re.sub(r"(?m)^count: [2-9]\d$", "count: 5", text)
    text = re.sub(r"(?m)(?<=^    count: )[4-9]$", "3", text)
    site = (
        {"index.md": text}
        if re.search("^url:", text, re.M)
        else {"index.md": front("url: https://example.org")}
    )
    files = site | {"a.md": "" if text in site.values() else text, "class.csv": "Name,Group\nAna,Owls\n"}
    files["capitals.csv"] = blocks("csv")[0].values[0]
    for image in re.findall(r"[\w-]+\.(?:png|jpg)", text):
        (tmp_path / "content").mkdir(exist_ok=True)
        Image.new("RGB", (9, 9)).save(tmp_path / "content" / image)
    assert composed(tmp_path, files)[1] == []


@pytest.mark.parametrize("text", blocks("sh"))
def test_commands_in_the_manual_are_understood(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [shlex.split(line, comments=True) for line in text.splitlines()]
    for name, *arguments in (line[1:] for line in lines if line[:1] == ["mazebook"]):
        if name == "maze":
            assert invoke(name, *arguments).exit_code == 0
        else:
            assert get_command(app).commands[name].make_context(name, arguments).args == []


def test_templates_in_the_manual_build(tmp_path):
    texts = [block.values[0] for block in blocks("jinja")]
    files = {"../" + re.search(r"templates/[\w/.-]+\w", text)[0]: text for text in texts}
    assert built(tmp_path, files | {"a.md": front("size: 4\ncopyright: 2026")})["a"]["pages"] == 4


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_links_in_the_manual_lead_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text("utf-8"), flags=re.S)
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", prose):
        target = path.parent / name if name else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", words).lower().replace(" ", "-") for words in headings]


def test_the_manual_stays_short():
    """The changelog and the generated reference do not count."""
    pages = (path for path in DOCS if path.name not in ("CHANGELOG.md", "keys.md"))
    assert sum(len(path.read_text("utf-8").split()) for path in pages) <= 14_000


def test_every_library_has_a_tested_version_that_it_allows():
    lines = (REPOSITORY / "constraints.txt").read_text("utf-8").splitlines()
    pins = (line.partition(";")[0].split("==") for line in lines if not line.startswith("#"))
    tested = {canonicalize_name(name): version for name, version in pins}
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    for library in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert tested[canonicalize_name(library.name)] in library.specifier, library


def test_the_changelog_begins_with_this_version():
    newest = re.search(r"^## (\S+)", (REPOSITORY / "CHANGELOG.md").read_text("utf-8"), re.M)[1]
    assert mazebook.__version__.partition(".dev")[0] == newest


def shorten_examples(content):
    """Leave few and easy mazes. A book for a printer keeps its levels, and makes up its pages with notes."""
    pupils = content / "year-4.csv"
    pupils.write_bytes(b"".join(pupils.read_bytes().splitlines(keepends=True)[:4]))
    for file in content.rglob("*.md"):
        text = file.read_text("utf-8")
        if "printer:" in text:
            text = re.sub(r"count: [23]0", "count: 4", text).replace("back: [", "back: [" + "notes, " * 14)
        elif "```maze" not in text:
            text = re.sub(r"count: \d+", "count: 1", text)
            text = re.sub(r"difficulty: [\d.]+", "difficulty: 3", text)
        file.write_text(text, "utf-8")


def test_the_wheel_starts_a_project_and_builds_all_of_it(tmp_path):
    """Outside the checkout. The libraries are borrowed from this environment, to save fetching them again."""
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=REPOSITORY, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    needed = {
        "py.typed",
        "browser/runtime/pyodide.asm.wasm",
        "static/studio/index.html",
        "starters/pages.yml",
    }
    shipped = (
        file
        for name in ("content", "templates", "mazebook/art")
        for file in (REPOSITORY / name).rglob("[!.]*.*")
    )
    names = (file.relative_to(REPOSITORY).as_posix() for file in shipped if file.suffix != ".pyc")
    needed |= {name.removeprefix("mazebook/") for name in names}
    assert {f"mazebook/{name}" for name in needed} <= set(zipfile.ZipFile(wheel).namelist())

    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    install = ["install", "--quiet", "--no-deps", "--no-index", "--no-compile", wheel]
    subprocess.run([sys.executable, "-m", "pip", "--python", python, *install], check=True)
    assert (tmp_path / "env/share/mazebook/constraints.txt").is_file()

    def run(*arguments, cwd=tmp_path / "demo"):
        environment = os.environ | {"PYTHONPATH": sysconfig.get_path("purelib")}
        subprocess.run([python.with_name("mazebook"), *arguments], cwd=cwd, env=environment, check=True)

    run("init", "demo", cwd=tmp_path)
    shorten_examples(tmp_path / "demo/content")
    run("build", "--jobs", "1")
    examples = {path.stem for path in (REPOSITORY / "content").iterdir() if path.suffix in ("", ".md")}
    assert {entry["slug"] for entry in manifest(tmp_path / "demo")["documents"]} == examples - {"index"}
    run("build", "content/how-far.md", "--only", "pdf", "--no-cache", "--jobs", "2")  # Workers start too.


def test_the_architecture_names_only_what_exists():
    paths = [*(REPOSITORY / "mazebook").rglob("*.py"), *REPOSITORY.glob("*.py")]
    files = [path.relative_to(REPOSITORY).as_posix() for path in paths]
    source = "".join((REPOSITORY / name).read_text("utf-8") for name in files)
    quoted = set(re.findall(r"`([\w./]+)`", doc("architecture.md")))
    modules = [name for name in quoted if name.endswith(".py") and "NAME" not in name]
    assert [name for name in modules if not any(f"/{file}".endswith(f"/{name}") for file in files)] == []
    classes = [word for name in quoted for word in re.findall(r"^[A-Z]\w+$", name)]
    assert [name for name in classes if not re.search(rf"^(class )?{name}\b", source, re.M)] == []
