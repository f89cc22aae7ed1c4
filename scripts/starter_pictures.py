"""Makes the pictures of the studio's start screen: two real pages of each starter."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import mazebook
from mazebook.server.studio.documents.starters import STARTERS, Starter
from mazebook.system.resources import STATIC_FILES

PICTURES = STATIC_FILES / "studio/starters"
HEIGHT = 480
PAGES = {  # The end of a file's name, and the page. The first lies on top.
    "puzzle-book": (("-cover.png", 1), (".pdf", 24)),
    "childrens-book": ((".pdf", 6), ("-cover.png", 1)),
    "class-sheet": ((".pdf", 1), ("-key.pdf", 1)),
    "maths-sheet": ((".pdf", 1), ("-key.pdf", 1)),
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


def main() -> None:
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
