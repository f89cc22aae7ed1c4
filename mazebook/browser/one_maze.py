"""Gives one maze of a handout as the site gives its own: as an SVG to download, or in the player."""

from base64 import b64encode
from dataclasses import replace

from mazebook.browser.stages import MadeHandout
from mazebook.compose.documents import Puzzle
from mazebook.draw import draw
from mazebook.layout.text.credits import credits_of
from mazebook.site.maze_assets import EXAMPLE_FILE, PUZZLE, download_svg, make_assets
from mazebook.site.maze_pages import make_maze_job, make_tile, maze_variables
from mazebook.site.paths import ASSETS, EMBED_FILE, MAKER, relative_address


def download_of(made: MadeHandout, number: int) -> str:
    """Return a maze as an SVG file, in the ink of its sheet, with its words and the site's name."""
    spec = made.document.spec
    job = make_maze_job(spec, _titled_puzzle(made, number), credits_of(spec), made.context.site)
    return download_svg(job._replace(style=job.paper_style))


def player_of(made: MadeHandout, number: int) -> str:
    """Return the site's embedded player for a maze. `static/maker/playing.js` adds fonts and colours."""
    spec = made.document.spec
    spec = replace(spec, keys=spec.keys.with_values(online=True, online_key=True))  # That brings hints.
    site = made.context.site
    puzzle = _titled_puzzle(made, number)
    job = make_maze_job(spec, puzzle, [], site)
    assets = make_assets(job, {PUZZLE: draw(job.maze, job.puzzle_view, job.style)})
    maze = maze_variables(spec, puzzle, make_tile(spec, puzzle, MAKER), assets) | {"title": ""}
    if example := assets.files.get(EXAMPLE_FILE):
        maze["example"] = f"data:image/svg+xml;base64,{b64encode(example).decode()}"
    return made.context.templates.render(
        f"site/{EMBED_FILE}",
        maze=maze,
        title=puzzle.title,
        document={"title": spec.title, "path": MAKER},
        site=site,
        look=spec.look,
        labels=spec.look.labels,
        say=spec.look.say,
        credits=credits_of(spec),
        fonts=(),
        accents=dict.fromkeys(("light", "dark"), spec.look.accent),
        families=dict.fromkeys(("text", "heading"), ""),
        hyphenated=lambda text: text,
        link=lambda path: relative_address(MAKER, path),
        asset=lambda name: relative_address(MAKER, ASSETS + name),
    )


def _titled_puzzle(made: MadeHandout, number: int) -> Puzzle:
    """Return a puzzle with the sheet's title and its pupil's name, as it will stand without its sheet."""
    puzzle = made.document.puzzles[number - 1]
    return replace(puzzle, title=" · ".join(filter(None, [made.document.spec.title, puzzle.pupil])))
