"""Makes the pictures in docs/pictures/, from the examples that `make book` has built into output/."""

import json
import shutil
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, ImageOps
from playwright.sync_api import sync_playwright

import mazebook
from mazebook.art import SHAPES
from mazebook.core.algorithms import ALGORITHMS
from mazebook.core.grids import TILINGS
from mazebook.presets.looks import PALETTES, VIEWS
from mazebook.resources import font_file

ROOT = Path(__file__).resolve().parent.parent
OUTPUT, PICTURES = ROOT / "output", ROOT / "docs/pictures"
PAGE_HEIGHT, TILE, GAP = 560, 270, 16
DESK = "#d9d6d0"


def page(pdf: str, number: int) -> Image.Image:
    sheet = pypdfium2.PdfDocument(OUTPUT / pdf)[number - 1]
    return sheet.render(scale=3 * PAGE_HEIGHT / sheet.get_height()).to_pil()


def maze_page(slug: str, number: int, key: str = "page") -> Image.Image:
    documents = json.loads((OUTPUT / "manifest.json").read_text("utf-8"))["documents"]
    entry = next(entry for entry in documents if entry["slug"] == slug)
    return page(entry["pdf" if key == "page" else "answers_pdf"], entry["mazes"][number - 1][key])


def screenshots(*views: tuple[str, int, int, str]) -> list[Image.Image]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        shots = []
        for address, width, height, scheme in views:
            tab = browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
            tab.goto((OUTPUT / "site" / address).as_uri(), wait_until="networkidle")
            shots.append(Image.open(BytesIO(tab.screenshot())))
        return shots


def save(image: Image.Image, name: str) -> None:
    image.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(
        PICTURES / name, optimize=True
    )


def shelf(name: str, images: list[Image.Image]) -> None:
    pages = [ImageOps.contain(image, (10_000, PAGE_HEIGHT), Image.Resampling.LANCZOS) for image in images]
    desk = Image.new("RGB", (sum(image.width + GAP for image in pages) + GAP, PAGE_HEIGHT + 2 * GAP), DESK)
    left = GAP
    for image in pages:
        desk.paste(image, (left, GAP))
        left += image.width + GAP
    save(desk, name)


def sampler(name: str, mazes: dict[str, bytes], columns: int = 6) -> None:
    font, step = ImageFont.truetype(font_file("fira_sans", "FiraSans-Regular"), 20), TILE + 3 * GAP
    sheet = Image.new("RGB", (columns * (TILE + GAP), -(-len(mazes) // columns) * step), "white")
    for index, (caption, png) in enumerate(mazes.items()):
        x, y = index % columns * (TILE + GAP) + GAP // 2, index // columns * step
        tile = Image.open(BytesIO(png)).convert("RGB")
        sheet.paste(ImageOps.pad(tile, (TILE, TILE), Image.Resampling.LANCZOS, "white"), (x, y))
        ImageDraw.Draw(sheet).text((x + TILE / 2, y + TILE + GAP), caption, "black", font, "mm")
    save(sheet, name)


def png(view: str = "puzzle", root: str | None = None, palette: str = "green", **keys: object) -> bytes:
    return mazebook.to_png(mazebook.generate(seed=3, **keys), view, root=root, palette=palette)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    pages = [
        maze_page("grand-tour", 18),
        maze_page("first-mazes", 6),
        maze_page("grand-tour", 13, "answer_page"),
    ]
    shelf("pages.png", [Image.open(OUTPUT / "pdf/evening-mazes-cover.png"), *pages, maze_page("year-4", 1)])
    views = ("index.html", 1280, 900, "light"), ("grand-tour/rings/2/index.html", 1280, 900, "dark")
    shelf("site.png", screenshots(*views, ("grand-tour/honeycombs/1/index.html", 390, 844, "light")))

    sampler("grids.png", {grid: png(grid=grid, difficulty=4) for grid in TILINGS})
    sampler("algorithms.png", {a: png("distances", "centre", size=20, algorithm=a) for a in ALGORITHMS})
    sampler(
        "shapes.png", {shape: png("distances", palette="sunset", size=28, shape=shape) for shape in SHAPES}
    )
    twists = {
        "weave": png("solution", size=10, weave=1),
        "braid": png(size=10, braid=1),
        "weights": png("solution", size=10, task="cheapest"),
        "reveal": png("solution", size=32, reveal="heart"),
        "text": png("distances", size="40x24", text="Zoë"),
        "spell": png("solution", size=7, spell="PUZZLE"),
        "count_by": png("solution", size=6, count_by=3),
    }
    sampler("twists.png", twists, 7)
    sampler("views.png", {view: png(view, size=7, algorithm="wilson") for view in VIEWS}, 5)
    sampler("palettes.png", {palette: png("distances", palette=palette, size=12) for palette in PALETTES}, 8)


if __name__ == "__main__":
    main()
