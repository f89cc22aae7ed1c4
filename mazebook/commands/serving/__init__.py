"""The parts of `mazebook serve`."""
