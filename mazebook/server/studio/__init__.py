"""The server side of `mazebook studio`, in which a project is edited in a browser.

Requests from the scripts in `static/studio/` go in. JSON answers and changes to the user's files come
out. `routes.py` lists every address, and the handlers are in `documents/`, `downloads/` and the package
`mazebook.forms`.

The user's Markdown files are the only record of a project. An edit changes as few characters as it can
(`editing/`), and every write goes through the one `Store` (`storage/`).
"""
