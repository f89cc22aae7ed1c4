"""Small projects to build, and independent ways to read what comes out."""

import json
import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import cairosvg
import networkx as nx
from PIL import Image
from typer.testing import CliRunner

import mazebook
from mazebook.cli.app import app
from mazebook.pipeline import stages
from mazebook.spec.files.project import Project
from mazebook.system.workers import Workers

REPOSITORY = Path(__file__).parent.parent


def front(keys, body=""):
    return f"---\n{keys}\n---\n{body}"


def project(root, files):
    """Names are from the content folder; `../` leads to the project."""
    for name, contents in files.items():
        path = Path(os.path.normpath(root / "content" / name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return root / "content"


def composed(root, files=None):
    """The documents by slug, and the warnings, with nothing published."""
    content = project(root, files or {})
    with Workers() as workers:
        edition, context = stages.prepare(Project.around(content), stages.BuildOptions(), workers)
    return {document.spec.slug: document for document in edition.documents}, list(map(str, context.faults))


def codes(root, files=None):
    return [puzzle.code for document in composed(root, files)[0].values() for puzzle in document.puzzles]


def faults_of(root, files):
    """The lines of the refusal, with paths from the content folder."""
    try:
        composed(root, files)
    except mazebook.ContentError as error:
        return [line.removeprefix(f"{root / 'content'}{os.sep}") for line in str(error).split("\n")]
    raise AssertionError("the content was accepted")


def built(root, files=None, **options):
    """The manifest's documents, by slug."""
    mazebook.build(project(root, files or {}), **options)
    return {entry["slug"]: entry for entry in manifest(root)["documents"]}


def manifest(root):
    return json.loads((root / "output/manifest.json").read_text("utf-8"))


def snapshot(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in sorted(folder.rglob("*")) if p.is_file()
    }


def invoke(*arguments):
    """The command, in this process."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def command(*arguments):
    return [sys.executable, "-m", "mazebook", *map(str, arguments)]


def run(*arguments, cwd=None, **environment):
    """The command, in a process of its own."""
    return subprocess.run(
        command(*arguments), cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )


def page_texts(pdf):
    text = subprocess.check_output(["pdftotext", "-layout", "-enc", "UTF-8", pdf, "-"]).decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def page_image(pdf, page=1, dpi=100):
    pages = ["-f", str(page), "-l", str(page)]
    return Image.open(BytesIO(subprocess.check_output(["pdftoppm", "-r", str(dpi), *pages, pdf]))).convert(
        "RGB"
    )


def svg_image(svg, scale=0.5):
    """At `scale` pixels to a unit of the SVG's own coordinates."""
    width, height = (round(int(side) * scale) for side in svg.split('viewBox="0 0 ')[1].split('"')[0].split())
    png = cairosvg.svg2png(svg.encode(), output_width=width, output_height=height, background_color="white")
    return Image.open(BytesIO(png)).convert("RGB")


def is_black(pixel):
    return max(pixel) < 110


def pixels_between(image, a, b, steps=60):
    points = ((a[0] + (b[0] - a[0]) * n / steps, a[1] + (b[1] - a[1]) * n / steps) for n in range(steps + 1))
    return [image.getpixel((int(x), int(y))) for x, y in points]


def graph_of(maze):
    graph = nx.Graph(maze.passages)
    graph.add_nodes_from(maze.cells)
    return graph
