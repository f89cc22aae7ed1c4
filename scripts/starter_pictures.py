"""Makes the pictures of the starters from their real pages, for the studio and for the site's maker."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import mazebook
from mazebook.browser.starters import fresh_starter
from mazebook.server.studio.documents.starters import STARTERS, Starter
from mazebook.starters.maker import MAKER_STARTERS
from mazebook.system.resources import STATIC_FILES

PICTURES = STATIC_FILES / "studio/starters"
HEIGHT = 480
PAGES = {  # The end of a file's name, and the page. The first lies on top.
    "puzzle-book": (("-cover.png", 1), (".pdf", 24)),
    "childrens-book": ((".pdf", 6), ("-cover.png", 1)),
    "class-sheet": ((".pdf", 1), ("-key.pdf", 1)),
    "maths-sheet": ((".pdf", 1), ("-key.pdf", 1)),
    "gift-book": ((".pdf", 1), (".pdf", 4)),
    "card": ((".pdf", 1), ("-key.pdf", 1)),
    "pack": ((".pdf", 3), (".pdf", 1)),
}

MAKER_PICTURES = STATIC_FILES / "maker/starters"
TILE = 160
MAKER_DETAILS = {  # Keys that make a page legible when tiny. Its left, top and side, in widths of the page.
    "picture_maze": ({}, (0.06, 0.24, 0.6)),
    "maze": ({"age": 5}, (0, 0.19, 1)),
    "shape": ({"age": 5}, (0.03, 0.22, 0.94)),
    "name": ({"age": 5}, (0.03, 0.22, 0.94)),
    "sums": ({"age": 7}, (0.06, 0.3, 0.45)),
    "spelling": ({"age": 6}, (0.2, 0.4, 0.5)),
    "questions": ({}, (0.06, 0.3, 0.45)),
    "class_set": ({"age": 4, "pupils": ["Ana", "Ben", "Cy", "Di"], "per_page": 4, "paper": "8x8"}, (0, 0, 1)),
}


def build(starter: Starter, root: Path) -> None:
    """With one seed, so that the pictures change only when the pages do."""
    for name, data in starter.files(starter.name, starter.title, "letter").items():
        (file := root / "content" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(re.sub(rb"(?m)^seed: \d+", b"seed: 1", data))
    mazebook.build(root / "content", only="pdf", strict=True)


def page(file: Path, number: int) -> Image.Image:
    if file.suffix == ".png":
        return Image.open(file).convert("RGB")
    sheet = pypdfium2.PdfDocument(file.read_bytes())[number - 1]
    return sheet.render(scale=3 * HEIGHT / sheet.get_height()).to_pil()


def maker_tile(name: str, root: Path) -> Image.Image:
    """Return a square from the sheet of one of the maker's starters."""
    keys, detail = MAKER_DETAILS[name]
    sheet = fresh_starter(name)
    (root / "content").mkdir()
    (root / "content/sheet.md").write_text(sheet.with_keys(sheet.keys | keys).markdown, "utf-8")
    mazebook.build(root / "content", only="pdf")
    large = page(root / "output/pdf/sheet.pdf", 1)
    left, top, side = (round(share * large.width) for share in detail)
    return large.crop((left, top, left + side, top + side)).resize((TILE, TILE), Image.Resampling.LANCZOS)


def main() -> None:
    MAKER_PICTURES.mkdir(exist_ok=True)
    for name in MAKER_STARTERS:
        with TemporaryDirectory() as root:
            maker_tile(name, Path(root)).save(MAKER_PICTURES / f"{name}.webp", quality=70, method=6)
    PICTURES.mkdir(exist_ok=True)
    for starter in STARTERS:
        with TemporaryDirectory() as root:
            build(starter, Path(root))
            for place, (ending, number) in enumerate(PAGES[starter.name], 1):
                large = page(Path(root, "output/pdf", starter.name + ending), number)
                small = ImageOps.contain(large, (HEIGHT, HEIGHT), Image.Resampling.LANCZOS)
                small.save(PICTURES / f"{starter.name}-{place}.webp", quality=70, method=6)


if __name__ == "__main__":
    main()
