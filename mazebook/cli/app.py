"""The commands. Each hands its arguments to the library, and says what came of it.

The docstring of a command is its text in `--help`.
"""

import os
import warnings
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from mazebook import __version__
from mazebook.cli.terminal import errors_as_exits, print_report, progress_bar
from mazebook.pipeline.incremental import build_if_changed
from mazebook.spec.files.project import Project
from mazebook.system.workers import Workers

app = typer.Typer(
    epilog="To begin: mazebook studio my-mazes. Or, with a text editor: mazebook init my-mazes",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class MazeCommand(TyperCommand):
    """The command `maze`, whose help lists the maze keys. They are slow to import, so only the help does."""

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        from mazebook.spec.keys import MazeKeys

        with formatter.section("Keys"):
            keys = MazeKeys.declared().items()
            formatter.write_dl([(f"--{name.replace('_', '-')}", key.description) for name, key in keys])
        super().format_epilog(ctx, formatter)


ContentPath = Annotated[Path, typer.Argument(help="A content folder, a book's folder or one Markdown file.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
Drafts = Annotated[bool, typer.Option("--drafts", help="Include what is marked as a draft.")]
Jobs = Annotated[  # Windows allows a pool of at most 61 processes.
    int | None, typer.Option("--jobs", "-j", min=1, max=61, help="Processes; one a core by default.")
]
DEFAULT_CONTENT = Path("content")
DEFAULT_JOBS = min(os.cpu_count() or 1, 8)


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
    """Maze books, classroom handouts and a playable website from Markdown files."""


@app.command(epilog="Example: mazebook studio my-mazes")
@errors_as_exits()
def studio(
    folder: Annotated[Path, typer.Argument(help="The project, or where a new one is to be.")] = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    jobs: Jobs = None,
) -> None:
    """Make books and class sets in a browser, beside their printed pages."""
    from mazebook.cli.studio import open_studio

    open_studio(folder, port, jobs or DEFAULT_JOBS, typer.echo, with_browser=not no_browser)


@app.command(epilog="Example: mazebook init my-mazes")
@errors_as_exits()
def init(
    folder: Annotated[Path, typer.Argument(help="Where the project is to be.")] = Path(),
    github_pages: Annotated[
        bool, typer.Option("--github-pages", help="Add a workflow that publishes the site.")
    ] = False,
) -> None:
    """Start a project from the examples, with mazes of its own."""
    from mazebook.cli.scaffold import start_project

    typer.echo(start_project(folder, github_pages=github_pages))


@app.command(epilog='Example: mazebook new book "Rainy days", then mazebook new chapter rainy-days/Spirals')
@errors_as_exits()
def new(
    kind: Literal["book", "chapter", "handout", "poster"],
    name: Annotated[str, typer.Argument(help="Its title. For a chapter, BOOK/TITLE.")],
) -> None:
    """Start a book, a chapter, a handout or a poster."""
    from mazebook.cli.scaffold import start_document

    typer.echo(start_document(kind, name))


@app.command(epilog="Example: mazebook build content/year-4.md --only pdf")
@errors_as_exits()
def build(
    path: ContentPath = DEFAULT_CONTENT,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default, the project's output/.")
    ] = None,
    only: Annotated[
        Literal["site", "pdf"] | None,
        typer.Option(case_sensitive=False, help="Build this part, and leave the other."),
    ] = None,
    strict: Strict = False,
    drafts: Drafts = False,
    jobs: Jobs = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Build even if nothing has changed.")] = False,
) -> None:
    """Make the PDFs and the site."""
    project = Project.around(path)
    output = output or project.output
    with progress_bar() as progress, Workers(jobs or DEFAULT_JOBS, progress) as workers:
        report = build_if_changed(
            project, output, workers, only=only, strict=strict, drafts=drafts, use_cache=not no_cache
        )
    print_report(report, output)


@app.command(epilog="Example: mazebook check --strict")
@errors_as_exits()
def check(
    path: ContentPath = DEFAULT_CONTENT, strict: Strict = False, drafts: Drafts = False, jobs: Jobs = None
) -> None:
    """Check everything that build checks, and write nothing."""
    from mazebook.pipeline import stages

    with progress_bar() as progress, Workers(jobs or DEFAULT_JOBS, progress) as workers:
        report = stages.check(
            Project.around(path), stages.BuildOptions(strict=strict, drafts=drafts), workers
        )
    print_report(report, None)


@app.command(epilog="Example: mazebook export content/grand-tour --paper letter,a4 -o grand-tour.zip")
@errors_as_exits()
def export(
    path: Annotated[Path, typer.Argument(help="A book's folder or one Markdown file.")] = DEFAULT_CONTENT,
    formats: Annotated[
        list[str] | None, typer.Option("--format", help="Any of png,svg,pdf; by default all.")
    ] = None,
    dpi: Annotated[str, typer.Option(metavar="N", help="Of the PNGs: 72 to 1200.")] = "300",
    paper: Annotated[
        list[str] | None,
        typer.Option(help="As in letter,a4: a PDF on each, pictures on the first. By default the book's."),
    ] = None,
    ink: Annotated[
        list[str] | None,
        typer.Option(help="As in colour,black: PDFs in each, pictures in colour. By default the book's."),
    ] = None,
    transparent: Annotated[bool, typer.Option("--transparent", help="No white behind the mazes.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder or a .zip; by default in output/export/.")
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Make a pack to sell: each maze as a picture, the book with its cover, and pictures for a shop."""
    from mazebook.export.options import FORMATS, ExportOptions
    from mazebook.pipeline.export import export_document

    options = ExportOptions.read(
        ",".join(formats or FORMATS),
        dpi,
        ",".join(paper or ()),
        ",".join(ink or ()),
        is_transparent=transparent,
    )
    with progress_bar() as progress, Workers(jobs or DEFAULT_JOBS, progress) as workers:
        destination, report = export_document(Project.around(path), output, options, workers)
    print_report(report, destination)


@app.command(epilog="Example: mazebook serve --port 8080")
@errors_as_exits()
def serve(
    path: ContentPath = DEFAULT_CONTENT,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    jobs: Jobs = None,
) -> None:
    """Show the site in a browser, drafts too, and keep it up to date as you edit."""
    from mazebook.cli.serve import serve_site

    serve_site(Project.around(path), port, jobs or DEFAULT_JOBS, typer.echo)


@app.command(
    cls=MazeCommand,
    epilog="Example: mazebook maze --size 20x30 --grid hex --seed 7 --view distances -o maze.png",
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    options_metavar="[--KEY VALUE ...] [OPTIONS]",
)
@errors_as_exits()
def maze(
    context: typer.Context,
    view: Annotated[str, typer.Option(help="puzzle, solution, distances, numbers or longest.")] = "puzzle",
    root: Annotated[str | None, typer.Option(help="The cell from which distances count, as in 3,4.")] = None,
    path_to: Annotated[
        str | None, typer.Option("--path-to", "--path_to", help="Draw the path to this cell.")
    ] = None,
    palette: Annotated[str, typer.Option(help="The colours of the distances.")] = "green",
    wall_style: Annotated[
        str, typer.Option("--wall-style", "--wall_style", help="line, curved or road.")
    ] = "line",
    paper: Annotated[str | None, typer.Option(help="The page of a PDF or a PNG; letter by default.")] = None,
    dpi: Annotated[
        str | None, typer.Option(metavar="N", help="Of a PNG that fills a page: 72 to 1200.")
    ] = None,
    stats: Annotated[bool, typer.Option("--stats", help="Print distances, dead ends and level.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .svg, .png, .pdf, .txt or .json file.")
    ] = None,
) -> None:
    """Make one maze, as text or as a file. Another --seed gives another maze."""
    from mazebook.cli.one_maze import make_one_maze

    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
        look = {"root": root, "path_to": path_to, "palette": palette, "wall_style": wall_style}
        typer.echo(make_one_maze(context.args, view, look, paper, dpi, output, with_stats=stats), nl=False)
    for warning in caught or ():  # Python itself would print each with its line in the code.
        typer.echo(f"mazebook: warning: {warning.message}", err=True)


@app.command(epilog='Example: mazebook reprint "Ana" year-4.md -o ana.pdf')
@errors_as_exits()
def reprint(
    code_or_name: Annotated[
        str, typer.Argument(help="The code on the sheet or in the key, or a pupil's name.")
    ],
    path: ContentPath = DEFAULT_CONTENT,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The PDF to write.")] = None,
) -> None:
    """Make one lost sheet again."""
    from mazebook.pipeline.reprint import reprint_sheet

    typer.echo(f"Wrote {reprint_sheet(code_or_name, Project.around(path), output)}")


@app.command(epilog="Example: mazebook schema > mazebook.schema.json")
def schema(
    kind: Annotated[
        Literal["any", "document", "chapter", "site"], typer.Argument(case_sensitive=False)
    ] = "any",
) -> None:
    """Print a JSON Schema of the keys, for an editor."""
    from mazebook.spec.keys.schema import schema_text

    typer.echo(schema_text(kind))
