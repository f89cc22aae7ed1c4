"""Tells a form what to show for each key, and what else must change when a value is chosen.

The keys of a file or a group go in, as they were typed. Fields, tables, pictures of choices and lists of
changes come out, as plain values for the scripts in `static/forms/`. The fields come from the
declarations in `spec/keys/`, and what goes with what from the checks of a build, so a new key needs no code
here.

Nothing here knows of a server, and nothing writes to a project. So the same forms can run in a browser alone.
"""
