"""The output folder, its manifest and its cache."""
