"""Builds small books, and reads them back with poppler, which shares no code with the preflight."""

import json
import re
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

import pikepdf
from PIL import Image, ImageChops

import mazebook
from mazebook.pipeline import stages
from mazebook.spec.files.project import Project
from mazebook.system.workers import Workers

ISBN = "9780306406157"


def write(folder, files):
    for name, data in files.items():
        (file := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(data, Image.Image):
            data.save(file)
        else:
            file.write_bytes(data if isinstance(data, bytes) else data.encode())


def front_matter(keys, body=""):
    return f"---\n{keys.strip()}\n---\n{body}"


@dataclass
class Built:
    output: Path
    report: mazebook.Report

    def file(self, part):
        return self.output / "pdf" / f"book-{part}.pdf"

    @property
    def entry(self):
        documents = json.loads((self.output / "manifest.json").read_text())["documents"]
        return next(document for document in documents if document["slug"] == "book")

    @property
    def warnings(self):
        return [fault.message for fault in self.report.warnings]


def build(folder, keys, files=None, *, body="", **options):
    """The book is a folder if any of the files lies in `content/book/`. The PNG of its cover is small."""
    files = files or {}
    has_chapters = any(name.startswith("content/book/") for name in files)
    write(
        folder,
        files | {"content/book/book.md" if has_chapters else "content/book.md": front_matter(keys, body)},
    )
    with patch("mazebook.pdf.cover.PICTURE_HEIGHT_PIXELS", 180):
        return Built(folder / "output", mazebook.build(folder / "content", only="pdf", **options))


def prepared(folder, keys, files=None):
    """A document with its mazes made, and a context to print it in."""
    write(folder, (files or {}) | {"content/book.md": front_matter(keys)})
    edition, context = stages.prepare(Project.around(folder / "content"), stages.BuildOptions(), Workers())
    return edition.documents[0], context


@contextmanager
def opened(source):
    with pikepdf.open(BytesIO(source) if isinstance(source, bytes) else source) as pdf:
        yield pdf


def saved(pdf, **options):
    pdf.save(data := BytesIO(), **options)
    return data.getvalue()


def poppler(tool, source, *options, output=()):
    data = source if isinstance(source, bytes) else source.read_bytes()
    return output_of((tool, *map(str, options), "-", *output), data)


@lru_cache(maxsize=8)  # Tests often ask again for the same words or page.
def output_of(command, data):
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


def sizes(source):
    """Of the pages, in inches."""
    found = re.findall(rb"size: +([\d.]+) x ([\d.]+) pts", poppler("pdfinfo", source, "-l", 9999))
    return [(round(float(width) / 72, 3), round(float(height) / 72, 3)) for width, height in found]


def texts(source):
    """Of the pages, each on one line."""
    pages = poppler("pdftotext", source, output="-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def words(source):
    """Each with its box in inches."""
    listing = poppler("pdftotext", source, "-bbox", output="-").decode()
    found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', listing)
    return [(word, [float(edge) / 72 for edge in box]) for *box, word in found]


def picture(source, page=1, dpi=72, box=None):
    """`box` is a left, top, width and height in inches."""
    crop = [item for flag, side in zip("xyWH", box or ()) for item in (f"-{flag}", round(side * dpi))]
    return Image.open(BytesIO(poppler("pdftoppm", source, "-r", dpi, "-f", page, "-l", page, *crop)))


def margins(source, page):
    """Left, top, right and bottom, from the ink to the paper's edge, in inches."""
    image = picture(source, page).convert("L")
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    return left / 72, top / 72, (image.width - right) / 72, (image.height - bottom) / 72
