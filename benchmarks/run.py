"""Times whole processes side by side with the peers, and prints median ratios as a Markdown table.

    python benchmarks/run.py PEERS_BIN [--rounds N] [--only WORD]

Each round runs every job once, so that a busy spell slows both sides of a ratio. Needs a POSIX system.
"""

import argparse
import compileall
import os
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

MAZEBOOK = str(Path(sys.executable).with_name("mazebook"))
REFERENCE = "count: 100\nsize: 30x40\n"
CTRLGRID_BOOK = """{version: 1, page: {format: a4, margin: 12mm}, generator: maze, cells: {x: 30, y: 40},
 algorithm: backtracker, min_path_factor: 0, solution: separate_page}"""
MAZELIB_NAMES = {
    "backtracker": "BacktrackingGenerator",
    "kruskal": "Kruskal",
    "prim": "Prims",
    "wilson": "Wilsons",
}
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


def jobs_with(peers: Path) -> dict[str, Callable[[Path], Run]]:
    return {
        "ctrlgrid": partial(ctrlgrid_book, peers),
        "reference book": partial(book, REFERENCE),
        "answers: distances": partial(book, REFERENCE + "answers: distances\n"),
        "book and site": partial(book, REFERENCE, only=()),
        "difficulty: 1..10": partial(book, "count: 100\ndifficulty: 1..10\n"),
        "printer: kdp": partial(book, REFERENCE + "printer: kdp\n"),
        "1,000 mazes": partial(book, "count: 1000\nsize: 30x40\n"),
        "nothing changed": unchanged,
        "prose edit under serve": prose_edit,
        **{name: job for algorithm in MAZELIB_NAMES for name, job in solving(peers, algorithm).items()},
        "500x500 to SVG": partial(to_svg, 500),
        "1000x1000 to SVG": partial(to_svg, 1000),
    }


TARGETS = {
    "reference book": ("ctrlgrid", 0.25),
    "answers: distances": ("reference book", 1.3),
    "book and site": ("ctrlgrid", 0.5),
    "difficulty: 1..10": ("reference book", 2.5),
    "printer: kdp": ("reference book", 2.5),
    "1,000 mazes": ("reference book", 11),
    "nothing changed": ("book and site", 0.15),
    "prose edit under serve": ("book and site", 0.15),
    **{f"500x500 {algorithm}": (f"peer {algorithm}", 0.5) for algorithm in MAZELIB_NAMES},
    "1000x1000 to SVG": ("500x500 to SVG", 5),
}
"""Each job, what it is measured against, and the greatest ratio that will do."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", type=Path, help="the bin folder of an environment with ctrlgrid and mazelib")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="run the jobs whose name holds this")
    arguments = parser.parse_args()
    compileall.compile_dir(Path(__file__).parent.parent / "mazebook", quiet=1)  # As pip did for the peers.
    targets = {name: target for name, target in TARGETS.items() if arguments.only in name}
    needed = {*targets, *(baseline for baseline, _ in targets.values())}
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
        ratio = median(ours.seconds / theirs.seconds for ours, theirs in zip(runs[name], runs[baseline]))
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
