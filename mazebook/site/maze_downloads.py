"""Adds to a maze's drawings the sheets that visitors download. This runs in the workers."""

from dataclasses import replace

from mazebook.pdf.single_maze import sheet_pdf
from mazebook.site.maze_assets import PUZZLE, MazeAssets, MazeJob, draw_views, make_assets, paint_sheet


def make_assets_with_downloads(job: MazeJob) -> MazeAssets:
    """Return all the files beside a maze's page: its assets, each view as a sheet in SVG, and the PDF."""
    drawings = draw_views(job)
    assets = make_assets(job, drawings)
    sheets = {f"{stem}-sheet.svg": paint_sheet(job, stem, drawings[stem]).encode() for stem in drawings}
    return assets._replace(files=assets.files | sheets | {"maze.pdf": _print_sheet(job)})


def _print_sheet(job: MazeJob) -> bytes:
    """Return the PDF of the maze on a sheet of its own. Its example is black if the maze is."""
    words = job.sheets[PUZZLE]
    example = words.heading.example
    if example:
        example = example._replace(style=replace(example.style, is_black=job.paper_style.is_black))
        words = words._replace(heading=words.heading._replace(example=example))
    return sheet_pdf(job.maze, job.puzzle_view, job.paper_style, words, job.paper)
