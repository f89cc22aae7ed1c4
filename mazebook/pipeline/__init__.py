"""Runs a build or an export from top to bottom. A project goes in, and files and a `Report` come out.

Start reading at `build` in `stages.py`. Everything is read and checked before anything is written, and the
same content gives the same bytes, whatever the caches held and however many processes did the work.
"""
