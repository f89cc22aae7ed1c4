"""The steps of `reader.py` that follow from a file's validated keys: groups, named files and the class."""
