"""Safe work on the disk: files are made in a scratch folder, and then all move in, or none does."""
