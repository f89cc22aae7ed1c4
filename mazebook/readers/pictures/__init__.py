"""Turns a user's picture into the pixels that a browser would show."""
