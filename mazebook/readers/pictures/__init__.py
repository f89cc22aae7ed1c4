"""Turns the bytes of a user's picture into the pixels that a browser would show, or into a copy for the web.

A picture may be someone else's, so it can read no other file, and its size and drawing time are limited.
One that cannot be used raises `PictureError`. Only `endings` and `limits` can be imported without Pillow.
"""
