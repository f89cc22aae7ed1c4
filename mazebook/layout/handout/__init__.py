"""The sheets of a handout, and its key."""
