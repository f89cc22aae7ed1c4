"""The slow imports of the studio's child processes, for the process that they are forked from."""

from importlib import import_module

from mazebook.system.libraries import preload_weasyprint

for name in (
    "pytest",  # A child runs its parent's main script again.
    "mazebook.server.child_host",
    "mazebook.server.preview.full_builder",
    "mazebook.server.preview.quick_renderer",
    "mazebook.server.studio.downloads.builder",
):
    import_module(name)
preload_weasyprint()
