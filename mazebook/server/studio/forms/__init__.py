"""Tells the browser's forms what to show for each key, and what else must change when a value is chosen.

The keys of a file or a group go in, as they were typed. Fields, pictures of choices and lists of changes come
out. The fields come from the declarations in `spec/keys/`, and what goes with what from the checks of a
build, so a new key needs no code here.
"""
