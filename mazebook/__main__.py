"""The `mazebook` command, and `python -m mazebook`."""

import atexit
import gc

from mazebook.system.workers import LAZY_COLLECTION


def main() -> None:
    gc.set_threshold(*LAZY_COLLECTION)
    atexit.register(gc.freeze)  # Spares Python a slow last look through everything that a build has made.
    # Only now, as every worker process loads this module again, and has no use for the commands.
    from mazebook.cli.app import app

    app(prog_name="mazebook")


if __name__ == "__main__":
    main()
