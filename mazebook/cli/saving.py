"""Writes a file that a command was asked for."""

from mazebook.system.staged_files import write_file

save = write_file
