"""Makes the pictures in docs/pictures/, from the examples that `make book` has built into output/."""

import json
import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, ImageOps
from playwright.sync_api import sync_playwright

import mazebook
from mazebook.core import FIRST_COURSES
from mazebook.core.grids import TILINGS
from mazebook.core.puzzles import RULE_NAMES
from mazebook.generators import ALGORITHM_NAMES, SHAPES
from mazebook.presets.looks import PALETTES, VIEWS, WALL_STYLES
from mazebook.presets.themes import THEMES
from mazebook.system.resources import font_file, shipped_folder
from scripts.system_packages import find_chromium

ROOT = Path(__file__).resolve().parent.parent
OUTPUT, PICTURES = ROOT / "output", ROOT / "docs/pictures"
PAGE_HEIGHT, TILE, GAP = 420, 240, 14
DESK = "#d9d6d0"


def page(pdf: Path, number: int = 1) -> Image.Image:
    sheet = pypdfium2.PdfDocument(pdf)[number - 1]
    return sheet.render(scale=3 * PAGE_HEIGHT / sheet.get_height()).to_pil()


def maze_page(slug: str, number: int = 1, key: str = "page", output: Path = OUTPUT) -> Image.Image:
    documents = json.loads((output / "manifest.json").read_text("utf-8"))["documents"]
    entry = next(entry for entry in documents if entry["slug"] == slug)
    return page(output / entry["pdf" if key == "page" else "answers_pdf"], entry["mazes"][number - 1][key])


def front_cover(slug: str, output: Path = OUTPUT) -> Image.Image:
    return Image.open(output / f"pdf/{slug}-cover.png")


def screenshots(*views: tuple[str, int, int, str]) -> list[Image.Image]:
    with sync_playwright() as playwright:
        # Hinting would space the letters unevenly, which shows once the picture is scaled.
        unhinted = ["--font-render-hinting=none"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=unhinted)
        shots = []
        for address, width, height, scheme in views:
            tab = browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
            tab.goto((OUTPUT / "site" / address).as_uri(), wait_until="networkidle")
            shots.append(Image.open(BytesIO(tab.screenshot())))
        return shots


def save(image: Image.Image, name: str) -> None:
    few_colours = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few_colours.save(PICTURES / name, optimize=True)


def shelves(name: str, *rows: list[Image.Image]) -> None:
    box, step = (10_000, PAGE_HEIGHT), PAGE_HEIGHT + GAP
    scaled = [[ImageOps.contain(image, box, Image.Resampling.LANCZOS) for image in row] for row in rows]
    widths = [sum(image.width + GAP for image in row) for row in scaled]
    desk = Image.new("RGB", (max(widths) + GAP, len(rows) * step + GAP), DESK)
    for index, row in enumerate(scaled):
        left = GAP + (max(widths) - widths[index]) // 2
        for image in row:
            desk.paste(image, (left, GAP + index * step))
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
    return mazebook.to_png(mazebook.generate(generator=3, seed=3, **keys), view, root=root, palette=palette)


def wall_styles() -> None:
    mazes = (
        ("puzzle", mazebook.generate(generator=2, seed=3, size=8, grid="hex")),
        ("solution", mazebook.generate(generator=2, seed=3, size=9, weave=1)),
    )
    pictures = {
        f"{style}, {view}": mazebook.to_png(maze, view, wall_style=style)
        for style in WALL_STYLES
        for view, maze in mazes
    }
    sampler("wall-styles.png", pictures)


def examples() -> None:
    shelves(
        "pages.png",
        [
            front_cover("dinosaur-mazes"),
            maze_page("dinosaur-mazes", 1),
            maze_page("dinosaur-mazes", 6),
            maze_page("dinosaur-mazes", 14),
            maze_page("dinosaur-mazes", 27),
        ],
        [
            front_cover("evening-mazes"),
            maze_page("evening-mazes", 14),
            maze_page("think-again", 6),
            maze_page("maze-maths", 1),
            maze_page("year-4"),
        ],
    )
    shelves("covers.png", [page(OUTPUT / f"pdf/{slug}-mazes-cover.pdf") for slug in ("evening", "dinosaur")])
    class_set = [maze_page("year-4"), maze_page("year-4", key="answer_page")]
    shelves("handouts.png", [*class_set, *(maze_page("maze-maths", number) for number in (1, 3, 4))])
    views = ("index.html", 1280, 1080, "light"), ("grand-tour/rings/2/index.html", 1280, 900, "dark")
    shelves("site.png", screenshots(*views, ("dinosaur-mazes/1/index.html", 390, 844, "light")))


