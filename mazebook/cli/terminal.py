"""What commands show in the terminal: progress, summaries, faults and exit statuses."""

import io
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path

import typer

from mazebook.core import MazeError
from mazebook.faults import ContentError, path_as_typed
from mazebook.pipeline.report import Report
from mazebook.spec.files.project import UsageError
from mazebook.system.libraries import MissingLibraryError
from mazebook.system.workers import Progress

EXIT_FAILED = 1
EXIT_WRONG_CALL = 2
EXIT_INTERRUPTED = 130


@contextmanager
def errors_as_exits() -> Iterator[None]:
    """Decorate a command, to turn any expected error into a message and an exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name that the terminal cannot show is no fault.
    try:
        yield
    except (ContentError, MissingLibraryError) as error:
        for table in getattr(error, "__notes__", ()):
            typer.echo(table)
        raise _exit(str(error), EXIT_FAILED) from error
    except (UsageError, MazeError) as error:
        raise _exit(f"mazebook: {error}", EXIT_WRONG_CALL) from error
    except BrokenPipeError:  # Typer ends quietly if the reader has gone, as `head` does.
        raise
    except OSError as error:
        remedy = "check that the disk has room, that you may write there, and that the file is not open"
        file = error.filename2 or error.filename or "mazebook"
        raise _exit(f"{file}: {error.strerror}; {remedy}", EXIT_FAILED) from error
    except (BrokenExecutor, MemoryError) as error:
        raise _exit(
            "mazebook: a process was killed or ran out of memory; try again with --jobs 1", EXIT_FAILED
        ) from error
    except KeyboardInterrupt:
        raise _exit("Stopped.", EXIT_INTERRUPTED) from None


def _exit(message: str, status: int) -> typer.Exit:
    typer.echo(message, err=True)
    return typer.Exit(status)


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """Show a progress bar until the block ends, and give its callback. Outside a terminal, give None."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import console, markup, progress

    with progress.Progress(console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=markup.escape(doing), completed=done, total=total
        )


def print_report(report: Report, output: Path | None) -> None:
    """Print a report's warnings and summary. `output` is where its files went, or None after a check."""
    for warning in report.warnings:
        typer.echo(warning, err=True)
    if output is None:
        typer.echo("The checks passed. A build would write:")
    else:
        opening = "Built in" if report.is_fresh else "Nothing has changed in"
        typer.echo(f"{opening} {path_as_typed(output.resolve())}:")
    for line in report.summary or ["nothing: no document is for this part of the output"]:
        typer.echo(f"  {line}")
