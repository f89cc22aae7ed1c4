"""Reads a class list, which is a school's export or a typed list, as pupils and their groups.

`reader.read_class_list` is the way in. It reads the table, chooses a `Reading` (the header, and the columns
of the names and groups), drops the rows that are no pupils, and warns of whatever it had to guess.

A pupil's name seeds their maze, so a list that could be read before must give the same names for ever.
Where the names cannot be found with confidence, the list is refused, so that no wrong name is printed.

Throughout, `groups` is the set of the group names that the handout defines, in lower case.
"""
