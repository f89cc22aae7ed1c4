"""Turns a built-in picture, an emoji or a user's picture file into the marks of a drawing."""
