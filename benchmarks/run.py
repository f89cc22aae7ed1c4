"""Times whole processes side by side with the peers, and prints median ratios as a Markdown table.

    python benchmarks/run.py PEERS_BIN [--rounds N] [--only WORD]

Each round runs every job once, so that a busy spell slows both sides of a ratio. Needs a POSIX system.
"""

import argparse
import compileall
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from maker import seconds_in_maker

MAZEBOOK = str(Path(sys.executable).with_name("mazebook"))
REFERENCE = "count: 100\nsize: 30x40\n"
DINOSAURS = """generator: 2
theme: kids
scene: dinosaurs
shape: dinosaurs
age: 4..8
count: 40
printer: kdp
front: [belongs-to]
back: [certificate]
"""
LEVELS_BOOK = "generator: 2\nprinter: kdp\ncount: 100\ndifficulty: 1..10\n"
PICTURE_BOOK = """generator: 3
theme: kids
scene: dinosaurs
grid: trail
age: 4..8
count: 30
printer: kdp
stock: premium-colour
"""
CLASS_OF_28 = {"generator": 3, "theme": "kids", "age": 8, "pupils": 28}
EXAMPLES = Path(__file__).parent.parent / "content"
CTRLGRID_BOOK = """{version: 1, page: {format: a4, margin: 12mm}, generator: maze, cells: {x: 30, y: 40},
 algorithm: backtracker, min_path_factor: 0, solution: separate_page}"""
MAZELIB_NAMES = {
    "backtracker": "BacktrackingGenerator",
    "kruskal": "Kruskal",
    "prim": "Prims",
    "wilson": "Wilsons",
}
MAZES_AT_LEVEL = {3: 600, 7: 200, 10: 50}
PATIENCE = 20
"""Seconds after which mazelib is stopped. Its time then counts as just that, which flatters it."""


class Run(NamedTuple):
    seconds: float
    peak_bytes: int = 0  # Of the largest process.
    file_bytes: int = 0


