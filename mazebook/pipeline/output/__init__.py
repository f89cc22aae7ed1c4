"""The output folder and its manifest, and what a build must know of the builds that wrote there before it.

A build replaces or removes only the files that a manifest lists, and leaves anybody else's alone.
"""
