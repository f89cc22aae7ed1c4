"""The web application of `mazebook serve`: the website as a static host would show it, and the printed pages.

It only reads the project, and writes nothing into it. Its own addresses lie under `/_mazebook/`.
"""
