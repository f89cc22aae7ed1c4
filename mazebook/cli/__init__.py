"""The work of the commands other than `build` and `check`."""