def timed(command: list[str], folder: Path, product: str = "", patience: float | None = None) -> Run:
    began = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    stopper = threading.Timer(patience or 3600, process.kill)
    stopper.start()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    stopper.cancel()
    if status and not (patience and seconds >= patience):
        sys.exit(f"failed: {' '.join(command)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, peak, (folder / product).stat().st_size if product else 0)


def write_book(folder: Path, keys: str, body: str = "") -> None:
    (folder / "content").mkdir(exist_ok=True)
    (folder / "content/book-of-mazes.md").write_text(f"---\ntitle: Mazes\nseed: 1\n{keys}---\n{body}\n")


def book(keys: str, folder: Path, only: tuple[str, ...] = ("--only", "pdf")) -> Run:
    write_book(folder, keys)
    return timed([MAZEBOOK, "build", "--no-cache", *only], folder, "output/pdf/book-of-mazes.pdf")


def unchanged(folder: Path) -> Run:
    book(REFERENCE, folder, ())
    return timed([MAZEBOOK, "build"], folder)


def examples(folder: Path) -> Run:
    shutil.copytree(EXAMPLES, folder / "content")
    return timed([MAZEBOOK, "build"], folder)


def examples_edited(folder: Path) -> Run:
    examples(folder)
    with (folder / "content/evening-mazes.md").open("a") as file:
        file.write("Enjoy.\n")
    return timed([MAZEBOOK, "build"], folder)


def prose_edit(folder: Path) -> Run:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def edit(words: str) -> float:
        write_book(folder, REFERENCE, words)
        began = time.perf_counter()
        while time.perf_counter() - began < 120:
            with suppress(OSError), direct.open(f"http://127.0.0.1:{port}/book-of-mazes/index.html") as page:
                if words.encode() in page.read():
                    return time.perf_counter() - began
            time.sleep(0.02)
        sys.exit("the edit never reached the page")

    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    write_book(folder, REFERENCE, "First words")
    with subprocess.Popen(
        [MAZEBOOK, "serve", "--port", str(port)], cwd=folder, stdout=subprocess.DEVNULL
    ) as server:
        try:
            edit("First words")
            time.sleep(2)
            return Run(edit("Second thoughts"))
        finally:
            server.terminate()


Ask = Callable[..., bytes]
STUDIO_FILE = "content/book-of-mazes.md"


def choosing(key: str, values: tuple[str, str], ask: Ask, keys: object, turn: int) -> object:
    """Return the changes to the file for a choice in one of the studio's fields."""
    choice = {"role": "document", "path": STUDIO_FILE, "keys": keys, "key": key, "value": values[turn]}
    return json.loads(ask("api/keys/resolve", choice))["changes"]


def moving_start(number: int, ask: Ask, keys: object, turn: int) -> object:
    """Return the changes to the file for a drag of one maze's start in the studio's editor."""
    trial = {"slug": "book-of-mazes", "number": number, "move_start": [turn + 1, 0]}
    maze = json.loads(ask("api/try-edit", trial))
    return [{"op": "set", "at": maze["at"], "value": maze["edits"]}]


def page_in_view(keys: str, act: Callable[[Ask, object, int], object], number: int, folder: Path) -> Run:
    """From an action in the studio to the picture of the page with this maze, as a browser asks."""

    def ask(route: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(address + route, data, {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return bytes(answer.read())

    def change(turn: int) -> float:
        file = json.loads(ask(f"api/file?path={STUDIO_FILE}"))
        state = json.loads(ask("state"))
        shown = {document["version"] for document in state["documents"]}
        began = time.perf_counter()
        ask("api/edit", file | {"changes": act(ask, file["keys"], turn)})
        while {document["version"] for document in state["documents"]} <= shown:
            state = json.loads(ask(f"state?after={state['rev']}"))
        parts = json.loads(ask("documents/book-of-mazes"))["parts"]
        [pages] = (part["pages"] for part in parts if part["name"] == "pages")
        page = next(n for n, shown in enumerate(pages, 1) if number in (m["number"] for m in shown["mazes"]))
        ask(f"pages/book-of-mazes/pages/{page}.png?width=1200")
        return time.perf_counter() - began

    write_book(folder, keys, "Hello")
    command = [MAZEBOOK, "studio", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for line in server.stdout or () for word in line.split() if "://" in word)
            change(0)
            time.sleep(2)
            return Run(change(1))
        finally:
            server.terminate()


def class_in_maker(folder: Path, *, from_opening: bool) -> Run:
    return Run(seconds_in_maker(CLASS_OF_28 | {"seed": 1}, folder, from_opening=from_opening))


def ctrlgrid_book(peers: Path, folder: Path) -> Run:
    (folder / "book.yaml").write_text(CTRLGRID_BOOK)
    arguments = "generate --def book.yaml --pages 100 --seed 1 --out book.pdf --force"
    return timed([str(peers / "ctrlgrid"), *arguments.split()], folder, "book.pdf")


def solving(peers: Path, algorithm: str) -> dict[str, Callable[[Path], Run]]:
    """mazelib only generates: its solvers would take far longer still. ctrlgrid has no Wilson."""
    ours = f"import mazebook; mazebook.generate(size=500, algorithm='{algorithm}', seed=1).solution"
    ctrlgrid = (
        "import random; from ctrlgrid.generators.maze import MazeConfig, _carve;"
        f"_carve(MazeConfig(cells=dict(x=500, y=500), algorithm='{algorithm}'), random.Random(1)).solution"
    )
    name = MAZELIB_NAMES[algorithm]
    mazelib = (
        f"import mazelib; from mazelib.generate.{name} import {name};"
        f"maze = mazelib.Maze(1); maze.generator = {name}(500, 500); maze.generate()"
    )
    python = str(peers / "python")

    def faster_peer(folder: Path) -> Run:
        if algorithm == "wilson":
            return timed([python, "-c", mazelib], folder, patience=PATIENCE)
        first = timed([python, "-c", ctrlgrid], folder)
        return min(first, timed([python, "-c", mazelib], folder, patience=first.seconds))

    return {
        f"500x500 {algorithm}": partial(timed, [sys.executable, "-c", ours]),
        f"peer {algorithm}": faster_peer,
    }


def to_svg(side: int, folder: Path) -> Run:
    return timed([MAZEBOOK, "maze", "--size", str(side), "-o", "maze.svg"], folder, "maze.svg")


def at_level(generator: int, level: int, folder: Path) -> Run:
    """Mazes alone, with no drawing: enough of them that starting Python counts for little."""
    keys = f"generator={generator}, difficulty={level}, seed=seed"
    program = f"import mazebook\nfor seed in range({MAZES_AT_LEVEL[level]}): mazebook.generate({keys})"
    return timed([sys.executable, "-c", program], folder)


def jobs_with(peers: Path) -> dict[str, Callable[[Path], Run]]:
    return {
        "ctrlgrid": partial(ctrlgrid_book, peers),
        "reference book": partial(book, REFERENCE),
        "answers: distances": partial(book, REFERENCE + "answers: distances\n"),
        "book and site": partial(book, REFERENCE, only=()),
        "difficulty: 1..10": partial(book, "generator: 2\ncount: 100\ndifficulty: 1..10\n"),
        "picture book": partial(book, PICTURE_BOOK),
        "picture book of 40 mazes": partial(book, PICTURE_BOOK.replace("30", "40")),
        "dinosaurs": partial(book, DINOSAURS),
        "printer: kdp": partial(book, REFERENCE + "printer: kdp\n"),
        "1,000 mazes": partial(book, "count: 1000\nsize: 30x40\n"),
        "1 maze": partial(book, "count: 1\nsize: 30x40\n"),
        **{f"class of {n}": partial(book, f"generator: 2\nage: 8\npupils: {n}\n") for n in (30, 300)},
        "class of 28": partial(book, "".join(f"{key}: {value}\n" for key, value in CLASS_OF_28.items())),
        "class of 28 in the maker": partial(class_in_maker, from_opening=False),
        "class of 28, with the maker's start": partial(class_in_maker, from_opening=True),
        "examples": examples,
        "examples, one word changed": examples_edited,
        "nothing changed": unchanged,
        "prose edit under serve": prose_edit,
        "page in view in the studio": partial(
            page_in_view, LEVELS_BOOK, partial(choosing, "grid", ("square", "hex")), 46
        ),
        "page in view of a picture book": partial(
            page_in_view, PICTURE_BOOK, partial(choosing, "seed", ("1", "2")), 16
        ),
        "page in view after an edit": partial(page_in_view, LEVELS_BOOK, partial(moving_start, 46), 46),
        **{name: job for algorithm in MAZELIB_NAMES for name, job in solving(peers, algorithm).items()},
        **{f"generator {n}, level {at}": partial(at_level, n, at) for n in (1, 2) for at in MAZES_AT_LEVEL},
        "500x500 to SVG": partial(to_svg, 500),
        "1000x1000 to SVG": partial(to_svg, 1000),
    }


class Target(NamedTuple):
    baseline: str
    most: float  # The greatest ratio that will do.


TARGETS = {
    "reference book": Target("ctrlgrid", 0.15),
    "printer: kdp": Target("ctrlgrid", 0.33),
    "difficulty: 1..10": Target("ctrlgrid", 0.5),
    "picture book": Target("ctrlgrid", 0.5),
    "picture book of 40 mazes": Target("ctrlgrid", 0.5),
    "dinosaurs": Target("ctrlgrid", 0.75),
    "book and site": Target("ctrlgrid", 0.5),
    "answers: distances": Target("ctrlgrid", 0.33),
    "1,000 mazes": Target("reference book", 10),
    "1 maze": Target("reference book", 1),
    "class of 300": Target("class of 30", 10),
    "class of 28 in the maker": Target("class of 28", 3),
    "class of 28, with the maker's start": Target("class of 28", 3),
    "examples, one word changed": Target("examples", 0.2),
    "nothing changed": Target("book and site", 0.15),
    "prose edit under serve": Target("book and site", 0.15),
    "page in view in the studio": Target("ctrlgrid", 0.1),
    "page in view of a picture book": Target("ctrlgrid", 0.1),
    "page in view after an edit": Target("page in view in the studio", 1),
    **{f"500x500 {algorithm}": Target(f"peer {algorithm}", 0.5) for algorithm in MAZELIB_NAMES},
    **{f"generator 2, level {at}": Target(f"generator 1, level {at}", 4) for at in MAZES_AT_LEVEL},
    "1000x1000 to SVG": Target("500x500 to SVG", 5),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, help="the bin folder of an environment with ctrlgrid and mazelib")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="run the jobs whose name matches this pattern")
    arguments = parser.parse_args()
    compileall.compile_dir(Path(__file__).parent.parent / "mazebook", quiet=1)  # As pip did for the peers.
    targets = {name: target for name, target in TARGETS.items() if re.search(arguments.only, name)}
    needed = {*targets, *(target.baseline for target in targets.values())}
    jobs = {name: job for name, job in jobs_with(arguments.peers.absolute()).items() if name in needed}

    runs: dict[str, list[Run]] = {name: [] for name in jobs}
    for number in range(arguments.rounds):
        for name, job in jobs.items():
            with tempfile.TemporaryDirectory() as folder:
                runs[name].append(job(Path(folder)))
            print(f"round {number + 1}: {name}: {runs[name][-1].seconds:.2f} s", file=sys.stderr)

    print("| job | seconds | against | its seconds | ratio | target | peak MB | file MB |")
    print("| --- " * 8 + "|")
    for name, (baseline, most) in targets.items():
        pairs = zip(runs[name], runs[baseline])
        ratio = median(ours.seconds / theirs.seconds for ours, theirs in pairs)
        seconds, base_seconds = (
            f"{median(run.seconds for run in runs[job]):.2f}" for job in (name, baseline)
        )
        peak, size = max(run.peak_bytes for run in runs[name]) / 1e6, runs[name][-1].file_bytes / 1e6
        verdict = f"{most}{'' if ratio <= most else ' (missed)'}"
        cells = (
            name,
            seconds,
            baseline,
            base_seconds,
            f"{ratio:.2f}",
            verdict,
            peak and f"{peak:.0f}",
            size and f"{size:.2f}",
        )
        print("| " + " | ".join(cell or "" for cell in cells) + " |")


if __name__ == "__main__":
    main()