def built(folder: Path, books: dict[str, str]) -> Path:
    """The output folder of some books, which are given by their slugs and keys."""
    (content := folder / "content").mkdir(parents=True)
    for slug, keys in books.items():
        (content / f"{slug}.md").write_text(f"---\ngenerator: 3\nseed: {slug}\n{keys}\n---\n", "utf-8")
    mazebook.build(content, only="pdf")
    return folder / "output"


def scenes(folder: Path) -> None:
    names = sorted(file.stem for file in (shipped_folder("templates") / "scenes").glob("*.toml"))
    books = {name: f"theme: kids\nage: 6\nscene: {name}\ngrid: trail" for name in names}
    books["shaped"] = "theme: kids\nage: 6\nscene: ocean\nshape: ocean"
    output = built(folder, books)
    pages = [maze_page(slug, output=output) for slug in books]
    shelves("scenes.png", pages[:5], pages[5:])


def trails(folder: Path) -> None:
    books = {
        "young": "theme: kids\nscene: farm\nage: 4",
        "older": "theme: kids\nscene: fairy-tale\nage: 8",
        "black": "theme: kids\nscene: dinosaurs\nage: 5\nink: black",
        "rule": "theme: kids\nscene: space\nage: 6\nrule: avoid",
        "adult": "theme: elegant\nage: 18",
    }
    first = "theme: kids\nscene: jungle\nage: 2..3\ncount: 5"
    output = built(folder, {slug: f"{keys}\ngrid: trail" for slug, keys in books.items()} | {"first": first})
    shelves("trails.png", [maze_page(slug, output=output) for slug in books])
    shelves("first-mazes.png", [maze_page("first", number, output=output) for number in range(1, 6)])


def themes(folder: Path) -> None:
    keys = "author: The Maze Shelf\nprinter: kdp\nstock: premium-colour\ncount: 18\ndifficulty: 4..5"
    output = built(folder, {name: f"title: {name.title()} Mazes\ntheme: {name}\n{keys}" for name in THEMES})
    covers = [front_cover(name, output) for name in THEMES]
    shelves("themes.png", covers, [maze_page(name, output=output) for name in THEMES])


def your_own(folder: Path) -> None:
    """The gift book, the card and the pack are the examples of the manual itself."""
    manual = (ROOT / "docs/your-own.md").read_text("utf-8")
    (content := folder / "content").mkdir(parents=True)
    for slug, text in zip(("gift", "card", "pack"), re.findall(r"```markdown\n(.*?)```", manual, re.S)):
        (content / f"{slug}.md").write_text(text, "utf-8")
    logo = Image.new("RGB", (900, 900), "white")
    pen = ImageDraw.Draw(logo)
    pen.ellipse((20, 20, 880, 880), "#28506e")
    pen.text(
        (450, 450), "A&B", "white", ImageFont.truetype(font_file("fira_sans", "FiraSans-Regular"), 330), "mm"
    )
    logo.save(content / "logo.png")
    mazebook.build(content, only="pdf", strict=True)
    output = folder / "output"
    gift = [page(output / "pdf/gift.pdf"), maze_page("gift", 9, output=output)]
    pack = [page(output / "pdf/pack.pdf"), maze_page("pack", output=output)]
    shelves("your-own.png", [*gift, maze_page("card", output=output), *pack])


def samplers() -> None:
    sampler("grids.png", {grid: png(grid=grid, difficulty=4) for grid in TILINGS if grid != "fitted"}, 7)
    algorithms = [name for name in ALGORITHM_NAMES if name not in FIRST_COURSES]
    sampler("algorithms.png", {a: png("distances", "centre", size=20, algorithm=a) for a in algorithms})
    shaped = {shape: mazebook.generate(generator=3, seed=3, age=6, shape=shape) for shape in SHAPES}
    sampler(
        "shapes.png", {shape: mazebook.to_png(maze, wall_style="curved") for shape, maze in shaped.items()}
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
    puzzles = {rule: png(rule=rule, difficulty=3) for rule in RULE_NAMES}
    puzzles |= {"floors": png(floors=2, difficulty=3), "sums": png(sums="multiply", difficulty=3)}
    sampler("puzzles.png", puzzles, 4)
    wall_styles()
    sampler("views.png", {view: png(view, size=7, algorithm="wilson") for view in VIEWS}, 5)
    sampler("palettes.png", {palette: png("distances", palette=palette, size=12) for palette in PALETTES}, 8)


def main() -> None:
    examples()
    samplers()
    with TemporaryDirectory() as folder:
        scenes(Path(folder, "scenes"))
        trails(Path(folder, "trails"))
        themes(Path(folder, "themes"))
        your_own(Path(folder, "your-own"))


if __name__ == "__main__":
    main()
