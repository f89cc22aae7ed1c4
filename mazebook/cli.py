"""The commands. Each hands its arguments to the library, and says what came of it."""

import atexit
import gc
import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from mazebook import __version__, pipeline
from mazebook.spec.project import Project
from mazebook.terminal import plain_warnings, progress_bar, say_report, tidy_exits
from mazebook.workers import Workers

app = typer.Typer(
    help="Maze books, classroom handouts and a playable website from Markdown files.",
    epilog="To begin: mazebook init my-mazes, then mazebook build my-mazes",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class Part(StrEnum):
    site = "site"
    pdf = "pdf"


class Kind(StrEnum):
    book = "book"
    chapter = "chapter"
    handout = "handout"


Source = Annotated[Path, typer.Argument(help="A content folder, a book's folder or one Markdown file.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
Drafts = Annotated[bool, typer.Option("--drafts", help="Include what is marked as a draft.")]
Jobs = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, max=61, help="Processes; one a core by default.")
]
CONTENT = Path("content")
USUAL_JOBS = min(os.cpu_count() or 1, 8)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"mazebook {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    atexit.register(gc.freeze)  # Spares Python a slow last look through everything that a build has made.


@app.command(epilog="Example: mazebook init my-mazes")
def init(
    folder: Annotated[Path, typer.Argument(help="Where the project is to be.")] = Path(),
    github_pages: Annotated[
        bool, typer.Option("--github-pages", help="Add a workflow that publishes the site.")
    ] = False,
) -> None:
    """Start a project from the examples, with mazes of its own."""
    from mazebook.commands.scaffold import start_project

    with tidy_exits():
        typer.echo(start_project(folder, github_pages=github_pages))


@app.command(epilog='Example: mazebook new book "Rainy days", then mazebook new chapter rainy-days/Spirals')
def new(
    kind: Kind, name: Annotated[str, typer.Argument(help="Its title. For a chapter, BOOK/TITLE.")]
) -> None:
    """Start a book, a chapter or a handout."""
    from mazebook.commands.scaffold import start_document

    with tidy_exits():
        typer.echo(start_document(kind, name))


@app.command(epilog="Example: mazebook build content/year-4.md --only pdf")
def build(
    path: Source = CONTENT,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, the project's output/.")
    ] = None,
    only: Annotated[
        Part | None, typer.Option(case_sensitive=False, help="Build this part, and leave the other.")
    ] = None,
    strict: Strict = False,
    drafts: Drafts = False,
    jobs: Jobs = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Build even if nothing has changed.")] = False,
) -> None:
    """Make the PDFs and the site."""
    with tidy_exits():
        project, options = Project.around(path), pipeline.Options(only and only.value, strict, drafts)
        with progress_bar() as progress, Workers(jobs or USUAL_JOBS, progress) as workers:
            report = pipeline.build(project, output or project.output, options, workers, cache=not no_cache)
        say_report(report, output or project.output)


@app.command(epilog="Example: mazebook check --strict")
def check(path: Source = CONTENT, strict: Strict = False, drafts: Drafts = False, jobs: Jobs = None) -> None:
    """Check everything that build checks, and write nothing."""
    with tidy_exits():
        with progress_bar() as progress, Workers(jobs or USUAL_JOBS, progress) as workers:
            report = pipeline.check(Project.around(path), pipeline.Options(None, strict, drafts), workers)
        say_report(report, None)


@app.command(epilog="Example: mazebook serve --port 8080")
def serve(
    path: Source = CONTENT,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    jobs: Jobs = None,
) -> None:
    """Show the site in a browser, drafts too, and keep it up to date as you edit."""
    from mazebook.commands.serve import serve_site

    with tidy_exits():
        serve_site(Project.around(path), port, jobs or USUAL_JOBS, typer.echo)


@app.command(
    epilog="Example: mazebook maze --size 20x30 --grid hex --seed 7 --view distances -o maze.png",
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    options_metavar="[--KEY VALUE ...] [OPTIONS]",
)
def maze(
    context: typer.Context,
    view: Annotated[str, typer.Option(help="puzzle, solution, distances, numbers or longest.")] = "puzzle",
    root: Annotated[str | None, typer.Option(help="The cell from which distances count, as in 3,4.")] = None,
    path_to: Annotated[
        str | None, typer.Option("--path-to", "--path_to", help="Draw the path to this cell.")
    ] = None,
    palette: Annotated[str, typer.Option(help="The colours of the distances.")] = "green",
    paper: Annotated[str, typer.Option(help="The page of a PDF.")] = "letter",
    stats: Annotated[bool, typer.Option("--stats", help="Print distances, dead ends and level.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .svg, .png, .pdf, .txt or .json file.")
    ] = None,
) -> None:
    """Make one maze, as text or as a file.

    Every maze key is an option: --size, --seed, --grid, --algorithm, --difficulty, --age, --shape, --text,
    --reveal, --start, --finish, --braid, --weave, --weights, --spell, --count-by, --count-from, --task.
    Another --seed gives another maze.
    """
    from mazebook.commands.one_maze import one_maze

    with tidy_exits(), plain_warnings():
        typer.echo(one_maze(context.args, view, root, path_to, palette, paper, stats, output), nl=False)


@app.command(epilog='Example: mazebook reprint "Ana" year-4.md -o ana.pdf')
def reprint(
    code_or_name: Annotated[
        str, typer.Argument(help="The code on the sheet or in the key, or a pupil's name.")
    ],
    path: Source = CONTENT,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The PDF to write.")] = None,
) -> None:
    """Make one lost sheet again."""
    from mazebook.commands.reprint import reprint_sheet

    with tidy_exits():
        typer.echo(f"Wrote {reprint_sheet(code_or_name, Project.around(path), output)}")
