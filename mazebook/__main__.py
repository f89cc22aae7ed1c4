"""The `mazebook` command, and `python -m mazebook`."""

import atexit
import gc

from mazebook.system.workers import GC_THRESHOLDS


def main() -> None:
    gc.set_threshold(*GC_THRESHOLDS)
    atexit.register(gc.freeze)  # This spares Python a slow last garbage collection of all that a build made.
    # This import is late, as every worker process loads this module again, and has no use for the commands.
    from mazebook.cli.app import app

    app(prog_name="mazebook")


if __name__ == "__main__":
    main()
