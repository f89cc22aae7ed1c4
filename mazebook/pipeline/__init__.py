"""Runs a build or an export from top to bottom, and keeps the output folder, its manifest and its caches."""
